//! The lines that mend a finding. They are worked out only for those that are shown.

use super::causes::Entry;
use super::evidence::Case;
use super::file::fixes;
use super::handover::Delivery;
use super::real_urls::Count;
use super::{Action, LeadFinding, Matter};
use crate::edit::gaps::{Remedy, close_gaps};
use crate::edit::suggest::{SuggestRequest, WantedVerdict, suggest};
use crate::edit::{Proposal, Undone};
use crate::review::{ENGINES, FileLine, MAX_EXAMPLES};
use crate::{Conclusion, Level};
use robotscope_core::Verdict;
use robotscope_core::gaps::find_gaps;
use robotscope_core::lint::Code;

const SHOWN_CRAWLERS: usize = 10;
const SHOWN_LINES: usize = 5;
/// For more URLs than this, the rule itself is wrong, and exceptions to it are no remedy.
const MAX_WANTED: usize = 5_000;

pub(super) struct Wanted {
    pub url: String,
    pub crawler: String,
    pub verdict: Verdict,
}

pub(super) enum Mending {
    None,
    /// It holds one past the limit, if there are too many.
    Urls(Vec<Wanted>),
    Fixes {
        code: Code,
        lines: Vec<usize>,
    },
    /// Of the groups that start on these lines.
    Gaps {
        lines: Vec<usize>,
    },
    Proposed(Box<Proposal>),
}

impl Mending {
    pub fn urls(wanted: impl Iterator<Item = Wanted>) -> Self {
        Self::Urls(wanted.take(MAX_WANTED + 1).collect())
    }

    pub fn take_in(&mut self, other: Self) {
        match (self, other) {
            (Self::Urls(own), Self::Urls(more)) => own.extend(more),
            (own @ Self::None, other) => *own = other,
            _ => {}
        }
    }
}

pub(super) fn complete(case: &Case, entry: Entry, delivery: &mut Delivery) -> LeadFinding {
    let Entry { mut finding, mending } = entry;
    let is_managed = |it: &FileLine| !it.is_removed && case.hosting.is_managed(it.number);
    if finding.line.as_ref().is_some_and(is_managed) && !matches!(mending, Mending::Proposed(_)) {
        finding.block = case.hosting.managed.map(|it| it.block);
        finding.action = Action::UseSwitch;
    }
    if finding.action.takes_lines() {
        let opens = matches!(&mending, Mending::Urls(all) if all[0].verdict == Verdict::Allowed);
        let proposal =
            proposal(case, mending).filter(|it| !it.lines.is_empty() || !it.undone.is_empty());
        carry_out(case, &mut finding, proposal, opens, delivery);
    }
    if finding.also_on.len() != finding.other_lines || finding.other_lines > SHOWN_LINES {
        finding.also_on.clear();
    }
    finding.also_on.sort_unstable();
    finding
        .crawlers
        .sort_by_key(|name| ENGINES.iter().position(|it| it == name).unwrap_or(ENGINES.len()));
    finding.crawler_count = finding.crawler_count.max(finding.crawlers.len());
    finding.crawlers.truncate(SHOWN_CRAWLERS);
    finding.examples.truncate(MAX_EXAMPLES);
    let is_choice = matches!(finding.action, Action::ChooseRules | Action::ChooseRulesWithCare);
    finding.rules.truncate(if is_choice || finding.examples.is_empty() { MAX_EXAMPLES } else { 0 });
    finding
}

fn proposal(case: &Case, mending: Mending) -> Option<Proposal> {
    let (original, file) = (case.original(), case.file());
    match mending {
        Mending::None => None,
        Mending::Proposed(proposal) => Some(*proposal),
        Mending::Fixes { code, lines } => Some(original.with_edits(fixes(case, code, &lines))),
        Mending::Gaps { lines } => {
            let budget = &mut case.budget.clone();
            let mut gaps = find_gaps(file, budget);
            gaps.groups.retain(|group| lines.contains(&group.line));
            let closing = close_gaps(file, &case.hosting, &gaps, Remedy::Repeat, budget);
            closing.left_open.is_empty().then(|| original.with_edits(closing.edits))
        }
        Mending::Urls(all) => {
            let first = &all.first()?.crawler;
            if all.iter().filter(|it| it.crawler == *first).count() > MAX_WANTED {
                return None;
            }
            let wanted = &Vec::from_iter(all.iter().map(|Wanted { url, crawler, verdict }| {
                WantedVerdict { url, crawler, verdict: *verdict }
            }));
            suggest(original, SuggestRequest { wanted, ..SuggestRequest::default() }).ok()
        }
    }
}

fn carry_out(
    case: &Case,
    finding: &mut LeadFinding,
    proposal: Option<Proposal>,
    opens: bool,
    delivery: &mut Delivery,
) {
    let is_goal = finding.matter.is_about_goal();
    let does_harm = proposal.as_ref().is_some_and(|it| does_harm(case, it, is_goal));
    let has_edit = proposal.as_ref().is_some_and(|it| !it.lines.is_empty());
    let mut is_whole = false;
    if let Some(proposal) = proposal {
        if matches!(finding.matter, Matter::Problem { .. }) {
            changed_urls(case, &proposal).charge(case.evidence, finding);
        }
        finding.block = proposal.undone.iter().find_map(|it| match it {
            Undone::ManagedCrawlers { block, .. } | Undone::ManagedLine { block, .. } => {
                Some(*block)
            }
            _ => None,
        });
        is_whole = !is_goal || proposal.undone.is_empty();
        let (harmless, is_optional) =
            (Some(proposal).filter(|_| !does_harm), finding.action.is_optional());
        finding.lines = harmless.and_then(|it| delivery.lines(case, it, is_optional));
    }
    if finding.lines.is_none() || !is_whole {
        finding.action = match finding.matter {
            _ if is_goal && finding.lines.is_some() => Action::MeetGoalPartly,
            _ if is_goal && finding.block.is_some() && !has_edit => Action::UseSwitch,
            _ if is_goal => Action::MeetGoal,
            Matter::Gap { .. } if does_harm => Action::ChooseRulesWithCare,
            Matter::Gap { .. } => Action::ChooseRules,
            Matter::Problem { .. } if does_harm => Action::CorrectWithCare,
            Matter::Problem { .. } => Action::CorrectLine,
            _ if finding.because.is_some() => Action::CorrectLine,
            _ if opens => Action::NarrowRule,
            _ => Action::AddRule,
        };
    }
}

/// The review does not know the sitemaps' URLs. A goal may cost a lesser search engine, as was asked.
fn does_harm(case: &Case, proposal: &Proposal, is_goal: bool) -> bool {
    let is_harm = proposal.harm.as_ref().is_some_and(|it| !is_goal || it.level == Level::Stop);
    let edited = case.file().reparsed(&proposal.body);
    let loses_url = |engine| {
        let [before, after] = [case.file(), &edited].map(|file| file.access(engine));
        case.evidence.sitemaps.urls.iter().any(|url| !after.allows(url) && before.allows(url))
    };
    is_harm || proposal.review.conclusion == Conclusion::Stop || ENGINES.into_iter().any(loses_url)
}

/// Those for which the faulty lines do something else than they were meant to.
fn changed_urls<'a>(case: &Case<'a>, proposal: &Proposal) -> Count<'a> {
    let edited = case.file().reparsed(&proposal.body);
    let [before, after] = [case.file(), &edited].map(|file| file.access(ENGINES[0]));
    let all = case.evidence.pages_known().chain(case.evidence.logged(ENGINES[0]));
    all.filter(|(_, url)| before.allows(url) != after.allows(url)).collect()
}
