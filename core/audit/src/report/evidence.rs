//! All that is known of one site. Lists and logs are read by later crates, which hand in these facts.

use super::Source;
use crate::edit::Original;
use crate::edit::goal::AiChoices;
use crate::platform::{Hosting, PlatformChoice};
use crate::review::{Context, ReadPages};
use crate::{Conclusion, Tally};
use robotscope_core::internal::fetch::Site;
use robotscope_core::{Budget, Robots, RuleView};

pub struct Evidence<'a> {
    /// With the two files. They are the same where nothing is compared.
    pub pages: ReadPages<'a>,
    pub context: Context<'a>,
    pub platform: PlatformChoice,
    /// Of the list.
    pub elsewhere: Elsewhere,
    pub sitemaps: SitemapFacts<'a>,
    pub log: Option<LogFacts<'a>>,
    pub goal: &'a AiChoices,
    /// The analyses that ran into an error.
    pub failed: &'a [Source],
    /// Those that stopped early, or whose input is out of date.
    pub unfinished: &'a [Source],
}

/// URLs on other hosts, each judged for Googlebot by its own robots.txt.
#[derive(Clone, Debug, Default)]
pub struct Elsewhere {
    pub judged: usize,
    pub blocked: Tally,
    /// Of the blocked, with the most clicks.
    pub examples: Vec<String>,
    /// Their host's robots.txt was not seen.
    pub unjudged: Tally,
}

#[derive(Clone, Debug, Default)]
pub struct SitemapFacts<'a> {
    /// The pages that the site's own file governs.
    pub urls: Vec<&'a str>,
    /// Likewise the sitemaps themselves.
    pub files: Vec<&'a str>,
    pub elsewhere: Elsewhere,
    pub troubles: Vec<SitemapTrouble>,
}

/// The sitemaps that have one fault.
#[derive(Clone, Debug)]
pub struct SitemapTrouble {
    pub conclusion: Conclusion,
    pub names: Vec<String>,
    /// How many pages they list, where they could be read.
    pub urls: usize,
}

pub trait LoggedPaths {
    /// Those that the crawler was allowed to fetch, each with its requests.
    fn of(&self, crawler: &str) -> Vec<(&str, u64)>;

    /// A query may hold a visitor's token, so no path is shown but through this.
    fn without_values(&self, path: &str) -> String;
}

pub struct LogFacts<'a> {
    pub requests: u64,
    /// A violation may have gone unseen.
    pub is_doubtful: bool,
    /// The most frequent first.
    pub violators: Vec<Violator>,
    pub paths: &'a dyn LoggedPaths,
}

/// One crawler's requests for what one rule blocks.
pub struct Violator {
    pub crawler: String,
    pub promises: bool,
    pub rule: RuleView,
    pub requests: u64,
    /// Without the values of their queries.
    pub examples: Vec<String>,
}

/// The evidence, with the file that it is held against.
pub(super) struct Case<'a> {
    pub evidence: &'a Evidence<'a>,
    pub budget: &'a Budget,
    /// The one that will be in force.
    pub site: &'a Site,
    /// The file before, and that one. They are the same unless both were seen.
    pub files: [Robots; 2],
    pub hosting: Hosting,
    /// Another file, or another site, is to take the current one's place.
    pub is_change: bool,
}

impl<'a> Case<'a> {
    pub fn new(evidence: &'a Evidence<'a>, budget: &'a Budget) -> Self {
        let pages = &evidence.pages;
        let ([old, new], site) = (pages.around.sides, pages.launched_file());
        let file = site.rules_to_analyse().unwrap_or_default();
        let before = old.rules_to_analyse().unwrap_or_else(|| file.clone());
        let is_other_file = !old.has_same_rules_as(new) || old.is_seen() != new.is_seen();
        let is_change = is_other_file || pages.key_pages.staging().is_some();
        let hosting = Hosting::of(&file, evidence.platform);
        Self { evidence, budget, site, hosting, files: [before, file], is_change }
    }

    pub fn file(&self) -> &Robots {
        &self.files[1]
    }

    pub fn original(&self) -> Original<'a> {
        let Evidence { context, platform, .. } = *self.evidence;
        Original { site: self.site, context, platform, budget: self.budget }
    }
}
