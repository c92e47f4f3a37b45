//! The catalogue of known crawlers, and what a name that a user gives stands for.

use serde::{Deserialize, Serialize};

/// Generated from `data/crawlers.json`.
pub static CATALOGUE: &[KnownCrawler] = include!(concat!(env!("OUT_DIR"), "/crawlers.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Search,
    AiTraining,
    AiSearch,
    AiUser,
    UserFetcher,
    Ads,
    SocialPreview,
    SeoTool,
    Archive,
    Other,
}

impl Purpose {
    pub fn is_ai(self) -> bool {
        matches!(self, Self::AiTraining | Self::AiSearch | Self::AiUser)
    }
}

/// What the operator says about robots.txt, which need not be what the crawler does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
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
pub enum Evidence {
    Operator,
    SecondHand,
    CommunityList,
    None,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KnownCrawler {
    pub name: &'static str,
    pub operator: &'static str,
    pub purpose: Purpose,
    /// Names tried in order after its own and before `*`.
    pub fallbacks: &'static [&'static str],
    pub ignores_wildcard: bool,
    /// Governs the use of content, and never sends a request.
    pub control_only: bool,
    /// When not named, it follows rules for search crawlers that its operator does not list.
    pub follows_other_search_crawlers: bool,
    pub obeys: Obeys,
    pub honours_crawl_delay: Option<bool>,
    /// Its header, with `W.X.Y.Z` standing for a browser version.
    pub user_agent: Option<&'static str>,
    pub docs_url: Option<&'static str>,
    /// Retired or superseded.
    pub legacy: bool,
    pub evidence: Evidence,
}

pub fn known_crawler(name: &str) -> Option<&'static KnownCrawler> {
    CATALOGUE.iter().find(|crawler| crawler.name.eq_ignore_ascii_case(name))
}

#[derive(Clone, Debug)]
pub enum Crawler {
    Known(&'static KnownCrawler),
    Custom(String),
}

impl Crawler {
    /// Takes a name, a name with a version, or a whole User-Agent header. `*` stands for a
    /// crawler that no group names.
    pub fn named(given: &str) -> Self {
        let name = product_token(given.trim());
        known_crawler(name).map_or_else(|| Self::Custom(name.to_owned()), Self::Known)
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Known(known) => known.name,
            Self::Custom(name) => name,
        }
    }

    pub fn known(&self) -> Option<&'static KnownCrawler> {
        match self {
            Self::Known(known) => Some(known),
            Self::Custom(_) => None,
        }
    }

    pub fn is_ai(&self) -> bool {
        self.known().is_some_and(|known| known.purpose.is_ai())
    }

    /// The User-Agent header to send when fetching as this crawler: the catalogue's, else its name.
    pub fn user_agent(&self) -> String {
        const BROWSER_VERSION: &str = "140.0.0.0";
        let header = self.known().and_then(|known| known.user_agent);
        header.map_or_else(|| self.name().to_owned(), |ua| ua.replace("W.X.Y.Z", BROWSER_VERSION))
    }

    pub(crate) fn fallbacks(&self) -> &'static [&'static str] {
        self.known().map_or(&[], |known| known.fallbacks)
    }

    pub(crate) fn obeys_wildcard(&self) -> bool {
        !self.known().is_some_and(|known| known.ignores_wildcard)
    }
}

/// Compared whole, `Googlebot/2.1` would miss its group and get the verdict of `*`.
fn product_token(given: &str) -> &str {
    let Some((product, _)) = given.split_once('/') else { return given };
    let product = product.split('(').next().unwrap_or(product).trim();
    if !product.eq_ignore_ascii_case("Mozilla") {
        return product;
    }
    let is_delimiter = |c: char| matches!(c, ' ' | '/' | ';' | '(' | ')' | ',');
    let known = given.split(is_delimiter).find(|word| known_crawler(word).is_some());
    let compatible = given.split_once("compatible;").map(|(_, rest)| rest.trim_start());
    known.or_else(|| compatible?.split(is_delimiter).next()).unwrap_or(product)
}
