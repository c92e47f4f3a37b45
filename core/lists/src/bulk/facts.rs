//! What a report needs of a list or of sitemaps. None of it waits for a run.

use super::coverage::OwnHosts;
use super::run::Run;
use super::summary::sitemap_conclusion;
use super::{BulkOptions, BulkTest, tally_of};
use crate::{FlawCount, SitemapState};
use robotscope_audit::Conclusion;
use robotscope_audit::report::{Elsewhere, SitemapFacts, SitemapTrouble};
use robotscope_core::Verdict;
use robotscope_core::internal::fetch::Site;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashMap;

const MAX_EXAMPLES: usize = 3;

/// What is wrong with the sitemaps of one [`SitemapTrouble`], as the first of them has it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct SitemapDefect {
    pub state: SitemapState,
    pub flaw: Option<FlawCount>,
}

impl BulkTest {
    pub fn elsewhere(&self, options: &BulkOptions) -> Elsewhere {
        let own_hosts = OwnHosts::new(&self.files, options);
        let others = self.files.tallies().filter(|&(id, _)| !own_hosts.contains(id));
        let accesses: HashMap<_, _> = others
            .map(|(id, _)| (id, self.files.site(id).map(|it| it.access("Googlebot"))))
            .collect();
        let (mut found, mut blocked) = (Elsewhere::default(), Vec::new());
        for (index, url) in self.list.urls().enumerate() {
            let Some(access) = accesses.get(&self.host_of[index]) else { continue };
            let tally = tally_of(&self.list, index);
            match access.as_ref().map(|it| it.check(url).verdict) {
                Some(Verdict::Allowed) => found.judged += 1,
                Some(Verdict::Blocked) => {
                    found.judged += 1;
                    found.blocked += tally;
                    blocked.push((Reverse(tally.clicks), index));
                }
                _ => found.unjudged += tally,
            }
        }
        blocked.sort_unstable();
        let examples =
            blocked.iter().take(MAX_EXAMPLES).map(|&(_, at)| self.list.url(at).to_owned());
        Elsewhere { examples: examples.collect(), ..found }
    }

    /// `own` is the site's own file. There is one defect for each trouble.
    pub fn sitemap_facts(
        &self,
        options: &BulkOptions,
        own: &Site,
    ) -> (SitemapFacts<'_>, Vec<SitemapDefect>) {
        let own_hosts = OwnHosts::new(&self.files, options);
        let without_crawlers = BulkOptions { crawlers: Vec::new(), ..options.clone() };
        let Run { declarations, .. } = Run::new(without_crawlers, &self.files, own, None);
        let mut facts = SitemapFacts {
            urls: self.own_urls(options).into_iter().map(|(url, _)| url).collect(),
            elsewhere: self.elsewhere(options),
            ..SitemapFacts::default()
        };
        let mut defects = Vec::<SitemapDefect>::new();
        for (id, sitemap) in self.sitemaps.iter().enumerate() {
            let (state, flaws) = (&sitemap.state, declarations.flaws(&self.sitemaps, id));
            let is_bad_line =
                matches!(state, SitemapState::BadAddress | SitemapState::MissingColon);
            // The linter reports a Sitemap line that holds no URL.
            if is_bad_line && sitemap.parent.is_none() {
                continue;
            }
            if sitemap.remote
                && !is_bad_line
                && own_hosts.contains(self.host_of[self.list.len() + id])
            {
                facts.files.push(&sitemap.name);
            }
            let conclusion = sitemap_conclusion(state, &[], &flaws);
            if conclusion == Conclusion::Go {
                continue;
            }
            let defect = SitemapDefect { state: state.clone(), flaw: flaws.first().copied() };
            let at = defects.iter().position(|it| it.is_like(&defect)).unwrap_or_else(|| {
                facts.troubles.push(SitemapTrouble { conclusion, names: Vec::new(), urls: 0 });
                defects.push(defect);
                defects.len() - 1
            });
            facts.troubles[at].names.push(sitemap.name.clone());
            facts.troubles[at].urls += state.pages();
        }
        (facts, defects)
    }
}

impl SitemapDefect {
    fn is_like(&self, other: &Self) -> bool {
        match (self.flaw, other.flaw) {
            (Some(own), Some(others)) => own.flaw == others.flaw,
            (None, None) => self.state == other.state,
            _ => false,
        }
    }
}
