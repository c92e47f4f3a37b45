//! The changes between two sets of rules.
//!
//! A path changes verdict only if one rule wins it in one set, an opposite rule or none wins it in
//! the other, and at least one of the two is missing from the other set. So it is enough to try
//! such pairs, on the probes of the paths that both match.

use super::Change;
use super::intersection::{Intersection, could_overlap};
use crate::matching::{Budget, Exhausted, RuleSet, concrete_path, probes};
use crate::{Rule, Verdict};
use std::collections::HashSet;

/// What one pair may cost, so that two rules full of stars cannot starve the others.
const STEPS_PER_PAIR: u64 = 10_000_000;
const STEPS_PER_CHANGE: usize = 500;

/// Appends what it finds, also when it then gives up.
pub(crate) fn changes_between(
    old: &RuleSet,
    new: &RuleSet,
    changes: &mut Vec<Change>,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    budget.spend(32 * (1 + old.len() + new.len()))?;
    let mut search = Search { old, changes, budget, gave_up_on_a_pair: false };
    let (old, new) = (Side::new(old, new), Side::new(new, old));
    search.pairs(&new, &old, true)?;
    search.pairs(&old, &new, false)?;
    if search.gave_up_on_a_pair { Err(Exhausted) } else { Ok(()) }
}

struct Side<'a> {
    rules: &'a RuleSet,
    /// Each rule, and whether the other side lacks it.
    marked: Vec<(Rule<'a>, bool)>,
}

impl<'a> Side<'a> {
    fn new(rules: &'a RuleSet, other: &RuleSet) -> Self {
        let others: HashSet<_> = other.iter().map(|r| (r.is_allow(), r.pattern())).collect();
        let mark = |rule: Rule<'a>| (rule, !others.contains(&(rule.is_allow(), rule.pattern())));
        Self { rules, marked: rules.iter().map(mark).collect() }
    }
}

/// Paths that a rule wins some of.
struct Territory {
    probe: Vec<u8>,
    /// The strength of the rule that matches all of them in the other set, or 0. No weaker rule
    /// can win any of them there.
    floor: u32,
}

/// A rule, or the absence of one, that is to win a path in its set.
#[derive(Clone, Copy)]
struct Claim<'a> {
    rules: &'a RuleSet,
    rule: Option<Rule<'a>>,
}

struct Search<'a> {
    old: &'a RuleSet,
    changes: &'a mut Vec<Change>,
    budget: &'a mut Budget,
    gave_up_on_a_pair: bool,
}

impl Search<'_> {
    /// Pairs each rule that only `here` has with the rules `there`. Pairs in which both rules are
    /// changed turn up from both sides, so only one side takes them.
    fn pairs(&mut self, here: &Side, there: &Side, take_changed: bool) -> Result<(), Exhausted> {
        for allow in [false, true] {
            let is_rival = |&&(rule, changed): &&(Rule, bool)| {
                rule.is_allow() != allow && (take_changed || !changed)
            };
            let mut rivals: Vec<(Rule, Option<Vec<Territory>>)> =
                there.marked.iter().filter(is_rival).map(|&(rule, _)| (rule, None)).collect();
            for &(rule, _) in
                here.marked.iter().filter(|(r, changed)| *changed && r.is_allow() == allow)
            {
                let claim = Claim { rules: here.rules, rule: Some(rule) };
                let own = self.territories(rule, here.rules, there.rules)?;
                let Some(floor) = own.iter().map(|territory| territory.floor).min() else {
                    continue;
                };
                if !allow && let Some(open) = own.iter().find(|territory| territory.floor == 0) {
                    self.record(&open.probe, claim, Claim { rules: there.rules, rule: None })?;
                }
                self.budget.spend(2 * rivals.len())?;
                for (rival, known) in &mut rivals {
                    if rival.strength() < floor || !could_overlap(rule.pattern(), rival.pattern()) {
                        continue;
                    }
                    let theirs = match known {
                        Some(known) => known,
                        None => known.insert(self.territories(*rival, there.rules, here.rules)?),
                    };
                    let rival = Claim { rules: there.rules, rule: Some(*rival) };
                    self.contest((claim, &own), (rival, theirs))?;
                }
            }
        }
        Ok(())
    }

    fn territories(
        &mut self,
        rule: Rule,
        own: &RuleSet,
        other: &RuleSet,
    ) -> Result<Vec<Territory>, Exhausted> {
        let mut territories = Vec::new();
        for probe in probes(rule.pattern()) {
            if self.holds(Claim { rules: own, rule: Some(rule) }, &probe)? {
                let floor = self.budget.winner(other, &probe)?.map_or(0, Rule::strength);
                territories.push(Territory { probe, floor });
            }
        }
        Ok(territories)
    }

    /// Looks for one path that each rule wins in its own set.
    fn contest(
        &mut self,
        (a, of_a): (Claim, &[Territory]),
        (b, of_b): (Claim, &[Territory]),
    ) -> Result<(), Exhausted> {
        let allowance = self.budget.spent() + STEPS_PER_PAIR;
        let reaches = |claim: Claim, territory: &&Territory| {
            claim.rule.map_or(0, Rule::strength) >= territory.floor
        };
        self.budget.spend(8)?;
        for first in of_a.iter().filter(|territory| reaches(b, territory)) {
            for second in of_b.iter().filter(|territory| reaches(a, territory)) {
                let mut both = Intersection::new(&first.probe, &second.probe);
                while !both.is_done() {
                    if self.budget.spent() > allowance {
                        self.gave_up_on_a_pair = true;
                        return Ok(());
                    }
                    if let Some(probe) = both.advance(self.budget)?
                        && self.holds(a, probe)?
                        && self.holds(b, probe)?
                    {
                        return self.record(probe, a, b);
                    }
                }
            }
        }
        Ok(())
    }

    fn holds(&mut self, claim: Claim, path: &[u8]) -> Result<bool, Exhausted> {
        let id = |rule: Option<Rule>| rule.map(|rule| rule.id);
        Ok(id(self.budget.winner(claim.rules, path)?) == id(claim.rule))
    }

    fn record(&mut self, probe: &[u8], a: Claim, b: Claim) -> Result<(), Exhausted> {
        let path = concrete_path(probe, |path| Ok(self.holds(a, path)? && self.holds(b, path)?))?;
        let (before, after) =
            if std::ptr::eq(a.rules, self.old) { (a.rule, b.rule) } else { (b.rule, a.rule) };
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
}
