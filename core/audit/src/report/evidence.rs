//! All that is known of one site. Lists and logs are read by later crates, which hand in these facts.

use super::Source;
use crate::edit::Original;
use crate::edit::goal::AiChoices;
use crate::edit::publish::{LiveState, liveness};
use crate::platform::Hosting;
use crate::review::{Context, ReadPages, Review};
use crate::{Conclusion, Tally};
use robotscope_core::internal::fetch::Site;
use robotscope_core::{Budget, Robots, RuleView};

pub struct Evidence<'a> {
    /// With the two files. They are the same where nothing is compared.
    pub pages: ReadPages<'a>,
    pub context: Context<'a>,
    /// Of the list.
    pub elsewhere: Elsewhere,
    pub sitemaps: SitemapFacts<'a>,
    pub log: Option<LogFacts<'a>>,
    pub goal: &'a AiChoices,
    /// The analyses that ran into an error.
    pub failed: &'a [Source],
    /// Those that stopped early, or whose input is out of date.
    pub unfinished: &'a [Source],
    /// The current file has changed since the draft was made from it.
    pub is_draft_behind: bool,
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
    /// The draft has other text than the current file, and means the same to every crawler.
    pub is_draft_in_force: bool,
}

impl Evidence<'_> {
    /// The origin on which pages were read in place of the site's own.
    pub(super) fn staging(&self) -> Option<String> {
        let of_list = || self.pages.lists.iter().find_map(|it| it.staging.map(str::to_owned));
        self.pages.key_pages.staging().or_else(of_list)
    }
}

impl<'a> Case<'a> {
    pub fn new(evidence: &'a Evidence<'a>, review: &Review, budget: &'a Budget) -> Self {
        let (pages, [old, new]) = (&evidence.pages, evidence.pages.around.sides);
        let (is_other_file, is_launch) =
            (are_different(old, new), pages.key_pages.staging().is_some());
        let is_draft_in_force = is_other_file
            && !is_launch
            && review.findings.iter().all(|it| it.kind.fault().is_some())
            && [[old, new], [new, old]].into_iter().all(|sides| is_live(sides, budget));
        let site = if is_draft_in_force { old } else { pages.launched_file() };
        let file = site.rules_to_analyse().unwrap_or_default();
        let before = old.rules_to_analyse().unwrap_or_else(|| file.clone());
        let is_change = is_other_file && !is_draft_in_force || is_launch;
        let hosting = Hosting::of(&file, evidence.context.platform);
        Self {
            evidence,
            budget,
            site,
            hosting,
            files: [before, file],
            is_change,
            is_draft_in_force,
        }
    }

    pub fn file(&self) -> &Robots {
        &self.files[1]
    }

    pub fn original(&self) -> Original<'a> {
        Original { site: self.site, context: self.evidence.context, budget: self.budget }
    }
}

pub(super) fn are_different(old: &Site, new: &Site) -> bool {
    !old.has_same_rules_as(new) || old.is_seen() != new.is_seen()
}

fn is_live([draft, site]: [&Site; 2], budget: &Budget) -> bool {
    let state = |draft| liveness(&draft, site, &mut budget.clone()).state;
    draft.rules_to_analyse().map(state) == Some(LiveState::Live)
}
