//! The URLs of a site's own sitemap that a change to robots.txt blocks.

use super::harm::{Harm, Ledger};
use crate::Level;
use crate::review::{ENGINES, Finding, FindingKind, MAX_EXAMPLES};
use robotscope_core::internal::matching::pattern::matches;
use robotscope_core::internal::sitemap_lines::sitemap_lines;
use robotscope_core::internal::url::{host_of, path_of};
use robotscope_core::{Access, Robots};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const MAX_PATTERNS: usize = 20;

/// The URLs are too many to store, so they are known by the patterns that blocked them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SitemapLoss {
    pub crawler: String,
    pub examples: Vec<String>,
    pub count: usize,
    #[serde(default)]
    patterns: Vec<String>,
    /// Those that blocked some of the same URLs before, which are no part of the loss.
    #[serde(default)]
    earlier_patterns: Vec<String>,
}

fn is_for_engine(finding: &Finding, kind: FindingKind) -> bool {
    finding.kind == kind && ENGINES.contains(&&*finding.crawlers[0])
}

/// Whether these changes may block URLs of the sitemap, or free some that were lost.
pub(super) fn needs_sitemap(changes: &[Finding], ledger: &Ledger) -> bool {
    let has = |kind: FindingKind| changes.iter().any(|it| is_for_engine(it, kind.clone()));
    has(FindingKind::PathsBlocked)
        || has(FindingKind::PathsOpened)
            && ledger.before.iter().any(|it| matches!(it, Harm::SitemapUrls(_)))
}

pub(super) fn sitemaps_of(files: &[Robots], home: &str) -> Vec<String> {
    let in_full = |url: String| if url.starts_with('/') { format!("{home}{url}") } else { url };
    let mut sitemaps =
        Vec::from_iter(files.iter().flat_map(sitemap_lines).map(|it| in_full(it.value)));
    if !sitemaps.iter().any(|url| host_of(url) == host_of(home)) {
        sitemaps.push(format!("{home}/sitemap.xml"));
    }
    sitemaps
}

/// `changes` were reviewed with the URLs of the sitemap as their list.
pub(super) fn weigh_by_sitemap(changes: &mut [Finding]) {
    for finding in changes {
        let count = finding.listed.take().map_or(0, |it| it.urls);
        if count > 0 && is_for_engine(finding, FindingKind::PathsBlocked) {
            (finding.kind, finding.level) =
                (FindingKind::SitemapUrlsBlocked { count }, Level::Stop);
        }
    }
}

fn matches_any(patterns: &[String], url: &str) -> bool {
    patterns.iter().any(|it| matches(it.as_bytes(), path_of(url).as_bytes()))
}

fn blocking_patterns<'a>(access: &Access, urls: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let rules =
        urls.into_iter().filter_map(|url| access.check(url).rule).filter(|it| !it.is_allow());
    let patterns = BTreeSet::from_iter(rules.map(|it| it.pattern()));
    patterns.iter().take(MAX_PATTERNS).map(|it| String::from_utf8_lossy(it).into()).collect()
}

fn examples_of(urls: &[&str]) -> Vec<String> {
    urls.iter().take(MAX_EXAMPLES).map(|it| it.to_string()).collect()
}

impl SitemapLoss {
    /// One for each rule of `new` that blocks URLs which `old` allows.
    pub(super) fn between(
        engine: &str,
        [old, new]: [&Access; 2],
        urls: &[&str],
    ) -> impl Iterator<Item = Self> {
        let (allowed, blocked): (Vec<&str>, Vec<_>) = urls.iter().partition(|it| old.allows(it));
        let mut by_rule = BTreeMap::<_, Vec<_>>::new();
        for url in allowed.into_iter().filter(|it| !new.allows(it)) {
            by_rule.entry(blocking_patterns(new, [url])).or_default().push(url);
        }
        by_rule.into_iter().map(move |(patterns, lost)| {
            let covered = blocked.iter().copied().filter(|url| matches_any(&patterns, url));
            let earlier_patterns = blocking_patterns(old, covered);
            let (examples, count) = (examples_of(&lost), lost.len());
            Self { crawler: engine.into(), examples, count, patterns, earlier_patterns }
        })
    }

    /// What `file` still blocks of it. `urls` is empty where the sitemap was not read.
    pub(super) fn remaining(&self, file: &Robots, urls: &[&str]) -> Option<Self> {
        let access = file.access(&self.crawler);
        let is_part = |url: &&str| {
            matches_any(&self.patterns, url) && !matches_any(&self.earlier_patterns, url)
        };
        let lost =
            Vec::from_iter(urls.iter().copied().filter(is_part).filter(|it| !access.allows(it)));
        if lost.is_empty() {
            return self.examples.iter().any(|url| !access.allows(url)).then(|| self.clone());
        }
        Some(Self { examples: examples_of(&lost), count: lost.len(), ..self.clone() })
    }

    pub(super) fn finding(&self) -> Finding {
        let finding = FindingKind::SitemapUrlsBlocked { count: self.count }.at(Level::Stop);
        finding.of(vec![self.crawler.clone()]).with_examples(self.examples.clone())
    }
}
