//! One sitemap, in any of the formats that Google reads.

use super::kind::{SitemapKind, is_markup};
use super::xml;
use crate::bytes::{decode, unpack};
use crate::limits::MAX_SITEMAP_BYTES;
use crate::lines::read_lines;
use crate::table::Table;
use crate::{ListError, SkipReason};
use robotscope_core::url::{UrlForm, form_of};

pub struct Sitemap {
    pub kind: SitemapKind,
    /// One cell a row.
    pub table: Table,
}

impl Sitemap {
    pub fn read(bytes: &[u8]) -> Result<Self, ListError> {
        let bytes = unpack(bytes, MAX_SITEMAP_BYTES)?;
        let text = decode(&bytes)?;
        if is_markup(&text) {
            return xml::read(&text).map(|(kind, table)| Self { kind, table });
        }
        let sitemap = Self { kind: SitemapKind::Text, table: read_lines(&text, usize::MAX)? };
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

pub fn check_absolute(text: &str) -> Result<(), SkipReason> {
    if form_of(text)? == UrlForm::Absolute { Ok(()) } else { Err(SkipReason::NotAbsolute) }
}
