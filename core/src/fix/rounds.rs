//! Makes fixes, and lints again, until nothing is left to fix.

use super::choice::FixChoice;
use crate::diff::{Diff, diff};
use crate::edit::{Edit, apply};
use crate::gaps::{Remedy, close_gaps, find_gaps};
use crate::lint::{Code, FixAction, Linter, STAGES};
use crate::{Budget, MAX_BYTES, Robots};
use serde::Serialize;

/// A fix can bring another fault to light, but no real file takes half as many rounds.
const MAX_ROUNDS: usize = 24;

/// The fixes that were made for one code.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct AppliedFixes {
    pub code: Code,
    /// That of the first.
    pub action: FixAction,
    pub count: usize,
}

#[derive(Clone, Debug)]
pub struct Fixed {
    /// Comments, order, line ends and text past the size limit are as they were.
    pub body: Vec<u8>,
    pub applied: Vec<AppliedFixes>,
    /// How many crawlers had their gaps closed.
    pub gaps_closed: usize,
    /// Crawlers whose gaps were to be closed, and could not be.
    pub left_open: Vec<String>,
    /// The verdicts that differ from the original's.
    pub changes: Diff,
    /// False if fixes were left out, for want of budget or of room below the size limit.
    pub complete: bool,
}

impl Fixed {
    /// Whether every fix was made and every gap closed that was asked for.
    pub fn did_all(&self) -> bool {
        self.complete && self.left_open.is_empty()
    }
}

/// Fixing and comparing may each spend `budget`. Fixing a complete result again changes nothing.
pub fn fix(body: &[u8], choice: FixChoice, budget: &Budget) -> Fixed {
    let original = Robots::parse(body);
    let mut robots = original.clone();
    let mut body = body.to_vec();
    let mut made = Round::default();
    let mut spending = budget.clone();
    for _ in 0..MAX_ROUNDS {
        let mut round = problem_fixes(&robots, choice.intent, &mut spending);
        if let Some(remedy) = choice.gaps.filter(|_| round.edits.is_empty() && round.complete) {
            round = gap_fixes(&robots, remedy, &mut spending);
        }
        let next = apply(&body, &round.edits);
        made.left_open = round.left_open;
        if next == body {
            made.complete = round.complete;
            break;
        }
        if next.len() > body.len().max(MAX_BYTES) {
            break;
        }
        (robots, body) = (Robots::parse(&next), next);
        made.applied.extend(round.applied);
        made.gaps_closed += round.gaps_closed;
        if !round.complete {
            break;
        }
    }
    let Round { applied, gaps_closed, left_open, complete, .. } = made;
    let changes = diff(&original, &robots, &[], &mut budget.clone());
    Fixed { body, applied: by_code(applied), gaps_closed, left_open, changes, complete }
}

fn by_code(fixes: Vec<(Code, FixAction)>) -> Vec<AppliedFixes> {
    let mut rows: Vec<AppliedFixes> = Vec::new();
    for (code, action) in fixes {
        match rows.iter_mut().rfind(|row| row.code == code) {
            Some(row) => row.count += 1,
            None => rows.push(AppliedFixes { code, action, count: 1 }),
        }
    }
    rows
}

#[derive(Default)]
struct Round {
    edits: Vec<Edit>,
    applied: Vec<(Code, FixAction)>,
    gaps_closed: usize,
    left_open: Vec<String>,
    complete: bool,
}

/// The fixes of the first stage that has any.
fn problem_fixes(robots: &Robots, intent: bool, budget: &mut Budget) -> Round {
    let mut linter = Linter::new(robots, budget, usize::MAX);
    let mut round = Round::default();
    for stage in STAGES {
        linter.run(stage);
        for finding in linter.rows.drain(..).flat_map(|row| row.findings) {
            if let Some(fix) = finding.fix.filter(|fix| fix.safe || intent) {
                round.edits.extend(fix.edits);
                round.applied.push((finding.problem.code(), fix.action));
            }
        }
        if !round.edits.is_empty() {
            break;
        }
    }
    Round { complete: linter.finish().complete, ..round }
}

fn gap_fixes(robots: &Robots, remedy: Remedy, budget: &mut Budget) -> Round {
    let gaps = find_gaps(robots, budget);
    let closing = close_gaps(robots, &gaps, remedy, budget);
    let with_gaps: usize = gaps.groups.iter().map(|group| group.crawlers.len()).sum();
    Round {
        edits: closing.edits,
        applied: Vec::new(),
        gaps_closed: with_gaps - closing.left_open.len(),
        left_open: closing.left_open,
        complete: gaps.is_complete(),
    }
}
