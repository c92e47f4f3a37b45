//! A single file, which is text, CSV or a sitemap.

use super::sheet::Sheet;
use super::text;
use crate::bytes::decode;
use crate::sitemap::{self, Sitemap, SitemapKind};
use crate::{ListChoice, ListError};

pub fn read_file(bytes: &[u8], choice: &ListChoice) -> Result<Sheet, ListError> {
    let text = decode(bytes)?;
    if !sitemap::is_markup(&text) {
        return text::read(&text, choice.column.is_some());
    }
    match Sitemap::read(bytes)? {
        Sitemap { kind: SitemapKind::Index, .. } => Err(ListError::SitemapIndex),
        Sitemap { table, .. } => Ok(Sheet { table, ..Sheet::default() }),
    }
}
