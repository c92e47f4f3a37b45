//! `/*?sort=` matches only where `sort` is the first parameter.

use crate::Rule;
use crate::edit::Edit;
use crate::lint::finding::excerpt;
use crate::lint::linter::{Checked, Linter};
use crate::lint::problem::{FixAction, Problem};
use crate::lint::rule_sets::GroupContext;
use crate::matching::probes;

pub fn run(linter: &mut Linter) -> Checked {
    linter.each_rule(check)
}

fn check(linter: &mut Linter, context: &GroupContext, rule: Rule) -> Checked {
    let index = rule.line() - 1;
    let line = &linter.document.lines[index];
    let Some(at) = parameter_at(rule.pattern()).filter(|_| !rule.is_allow()) else { return Ok(()) };
    let (path, parameter) = (&rule.pattern()[..at], &rule.pattern()[at + 1..]);
    let Some(probe) = probes(&[path, b"?*=*&", parameter].concat()).next() else { return Ok(()) };
    let winner = linter.budget.winner(context.competing_rules, &probe)?;
    if winner.is_none_or(|winner| winner.is_allow() && winner.strength() < rule.strength()) {
        let meant = [path, b"&", parameter].concat();
        let edit =
            Edit::insert_after(linter.document, index, &[[b"Disallow: ", &meant[..]].concat()]);
        let action = FixAction::AddRule { pattern: excerpt(&meant) };
        linter.report(Problem::FirstParameterOnly, index, line.value).fix(action, Some(edit));
    }
    Ok(())
}

/// The offset of the `?` in a pattern that ends in `*?name=`, with or without a final star.
fn parameter_at(pattern: &[u8]) -> Option<usize> {
    let at = memchr::memchr(b'?', pattern)?;
    let parameter = &pattern[at + 1..];
    let name = parameter.strip_suffix(b"*").unwrap_or(parameter).strip_suffix(b"=")?;
    let is_one_name = !name.is_empty() && !name.iter().any(|byte| b"*&=?".contains(byte));
    (is_one_name && pattern[..at].ends_with(b"*")).then_some(at)
}
