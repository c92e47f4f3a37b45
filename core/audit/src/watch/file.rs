//! The harms that lie in robots.txt.

use super::harm::{Harm, Ledger};
use super::state::{Condition, WatchState};
use crate::Level;
use crate::review::{ENGINES, Finding, FindingKind, MAX_EXAMPLES, harm_in, in_state};
use robotscope_core::expectations::{Expectation, ExpectationState};
use robotscope_core::internal::sitemap_lines::sitemap_lines;
use robotscope_core::internal::url::{origin_of, split};
use robotscope_core::{Budget, Robots, Rule};
use std::collections::BTreeSet;

fn key_url_harm(it: &Expectation) -> Harm {
    Harm::KeyUrl { url: it.url.clone(), crawler: it.crawler.clone() }
}

fn closure_harms(finding: &Finding) -> impl Iterator<Item = Harm> {
    let extent = match finding.kind {
        FindingKind::SiteClosed => Condition::Closed,
        FindingKind::HomeBlocked => Condition::HomeBlocked,
        _ => Condition::MostlyClosed,
    };
    finding.crawlers.iter().map(move |it| Harm::Closure { crawler: it.clone(), extent })
}

/// What a state of version 1 had reported, as far as its counts and its last file tell.
pub(super) fn harms_of_version_1(
    state: &WatchState,
    last: Option<&Robots>,
    key_urls: &[Expectation],
    budget: &Budget,
) -> BTreeSet<Harm> {
    let mut harms = BTreeSet::from_iter(match state.answer {
        Condition::Outage => Some(Harm::Outage),
        Condition::Refused => Some(Harm::Refused { is_new_login: false }),
        _ => None,
    });
    harms.extend(state.is_overdue_told.then_some(Harm::Overdue));
    let assets = state.lost_assets.iter().cloned();
    harms.extend(assets.map(|(crawler, path)| Harm::Assets { crawler, path }));
    if let Some(file) = last {
        harms.extend(harm_in(file, &[], budget).iter().flat_map(closure_harms));
        let broken = in_state(file, key_urls, ExpectationState::Broken);
        if broken.len() <= state.broken_key_urls {
            harms.extend(broken.into_iter().map(key_url_harm));
        }
    }
    harms
}

fn closes_paths(finding: &Finding) -> bool {
    finding.kind == FindingKind::PathsBlocked && ENGINES.contains(&&*finding.crawlers[0])
}

/// Where to look for the URLs that these changes may block. Empty if they block none.
pub(super) fn sitemaps_to_read(changes: &[Finding], files: &[Robots], home: &str) -> Vec<String> {
    if !changes.iter().any(closes_paths) {
        return Vec::new();
    }
    let in_full = |url: String| if url.starts_with('/') { format!("{home}{url}") } else { url };
    let mut sitemaps =
        Vec::from_iter(files.iter().flat_map(sitemap_lines).map(|it| in_full(it.value)));
    let is_own = |url: &String| origin_of(url).is_some_and(|it| split(&it).1 == split(home).1);
    if !sitemaps.iter().any(is_own) {
        sitemaps.push(format!("{home}/sitemap.xml"));
    }
    sitemaps
}

/// `changes` were reviewed with the URLs of the sitemap as their list.
pub(super) fn weigh_by_sitemap(changes: &mut [Finding]) {
    for finding in changes {
        let count = finding.listed.take().map_or(0, |it| it.urls);
        if count > 0 && closes_paths(finding) {
            (finding.kind, finding.level) =
                (FindingKind::SitemapUrlsBlocked { count }, Level::Stop);
        }
    }
}

/// Whether the site was closed to a search engine, and `file` closes it to none.
pub(super) fn reopens(ledger: &Ledger, file: &Robots, budget: &Budget) -> bool {
    ledger.before.iter().any(|it| it.condition() == Condition::Closed)
        && harm_in(file, &[], budget).iter().all(|it| it.kind != FindingKind::SiteClosed)
}

/// The site has shown `file`, and `changes` is the review of it since `last`.
pub(super) fn note_file(
    ledger: &mut Ledger,
    (last, file): (Option<&Robots>, &Robots),
    changes: Vec<Finding>,
    key_urls: &[Expectation],
    budget: &Budget,
) {
    note_lasting_losses(ledger, file);
    for finding in changes.iter().filter(|it| it.level == Level::Stop) {
        ledger.now.extend(lasting_loss(finding));
    }
    ledger.findings.extend(changes);
    note_closures(ledger, file, budget);
    note_key_urls(ledger, (last, file), key_urls, budget);
}

/// The harm that shows only in a change, and lasts until that is undone.
fn lasting_loss(finding: &Finding) -> Option<Harm> {
    let crawler = finding.crawlers.first().cloned();
    Some(match finding.kind {
        FindingKind::AssetsBlocked => {
            Harm::Assets { crawler: crawler?, path: finding.examples.first()?.clone() }
        }
        FindingKind::SitemapUrlsBlocked { count } => {
            Harm::SitemapUrls { crawler: crawler?, examples: finding.examples.clone(), count }
        }
        FindingKind::PastSizeLimit => Harm::PastSizeLimit,
        _ => return None,
    })
}

fn note_lasting_losses(ledger: &mut Ledger, file: &Robots) {
    for harm in ledger.before.clone() {
        let (kind, crawler, examples) = match harm.clone() {
            Harm::Assets { crawler, path } => (FindingKind::AssetsBlocked, crawler, vec![path]),
            Harm::SitemapUrls { crawler, examples, count } => {
                (FindingKind::SitemapUrlsBlocked { count }, crawler, examples)
            }
            Harm::PastSizeLimit if file.is_truncated() => {
                let again = ledger.restates.then(|| FindingKind::PastSizeLimit.at(Level::Stop));
                ledger.findings.extend(again);
                continue;
            }
            Harm::PastSizeLimit => {
                ledger.now.remove(&harm);
                ledger.findings.push(FindingKind::WithinSizeLimit.at(Level::Info));
                continue;
            }
            _ => continue,
        };
        let access = file.access(&crawler);
        if examples.iter().all(|url| access.allows(url)) {
            ledger.now.remove(&harm);
            ledger.findings.push(unblocked(vec![crawler], examples));
        } else if ledger.restates {
            ledger.findings.push(kind.at(Level::Stop).of(vec![crawler]).with_examples(examples));
        }
    }
}

fn unblocked(crawlers: Vec<String>, examples: Vec<String>) -> Finding {
    FindingKind::Unblocked.at(Level::Info).of(crawlers).with_examples(examples)
}

/// The review names every crawler, so its findings stand where it has them.
fn note_closures(ledger: &mut Ledger, file: &Robots, budget: &Budget) {
    let earlier = ledger.take(|it| matches!(it, Harm::Closure { .. }));
    let is_told = |ledger: &Ledger, kind: &FindingKind, crawler: &String| {
        ledger.findings.iter().any(|it| it.kind == *kind && it.crawlers.contains(crawler))
    };
    let closures = harm_in(file, &[], budget);
    for finding in &closures {
        let news = closure_harms(finding).filter(|it| ledger.add(it.clone())).count();
        if news > 0 && !finding.crawlers.iter().any(|it| is_told(ledger, &finding.kind, it)) {
            ledger.findings.push(finding.clone());
        }
    }
    let opened = Vec::from_iter(earlier.into_iter().filter_map(|harm| {
        let Harm::Closure { crawler, .. } = harm else { return None };
        let lasts = closures.iter().any(|it| it.crawlers.contains(&crawler));
        (!lasts && !is_told(ledger, &FindingKind::SiteOpened, &crawler)).then_some(crawler)
    }));
    if !opened.is_empty() {
        ledger.findings.push(unblocked(opened, vec!["/".into()]));
    }
}

/// A key URL that the user has taken off the list goes without a word.
fn note_key_urls(
    ledger: &mut Ledger,
    (last, file): (Option<&Robots>, &Robots),
    key_urls: &[Expectation],
    budget: &Budget,
) {
    ledger.take(|it| matches!(it, Harm::KeyUrl { .. }));
    let mut news = in_state(file, key_urls, ExpectationState::Broken);
    news.retain(|it| ledger.add(key_url_harm(it)));
    if !news.is_empty() {
        let found = harm_in(file, &Vec::from_iter(news.into_iter().cloned()), budget);
        ledger.findings.extend(found.into_iter().filter(|it| !it.examples.is_empty()));
    }

    let has_ended = |harm: Harm| ledger.before.contains(&harm) && !ledger.now.contains(&harm);
    let mended = Vec::from_iter(key_urls.iter().filter(|it| has_ended(key_url_harm(it))));
    if mended.is_empty() {
        return;
    }
    // The edit that mends a key URL is no new doubt, and must not be the headline in its place.
    let mut mending_lines = BTreeSet::new();
    for run in mended.chunk_by(|a, b| a.crawler == b.crawler) {
        for (side, is_removed) in [(last, true), (Some(file), false)] {
            let Some(access) = side.map(|it| it.access(&run[0].crawler)) else { continue };
            let lines = run.iter().filter_map(|it| access.check(&it.url).rule.map(Rule::line));
            mending_lines.extend(lines.map(|line| (line, is_removed)));
        }
    }
    for finding in &mut ledger.findings {
        let line = finding.line.as_ref().map(|it| (it.number, it.is_removed));
        if matches!(finding.kind, FindingKind::PathsOpened | FindingKind::PathsBlocked)
            && line.is_some_and(|it| mending_lines.contains(&it))
        {
            finding.level = Level::Info;
        }
    }
    let urls = BTreeSet::from_iter(mended.iter().map(|it| &it.url));
    let examples = urls.iter().take(MAX_EXAMPLES).map(|it| it.to_string()).collect();
    let kind = FindingKind::KeyUrlsHold { count: urls.len() };
    ledger.findings.push(kind.at(Level::Info).with_examples(examples));
}
