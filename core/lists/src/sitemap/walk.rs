//! Follows sitemaps through their indexes. The caller does the fetching.

use super::file::{Sitemap, check_absolute};
use super::kind::SitemapKind;
use crate::limits::MAX_SITEMAPS;
use crate::{ListError, UrlList};
use robotscope_core::Failure;
use robotscope_core::fetch::{FetchFacts, is_refusal};
use serde::Serialize;
use std::collections::HashMap;

/// The protocol's limit for one file.
const MAX_ENTRIES: usize = 50_000;

/// A sitemap to fetch, following redirects, up to one byte past `MAX_SITEMAP_BYTES`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct SitemapRequest {
    pub id: usize,
    pub url: String,
}

/// What became of one sitemap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum SitemapState {
    /// Not fetched, or not yet.
    Waiting,
    Read {
        kind: SitemapKind,
        /// Pages, or sitemaps for an index.
        count: usize,
        /// More than the protocol's 50,000, which search engines may reject.
        overfull: bool,
        /// It lists itself, or an index that leads to it.
        loops: bool,
    },
    /// Its address is no full http or https URL.
    BadAddress,
    /// The server answered, but not with a 2xx.
    Status {
        status: u16,
    },
    /// The fetch failed, which may be no fault of the site.
    Failed {
        cause: Failure,
    },
    Unreadable {
        error: ListError,
    },
}

impl SitemapState {
    pub fn is_read(&self) -> bool {
        matches!(self, Self::Read { .. })
    }

    pub fn refused_identity(&self) -> bool {
        matches!(*self, Self::Status { status } if is_refusal(status))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct SitemapEntry {
    /// Its URL as declared, or the name of a file.
    pub name: String,
    /// Whether the name is a URL, which robots.txt may block.
    pub remote: bool,
    /// The index that first listed it.
    pub parent: Option<usize>,
    pub state: SitemapState,
}

/// Add sitemaps, then answer each [`Walk::next_request`] with [`Walk::fetched`] until there is no
/// request and none is under way. Several may be under way at once; pages are listed in the order
/// of the answers.
#[derive(Debug, Default)]
pub struct Walk {
    sitemaps: Vec<SitemapEntry>,
    ids: HashMap<String, usize>,
    requested: usize,
    pages: UrlList,
    limit: Option<ListError>,
    full: bool,
}

impl Walk {
    /// Adds a sitemap to fetch. A repeat is ignored.
    pub fn add_url(&mut self, url: &str) {
        self.enqueue(url, None);
    }

    /// Adds a sitemap that needs no fetching, and returns its id.
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> usize {
        let (id, name) = (self.sitemaps.len(), name.to_owned());
        self.sitemaps.push(SitemapEntry {
            name,
            remote: false,
            parent: None,
            state: SitemapState::Waiting,
        });
        self.sitemaps[id].state = self.read(id, bytes);
        id
    }

    pub fn next_request(&mut self) -> Option<SitemapRequest> {
        let is_due = |id: &usize| !self.full && self.sitemaps[*id].state == SitemapState::Waiting;
        let id = (self.requested..self.sitemaps.len()).find(is_due)?;
        self.requested = id + 1;
        Some(SitemapRequest { id, url: self.sitemaps[id].name.clone() })
    }

    pub fn fetched(&mut self, id: usize, facts: &FetchFacts, body: &[u8]) {
        self.sitemaps[id].state = match (facts.status, facts.failure) {
            (Some(200..=299), None) => self.read(id, body),
            (Some(status @ 400..), _) | (Some(status), None) => SitemapState::Status { status },
            (_, failure) => SitemapState::Failed { cause: failure.unwrap_or(Failure::Network) },
        };
    }

    /// Every sitemap met so far, indexed by id.
    pub fn sitemaps(&self) -> &[SitemapEntry] {
        &self.sitemaps
    }

    /// The pages of all sitemaps. [`UrlList::source`] names the sitemap of each.
    pub fn pages(&self) -> &UrlList {
        &self.pages
    }

    pub(crate) fn take_pages(&mut self) -> UrlList {
        std::mem::take(&mut self.pages)
    }

    /// The limit that was reached, if the result is incomplete for that reason.
    pub fn limit(&self) -> Option<&ListError> {
        self.limit.as_ref()
    }

    /// Whether every sitemap was read in full, so that no page can be missing.
    pub fn is_complete(&self) -> bool {
        self.limit.is_none() && self.sitemaps.iter().all(|sitemap| sitemap.state.is_read())
    }

    fn read(&mut self, id: usize, bytes: &[u8]) -> SitemapState {
        let sitemap = match Sitemap::read(bytes) {
            Ok(sitemap) => sitemap,
            Err(error) => return SitemapState::Unreadable { error },
        };
        let mut loops = false;
        if sitemap.kind == SitemapKind::Index {
            for (_, url, _) in sitemap.entries() {
                loops |= self.enqueue(url, Some(id)).is_some_and(|known| self.leads_to(known, id));
            }
        } else if let Err(limit) = self.pages.append(&self.sitemaps[id].name, &sitemap) {
            self.limit = Some(limit);
            self.full = true;
        }
        let count = sitemap.table.len();
        SitemapState::Read { kind: sitemap.kind, count, overfull: count > MAX_ENTRIES, loops }
    }

    /// Returns the id of a sitemap that was known already.
    fn enqueue(&mut self, url: &str, parent: Option<usize>) -> Option<usize> {
        let remote = check_absolute(url).is_ok();
        let url = if remote { url } else { &url[..url.floor_char_boundary(200)] };
        let address = url.split('#').next().unwrap_or(url);
        if let Some(&known) = self.ids.get(address) {
            return Some(known);
        }
        if self.sitemaps.len() >= MAX_SITEMAPS {
            self.limit.get_or_insert(ListError::TooManySitemaps { limit: MAX_SITEMAPS });
            return None;
        }
        let state = if remote { SitemapState::Waiting } else { SitemapState::BadAddress };
        self.ids.insert(address.to_owned(), self.sitemaps.len());
        self.sitemaps.push(SitemapEntry { name: url.to_owned(), remote, parent, state });
        None
    }

    fn leads_to(&self, index: usize, id: usize) -> bool {
        std::iter::successors(Some(id), |&id| self.sitemaps[id].parent).any(|id| id == index)
    }
}
