//! Reads sitemaps, and follows their indexes.

mod declarations;
mod file;
mod flaw;
mod kind;
mod own;
mod pages;
mod scope;
mod syntax;
mod walk;
mod xml;

pub use declarations::Declarations;
pub(crate) use file::Sitemap;
pub use flaw::{Flaw, FlawCount};
pub use kind::SitemapKind;
pub(crate) use kind::is_markup;
pub use own::OwnSitemaps;
pub use walk::{SitemapEntry, SitemapRequest, SitemapState, Walk};
