//! Reads sitemaps, and follows their indexes.

mod file;
mod kind;
mod walk;
mod xml;

pub(crate) use file::Sitemap;
pub use kind::SitemapKind;
pub(crate) use kind::is_markup;
pub use walk::{SitemapEntry, SitemapRequest, SitemapState, Walk};
