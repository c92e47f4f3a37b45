use serde::{Deserialize, Serialize};

/// The known crawlers, from `data/crawlers.json`. Releases add and correct entries.
pub static CATALOGUE: &[KnownCrawler] = include!(concat!(env!("OUT_DIR"), "/crawlers.rs"));

/// The name by which a file tells every operator whether it may train. It is no crawler, but it is
/// in the catalogue, since its rules are matched, compared and written like a crawler's.
#[doc(hidden)]
pub const TRAINING_TOKEN: &str = "__usage_ai-training";

/// What a crawler fetches pages for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Purpose {
    /// A search engine's index.
    Search,
    /// Training AI models.
    AiTraining,
    /// The index behind AI answers.
    AiSearch,
    /// An AI assistant that reads a page at a user's request.
    AiUser,
    /// Another service that fetches at a user's request.
    UserFetcher,
    /// Checking advertisements and their landing pages.
    Ads,
    /// Previews of shared links.
    SocialPreview,
    /// An SEO tool's index or audit.
    SeoTool,
    /// A web archive.
    Archive,
    /// Anything else.
    Other,
}

impl Purpose {
    /// Whether it is one of the three AI purposes.
    pub fn is_ai(self) -> bool {
        matches!(self, Self::AiTraining | Self::AiSearch | Self::AiUser)
    }
}

/// What the operator says about robots.txt, which need not be what the crawler does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[doc(hidden)]
pub enum Obeys {
    Yes,
    No,
    MayNot,
    Unknown,
}

/// Where an entry's facts come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[doc(hidden)]
pub enum Evidence {
    Operator,
    SecondHand,
    CommunityList,
    None,
}

/// An entry of the catalogue.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct KnownCrawler {
    /// The name that User-agent lines use.
    pub name: &'static str,
    /// Who runs it. Empty for a name that operators share.
    pub operator: &'static str,
    /// What it fetches pages for.
    pub purpose: Purpose,
    /// Names tried in order after its own and before `*`.
    pub fallbacks: &'static [&'static str],
    /// Whether it disregards the `*` group, as AdsBot-Google does.
    pub ignores_wildcard: bool,
    /// Governs the use of content, and never sends a request.
    #[doc(hidden)]
    pub control_only: bool,
    /// When not named, it follows rules for search crawlers that its operator does not list.
    #[doc(hidden)]
    pub follows_other_search_crawlers: bool,
    /// It looks for no name of its own in a file, only for its fallbacks.
    #[doc(hidden)]
    pub nameless: bool,
    /// One of the few that most people ask about.
    #[doc(hidden)]
    pub common: bool,
    #[doc(hidden)]
    pub obeys: Obeys,
    #[doc(hidden)]
    pub honours_crawl_delay: Option<bool>,
    /// Its header, with `W.X.Y.Z` standing for a browser version.
    #[doc(hidden)]
    pub user_agent: Option<&'static str>,
    #[doc(hidden)]
    pub docs_url: Option<&'static str>,
    /// Retired or superseded.
    pub legacy: bool,
    #[doc(hidden)]
    pub evidence: Evidence,
}

impl KnownCrawler {
    #[doc(hidden)]
    pub fn may_ignore_robots(&self) -> bool {
        matches!(self.obeys, Obeys::No | Obeys::MayNot)
    }

    /// Whether an operator goes by this name today.
    #[doc(hidden)]
    pub fn is_in_use(&self) -> bool {
        !self.legacy && self.name != TRAINING_TOKEN
    }
}

/// The entry with this name, in any case.
pub fn known_crawler(name: &str) -> Option<&'static KnownCrawler> {
    CATALOGUE.iter().find(|crawler| crawler.name.eq_ignore_ascii_case(name))
}
