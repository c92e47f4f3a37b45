//! The harms that a site can have. A pass reports what enters and leaves their set.

use super::sitemap::SitemapLoss;
use super::state::Condition;
use crate::Conclusion;
use crate::inspect::Cause;
use crate::review::Finding;
use robotscope_core::internal::url::path_of;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// It is stored, and holds nothing that may change while the harm lasts, such as a line's number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Harm {
    Outage,
    Refused {
        /// It showed its file before, and now wants a login.
        is_new_login: bool,
    },
    Unreachable,
    Overdue,
    Closure {
        crawler: String,
        extent: Condition,
    },
    KeyUrl {
        url: String,
        crawler: String,
    },
    Assets {
        crawler: String,
        path: String,
    },
    SitemapUrls(SitemapLoss),
    PastSizeLimit,
    Page {
        url: String,
        cause: Cause,
        conclusion: Conclusion,
    },
    /// The site is meant to be closed.
    Exposed,
}

impl Harm {
    pub fn condition(&self) -> Condition {
        match self {
            Self::Outage => Condition::Outage,
            Self::Refused { is_new_login: true } => Condition::Login,
            Self::Refused { .. } => Condition::Refused,
            Self::Unreachable => Condition::Unreachable,
            Self::Overdue => Condition::Overdue,
            Self::Closure { extent, .. } => *extent,
            Self::KeyUrl { .. } => Condition::KeyUrls,
            Self::Assets { .. } => Condition::AssetsBlocked,
            Self::SitemapUrls(_) => Condition::SitemapUrls,
            Self::PastSizeLimit => Condition::PastSizeLimit,
            Self::Page { conclusion: Conclusion::Stop, url, .. } if path_of(url) == "/" => {
                Condition::HomeLost
            }
            Self::Page { conclusion: Conclusion::Stop, .. } => Condition::PagesLost,
            Self::Page { conclusion: Conclusion::Unknown, .. } => Condition::PagesUnread,
            Self::Page { .. } => Condition::PagesDoubtful,
            Self::Exposed => Condition::Exposed,
        }
    }

    /// Whether it shows only in a change to robots.txt, and lasts until that is undone.
    pub(super) fn is_of_change(&self) -> bool {
        matches!(self, Self::Assets { .. } | Self::SitemapUrls(_) | Self::PastSizeLimit)
    }

    /// The search engine that such a harm is about, unless it is about all crawlers.
    pub(super) fn engine(&self) -> Option<&str> {
        match self {
            Self::Assets { crawler, .. } => Some(crawler),
            Self::SitemapUrls(loss) => Some(&loss.crawler),
            _ => None,
        }
    }

    /// Whether it keeps us from seeing robots.txt.
    pub(super) fn is_trouble(&self) -> bool {
        matches!(self, Self::Outage | Self::Refused { .. } | Self::Unreachable | Self::Overdue)
    }
}

/// The harms of one site in one pass. What the pass does not see stays as it was.
pub(super) struct Ledger {
    pub before: BTreeSet<Harm>,
    pub now: BTreeSet<Harm>,
    pub findings: Vec<Finding>,
    /// The site answers or opens again. That must not read as an all-clear, so what lasts is repeated.
    pub restates: bool,
}

impl Ledger {
    pub fn new(before: BTreeSet<Harm>) -> Self {
        Self { now: before.clone(), before, findings: Vec::new(), restates: false }
    }

    /// Notes that the site has it. Returns whether to report that.
    pub fn add(&mut self, harm: Harm) -> bool {
        let is_stop = harm.condition() < Condition::Overdue;
        let is_news = !self.before.contains(&harm) || self.restates && is_stop;
        self.now.insert(harm);
        is_news
    }

    /// Takes out, and returns, those that the caller is about to look for.
    pub fn take(&mut self, is_taken: impl Fn(&Harm) -> bool) -> Vec<Harm> {
        self.now.extract_if(.., |it| is_taken(it)).collect()
    }
}

/// Adds a finding, or only its crawlers where another says the same.
pub(super) fn tell(findings: &mut Vec<Finding>, news: Finding) {
    let is_same = |it: &&mut Finding| {
        (it.level, &it.kind, &it.examples) == (news.level, &news.kind, &news.examples)
            && (news.line.is_none() || it.line == news.line)
    };
    let unnamed =
        |it: &&mut Finding| news.crawlers.iter().filter(|name| !it.crawlers.contains(name)).count();
    match findings.iter_mut().filter(is_same).min_by_key(unnamed) {
        Some(same) => same.add_crawlers(&news.crawlers),
        None => findings.push(news),
    }
}
