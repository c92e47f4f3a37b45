//! Tells the formats of sitemaps apart.

use crate::ListError;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SitemapKind {
    Pages,
    Index,
    /// RSS or Atom.
    Feed,
    Text,
}

pub fn kind_of(root: &str) -> Result<SitemapKind, ListError> {
    match root.to_ascii_lowercase().as_str() {
        "urlset" => Ok(SitemapKind::Pages),
        "sitemapindex" => Ok(SitemapKind::Index),
        "rss" | "rdf" | "feed" => Ok(SitemapKind::Feed),
        "html" | "head" | "body" => Err(ListError::WebPage),
        _ => Err(ListError::NotSitemap),
    }
}

/// A `<` is not enough, since a list may start with a bad row such as `<none>`.
pub fn is_markup(text: &str) -> bool {
    let Some(tag) = text.trim_start().strip_prefix('<') else { return false };
    let name = tag.split([' ', '\t', '\r', '\n', '>', '/']).next().unwrap_or(tag);
    let name = name.rsplit(':').next().unwrap_or(name);
    tag.starts_with(['?', '!']) || kind_of(name) != Err(ListError::NotSitemap)
}
