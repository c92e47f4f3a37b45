//! Each rule with the rules that it always competes with: those of every group that has the same
//! names. Going by crawler would repeat a large group for each of its names.

use super::keys::is_unknown;
use super::linter::{Checked, Linter};
use super::names::{Keyed, name_hash};
use crate::matching::RuleSet;
use crate::parse::{Group, GroupId};
use crate::{Access, Robots, Rule};
use std::rc::Rc;

/// Checks share these, so that a large group is indexed once.
pub(crate) struct RuleSets {
    sets: Vec<(Vec<GroupId>, RuleSet)>,
    set_of_group: Vec<usize>,
}

impl RuleSets {
    pub fn of(linter: &mut Linter) -> Rc<Self> {
        let robots = linter.robots;
        linter.rule_sets.get_or_insert_with(|| Rc::new(Self::new(robots))).clone()
    }

    fn new(robots: &Robots) -> Self {
        let document = &robots.document;
        let mut keyed: Vec<Keyed> = (0..document.groups.len()).map(|group| (0, group)).collect();
        for &agent in &document.agents {
            let (names, _) = &mut keyed[agent.group as usize];
            *names = names.wrapping_add(name_hash(document, agent));
        }
        keyed.sort_unstable();
        let mut sets = Vec::new();
        let mut set_of_group = vec![0; keyed.len()];
        for same_names in keyed.chunk_by(|a, b| a.0 == b.0) {
            let ids: Vec<GroupId> = same_names.iter().map(|(_, group)| *group as GroupId).collect();
            ids.iter().for_each(|&id| set_of_group[id as usize] = sets.len());
            let rules = RuleSet::of_groups(robots, &ids).expecting_own_rules();
            sets.push((ids, rules));
        }
        Self { sets, set_of_group }
    }

    /// The rules that a crawler obeys, as the shared set if there is one.
    pub fn obeyed_by<'a>(&'a self, access: &'a Access) -> &'a RuleSet {
        let groups = access.selection.groups();
        let set = groups.first().map(|&first| &self.sets[self.set_of_group[first as usize]]);
        set.filter(|(ids, _)| *ids == groups).map_or(&access.rules, |(_, rules)| rules)
    }
}

pub(super) struct Rivals<'a> {
    pub rules: &'a RuleSet,
    /// The rule's own group.
    pub group: &'a Group,
    /// False if a line of the group is garbled. It may be a User-agent line, and the rules below
    /// it another crawler's.
    pub is_legible: bool,
}

/// Visits the written rules whose lines are not settled.
pub(super) fn each_rule(
    linter: &mut Linter,
    visit: fn(&mut Linter, &Rivals, Rule) -> Checked,
) -> Checked {
    let document = linter.document;
    let shared = RuleSets::of(linter);
    for (group, &set) in document.groups.iter().zip(&shared.set_of_group) {
        let lines = &document.lines[group.lines.clone()];
        let is_legible = !lines.iter().any(|line| is_unknown(document, line));
        let rivals = Rivals { rules: &shared.sets[set].1, group, is_legible };
        for rule in group.rules.clone().map(|id| Rule::new(document, id)) {
            if !rule.stored().implied && !linter.is_settled(rule.line() - 1) {
                visit(linter, &rivals, rule)?;
            }
        }
    }
    Ok(())
}
