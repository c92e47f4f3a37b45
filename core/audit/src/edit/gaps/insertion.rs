//! Where the repeated rules of `*` go.

use crate::edit::groups::append_group;
use crate::platform::Hosting;
use robotscope_core::Robots;
use robotscope_core::gaps::GapGroup;
use robotscope_core::internal::edit::Edit;
use robotscope_core::internal::gaps::{groups_of, is_theirs};
use robotscope_core::internal::parse::{Document, Group, Key};
use std::collections::BTreeMap;

/// A shared group is harder to read than a copy in each group, so it must save this many lines.
const MIN_LINES_SAVED: usize = 20;

pub(super) type Lines = Vec<Vec<u8>>;

/// Crawlers whose groups have no Disallow, and that need the same long list, share one new group.
pub(super) fn insertions(
    robots: &Robots,
    hosting: &Hosting,
    copies: Vec<(&GapGroup, Lines)>,
) -> Vec<Edit> {
    let document = &*robots.document;
    let (mut edits, mut welcomed) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    let (managed, copies): (Vec<_>, Vec<_>) =
        copies.into_iter().partition(|(group, _)| hosting.is_managed(group.line));
    edits.extend(below_managed(robots, managed));
    for (group, lines) in copies {
        let mut own = groups_of(document, group).flat_map(|own| own.rules.clone());
        match own.all(|id| document.rules[id as usize].allow) {
            true => welcomed.entry(lines).or_default().push(group),
            false => edits.push(insertion(robots, group, lines)),
        }
    }
    for (lines, groups) in welcomed {
        match (groups.len() - 1) * lines.len() >= MIN_LINES_SAVED {
            true => edits.push(new_group(document, &groups, lines)),
            false => edits.extend(groups.iter().map(|it| insertion(robots, it, lines.clone()))),
        }
    }
    edits
}

/// For crawlers that a managed group names: new groups at the end of the file, which merge with it.
fn below_managed(robots: &Robots, copies: Vec<(&GapGroup, Lines)>) -> Option<Edit> {
    let mut copies = copies.into_iter();
    let (first, mut lines) = copies.next()?;
    for (group, rules) in copies {
        lines.extend([Vec::new()].into_iter().chain(name_lines(group)).chain(rules));
    }
    Some(append_group(robots, &Vec::from_iter(first.crawlers.iter().map(|it| it.name())), lines))
}

fn name_lines(group: &GapGroup) -> impl Iterator<Item = Vec<u8>> {
    group.crawlers.iter().map(|crawler| format!("User-agent: {}", crawler.name()).into_bytes())
}

/// Into the crawlers' own group or, where they share it with others, as a new group above it.
fn insertion(robots: &Robots, group: &GapGroup, rules: Lines) -> Edit {
    let document = &*robots.document;
    let takes_them = |own: &&Group| is_theirs(robots, own, group) && is_one_run(document, own);
    let Some(own) = groups_of(document, group).find(takes_them) else {
        return new_group(document, &[group], rules);
    };
    Edit::append_to_group(document, own, &rules)
}

/// Whether the group's names have no other directive between them. Names with a Crawl-delay between
/// them look like separate groups, so rules at the end would seem to be for the last name alone.
fn is_one_run(document: &Document, group: &Group) -> bool {
    let last_name = document.agents[group.agents.end - 1].line as usize;
    let mut lines = document.lines[group.lines.start..last_name].iter();
    lines.all(|line| matches!(line.kind, Key::UserAgent | Key::None))
}

/// The new group goes above the crawlers' first group: some parsers read only the first match.
fn new_group(document: &Document, groups: &[&GapGroup], rules: Lines) -> Edit {
    let names = groups.iter().flat_map(|group| name_lines(group));
    let first = groups.iter().map(|group| group.groups[0]).min().unwrap_or_default();
    Edit::group_above(document, &document.groups[first as usize], names.chain(rules).collect())
}
