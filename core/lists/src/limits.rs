//! How much is read. Past a limit, the error names it.

/// In a list, or in all the sitemaps of a walk.
pub const MAX_URLS: usize = 1_000_000;

/// Of a list, after unpacking. Read one byte more, so that a longer one is refused and not cut.
pub const MAX_LIST_BYTES: usize = 200 * MEGABYTE;

pub use robotscope_core::internal::url::MAX_URL_BYTES;

/// Of one sitemap, after unpacking. Here too, read one byte more.
pub const MAX_SITEMAP_BYTES: usize = 50 * MEGABYTE;

/// In one walk, indexes included.
pub const MAX_SITEMAPS: usize = 1_000;

/// Whose robots.txt the workbench fetches for one list.
pub const MAX_HOSTS: usize = 200;

/// Whose pages the workbench requests for one list.
pub const MAX_PAGES: usize = 10_000;

/// Files in an archive, or sheets in a workbook.
pub const MAX_PARTS: usize = 1_000;

/// Leaves room beside the URLs for headers and bad rows.
pub(crate) const MAX_ROWS: usize = MAX_URLS + MAX_URLS / 10;

/// As the sitemap protocol counts it.
pub const MEGABYTE: usize = 1024 * 1024;

/// Enough of a cell to recognise it.
pub const SHOWN_CHARACTERS: usize = 200;
