//! Decides which edits to make: all that do no harm, and those that were chosen.

use super::attempt::{Attempt, Step, StepFix};
use super::candidates::{Candidate, offers};
use super::choice::{FixChoice, GapScope};
use crate::Conclusion;
use crate::edit::proposal::if_any;
use crate::edit::revision::Revision;
use crate::edit::{Done, Original, Proposal, Undone};
use crate::platform::other_line;
use crate::review::FindingKind;
use robotscope_core::Budget;
use robotscope_core::internal::matching::Exhausted;
use robotscope_core::lint::Severity;
use std::collections::BTreeSet;

/// A step that was held back may do no harm once others are made. Real files take two or three.
const MAX_PASSES: usize = 8;

/// Unless it was chosen, no fix does harm by the review, or adds an error, a warning or a gap that
/// counts. Fixing a complete result again changes nothing.
pub fn fix(original: Original, choice: &FixChoice) -> Proposal {
    let start = original.file();
    let mut plan =
        Plan { made: Attempt::none(start.clone()), agreed: start.clone(), choice, original };
    let mut outcome = plan.settle();

    let candidates = Candidate::all(&plan.made.revision, choice, &mut original.budget.clone());
    let (offers, unlisted_offers) = offers(original, &plan.made.revision, &candidates, choice);
    let named = |id| candidates.iter().flat_map(move |candidate| candidate.steps_named(id));
    let chosen: BTreeSet<_> = choice.also.iter().flat_map(|id| named(id)).collect();
    if !chosen.is_empty() {
        outcome = plan.force(&|step| chosen.contains(step)).and_then(|_| plan.settle());
    }

    let Attempt { revision, fixes, closed, left_open, lacks_room, .. } = plan.made;
    let count = BTreeSet::from_iter(closed).len();
    let gaps_closed = (count > 0).then_some(Done::GapsClosed { count });
    let unmended = unmended(&revision, !choice.safe_only, original.budget);
    let undone = [
        (outcome.is_err() || lacks_room).then_some(Undone::FixesLeftOut),
        if_any(left_open, |names| Undone::GapsLeftOpen { names }),
    ];
    Proposal {
        done: by_code(fixes).into_iter().chain(gaps_closed).collect(),
        undone: undone.into_iter().flatten().chain(unmended).collect(),
        offers,
        unlisted_offers,
        not_offered: choice.also.iter().filter(|id| named(id).next().is_none()).cloned().collect(),
        ..original.propose(&start, revision)
    }
}

struct Plan<'a> {
    made: Attempt,
    /// The original, with whatever the user has chosen.
    agreed: Revision,
    choice: &'a FixChoice,
    original: Original<'a>,
}

impl Plan<'_> {
    /// Repeats passes until one changes nothing, so that fixing the result again changes nothing.
    fn settle(&mut self) -> Result<(), Exhausted> {
        let every_gap = |step: &Step| matches!(step, Step::Gaps { .. });
        for _ in 0..MAX_PASSES {
            self.made.revision.set_roots();
            let is_changed = self.harmless_pass()?
                || self.choice.gaps == GapScope::All && self.force(&every_gap)?;
            if !is_changed {
                return Ok(());
            }
        }
        Err(Exhausted)
    }

    fn force(&mut self, is_wanted: &dyn Fn(&Step) -> bool) -> Result<bool, Exhausted> {
        let (start, budget) = (&self.made.revision, &mut self.original.budget.clone());
        let is_changed = self.adopt(Attempt::make(start, is_wanted, self.choice.remedy, budget)?);
        self.agreed = self.made.revision.clone();
        Ok(is_changed)
    }

    fn is_harmless(&self, attempt: &Attempt, budget: &mut Budget) -> Result<bool, Exhausted> {
        let (start, edited) = (&self.made.revision, &attempt.revision);
        let review = self.original.review_trial(start, edited, budget)?;
        if review.findings.iter().any(|finding| finding.kind == FindingKind::Incomplete) {
            return Err(Exhausted);
        }
        // Two passes that are harmless alone may add up to a stop.
        let mut adds_up_to_stop = || -> Result<_, Exhausted> {
            Ok(self.original.review_trial(&self.agreed, edited, budget)?.conclusion
                == Conclusion::Stop)
        };
        Ok(!attempt.overreaches
            && self.choice.objection(&review).is_none()
            && (start.body == self.agreed.body || !adds_up_to_stop()?))
    }

    /// Tries all steps at once. If that does harm, it halves them until the culprits stand alone.
    fn harmless_pass(&mut self) -> Result<bool, Exhausted> {
        let (start, budget) = (self.made.revision.clone(), &mut self.original.budget.clone());
        let choice = self.choice;
        let is_default = |step: &Step| match step {
            Step::Safe => true,
            Step::Gaps { is_ai, .. } => *is_ai && choice.gaps == GapScope::Ai,
            Step::Mend(_) => !choice.safe_only,
            Step::Note(_) => false,
        };
        let all = Attempt::make(&start, &is_default, choice.remedy, budget)?;
        let steps = all.steps();
        if steps.is_empty() || self.is_harmless(&all, budget)? {
            return Ok(self.adopt(all));
        }

        let mut harmless = Attempt::none(start.clone());
        let mut accepted = BTreeSet::new();
        let mut to_try = vec![&steps[..]];
        let mut search = || {
            while let Some(trial) = to_try.pop() {
                let is_wanted = |step: &Step| {
                    let is_untried = steps.binary_search(step).is_err();
                    let is_in = accepted.contains(step) || trial.binary_search(step).is_ok();
                    is_in || is_untried && matches!(step, Step::Gaps { .. }) && is_default(step)
                };
                let attempt = Attempt::make(&start, &is_wanted, choice.remedy, budget)?;
                if self.is_harmless(&attempt, budget)? {
                    harmless = attempt;
                    accepted.extend(trial);
                } else if trial.len() > 1 {
                    let (first, second) = trial.split_at(trial.len() / 2);
                    to_try.extend([second, first]);
                }
            }
            Ok(())
        };
        let searched = search();
        let is_changed = self.adopt(harmless);
        searched.map(|()| is_changed)
    }

    /// Returns whether the file changed.
    fn adopt(&mut self, attempt: Attempt) -> bool {
        let is_changed = attempt.revision.body != self.made.revision.body;
        let made = &mut self.made;
        made.fixes.extend(attempt.fixes);
        made.closed.extend(attempt.closed);
        (made.revision, made.left_open) = (attempt.revision, attempt.left_open);
        made.lacks_room |= attempt.lacks_room;
        is_changed
    }
}

/// The errors and warnings that the file still has, but for those whose fixes are on offer.
fn unmended(revision: &Revision, has_offers: bool, budget: &Budget) -> Vec<Undone> {
    let found = revision.hosting.lint(&revision.robots, &mut budget.clone(), usize::MAX);
    let (rows, mut managed) = (found.own.rows.into_iter(), BTreeSet::new());
    let left = rows.filter(|row| row.code.severity() != Severity::Note).filter_map(|mut row| {
        row.findings.retain(|finding| !has_offers || finding.fix.is_none());
        managed.extend(
            row.findings.iter().flat_map(|it| [it.line, other_line(&it.problem)]).flatten(),
        );
        let (first, count) = (row.findings.first()?, row.findings.len());
        Some(Undone::Unmended { problem: first.problem.clone(), line: first.line, count })
    });
    let left = Vec::from_iter(left);
    let managed = managed.into_iter().map_while(|line| Undone::for_managed_line(revision, line));
    left.into_iter().chain(managed.take(1)).collect()
}

fn by_code(fixes: Vec<StepFix>) -> Vec<Done> {
    let mut rows: Vec<(StepFix, usize)> = Vec::new();
    for fix in fixes {
        match rows.iter_mut().rfind(|(first, _)| first.code == fix.code) {
            Some((_, count)) => *count += 1,
            None => rows.push((fix, 1)),
        }
    }
    let done = |(StepFix { code, action, .. }, count)| Done::Fixes { problem: code, action, count };
    rows.into_iter().map(done).collect()
}
