//! Where a table has its URLs and its header, judged from its first rows.

use super::targets::{is_about_links, names_targets};
use crate::table::{SAMPLE_ROWS, Table};
use robotscope_core::internal::url::form_of;
use std::cmp::Reverse;

const SAMPLE_COLUMNS: usize = 1_000;

/// What crawlers, Search Console and analytics tools call the column, in the languages we speak.
const URL_NAMES: &str = "url|urls|uri|address|page|pages|top pages|landing page|page path|path|\
    loc|link|links|adresse|seite|seiten|die häufigsten seiten|dirección|página|páginas|\
    páginas principales|adres|pagina|pagina's|toppagina's|pages les plus populaires|indirizzo|\
    pagine|pagine principali|endereço|páginas principais|principais páginas";

pub struct Layout {
    pub url_column: usize,
    pub header: Option<usize>,
    /// The sampled rows below the header that hold a URL.
    pub url_rows: Vec<usize>,
    /// Grows with the number of URLs, and with how surely they are URLs.
    pub score: usize,
}

impl Layout {
    pub fn of(table: &Table) -> Self {
        let scores = column_scores(table);
        let best = scores.iter().copied().max().unwrap_or(0);
        // Columns near the best score compete by name, so that one bad row in `Address` does not
        // make `Canonical Link Element 1` the URL column.
        let candidates =
            (0..scores.len()).filter(|&at| scores[at] > 0 && scores[at] * 3 >= best * 2);
        let layouts = candidates.map(|column| Self::with_column(table, column, scores[column]));
        let rank = |it: &Self| {
            (it.holds_own_pages(table), it.name_rank(table), it.score, Reverse(it.url_column))
        };
        layouts.max_by_key(rank).unwrap_or_else(|| {
            let first_row = (0..table.len().min(1)).flat_map(|row| table.cells(row));
            let named = first_row.take(SAMPLE_COLUMNS).position(|cell| name_rank(cell) == EXACT);
            Self::with_column(table, named.unwrap_or(0), 0)
        })
    }

    fn with_column(table: &Table, url_column: usize, score: usize) -> Self {
        let sample = 0..table.len().min(SAMPLE_ROWS);
        let has_url = |row: &usize| form_of(table.cell(*row, url_column)).is_ok();
        let mut url_rows: Vec<usize> = sample.clone().filter(has_url).collect();
        let is_named = |row: &usize| name_rank(table.cell(*row, url_column)) == EXACT;
        // Details of an export, such as `Property,https://…`, may stand above a wider header.
        let tops_the_urls = |row: &usize| {
            let mut above = url_rows.iter().take_while(|url_row| *url_row < row);
            above.all(|&url_row| table.used_width(url_row) < table.used_width(*row))
        };
        let named = sample.filter(is_named).filter(tops_the_urls);
        let header = named.min_by_key(|&row| Reverse(words_in(table, row))).or_else(|| {
            let above = 0..url_rows.first().copied().unwrap_or(table.len().min(1));
            let rank =
                |row: &usize| (words_in(table, *row), name_rank(table.cell(*row, url_column)));
            // A single unknown word may be a bad row, which would go unreported as a header.
            above.max_by_key(rank).filter(|&row| words_in(table, row) > 1)
        });
        url_rows.retain(|&row| Some(row) > header);
        Self { url_column, header, url_rows, score }
    }

    fn name_rank(&self, table: &Table) -> u8 {
        self.header.map_or(0, |header| name_rank(table.cell(header, self.url_column)))
    }

    /// Where there are sources and targets.
    fn holds_own_pages(&self, table: &Table) -> bool {
        let Some(header) = self.header else { return true };
        names_targets(table.cell(header, self.url_column))
            == is_about_links(table.cells(header).take(SAMPLE_COLUMNS))
    }

    pub fn names_its_urls(&self, table: &Table) -> bool {
        self.name_rank(table) == EXACT
    }

    /// How many cells a row should have: as many as the header, or else as most rows with a URL.
    pub fn width(&self, table: &Table) -> usize {
        let widths: Vec<usize> = self.url_rows.iter().map(|&row| table.width(row)).collect();
        let rank = |&width: &usize| {
            (width > 1, widths.iter().filter(|&&other| other == width).count(), Reverse(width))
        };
        let usual = || widths.iter().copied().max_by_key(rank).unwrap_or(0);
        self.header.map_or_else(usual, |header| table.width(header))
    }

    /// Whether there is a header, and some URL's row is no wider than it.
    pub fn fits_header(&self, table: &Table) -> bool {
        let fits =
            |header| self.url_rows.iter().any(|&row| table.width(row) <= table.width(header));
        self.header.is_some_and(fits)
    }
}

fn column_scores(table: &Table) -> Vec<usize> {
    let mut scores = Vec::new();
    for row in 0..table.len().min(SAMPLE_ROWS) {
        for (column, cell) in table.cells(row).take(SAMPLE_COLUMNS).enumerate() {
            scores.resize(scores.len().max(column + 1), 0);
            scores[column] += form_of(cell).map_or(0, |form| form as usize);
        }
    }
    scores
}

const EXACT: u8 = 2;

fn name_rank(cell: &str) -> u8 {
    if cell.len() > 100 || cell.contains('/') {
        return 0;
    }
    let name = cell.to_lowercase();
    if URL_NAMES.split('|').any(|known| known == name) {
        EXACT
    } else {
        name.contains("url").into()
    }
}

/// How many cells could be a column's name.
fn words_in(table: &Table, row: usize) -> usize {
    table.cells(row).filter(|cell| cell.starts_with(char::is_alphabetic)).count()
}
