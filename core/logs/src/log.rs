//! A log that has been read: what a draft would save of it, and a crawler's URLs.

use crate::rules::{CrawlerRules, RulesId, is_robots_txt};
use crate::summary::{Amount, LogSummary};
use crate::urls::{Asked, SummedUrls, Visits};
use robotscope_core::Robots;
use robotscope_core::crawlers::KnownCrawler;
use robotscope_core::internal::crawlers::Obeys;
use robotscope_lists::CsvWriter;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

pub struct Log {
    pub summary: LogSummary,
    /// In the order that `urls` refers to.
    pub(super) crawlers: Vec<&'static KnownCrawler>,
    pub(super) urls: SummedUrls,
    pub(super) not_kept: UrlsNotKept,
    /// The addresses are a proxy's, so no request is known to be false.
    pub(super) is_proxied: bool,
}

/// Requests that were allowed, that a draft blocks, from crawlers that promise to obey and are not
/// known to be false.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Savings {
    pub total: Amount,
    /// Those with any.
    pub crawlers: Vec<Saving>,
    /// Requests that could not be judged by this draft, because their URLs were not kept.
    pub left_out: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Saving {
    pub name: &'static str,
    pub amount: Amount,
}

impl Savings {
    pub fn of(&self, crawler: &str) -> Amount {
        self.crawlers.iter().find(|it| it.name == crawler).map(|it| it.amount).unwrap_or_default()
    }
}

/// Requests whose URLs were not kept. They are judged by the draft that is known while reading.
pub(super) struct UrlsNotKept {
    pub requests: u64,
    /// Those that a draft could save: of the crawler, and from outside its addresses.
    savable: [u64; 2],
    draft: Option<(Robots, CrawlerRules)>,
    saved: BTreeMap<&'static str, (RulesId, [Amount; 2])>,
}

impl UrlsNotKept {
    pub fn new(draft: Option<Robots>) -> Self {
        let draft = draft.map(|robots| (robots.clone(), CrawlerRules::new(&robots)));
        Self { requests: 0, savable: [0; 2], draft, saved: BTreeMap::new() }
    }

    pub fn add(&mut self, crawler: &KnownCrawler, asked: &Asked, is_allowed: bool) {
        self.requests += asked.amount.requests;
        if !is_allowed || crawler.obeys != Obeys::Yes {
            return;
        }
        self.savable[usize::from(asked.is_outside)] += asked.amount.requests;
        let Some((_, draft)) = &mut self.draft else { return };
        let (rules, saved) = self
            .saved
            .entry(crawler.name)
            .or_insert_with(|| (draft.of(crawler), Default::default()));
        if draft.blocking(*rules, asked.path).is_some() {
            saved[usize::from(asked.is_outside)] += asked.amount;
        }
    }
}

impl Log {
    /// An upper estimate, since a crawler may spend the effort elsewhere.
    pub fn savings(&self, draft: &Robots) -> Savings {
        let mut by_draft = CrawlerRules::new(draft);
        let obeyed = |it: &&KnownCrawler| (it.obeys == Obeys::Yes).then(|| by_draft.of(it));
        let rules: Vec<_> = self.crawlers.iter().map(obeyed).collect();
        let mut saved = vec![Amount::default(); self.crawlers.len()];
        let mut verdicts = Vec::new();
        for (path, all) in self.urls.iter() {
            verdicts.clear();
            for visits in all.iter().filter(|it| !it.is_blocked() && self.may_be_true(it)) {
                let Some(rules) = rules[usize::from(visits.crawler)] else { continue };
                let known = verdicts.iter().find(|(id, _)| *id == rules).map(|&(_, blocks)| blocks);
                let blocks = known.unwrap_or_else(|| by_draft.blocking(rules, path).is_some());
                verdicts.push((rules, blocks));
                if blocks {
                    saved[usize::from(visits.crawler)] += visits.amount;
                }
            }
        }
        let UrlsNotKept { savable, draft: judged, saved: not_kept, .. } = &self.not_kept;
        let is_judged = judged.as_ref().is_some_and(|(it, _)| it.bytes() == draft.bytes());
        let kinds = if self.is_proxied { 2 } else { 1 };
        let left_out = if is_judged { 0 } else { savable[..kinds].iter().sum() };
        let mut savings = Savings { left_out, ..Savings::default() };
        for (&KnownCrawler { name, .. }, mut amount) in self.crawlers.iter().copied().zip(saved) {
            let more = not_kept.get(name).filter(|_| is_judged);
            more.iter().flat_map(|(_, all)| &all[..kinds]).for_each(|&it| amount += it);
            savings.total += amount;
            savings.crawlers.extend((amount.requests > 0).then_some(Saving { name, amount }));
        }
        savings
    }

    /// A crawler's URLs with their requests and statuses as CSV, the most requested first. With a
    /// `status`, those that it got that for, robots.txt included.
    pub fn urls_csv(
        &self,
        crawler: &str,
        status: Option<u16>,
        origin: &str,
        header: [&str; 3],
    ) -> io::Result<Vec<u8>> {
        let place = self.crawlers.iter().position(|it| it.name == crawler);
        let is_its = |it: &&Visits| Some(usize::from(it.crawler)) == place && self.may_be_true(it);
        let requested = self.urls.iter().filter_map(|(path, all)| {
            let asked =
                all.iter().filter(is_its).filter(|it| status.is_none_or(|s| s == it.status));
            let requests: u64 = asked.map(|it| it.amount.requests).sum();
            // Alone, a path that starts with two slashes would be read as a host.
            let is_writable = !origin.is_empty() || !path.starts_with(b"//");
            let is_listed = is_writable && (status.is_some() || !is_robots_txt(path));
            (requests > 0 && is_listed).then_some((Reverse(requests), path, all))
        });
        let mut rows: Vec<_> = requested.collect();
        rows.sort_unstable_by_key(|&(requests, path, _)| (requests, path));
        let mut csv = CsvWriter::new(Vec::new(), b',')?;
        csv.row(header)?;
        for (Reverse(requests), path, all) in rows {
            let got: BTreeSet<_> = all.iter().filter(is_its).map(|it| it.status).collect();
            let got = Vec::from_iter(got.iter().filter(|&&it| it > 0).map(u16::to_string));
            let url = format!("{origin}{}", String::from_utf8_lossy(path));
            csv.row([url, requests.to_string(), got.join(" · ")])?;
        }
        csv.finish()
    }

    pub(super) fn may_be_true(&self, visits: &Visits) -> bool {
        self.is_proxied || !visits.is_outside()
    }
}
