//! One sitemap, in any of the formats that Google reads.

mod walk;
mod xml;

pub use walk::{SitemapEntry, SitemapRequest, SitemapState, Walk};

use crate::bytes::{decode, unpack};
use crate::limits::MAX_SITEMAP_BYTES;
use crate::table::Table;
use crate::{ListError, SkipReason, import};
use robotscope_core::url::{UrlForm, form_of};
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

pub(crate) struct Sitemap {
    pub kind: SitemapKind,
    /// One cell a row.
    pub table: Table,
}

impl Sitemap {
    pub fn read(bytes: &[u8]) -> Result<Self, ListError> {
        let bytes = unpack(bytes, MAX_SITEMAP_BYTES)?;
        let text = decode(&bytes)?;
        if is_markup(&text) {
            return xml::read(&text);
        }
        let sitemap =
            Self { kind: SitemapKind::Text, table: import::text::plain(&text, usize::MAX)? };
        if sitemap.entries().any(|(.., found)| found.is_ok()) {
            return Ok(sitemap);
        }
        Err(if sitemap.table.len() == 0 { ListError::Empty } else { ListError::NotSitemap })
    }

    /// Each entry's line and text, and whether that is a full URL.
    pub fn entries(&self) -> impl Iterator<Item = (usize, &str, Result<(), SkipReason>)> {
        (0..self.table.len()).map(|row| {
            let text = self.table.cell(row, 0);
            (self.table.line(row), text, check_absolute(text))
        })
    }
}

fn check_absolute(text: &str) -> Result<(), SkipReason> {
    if form_of(text)? == UrlForm::Absolute { Ok(()) } else { Err(SkipReason::NotAbsolute) }
}

/// A list may start with a bad row such as `<none>` or `<https://example.com/>`.
pub(crate) fn is_markup(text: &str) -> bool {
    let Some(tag) = text.trim_start().strip_prefix('<') else { return false };
    let name = tag.split([' ', '\t', '\r', '\n', '>', '/']).next().unwrap_or(tag);
    let name = name.rsplit(':').next().unwrap_or(name);
    tag.starts_with(['?', '!']) || xml::kind_of(name) != Err(ListError::NotSitemap)
}
