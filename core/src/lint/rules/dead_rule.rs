//! A rule that another beats on every path that it matches.

use crate::Rule;
use crate::edit::Edit;
use crate::lint::Code;
use crate::lint::keys::{content, replace};
use crate::lint::linter::{Check, Checked, Linter};
use crate::lint::rule_sets::{Rivals, each_rule};
use crate::matching::probes;
use crate::parse::{Document, Span};

const DUPLICATE: Code = Code::note("duplicate-rule");
const REDUNDANT: Code = Code::note("redundant-rule");
const OVERRULED: Code = Code::warning("overruled-rule");

pub const CHECK: Check =
    Check { codes: &[DUPLICATE, REDUNDANT, OVERRULED], run: |linter| each_rule(linter, check) };

fn check(linter: &mut Linter, rivals: &Rivals, rule: Rule) -> Checked {
    let document = linter.document;
    let implies = document.rules.get(rule.id as usize + 1).is_some_and(|next| next.implied);
    let mut winners = Vec::new();
    for own in (rule.id..=rule.id + u32::from(implies)).map(|id| Rule::new(document, id)) {
        for probe in probes(own.pattern()) {
            match linter.budget.winner(rivals.rules, &probe)? {
                Some(winner) if winner.id == own.id => return Ok(()),
                winner => winners.extend(winner),
            }
        }
    }
    let opposite = winners.iter().find(|winner| winner.is_allow() != rule.is_allow());
    let Some(winner) = opposite.or(winners.first()) else { return Ok(()) };
    let (index, other) = (rule.line() - 1, winner.line() - 1);
    let (line, other_line) = (&document.lines[index], &document.lines[other]);
    linter.settle(index);
    let code = if opposite.is_some() {
        OVERRULED
    } else if document.bytes(line.value) == document.bytes(other_line.value) {
        DUPLICATE
    } else if rule.pattern() == winner.pattern() || winner.stored().implied {
        // `%2b` beside `%2B`, or `/d/$` beside its index page, is there for other crawlers.
        return Ok(());
    } else {
        REDUNDANT
    };
    let finding = linter.report(code, index, content(line)).other_line(other);
    let finding = finding.text("other", document.bytes(content(other_line)));
    // Deleting an overruled rule changes nothing either, but would hide what was meant. A winner
    // in the same group also keeps the group from joining the next.
    let stays = |winner: &Rule| rivals.group.rules.contains(&winner.id);
    // A plain rule is the one that parsers without wildcards follow.
    let is_spare = code == DUPLICATE || code == REDUNDANT && rule.pattern().contains(&b'*');
    if is_spare && rivals.is_legible && winners.iter().all(stays) {
        finding.safe_fix(delete_keeping_comment(document, index));
    }
    Ok(())
}

fn delete_keeping_comment(document: &Document, index: usize) -> Edit {
    let line = &document.lines[index];
    match memchr::memchr(b'#', document.bytes(line.span)) {
        Some(at) => replace(Span { start: line.key.start, end: line.span.start + at as u32 }, b""),
        None => Edit::delete_line(document, index),
    }
}
