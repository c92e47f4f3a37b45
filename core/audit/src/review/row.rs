//! Sorts the changes of crawlers that fare alike by the edited line, and finds how much each takes.

use super::cause::{Causes, FilePair, Winners, verdict};
use super::effect::{Audience, Cause, Effect, Extent};
use super::meant::MeantBlocked;
use foldhash::{HashMap, HashMapExt};
use robotscope_core::diff::Change;
use robotscope_core::internal::assets::{is_about_assets, is_asset_url, usual_assets};
use robotscope_core::internal::matching::pattern::is_blanket;
use robotscope_core::internal::matching::{
    ANY_PATH, Exhausted, Reach, RuleSet, concrete_path, reach,
};
use robotscope_core::internal::url::path_of;
use robotscope_core::{Access, Budget, GroupMatch, Rule, Verdict};

/// How many URLs of the list are searched for the examples of other crawlers than the engines.
const SAMPLED_URLS: usize = 2_000;

/// The effects on the crawlers of one row of the diff.
pub(super) struct Row<'a, 'list> {
    accesses: &'a [Access; 2],
    causes: Causes<'a>,
    pub effects: Vec<(Cause, Effect<'list>)>,
    places: HashMap<Cause, usize>,
}

impl<'a, 'list> Row<'a, 'list> {
    pub fn new(
        edit: &'a FilePair,
        accesses: &'a [Access; 2],
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let causes = Causes::new(edit, accesses, budget)?;
        Ok(Self { accesses, causes, effects: Vec::new(), places: HashMap::new() })
    }

    pub fn fill(
        &mut self,
        audience: Audience,
        changes: Vec<Change>,
        list: &[(&'list str, u32)],
        meant: &MeantBlocked,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let is_search = audience <= Audience::Search;
        let obeys_wildcard =
            self.accesses.each_ref().map(|it| it.group_match() == GroupMatch::Wildcard);
        self.probe_extent(budget)?;
        if is_search {
            self.probe_assets(budget)?;
        }
        for change in changes {
            let Some(winners) = self.flip(change.path.as_bytes(), budget)? else { continue };
            let takes_assets = is_search && self.takes_assets(winners, change.path.as_bytes());
            let effect = self.effect(winners);
            let is_unmeant = winners[1].is_none_or(|it| it.is_allow() && is_blanket(it.pattern()));
            effect.escapes_wildcard |= is_search && obeys_wildcard == [true, false] && is_unmeant;
            if takes_assets {
                effect.asset.get_or_insert_with(|| change.path.clone());
            }
            if effect.plainest.as_ref().is_none_or(|path| change.path.len() < path.len()) {
                effect.plainest = Some(change.path.clone());
            }
            effect.changes.push(change);
        }
        self.note_closing(budget)?;
        if audience == Audience::Engine {
            self.judge(list, meant, true);
            return Ok(());
        }
        let sample = &list[..list.len().min(SAMPLED_URLS)];
        // Examples are a nicety, so they stop long before the budget does.
        if budget.spent() < budget.limit() / 4 {
            budget.spend(256 * sample.len())?;
            self.judge(sample, meant, false);
        }
        Ok(())
    }

    /// The winners, if their verdicts differ.
    fn flip(&self, path: &[u8], budget: &mut Budget) -> Result<Option<Winners<'a>>, Exhausted> {
        let [old, new] = self.accesses;
        let winners = [budget.winner(&old.rules, path)?, budget.winner(&new.rules, path)?];
        Ok((verdict(winners[0]) != verdict(winners[1])).then_some(winners))
    }

    fn place(&mut self, winners: Winners) -> usize {
        let cause = (self.causes.of(winners), verdict(winners[1]));
        *self.places.entry(cause.clone()).or_insert_with(|| {
            self.effects.push((cause, Effect::default()));
            self.effects.len() - 1
        })
    }

    fn effect(&mut self, winners: Winners) -> &mut Effect<'list> {
        let at = self.place(winners);
        &mut self.effects[at].1
    }

    fn probe_extent(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        for (path, extent) in [(&b"/"[..], Extent::Home), (ANY_PATH, Extent::Most)] {
            if let Some(winners) = self.flip(path, budget)? {
                self.effect(winners).extent = extent;
            }
        }
        Ok(())
    }

    /// A site may also be closed by taking the last Allow from an allow-list.
    fn note_closing(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let new = &self.accesses[1];
        if new.site_wide_block().is_some()
            && reach(new, budget)? == Reach::Closed
            && let Some((_, widest)) = self.effects.iter_mut().min_by_key(|(_, it)| it.extent)
        {
            widest.extent = Extent::All;
        }
        Ok(())
    }

    fn probe_assets(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        self.probe_usual_assets(budget)?;
        // The diff's own example for these may be a path that no site has, such as `/x.jsx?`.
        for path in ["/x/style.css?v=1", "/x/app.js?v=1"] {
            let flipped = self.flip(path.as_bytes(), budget)?;
            if let Some(winners) = flipped.filter(|&it| self.takes_assets(it, path.as_bytes())) {
                self.effect(winners).asset.get_or_insert_with(|| path.to_owned());
            }
        }
        Ok(())
    }

    fn probe_usual_assets(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        for usual in usual_assets() {
            let Some(winners) = self.flip(&usual.probe, budget)? else { continue };
            if winners[1].is_some_and(|rule| !rule.is_allow() && usual.is_meant_by(rule)) {
                let blocks =
                    |it: Option<Winners>| it.is_some_and(|it| verdict(it[1]) == Verdict::Blocked);
                let path = concrete_path(&usual.probe, |path| self.flip(path, budget).map(blocks))?;
                self.effect(winners).asset.get_or_insert(path);
            }
        }
        Ok(())
    }

    /// By the rule that came or went: `Disallow: /private/` may beat `Allow: /*.js`, and an Allow for
    /// pictures may go from under `Disallow: /themes/`.
    fn takes_assets(&self, winners: Winners, path: &[u8]) -> bool {
        let is_about = |rule: Rule| {
            is_about_assets(rule.pattern()) && (is_asset_url(path) || !is_asset_url(rule.pattern()))
        };
        verdict(winners[1]) == Verdict::Blocked
            && winners
                .into_iter()
                .flatten()
                .filter(|&it| self.causes.is_in_one_file(it))
                .any(is_about)
    }

    /// It costs no budget: the list has a limit of its own.
    fn judge(&mut self, urls: &[(&'list str, u32)], meant: &MeantBlocked, is_engine: bool) {
        if urls.is_empty() {
            return;
        }
        let mut known = HashMap::new();
        // Few URLs match a rule that came or went, and no other can change.
        let edited = self.accesses.each_ref().map(|it| {
            it.rules.filtered(|rule| self.causes.is_in_one_file(rule)).expecting(urls.len())
        });
        for &(url, clicks) in urls {
            let path = path_of(url);
            let winner = |rules: &'a RuleSet| rules.winner(path.as_bytes());
            let [removed, added] = edited
                .each_ref()
                .map(|it| if it.is_empty() { None } else { it.winner(path.as_bytes()) });
            let [old, new] = self.accesses;
            let winners = match (removed, added) {
                (None, None) => continue,
                // The old winner is still there, and only the added rule can beat it.
                (None, Some(added)) => match winner(&old.rules) {
                    Some(before) if before.strength() >= added.strength() => continue,
                    before => [before, Some(Rule::new(new.rules.document(), added.id))],
                },
                (Some(_), _) => [winner(&old.rules), winner(&new.rules)],
            };
            if verdict(winners[0]) == verdict(winners[1]) {
                continue;
            }
            let ids = winners.map(|winner| winner.map(|rule| rule.id));
            let at = *known.entry(ids).or_insert_with(|| self.place(winners));
            let ((_, after), effect) = &mut self.effects[at];
            effect.keep_if_top(url, clicks);
            if is_engine {
                let listed = effect.listed.get_or_insert_default();
                (listed.urls, listed.clicks) = (listed.urls + 1, listed.clicks + u64::from(clicks));
                effect.risks_clicks = effect.risks_clicks || clicks > 0 && !meant.has(url);
                // A page such as `/jobs/node.js` has no version in its query.
                let is_asset = is_asset_url(path.as_bytes())
                    && (path.contains('?') || is_about_assets(path.as_bytes()));
                if *after == Verdict::Blocked && is_asset {
                    (effect.asset, effect.listed_asset) = (Some(path.to_string()), Some(url));
                }
            }
        }
    }
}
