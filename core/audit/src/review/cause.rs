//! Finds the edited line behind a changed verdict.

use super::{FileLine, file};
use robotscope_core::internal::matching::Exhausted;
use robotscope_core::internal::parse::Key;
use robotscope_core::{Access, Budget, Robots, Rule, Verdict};
use std::collections::{HashMap, HashSet};

const OLD: usize = 0;
const NEW: usize = 1;

/// The rule that decides a path in the old file, and the one in the new.
pub(super) type Winners<'a> = [Option<Rule<'a>>; 2];

pub(super) fn verdict(winner: Option<Rule>) -> Verdict {
    winner.map_or(Verdict::Allowed, Rule::verdict)
}

/// The two files, with how many more times each rule's line stands in the new one.
pub(crate) struct FilePair<'a> {
    files: &'a [Robots; 2],
    added: HashMap<(bool, &'a [u8]), isize>,
    removes_file: bool,
}

impl<'a> FilePair<'a> {
    pub fn new(files: &'a [Robots; 2]) -> Self {
        let mut added = HashMap::new();
        for (Robots { document, .. }, step) in files.iter().zip([-1, 1]) {
            for line in
                document.lines.iter().filter(|it| matches!(it.kind, Key::Allow | Key::Disallow))
            {
                *added.entry((line.kind == Key::Allow, document.bytes(line.value))).or_default() +=
                    step;
            }
        }
        Self { files, added, removes_file: file::is_gone(files) }
    }

    /// Whether somebody typed or deleted such a line, and did not just give it another crawler.
    fn is_edited(&self, side: usize, rule: Rule) -> bool {
        let document = &self.files[side].document;
        let line = &document.lines[rule.line() - 1];
        let added = self.added.get(&(line.kind == Key::Allow, document.bytes(line.value)));
        added.is_some_and(|&added| if side == NEW { added > 0 } else { added < 0 })
    }

    fn line(&self, side: usize, number: usize) -> FileLine {
        let file = &self.files[side];
        if side == NEW { FileLine::new(file, number) } else { FileLine::removed(file, number) }
    }
}

/// The edit as one crawler meets it.
pub(crate) struct Causes<'a> {
    edit: &'a FilePair<'a>,
    obeyed: [HashSet<(bool, &'a [u8])>; 2],
    /// The User-agent line that takes it to another group, if one does.
    regrouping: Option<FileLine>,
}

impl<'a> Causes<'a> {
    pub fn new(
        edit: &'a FilePair,
        accesses: &'a [Access; 2],
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let [old, new] = accesses;
        budget.spend(32 * (old.rules.len() + new.rules.len()))?;
        let obeyed = [old, new].map(|it| it.rules.iter().map(identity).collect());
        // A crawler leaves a group only for a name that it tries earlier, or when that group goes.
        let side = if (new.group_match() as u8) < (old.group_match() as u8) { NEW } else { OLD };
        let agent = accesses[side].selection.agents.first();
        let agent = agent.filter(|_| old.group_name() != new.group_name());
        Ok(Self { edit, obeyed, regrouping: agent.map(|it| edit.line(side, it.line as usize + 1)) })
    }

    /// Whether the crawler obeys the rule in just one of the files.
    pub fn is_in_one_file(&self, rule: Rule) -> bool {
        !self.obeyed.iter().all(|rules| rules.contains(&identity(rule)))
    }

    /// `winners` give different verdicts. When the whole file goes, no one line is to blame.
    pub fn of(&self, winners: Winners) -> Option<FileLine> {
        if self.edit.removes_file {
            return None;
        }
        // The Disallow is tried first: one that comes or goes accounts for all its exceptions.
        let sides = if verdict(winners[NEW]) == Verdict::Blocked { [NEW, OLD] } else { [OLD, NEW] };
        let rules = || sides.into_iter().filter_map(|side| Some((side, winners[side]?)));
        let is_cause = |&(side, rule): &(usize, Rule)| {
            self.is_in_one_file(rule)
                && (self.regrouping.is_none() || self.edit.is_edited(side, rule))
        };
        let line = |(side, rule): (usize, Rule)| self.edit.line(side, rule.line());
        let edited = rules().find(is_cause).map(line);
        edited.or_else(|| self.regrouping.clone()).or_else(|| rules().next().map(line))
    }
}

fn identity<'a>(rule: Rule<'a>) -> (bool, &'a [u8]) {
    (rule.is_allow(), rule.pattern())
}
