//! `/*?sort=` matches only where `sort` is the first parameter.

use crate::Rule;
use crate::edit::Edit;
use crate::lint::Code;
use crate::lint::linter::{Check, Checked, Linter};
use crate::lint::rule_sets::{Rivals, each_rule};
use crate::matching::probes;

const FIRST_ONLY: Code = Code::note("first-parameter-only");

pub const CHECK: Check = Check { codes: &[FIRST_ONLY], run: |linter| each_rule(linter, check) };

fn check(linter: &mut Linter, rivals: &Rivals, rule: Rule) -> Checked {
    let index = rule.line() - 1;
    let line = &linter.document.lines[index];
    let Some(at) = parameter_at(rule.pattern()).filter(|_| !rule.is_allow()) else { return Ok(()) };
    let (path, parameter) = (&rule.pattern()[..at], &rule.pattern()[at + 1..]);
    let Some(probe) = probes(&[path, b"?*=*&", parameter].concat()).next() else { return Ok(()) };
    let winner = linter.budget.winner(rivals.rules, &probe)?;
    if winner.is_none_or(|winner| winner.is_allow() && winner.strength() < rule.strength()) {
        let meant = [path, b"&", parameter].concat();
        let edit =
            Edit::insert_after(linter.document, index, &[[b"Disallow: ", &meant[..]].concat()]);
        linter.report(FIRST_ONLY, index, line.value).text("meant", &meant).fix(Some(edit));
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
