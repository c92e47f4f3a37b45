//! A site's key URLs, judged by one file and by the pages that were read.

use crate::Conclusion;
use crate::inspect::{PageGroup, PageOutcome, on_origin};
use crate::page::is_same_domain;
use crate::review::JudgedPages;
use robotscope_core::expectations::{Expectation, ExpectationState};
use robotscope_core::internal::matching::Ruling;
use robotscope_core::internal::url::origin_of;
use robotscope_core::{Robots, Verdict};
use serde::Serialize;
use std::collections::HashMap;

/// One expectation, judged.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CheckedExpectation {
    pub expectation: Expectation,
    pub state: ExpectationState,
    /// Absent where the state is unknown.
    pub ruling: Option<Ruling>,
    /// The file does not govern its URL's origin. It is judged all the same, as by `--robots`.
    pub other_site: bool,
    /// Absent if its page was not read.
    pub page: Option<PageOutcome>,
}

/// A list of expectations, judged.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct ExpectationsReport {
    pub conclusion: Conclusion,
    /// By state, and within a state as given.
    pub rows: Vec<CheckedExpectation>,
    pub broken: usize,
    pub unknown: usize,
}

/// Judges every URL by this one file, which governs `origins` if any are known.
pub fn check_expectations(
    robots: &Robots,
    origins: &[String],
    expectations: &[Expectation],
    pages: Option<&JudgedPages>,
) -> ExpectationsReport {
    let own: Vec<String> = origins.iter().filter_map(|origin| origin_of(origin)).collect();
    let mut by_crawler = HashMap::new();
    let mut rows = Vec::with_capacity(expectations.len());
    for expectation in expectations {
        let Expectation { url, crawler, .. } = expectation;
        let access = by_crawler.entry(crawler).or_insert_with(|| robots.access(crawler));
        let state = expectation.state(access);
        let is_judged = state != ExpectationState::Unknown;
        let is_read = expectation.verdict == Verdict::Allowed;
        let page = pages.filter(|_| is_read).and_then(|pages| pages.outcome(url, crawler));
        rows.push(CheckedExpectation {
            expectation: expectation.clone(),
            state: state.min(state_of_page(expectation, page)),
            page,
            ruling: is_judged.then(|| Ruling::new(access, url)),
            other_site: is_judged
                && !own.is_empty()
                && origin_of(url).is_some_and(|it| !own.contains(&it)),
        });
    }
    rows.sort_by_key(|row| row.state);
    let count = |state| rows.iter().filter(|row| row.state == state).count();
    let (broken, unknown) = (count(ExpectationState::Broken), count(ExpectationState::Unknown));
    let conclusion =
        Conclusion::gravest([(broken > 0, Conclusion::Stop), (unknown > 0, Conclusion::Unknown)]);
    ExpectationsReport { conclusion, rows, broken, unknown }
}

/// One that need only be allowed may have a noindex, if the live site shows that it had before.
fn state_of_page(expectation: &Expectation, page: Option<PageOutcome>) -> ExpectationState {
    match page.map(|it| (it.group, it.conclusion)) {
        Some((PageGroup::Lost, _) | (PageGroup::AsBefore, Conclusion::Check)) => {
            ExpectationState::Broken
        }
        Some((PageGroup::Unknown, _)) => ExpectationState::Unknown,
        None if expectation.indexable => ExpectationState::Unknown,
        _ => ExpectationState::Met,
    }
}

/// `origins` lead from the site that the user named to where it lives. If that is another domain, a
/// path is meant for the named one, whose redirect says where it has gone.
pub fn on_named_site(key_urls: &[Expectation], origins: &[String]) -> Vec<Expectation> {
    let mut placed = key_urls.to_vec();
    if let [from, .., to] = origins
        && !is_same_domain(from, to)
    {
        let paths =
            placed.iter_mut().filter(|it| it.is_well_formed() && origin_of(&it.url).is_none());
        paths.for_each(|it| it.url = on_origin(from, &it.url));
    }
    placed
}
