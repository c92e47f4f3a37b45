//! Turns changes to a crawler's rules into edits of the file.

use crate::edit::groups::append_group;
use crate::edit::revision::Revision;
use robotscope_core::internal::edit::Edit;
use robotscope_core::internal::parse::{Document, Key};
use robotscope_core::{Access, Rule};
use std::collections::{BTreeMap, BTreeSet};

pub(super) enum RuleChange<'a> {
    Add {
        allow: bool,
        pattern: String,
        /// A rule that it overrules. It goes above that, for parsers that take the first match.
        above: Option<Rule<'a>>,
    },
    /// Puts these patterns in a rule's place. With none, the rule goes.
    Replace(Rule<'a>, Vec<String>),
}

fn line(allow: bool, pattern: &str) -> Vec<u8> {
    format!("{}: {pattern}", if allow { "Allow" } else { "Disallow" }).into_bytes()
}

pub(super) fn edits_for(file: &Revision, access: &Access, changes: Vec<RuleChange>) -> Vec<Edit> {
    let document = access.rules.document();
    let (mut added, mut replaced) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
    for change in changes {
        match change {
            RuleChange::Add { allow, pattern, above } => {
                let above = above.filter(|rule| !file.hosting.is_managed(rule.line()));
                added
                    .entry(above.map(|rule| rule.line() - 1))
                    .or_default()
                    .push(line(allow, &pattern));
            }
            RuleChange::Replace(rule, patterns) => {
                let is_copy =
                    |it: &Rule| (it.is_allow(), it.pattern()) == (rule.is_allow(), rule.pattern());
                replaced.extend(
                    access.rules.iter().filter(is_copy).map(|it| (it.line() - 1, patterns.clone())),
                );
            }
        }
    }
    let gone = replaced
        .iter()
        .filter(|(_, patterns)| patterns.is_empty())
        .map(|(&index, _)| index)
        .collect();
    let replacements =
        replaced.iter().flat_map(|(&index, patterns)| match patterns.split_first() {
            Some((first, more)) => narrowing(document, index, first, more),
            None => vec![delete_rule(document, index, &gone)],
        });
    let insertions = added.into_iter().map(|(above, mut lines)| {
        lines.sort();
        lines.dedup();
        match above {
            Some(index) => Edit::insert_before(document, index, &lines),
            None => at_end_of_group(file, access, lines),
        }
    });
    replacements.chain(insertions).collect()
}

fn narrowing(document: &Document, index: usize, first: &str, more: &[String]) -> Vec<Edit> {
    let old = &document.lines[index];
    let more: Vec<_> = more.iter().map(|it| line(old.kind == Key::Allow, it)).collect();
    let value = Edit { range: old.value.range(), text: first.into() };
    [value]
        .into_iter()
        .chain((!more.is_empty()).then(|| Edit::insert_after(document, index, &more)))
        .collect()
}

/// Its comment stays. So does an empty Disallow, where the group would otherwise join the next.
fn delete_rule(document: &Document, index: usize, gone: &BTreeSet<usize>) -> Edit {
    let old = &document.lines[index];
    let group =
        document.group_at(index).map_or(0..0, |id| document.groups[id as usize].lines.clone());
    let mut rules =
        group.filter(|&at| matches!(document.lines[at].kind, Key::Allow | Key::Disallow));
    if rules.clone().next() == Some(index) && rules.all(|at| gone.contains(&at)) {
        return Edit { range: old.content().range(), text: b"Disallow:".to_vec() };
    }
    match document.bytes(old.span).iter().position(|&byte| byte == b'#') {
        Some(at) => {
            Edit { range: old.key.start as usize..old.span.start as usize + at, text: Vec::new() }
        }
        None => Edit::delete_line(document, index),
    }
}

/// Of its groups, the first that has the fewest other names. If all are managed, a new one merges with them.
fn at_end_of_group(file: &Revision, access: &Access, lines: Vec<Vec<u8>>) -> Edit {
    let document = access.rules.document();
    let groups = access.selection.groups().into_iter().map(|id| &document.groups[id as usize]);
    let unnamed = if access.crawler.obeys_wildcard() { "*" } else { access.crawler.name() };
    match groups.filter(|it| !file.is_managed_group(it)).min_by_key(|group| group.agents.len()) {
        Some(group) => Edit::append_to_group(document, group, &lines),
        None => append_group(&file.robots, &[access.group_name().unwrap_or(unnamed)], lines),
    }
}
