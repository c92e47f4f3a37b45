//! Finds where a file does not do what its author meant.
//!
//! A finding is worded by the message `lint.<code>` and its fix by `lint.<code>.fix`, both filled
//! from its [`Params`].

mod finding;
mod keys;
pub(crate) mod linter;
mod names;
mod rule_sets;
pub(crate) mod rules;
pub mod view;

pub use finding::{Code, Finding, Fix, Param, Params, Severity};
pub use rules::first_match::first_match_note;

use crate::Robots;
use crate::matching::Budget;
use linter::Linter;

/// The findings that share a code.
#[derive(Clone, Debug)]
pub struct Row {
    pub code: Code,
    /// May exceed the length of `findings` after [`lint_sample`].
    pub count: usize,
    /// Never empty.
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug)]
pub struct Lint {
    /// Errors, then warnings, then notes.
    pub rows: Vec<Row>,
    /// False if the budget ran out, so that there may be more to find.
    pub complete: bool,
}

impl Lint {
    /// Unfolded and in file order, with those about the whole file first.
    pub fn findings(&self) -> Vec<&Finding> {
        let mut findings: Vec<_> = self.rows.iter().flat_map(|row| &row.findings).collect();
        findings.sort_by_key(|finding| finding.line);
        findings
    }
}

pub fn lint(robots: &Robots, budget: &mut Budget) -> Lint {
    lint_sample(robots, budget, usize::MAX)
}

/// Counts every finding, but keeps only the first `per_code` of each code.
pub fn lint_sample(robots: &Robots, budget: &mut Budget, per_code: usize) -> Lint {
    let mut linter = Linter::new(robots, budget, per_code.max(1));
    rules::STAGES.iter().for_each(|stage| linter.run(stage));
    linter.finish()
}

/// Every code that can be reported.
pub fn codes() -> impl Iterator<Item = Code> {
    let checks = rules::STAGES.into_iter().flatten();
    checks.flat_map(|check| check.codes).copied().chain(rules::first_match::CODES)
}
