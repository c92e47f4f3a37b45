//! Edits that close inheritance gaps.

use super::{GapGroup, Gaps};
use crate::crawlers::Crawler;
use crate::diff::changes_between;
use crate::edit::Edit;
use crate::matching::pattern::is_blanket;
use crate::matching::{Budget, Exhausted, RuleSet, Selection, addresses, can_decide};
use crate::parse::{Document, Group, Key};
use crate::{MAX_BYTES, Robots, Rule, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Remedy {
    /// Repeat the `*` rules in the crawler's group.
    Repeat,
    /// Delete the group where it is [`GapGroup::deletable`], and repeat the rules elsewhere.
    Delete,
}

#[derive(Clone, Debug, Default)]
pub struct Closing {
    pub edits: Vec<Edit>,
    /// Crawlers whose gaps stay, because the file would outgrow the size limit or the budget ran out.
    pub left_open: Vec<String>,
}

pub fn close_gaps(robots: &Robots, gaps: &Gaps, remedy: Remedy, budget: &mut Budget) -> Closing {
    let document = &*robots.document;
    let wildcard = robots.access("*").rules;
    let mut room = MAX_BYTES - document.file().len();
    let mut closing = Closing::default();
    for group in &gaps.groups {
        if remedy == Remedy::Delete && group.deletable {
            closing.edits.extend(groups_of(document, group).flat_map(|g| deletion(document, g)));
            continue;
        }
        let size = |edits: &[Edit]| edits.iter().map(|edit| edit.text.len()).sum::<usize>();
        let could_fit = group.gaps.len() * "Disallow: /\n".len() <= room;
        let edits = could_fit.then(|| repetition(robots, &wildcard, group, budget).ok()).flatten();
        match edits.filter(|edits| size(edits) <= room) {
            Some(edits) => {
                room -= size(&edits);
                closing.edits.extend(edits);
            }
            None => closing.left_open.extend(group.crawlers.iter().map(|c| c.name().to_owned())),
        }
    }
    closing
}

pub(super) fn can_delete(
    robots: &Robots,
    group: &GapGroup,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let document = &*robots.document;
    for own in groups_of(document, group) {
        budget.spend(own.lines.len())?;
        let says_more = document.lines[own.lines.clone()].iter().any(|l| l.kind == Key::Other);
        let mut rules = own.rules.clone().map(|id| Rule::new(document, id));
        let welcomes = rules.all(|rule| rule.is_allow() && is_blanket(rule.pattern()));
        if says_more || !welcomes || !names_only(document, own, &group.crawlers) {
            return Ok(false);
        }
    }
    // Applebot, once unnamed, would take Googlebot's group and not that of `*`.
    let stays = |name: &&str| {
        let fallback = Selection::for_crawler(document, &Crawler::named(name));
        fallback.name.as_deref() == Some(name) && fallback.groups() != group.groups
    };
    Ok(!group.crawlers.iter().flat_map(Crawler::fallbacks).any(stays))
}

fn groups_of<'a>(document: &'a Document, group: &GapGroup) -> impl Iterator<Item = &'a Group> {
    group.groups.iter().map(|&id| &document.groups[id as usize])
}

/// Whether `group` names nobody else. It is known to name each of `crawlers`, and a name that
/// stands twice only makes this more careful.
fn names_only(document: &Document, group: &Group, crawlers: &[Crawler]) -> bool {
    const FEW: usize = 64;
    let is_theirs = |&agent| {
        crawlers.iter().any(|crawler| addresses(document.agent_value(agent), crawler.name()))
    };
    match crawlers.len() {
        ..=FEW => document.agents[group.agents.clone()].iter().all(is_theirs),
        many => group.agents.len() == many,
    }
}

/// Removes a group's names and rules. Comments and lines that concern the whole file stay.
pub(crate) fn deletion(document: &Document, group: &Group) -> Vec<Edit> {
    const OF_THE_GROUP: [&str; 3] = ["crawl-delay", "content-signal", "content-usage"];
    let goes = |&index: &usize| {
        let line = &document.lines[index];
        matches!(line.kind, Key::UserAgent | Key::Allow | Key::Disallow)
            || OF_THE_GROUP.iter().any(|key| document.has_key(line, key))
    };
    let mut lines: Vec<usize> = group.lines.clone().filter(goes).collect();
    let is_blank = |&at: &usize| document.lines.get(at).is_some_and(|l| l.span.range().is_empty());
    lines.extend(lines.last().map(|last| last + 1).filter(is_blank));
    lines.into_iter().map(|index| Edit::delete_line(document, index)).collect()
}

fn repetition(
    robots: &Robots,
    wildcard: &RuleSet,
    group: &GapGroup,
    budget: &mut Budget,
) -> Result<Vec<Edit>, Exhausted> {
    let document = &*robots.document;
    let own = RuleSet::of_groups(&robots.document, &group.groups);
    let copies = rules_to_repeat(robots, wildcard, &own, group, budget)?;
    let lines = copies.iter().map(|rule| {
        let key: &[u8] = if rule.is_allow() { b"Allow: " } else { b"Disallow: " };
        [key, document.bytes(document.lines[rule.line() - 1].value)].concat()
    });
    let mut edits = vec![insertion(document, group, lines.collect())];
    // `Allow: /*` would tie with `Disallow: /a`, and win.
    let shortest = group.gaps.iter().map(|gap| gap.rule.pattern().len()).min().unwrap_or(0);
    for rule in own.iter().filter(|rule| rule.is_allow() && rule.pattern().len() >= shortest) {
        if is_blanket(rule.pattern()) {
            let range = document.lines[rule.line() - 1].value.range();
            edits.push(Edit { range, text: b"/".to_vec() });
        }
    }
    Ok(edits)
}

/// The escaped rules and their exceptions, less any exception that would open what the crawler's
/// own rules block.
fn rules_to_repeat<'a>(
    robots: &Robots,
    wildcard: &'a RuleSet,
    own: &RuleSet,
    group: &GapGroup,
    budget: &mut Budget,
) -> Result<Vec<Rule<'a>>, Exhausted> {
    budget.spend(4 * (wildcard.len() + own.len()))?;
    let mut escaped = group.gaps.iter().map(|gap| gap.rule.id).peekable();
    let mut copies = Vec::new();
    for rule in wildcard.iter() {
        let is_exception = rule.is_allow() && !is_blanket(rule.pattern());
        if escaped.next_if_eq(&rule.id).is_some()
            || (is_exception && can_decide(wildcard, rule, budget)?)
        {
            copies.push(rule);
        }
    }
    while own.iter().any(|rule| !rule.is_allow()) {
        let lines: Vec<usize> = copies.iter().map(|rule| rule.line()).collect();
        let brought = wildcard.iter().filter(|rule| lines.binary_search(&rule.line()).is_ok());
        let merged =
            RuleSet::new(&robots.document, own.iter().chain(brought).map(|rule| rule.id).collect());
        let mut changes = Vec::new();
        changes_between(own, &merged, &mut changes, budget)?;
        changes.retain(|change| change.after == Verdict::Allowed);
        if changes.is_empty() {
            break;
        }
        budget.spend(changes.len() * copies.len())?;
        let opening = || changes.iter().filter_map(|change| change.after_rule.as_ref());
        copies.retain(|rule| opening().all(|opens| opens.line != rule.line()));
    }
    copies.dedup_by_key(|rule| rule.line());
    Ok(copies)
}

/// Into the crawlers' own group or, where they share it with others, as a new group above it.
fn insertion(document: &Document, group: &GapGroup, rules: Vec<Vec<u8>>) -> Edit {
    let is_theirs = |own: &&Group| names_only(document, own, &group.crawlers);
    if let Some(own) = groups_of(document, group).find(is_theirs) {
        let last =
            |kinds: &[Key]| own.lines.clone().rfind(|&at| kinds.contains(&document.lines[at].kind));
        let after = last(&[Key::Allow, Key::Disallow]).or(last(&[Key::UserAgent]));
        return Edit::insert_after(document, after.unwrap_or(own.lines.start), &rules);
    }
    let names = group.crawlers.iter().map(|c| format!("User-agent: {}", c.name()).into_bytes());
    let lines: Vec<_> = names.chain(rules).chain([Vec::new()]).collect();
    let first = document.groups[group.groups[0] as usize].lines.start;
    let is_comment = |at: &usize| document.bytes(document.lines[*at].span).starts_with(b"#");
    let heading = (1..first).rev().take_while(is_comment).last();
    Edit::insert_before(document, heading.unwrap_or(first), &lines)
}
