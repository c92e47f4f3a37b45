//! The review of a watched site's changed robots.txt.

use super::harm::{Ledger, tell};
use super::sitemap::{needs_sitemap, sitemaps_of, weigh_by_sitemap};
use super::visit::{Asking, ReadTrails, Visit, WatchStep};
use super::working_file::Baseline;
use crate::page::{Resource, ResourceKind};
use crate::review::{
    Context, ENGINES, Finding, FindingKind, HomeAssets, KeyPages, SidePages, Surroundings, review,
    review_for_harm, settle_assets,
};
use robotscope_core::Budget;
use robotscope_core::internal::fetch::Site;

impl Visit<'_> {
    /// `sitemap` is empty until it has been asked for.
    pub(super) fn changes(
        &self,
        ledger: &Ledger,
        (last, baseline): (&Site, &Baseline),
        sitemap: &[&str],
        budget: &Budget,
    ) -> Asking<Vec<Finding>> {
        let list = &Vec::from_iter(sitemap.iter().map(|&url| (url, 0)));
        let mut changes = self.since(&baseline.shared, list, budget);
        if let Some((engine, site)) = &baseline.apart {
            changes =
                changes.into_iter().filter_map(|it| without(it, |name| name == engine)).collect();
            let own = self
                .since(site, list, budget)
                .into_iter()
                .filter(|it| it.crawlers.iter().any(|name| name == engine));
            own.filter_map(|it| without(it, |name| name != engine))
                .for_each(|it| tell(&mut changes, it));
        }
        if self.sitemap_urls.is_none() && !self.is_robots_only && needs_sitemap(&changes, ledger) {
            let files = [&baseline.shared, self.fetched].map(Site::rules_to_analyse);
            let files = Vec::from_iter(files.into_iter().flatten());
            return Err(WatchStep::ReadSitemaps(sitemaps_of(&files, self.home())));
        }
        if baseline.is_repair {
            self.recovery(last, budget).for_each(|it| tell(&mut changes, it));
        }
        Ok(changes)
    }

    fn since(&self, old: &Site, list: &[(&str, u32)], budget: &Budget) -> Vec<Finding> {
        let context = Context { list, ..Context::nothing_known(self.today) };
        let mut changes = review(old, self.fetched, context, budget).findings;
        if let Some(ReadTrails { files, .. }) = self.pages {
            let side = || SidePages { origins: self.origins.to_vec(), trails: Vec::new() };
            let (sides, now) = ([old, self.fetched], self.seconds());
            let around = Surroundings { sides, files, now, resolve: self.resolve };
            let home = self.read_assets().unwrap_or_else(|| self.remembered_assets());
            let (pages, homes) =
                (KeyPages { old: side(), new: side() }, [Some(home.clone()), Some(home)]);
            settle_assets(&mut changes, &pages, homes, list, around);
        }
        weigh_by_sitemap(&mut changes);
        changes
    }

    fn remembered_assets(&self) -> HomeAssets {
        // Either kind affects rendering.
        let resource = |url: &String| Resource { url: url.clone(), kind: ResourceKind::Script };
        (format!("{}/", self.home()), self.state.home_assets.iter().map(resource).collect())
    }

    /// All that is news about a file in place of one that did not work.
    fn recovery(&self, broken: &Site, budget: &Budget) -> impl Iterator<Item = Finding> + use<> {
        let context = Context::nothing_known(self.today);
        let found = review_for_harm(broken, self.fetched, context, budget).findings;
        found
            .into_iter()
            .filter(|it| matches!(it.kind, FindingKind::SiteOpened | FindingKind::FileAdded))
    }
}

/// Leaves out the engines that another review speaks for. Nothing remains of a finding about those alone.
fn without(finding: Finding, is_left_out: impl Fn(&String) -> bool) -> Option<Finding> {
    let is_engine = |name: &String| ENGINES.contains(&&**name);
    let kept = finding.crawlers.iter().filter(|it| !is_engine(it) || !is_left_out(it));
    let kept = Vec::from_iter(kept.cloned());
    (kept.len() == finding.crawlers.len() || kept.iter().any(is_engine)).then(|| finding.of(kept))
}
