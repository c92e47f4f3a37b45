//! Totals by verdict and by rule, and the clicks at risk.

use super::hosts::OWN;
use super::run::{CrawlerRun, Run};
use super::{
    BulkTest, Coverage, FileVerdict, HostView, Judgement, RuleKey, Show, Tally, UrlChange,
};
use crate::{FlawCount, SitemapState, UrlList};
use robotscope_audit::Conclusion;
use robotscope_audit::edit::suggest::continues_word;
use robotscope_audit::page::{Caveat, caveats};
use robotscope_core::Verdict;
use robotscope_core::internal::fetch::Basis;
use robotscope_core::internal::url::path_of;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashMap;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RuleTotal {
    /// Filters the table to these URLs.
    pub key: RuleKey,
    pub file_verdict: FileVerdict,
    pub change: Option<UrlChange>,
    pub tally: Tally,
    /// The one of its URLs with the most clicks.
    pub example: String,
    /// How many of its URLs have changed their verdict.
    pub changed: usize,
    /// A URL that it blocks only by way of a longer word, as `/cart` does `/cartridges/`.
    pub longer_word: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct CrawlerTotals {
    pub crawler: String,
    /// Blocked URLs that had clicks are worth a look.
    pub conclusion: Conclusion,
    /// For each kind of row that a filter can show.
    pub shown: Vec<(Show, Tally)>,
    /// What each rule decides, most URLs first.
    pub rules: Vec<RuleTotal>,
    /// What each rule changes: the newly blocked first, by clicks and then by URLs.
    pub changes: Vec<RuleTotal>,
    pub caveats: Vec<Caveat>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BulkSummary {
    pub crawlers: Vec<CrawlerTotals>,
    pub compared: bool,
    pub own_basis: Basis,
    pub coverage: Coverage,
    /// Those that the own file did not judge.
    pub hosts: Vec<HostView>,
    /// For each sitemap, what each crawler is told about its URL. Empty for a dropped file.
    pub sitemaps: Vec<Vec<Judgement>>,
    /// For each sitemap. They follow the draft, since declaring a sitemap widens what it may list.
    pub flaws: Vec<Vec<FlawCount>>,
    /// For each sitemap: whether it was read, and is neither blocked nor flawed.
    pub sitemap_conclusions: Vec<Conclusion>,
    /// The gravest of those.
    pub sitemaps_conclusion: Conclusion,
}

impl BulkTest {
    /// Of the last complete run.
    pub fn summary(&self) -> Option<BulkSummary> {
        let run = self.finished.as_ref()?;
        let places = self.sitemaps.iter().zip(self.list.len()..);
        let sitemaps: Vec<Vec<_>> = places
            .map(|(it, index)| run.judgements(index).filter(|_| it.remote).cloned().collect())
            .collect();
        let ids = 0..self.sitemaps.len();
        let flaws: Vec<_> =
            ids.clone().map(|id| run.declarations.flaws(&self.sitemaps, id)).collect();
        let sitemap_conclusions: Vec<_> = ids
            .map(|id| sitemap_conclusion(&self.sitemaps[id].state, &sitemaps[id], &flaws[id]))
            .collect();
        Some(BulkSummary {
            crawlers: run.crawlers.iter().map(|crawler| totals(run, crawler, &self.list)).collect(),
            compared: run.crawlers.iter().any(|crawler| crawler.verdicts.is_compared()),
            own_basis: run.own.basis(),
            coverage: run.coverage.clone(),
            hosts: run.other_hosts.clone(),
            sitemaps_conclusion: sitemap_conclusions.iter().copied().fold(Conclusion::Go, Ord::min),
            sitemap_conclusions,
            flaws,
            sitemaps,
        })
    }
}

pub(super) fn sitemap_conclusion(
    state: &SitemapState,
    judgements: &[Judgement],
    flaws: &[FlawCount],
) -> Conclusion {
    let is_blocked = judgements.iter().any(|it| it.after.verdict == Verdict::Blocked);
    match state {
        SitemapState::Waiting | SitemapState::Failed { .. } => Conclusion::Unknown,
        SitemapState::Read { .. } if !is_blocked && flaws.is_empty() => Conclusion::Go,
        _ => Conclusion::Check,
    }
}

fn totals(run: &Run, judged: &CrawlerRun, list: &UrlList) -> CrawlerTotals {
    let (crawler, cases) = (&judged.verdicts, cases(judged, list));
    let mut rules = by_rule(&cases, list, |it| Some(RuleKey::deciding(it)));
    rules.sort_by_key(|it| (Reverse(it.tally.urls), it.key.host, it.key.line));
    let mut changes = by_rule(&cases, list, RuleKey::changing);
    changes.sort_by_key(|it| {
        let weight = Reverse((it.tally.clicks, it.tally.urls));
        (it.change != Some(UrlChange::NewlyBlocked), weight, it.key.line, it.key.in_live)
    });
    let unjudged = crawler.total(Show::Unknown).urls + crawler.total(Show::Unavailable).urls;
    CrawlerTotals {
        crawler: crawler.name().to_owned(),
        conclusion: Conclusion::gravest([
            (unjudged > 0, Conclusion::Unknown),
            (crawler.total(Show::Blocked).clicks > 0, Conclusion::Check),
        ]),
        shown: Show::ALL.map(|show| (show, crawler.total(show))).to_vec(),
        rules,
        changes,
        caveats: caveats(&run.own, crawler.access(OWN), "/"),
    }
}

/// URLs that fare alike.
struct Case<'a> {
    judgement: &'a Judgement,
    tally: Tally,
    /// The index of the one with the most clicks.
    example: usize,
    longer_word: Option<usize>,
}

/// By the clicks of their examples. A case of sitemaps alone is left out.
fn cases<'a>(judged: &'a CrawlerRun, list: &UrlList) -> Vec<Case<'a>> {
    let all = judged.verdicts.cases();
    let mut cases = Vec::from_iter(all.iter().map(|_| None));
    for (index, &id) in judged.case_of.iter().enumerate().take(list.len()) {
        let (judgement, tally) = &all[id as usize];
        let case = cases[id as usize].get_or_insert(Case {
            judgement,
            tally: *tally,
            example: index,
            longer_word: None,
        });
        if list.clicks(index) > list.clicks(case.example) {
            case.example = index;
        }
        let pattern =
            judgement.after.rule.strip_prefix("Disallow: ").filter(|_| case.longer_word.is_none());
        if pattern.is_some_and(|it| continues_word(it.as_bytes(), &path_of(list.url(index)))) {
            case.longer_word = Some(index);
        }
    }
    let mut cases: Vec<_> = cases.into_iter().flatten().collect();
    cases.sort_by_key(|case| Reverse(list.clicks(case.example)));
    cases
}

fn by_rule(
    cases: &[Case],
    list: &UrlList,
    key_of: fn(&Judgement) -> Option<RuleKey>,
) -> Vec<RuleTotal> {
    let mut totals = HashMap::new();
    for &Case { judgement, tally, example, longer_word } in cases {
        let Some(key) = key_of(judgement) else { continue };
        let new = || RuleTotal {
            key,
            file_verdict: judgement
                .before
                .as_ref()
                .filter(|_| key.in_live)
                .unwrap_or(&judgement.after)
                .clone(),
            change: judgement.change.filter(|_| key.changed),
            tally: Tally::default(),
            example: list.url(example).to_owned(),
            changed: 0,
            longer_word: None,
        };
        let total = totals.entry(key).or_insert_with(new);
        total.tally += tally;
        total.changed += judgement.change.map_or(0, |_| tally.urls);
        total.longer_word =
            total.longer_word.take().or_else(|| longer_word.map(|it| list.url(it).to_owned()));
    }
    totals.into_values().collect()
}
