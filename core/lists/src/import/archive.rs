//! A ZIP of lists, as Search Console hands them out.

use super::file::read_file;
use super::layout::Layout;
use super::sheet::{Sheet, choose_part};
use crate::bytes::{read_start, read_within};
use crate::limits::MAX_LIST_BYTES;
use crate::{ListChoice, ListError};
use std::io::Cursor;

const SAMPLE_BYTES: usize = 64 * 1024;
const OTHER_WORKBOOKS: [&str; 3] = ["content.xml", "xl/workbook.bin", "Index/Document.iwa"];

pub type Zip<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

pub fn open(bytes: &[u8]) -> Result<Zip<'_>, ListError> {
    Zip::new(Cursor::new(bytes)).map_err(|_| ListError::BrokenArchive)
}

pub fn read(zip: &mut Zip, choice: &ListChoice) -> Result<Sheet, ListError> {
    if OTHER_WORKBOOKS.iter().any(|name| zip.index_for_name(name).is_some()) {
        return Err(ListError::OtherWorkbook);
    }
    let is_hidden = |name: &str| name.rsplit('/').next().is_some_and(|it| it.starts_with('.'));
    let (entries, parts): (Vec<usize>, Vec<String>) = (zip.file_names().enumerate())
        .filter_map(|(entry, name)| Some((entry, name.ok()?.into_owned())))
        .filter(|(_, name)| !name.ends_with('/') && !is_hidden(name))
        .unzip();
    let part = choose_part(&parts, choice, |part| score(zip, entries[part]))?;
    let file = zip.by_index(entries[part]).map_err(|_| ListError::BrokenArchive)?;
    if file.size() > MAX_LIST_BYTES as u64 {
        return Err(ListError::too_large(MAX_LIST_BYTES));
    }
    let bytes = read_within(file, MAX_LIST_BYTES)?;
    Ok(Sheet { parts, part, ..read_file(&bytes, choice)? })
}

/// Ranks a file by the URLs at its start, then by its size.
fn score(zip: &mut Zip, entry: usize) -> Option<(usize, u64)> {
    let file = zip.by_index(entry).ok()?;
    let size = file.size();
    let start = read_start(file, SAMPLE_BYTES).ok()?;
    // A sample may end inside a character or inside quotes.
    let (text, ..) = encoding_rs::UTF_8.decode(&start);
    let sheet = super::text::read(&text.replace(['"', '\0'], ""), false).ok()?;
    Some((Layout::of(&sheet.table).score, size))
}
