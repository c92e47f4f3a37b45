//! All that contradicts the AI goal is one finding, since one edit mends it.

use super::causes::{Causes, Entry, extend_distinct};
use super::evidence::Case;
use super::real_urls::Count;
use super::remedy::Mending;
use super::{Action, LeadFinding, Matter, Source};
use crate::Conclusion;
use crate::ai::{Remark, RemarkKind};
use crate::edit::Undone;
use crate::edit::goal::{Breach, GoalPlan, meet_goal};
use crate::page::PageFacts;
use crate::review::FileLine;

/// The appendix has them all.
const SHOWN_LIMITS: usize = 2;

/// Gives the crawlers that the goal's edit blocks, and the goal's limits if it is met.
pub(super) fn gather(case: &Case, causes: &mut Causes) -> (Vec<String>, Option<Vec<Remark>>) {
    let (evidence, file) = (case.evidence, case.file());
    let home = &PageFacts { url: "/".into(), ..PageFacts::default() };
    let plan = evidence.goal.goal.and_then(|_| meet_goal(case.original(), home, evidence.goal));
    let Some(GoalPlan { now: Some(now), block, edit, .. }) = plan else {
        return Default::default();
    };
    if !now.complete {
        causes.add_alone(Matter::Unfinished.at(
            Conclusion::Unknown,
            Action::CheckAgain,
            Source::Ai,
        ));
    }
    let limits = now.limits.iter().take(SHOWN_LIMITS).cloned().collect();
    let allowed = names(&now.breaches, |it| matches!(it, RemarkKind::StillLetIn { .. }));
    let mut blocked = names(&now.breaches, |it| {
        use RemarkKind::{KeptOut, Restricted, UrlBlocked};
        matches!(it, KeptOut { .. } | Restricted { .. } | UrlBlocked { .. })
    });
    // The user's own choice to allow a crawler, which only Cloudflare's switch can carry out.
    for undone in &edit.undone {
        if let Undone::ManagedCrawlers { names, .. } = undone {
            let is_welcome = |name: &&String| evidence.goal.welcome.contains(name);
            extend_distinct(&mut blocked, names.iter().filter(is_welcome).cloned());
        }
    }
    let (matter, crawlers, line) = match now.breaches.first() {
        _ if !allowed.is_empty() => (Matter::GoalAllows, allowed, None),
        _ if !blocked.is_empty() => (Matter::GoalBlocks, blocked, None),
        Some(Breach { remark, .. }) => {
            (Matter::GoalUnmet { remark: remark.clone() }, Vec::new(), remark.line)
        }
        None => return (block, now.complete.then_some(limits)),
    };

    let should_block = matter == Matter::GoalAllows;
    let accesses = Vec::from_iter(crawlers.iter().map(|name| file.access(name)));
    let wildcard = file.access("*");
    let pages = evidence.pages_known().filter(|(_, url)| {
        (should_block || wildcard.allows(url))
            && accesses.iter().any(|it| it.allows(url) == should_block)
    });
    let logged = crawlers.iter().filter(|_| should_block).flat_map(|name| evidence.logged(name));
    let count = Count::from_iter(pages.chain(logged));

    let mut finding = LeadFinding {
        crawlers,
        limits,
        line: line.map(|number| FileLine::new(file, number)),
        ..matter.at(Conclusion::Check, Action::Apply, Source::Ai)
    };
    count.charge(evidence, &mut finding);
    causes.add_alone(Entry { finding, mending: Mending::Proposed(Box::new(edit)) });
    (block, None)
}

fn names(breaches: &[Breach], is_meant: fn(&RemarkKind) -> bool) -> Vec<String> {
    let meant = breaches.iter().filter(|it| is_meant(&it.remark.kind));
    let mut names = Vec::new();
    extend_distinct(&mut names, meant.flat_map(|it| &it.names).map(|name| name.to_string()));
    names
}
