use super::catalogue::{KnownCrawler, known_crawler};

/// The crawler that a name stands for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Crawler {
    /// One of the catalogue.
    Known(&'static KnownCrawler),
    /// Any other, by its name.
    Custom(String),
}

impl Crawler {
    /// Takes a name, a name with a version, or a whole User-Agent header. `*` stands for a
    /// crawler that no group names.
    pub fn named(given: &str) -> Self {
        let name = product_token(given.trim());
        known_crawler(name).map_or_else(|| Self::Custom(name.to_owned()), Self::Known)
    }

    /// The name that is looked for in a file.
    pub fn name(&self) -> &str {
        match self {
            Self::Known(known) => known.name,
            Self::Custom(name) => name,
        }
    }

    /// Its entry in the catalogue, if it has one.
    pub fn known(&self) -> Option<&'static KnownCrawler> {
        match self {
            Self::Known(known) => Some(known),
            Self::Custom(_) => None,
        }
    }

    /// Whether the catalogue gives it an AI purpose.
    pub fn is_ai(&self) -> bool {
        self.known().is_some_and(|known| known.purpose.is_ai())
    }

    /// The User-Agent header to send when fetching as this crawler: the catalogue's, else its name.
    #[doc(hidden)]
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
