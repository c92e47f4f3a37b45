//! Finds a record's syntax, and cuts it into fields.

use super::cells::Cells;
use super::fields::Fields;
use super::json::Flattener;
use super::syntax::unescaped;
use super::table::Table;
use super::{pairs, words};

#[derive(Default)]
pub struct Splitter {
    json: Flattener,
    pub cells: Cells,
    pub fields: Fields,
}

impl Splitter {
    /// For a line whose fields have names. Returns what stands before them, if they are JSON.
    pub fn name<'a>(&mut self, line: &'a [u8], table: &Table) -> Option<&'a [u8]> {
        let Self { json, cells, fields } = self;
        json.flatten(line, fields).or_else(|| {
            let has_pairs = |fields: &mut Fields| {
                memchr::memchr_iter(b'=', line).count() >= pairs::MIN_PAIRS
                    && words::split(line).is_some_and(|it| pairs::of_words(&it, fields))
            };
            let is_named = table.read(line, cells, fields)
                || pairs::of_tabs(line, fields)
                || has_pairs(fields);
            is_named.then_some(&[][..])
        })
    }

    /// Names the fields of any other line by their places.
    pub fn number(&mut self, line: &[u8]) {
        let Self { cells, fields, .. } = self;
        fields.clear();
        let mut push =
            |value: &[u8]| fields.push((fields.count() + 1).to_string().as_bytes(), value);
        if cells.split_at_any(line).is_some() {
            cells.iter().for_each(push);
        } else {
            words::split(line).iter().flatten().for_each(|it| push(&unescaped(it.text)));
        }
    }
}
