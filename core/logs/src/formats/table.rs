//! Tables whose header names the columns: CSV, and the `#Fields:` of IIS and CloudFront.

use super::cells::{Cells, SEPARATORS};
use super::fields::Fields;
use super::names::{Role, meaning};
use super::syntax::{contains, target_in};

#[derive(Default)]
pub struct Table {
    /// Empty until a header has been read.
    names: Vec<Vec<u8>>,
    /// `#Fields:` does not tell which one its rows have.
    separator: Option<u8>,
}

impl Table {
    pub fn has_header(&self) -> bool {
        !self.names.is_empty()
    }

    /// Returns whether the line is a directive or a comment, and not a row that starts with `#`.
    pub fn takes_directive(&mut self, line: &[u8]) -> bool {
        if let Some(names) = line.strip_prefix(b"#Fields:") {
            let names = names.split(|it| it.is_ascii_whitespace() || SEPARATORS.contains(it));
            self.names = names.filter(|it| !it.is_empty()).map(<[u8]>::to_vec).collect();
            self.separator = None;
        }
        line.starts_with(b"#") && !contains(line, b"Mozilla/")
    }

    /// Takes a row of usual names for the header. At the top of a file, any names will do.
    pub fn takes_header(&mut self, row: &[u8], is_first: bool, cells: &mut Cells) -> bool {
        let is_name = |cell: &[u8]| {
            let is_value = cell.first().is_some_and(|it| it.is_ascii_digit() || b"{[".contains(it));
            !is_value && target_in(cell).is_none() && !cell.contains(&b'"')
        };
        let separator = SEPARATORS.into_iter().find(|&separator| {
            let is_names = row.contains(&separator)
                && cells.split(row, separator)
                && cells.filled() > 1
                && cells.iter().all(is_name);
            // A request has a slash somewhere, whatever its format.
            is_names && ((is_first && !row.contains(&b'/')) || names_requests(cells))
        });
        if separator.is_some() {
            self.names = cells.iter().take(cells.filled()).map(<[u8]>::to_vec).collect();
            self.separator = separator;
        }
        separator.is_some()
    }

    /// Returns whether the row has the header's columns.
    pub fn read(&self, row: &[u8], cells: &mut Cells, fields: &mut Fields) -> bool {
        let columns = self.names.len();
        let mut fits = |separator: u8| {
            cells.split(row, separator) && cells.count() >= columns && cells.filled() <= columns
        };
        let fits = match self.separator {
            _ if columns == 0 => false,
            Some(separator) => fits(separator),
            None => b"\t ,;".iter().any(|it| row.contains(it) && fits(*it)),
        };
        if fits {
            fields.clear();
            self.names.iter().zip(cells.iter()).for_each(|(name, cell)| fields.push(name, cell));
        }
        fits
    }
}

fn names_requests(cells: &Cells) -> bool {
    let roles = Vec::from_iter(cells.iter().filter_map(|it| Some(meaning(it)?.role)));
    let has = |role| roles.contains(&role);
    let has_target = roles.iter().any(|it| it.is_target());
    (has_target && has(Role::Agent)) || (has(Role::Time) && (has_target || has(Role::Message)))
}
