//! A site in memory, and a host that watches it.

use crate::review::{answer, failed};
use robotscope_audit::inspect::{Need, Trail};
use robotscope_audit::page::{AccessByOrigin, ServedPage};
use robotscope_audit::watch::{ReadTrails, Time, Tries, Update, Visit, WatchState, WatchStep};
use robotscope_core::expectations::Expectation;
use robotscope_core::internal::fetch::{FetchFacts, Field, Hop, Site};
use robotscope_core::internal::url::path_of;
use robotscope_core::{Budget, Failure};
use std::collections::BTreeMap;

pub const SHOP: &str = "https://shop.test";
pub const HOUR: Time = 3_600_000;
/// In place of a status.
pub const NO_ANSWER: u16 = 0;
pub const NOINDEX: &str = "<meta name=robots content=noindex>";

/// By path, the status and the body, or for a redirect its target. Any other page is healthy.
#[derive(Clone, Debug, Default)]
pub struct Served {
    pub answers: BTreeMap<String, (u16, String)>,
    pub sitemap: Vec<String>,
}

#[derive(Clone)]
pub struct Host {
    pub state: WatchState,
    pub last: Option<Site>,
    pub key_urls: Vec<Expectation>,
    pub is_meant_closed: bool,
    pub others_answer: bool,
    pub now: Time,
    /// Of the last pass.
    pub tries: u8,
    pub sitemaps: Vec<String>,
}

fn resolve(href: &str, base: &str) -> Option<String> {
    Some(url::Url::parse(base).ok()?.join(href).ok()?.into())
}

impl Served {
    pub fn with(mut self, path: &str, status: u16, body: &str) -> Self {
        self.answers.insert(path.into(), (status, body.into()));
        self
    }

    pub fn file(&self) -> Site {
        match &self.answers["/robots.txt"] {
            (NO_ANSWER, _) => failed(),
            (status, body) => answer(*status, body),
        }
    }

    fn page(&self, url: &str) -> ServedPage {
        let healthy = (200, "<title>Page</title>".to_owned());
        let own = self.answers.get(&*path_of(url)).filter(|_| url.starts_with(SHOP));
        let (status, body) = own.unwrap_or(&healthy).clone();
        let headers = vec![Field { name: "content-type".into(), value: "text/html".into() }];
        let mut facts = FetchFacts { status: Some(status), headers, ..FetchFacts::default() };
        match status {
            NO_ANSWER => (facts.status, facts.failure) = (None, Some(Failure::Timeout)),
            300..400 => facts.hops.push(Hop {
                status,
                location: resolve(&body, url).unwrap(),
                headers: vec![],
            }),
            _ => {}
        }
        ServedPage::read(url, &facts, body.as_bytes(), &resolve)
    }

    fn complete(&self, trails: &mut [Trail]) -> Vec<(String, Site)> {
        let (mut known, mut others) = (AccessByOrigin::new("Googlebot"), Vec::new());
        known.add(SHOP, &self.file());
        for trail in trails {
            while let Some(need) = trail.need(&known, &resolve) {
                match need {
                    Need::Page(url) => trail.responses.push(self.page(&url)),
                    Need::File(url) => {
                        known.add(&url, &answer(404, ""));
                        others.push((url, answer(404, "")));
                    }
                }
            }
        }
        others
    }
}

impl Host {
    pub fn new(key_urls: Vec<Expectation>) -> Self {
        let (state, last, is_meant_closed) = (WatchState::new(0), None, false);
        Self {
            state,
            last,
            key_urls,
            is_meant_closed,
            others_answer: true,
            now: 0,
            tries: 0,
            sitemaps: Vec::new(),
        }
    }

    /// An hour after the last. Each try meets the next of `served`, or else the last. It stores nothing.
    pub fn visit(&mut self, served: &[&Served]) -> Update {
        self.now += HOUR;
        let (mut tries, mut pages) = (Tries::default(), None::<(Vec<_>, Vec<_>)>);
        let (mut has_sitemap, mut others_answer) = (false, None);
        loop {
            let site = served[usize::from(tries.count).min(served.len() - 1)];
            let sitemap = Vec::from_iter(site.sitemap.iter().map(String::as_str));
            let visit = Visit {
                state: &self.state,
                origin: SHOP,
                origins: &[SHOP.into()],
                key_urls: &self.key_urls,
                is_meant_closed: self.is_meant_closed,
                is_robots_only: false,
                last: self.last.as_ref(),
                fetched: &site.file(),
                tries: &tries,
                pages: pages.as_ref().map(|(trails, files)| ReadTrails { trails, files }),
                sitemap_urls: has_sitemap.then_some(&sitemap),
                others_answer,
                now: self.now,
                today: "2026-12-29",
                resolve: &resolve,
            };
            match visit.step(&Budget::default()) {
                WatchStep::TryAgain(next) => (tries, pages) = (next, None),
                WatchStep::AwaitOthers => others_answer = Some(self.others_answer),
                WatchStep::ReadSitemaps(urls) => (has_sitemap, self.sitemaps) = (true, urls),
                WatchStep::ReadPages(mut trails) => {
                    let files = site.complete(&mut trails);
                    pages = Some((trails, files));
                }
                WatchStep::Done(update) => {
                    self.tries = tries.count + 1;
                    return *update;
                }
            }
        }
    }

    /// By way of JSON, as after a restart.
    pub fn store_state(&mut self, update: &Update) {
        self.state = serde_json::from_str(&serde_json::to_string(&update.state).unwrap()).unwrap();
    }

    pub fn store_file(&mut self, update: &Update, served: &Served) {
        if update.is_new_file {
            self.last = Some(served.file());
        }
    }
}
