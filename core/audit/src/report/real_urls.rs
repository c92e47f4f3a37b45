//! Counts the site's own URLs: those of the list, the sitemaps and the log.

use super::evidence::Evidence;
use super::{Cost, LeadFinding};
use crate::Tally;
use crate::review::MAX_EXAMPLES;
use robotscope_core::internal::url::path_of;

/// Where a URL is known from. What makes the best example is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Known {
    Logged { requests: u64 },
    InSitemap,
    Listed { clicks: u32 },
    Sitemap,
    Key,
}

#[derive(Default)]
pub(super) struct Count<'a> {
    pub cost: Cost,
    best: Vec<(Known, &'a str)>,
}

impl<'a> Evidence<'a> {
    /// Those of the list and the sitemaps.
    pub(super) fn pages_known(&self) -> impl Iterator<Item = (Known, &'a str)> {
        let listed = self.context.list.iter().map(|&(url, clicks)| (Known::Listed { clicks }, url));
        listed.chain(self.sitemaps.urls.iter().map(|&url| (Known::InSitemap, url)))
    }

    pub(super) fn logged(&self, crawler: &str) -> impl Iterator<Item = (Known, &'a str)> + use<'a> {
        let paths = self.log.as_ref().map(|log| log.paths.of(crawler)).unwrap_or_default();
        paths.into_iter().map(|(path, requests)| (Known::Logged { requests }, path))
    }
}

impl<'a> Count<'a> {
    pub fn add(&mut self, known: Known, url: &'a str) {
        match known {
            Known::Logged { requests } => self.cost.requests += requests,
            Known::InSitemap => self.cost.sitemap_urls += 1,
            Known::Listed { clicks } => {
                self.cost.listed += Tally { urls: 1, clicks: clicks.into() }
            }
            Known::Sitemap => self.cost.sitemaps += 1,
            Known::Key => self.cost.key_urls += 1,
        }
        let at = self.best.partition_point(|(other, _)| *other >= known);
        let is_same = |(_, other): &(Known, &str)| path_of(other) == path_of(url);
        if at < MAX_EXAMPLES && !self.best[..at].iter().any(is_same) {
            self.best.retain(|it| !is_same(it));
            self.best.insert(at, (known, url));
            self.best.truncate(MAX_EXAMPLES);
        }
    }

    /// Gives the finding this cost, and these examples ahead of its own if they say more.
    pub fn charge(&self, evidence: &Evidence, finding: &mut LeadFinding) {
        let shown = |&(known, url): &(Known, &str)| match (known, &evidence.log) {
            (Known::Logged { .. }, Some(log)) => log.paths.without_values(url),
            _ => url.to_owned(),
        };
        let before = finding.cost;
        finding.cost = before.widest(self.cost);
        let mut lists =
            [self.best.iter().map(shown).collect(), std::mem::take(&mut finding.examples)];
        if before.key_urls > self.cost.key_urls || before == finding.cost {
            lists.reverse();
        }
        for url in lists.concat() {
            if finding.examples.iter().all(|it| path_of(it) != path_of(&url)) {
                finding.examples.push(url);
            }
        }
        finding.examples.truncate(MAX_EXAMPLES);
    }
}

impl<'a> FromIterator<(Known, &'a str)> for Count<'a> {
    fn from_iter<All: IntoIterator<Item = (Known, &'a str)>>(all: All) -> Self {
        let mut count = Self::default();
        all.into_iter().for_each(|(known, url)| count.add(known, url));
        count
    }
}
