//! Fetches robots.txt hop by hop, so that a failing file which many sites share is asked once a try.

use crate::http::{Fetched, Fetcher, OWN_USER_AGENT, ROBOTS_LIMIT, web_url};
use anyhow::Result;
use robotscope_core::MAX_REDIRECTS;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};
use url::Url;

type Answer = Arc<OnceLock<Fetched>>;

pub struct SharedFiles {
    fetcher: Fetcher,
    /// By try and URL: those under way, and error statuses, which have no body to hold.
    answers: Mutex<HashMap<(u8, Url), Answer>>,
}

impl SharedFiles {
    pub fn new(deadline: Duration) -> Result<Self> {
        Ok(Self {
            fetcher: Fetcher::new(deadline)?.with_max_redirects(0),
            answers: Mutex::default(),
        })
    }

    pub fn fetch(&self, url: &Url, tries: u8) -> Fetched {
        let (started, mut url, mut hops) = (Instant::now(), url.clone(), Vec::new());
        loop {
            let mut fetched = self.hop(started, &url, tries);
            let next = fetched.facts.hops.first().and_then(|hop| web_url(&hop.location));
            hops.append(&mut fetched.facts.hops);
            match next.filter(|_| hops.len() <= MAX_REDIRECTS) {
                Some(next) => url = next,
                None => {
                    fetched.facts.hops = hops;
                    return fetched;
                }
            }
        }
    }

    fn hop(&self, started: Instant, url: &Url, tries: u8) -> Fetched {
        let answers = || self.answers.lock().expect("no thread has panicked");
        let key = (tries, url.clone());
        let answer = answers().entry(key.clone()).or_default().clone();
        let fetch = || self.fetcher.fetch_since(started, url, OWN_USER_AGENT, ROBOTS_LIMIT);
        let fetched = answer.get_or_init(fetch).clone();
        if fetched.facts.status.is_none_or(|status| status < 400) {
            answers().remove(&key);
        }
        fetched
    }
}
