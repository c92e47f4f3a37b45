//! One crawler's view of the several sites that a page involves.

use super::request::origin;
use robotscope_core::internal::fetch::Site;
use robotscope_core::{Access, Verdict};
use std::collections::HashMap;
use std::sync::Arc;

/// One origin's robots.txt, ready for many of one crawler's URLs.
#[derive(Debug)]
pub struct CrawlerFile {
    pub site: Site,
    access: Access,
}

impl CrawlerFile {
    pub fn new(site: Site, crawler: &str) -> Self {
        Self { access: site.access_as_seen(crawler), site }
    }
}

#[derive(Clone, Debug)]
pub struct AccessByOrigin {
    crawler: String,
    known: HashMap<String, Arc<CrawlerFile>>,
}

impl AccessByOrigin {
    pub fn new(crawler: &str) -> Self {
        Self { crawler: crawler.to_owned(), known: HashMap::new() }
    }

    /// From now on, `site` decides for every URL with the origin of `url`.
    pub fn add(&mut self, url: &str, site: &Site) {
        self.share(url, Arc::new(CrawlerFile::new(site.clone(), &self.crawler)));
    }

    /// Likewise, for a file that was made for the same crawler.
    pub fn share(&mut self, url: &str, file: Arc<CrawlerFile>) {
        self.known.extend(origin(url).map(|origin| (origin, file)));
    }

    pub fn crawler(&self) -> &str {
        &self.crawler
    }

    pub(super) fn at(&self, origin: &str) -> Option<&Access> {
        self.known.get(origin).map(|file| &file.access)
    }

    pub(crate) fn file_for(&self, url: &str) -> Option<&Arc<CrawlerFile>> {
        self.known.get(&origin(url)?)
    }

    /// Unknown too where the site refused to show its file. `None` if that has not been added.
    pub(crate) fn verdict(&self, url: &str) -> Option<Verdict> {
        Some(self.file_for(url)?.access.check(url).verdict)
    }
}
