//! What the review saw, of the files and of the pages that were read.

use super::causes::{Cause, Causes, KEPT_CRAWLERS};
use super::evidence::Case;
use super::{Action, Cost, LeadFinding, Matter, Source};
use crate::key_urls::ExpectationsReport;
use crate::review::{FileLine, Finding, FindingKind, Review, harm_in};
use crate::{Conclusion, Level, inspect};
use robotscope_core::expectations::ExpectationState;

pub(super) fn gather(case: &Case, review: &Review, keys: &ExpectationsReport, causes: &mut Causes) {
    let is_compared = case.evidence.pages.around.sides[0].is_seen();
    let told =
        review.findings.iter().filter(|it| it.level != Level::Info || it.expectable.is_some());
    for finding in told {
        let is_repeated = !case.is_change && matches!(finding.kind, FindingKind::OldUnseen { .. });
        if !is_repeated {
            add(finding, case.is_change && (is_compared || is_doubt(finding)), keys, causes);
        }
    }
    // A review keeps quiet about a closure that the change leaves as it was, unless it is a stop.
    let closures = harm_in(case.file(), &[], case.budget);
    let old_pages = review.existing.iter().filter(|it| it.kind.fault().is_some());
    for finding in closures.iter().filter(|it| it.level == Level::Stop).chain(old_pages) {
        // A change that shuts the engines out is filed under its edited line, which may be another.
        let is_told = |it: &Finding| {
            it.level == Level::Stop
                && it.kind == finding.kind
                && finding.crawlers.iter().all(|name| it.crawlers.contains(name))
        };
        if finding.kind.fault().is_some() || !review.findings.iter().any(is_told) {
            add(finding, false, keys, causes);
        }
    }
    let unread = keys.rows.iter().filter(|it| it.state == ExpectationState::Unknown);
    let unread = Vec::from_iter(unread.filter(|it| it.page.is_none()));
    if !unread.is_empty() {
        let matter = Matter::KeyUrlsUnchecked { count: unread.len() };
        let action = if case.site.is_seen() { Action::ReadPages } else { Action::CheckAgain };
        causes.add_alone(LeadFinding {
            examples: unread.iter().map(|it| it.expectation.url.clone()).collect(),
            ..matter.at(Conclusion::Unknown, action, Source::Expectations)
        });
    }
}

fn is_doubt(finding: &Finding) -> bool {
    finding.conclusion() == Conclusion::Unknown
}

fn add(seen: &Finding, is_new: bool, keys: &ExpectationsReport, causes: &mut Causes) {
    use FindingKind::*;
    let (kind, line) = (&seen.kind, seen.line.clone());
    let cause = match kind {
        // The real URLs, the problems and the gaps are gone through by themselves.
        KeyUrlsBlocked { .. } | KeyUrlsOpen { .. } | SitemapsBlocked { .. } => return,
        NewProblem { .. } => return,
        SiteClosed | SiteMostlyClosed | HomeBlocked | AssetsBlocked | ClicksBlocked
        | PathsBlocked => line.clone().map(Cause::Blocking),
        SiteOpened | PathsOpened | NewGap => {
            Some(line.clone().map_or(Cause::FileGone, Cause::Opening))
        }
        FileGone => Some(Cause::FileGone),
        AiAnswer { .. } => Some(Cause::AiAnswers),
        _ => kind.fault().map(|it| Cause::Page { cause: it.cause, is_new }),
    };
    let matter = match kind {
        ClicksBlocked => Matter::Blocks,
        AiAnswer { .. } => Matter::AiAnswers { changes: vec![kind.clone()] },
        _ => Matter::Review { kind: kind.clone() },
    };
    let source = match kind {
        AiAnswer { .. } => Source::Ai,
        ListLost | PagesReadOnLive => Source::Bulk,
        _ => Source::Changes,
    };
    let has_cause =
        |page: inspect::PageOutcome| kind.fault().is_some_and(|it| it.cause == page.cause);
    let key_pages = keys.rows.iter().filter(|it| it.state != ExpectationState::Met);
    let finding = LeadFinding {
        crawlers: seen.crawlers.iter().take(KEPT_CRAWLERS).cloned().collect(),
        crawler_count: seen.crawler_count,
        is_new,
        cost: Cost {
            key_urls: key_pages.filter(|it| it.page.is_some_and(has_cause)).count(),
            ..Cost::default()
        },
        losses: Vec::from_iter(seen.loss),
        examples: if seen.is_example_invented { Vec::new() } else { seen.examples.clone() },
        line,
        ..matter.at(seen.conclusion(), action(seen, is_new), source)
    };
    match cause {
        Some(cause) => causes.add(cause, finding),
        None => causes.add_alone(finding),
    }
}

fn action(seen: &Finding, is_new: bool) -> Action {
    use FindingKind::*;
    use inspect::Cause::{CanonicalLive, CanonicalOtherHost};
    let expected = seen.expectable.as_ref().map(|it| it.cause);
    match (&seen.kind, &seen.line) {
        (PagesReadOnLive, _) => Action::CheckOnStaging,
        (ListLost, _) => Action::LoadList,
        _ if is_doubt(seen) => Action::CheckAgain,
        _ if expected == Some(CanonicalOtherHost) && seen.level == Level::Stop => {
            Action::FixCanonicals
        }
        _ if matches!(expected, Some(CanonicalLive | CanonicalOtherHost)) => Action::Confirm,
        _ if seen.expectable.is_some() => Action::AtLaunch,
        (PagesLost { fault } | PagesDoubtful { fault }, _) => for_pages(fault.cause),
        (Outage { .. }, _) => Action::FixServer,
        (PastSizeLimit, _) => Action::ShortenFile,
        (FileGone, _) => Action::RestoreFile,
        (SitemapsGone { .. }, _) => Action::RestoreSitemap,
        (AssetsBlocked, _) if !is_new => Action::AllowAssets,
        _ if !is_new => Action::RemoveLine,
        (_, Some(line)) if seen.level == Level::Stop => undoing(line),
        _ => Action::Confirm,
    }
}

/// Takes an edited line back.
pub(super) fn undoing(line: &FileLine) -> Action {
    if line.is_removed { Action::RestoreLine } else { Action::DropLine }
}

fn for_pages(cause: inspect::Cause) -> Action {
    use inspect::Cause::*;
    match cause {
        NoindexHeader | Noindex | Expired => Action::RemoveNoindex,
        Status { status: 500.. } | RobotsUnavailable => Action::FixServer,
        Status { .. } | Soft404 | EndsAtHome => Action::RestorePages,
        RedirectBlocked | RedirectLoop | EndsAtLogin | MissesTarget | EndsElsewhere
        | TemporaryRedirect | LongChain | Refresh => Action::FixRedirects,
        CanonicalBlocked
        | CanonicalStatus { .. }
        | CanonicalNoindex
        | CanonicalOtherHost
        | CanonicalDoubtful
        | Canonicalised => Action::FixCanonicals,
        CanonicalLive => Action::Confirm,
        AssetsBlocked => Action::AllowAssets,
        Blocked | NoindexUnread => Action::OpenPages,
        _ => Action::CheckAgain,
    }
}
