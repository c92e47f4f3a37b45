//! What one edited line does, and how grave that is.

use super::finding::MAX_EXAMPLES;
use super::{ENGINES, FileLine, Finding, FindingKind};
use crate::{Level, Tally};
use robotscope_core::Verdict;
use robotscope_core::crawlers::{Purpose, known_crawler};
use robotscope_core::diff::Change;
use std::collections::HashSet;
use std::sync::Arc;

/// How much of a site one line takes or gives. The most comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Extent {
    All,
    /// Whatever no other rule matches.
    Most,
    Home,
    #[default]
    Part,
}

/// Who it is about. The one that matters most comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Audience {
    Engine,
    Search,
    Other,
    Unlisted,
}

/// The edited line, and the verdict that it brings.
pub(super) type Cause = (Option<FileLine>, Verdict);

/// What one line does to crawlers that fare alike.
#[derive(Default)]
pub(super) struct Effect<'a> {
    /// The rows of the diff whose crawlers it is about.
    pub rows: Vec<usize>,
    pub extent: Extent,
    /// The path of styles or scripts that it blocks.
    pub asset: Option<String>,
    /// One of those that is in the list.
    pub listed_asset: Option<&'a str>,
    /// A search crawler leaves the `*` group, and gains paths that no rule of its own names.
    pub escapes_wildcard: bool,
    pub changes: Vec<Change>,
    /// The shortest of their paths.
    pub plainest: Option<String>,
    pub listed: Option<Tally>,
    /// Some of those clicks are on a URL that no key URL asks to block.
    pub risks_clicks: bool,
    /// The URLs of the list with the most clicks.
    pub top: Vec<(&'a str, u32)>,
}

pub(super) fn audience(crawler: &str) -> Audience {
    match known_crawler(crawler) {
        _ if ENGINES.contains(&crawler) => Audience::Engine,
        Some(known) if known.purpose == Purpose::Search => Audience::Search,
        _ if crawler == "*" => Audience::Unlisted,
        _ => Audience::Other,
    }
}

impl<'a> Effect<'a> {
    pub fn keep_if_top(&mut self, url: &'a str, clicks: u32) {
        let at = self.top.partition_point(|(_, other)| *other >= clicks);
        if at < MAX_EXAMPLES && self.top.iter().all(|(other, _)| *other != url) {
            self.top.insert(at, (url, clicks));
            self.top.truncate(MAX_EXAMPLES);
        }
    }

    /// Adds the same line's effect on other crawlers. The worse for an engine leads.
    pub fn take_in(&mut self, mut other: Self) {
        let harm = |it: &Self| {
            (it.asset.is_some(), it.risks_clicks, it.listed.map(|it| (it.clicks, it.urls)))
        };
        if harm(&other) > harm(self) {
            std::mem::swap(self, &mut other);
        }
        self.escapes_wildcard |= other.escapes_wildcard;
        self.rows.append(&mut other.rows);
        self.changes.append(&mut other.changes);
    }

    /// `crawlers` are those of its rows, in the order of their audience.
    pub fn into_finding(mut self, (line, after): Cause, crawlers: Arc<[String]>) -> Finding {
        let kind = match (after, self.extent) {
            (Verdict::Blocked, Extent::All) => FindingKind::SiteClosed,
            (Verdict::Blocked, Extent::Most) => FindingKind::SiteMostlyClosed,
            (Verdict::Blocked, Extent::Home) => FindingKind::HomeBlocked,
            (Verdict::Blocked, _) if self.asset.is_some() => FindingKind::AssetsBlocked,
            (Verdict::Blocked, _) if self.risks_clicks => FindingKind::ClicksBlocked,
            (Verdict::Blocked, _) => FindingKind::PathsBlocked,
            (_, Extent::All | Extent::Most) => FindingKind::SiteOpened,
            _ => FindingKind::PathsOpened,
        };
        let is_loss = after == Verdict::Blocked && kind != FindingKind::PathsBlocked;
        let level = match audience(&crawlers[0]) {
            Audience::Engine if is_loss => Level::Stop,
            Audience::Engine | Audience::Search => Level::Check,
            Audience::Other | Audience::Unlisted => Level::Info,
        };
        let mut seen = HashSet::new();
        self.changes.retain(|change| seen.insert(change.path.clone()));
        let finding = self.illustrate(kind.at(level).of(crawlers));
        Finding {
            line,
            listed: self.listed,
            change_count: self.changes.len(),
            changes: self.changes,
            hurts_search: is_loss && level != Level::Info || self.escapes_wildcard,
            ..finding
        }
    }

    fn illustrate(&self, finding: Finding) -> Finding {
        let top = Vec::from_iter(self.top.iter().map(|(url, _)| *url));
        let (listed, invented) = match finding.kind {
            FindingKind::AssetsBlocked => (Vec::from_iter(self.listed_asset), &self.asset),
            FindingKind::PathsBlocked | FindingKind::PathsOpened => (top, &self.plainest),
            _ => (top, &None),
        };
        match invented {
            Some(path) if listed.is_empty() => finding.with_invented_example(path.clone()),
            _ => finding.with_examples(listed.into_iter().map(String::from).collect()),
        }
    }
}
