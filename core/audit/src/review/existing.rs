//! Harm that shows in one file alone: a closed site, and key URLs that do not hold.

use super::finding::MAX_EXAMPLES;
use super::{ENGINES, FileLine, Finding, FindingKind};
use crate::Level;
use foldhash::{HashMap, HashMapExt};
use robotscope_core::expectations::{Expectation, ExpectationState};
use robotscope_core::internal::matching::{Reach, reach};
use robotscope_core::{Budget, Robots, Rule, Verdict};
use std::collections::BTreeMap;

/// For a file that has none before it. The gravest comes first.
pub(crate) fn harm_in(file: &Robots, key_urls: &[Expectation], budget: &Budget) -> Vec<Finding> {
    let mut found = closures(file, &ENGINES, budget);
    found.extend(broken(file, &in_state(file, key_urls, ExpectationState::Broken)));
    found.sort_by_key(Finding::rank);
    found
}

/// The key URLs that the new file breaks.
pub(super) struct BrokenKeyUrls<'a> {
    /// Those that held in the old one.
    newly: Vec<&'a Expectation>,
    as_before: Vec<&'a Expectation>,
    pub are_all_judged: bool,
}

impl<'a> BrokenKeyUrls<'a> {
    pub fn new([old, new]: &[Robots; 2], key_urls: &'a [Expectation]) -> Self {
        let mut unmet =
            Vec::from_iter(states(new, key_urls).filter(|it| it.1 != ExpectationState::Met));
        let are_all_judged = unmet.iter().all(|it| it.1 == ExpectationState::Broken);
        unmet.retain(|it| it.1 == ExpectationState::Broken);
        let broken = || unmet.iter().map(|it| it.0);
        let newly = in_state(old, broken(), ExpectationState::Met);
        Self { newly, as_before: in_state(old, broken(), ExpectationState::Broken), are_all_judged }
    }

    pub fn new_findings(&self, new: &Robots) -> Vec<Finding> {
        broken(new, &self.newly).collect()
    }
}

/// The stops that both files have.
pub(super) fn unchanged(
    [old, new]: &[Robots; 2],
    key_urls: &BrokenKeyUrls,
    budget: &Budget,
) -> Vec<Finding> {
    let was_shut_out = |engine: &&str| !old.access(engine).allows("/");
    let engines: Vec<_> = ENGINES.into_iter().filter(was_shut_out).collect();
    let mut found = closures(new, &engines, budget);
    let earlier = closures(old, &engines, budget);
    found.retain(|it| it.level == Level::Stop && earlier.iter().any(|was| was.kind == it.kind));
    found.extend(broken(new, &key_urls.as_before));
    found
}

fn closures(file: &Robots, engines: &[&str], budget: &Budget) -> Vec<Finding> {
    let mut found: Vec<Finding> = Vec::new();
    for engine in engines {
        let access = file.access(engine);
        let home = access.check("/").rule.filter(|rule| !rule.is_allow());
        let is_closed = || reach(&access, &mut budget.clone()).is_ok_and(|it| it == Reach::Closed);
        let (kind, level, rule) = match (home, access.site_wide_block()) {
            (Some(_), Some(rule)) if is_closed() => (FindingKind::SiteClosed, Level::Stop, rule),
            (Some(rule), _) => (FindingKind::HomeBlocked, Level::Stop, rule),
            // An allow-list with its home page is often meant.
            (None, Some(rule)) => (FindingKind::SiteMostlyClosed, Level::Check, rule),
            (None, None) => continue,
        };
        let line = Some(FileLine::new(file, rule.line()));
        let alike = found.pop_if(|it| (&it.kind, &it.line) == (&kind, &line));
        let mut crawlers = alike.map(|it| it.crawlers.to_vec()).unwrap_or_default();
        crawlers.push(engine.to_string());
        found.push(Finding { line, ..kind.at(level).of(crawlers) });
    }
    found
}

pub(crate) fn in_state<'a>(
    file: &Robots,
    key_urls: impl IntoIterator<Item = &'a Expectation>,
    state: ExpectationState,
) -> Vec<&'a Expectation> {
    states(file, key_urls).filter(|it| it.1 == state).map(|it| it.0).collect()
}

fn states<'a>(
    file: &Robots,
    key_urls: impl IntoIterator<Item = &'a Expectation>,
) -> impl Iterator<Item = (&'a Expectation, ExpectationState)> {
    let mut accesses = HashMap::new();
    key_urls.into_iter().map(move |it| {
        (it, it.state(accesses.entry(&it.crawler).or_insert_with(|| file.access(&it.crawler))))
    })
}

/// One finding for the key URLs that one line breaks for one crawler.
fn broken(file: &Robots, key_urls: &[&Expectation]) -> impl Iterator<Item = Finding> {
    let (mut accesses, mut alike) = (HashMap::new(), BTreeMap::<_, Vec<_>>::new());
    for Expectation { url, crawler, verdict, .. } in key_urls {
        let access = accesses.entry(crawler).or_insert_with(|| file.access(crawler));
        let line = access.check(url).rule.map(Rule::line);
        alike.entry((line, crawler, *verdict == Verdict::Allowed)).or_default().push(url);
    }
    alike.into_iter().map(|((line, crawler, must_be_open), urls)| {
        let kind = match must_be_open {
            true => FindingKind::KeyUrlsBlocked { count: urls.len() },
            false => FindingKind::KeyUrlsOpen { count: urls.len() },
        };
        Finding {
            line: line.map(|number| FileLine::new(file, number)),
            examples: urls.into_iter().take(MAX_EXAMPLES).cloned().collect(),
            ..kind.at(Level::Stop).of(vec![crawler.clone()])
        }
    })
}
