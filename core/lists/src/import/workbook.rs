//! An Excel workbook.

use super::archive::Zip;
use super::sheet::{MAX_COLUMNS, Parts, Sheet, UrlCount, read_part};
use crate::limits::{MAX_LIST_BYTES, MAX_PARTS, MAX_URLS};
use crate::table::{SAMPLE_ROWS, Table};
use crate::{ListChoice, ListError};
use calamine::{DataRef, Reader, Xlsx};
use std::borrow::Cow;
use std::io::{self, Cursor, Read};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn is_workbook(zip: &Zip) -> bool {
    zip.index_for_name("xl/workbook.xml").is_some()
}

pub fn read(bytes: &[u8], zip: &mut Zip, choice: &ListChoice) -> Result<Sheet, ListError> {
    check_size(zip)?;
    let workbook = Workbook::new(Cursor::new(bytes)).map_err(|_| ListError::BrokenArchive)?;
    let names = workbook.sheet_names();
    read_part(&mut Sheets { workbook, names: names.clone() }, names, choice)
}

struct Sheets<'a> {
    workbook: Workbook<'a>,
    names: Vec<String>,
}

impl Parts for Sheets<'_> {
    fn read(&mut self, part: usize) -> Result<Sheet, ListError> {
        let table = read_sheet(&mut self.workbook, &self.names[part], usize::MAX)?;
        Ok(Sheet { table, ..Sheet::default() })
    }

    fn survey(&mut self, part: usize) -> (UrlCount, Option<Sheet>) {
        let start = read_sheet(&mut self.workbook, &self.names[part], SAMPLE_ROWS);
        if start.map_or(true, |table| UrlCount::of(&table).weight() == 0) {
            return (UrlCount::default(), None);
        }
        match self.read(part) {
            Ok(sheet) => (UrlCount::of(&sheet.table), Some(sheet)),
            // Count an unreadable sheet as the longest, so that a short one is not silently chosen.
            Err(_) => (UrlCount { pages: MAX_URLS + 1, hosts: 0 }, None),
        }
    }
}

/// calamine unpacks without a limit, so everything is unpacked and counted once before it does.
fn check_size(zip: &mut Zip) -> Result<(), ListError> {
    let too_large = ListError::too_large(MAX_LIST_BYTES);
    let mut room = MAX_LIST_BYTES as u64;
    if zip.decompressed_size().is_some_and(|declared| declared > room.into()) {
        return Err(too_large);
    }
    // A sheet comes with a few files of its own.
    if zip.len() > 10 * MAX_PARTS {
        return Err(ListError::TooManyParts { limit: MAX_PARTS });
    }
    for entry in 0..zip.len() {
        let file = zip.by_index(entry).map_err(|_| ListError::BrokenArchive)?;
        let size = io::copy(&mut file.take(room + 1), &mut io::sink());
        let size = size.map_err(|_| ListError::BrokenArchive)?;
        room = room.checked_sub(size).ok_or_else(|| too_large.clone())?;
    }
    Ok(())
}

/// Reads cell by cell, since a range would allocate every cell between two far corners.
fn read_sheet(workbook: &mut Workbook, name: &str, max_rows: usize) -> Result<Table, ListError> {
    let broken = |_| ListError::BrokenArchive;
    let mut reader = workbook.worksheet_cells_reader(name).map_err(broken)?;
    let mut table = Table::default();
    let mut cells: Vec<Cow<str>> = Vec::new();
    let mut line = 0;
    while let Some(cell) = reader.next_cell().map_err(broken)? {
        let (row, column) = cell.get_position();
        let (row, column) = ((row as usize).saturating_add(1), column as usize);
        if row != line {
            table.push(std::mem::replace(&mut line, row), cells.drain(..))?;
        }
        if table.len() == max_rows {
            return Ok(table);
        }
        let text = text_of(cell.get_value());
        if column < MAX_COLUMNS && !text.is_empty() {
            cells.resize(cells.len().max(column + 1), Cow::Borrowed(""));
            cells[column] = if text.contains('\0') { text.replace('\0', "").into() } else { text };
        }
    }
    table.push(line, cells)?;
    Ok(table)
}

fn text_of<'a>(value: &DataRef<'a>) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => Cow::Borrowed(*text),
        DataRef::DateTime(time) if time.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            let time = format!(" {hour:02}:{minute:02}:{second:02}");
            let time = time.trim_end_matches(" 00:00:00");
            format!("{year}-{month:02}-{day:02}{time}").into()
        }
        other => calamine::Data::from(other.clone()).to_string().into(),
    }
}
