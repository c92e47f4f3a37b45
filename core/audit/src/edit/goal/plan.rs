//! Edits a file to meet an AI policy. Only the goal `open` lifts a ban unasked.

use super::breaches::{Breach, Goal, GoalReport, Mending, check_goal};
use super::choices::{AiChoices, KEEP_GEMINI};
use super::generator::{CrawlerChoice, Generated, checked, generate};
use crate::ai::{GEMINI, Inquiry, Remark, RemarkKind};
use crate::edit::revision::Revision;
use crate::edit::{Offer, OfferedEdit, Original, Proposal, Undone};
use crate::page::PageFacts;
use robotscope_core::internal::edit::Edit;
use robotscope_core::internal::fetch::Site;
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GoalPlan {
    /// What contradicts the goal before the edit, if there is a goal.
    pub now: Option<GoalReport>,
    /// The crawlers that the edit is to block and to welcome.
    pub block: Vec<String>,
    pub welcome: Vec<String>,
    /// The file is empty or a web page, so a template would replace nothing.
    pub takes_template: bool,
    pub edit: Proposal,
}

/// `None` unless the site's rules were seen.
pub fn meet_goal(original: Original, page: &PageFacts, choices: &AiChoices) -> Option<GoalPlan> {
    let check = |site: &Site, goal| {
        let inquiry = Inquiry { site, page, today: original.context.today };
        check_goal(inquiry, goal, &mut original.budget.clone())
    };
    original.site.rules_to_analyse()?;
    let start = original.start();
    let takes_template = start.body.trim_ascii().is_empty();
    let template = choices.template.filter(|_| takes_template);
    let base = start
        .edited(template.map(|it| Edit { range: 0..start.body.len(), text: it.text().into() }));

    let mut plan = Plan {
        original,
        base: &base,
        choices,
        crawlers: choices.crawlers(),
        edits: Vec::new(),
        offers: Vec::new(),
    };
    if let Some(goal) = choices.goal.or(choices.implied_goal()) {
        check(&base.site(), goal)?.breaches.iter().for_each(|breach| plan.mend(breach, goal));
    }
    let Plan { crawlers, edits, mut offers, .. } = plan;
    let mut generated = generate(original, &base.edited(edits), &crawlers, &choices.also);
    let held_back =
        generated.offers.drain(..).filter(|it| offers.iter().all(|known| known.ids != it.ids));
    offers.extend(Vec::from_iter(held_back));

    let (now, undone) = match choices.goal {
        Some(goal) => {
            let left = check(&generated.file.site(), goal)?;
            // What a goal cannot do, and what it costs, is told of the edited file.
            let mut now = check(original.site, goal)?;
            now.breaches.retain(|it| !choices.accepts(it));
            let line_now =
                |limit: &Remark| now.limits.iter().find(|it| it.kind == limit.kind)?.line;
            now.limits =
                Vec::from_iter(left.limits.iter().map(|it| it.kind.clone().at(line_now(it))));
            (Some(now), left_undone(left, &generated, choices))
        }
        None => (None, generated.undone),
    };
    let is_offered = |id: &&String| offers.iter().any(|it| it.ids[0].eq_ignore_ascii_case(id));
    let not_offered = choices.also.iter().filter(|id| !is_offered(id)).cloned().collect();
    let named = |blocks| {
        crawlers.iter().filter(|it| it.blocks == blocks).map(|it| it.name.clone()).collect()
    };
    Some(GoalPlan {
        now,
        block: named(true),
        welcome: named(false),
        takes_template,
        edit: Proposal { undone, offers, not_offered, ..original.propose(&start, generated.file) },
    })
}

/// What still contradicts the goal, but for the user's own choice to stay in Gemini's answers.
fn left_undone(
    GoalReport { breaches, complete, .. }: GoalReport,
    Generated { file, undone, .. }: &Generated,
    choices: &AiChoices,
) -> Vec<Undone> {
    let left = breaches.into_iter().filter(|it| !choices.accepts(it));
    let (managed, own): (Vec<_>, Vec<_>) = left.partition(|it| it.is_managed(&file.hosting));
    let mut names =
        Vec::from_iter(managed.iter().flat_map(|it| &it.names).map(|it| it.to_string()));
    for it in undone {
        if let Undone::ManagedCrawlers { names: chosen, .. } = it {
            names.extend(chosen.iter().cloned());
        }
    }
    names.sort_by_key(|name| name.to_lowercase());
    names.dedup();
    let lines = managed.iter().filter(|it| it.names.is_empty()).filter_map(|it| it.remark.line);
    let lines = BTreeSet::from_iter(lines).into_iter();
    let own = own.into_iter().map(|it| Undone::Breach { question: it.question, remark: it.remark });
    own.chain(Undone::for_managed_crawlers(file, names))
        .chain(lines.filter_map(|line| Undone::for_managed_line(file, line)))
        .chain((!complete).then_some(Undone::GoalUnchecked))
        .collect()
}

struct Plan<'a> {
    original: Original<'a>,
    base: &'a Revision,
    choices: &'a AiChoices,
    crawlers: Vec<CrawlerChoice>,
    /// Of preferences. They change no verdict.
    edits: Vec<Edit>,
    offers: Vec<Offer>,
}

impl Plan<'_> {
    fn mend(&mut self, breach: &Breach, goal: Goal) {
        let lifts_ban = goal != Goal::Open && !goal.closes(breach.question);
        let names = breach
            .names
            .iter()
            .filter(|name| self.choices.goal.is_some() && !self.choices.names(name));
        let choice = |name: &str, blocks| CrawlerChoice { name: name.to_owned(), blocks };
        match (&breach.mending, &breach.remark.kind) {
            (Mending::Welcome | Mending::Edit(_), _) if breach.is_managed(&self.base.hosting) => {}
            (Mending::Block, _) => {
                for &name in Vec::from_iter(names) {
                    // With a group of its own, it does not follow the shared no-training token either.
                    let keeps_gemini = name == GEMINI
                        && goal != Goal::NoAi
                        && self.offer(
                            Offer::plain(OfferedEdit::KeepGemini)
                                .named(KEEP_GEMINI, &self.choices.also),
                        );
                    self.crawlers.push(choice(name, !keeps_gemini));
                }
            }
            (Mending::Welcome, _) => {
                for welcome in Vec::from_iter(names.map(|name| choice(name, false))) {
                    if !lifts_ban
                        || self
                            .welcoming(&welcome)
                            .is_some_and(|it| self.offer(Offer { line: breach.remark.line, ..it }))
                    {
                        self.crawlers.push(welcome);
                    }
                }
            }
            (Mending::Edit(edit), RemarkKind::LineAgainst { preference }) if lifts_ban => {
                let (line, preference) = (breach.remark.line, preference.clone());
                let offer = Offer { line, ..Offer::plain(OfferedEdit::Permit { preference }) };
                if self
                    .offer(offer.named(&line.unwrap_or_default().to_string(), &self.choices.also))
                {
                    self.edits.push(edit.clone());
                }
            }
            (Mending::Edit(edit), _) => self.edits.push(edit.clone()),
            (Mending::ByHand, _) => {}
        }
    }

    /// Returns whether it is chosen.
    fn offer(&mut self, offer: Offer) -> bool {
        self.offers.push_mut(offer).is_chosen
    }

    /// `None` if the crawler cannot be welcomed without a change for others.
    fn welcoming(&self, choice: &CrawlerChoice) -> Option<Offer> {
        let budget = &mut self.original.budget.clone();
        let edited = checked(self.base, std::slice::from_ref(choice), budget)?;
        Some(choice.offer(
            &self.original.review_trial(self.base, &edited, budget).ok()?,
            &self.choices.also,
        ))
    }
}
