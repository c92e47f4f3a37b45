//! The harms that lie in robots.txt.

use super::harm::{Harm, Ledger, tell};
use super::sitemap::SitemapLoss;
use super::state::{Condition, WatchState};
use super::working_file::Baseline;
use crate::Level;
use crate::review::{ENGINES, Finding, FindingKind, MAX_EXAMPLES, harm_in, in_state};
use robotscope_core::expectations::{Expectation, ExpectationState};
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

/// Whether `file` lets in a search engine to which the site was closed.
pub(super) fn reopens(ledger: &Ledger, file: &Robots, budget: &Budget) -> bool {
    let mut closed =
        ledger.before.iter().filter(|it| it.condition() == Condition::Closed).peekable();
    closed.peek().is_some() && {
        let lasting = Vec::from_iter(harm_in(file, &[], budget).iter().flat_map(closure_harms));
        closed.any(|it| !lasting.contains(it))
    }
}

/// The site has shown `file`, and `changes` is the review of it against `baseline`. Gives the harms
/// of earlier changes that have ended.
pub(super) fn note_file(
    ledger: &mut Ledger,
    (baseline, file): (Option<&Baseline>, &Robots),
    changes: Vec<Finding>,
    (key_urls, sitemap): (&[Expectation], &[&str]),
    budget: &Budget,
) -> Vec<Harm> {
    let new_losses = baseline.map(|it| losses_in(&changes, it, file, sitemap));
    ledger.findings.extend(changes);
    ledger.now.extend(baseline.iter().flat_map(|it| it.ended_harms.clone()));
    let ended = note_lasting_losses(ledger, file, sitemap);
    ledger.now.extend(new_losses.into_iter().flatten());
    for finding in ended.iter().map(end_of) {
        for crawler in finding.crawlers.iter() {
            excuse_mending(ledger, (baseline, file), crawler, finding.examples.iter());
        }
        tell(&mut ledger.findings, finding);
    }
    note_closures(ledger, file, budget);
    note_key_urls(ledger, (baseline, file), key_urls, budget);
    ended
}

/// Each engine has its own, since a later change may mend a loss for one of them alone.
fn losses_in(
    changes: &[Finding],
    baseline: &Baseline,
    file: &Robots,
    sitemap: &[&str],
) -> Vec<Harm> {
    let stops = || changes.iter().filter(|it| it.level == Level::Stop);
    let is_too_long = stops().any(|it| it.kind == FindingKind::PastSizeLimit);
    let mut losses = Vec::from_iter(is_too_long.then_some(Harm::PastSizeLimit));
    for engine in ENGINES {
        let access = file.access(engine);
        let own = || stops().filter(|it| it.crawlers.iter().any(|name| name == engine));
        for finding in own().filter(|it| it.kind == FindingKind::AssetsBlocked) {
            let path = finding.examples.iter().find(|it| !access.allows(it)).cloned();
            losses.extend(path.map(|path| Harm::Assets { crawler: engine.into(), path }));
        }
        if own().any(|it| matches!(it.kind, FindingKind::SitemapUrlsBlocked { .. })) {
            let accesses = [&baseline.of(engine).access(engine), &access];
            losses.extend(SitemapLoss::between(engine, accesses, sitemap).map(Harm::SitemapUrls));
        }
    }
    losses
}

/// Gives those that had been reported, and have ended.
fn note_lasting_losses(ledger: &mut Ledger, file: &Robots, sitemap: &[&str]) -> Vec<Harm> {
    let mut ended = Vec::new();
    for harm in ledger.take(Harm::is_of_change) {
        let was_reported = ledger.before.contains(&harm);
        let Some((rest, finding)) = remains(&harm, file, sitemap) else {
            ended.extend(was_reported.then_some(harm));
            continue;
        };
        // A rule that is only narrowed must not read as an all-clear.
        let has_shrunk = matches!((&rest, &harm),
            (Harm::SitemapUrls(now), Harm::SitemapUrls(was)) if now.count < was.count);
        if !was_reported || ledger.restates || has_shrunk {
            tell(&mut ledger.findings, finding);
        }
        ledger.now.insert(rest);
    }
    ended
}

/// What `file` leaves of the harm of an earlier change, with its finding.
fn remains(harm: &Harm, file: &Robots, sitemap: &[&str]) -> Option<(Harm, Finding)> {
    match harm {
        Harm::Assets { crawler, path } => (!file.access(crawler).allows(path)).then(|| {
            let finding = FindingKind::AssetsBlocked.at(Level::Stop).of(vec![crawler.clone()]);
            (harm.clone(), finding.with_examples(vec![path.clone()]))
        }),
        Harm::SitemapUrls(loss) => {
            let rest = loss.remaining(file, sitemap)?;
            Some((Harm::SitemapUrls(rest.clone()), rest.finding()))
        }
        _ => {
            file.is_truncated().then(|| (harm.clone(), FindingKind::PastSizeLimit.at(Level::Stop)))
        }
    }
}

fn end_of(harm: &Harm) -> Finding {
    match harm.clone() {
        Harm::Assets { crawler, path } => unblocked(vec![crawler], vec![path]),
        Harm::SitemapUrls(loss) => unblocked(vec![loss.crawler], loss.examples),
        _ => FindingKind::WithinSizeLimit.at(Level::Info),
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
    (baseline, file): (Option<&Baseline>, &Robots),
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
    for run in mended.chunk_by(|a, b| a.crawler == b.crawler) {
        excuse_mending(ledger, (baseline, file), &run[0].crawler, run.iter().map(|it| &it.url));
    }
    let urls = BTreeSet::from_iter(mended.iter().map(|it| &it.url));
    let examples = urls.iter().take(MAX_EXAMPLES).map(|it| it.to_string()).collect();
    let kind = FindingKind::KeyUrlsHold { count: urls.len() };
    ledger.findings.push(kind.at(Level::Info).with_examples(examples));
}

/// The edit that mends a harm is no new doubt, and must not be the headline in its place.
fn excuse_mending<'a>(
    ledger: &mut Ledger,
    (baseline, file): (Option<&Baseline>, &Robots),
    crawler: &str,
    mended: impl Iterator<Item = &'a String> + Clone,
) {
    let mut mending_lines = BTreeSet::new();
    let before = baseline.map(|it| it.of(crawler).access(crawler));
    for (access, is_removed) in [(before, true), (Some(file.access(crawler)), false)] {
        let Some(access) = access else { continue };
        let lines = mended.clone().filter_map(|url| access.check(url).rule.map(Rule::line));
        mending_lines.extend(lines.map(|line| (line, is_removed)));
    }
    for finding in &mut ledger.findings {
        let line = finding.line.as_ref().map(|it| (it.number, it.is_removed));
        if matches!(finding.kind, FindingKind::PathsOpened | FindingKind::PathsBlocked)
            && line.is_some_and(|it| mending_lines.contains(&it))
        {
            finding.level = Level::Info;
        }
    }
}
