//! From a file of any shape to a list.

mod archive;
mod clicks;
mod layout;
pub(crate) mod text;
mod workbook;

use crate::bytes::{decode, unpack};
use crate::limits::{MAX_LIST_BYTES, MAX_PARTS, MAX_URLS};
use crate::sitemap::{self, Sitemap, SitemapKind};
use crate::table::Table;
use crate::{ListChoice, ListError, Note, SkipReason, UrlList, check_url};
use layout::Layout;

/// Excel's limit. Only a broken file is wider, and every exported row is as wide as the widest.
pub const MAX_COLUMNS: usize = 16_384;

/// The rows of one file or sheet.
#[derive(Default)]
pub struct Sheet {
    pub table: Table,
    /// Whether it was split at a character that URLs may hold.
    pub may_cut_urls: bool,
    pub notes: Vec<Note>,
    pub parts: Vec<String>,
    pub part: usize,
}

impl UrlList {
    /// Reads plain text, CSV, a sitemap, gzip, ZIP or XLSX, told apart by content.
    ///
    /// A list in which every row was skipped is not an error, so that the reasons can be shown.
    pub fn read(bytes: &[u8], choice: &ListChoice) -> Result<Self, ListError> {
        let bytes = unpack(bytes, MAX_LIST_BYTES)?;
        let sheet = match *bytes {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => {
                let mut zip = archive::open(&bytes)?;
                match workbook::is_workbook(&zip) {
                    true => workbook::read(&bytes, &mut zip, choice)?,
                    false => archive::read(&mut zip, choice)?,
                }
            }
            [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(ListError::OldWorkbook),
            _ => read_file(&bytes, choice)?,
        };
        Self::from_sheet(sheet, choice)
    }

    fn from_sheet(sheet: Sheet, choice: &ListChoice) -> Result<Self, ListError> {
        let Sheet { table, may_cut_urls, mut notes, parts, part } = sheet;
        if table.len() == 0 {
            return Err(ListError::Empty);
        }
        let layout = Layout::of(&table);
        let body = layout.header.map_or(0, |header| header + 1)..table.len();
        let header_width = layout.header.map_or(0, |header| table.width(header));
        let check_width = may_cut_urls && header_width > 1;
        // Where every row ends in a separator that the header lacks, empty cells mean nothing.
        let measure = if layout.fits_header(&table) { Table::width } else { Table::used_width };
        let is_cut = |table: &Table, row| check_width && measure(table, row) > header_width;
        let whole_rows =
            (layout.header.unwrap_or(0)..table.len()).filter(|&row| !is_cut(&table, row));
        let width = match table.is_one_column() {
            true => 1,
            false => whole_rows.map(|row| table.used_width(row)).max().unwrap_or(0),
        };
        let names = layout.header.into_iter().flat_map(|header| table.cells(header));
        let names = names.chain(std::iter::repeat("")).map(String::from);
        let columns: Vec<_> = names.take(width.clamp(layout.url_column + 1, MAX_COLUMNS)).collect();

        let url_column = match &choice.column {
            Some(name) => find(&columns, name)
                .ok_or_else(|| ListError::NoSuchColumn { name: name.clone() })?,
            None => layout.url_column,
        };
        notes.extend(layout.header.filter(|&row| row > 0).map(|count| Note::TitleRows { count }));
        let mut list = Self { table, columns, url_column, parts, part, notes, ..Self::default() };
        for row in body {
            let found = match is_cut(&list.table, row) {
                true => Err(SkipReason::ExtraCells),
                false => check_url(list.table.cell(row, url_column)),
            };
            list.admit(row, found)?;
        }
        if list.is_empty() && list.skipped.is_empty() {
            return Err(ListError::NoUrls);
        }
        let accented = list.urls().position(has_separate_accent);
        list.notes.extend(accented.map(|index| Note::SeparateAccent { line: list.line(index) }));
        clicks::read(&mut list);
        Ok(list)
    }

    fn admit(&mut self, row: usize, found: Result<(), SkipReason>) -> Result<(), ListError> {
        match found {
            Ok(()) if self.len() == MAX_URLS => return Err(ListError::TOO_MANY_URLS),
            Ok(()) => self.rows.push(row as u32),
            Err(reason) => self.skipped.push((row as u32, reason)),
        }
        Ok(())
    }

    /// Adds a sitemap's pages, as far as the limits allow.
    pub(crate) fn append(&mut self, source: &str, sitemap: &Sitemap) -> Result<(), ListError> {
        self.columns.resize(1, String::new());
        self.sources.push((self.table.len() as u32, source.to_owned()));
        for (line, url, found) in sitemap.entries() {
            self.table.push(line, [url])?;
            self.admit(self.table.len() - 1, found)?;
        }
        Ok(())
    }
}

fn has_separate_accent(url: &str) -> bool {
    !url.is_ascii()
        && url.contains(|c| matches!(c, '\u{300}'..='\u{36F}' | '\u{3099}' | '\u{309A}'))
}

/// Reads one file that is no archive.
pub fn read_file(bytes: &[u8], choice: &ListChoice) -> Result<Sheet, ListError> {
    let text = decode(bytes)?;
    if !sitemap::is_markup(&text) {
        return text::read(&text, choice.column.is_some());
    }
    match Sitemap::read(bytes)? {
        Sitemap { kind: SitemapKind::Index, .. } => Err(ListError::SitemapIndex),
        Sitemap { table, .. } => Ok(Sheet { table, ..Sheet::default() }),
    }
}

/// The part that the user named, or else the first of those that score best for URLs.
pub fn choose_part<Score: Ord>(
    parts: &[String],
    choice: &ListChoice,
    mut score: impl FnMut(usize) -> Score,
) -> Result<usize, ListError> {
    if parts.len() > MAX_PARTS {
        return Err(ListError::TooManyParts { limit: MAX_PARTS });
    }
    match &choice.part {
        Some(name) => (parts.iter().position(|part| part == name).or_else(|| find(parts, name)))
            .ok_or_else(|| ListError::NoSuchPart { name: name.clone() }),
        None => (0..parts.len()).rev().max_by_key(|&part| score(part)).ok_or(ListError::NoUrls),
    }
}

fn find(names: &[String], wanted: &str) -> Option<usize> {
    let number = wanted.parse::<usize>().ok().filter(|number| (1..=names.len()).contains(number));
    let wanted = wanted.trim().to_lowercase();
    number.map(|n| n - 1).or_else(|| names.iter().position(|name| name.to_lowercase() == wanted))
}
