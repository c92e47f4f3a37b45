//! URL lists and sitemaps as users bring them, for the workbench and the command line.
//!
//! There is no I/O and no prose here. [`ListError`], [`Note`] and [`SkipReason`] serialise as a
//! `code` beside its parameters, and are worded by the messages `list.error.<code>`,
//! `list.note.<code>` and `list.skip.<code>`. A [`Flaw`] is worded by `sitemaps.flaw.<code>`.

pub mod bulk;
pub mod bytes;
mod csv_writer;
mod error;
mod import;
pub mod limits;
mod lines;
mod list;
mod sitemap;
mod table;

pub use csv_writer::CsvWriter;
pub use error::ListError;
pub use list::{ListChoice, Note, Skipped, UrlList};
pub use robotscope_core::internal::url::{SkipReason, check_url};
pub use sitemap::{
    Declarations, Flaw, FlawCount, OwnSitemaps, SitemapEntry, SitemapKind, SitemapRequest,
    SitemapState, Walk,
};
