//! Rows of text cells, in little more memory than their text.

use crate::ListError;
use crate::limits::{MAX_LIST_BYTES, MAX_ROWS};

/// How many rows show what a table holds.
pub const SAMPLE_ROWS: usize = 200;

/// Decoded text has no NUL, so it can separate cells at a cost of one byte each.
const BETWEEN_CELLS: char = '\0';

#[derive(Clone, Copy, Debug)]
struct Row {
    start: u32,
    line: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    text: String,
    rows: Vec<Row>,
}

impl Table {
    pub fn with_capacity(bytes: usize) -> Self {
        Self { text: String::with_capacity(bytes.min(MAX_LIST_BYTES)), rows: Vec::new() }
    }

    /// Adds a row, unless it is blank.
    pub fn push<Cell: AsRef<str>>(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<(), ListError> {
        let start = self.text.len();
        let mut blank = true;
        for (column, cell) in cells.into_iter().enumerate() {
            let cell = trim(cell.as_ref());
            blank &= cell.is_empty();
            if column > 0 {
                self.text.push(BETWEEN_CELLS);
            }
            if self.text.len() + cell.len() > MAX_LIST_BYTES {
                self.text.truncate(start);
                return Err(ListError::too_large(MAX_LIST_BYTES));
            }
            self.text.push_str(cell);
        }
        if blank || self.rows.len() == MAX_ROWS {
            self.text.truncate(start);
            return if blank { Ok(()) } else { Err(ListError::TOO_MANY_URLS) };
        }
        self.rows.push(Row { start: start as u32, line: line as u32 });
        Ok(())
    }

    /// Adds a row for an entry that lacks its text, so that the entry is still counted.
    pub fn push_blank(&mut self, line: usize) -> Result<(), ListError> {
        if self.rows.len() == MAX_ROWS {
            return Err(ListError::TOO_MANY_URLS);
        }
        self.rows.push(Row { start: self.text.len() as u32, line: line as u32 });
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn line(&self, row: usize) -> usize {
        self.rows[row].line as usize
    }

    fn text_of(&self, row: usize) -> &str {
        let end = self.rows.get(row + 1).map_or(self.text.len(), |next| next.start as usize);
        &self.text[self.rows[row].start as usize..end]
    }

    pub fn cells(&self, row: usize) -> impl Iterator<Item = &str> {
        self.text_of(row).split(BETWEEN_CELLS)
    }

    /// Empty where the row is shorter.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        let text = self.text_of(row);
        let mut breaks = cell_breaks(text);
        let start = match column.checked_sub(1) {
            Some(before) => breaks.nth(before).map_or(text.len(), |at| at + 1),
            None => 0,
        };
        &text[start..breaks.next().unwrap_or(text.len())]
    }

    pub fn is_one_column(&self) -> bool {
        cell_breaks(&self.text).next().is_none()
    }

    pub fn width(&self, row: usize) -> usize {
        cell_breaks(self.text_of(row)).count() + 1
    }

    /// The width without empty cells at the end.
    pub fn used_width(&self, row: usize) -> usize {
        cell_breaks(self.text_of(row).trim_end_matches(BETWEEN_CELLS)).count() + 1
    }
}

/// Every row is searched several times, and this uses SIMD where `str::split` does not.
fn cell_breaks(row: &str) -> memchr::Memchr<'_> {
    memchr::memchr_iter(BETWEEN_CELLS as u8, row.as_bytes())
}

pub fn is_invisible(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}')
}

/// A URL may end in any character but an ASCII space, and starts with no invisible one.
fn trim(cell: &str) -> &str {
    cell.trim_start_matches(is_invisible).trim_ascii_end()
}
