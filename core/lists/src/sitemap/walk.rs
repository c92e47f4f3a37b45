//! Follows sitemaps through their indexes. The caller does the fetching.

use super::file::{Sitemap, check_absolute};
use super::flaw::{Flaw, Flaws};
use super::kind::SitemapKind;
use super::pages::Pages;
use super::scope::Strays;
use crate::limits::MAX_SITEMAPS;
use crate::{ListError, UrlList};
use robotscope_audit::Conclusion;
use robotscope_core::Failure;
use robotscope_core::internal::fetch::{FetchFacts, is_refusal};
use robotscope_core::internal::sitemap_lines::lacks_colon;
use serde::Serialize;
use std::collections::{HashMap, HashSet};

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
    },
    /// Its address is no full http or https URL.
    BadAddress,
    /// Its line in robots.txt has no colon after `Sitemap`.
    MissingColon,
    /// The server answered, but not with the whole file.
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

    /// How many pages it lists. An index lists none.
    pub(crate) fn pages(&self) -> usize {
        match *self {
            Self::Read { kind, count } if kind != SitemapKind::Index => count,
            _ => 0,
        }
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
    /// [`Declarations::flaws`](super::Declarations::flaws) makes one list of these two.
    #[serde(skip)]
    pub(super) flaws: Flaws,
    #[serde(skip)]
    pub(super) strays: Strays,
}

impl SitemapEntry {
    fn new(name: &str, remote: bool, parent: Option<usize>, state: SitemapState) -> Self {
        let (flaws, strays) = Default::default();
        Self { name: name.to_owned(), remote, parent, state, flaws, strays }
    }

    fn is_index(&self) -> bool {
        matches!(self.state, SitemapState::Read { kind: SitemapKind::Index, .. })
    }
}

/// Add sitemaps, then answer each [`Walk::next_request`] with [`Walk::fetched`] until there is no
/// request and none is under way. Several may be under way at once, and be answered in any order.
#[derive(Debug, Default)]
pub struct Walk {
    sitemaps: Vec<SitemapEntry>,
    ids: HashMap<String, usize>,
    requested: usize,
    /// The sitemaps that an index lists, other than in a loop.
    listed: HashSet<usize>,
    pages: Pages,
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
        let id = self.sitemaps.len();
        self.sitemaps.push(SitemapEntry::new(name, false, None, SitemapState::Waiting));
        self.read(id, bytes, &[]);
        id
    }

    pub fn next_request(&mut self) -> Option<SitemapRequest> {
        let is_due = |id: &usize| !self.full && self.sitemaps[*id].state == SitemapState::Waiting;
        let id = (self.requested..self.sitemaps.len()).find(is_due)?;
        self.requested = id + 1;
        Some(SitemapRequest { id, url: self.sitemaps[id].name.clone() })
    }

    pub fn fetched(&mut self, id: usize, facts: &FetchFacts, body: &[u8]) {
        self.sitemaps[id].state = match (facts.status, facts.fault(body.len())) {
            (Some(200 | 203 | 206), None) => {
                let asked = self.sitemaps[id].name.clone();
                let found = facts.hops.last().map_or(&asked, |hop| &hop.location);
                return self.read(id, body, &[&asked, found]);
            }
            (status, None) => SitemapState::Status { status: status.unwrap_or_default() },
            (_, Some(cause)) => SitemapState::Failed { cause },
        };
    }

    /// Every sitemap met so far, indexed by id.
    pub fn sitemaps(&self) -> &[SitemapEntry] {
        &self.sitemaps
    }

    /// The pages of all sitemaps, each once. [`UrlList::source`] names the sitemap of each.
    pub fn pages(&self) -> &UrlList {
        self.pages.list()
    }

    /// How many entries named a page that was listed already.
    pub fn repeats(&self) -> usize {
        self.pages.repeats()
    }

    pub(crate) fn take_pages(&mut self) -> UrlList {
        std::mem::take(&mut self.pages).into_list()
    }

    /// Unknown if a limit or the user ended the walk before every sitemap was fetched.
    pub fn conclusion(&self) -> Conclusion {
        let is_waiting = self.sitemaps.iter().any(|it| it.state == SitemapState::Waiting);
        Conclusion::gravest([(is_waiting || self.limit().is_some(), Conclusion::Unknown)])
    }

    /// The limit that was reached, if the result is incomplete for that reason.
    pub fn limit(&self) -> Option<&ListError> {
        self.limit.as_ref()
    }

    /// Whether every sitemap was read in full, so that no page can be missing.
    pub fn is_complete(&self) -> bool {
        let is_whole = |it: &SitemapEntry| it.state.is_read() && !it.flaws.has(Flaw::MissingLoc);
        self.limit.is_none() && self.sitemaps.iter().all(is_whole)
    }

    fn read(&mut self, id: usize, bytes: &[u8], addresses: &[&str]) {
        let mut sitemap = match Sitemap::read(bytes) {
            Ok(sitemap) => sitemap,
            Err(error) => return self.sitemaps[id].state = SitemapState::Unreadable { error },
        };
        let entry = &mut self.sitemaps[id];
        let named = (0..sitemap.table.len()).filter(|&row| !sitemap.table.cell(row, 0).is_empty());
        entry.state = SitemapState::Read { kind: sitemap.kind, count: named.count() };
        entry.flaws = std::mem::take(&mut sitemap.flaws);
        if entry.is_index() {
            entry.flaws.set(Flaw::NestedIndex, self.listed.contains(&id));
            return self.follow_index(id, &sitemap);
        }
        entry.strays = Strays::find(&sitemap, addresses);
        if let Err(limit) = self.pages.append(id, &entry.name, &sitemap) {
            self.limit = Some(limit);
            self.full = true;
        }
    }

    fn follow_index(&mut self, id: usize, index: &Sitemap) {
        for (_, url, _) in index.entries().filter(|(_, url, _)| !url.is_empty()) {
            let Some(listed) = self.enqueue(url, Some(id)) else { continue };
            if self.leads_to(listed, id) {
                self.sitemaps[id].flaws.set(Flaw::Loops, true);
            } else if self.listed.insert(listed) {
                let is_index = self.sitemaps[listed].is_index();
                self.sitemaps[listed].flaws.set(Flaw::NestedIndex, is_index);
            }
        }
    }

    /// Returns the sitemap's id, unless it is past the limit.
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
        let state = match remote {
            true => SitemapState::Waiting,
            false if lacks_colon(url) => SitemapState::MissingColon,
            false => SitemapState::BadAddress,
        };
        self.ids.insert(address.to_owned(), self.sitemaps.len());
        self.sitemaps.push(SitemapEntry::new(url, remote, parent, state));
        Some(self.sitemaps.len() - 1)
    }

    fn leads_to(&self, index: usize, id: usize) -> bool {
        std::iter::successors(Some(id), |&id| self.sitemaps[id].parent).any(|id| id == index)
    }
}
