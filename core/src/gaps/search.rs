//! Finds the gaps of every crawler that a file names.

use super::closing;
use super::gap::{Gap, GapGroup, Gaps};
use super::wildcard::{BlockedPath, blocked_paths, blocks_by};
use crate::Robots;
use crate::crawlers::Crawler;
use crate::matching::pattern::is_blanket;
use crate::matching::{Budget, Exhausted, Names, RuleSet, concrete_path};
use std::collections::HashMap;

/// The gaps of every crawler that the file names.
pub fn find_gaps<'a>(robots: &'a Robots, budget: &mut Budget) -> Gaps<'a> {
    let names = Names::new(&robots.document);
    let (mut crawlers, others): (Vec<_>, Vec<_>) =
        names.crawlers().into_iter().filter(Crawler::obeys_wildcard).partition(Crawler::is_ai);
    crawlers.extend(others);
    let mut gaps = Gaps { named: crawlers.len(), ..Gaps::default() };
    if !crawlers.is_empty() {
        // Running out of budget shows in `checked`.
        let _ = search(robots, &names, crawlers, &mut gaps, budget);
    }
    gaps.groups.retain(|group| !group.gaps.is_empty());
    gaps
}

/// Whether `*` really blocks some path by a rule other than one for the whole site. Without that
/// there can be no gap.
pub fn wildcard_blocks_paths(robots: &Robots, budget: &mut Budget) -> Result<bool, Exhausted> {
    Ok(!blocked_paths(robots, &robots.access("*").rules.expecting_own_rules(), budget)?.is_empty())
}

/// Whether a User-agent line names an AI crawler, current or retired.
pub fn names_ai_crawler(robots: &Robots) -> bool {
    Names::new(&robots.document).crawlers().iter().any(Crawler::is_ai)
}

fn search<'a>(
    robots: &'a Robots,
    names: &Names,
    crawlers: Vec<Crawler>,
    found: &mut Gaps<'a>,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    let wildcard = robots.access("*").rules.expecting_own_rules();
    let blocked = blocked_paths(robots, &wildcard, budget)?;
    if blocked.is_empty() {
        found.checked = found.named;
        return Ok(());
    }
    let mut known_groups = HashMap::new();
    for crawler in crawlers {
        let (selection, looked_at) = names.select(&crawler);
        budget.spend(8 * looked_at)?;
        let groups = selection.groups();
        let at = *known_groups.entry(groups.clone()).or_insert(found.groups.len());
        if let Some(group) = found.groups.get_mut(at) {
            group.crawlers.push(crawler);
        } else {
            let rules = RuleSet::of_groups(&robots.document, &groups);
            let line = selection.agents[0].line as usize + 1;
            let crawlers = vec![crawler];
            found.groups.push(GapGroup { crawlers, line, gaps: vec![], deletable: false, groups });
            find_escapes(&blocked, &wildcard, &rules, &mut found.groups[at].gaps, budget)?;
        }
        found.checked += 1;
    }
    let is_allow_list = wildcard.iter().any(|rule| !rule.is_allow() && is_blanket(rule.pattern()));
    for group in &mut found.groups {
        group.deletable = !is_allow_list && closing::can_delete(robots, group, budget)?;
    }
    Ok(())
}

fn find_escapes<'a>(
    blocked: &[BlockedPath<'a>],
    wildcard: &RuleSet,
    own: &RuleSet,
    gaps: &mut Vec<Gap<'a>>,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    budget.spend(16 * own.len())?;
    // Any rule but a blanket `Allow: /` shows that the author thought about the paths it matches.
    let decisions = own.filtered(|rule| !(rule.is_allow() && is_blanket(rule.pattern())));
    let decisions = decisions.expecting(blocked.len());
    for BlockedPath { rule, probe, example } in blocked {
        if gaps.last().is_some_and(|gap| gap.rule.id == rule.id) {
            continue;
        }
        if budget.winner(&decisions, example.as_bytes())?.is_none() {
            budget.spend(size_of::<Gap>())?;
            gaps.push(Gap { path: example.clone(), rule: *rule });
        } else if budget.winner(&decisions, probe)?.is_none() {
            let path = concrete_path(probe, |path| {
                Ok(budget.winner(&decisions, path)?.is_none()
                    && blocks_by(wildcard, *rule, path, budget)?)
            })?;
            gaps.push(Gap { path: path.into(), rule: *rule });
        }
    }
    Ok(())
}
