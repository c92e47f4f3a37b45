//! Makes the wanted fixes, and lints again, until none of them is left.

use crate::edit::gaps::{Remedy, close_gaps};
use crate::edit::revision::{Revision, Root};
use robotscope_core::crawlers::Crawler;
use robotscope_core::diff::diff;
use robotscope_core::gaps::find_gaps;
use robotscope_core::internal::edit::Edit;
use robotscope_core::internal::lint::{FixAction, lint_in_stages};
use robotscope_core::internal::matching::Exhausted;
use robotscope_core::lint::{Code, Finding, Severity};
use robotscope_core::{Budget, GroupMatch, MAX_BYTES, Verdict};

/// A fix can reveal another fault, which takes another round. Real files need under half of these.
const MAX_ROUNDS: usize = 24;

/// Parsing and copying are not counted in steps, so each round is charged for them.
const STEPS_A_ROUND: usize = 20_000;
const STEPS_A_BYTE: usize = 2;

/// Edits that are made together or not at all. Steps are tried in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    /// Every fix that changes no verdict.
    Safe,
    Gaps {
        crawler: String,
        is_ai: bool,
    },
    /// The errors and warnings of one line, with those that mending them brings to light.
    Mend(Root),
    /// A note's fix that changes a verdict.
    Note(Root),
}

#[derive(Clone, Debug)]
pub(super) struct StepFix {
    pub step: Step,
    pub code: Code,
    pub action: FixAction,
    /// In the original.
    pub line: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub revision: Revision,
    pub fixes: Vec<StepFix>,
    /// The steps for the crawlers whose gaps were closed.
    pub closed: Vec<Step>,
    /// Crawlers whose gaps were to be closed, and could not be.
    pub left_open: Vec<String>,
    /// Closing gaps changed verdicts that were no gaps.
    pub overreaches: bool,
    /// Fixes were left out, since the file would have grown past the size limit.
    pub lacks_room: bool,
}

impl Step {
    pub fn gaps_of(crawler: &Crawler) -> Self {
        Self::Gaps { crawler: crawler.name().to_owned(), is_ai: crawler.is_ai() }
    }
}

impl Attempt {
    pub fn none(revision: Revision) -> Self {
        let (fixes, closed, left_open) = Default::default();
        Self { revision, fixes, closed, left_open, overreaches: false, lacks_room: false }
    }

    pub fn make(
        start: &Revision,
        is_wanted: &dyn Fn(&Step) -> bool,
        remedy: Remedy,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let mut made = Self::none(start.clone());
        for _ in 0..MAX_ROUNDS {
            budget.spend(STEPS_A_ROUND + STEPS_A_BYTE * made.revision.body.len())?;
            if !made.fix_problems(is_wanted, budget)? && !made.close(is_wanted, remedy, budget)? {
                return Ok(made);
            }
        }
        Err(Exhausted)
    }

    pub fn steps(&self) -> Vec<Step> {
        let fixes = self.fixes.iter().map(|fix| fix.step.clone());
        let mut steps: Vec<_> = fixes.chain(self.closed.iter().cloned()).collect();
        steps.sort();
        steps.dedup();
        steps
    }

    /// Makes the wanted fixes of the first stage that has any. Returns whether the file changed.
    fn fix_problems(
        &mut self,
        is_wanted: &dyn Fn(&Step) -> bool,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let robots = self.revision.robots.clone();
        lint_in_stages(&robots, budget, |findings| {
            let (mut fixes, mut edits) = (Vec::new(), Vec::new());
            for (fix, its_edits) in fixes_of(findings, &self.revision) {
                if is_wanted(&fix.step) {
                    fixes.push(fix);
                    edits.extend(its_edits);
                }
            }
            let is_changed = self.edit(&edits);
            if is_changed {
                self.fixes.extend(fixes);
            }
            is_changed
        })
    }

    fn close(
        &mut self,
        is_wanted: &dyn Fn(&Step) -> bool,
        remedy: Remedy,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let before = self.revision.robots.clone();
        let mut gaps = find_gaps(&before, budget);
        if !gaps.is_complete() {
            return Err(Exhausted);
        }
        gaps.keep_crawlers(|crawler| is_wanted(&Step::gaps_of(crawler)));
        let closing = close_gaps(&before, &self.revision.hosting, &gaps, remedy, budget);
        self.left_open = closing.left_open;
        if !self.edit(&Vec::from_iter(closing.edits.into_iter().map(|edit| (0, edit)))) {
            return Ok(false);
        }
        let crawlers = gaps.groups.iter().flat_map(|group| &group.crawlers);
        let is_closed = |crawler: &&Crawler| !self.left_open.iter().any(|it| it == crawler.name());
        self.closed.extend(crawlers.filter(is_closed).map(Step::gaps_of));

        let is_meant = |name: &String| {
            let access = before.access(name);
            let obeyed =
                access.group_name().filter(|_| access.group_match() != GroupMatch::Wildcard);
            obeyed.is_some_and(|name| is_wanted(&Step::gaps_of(&Crawler::named(name))))
        };
        for row in diff(&before, &self.revision.robots, &[], budget).rows {
            let opens = row.changes.iter().any(|change| change.after == Verdict::Allowed);
            self.overreaches |= opens || !row.crawlers.iter().all(is_meant);
        }
        Ok(true)
    }

    fn edit(&mut self, edits: &[(usize, Edit)]) -> bool {
        if edits.is_empty() {
            return false;
        }
        let next = self.revision.edited_for_lines(edits);
        let fits = next.body.len() <= self.revision.body.len().max(MAX_BYTES);
        self.lacks_room |= !fits;
        let is_changed = fits && next.body != self.revision.body;
        if is_changed {
            self.revision = next;
        }
        is_changed
    }
}

/// Every fix that a file has on offer.
pub(super) fn all_fixes(revision: &Revision, budget: &mut Budget) -> Vec<StepFix> {
    let mut all = Vec::new();
    // Fixes that the budget did not reach are not offered.
    let _ = lint_in_stages(&revision.robots, budget, |findings| {
        all.extend(fixes_of(findings, revision).into_iter().map(|(fix, _)| fix));
        false
    });
    all
}

fn fixes_of(findings: Vec<Finding>, revision: &Revision) -> Vec<(StepFix, Vec<(usize, Edit)>)> {
    let fixes = findings.into_iter().filter_map(|finding| {
        let (code, index) = (finding.code(), finding.line.map_or(0, |line| line - 1));
        let Revision { hosting, robots, .. } = revision;
        let is_own = finding.fix.is_some() && !hosting.is_stock(robots, &finding);
        let fix = finding.fix.filter(|fix| is_own && hosting.permits(robots, &fix.edits))?;
        let step = match code.severity() {
            _ if fix.safe => Step::Safe,
            Severity::Note => Step::Note(revision.root_of(index)),
            Severity::Error | Severity::Warning => Step::Mend(revision.root_of(index)),
        };
        let line = revision.original_line(index);
        let edits = fix.edits.into_iter().map(|edit| (index, edit)).collect();
        Some((StepFix { step, code, action: fix.action, line }, edits))
    });
    fixes.collect()
}
