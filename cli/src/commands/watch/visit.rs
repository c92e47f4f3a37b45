//! Requests what the core asks for one site.

use super::shared_files::SharedFiles;
use crate::commands::args::today;
use crate::http::{Fetched, Fetcher, OWN_USER_AGENT, resolve, robots_url, web_url};
use crate::pages::{PageOptions, PageReader};
use crate::sites::{ResponseHead, Store};
use anyhow::{Context as _, Result};
use rayon::{ThreadPool, ThreadPoolBuilder};
use robotscope_audit::inspect::{DEFAULT_RATE, Trail};
use robotscope_audit::key_urls::on_named_site;
use robotscope_audit::page::AccessByOrigin;
use robotscope_audit::watch::{
    PATIENCE, ReadTrails, Time, Tries, Update, Visit, WatchState, WatchStep, WatchedSite,
    may_be_http_only,
};
use robotscope_core::Budget;
use robotscope_core::expectations::Expectation;
use robotscope_core::internal::fetch::{Basis, MAX_PAGE_REDIRECTS, Site, governed_origins};
use robotscope_core::internal::url::split;
use robotscope_lists::OwnSitemaps;
use robotscope_lists::limits::MAX_SITEMAP_BYTES;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
use url::Url;

/// Trails are planned for this crawler, and the core then judges them for each.
const CRAWLER: &str = "Googlebot";
const REVIEWERS: usize = 2;

pub struct Visitor<'a> {
    store: &'a Store<'a>,
    key_urls: &'a [Expectation],
    is_robots_only: bool,
    files: SharedFiles,
    pages: PageReader,
    sitemaps: Fetcher,
    patience: Duration,
    has_any_answered: AtomicBool,
    /// The review of a large change takes 100 MB, which the allocator then keeps for its thread.
    reviewers: ThreadPool,
}

/// One fetch of a site's robots.txt.
pub struct Attempt {
    url: Url,
    fetched: Fetched,
    stored: Option<(ResponseHead, Vec<u8>)>,
    tries: Tries,
}

pub enum Outcome {
    TryAgain(Tries),
    AwaitOthers(Box<Attempt>),
    Done(Box<Visited>),
}

pub struct Visited {
    pub update: Update,
    pub new_file: Option<NewFile>,
}

pub struct NewFile {
    pub head: ResponseHead,
    pub body: Vec<u8>,
    /// When the file that it replaces was fetched.
    pub replaces: Option<String>,
}

pub fn now() -> Time {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as Time
}

impl<'a> Visitor<'a> {
    pub fn new(
        store: &'a Store<'a>,
        key_urls: &'a [Expectation],
        is_robots_only: bool,
        deadline: Duration,
    ) -> Result<Self> {
        let (crawler, user_agent) = (CRAWLER.into(), OWN_USER_AGENT.into());
        // Connections that were kept for a thousand hosts would use up the open files.
        let options =
            PageOptions { crawler, user_agent, rate: DEFAULT_RATE, deadline, concurrency: 0 };
        let patience = deadline * PATIENCE;
        Ok(Self {
            store,
            key_urls,
            is_robots_only,
            files: SharedFiles::new(deadline)?,
            pages: PageReader::new(options)?,
            sitemaps: Fetcher::new(patience)?.with_max_redirects(MAX_PAGE_REDIRECTS),
            patience,
            has_any_answered: AtomicBool::new(false),
            reviewers: ThreadPoolBuilder::new().num_threads(REVIEWERS).build()?,
        })
    }

    pub fn attempt(&self, site: &str, state: &WatchState, tries: Tries) -> Result<Attempt> {
        let stored = self.store.response(site)?;
        // A site that has answered keeps its scheme, so that working http cannot hide broken https.
        let answered_at =
            state.origins.iter().find(|it| state.checked_at.is_some() && split(it).1 == site);
        let known = stored.as_ref().map(|(head, _)| &head.url).or(answered_at);
        let address = known.and_then(|it| web_url(it)).or_else(|| web_url(site));
        let mut url = robots_url(&address.context("a listed site is a URL")?);
        let mut fetched = self.files.fetch(&url, tries.count);
        if known.is_none()
            && !site.contains("://")
            && may_be_http_only(&fetched.facts)
            && let Some(plain) = web_url(&format!("http://{site}/robots.txt"))
        {
            let second = self.files.fetch(&plain, tries.count);
            if second.facts.status.is_some() {
                (url, fetched) = (plain, second);
            }
        }
        Ok(Attempt { url, fetched, stored, tries })
    }

    /// `is_last` says that all the other sites have been tried.
    pub fn conclude(
        &self,
        site: &WatchedSite,
        state: &WatchState,
        attempt: Attempt,
        is_last: bool,
    ) -> Outcome {
        let Attempt { url, fetched, stored, tries } = &attempt;
        let parse = |facts, body: &[u8]| {
            let mut parsed = Site::fetched(facts, body);
            parsed.set_url(url.as_str());
            parsed
        };
        let answer = parse(fetched.facts.clone(), &fetched.body);
        let last =
            stored.as_ref().map(|(head, body)| match (body == &fetched.body, head.facts()) {
                // Most files have not changed, and are parsed once.
                (true, facts) if facts.status == fetched.facts.status && answer.is_seen() => {
                    answer.clone()
                }
                (_, facts) => parse(facts, body),
            });
        let has_answered = !matches!(answer.basis(), Basis::Failed { .. });
        let others_answer = self.has_any_answered.fetch_or(has_answered, Relaxed);
        let is_changed = last.as_ref().is_some_and(|it| !it.has_same_rules_as(&answer));
        let governed = governed_origins(url.as_str(), &fetched.facts);
        // An exported origin that redirects to this one is not on the way, and is the same site.
        let is_same_site = site.origins.last() == governed.last();
        let aside = site.origins.iter().filter(|it| is_same_site && !governed.contains(it));
        let origins = &Vec::from_iter(aside.chain(&governed).cloned());
        let key_urls = &[site.key_urls.clone(), on_named_site(self.key_urls, &governed)].concat();

        let (mut pages, mut sitemaps) = (None::<(Vec<_>, Vec<_>)>, None::<OwnSitemaps>);
        loop {
            let sitemap_urls = sitemaps.as_ref().map(OwnSitemaps::urls);
            let step = || {
                Visit {
                    state,
                    origin: &url.origin().ascii_serialization(),
                    origins,
                    key_urls,
                    is_meant_closed: site.is_meant_closed,
                    is_robots_only: self.is_robots_only,
                    last: last.as_ref(),
                    fetched: &answer,
                    tries,
                    pages: pages.as_ref().map(|(trails, files)| ReadTrails { trails, files }),
                    sitemap_urls: sitemap_urls.as_deref(),
                    others_answer: (others_answer || is_last).then_some(others_answer),
                    now: now(),
                    today: &today(),
                    resolve: &resolve,
                }
                .step(&Budget::default())
            };
            match if is_changed { self.reviewers.install(step) } else { step() } {
                WatchStep::TryAgain(tries) => return Outcome::TryAgain(tries),
                WatchStep::AwaitOthers => return Outcome::AwaitOthers(attempt.into()),
                WatchStep::ReadPages(trails) => {
                    pages = Some(self.read_pages(trails, origins, &answer))
                }
                WatchStep::ReadSitemaps(urls) => {
                    sitemaps = Some(self.read_sitemaps(&urls, origins))
                }
                WatchStep::Done(update) => {
                    let new_file = update.is_new_file.then(|| attempt.into_file());
                    return Outcome::Done(Visited { update: *update, new_file }.into());
                }
            }
        }
    }

    /// Each page has a thread, so that one which stalls hides no other.
    fn read_pages(
        &self,
        mut trails: Vec<Trail>,
        origins: &[String],
        own_file: &Site,
    ) -> (Vec<Trail>, Vec<(String, Site)>) {
        let (reader, others) = (self.pages.afresh(self.patience), Mutex::new(Vec::new()));
        let mut known = AccessByOrigin::new(CRAWLER);
        origins.iter().for_each(|origin| known.add(origin, own_file));
        let complete = |trail: &mut Trail| {
            reader.complete(trail, &mut known.clone(), |url, site| {
                others.lock().expect("no thread has panicked").push((url.to_owned(), site.clone()));
            });
        };
        thread::scope(|scope| {
            let Some((home, rest)) = trails.split_first_mut() else { return };
            rest.iter_mut().for_each(|trail| drop(scope.spawn(|| complete(trail))));
            complete(home);
        });
        (trails, others.into_inner().expect("no thread has panicked"))
    }

    fn read_sitemaps(&self, urls: &[String], origins: &[String]) -> OwnSitemaps {
        let (mut walk, started) = (OwnSitemaps::new(urls, origins), Instant::now());
        while started.elapsed() < self.patience
            && let Some(request) = walk.next_request()
        {
            let Some(url) = web_url(&request.url) else { continue };
            let Fetched { facts, body, .. } =
                self.sitemaps.fetch_since(started, &url, OWN_USER_AGENT, MAX_SITEMAP_BYTES + 1);
            walk.fetched(request.id, &facts, &body);
        }
        walk
    }
}

impl Attempt {
    fn into_file(self) -> NewFile {
        let head = ResponseHead::new(&self.url, OWN_USER_AGENT, &self.fetched);
        NewFile {
            head: head.with_fingerprint(&self.fetched.body),
            body: self.fetched.body,
            replaces: self.stored.map(|(head, _)| head.fetched_at),
        }
    }
}
