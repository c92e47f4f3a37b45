//! A bounded walk of the sitemaps on a site's own hosts, for a watch that nobody is there to stop.

use super::walk::{SitemapRequest, Walk};
use robotscope_core::internal::fetch::FetchFacts;
use robotscope_core::internal::url::host_of;

const MAX_REQUESTS: usize = 50;
const MAX_URLS: usize = 200_000;

pub struct OwnSitemaps {
    walk: Walk,
    hosts: Vec<String>,
    requests: usize,
}

impl OwnSitemaps {
    pub fn new(sitemaps: &[String], origins: &[String]) -> Self {
        let mut walk = Walk::default();
        sitemaps.iter().for_each(|url| walk.add_url(url));
        Self { walk, hosts: origins.iter().filter_map(|it| host_of(it)).collect(), requests: 0 }
    }

    pub fn next_request(&mut self) -> Option<SitemapRequest> {
        if self.requests >= MAX_REQUESTS || self.walk.pages().len() >= MAX_URLS {
            return None;
        }
        self.requests += 1;
        let mut requests = std::iter::from_fn(|| self.walk.next_request());
        requests.find(|it| host_of(&it.url).is_some_and(|host| self.hosts.contains(&host)))
    }

    pub fn fetched(&mut self, id: usize, facts: &FetchFacts, body: &[u8]) {
        self.walk.fetched(id, facts, body);
    }

    pub fn urls(&self) -> Vec<&str> {
        self.walk.pages().urls().collect()
    }
}
