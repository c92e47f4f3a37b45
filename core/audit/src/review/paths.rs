//! The verdicts that change, gathered by the line that was edited.

use super::cause::FilePair;
use super::effect::{Audience, Cause, Effect, Extent, audience};
use super::effort::Effort;
use super::losses::split_by_loss;
use super::row::Row;
use super::{Context, ENGINES, Finding, MeantBlocked};
use robotscope_core::diff::diff;
use robotscope_core::internal::matching::Exhausted;
use robotscope_core::{Budget, Robots};
use std::collections::HashMap;
use std::sync::Arc;

/// What it found before the budget ran out is added all the same.
pub(super) fn changes(
    files: &[Robots; 2],
    Context { list, key_urls, .. }: Context,
    found: &mut Vec<Finding>,
    effort: &Effort,
) -> Result<(), Exhausted> {
    let exact = effort.run(|budget| diff(&files[0], &files[1], &[], budget));
    let mut rows: Vec<_> = exact.rows.into_iter().map(|row| (row.crawlers, row.changes)).collect();
    // A comparison that was cut short must not hide that an engine loses the site.
    for engine in ENGINES.into_iter().filter(|_| !exact.complete) {
        if !rows.iter().any(|(crawlers, _)| crawlers.iter().any(|name| name == engine)) {
            rows.push((vec![engine.to_owned()], Vec::new()));
        }
    }
    rows.iter_mut().for_each(|(crawlers, _)| crawlers.sort_by_cached_key(|name| audience(name)));
    rows.sort_by_cached_key(|(crawlers, _)| audience(&crawlers[0]));

    let (pair, mut merged) = (FilePair::new(files), Merged::default());
    let meant = &MeantBlocked::of(key_urls);
    let mut add_row = |(crawlers, changes): (Vec<String>, _), budget: &mut Budget| {
        budget.spend(8 * files.iter().map(|it| it.document.agents.len()).sum::<usize>())?;
        let accesses = files.each_ref().map(|file| file.access(&crawlers[0]));
        let mut row = Row::new(&pair, &accesses, budget)?;
        let outcome = row.fill(audience(&crawlers[0]), changes, list, meant, budget);
        let names_copied = row.effects.len() * crawlers.len();
        merged.add(row.effects, crawlers);
        outcome.and(budget.spend(16 * names_copied))
    };
    let mut is_complete = exact.complete;
    let others = rows.split_off(rows.partition_point(|it| audience(&it.0[0]) == Audience::Engine));
    // Each engine has a budget to itself, and the other crawlers share one.
    for row in rows {
        is_complete &= effort.run(|budget| add_row(row, budget)).is_ok();
    }
    effort.run(|budget| {
        for row in others {
            is_complete &= add_row(row, budget).is_ok();
        }
    });
    found.extend(merged.into_findings().flat_map(split_by_loss));
    is_complete.then_some(()).ok_or(Exhausted)
}

/// The effects on all crawlers.
#[derive(Default)]
struct Merged<'list> {
    effects: Vec<(Cause, Effect<'list>)>,
    /// The crawlers of each row.
    rows: Vec<Vec<String>>,
    /// The flag sets apart a loss of styles or scripts that Googlebot and bingbot do not share.
    places: HashMap<(Cause, Extent, bool), usize>,
}

impl<'list> Merged<'list> {
    /// Rows come in the order of their audience.
    fn add(&mut self, effects: Vec<(Cause, Effect<'list>)>, crawlers: Vec<String>) {
        let is_engine = audience(&crawlers[0]) == Audience::Engine;
        self.rows.push(crawlers);
        for (cause, effect) in effects {
            let effect = Effect { rows: vec![self.rows.len() - 1], ..effect };
            let mut key = (cause.clone(), effect.extent, false);
            let keeps_assets = |&at: &usize| self.effects[at].1.asset.is_none();
            key.2 = !is_engine
                && effect.asset.is_some()
                && self.places.get(&key).is_some_and(keeps_assets);
            match *self.places.entry(key).or_insert(self.effects.len()) {
                at if at == self.effects.len() => self.effects.push((cause, effect)),
                at => self.effects[at].1.take_in(effect),
            }
        }
    }

    fn into_findings(self) -> impl Iterator<Item = Finding> {
        let mut by_rows = HashMap::<_, Arc<[String]>>::new();
        self.effects.into_iter().map(move |(cause, effect)| {
            let crawlers = by_rows.entry(effect.rows.clone()).or_insert_with_key(|rows| {
                let mut names = Vec::from_iter(rows.iter().flat_map(|&at| self.rows[at].clone()));
                names.sort_by_cached_key(|name| audience(name));
                names.into()
            });
            effect.into_finding(cause, crawlers.clone())
        })
    }
}
