//! Pages of the rows that pass a filter.

use super::groups::is_in;
use super::{BulkTest, Judgement, PageRow, RowFilter};
use crate::limits::SHOWN_CHARACTERS;
use memchr::memmem::Finder;
use robotscope_core::internal::url::path_of;
use serde::Serialize;
use std::cmp::Reverse;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct TableRow {
    /// Its place in the list, from 1.
    pub number: usize,
    pub url: String,
    pub clicks: Option<u32>,
    pub sitemap: Option<String>,
    /// One for each column of the list, cut to what a table shows.
    pub cells: Vec<String>,
    /// One for each crawler.
    pub judgements: Vec<Judgement>,
    /// Absent if its page was not read.
    pub page: Option<PageRow>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct RowPage {
    /// How many rows pass the filter.
    pub total: usize,
    pub start: usize,
    pub rows: Vec<TableRow>,
}

impl BulkTest {
    pub fn page(&mut self, filter: &RowFilter, start: usize, count: usize) -> RowPage {
        let (total, indexes) = self.select(filter, start, count);
        let row = |index: usize| TableRow {
            number: index + 1,
            url: self.list.url(index).to_owned(),
            clicks: self.list.clicks(index),
            sitemap: self.list.source(index).map(String::from),
            cells: self
                .list
                .cells(index)
                .map(|cell| cell.chars().take(SHOWN_CHARACTERS).collect())
                .collect(),
            judgements: self
                .finished
                .iter()
                .flat_map(|run| run.judgements(index))
                .cloned()
                .collect(),
            page: self.pages.row(index),
        };
        RowPage { total, start, rows: indexes.into_iter().map(row).collect() }
    }

    /// How many URLs pass, and a range of them. The selection is kept, so scrolling is cheap.
    pub(super) fn select(
        &mut self,
        filter: &RowFilter,
        start: usize,
        count: usize,
    ) -> (usize, Vec<usize>) {
        let kept = self.selection.take().filter(|(last, _)| last == filter);
        let selection = kept.unwrap_or_else(|| (filter.clone(), self.passing(filter)));
        let (_, passing) = self.selection.insert(selection);
        (passing.len(), passing.iter().skip(start).take(count).map(|&it| it as usize).collect())
    }

    pub(super) fn passing(&self, filter: &RowFilter) -> Vec<u32> {
        let crawler = self.finished.as_ref().and_then(|run| run.crawlers.get(filter.crawler));
        let Some(crawler) = crawler else { return Vec::new() };
        let admits = |it| filter.show.admits(it) && filter.rule.is_none_or(|rule| rule.admits(it));
        let admitted: Vec<bool> =
            crawler.verdicts.cases().iter().map(|(it, _)| admits(it)).collect();
        let wanted = filter.text.trim().to_lowercase();
        let finder = Finder::new(&wanted);
        let passes = |&index: &u32| {
            let has_text = || finder.find(self.list.url(index as usize).to_lowercase().as_bytes());
            admitted[crawler.case_of[index as usize] as usize]
                && filter
                    .section
                    .as_ref()
                    .is_none_or(|section| is_in(section, &path_of(self.list.url(index as usize))))
                && filter.pages.is_none_or(|pages| self.pages.admits(index as usize, pages))
                && (wanted.is_empty() || has_text().is_some())
        };
        let mut passing: Vec<u32> = (0..self.list.len() as u32).filter(passes).collect();
        if filter.by_clicks {
            passing.sort_by_key(|&index| Reverse(self.list.clicks(index as usize)));
        }
        passing
    }
}
