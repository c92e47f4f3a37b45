//! What a report opens with: the conclusion, and the few findings that matter most.
//!
//! Each analysis files what it sees under its cause, so that one cause is one finding.

mod causes;
mod change;
mod evidence;
mod file;
mod finding;
mod goal;
mod handover;
mod real_urls;
mod remedy;
mod rules;
mod surroundings;

pub use evidence::{
    Elsewhere, Evidence, LogFacts, LoggedPaths, SitemapFacts, SitemapTrouble, Violator,
};
pub use finding::{Action, Cost, LeadFinding, Matter, Source};
pub use handover::{Delivery, Lines};

use crate::Conclusion;
use crate::ai::Remark;
use crate::edit::goal::Goal;
use crate::key_urls::check_expectations;
use crate::page::origin;
use crate::platform::Hosting;
use crate::review::{Finding, FindingKind, Review, review_with_pages};
use causes::Causes;
use evidence::{Case, are_different};
use robotscope_core::Budget;
use serde::Serialize;

/// What fits on one page. The rest are counted.
pub const LEAD_FINDINGS: usize = 5;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lead {
    /// That of the gravest finding.
    pub conclusion: Conclusion,
    pub headline: LeadHeadline,
    pub covered: Covered,
    /// The gravest first.
    pub findings: Vec<LeadFinding>,
    pub more: usize,
    /// How many of those are stops.
    pub more_stops: usize,
    /// What puts the draft in force, unless it must not go live, or goes live with a new site.
    pub draft: Option<Lines>,
    pub delivery: Delivery,
    pub hosting: Hosting,
    /// Findings about a platform's own lines. They are not the owner's, and count for nothing here.
    pub stock: usize,
    /// If not, the lines are those of the current file, since the other was set aside.
    pub is_about_draft: bool,
    /// The review of the draft misses what these findings say, since it is behind the current file.
    pub overrides_review: bool,
    /// The draft means the same as the current file to every crawler, as it does once it is published.
    pub is_draft_in_force: bool,
    /// If the file meets the AI goal: what that costs, or cannot give.
    pub met_goal: Option<Vec<Remark>>,
}

/// The conclusion, with what it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum LeadHeadline {
    /// The gravest finding comes with the change, or there is a change and no finding.
    Change,
    /// The draft is handed over, and has effects that its reader should confirm.
    Proposed,
    /// A stop that is about the staging site.
    NoLaunch,
    /// The change does no harm, and something else needs doing.
    BesideChange,
    PagesLost,
    PagesAsBefore,
    /// A go, if what is expected on staging is removed.
    Expected,
    Site,
}

/// What the conclusion rests on, beside robots.txt.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Covered {
    /// Of robots.txt.
    pub change: bool,
    /// Its origin.
    pub staging: Option<String>,
    pub key_urls: usize,
    pub listed_urls: usize,
    pub sitemap_urls: usize,
    /// Of those two, whose pages were not read.
    pub unread_urls: usize,
    pub pages: usize,
    pub requests: u64,
    pub goal: Option<Goal>,
}

/// Each of its analyses may spend `budget`.
pub fn lead(mut evidence: Evidence, budget: &Budget) -> Lead {
    let reviewed = |it: &Evidence| review_with_pages(it.pages, it.context, budget);
    let (mut review, mut causes) = (reviewed(&evidence), Causes::default());
    // What changed on the site meanwhile may be the harm, and a look at the draft would hide it.
    let is_behind = evidence.is_draft_behind && Case::new(&evidence, &review, budget).is_change;
    if is_behind {
        evidence.pages.around.sides[1] = evidence.pages.around.sides[0];
        review = reviewed(&evidence);
        let behind =
            Matter::DraftBehind.at(Conclusion::Unknown, Action::UpdateDraft, Source::Changes);
        causes.add_alone(LeadFinding { is_new: true, ..behind });
    }
    let (evidence, pages) = (&evidence, evidence.pages);
    let case = &Case::new(evidence, &review, budget);

    // An earlier copy of the draft says nothing of the site as it is now.
    let is_outdated = evidence.unfinished.contains(&Source::Changes);
    let Aside { stock, met_goal } =
        if is_outdated { Aside::default() } else { gather_from_files(case, &review, &mut causes) };
    surroundings::gather(case, &mut causes);

    let mut ranked = causes.ranked();
    let all = &Vec::from_iter(ranked.iter().map(|it| &it.finding));
    let has_draft = is_to_be_published(case, all);
    let headline = headline(case, &review, all, has_draft);
    let rest = ranked.split_off(ranked.len().min(LEAD_FINDINGS));
    let mut delivery = Delivery::default();
    let draft = has_draft.then(|| delivery.draft(case)).flatten();
    let findings =
        Vec::from_iter(ranked.into_iter().map(|it| remedy::complete(case, it, &mut delivery)));
    if findings.iter().any(|it| it.action.is_edit_by_hand()) {
        delivery.by_hand(case);
    }
    Lead {
        conclusion: findings.first().map_or(Conclusion::Go, |it| it.level),
        headline,
        covered: covered(case, &review),
        findings,
        more: rest.len(),
        more_stops: rest.iter().filter(|it| it.finding.level == Conclusion::Stop).count(),
        draft,
        delivery,
        hosting: case.hosting,
        stock,
        is_about_draft: !pages.is_closed_on_purpose() && !case.is_draft_in_force && !is_behind,
        overrides_review: is_behind,
        is_draft_in_force: case.is_draft_in_force,
        met_goal,
    }
}

/// What the files show that is no finding.
#[derive(Default)]
struct Aside {
    stock: usize,
    met_goal: Option<Vec<Remark>>,
}

/// The goal and the gaps come first, since what the review and the URLs show is filed under them.
fn gather_from_files(case: &Case, review: &Review, causes: &mut Causes) -> Aside {
    let Evidence { pages, context, .. } = *case.evidence;
    let judged = pages.judge(context.key_urls, &[]);
    let keys = &check_expectations(case.file(), &[], context.key_urls, Some(&judged));
    if !case.site.is_seen() {
        change::gather(case, review, keys, causes);
        return Aside::default();
    }
    let (to_be_blocked, met_goal) = goal::gather(case, causes);
    let (slips, stock) = file::gather(case, &to_be_blocked, causes);
    change::gather(case, review, keys, causes);
    rules::gather(case, &slips, causes);
    file::add_problems(case, review, slips, causes);
    Aside { stock, met_goal }
}

fn is_to_be_published(case: &Case, ranked: &[&LeadFinding]) -> bool {
    // A page's fault is not the draft's, and stays whether or not that is published.
    let is_of_pages =
        |it: &LeadFinding| matches!(&it.matter, Matter::Review { kind } if kind.fault().is_some());
    let is_safe =
        ranked.iter().all(|it| !it.is_new || it.level >= Conclusion::Check || is_of_pages(it));
    case.is_change && case.evidence.pages.key_pages.staging().is_none() && is_safe
}

fn headline(
    case: &Case,
    review: &Review,
    ranked: &[&LeadFinding],
    has_draft: bool,
) -> LeadHeadline {
    let is_harmless = review.findings.iter().all(|it| it.conclusion() == Conclusion::Go);
    let Some(first) = ranked.first() else {
        return match (case.is_change, review.pages_read) {
            (false, _) => LeadHeadline::Site,
            (true, 0) => LeadHeadline::Change,
            (true, _) => LeadHeadline::PagesAsBefore,
        };
    };
    let is_on_staging = case.evidence.staging().is_some_and(|staging| {
        let is_there = |url: &String| origin(url).as_ref() == Some(&staging);
        first.is_new && case.evidence.pages.key_pages.staging().is_some()
            || first.examples.iter().any(is_there)
    });
    let is_old =
        |it: &Finding| matches!(&first.matter, Matter::Review { kind } if *kind == it.kind);
    let is_as_on_live = !first.is_new && case.is_change && review.existing.iter().any(is_old);
    match first.matter {
        _ if is_as_on_live && is_harmless => LeadHeadline::BesideChange,
        _ if first.level == Conclusion::Stop && is_on_staging => LeadHeadline::NoLaunch,
        Matter::Review { kind: FindingKind::PagesLost { .. } } => LeadHeadline::PagesLost,
        _ if first.level == Conclusion::Go => LeadHeadline::Expected,
        _ if first.is_new && first.level == Conclusion::Check && has_draft => {
            LeadHeadline::Proposed
        }
        _ if first.is_new => LeadHeadline::Change,
        _ if first.level == Conclusion::Unknown => LeadHeadline::Site,
        _ if case.is_change && is_harmless => LeadHeadline::BesideChange,
        _ => LeadHeadline::Site,
    }
}

fn covered(case: &Case, review: &Review) -> Covered {
    let Evidence { pages, context, sitemaps, log, goal, elsewhere, .. } = case.evidence;
    let [old, new] = pages.around.sides;
    let listed_urls = context.list.len() + elsewhere.judged;
    let sitemap_urls = sitemaps.urls.len() + sitemaps.elsewhere.judged;
    Covered {
        change: case.is_change && are_different(old, new) && !pages.is_closed_on_purpose(),
        staging: case.evidence.staging(),
        key_urls: context.key_urls.len(),
        listed_urls,
        sitemap_urls,
        unread_urls: pages.count_unread(false, context.list.iter().map(|it| it.0), listed_urls)
            + pages.count_unread(true, sitemaps.urls.iter().copied(), sitemap_urls),
        pages: review.pages_read,
        requests: log.as_ref().map_or(0, |it| it.requests),
        goal: goal.goal,
    }
}
