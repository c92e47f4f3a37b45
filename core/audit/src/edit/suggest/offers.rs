//! Tries the wider edits, and keeps those that do more than the default.

use super::demands::Demands;
use super::request::Breadth;
use super::solve::{Constraint, solve};
use super::widenings::{Widening, widenings};
use crate::edit::revision::Revision;
use crate::edit::{Offer, Original};
use crate::review::Context;
use robotscope_core::internal::matching::pattern::matches;
use robotscope_core::internal::matching::{concrete_path, probes};
use robotscope_core::{Access, Budget, Robots, Rule, Verdict};
use std::borrow::Cow;

const MAX_OFFERS: usize = 3;

pub(super) struct Search<'a> {
    pub original: Original<'a>,
    pub start: &'a Revision,
    /// The result of the default edit.
    pub usual: &'a Robots,
    /// The path of each URL of the context's list.
    pub paths: &'a [Cow<'a, str>],
}

impl Search<'_> {
    /// They are numbered from 1.
    pub fn offers(&self, all: &[Demands]) -> Vec<(Offer, Widening)> {
        let (mut found, budget) =
            (Vec::<(Offer, Widening)>::new(), &mut self.original.budget.clone());
        for (demands, verdict) in
            all.iter().flat_map(|it| [(it, Verdict::Blocked), (it, Verdict::Allowed)])
        {
            let access = self.start.robots.access(&demands.crawler);
            let wanted = demands.wanted.iter().filter(|(_, wanted)| wanted.verdict == verdict);
            let mut paths: Vec<_> = wanted.map(|(path, _)| &**path).collect();
            paths.retain(|path| verdict_of(&access, path) != verdict);
            paths.sort_unstable();
            let keeps_home = demands
                .wanted
                .get("/")
                .is_some_and(|it| it.is_asked_for && it.verdict == Verdict::Allowed)
                && demands
                    .wanted
                    .values()
                    .filter(|it| it.is_asked_for && it.verdict == Verdict::Allowed)
                    .count()
                    == 1;
            let candidates = (!paths.is_empty())
                .then(|| widenings(&access, &paths, verdict == Verdict::Allowed, keeps_home));
            for widening in candidates.into_iter().flatten() {
                if found.len() < MAX_OFFERS
                    && found.iter().all(|(_, known)| known.patterns != widening.patterns)
                    && let Some(offer) = self.offer(&widening, demands, budget)
                {
                    found.push((
                        Offer { ids: vec![(found.len() + 1).to_string()], ..offer },
                        widening,
                    ));
                }
            }
        }
        found
    }

    /// `None` if it changes no further URL, or cannot be made without breaking what must hold.
    fn offer(&self, widening: &Widening, demands: &Demands, budget: &mut Budget) -> Option<Offer> {
        let before = self.start.robots.access(&demands.crawler);
        let holding =
            demands.wanted.iter().filter(|(path, it)| verdict_of(&before, path) == it.verdict);
        let mut constraints: Vec<_> =
            holding.map(|(path, it)| Constraint::wanted(path, it.verdict)).collect();
        constraints.sort_unstable_by_key(|it| it.path);
        let widened = widening.applied_to(self.start);
        let edited = solve(widened, &demands.crawler, &mut constraints, Breadth::Exact, budget)
            .ok()?
            .ok()?;

        let patterns = || widening.patterns.iter().map(String::as_bytes);
        let [usual, wider] = [self.usual, &edited.robots].map(|file| file.access(&demands.crawler));
        let is_further = |path: &str| {
            let verdict = verdict_of(&wider, path);
            verdict != verdict_of(&before, path)
                && verdict != verdict_of(&usual, path)
                && !demands.wanted.contains_key(path)
        };
        let listed = self.original.context.list.iter().zip(self.paths);
        let listed = listed.filter(|(_, path)| {
            patterns().any(|it| matches(it, path.as_bytes()))
                && !demands.wanted.contains_key(&***path)
        });
        // The review counts those that change, so only a candidate for the example is judged here.
        let (mut list, mut top) = (Vec::new(), None);
        for (&(url, clicks), path) in listed {
            list.push((url, clicks));
            if top.is_none_or(|(_, most)| clicks > most) && is_further(path) {
                top = Some((url, clicks));
            }
        }
        let (list, top) = (&list, top.map(|(url, _)| url.to_owned()));
        let example = top.or_else(|| path_like(patterns(), is_further))?;

        let original =
            Original { context: Context { list, ..self.original.context }, ..self.original };
        let review = original.review_trial(self.start, &edited, budget).ok()?;
        let mut offer = Offer::new(widening.edit.clone(), &review, review.harm());
        offer.effect.as_mut()?.examples = vec![example];
        Some(offer)
    }
}

pub(super) fn verdict_of(access: &Access, path: &str) -> Verdict {
    access.rules.winner(path.as_bytes()).map_or(Verdict::Allowed, Rule::verdict)
}

/// A path that one of the patterns matches, and that `is_wanted` accepts.
pub(super) fn path_like<'a>(
    patterns: impl Iterator<Item = &'a [u8]>,
    is_wanted: impl Fn(&str) -> bool,
) -> Option<String> {
    let accepts = |path: &[u8]| Ok(str::from_utf8(path).is_ok_and(&is_wanted));
    // `/x&sort=` would be a path that no site has.
    let is_odd = |pattern: &&[u8]| pattern.contains(&b'&') && !pattern.contains(&b'?');
    let (odd, usual): (Vec<_>, Vec<_>) = patterns.partition(is_odd);
    usual
        .into_iter()
        .chain(odd)
        .flat_map(probes)
        .find_map(|probe| concrete_path(&probe, accepts).ok())
}
