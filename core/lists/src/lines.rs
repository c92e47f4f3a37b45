//! Text with one URL a line, which both lists and sitemaps may be.

use crate::ListError;
use crate::bytes::numbered_lines;
use crate::table::Table;
use std::borrow::Cow;

pub fn read_lines(text: &str, max_rows: usize) -> Result<Table, ListError> {
    let mut table = Table::with_capacity(text.len());
    for (line, content) in numbered_lines(text).take(max_rows) {
        table.push(line, [unquoted(content)])?;
    }
    Ok(table)
}

/// A spreadsheet quotes a URL with a comma even when it saves a single column.
pub fn unquoted(cell: &str) -> Cow<'_, str> {
    match cell.trim_ascii().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => {
            inner.replace("\"\"", "\"").into()
        }
        _ => cell.into(),
    }
}
