//! Filters, and pages of the rows that pass them.

use super::{BulkTest, Judgement, UrlChange};
use memchr::memmem::Finder;
use robotscope_core::Verdict;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Show {
    #[default]
    All,
    Blocked,
    Allowed,
    Unavailable,
    Unknown,
    NewlyBlocked,
    NewlyAllowed,
}

impl Show {
    pub(super) const ALL: [Self; 7] = [
        Self::All,
        Self::Blocked,
        Self::Allowed,
        Self::Unavailable,
        Self::Unknown,
        Self::NewlyBlocked,
        Self::NewlyAllowed,
    ];

    pub(super) fn admits(self, judgement: &Judgement) -> bool {
        let verdict = judgement.after.verdict;
        match self {
            Self::All => true,
            Self::Blocked => verdict == Verdict::Blocked,
            Self::Allowed => verdict == Verdict::Allowed,
            Self::Unavailable => verdict == Verdict::Unavailable,
            Self::Unknown => verdict == Verdict::Unknown,
            Self::NewlyBlocked => judgement.change == Some(UrlChange::NewlyBlocked),
            Self::NewlyAllowed => judgement.change == Some(UrlChange::NewlyAllowed),
        }
    }
}

/// The URLs that one line of one file decides, or changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RuleKey {
    pub host: u16,
    /// 0 for the URLs that no rule decides.
    pub line: usize,
    pub changed: bool,
    /// The line is the live file's: it blocked URLs that no rule of the draft matches.
    pub in_live: bool,
}

impl RuleKey {
    pub(super) fn deciding(judgement: &Judgement) -> Self {
        Self { host: judgement.host, line: judgement.after.line, changed: false, in_live: false }
    }

    pub(super) fn changing(judgement: &Judgement) -> Option<Self> {
        let before = judgement.change.and(judgement.before.as_ref())?;
        let in_live = judgement.after.line == 0;
        let line = if in_live { before.line } else { judgement.after.line };
        Some(Self { host: judgement.host, line, changed: true, in_live })
    }

    fn admits(self, judgement: &Judgement) -> bool {
        self == Self::deciding(judgement) || Some(self) == Self::changing(judgement)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RowFilter {
    /// Whose verdicts `show` and `rule` look at, by place in the options.
    pub crawler: usize,
    pub show: Show,
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub rule: Option<RuleKey>,
    /// Part of the URL, in any case.
    pub text: String,
    /// Most clicks first, and not in the order of the list.
    pub by_clicks: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct TableRow {
    /// Its place in the list, from 1.
    pub number: usize,
    pub url: String,
    pub clicks: Option<u32>,
    pub sitemap: Option<String>,
    /// One for each crawler.
    pub judgements: Vec<Judgement>,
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
            judgements: self
                .finished
                .iter()
                .flat_map(|run| run.judgements(index))
                .cloned()
                .collect(),
        };
        RowPage { total, start, rows: indexes.into_iter().map(row).collect() }
    }

    /// How many URLs pass, and a stretch of them. Scrolling filters nothing again.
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

    fn passing(&self, filter: &RowFilter) -> Vec<u32> {
        let crawler = self.finished.as_ref().and_then(|run| run.crawlers.get(filter.crawler));
        let Some(crawler) = crawler else { return Vec::new() };
        let admits = |it| filter.show.admits(it) && filter.rule.is_none_or(|rule| rule.admits(it));
        let admitted: Vec<bool> = crawler.cases.iter().map(|(it, _)| admits(it)).collect();
        let wanted = filter.text.trim().to_lowercase();
        let finder = Finder::new(&wanted);
        let passes = |&index: &u32| {
            let has_text = || finder.find(self.list.url(index as usize).to_lowercase().as_bytes());
            admitted[crawler.case_of[index as usize] as usize]
                && (wanted.is_empty() || has_text().is_some())
        };
        let mut passing: Vec<u32> = (0..self.list.len() as u32).filter(passes).collect();
        if filter.by_clicks {
            passing.sort_by_key(|&index| Reverse(self.list.clicks(index as usize)));
        }
        passing
    }
}
