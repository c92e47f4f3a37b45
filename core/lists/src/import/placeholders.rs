//! The rows in which an analytics export counts visits that had no page.

use crate::{Note, UrlList};

/// Google Analytics leaves these in English in most languages.
const LABELS: [&str; 8] = [
    "(not set)",
    "(other)",
    "(nicht festgelegt)",
    "(sin definir)",
    "(non défini)",
    "(non impostato)",
    "(niet ingesteld)",
    "(não definido)",
];

/// Removes them from the skipped rows, because they never held a URL.
pub fn set_aside(list: &mut UrlList) {
    let UrlList { table, skipped, url_column, columns, notes, .. } = list;
    let label = |row: u32| table.cell(row as usize, *url_column);
    let is_labelled = |row| LABELS.iter().any(|it| it.eq_ignore_ascii_case(label(row)));
    // Such an export also has a row without any label.
    let is_analytics = skipped.iter().any(|&(row, _)| is_labelled(row))
        || columns[*url_column].to_lowercase().starts_with("landing page");
    let before = skipped.len();
    skipped.retain(|&(row, _)| !(is_labelled(row) || is_analytics && label(row).is_empty()));
    let count = before - skipped.len();
    notes.extend((count > 0).then_some(Note::NoPage { count }));
}
