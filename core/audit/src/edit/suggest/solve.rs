//! Edits one crawler's rules, round by round, until the matcher gives each path its verdict.

use super::cover::{Bystanders, Kind, cover};
use super::deletions::deletions;
use super::judged::Judged;
use super::request::{Breadth, Refusal};
use crate::edit::revision::Revision;
use crate::edit::rules::{self, RuleChange};
use robotscope_core::{Budget, Rule, Verdict};

/// One round deletes or adds the rules of one verdict. Real lists take up to four.
const MAX_ROUNDS: usize = 16;

pub(super) struct Constraint<'a> {
    pub path: &'a str,
    /// `None` for whichever verdict it has at the start.
    pub verdict: Option<Verdict>,
    pub is_wanted: bool,
}

impl<'a> Constraint<'a> {
    pub fn wanted(path: &'a str, verdict: Verdict) -> Self {
        Self { path, verdict: Some(verdict), is_wanted: true }
    }

    pub fn unchanged(path: &'a str) -> Self {
        Self { path, verdict: None, is_wanted: false }
    }
}

/// The edited file, or the paths that could not be given their verdicts.
pub(super) fn solve<'p>(
    mut file: Revision,
    crawler: &str,
    constraints: &mut [Constraint<'p>],
    breadth: Breadth,
    budget: &mut Budget,
) -> Result<Result<Revision, Vec<&'p str>>, Refusal> {
    let mut unmet = Vec::new();
    for _ in 0..MAX_ROUNDS {
        let access = file.robots.access(crawler);
        // By the verdict that they have now: those that must lose it, and those that must keep it.
        let [mut allowed, mut blocked] = <[(Vec<Judged>, Vec<Judged>); 2]>::default();
        unmet.clear();
        for constraint in constraints.iter_mut() {
            let winner = access.rules.winner(constraint.path.as_bytes());
            let verdict = winner.map_or(Verdict::Allowed, Rule::verdict);
            let (wrong, right) =
                if verdict == Verdict::Allowed { &mut allowed } else { &mut blocked };
            let is_right = *constraint.verdict.get_or_insert(verdict) == verdict;
            if is_right { right } else { wrong }.push(Judged {
                path: constraint.path,
                winner,
                is_wanted: constraint.is_wanted,
            });
            unmet.extend((!is_right).then_some(constraint.path));
        }
        if unmet.is_empty() {
            return Ok(Ok(file));
        }
        if file.robots.is_truncated() {
            return Err(Refusal::TooLarge);
        }
        let allow = allowed.0.is_empty();
        let (targets, others) = if allow { blocked } else { allowed };
        let mut changes = deletions(&access, &targets, &others, breadth, budget)?;
        // A managed rule cannot be deleted, and is overruled instead.
        changes.retain(|change| {
            !matches!(change, RuleChange::Replace(rule, _) if file.hosting.is_managed(rule.line()))
        });
        if changes.is_empty() {
            let kind = Kind { allow, reading: access.crawler.reading() };
            changes = cover(&targets, &mut Bystanders::new(others), kind, breadth, budget)?;
        }
        let edits = rules::edits_for(&file, &access, changes);
        if edits.is_empty() {
            break;
        }
        file = file.edited(edits);
    }
    Ok(Err(unmet))
}
