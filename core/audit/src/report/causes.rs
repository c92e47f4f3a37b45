//! Merges what the analyses see by its cause, and ranks the result.

use super::remedy::Mending;
use super::{Action, Cost, LeadFinding, Matter};
use crate::review::{FileLine, FindingKind, MAX_EXAMPLES};
use crate::{Conclusion, Tally, inspect};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};

/// More than the catalogue has. A file may name thousands, in thousands of findings.
pub(super) const KEPT_CRAWLERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cause {
    /// A line that blocks, or one that is gone and blocks by that.
    Blocking(FileLine),
    Opening(FileLine),
    /// No rule blocks what must stay blocked.
    NoRule,
    FileGone,
    /// AI crawlers are given groups of their own, which often happens many times in a file.
    AiGroups,
    AiAnswers,
    Page {
        cause: inspect::Cause,
        is_new: bool,
    },
}

pub(super) struct Entry {
    pub finding: LeadFinding,
    pub mending: Mending,
}

#[derive(Default)]
pub(super) struct Causes {
    entries: Vec<Entry>,
    places: HashMap<Cause, usize>,
}

impl From<LeadFinding> for Entry {
    fn from(finding: LeadFinding) -> Self {
        Self { finding, mending: Mending::None }
    }
}

impl Causes {
    /// For what no other analysis sees.
    pub fn add_alone(&mut self, entry: impl Into<Entry>) {
        self.entries.push(entry.into());
    }

    pub fn add(&mut self, cause: Cause, entry: impl Into<Entry>) {
        let entry = entry.into();
        match self.get(&cause) {
            Some(known) => known.take_in(entry),
            None => {
                self.places.insert(cause, self.entries.len());
                self.entries.push(entry);
            }
        }
    }

    pub fn get(&mut self, cause: &Cause) -> Option<&mut Entry> {
        self.places.get(cause).map(|&at| &mut self.entries[at])
    }

    /// What is filed under `other` from now on belongs to `cause`.
    pub fn include(&mut self, cause: &Cause, other: Cause) {
        if let Some(&at) = self.places.get(cause) {
            self.places.entry(other).or_insert(at);
        }
    }

    /// Makes the pages that were filed under `other` part of what `cause` costs.
    pub fn join(&mut self, cause: &Cause, other: &Cause) {
        let (Some(&own), Some(&gone)) = (self.places.get(cause), self.places.get(other)) else {
            return;
        };
        let mut pages = self.entries.remove(gone);
        self.places.retain(|_, at| *at != gone);
        self.places.values_mut().for_each(|at| *at -= usize::from(*at > gone));
        pages.finding.cost.listed = weighed_urls(&pages.finding);
        self.entries[own - usize::from(own > gone)].take_in(pages);
    }

    pub fn findings(&mut self) -> impl Iterator<Item = &mut LeadFinding> {
        self.entries.iter_mut().map(|it| &mut it.finding)
    }

    /// The gravest first. Lines that are one decision to their author are one finding.
    pub fn ranked(mut self) -> Vec<Entry> {
        self.entries.sort_by_key(|it| rank(&it.finding));
        let (mut ranked, mut places) = (Vec::<Entry>::new(), HashMap::new());
        for entry in self.entries {
            let likenesses = likenesses(&entry.finding);
            let at =
                likenesses.iter().find_map(|it| places.get(it).copied()).unwrap_or(ranked.len());
            match ranked.get_mut(at) {
                Some(first) => {
                    first.finding.other_lines += 1;
                    first.finding.also_on.extend(entry.finding.line.as_ref().map(|it| it.number));
                    first.take_in(entry);
                }
                None => {
                    places.extend(likenesses.into_iter().map(|it| (it, at)));
                    ranked.push(entry);
                }
            }
        }
        ranked
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    /// One rule that stands in several groups. Without a kind, it blocks a part of the site.
    Copy { text: String, kind: Option<Discriminant<FindingKind>>, is_removed: bool, is_new: bool },
    /// Lines that do the same, and touch no known URL.
    Effect { kind: Discriminant<FindingKind>, level: u8, action: Action, is_removed: bool },
}

fn likenesses(finding: &LeadFinding) -> Vec<Likeness> {
    let LeadFinding { level, cost, action, is_new, .. } = *finding;
    let Some(FileLine { text, is_removed, .. }) = finding.line.clone() else { return Vec::new() };
    let copy = |kind| Likeness::Copy { text, kind, is_removed, is_new };
    match &finding.matter {
        _ if finding.because.is_some() => Vec::new(),
        Matter::Blocks => vec![copy(None)],
        Matter::Review { kind } => {
            let (is_partial, kind) = (*kind == FindingKind::PathsBlocked, discriminant(kind));
            let effect = Likeness::Effect { kind, level: level as u8, action, is_removed };
            let effect = (cost == Cost::default()).then_some(effect);
            [copy((!is_partial).then_some(kind))].into_iter().chain(effect).collect()
        }
        _ => Vec::new(),
    }
}

/// A finding about pages has their number in its matter.
fn weighed_urls(finding: &LeadFinding) -> Tally {
    let fault = if let Matter::Review { kind } = &finding.matter { kind.fault() } else { None };
    fault.map_or(finding.cost.listed, |it| Tally { urls: it.count, clicks: it.clicks })
}

fn rank(finding: &LeadFinding) -> impl Ord + use<> {
    let Cost { key_urls, sitemap_urls, sitemaps, requests, .. } = finding.cost;
    let Tally { urls, clicks } = weighed_urls(finding);
    let weight = Reverse((clicks, key_urls, sitemaps, urls.max(sitemap_urls), requests));
    (finding.level, !finding.is_new, finding.matter.rank(), weight)
}

impl Entry {
    fn take_in(&mut self, mut other: Self) {
        let order = |it: &Self| (it.finding.matter.rank(), it.finding.level);
        if order(&other) < order(self) {
            std::mem::swap(self, &mut other);
        }
        let (own, Entry { finding: seen, mending }) = (&mut self.finding, other);
        let is_same_matter = match (&mut own.matter, seen.matter) {
            (Matter::AiAnswers { changes }, Matter::AiAnswers { changes: more }) => {
                changes.extend(more);
                true
            }
            (own, seen) => *own == seen,
        };
        if is_same_matter && own.crawlers.len() < KEPT_CRAWLERS && own.crawlers != seen.crawlers {
            extend_distinct(&mut own.crawlers, seen.crawlers);
        }
        if is_same_matter {
            own.crawler_count = own.crawler_count.max(seen.crawler_count);
        }
        own.level = Conclusion::min(own.level, seen.level);
        own.is_new |= seen.is_new;
        own.cost = own.cost.widest(seen.cost);
        extend_distinct(&mut own.losses, seen.losses);
        extend_distinct(&mut own.examples, seen.examples);
        own.examples.truncate(MAX_EXAMPLES);
        self.mending.take_in(mending);
    }
}

/// The lists are of a few crawlers, URLs or losses.
pub(super) fn extend_distinct<T: PartialEq>(list: &mut Vec<T>, more: impl IntoIterator<Item = T>) {
    for item in more {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
