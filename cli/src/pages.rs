//! Requests what the core's trails need: at its pace, and each URL once.

use crate::http::{Fetched, Fetcher, ROBOTS_LIMIT, resolve, web_url};
use anyhow::Result;
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{OptionsBuilder, Weighter};
use robotscope_audit::inspect::{Need, Pace, Trail, Turn, for_trails, size_of_page};
use robotscope_audit::page::{AccessByOrigin, CrawlerFile, MAX_PAGE_BYTES, ServedPage};
use robotscope_core::Failure;
use robotscope_core::internal::fetch::{FetchFacts, Site};
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

/// Each cache holds about this much. What falls out is requested again if it is needed.
const CACHE_BYTES: u64 = 16 << 20;
const ITEMS_OF_A_LIST: usize = 10_000;
const ITEMS_OF_A_SITE: usize = 32;
/// A parsed robots.txt with its index takes about this many times its size.
const PARSED_FACTOR: usize = 8;

#[derive(Clone)]
struct BySize;

impl Weighter<String, Arc<ServedPage>> for BySize {
    fn weight(&self, _: &String, page: &Arc<ServedPage>) -> u64 {
        size_of_page(page) as u64
    }
}

impl Weighter<String, Arc<CrawlerFile>> for BySize {
    fn weight(&self, _: &String, file: &Arc<CrawlerFile>) -> u64 {
        (2_000 + file.site.file().map_or(0, |it| it.bytes().len()) * PARSED_FACTOR) as u64
    }
}

type ByUrl<T> = Cache<String, Arc<T>, BySize>;

#[derive(Clone)]
pub struct PageOptions {
    pub crawler: String,
    pub user_agent: String,
    /// Requests a second for each host. 0 is no limit.
    pub rate: f64,
    pub deadline: Duration,
    pub concurrency: usize,
}

/// Many threads may use it at once.
pub struct PageReader {
    options: PageOptions,
    page_fetcher: Arc<Fetcher>,
    file_fetcher: Arc<Fetcher>,
    pace: Mutex<Pace>,
    pages: ByUrl<ServedPage>,
    files: ByUrl<CrawlerFile>,
    /// The pace must not jump when the system's clock does.
    started: (Instant, Duration),
    /// No request starts after this.
    until: Option<Instant>,
}

impl PageReader {
    pub fn new(options: PageOptions) -> Result<Self> {
        Ok(Self {
            page_fetcher: Fetcher::for_pages(options.deadline, options.concurrency)?.into(),
            file_fetcher: Fetcher::new(options.deadline)?.into(),
            pace: Mutex::new(Pace::new(options.rate)),
            pages: cache(ITEMS_OF_A_LIST),
            files: cache(ITEMS_OF_A_LIST),
            until: None,
            started: (Instant::now(), SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()),
            options,
        })
    }

    /// One that has seen nothing yet, and that starts no request once its patience has run out.
    pub fn afresh(&self, patience: Duration) -> Self {
        Self {
            options: self.options.clone(),
            page_fetcher: self.page_fetcher.clone(),
            file_fetcher: self.file_fetcher.clone(),
            pace: Mutex::new(Pace::new(self.options.rate)),
            pages: cache(ITEMS_OF_A_SITE),
            files: cache(ITEMS_OF_A_SITE),
            started: self.started,
            until: Some(Instant::now() + patience),
        }
    }

    /// Since 1970.
    pub fn now(&self) -> Duration {
        self.started.1 + self.started.0.elapsed()
    }

    /// `files` gets each robots.txt that the trail needs and that it lacks. `on_file` sees those too.
    pub fn complete(
        &self,
        trail: &mut Trail,
        files: &mut AccessByOrigin,
        mut on_file: impl FnMut(&str, &Site),
    ) {
        while let Some(need) = trail.need(files, &resolve) {
            match need {
                Need::File(url) => {
                    let file = once(&self.files, &url, || self.fetch_file(&url));
                    on_file(&url, &file.site);
                    files.share(&url, file);
                }
                Need::Page(url) => {
                    let page = once(&self.pages, &url, || self.fetch_page(&url));
                    trail.responses.push(ServedPage::clone(&page));
                }
            }
        }
    }

    fn fetch_file(&self, url: &str) -> CrawlerFile {
        let Fetched { facts, body, .. } =
            self.fetch(&self.file_fetcher, url, ROBOTS_LIMIT).unwrap_or_default();
        CrawlerFile::new(Site::fetched(facts, &body), &self.options.crawler)
    }

    fn fetch_page(&self, url: &str) -> ServedPage {
        match self.fetch(&self.page_fetcher, url, MAX_PAGE_BYTES) {
            Some(Fetched { facts, body, .. }) => {
                for_trails(ServedPage::read(url, &facts, &body, &resolve))
            }
            None => ServedPage::unseen(url, None),
        }
    }

    /// The last answer. `None` if the host is not to be asked at all.
    fn fetch(&self, fetcher: &Fetcher, url: &str, limit: usize) -> Option<Fetched> {
        let Some(address) = web_url(url) else {
            let facts = FetchFacts { failure: Some(Failure::BadRedirect), ..FetchFacts::default() };
            return Some(Fetched { facts, ..Fetched::default() });
        };
        let pace = || self.pace.lock().expect("no thread has panicked");
        let now = || self.now().as_secs_f64() * 1_000.0;
        let is_too_late = |wait: f64| {
            self.until
                .is_some_and(|it| Instant::now() + Duration::from_secs_f64(wait / 1_000.0) > it)
        };
        let (mut last, mut tries) = (None, 0);
        loop {
            let turn = pace().turn(url, now());
            match turn {
                Turn::In(wait) if is_too_late(wait) => return last,
                Turn::Now if is_too_late(0.0) => return last,
                Turn::In(wait) => thread::sleep(Duration::from_secs_f64(wait / 1_000.0)),
                Turn::Never => return last,
                Turn::Now => {
                    let fetched = fetcher.fetch(&address, &self.options.user_agent, limit);
                    tries += 1;
                    if !pace().answered(url, &fetched.facts, tries, now()) {
                        return Some(fetched);
                    }
                    last = Some(fetched);
                }
            }
        }
    }
}

fn cache<T>(items: usize) -> ByUrl<T>
where
    BySize: Weighter<String, Arc<T>>,
{
    // With one shard, even the largest robots.txt fits.
    let mut options = OptionsBuilder::new();
    let options = options.shards(1).weight_capacity(CACHE_BYTES).estimated_items_capacity(items);
    Cache::with_options(
        options.build().expect("both capacities are set"),
        BySize,
        Default::default(),
        DefaultLifecycle::default(),
    )
}

/// Threads that want the same URL wait for one request.
fn once<T>(cache: &ByUrl<T>, url: &str, make: impl FnOnce() -> T) -> Arc<T>
where
    BySize: Weighter<String, Arc<T>>,
{
    let Ok(value) = cache.get_or_insert_with(url, || Ok::<_, Infallible>(Arc::new(make())));
    value
}
