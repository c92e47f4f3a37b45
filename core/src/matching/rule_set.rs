use super::index::Index;
use super::{Rule, pattern};
use crate::parse::{Document, GroupId, Reading, RuleId};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

/// Building an index costs about as much as trying every rule on this many ordinary paths.
const SCANS_BEFORE_INDEXING: usize = 16;
const ORDINARY_PATH_BYTES: usize = 64;

/// Rules that compete with each other.
#[derive(Debug)]
pub struct RuleSet {
    document: Arc<Document>,
    ids: Vec<RuleId>,
    scans: AtomicUsize,
    index: OnceLock<Index>,
}

impl RuleSet {
    pub fn new(document: &Arc<Document>, ids: Vec<RuleId>) -> Self {
        Self { document: document.clone(), ids, scans: AtomicUsize::new(0), index: OnceLock::new() }
    }

    pub fn of_groups(document: &Arc<Document>, groups: &[GroupId]) -> Self {
        let mut ids = Vec::new();
        for &group in groups {
            ids.extend(document.groups[group as usize].rules.clone());
        }
        if document.reading == Reading::Yandex {
            // An empty Disallow matters to Yandex only if there is a `Disallow: /` to cancel.
            let rule = |id: &RuleId| Rule::new(document, *id);
            if !ids.iter().map(rule).any(|rule| !rule.is_allow() && rule.length() == 1) {
                ids.retain(|id| !rule(id).is_empty_disallow());
            }
        }
        Self::new(document, ids)
    }

    pub fn filtered(&self, keep: impl Fn(Rule) -> bool) -> Self {
        Self::new(&self.document, self.iter().filter(|&rule| keep(rule)).map(|r| r.id).collect())
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Whether the same lines give the same rules, as they often do in two readings.
    pub fn is_like(&self, other: &Self) -> bool {
        let facts = |rule: Rule| (rule.line(), rule.strength());
        self.iter().map(facts).eq(other.iter().map(facts))
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// In file order.
    pub fn iter(&self) -> impl Iterator<Item = Rule<'_>> {
        self.ids.iter().map(|&id| Rule::new(self.document(), id))
    }

    pub fn matching(&self, path: &[u8]) -> impl Iterator<Item = Rule<'_>> {
        self.iter().filter(move |rule| pattern::matches(rule.pattern(), path))
    }

    /// Says how many paths will be asked about, so that an index is built at once if it will pay.
    pub fn expect(&self, paths: usize) {
        self.scans.fetch_add(paths, Relaxed);
    }

    pub fn expecting(self, paths: usize) -> Self {
        self.expect(paths);
        self
    }

    /// For a set that will be asked about each of its own rules.
    pub fn expecting_own_rules(self) -> Self {
        let count = self.len();
        self.expecting(count)
    }

    pub fn winner(&self, path: &[u8]) -> Option<Rule<'_>> {
        self.winner_counting(path, &mut 0)
    }

    /// Adds the work done to `steps`, in units of about one byte looked at.
    pub fn winner_counting(&self, path: &[u8], steps: &mut u64) -> Option<Rule<'_>> {
        let weight = 1 + path.len() / ORDINARY_PATH_BYTES;
        if self.index.get().is_none()
            && self.scans.fetch_add(weight, Relaxed) + weight <= SCANS_BEFORE_INDEXING
        {
            *steps += (self.len() * weight * 4) as u64;
            return self.matching(path).max_by_key(|rule| rule.rank());
        }
        Rule::from_rank(self.document(), self.index(steps).best_rank(path, steps))
    }

    fn index(&self, steps: &mut u64) -> &Index {
        self.index.get_or_init(|| {
            *steps += self.iter().map(|rule| 32 + rule.pattern().len() as u64).sum::<u64>();
            Index::build(self.iter())
        })
    }
}
