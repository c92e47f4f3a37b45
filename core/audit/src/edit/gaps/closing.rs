//! Edits that close inheritance gaps.

use super::insertion::{Lines, insertions};
use crate::edit::groups::delete_group;
use crate::platform::Hosting;
use robotscope_core::gaps::{GapGroup, Gaps};
use robotscope_core::internal::diff::{changes_between, could_overlap};
use robotscope_core::internal::edit::{Edit, rule_line};
use robotscope_core::internal::gaps::{groups_of, is_theirs, wildcard_rules};
use robotscope_core::internal::matching::pattern::is_blanket;
use robotscope_core::internal::matching::{Exhausted, RuleSet, can_decide};
use robotscope_core::internal::parse::{Document, Reading};
use robotscope_core::{Budget, MAX_BYTES, Robots, Rule, Verdict};
use serde::Deserialize;
use std::cell::LazyCell;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Remedy {
    /// Repeat the `*` rules in the crawler's group.
    #[default]
    Repeat,
    /// Delete the group where it is [`GapGroup::deletable`], and repeat the rules elsewhere.
    Delete,
}

#[derive(Clone, Debug, Default)]
pub struct Closing {
    pub edits: Vec<Edit>,
    /// Crawlers whose gaps stay, because the file would outgrow the size limit, the budget ran out,
    /// or closing them would take a rule from another crawler or change a managed line.
    pub left_open: Vec<String>,
}

pub fn close_gaps(
    robots: &Robots,
    hosting: &Hosting,
    gaps: &Gaps,
    remedy: Remedy,
    budget: &mut Budget,
) -> Closing {
    let document = &*robots.document;
    let wildcards = [Reading::Google, Reading::Yandex]
        .map(|reading| LazyCell::new(move || wildcard_rules(robots, reading)));
    let wildcard = |reading: Reading| &*wildcards[reading as usize];
    let mut room = MAX_BYTES - document.file().len();
    let (mut closing, mut copies) = (Closing::default(), Vec::new());
    for group in &gaps.groups {
        if remedy == Remedy::Delete && group.deletable && !hosting.is_managed(group.line) {
            closing
                .edits
                .extend(groups_of(document, group).flat_map(|g| delete_group(document, g)));
            continue;
        }
        let could_fit = group.gaps.len() * "Disallow: /\n".len() <= room;
        let repeated = could_fit.then(|| repetition(robots, &wildcard, group, budget).ok()?);
        let is_possible = |(lines, edits): &(Lines, Vec<Edit>)| {
            size(group, lines) <= room && hosting.permits(robots, edits)
        };
        match repeated.flatten().filter(is_possible) {
            Some((lines, edits)) => {
                room -= size(group, &lines);
                closing.edits.extend(edits);
                copies.push((group, lines));
            }
            None => closing.left_open.extend(group.crawlers.iter().map(|c| c.name().to_owned())),
        }
    }
    closing.edits.extend(insertions(robots, hosting, copies));
    closing
}

/// The most that these lines can add, with their line ends and a group of their own.
fn size(group: &GapGroup, lines: &[Vec<u8>]) -> usize {
    let names = group.crawlers.iter().map(|crawler| "User-agent: ".len() + crawler.name().len());
    lines.iter().map(Vec::len).chain(names).chain([0]).map(|bytes| bytes + "\r\n".len()).sum()
}

/// The lines to add, and the edits that let them take effect. `None` if that cannot be done without
/// a change for other crawlers.
fn repetition<'a>(
    robots: &Robots,
    wildcard: &impl Fn(Reading) -> &'a RuleSet,
    group: &GapGroup,
    budget: &mut Budget,
) -> Result<Option<(Lines, Vec<Edit>)>, Exhausted> {
    let document = &*robots.document;
    let copies = rules_to_repeat(robots, wildcard, group, budget)?;
    let lines = copies.iter().map(|&rule| rule_line(document, rule)).collect();
    let mut edits = Vec::new();
    for (reading, own) in &group.obeyed {
        let as_read = robots.document.read_by(*reading);
        let is_escaped = |rule: &Rule| {
            !rule.is_allow()
                && group.gaps.binary_search_by_key(&rule.line(), |gap| gap.rule.line()).is_ok()
        };
        let shortest = wildcard(*reading).iter().filter(is_escaped).map(Rule::length).min();
        let ids = own.iter().flat_map(|&id| as_read.groups[id as usize].rules.clone());
        let welcomes = |rule: &Rule| rule.is_allow() && is_blanket(rule.pattern());
        let could_win = |rule: &Rule| Some(rule.length()) >= shortest;
        for rule in ids.map(|id| Rule::new(as_read, id)).filter(welcomes).filter(could_win) {
            let index = rule.line() - 1;
            if shortest > Some(1) {
                // `Allow: /*` would tie with `Disallow: /a`, and win.
                edits
                    .push(Edit { range: document.lines[index].value.range(), text: b"/".to_vec() });
            } else if groups_of(document, group).count() == 1
                && groups_of(document, group).all(|own| is_theirs(robots, own, group))
            {
                // For Yandex even `Allow: /` ties with `Disallow: /$`.
                let [above, line] =
                    [index - 1, index].map(|at| document.lines[at].span.end as usize);
                edits.push(Edit { range: above..line, text: Vec::new() });
            } else {
                return Ok(None);
            }
        }
    }
    Ok(Some((lines, edits)))
}

/// The escaped rules and their exceptions, less any exception that would open what the crawler's
/// own rules block.
fn rules_to_repeat<'a>(
    robots: &Robots,
    wildcard_in: &impl Fn(Reading) -> &'a RuleSet,
    group: &GapGroup,
    budget: &mut Budget,
) -> Result<Vec<Rule<'a>>, Exhausted> {
    let wildcard = wildcard_in(group.obeyed[0].0);
    budget.spend(4 * wildcard.len())?;
    let mut escaped = group.gaps.iter().map(|gap| gap.rule.id).peekable();
    let mut copies = Vec::new();
    for rule in wildcard.iter() {
        let is_exception = rule.is_allow() && !is_blanket(rule.pattern());
        if escaped.next_if_eq(&rule.id).is_some()
            || (is_exception
                && could_meet_a_gap(rule, group, budget)?
                && can_decide(wildcard, rule, budget)?)
        {
            copies.push(rule);
        }
    }
    let mut before = usize::MAX;
    while copies.len() < std::mem::replace(&mut before, copies.len()) {
        for (reading, own) in &group.obeyed {
            let document = robots.document.read_by(*reading);
            let own = RuleSet::of_groups(document, own);
            drop_opening(&mut copies, document, wildcard_in(*reading), &own, budget)?;
        }
    }
    copies.dedup_by_key(|rule| rule.line());
    Ok(copies)
}

fn could_meet_a_gap(rule: Rule, group: &GapGroup, budget: &mut Budget) -> Result<bool, Exhausted> {
    let met = group.gaps.iter().position(|gap| could_overlap(rule.pattern(), gap.rule.pattern()));
    budget.spend(met.unwrap_or(group.gaps.len()))?;
    Ok(met.is_some())
}

fn drop_opening(
    copies: &mut Vec<Rule>,
    document: &Arc<Document>,
    wildcard: &RuleSet,
    own: &RuleSet,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    budget.spend(4 * own.len())?;
    if own.iter().all(Rule::is_allow) {
        return Ok(());
    }
    let lines: Vec<usize> = copies.iter().map(|rule| rule.line()).collect();
    let brought = wildcard.iter().filter(|rule| lines.binary_search(&rule.line()).is_ok());
    let merged = RuleSet::new(document, own.iter().chain(brought).map(|rule| rule.id).collect());
    let mut changes = Vec::new();
    changes_between(own, &merged, &mut changes, budget)?;
    changes.retain(|change| change.after == Verdict::Allowed);
    budget.spend(changes.len() * copies.len())?;
    let opening = || changes.iter().filter_map(|change| change.after_rule.as_ref());
    copies.retain(|rule| opening().all(|opens| opens.line != rule.line()));
    Ok(())
}
