//! What many pages come to, alone or beside the same pages on another host.

use super::cause::{Cause, PageCauses};
use crate::{Conclusion, Tally};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const MAX_EXAMPLES: usize = 3;

/// A cause that the user expects on one staging site, and on no other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Expected {
    pub origin: String,
    pub cause: Cause,
}

/// What is asked of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stake {
    /// It must be indexed under its own URL.
    Indexable,
    /// It matters, as the home page does, so a fault that it had before is still worth a look.
    Wanted,
    Listed,
}

#[derive(Clone, Copy, Debug)]
pub struct CheckedPage<'a> {
    pub url: &'a str,
    pub clicks: u32,
    pub stake: Stake,
    pub after: &'a PageCauses,
    /// The same page on the live site.
    pub before: Option<&'a PageCauses>,
    /// A review of the two robots.txt says whether it is blocked, so that is not said again.
    pub is_block_reviewed: bool,
}

/// Worded by the message `pageGroup.<code>`. The gravest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PageGroup {
    Lost,
    Unknown,
    Doubtful,
    /// It has a fault, and had one before.
    AsBefore,
    /// But for a cause that is counted apart.
    OtherwiseFine,
    Fine,
}

/// Where one page is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct PageOutcome {
    pub group: PageGroup,
    pub cause: Cause,
    pub conclusion: Conclusion,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CauseTotal {
    pub cause: Cause,
    pub conclusion: Conclusion,
    pub tally: Tally,
    /// Those of which most is asked, and then those with the most clicks.
    pub examples: Vec<String>,
    /// Every page that could show it has it.
    pub is_shared: bool,
    /// Set for one that a staging site may have on purpose.
    pub expectable: Option<Expected>,
    pub is_expected: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct GroupTotal {
    pub group: PageGroup,
    pub conclusion: Conclusion,
    pub tally: Tally,
    /// Each page is in one, and the costliest comes first. There are none where all are simply
    /// indexable, nor for pages that are otherwise fine, which it would be wrong to call that.
    pub parts: Vec<CauseTotal>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct PageSummary {
    pub conclusion: Conclusion,
    pub read: Tally,
    /// Causes that are counted beside the groups, so that they hide nothing.
    pub apart: Vec<CauseTotal>,
    pub groups: Vec<GroupTotal>,
    /// One for each page.
    #[serde(skip)]
    pub outcomes: Vec<PageOutcome>,
}

/// `staging` is the origin of the pages, if that stands in for another.
pub fn summarise(
    pages: &[CheckedPage],
    staging: Option<&str>,
    expected: &[Expected],
) -> PageSummary {
    use Cause::*;
    let shared = [Blocked, NoindexHeader, Noindex];
    let mut shared =
        Vec::from_iter(shared.into_iter().filter(|&it| is_shared(it, pages, staging.is_some())));
    let future = future_origin(pages);
    shared.extend(future.map(|_| CanonicalOtherHost));
    let apart = [&shared[..], &[NoindexUnread, MissesTarget, CanonicalLive]].concat();
    let total_apart = |&cause: &Cause| {
        let is_counted = |page: &&CheckedPage| match cause {
            NoindexUnread => page.after.has(cause) && staging.is_none() && page.before.is_none(),
            MissesTarget => page.after.has(cause),
            CanonicalOtherHost => page.names_anew(future) && !page.was_lost(),
            Blocked => page.is_new(cause) && !page.was_lost(),
            _ => page.is_new(cause) && !page.was_lost() && !page.after.has(Cause::EndsAtLogin),
        };
        let counted = Vec::from_iter(pages.iter().filter(is_counted));
        let is_shared = shared.contains(&cause);
        let expectable = staging.filter(|_| is_shared || cause == CanonicalLive);
        let expectable = expectable.map(|origin| Expected { origin: origin.into(), cause });
        let is_expected = expectable.as_ref().is_some_and(|it| expected.contains(it));
        let gravest = counted.iter().filter(|_| is_shared).map(|it| it.judged(cause).conclusion);
        let conclusion =
            if is_expected { Conclusion::Go } else { gravest.fold(cause.conclusion(), Ord::min) };
        let total = total(cause, conclusion, counted)?;
        Some(CauseTotal { is_shared, expectable, is_expected, ..total })
    };
    let totals_apart: Vec<_> = apart.iter().filter_map(total_apart).collect();
    let outcomes: Vec<_> =
        pages.iter().map(|page| page.outcome(&apart, future, &totals_apart)).collect();
    let groups = groups(pages, &outcomes);
    let conclusions = groups.iter().map(|it| it.conclusion);
    PageSummary {
        conclusion: conclusions
            .chain(totals_apart.iter().map(|it| it.conclusion))
            .fold(Conclusion::Go, Ord::min),
        read: tally(pages),
        apart: totals_apart,
        groups,
        outcomes,
    }
}

/// Outside a staging site, a few pages that agree are no more than that.
fn is_shared(cause: Cause, pages: &[CheckedPage], is_staging: bool) -> bool {
    let mut could_show = pages.iter().filter(|page| match cause {
        Cause::NoindexHeader => page.after.shows_headers,
        Cause::Noindex => page.after.shows_tags,
        _ => true,
    });
    let count = could_show.clone().count();
    could_show.all(|page| page.after.has(cause))
        && (is_staging && count > 0 || count > 1 && 2 * count > pages.len())
}

/// The domain that a staging site is to become: the one that most of its pages' canonicals are on.
fn future_origin<'a>(pages: &[CheckedPage<'a>]) -> Option<&'a str> {
    let mut counts = BTreeMap::<_, usize>::new();
    for origin in pages.iter().filter_map(|it| it.after.future_origin.as_deref()) {
        *counts.entry(origin).or_default() += 1;
    }
    let could_show = pages.iter().filter(|it| it.after.shows_tags).count();
    counts.into_iter().find(|(_, count)| 2 * count > could_show).map(|(origin, _)| origin)
}

impl CheckedPage<'_> {
    fn names_anew(&self, future: Option<&str>) -> bool {
        self.is_new(Cause::CanonicalOtherHost) && self.after.future_origin.as_deref() == future
    }

    fn has(&self, cause: Cause) -> bool {
        self.after.has(cause) && !(cause == Cause::Blocked && self.is_block_reviewed)
    }

    fn is_new(&self, cause: Cause) -> bool {
        self.has(cause) && !self.before.is_some_and(|before| before.has(cause))
    }

    fn was_lost(&self) -> bool {
        self.before.is_some_and(|before| before.all[0].loses_page())
    }

    fn outcome(&self, apart: &[Cause], future: Option<&str>, totals: &[CauseTotal]) -> PageOutcome {
        // What the login page says is not this page's, which the launch will show.
        if self.before.is_some() && self.is_new(Cause::EndsAtLogin) {
            let (cause, conclusion) = (Cause::EndsAtLogin, Conclusion::Unknown);
            return PageOutcome { group: PageGroup::Unknown, cause, conclusion };
        }
        // A shared cause that the page had before is its own.
        let is_apart = |cause: Cause| match cause {
            _ if !apart.contains(&cause) => false,
            Cause::CanonicalOtherHost => self.names_anew(future),
            _ => cause > Cause::Expired || self.is_new(cause),
        };
        let own = self.after.all.iter().filter(|&&it| self.has(it) && !is_apart(it));
        let fine = self.judged(Cause::Indexable);
        let outcome = own.map(|&cause| self.judged(cause)).min().unwrap_or(fine);
        let has_fault_apart = totals.iter().any(|it| !it.is_expected && self.after.has(it.cause));
        match outcome.group {
            PageGroup::Fine if has_fault_apart => {
                PageOutcome { group: PageGroup::OtherwiseFine, ..outcome }
            }
            _ => outcome,
        }
    }

    pub(crate) fn judged(&self, cause: Cause) -> PageOutcome {
        use Cause::{CanonicalOtherHost, Canonicalised};
        use Conclusion::{Check, Go, Stop, Unknown};
        let is_compared = self.before.is_some();
        let names_another = matches!(cause, Canonicalised | CanonicalOtherHost);
        let is_lost = cause.loses_page()
            || names_another && self.stake == Stake::Indexable
            || cause == CanonicalOtherHost && is_compared && self.is_new(cause);
        let is_old = self.was_lost() || !self.is_new(cause);
        let is_newly_canonicalised = names_another && is_compared && !is_old;
        let (group, conclusion) = match cause.conclusion() {
            Unknown => (PageGroup::Unknown, Unknown),
            Go if !is_lost && !is_newly_canonicalised => (PageGroup::Fine, Go),
            _ if is_old && is_lost && self.stake < Stake::Listed => (PageGroup::AsBefore, Check),
            _ if is_old => (PageGroup::AsBefore, Go),
            own if is_lost && !is_compared && self.stake == Stake::Listed => (PageGroup::Lost, own),
            _ if is_lost => (PageGroup::Lost, Stop),
            _ => (PageGroup::Doubtful, Check),
        };
        PageOutcome { group, cause, conclusion }
    }
}

fn groups(pages: &[CheckedPage], outcomes: &[PageOutcome]) -> Vec<GroupTotal> {
    let mut sorted = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
    for (page, outcome) in pages.iter().zip(outcomes) {
        let part = sorted.entry(outcome.group).or_default().entry(outcome.cause).or_default();
        part.push((page, outcome.conclusion));
    }
    let part = |(cause, pages): (Cause, Vec<(&CheckedPage, Conclusion)>)| {
        let conclusion = pages.iter().map(|it| it.1).min()?;
        total(cause, conclusion, pages.into_iter().map(|it| it.0).collect())
    };
    let group = |(group, parts): (PageGroup, BTreeMap<_, _>)| {
        let mut parts: Vec<_> = parts.into_iter().filter_map(part).collect();
        parts.sort_by_key(|it| Reverse((it.tally.clicks, it.tally.urls)));
        let mut tally = Tally::default();
        parts.iter().for_each(|it| tally += it.tally);
        let conclusion = parts.iter().map(|it| it.conclusion).fold(Conclusion::Go, Ord::min);
        let says_no_more = matches!(parts[..], [CauseTotal { cause: Cause::Indexable, .. }]);
        parts.retain(|_| group != PageGroup::OtherwiseFine && !says_no_more);
        GroupTotal { group, conclusion, tally, parts }
    };
    sorted.into_iter().map(group).collect()
}

fn total(cause: Cause, conclusion: Conclusion, mut pages: Vec<&CheckedPage>) -> Option<CauseTotal> {
    pages.sort_by_key(|page| (page.stake, Reverse(page.clicks)));
    (!pages.is_empty()).then(|| CauseTotal {
        cause,
        conclusion,
        tally: tally(pages.iter().copied()),
        examples: pages.iter().take(MAX_EXAMPLES).map(|page| page.url.to_owned()).collect(),
        is_shared: false,
        expectable: None,
        is_expected: false,
    })
}

fn tally<'a>(pages: impl IntoIterator<Item = &'a CheckedPage<'a>>) -> Tally {
    let mut sum = Tally::default();
    pages.into_iter().for_each(|page| sum += Tally { urls: 1, clicks: page.clicks.into() });
    sum
}
