//! A list of URLs, with the columns that came with them.

use crate::limits::{MAX_URLS, SHOWN_CHARACTERS};
use crate::table::Table;
use crate::{ListError, SkipReason, check_url};
use serde::{Deserialize, Serialize};

/// What the user chose in place of what the content suggests. Each is a name, or a number from 1.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct ListChoice {
    /// The file in an archive, or the sheet in a workbook.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub part: Option<String>,
    /// The column of URLs. It also splits a list that has no header into columns.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub column: Option<String>,
}

/// What the user should know about how a list was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Note {
    /// Rows above the header were passed over.
    TitleRows { count: usize },
    /// This row holds the export's totals, and is neither a URL nor a skipped row.
    TotalRow { line: usize },
    /// Rows such as `(not set)`, which are neither URLs nor skipped rows.
    NoPage { count: usize },
    /// The file or sheet with the most URLs among those that were not read.
    OtherPart { name: String },
    /// Each line was taken as one URL, though many have this separator.
    MaybeColumns { separator: char },
    /// This line was taken as one URL, though a second seems to start in it.
    SeveralOnALine { line: usize },
    /// The first URL with a `#` after a space. The space was judged as part of the URL.
    MaybeComment { line: usize },
    /// The first URL that seems to be followed by something else, which was judged as part of it.
    TrailingText { line: usize },
    /// The first URL that ends in a character such as a no-break space, which is part of it.
    InvisibleEnd { line: usize },
    /// The first URL with an accent that is a character of its own. It was judged as it stands,
    /// since a crawler requests other bytes for it than for the accented letter.
    SeparateAccent { line: usize },
    /// Cells that are no whole number count as no clicks. The line is that of the first.
    UnreadClicks { count: usize, line: usize },
}

/// A row that was not judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Skipped {
    pub line: usize,
    pub reason: SkipReason,
    /// The start of what stood in place of a URL.
    pub text: String,
    /// In the list of a walk, the file that the line is in.
    pub sitemap: Option<String>,
}

/// URLs in the order of their file, repeats included. They are indexed from 0.
#[derive(Clone, Debug, Default)]
pub struct UrlList {
    pub(crate) table: Table,
    /// The table's row for each URL.
    pub(crate) rows: Vec<u32>,
    pub(crate) skipped: Vec<(u32, SkipReason)>,
    pub(crate) columns: Vec<String>,
    pub(crate) url_column: usize,
    pub(crate) clicks_column: Option<usize>,
    pub(crate) clicks: Vec<u32>,
    pub(crate) parts: Vec<String>,
    pub(crate) part: usize,
    pub(crate) notes: Vec<Note>,
    /// The sitemaps that rows came from, each with its first row.
    pub(crate) sources: Vec<(u32, String)>,
}

impl UrlList {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn url(&self, index: usize) -> &str {
        self.table.cell(self.rows[index] as usize, self.url_column)
    }

    pub fn urls(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|index| self.url(index))
    }

    /// Where the URL stands in its file, counted from 1.
    pub fn line(&self, index: usize) -> usize {
        self.table.line(self.rows[index] as usize)
    }

    /// The URL's row: one cell for each of [`Self::columns`].
    pub fn cells(&self, index: usize) -> impl Iterator<Item = &str> {
        let cells = self.table.cells(self.rows[index] as usize);
        cells.chain(std::iter::repeat("")).take(self.columns.len())
    }

    /// The header's names. A column without one has an empty name.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    pub fn url_column(&self) -> usize {
        self.url_column
    }

    pub fn clicks_column(&self) -> Option<usize> {
        self.clicks_column
    }

    /// `None` for a list without a column of clicks.
    pub fn clicks(&self, index: usize) -> Option<u32> {
        self.clicks.get(index).copied()
    }

    /// The files of an archive or the sheets of a workbook. Empty for any other list.
    pub fn parts(&self) -> &[String] {
        &self.parts
    }

    /// Which of [`Self::parts`] was read.
    pub fn part(&self) -> usize {
        self.part
    }

    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub fn skipped(&self) -> impl ExactSizeIterator<Item = Skipped> {
        self.skipped.iter().map(|&(row, reason)| {
            let sitemap = self.source_of(row).map(String::from);
            let row = row as usize;
            let cell = self.table.cell(row, self.url_column);
            let text = cell.chars().take(SHOWN_CHARACTERS).collect();
            Skipped { line: self.table.line(row), reason, text, sitemap }
        })
    }

    /// Like [`Self::skipped`], for a list of sites. That may have comments, and a lone word such as
    /// `Domain` for a heading.
    pub fn skipped_sites(&self) -> impl Iterator<Item = Skipped> {
        let first_line = if self.is_empty() { 0 } else { self.line(0) };
        let is_heading = move |row: &Skipped| {
            row.line < first_line
                && row.text.chars().all(char::is_alphabetic)
                && !row.text.is_empty()
        };
        let rows = self.skipped().filter(move |row| !is_heading(row) && !row.text.starts_with('#'));
        rows.chain((0..self.len()).flat_map(|index| self.other_sites_on_line(index)))
    }

    /// Further sites on the same line. Named columns are ignored, as they may repeat the same site.
    fn other_sites_on_line(&self, index: usize) -> impl Iterator<Item = Skipped> {
        let is_unread =
            |column: usize| column != self.url_column && self.columns[column].is_empty();
        let is_site = |cell: &str| cell.contains(char::is_alphabetic) && check_url(cell).is_ok();
        let others =
            self.cells(index).enumerate().filter(move |&(at, cell)| is_unread(at) && is_site(cell));
        others.map(move |(_, cell)| Skipped {
            line: self.line(index),
            reason: SkipReason::OtherSite,
            text: cell.chars().take(SHOWN_CHARACTERS).collect(),
            sitemap: None,
        })
    }

    /// The sitemap that a URL came from, in the list of a walk.
    pub fn source(&self, index: usize) -> Option<&str> {
        self.source_of(self.rows[index])
    }

    fn source_of(&self, row: u32) -> Option<&str> {
        let after = self.sources.partition_point(|(first, _)| *first <= row);
        Some(&self.sources[after.checked_sub(1)?].1)
    }

    /// Lists a row of the table as a URL, or as skipped.
    pub(crate) fn admit(
        &mut self,
        row: usize,
        found: Result<(), SkipReason>,
    ) -> Result<(), ListError> {
        match found {
            Ok(()) if self.len() == MAX_URLS => return Err(ListError::TOO_MANY_URLS),
            Ok(()) => self.rows.push(row as u32),
            Err(reason) => self.skipped.push((row as u32, reason)),
        }
        Ok(())
    }
}
