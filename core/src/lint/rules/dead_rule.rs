//! A rule that another beats on every path that it matches.

use crate::Rule;
use crate::edit::Edit;
use crate::lint::finding::excerpt;
use crate::lint::keys::{content, replace};
use crate::lint::linter::{Checked, Linter};
use crate::lint::problem::{FixAction, Problem};
use crate::lint::rule_sets::GroupContext;
use crate::matching::probes;
use crate::parse::{Document, Span};

pub fn run(linter: &mut Linter) -> Checked {
    linter.each_rule(check)
}

fn check(linter: &mut Linter, context: &GroupContext, rule: Rule) -> Checked {
    let document = linter.document;
    let implies = document.rules.get(rule.id as usize + 1).is_some_and(|next| next.implied);
    let mut winners = Vec::new();
    for own in (rule.id..=rule.id + u32::from(implies)).map(|id| Rule::new(document, id)) {
        for probe in probes(own.pattern()) {
            match linter.budget.winner(context.competing_rules, &probe)? {
                Some(winner) if winner.id == own.id => return Ok(()),
                winner => winners.extend(winner),
            }
        }
    }
    let opposite = winners.iter().find(|winner| winner.is_allow() != rule.is_allow());
    let Some(winner) = opposite.or(winners.first()) else { return Ok(()) };
    let index = rule.line() - 1;
    let (line, winning_line) = (&document.lines[index], &document.lines[winner.line() - 1]);
    let (other, other_line) = (excerpt(document.bytes(content(winning_line))), winner.line());
    let (problem, deletion) = if opposite.is_some() {
        // Deleting it would change no verdict either, but would hide what was meant.
        (Problem::OverruledRule { other, other_line }, None)
    } else if document.bytes(line.value) == document.bytes(winning_line.value) {
        (Problem::DuplicateRule { other, other_line }, Some(FixAction::DeleteCopy))
    } else if rule.pattern() == winner.pattern() || winner.stored().implied {
        // `%2b` beside `%2B`, or `/d/$` beside its index page, is there for other crawlers.
        linter.silence_without_finding(index);
        return Ok(());
    } else {
        // A rule without `*` stays, because parsers that know no wildcards depend on it.
        let deletion = rule.pattern().contains(&b'*').then_some(FixAction::DeleteRule);
        (Problem::RedundantRule { other, other_line }, deletion)
    };
    let finding = linter.report(problem, index, content(line));
    // If the winner stood elsewhere, this group could be left without rules and join the next.
    let is_in_group = |winner: &Rule| context.group.rules.contains(&winner.id);
    if let Some(action) = deletion
        && !context.has_garbled_line
        && winners.iter().all(is_in_group)
    {
        finding.safe_fix(action, delete_keeping_comment(document, index));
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
