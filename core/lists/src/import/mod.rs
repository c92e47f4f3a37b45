//! From a file of any shape to a list.

mod archive;
mod clicks;
mod doubts;
mod file;
mod layout;
mod placeholders;
mod sheet;
mod targets;
mod text;
mod totals;
mod workbook;

pub(crate) use clicks::whole_number;

use crate::bytes::unpack;
use crate::limits::MAX_LIST_BYTES;
use crate::table::Table;
use crate::{ListChoice, ListError, Note, SkipReason, UrlList, check_url};
use file::read_file;
use layout::Layout;
use sheet::{MAX_COLUMNS, Sheet, find};

impl UrlList {
    /// Reads plain text, CSV, a sitemap, gzip, ZIP or XLSX, told apart by content.
    ///
    /// A list in which every row was skipped is not an error, so that the reasons can be shown.
    pub fn read(bytes: &[u8], choice: &ListChoice) -> Result<Self, ListError> {
        let (bytes, _) = unpack(bytes, MAX_LIST_BYTES)?;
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
        let usual_width = layout.width(&table);
        let check_width = may_cut_urls && usual_width > 1;
        // Some exports end every row but the header with a separator. That is no extra cell.
        let measure = if layout.fits_header(&table) { Table::width } else { Table::used_width };
        let is_cut = |table: &Table, row| check_width && measure(table, row) > usual_width;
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
        totals::set_aside(&mut list);
        placeholders::set_aside(&mut list);
        if list.is_empty() && list.skipped.is_empty() {
            return Err(ListError::NoUrls);
        }
        doubts::note(&mut list);
        clicks::read(&mut list);
        Ok(list)
    }
}
