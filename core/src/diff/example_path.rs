//! Looks for one path that each rule of a pair wins in its own file.

use super::change::Change;
use super::intersection::Intersection;
use crate::matching::{Budget, Exhausted, RuleSet, concrete_path, probes};
use crate::{Rule, Verdict};

/// What one pair may cost, so that two rules full of stars cannot starve the others.
const STEPS_PER_PAIR: u64 = 10_000_000;
const STEPS_PER_CHANGE: usize = 500;

/// Paths that a rule matches, and wins at least some of.
pub(super) struct Region {
    pub probe: Vec<u8>,
    /// How strong a rule of the other file must be to win any of them. It is the strength of the
    /// best rule there that matches them all, or 0 if there is none.
    pub min_strength: u32,
}

/// The rule that must win the path in a file. `None` means that no rule may match it.
#[derive(Clone, Copy)]
pub(super) struct Winner<'a> {
    pub set: &'a RuleSet,
    pub rule: Option<Rule<'a>>,
}

pub(super) struct ExampleSearch<'a> {
    old: &'a RuleSet,
    changes: &'a mut Vec<Change>,
    pub budget: &'a mut Budget,
    gave_up_on_a_pair: bool,
}

impl<'a> ExampleSearch<'a> {
    pub fn new(old: &'a RuleSet, changes: &'a mut Vec<Change>, budget: &'a mut Budget) -> Self {
        Self { old, changes, budget, gave_up_on_a_pair: false }
    }

    pub fn finish(self) -> Result<(), Exhausted> {
        if self.gave_up_on_a_pair { Err(Exhausted) } else { Ok(()) }
    }

    /// Empty if the rule never decides in its own file.
    pub fn regions(
        &mut self,
        rule: Rule,
        own: &RuleSet,
        other: &RuleSet,
    ) -> Result<Vec<Region>, Exhausted> {
        let mut regions = Vec::new();
        for probe in probes(rule.pattern()) {
            if self.wins(Winner { set: own, rule: Some(rule) }, &probe)? {
                let min_strength = self.budget.winner(other, &probe)?.map_or(0, Rule::strength);
                regions.push(Region { probe, min_strength });
            }
        }
        Ok(regions)
    }

    /// Records a change if there is a path that both win.
    pub fn find(
        &mut self,
        (a, regions_of_a): (Winner, &[Region]),
        (b, regions_of_b): (Winner, &[Region]),
    ) -> Result<(), Exhausted> {
        let allowance = self.budget.spent() + STEPS_PER_PAIR;
        let could_win = |winner: Winner, region: &Region| {
            winner.rule.map_or(0, Rule::strength) >= region.min_strength
        };
        self.budget.spend(8)?;
        for first in regions_of_a.iter().filter(|region| could_win(b, region)) {
            for second in regions_of_b.iter().filter(|region| could_win(a, region)) {
                let mut both = Intersection::new(&first.probe, &second.probe);
                while !both.is_done() {
                    if self.budget.spent() > allowance {
                        self.gave_up_on_a_pair = true;
                        return Ok(());
                    }
                    if let Some(probe) = both.advance(self.budget)?
                        && self.wins(a, probe)?
                        && self.wins(b, probe)?
                    {
                        return self.record(probe, a, b);
                    }
                }
            }
        }
        Ok(())
    }

    /// Turns a probe that both win into a real path, and adds the change.
    pub fn record(&mut self, probe: &[u8], a: Winner, b: Winner) -> Result<(), Exhausted> {
        let path = concrete_path(probe, |path| Ok(self.wins(a, path)? && self.wins(b, path)?))?;
        let (before, after) =
            if std::ptr::eq(a.set, self.old) { (a.rule, b.rule) } else { (b.rule, a.rule) };
        let text: usize = before.iter().chain(&after).map(|rule| rule.pattern().len()).sum();
        self.budget.spend(STEPS_PER_CHANGE + 2 * (path.len() + text))?;
        self.changes.push(Change {
            path,
            before: before.map_or(Verdict::Allowed, Rule::verdict),
            after: after.map_or(Verdict::Allowed, Rule::verdict),
            before_rule: before.map(Into::into),
            after_rule: after.map(Into::into),
        });
        Ok(())
    }

    fn wins(&mut self, winner: Winner, path: &[u8]) -> Result<bool, Exhausted> {
        let id = |rule: Option<Rule>| rule.map(|rule| rule.id);
        Ok(id(self.budget.winner(winner.set, path)?) == id(winner.rule))
    }
}
