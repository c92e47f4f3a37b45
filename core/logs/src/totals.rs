//! Judges each request for the crawler that sent it, and counts it.

use crate::addresses::{AddressList, origin};
use crate::agents::Agents;
use crate::crawls::{Crawl, Hit};
use crate::feeds::share_a_list;
use crate::hosts::Hosts;
use crate::log::UrlsNotKept;
use crate::options::LogOptions;
use crate::overlaps::Overlaps;
use crate::proxies::Clients;
use crate::request::{Query, Request};
use crate::rules::{CrawlerRules, is_robots_txt};
use crate::summary::{Amount, LogNote, Period};
use crate::time::{self, DAY};
use crate::urls::{Asked, Urls};
use foldhash::HashMap;
use robotscope_audit::ai::days_to_notice_a_change;
use robotscope_core::RuleView;
use robotscope_core::crawlers::{KnownCrawler, known_crawler};
use robotscope_core::internal::url::path_of_target;
use std::ops::Range;

/// So many requests without a single query show that the field leaves it out.
const TELLING_WITHOUT_QUERY: u64 = 100;

/// Crawlers' requests that wait for their verdicts, since URLs are quicker to look up many at a time.
#[derive(Default)]
struct Batch {
    paths: Vec<u8>,
    requests: Vec<Waiting>,
}

struct Waiting {
    path: Range<usize>,
    hash: u64,
    crawler: u8,
    hit: Hit,
}

/// Crawlers' requests, by what the log does not say of them.
#[derive(Default)]
struct Lacks {
    bytes: u64,
    time: u64,
    query: u64,
    /// Their field may or may not keep a query.
    maybe_query: u64,
    /// Some request, a person's too, had one in such a field.
    has_seen_query: bool,
}

pub(super) struct Totals {
    batch: Batch,
    addresses: Vec<(String, AddressList)>,
    /// The midnight before the file went live.
    since: Option<i64>,
    pub hosts: Hosts,
    agents: Agents,
    pub clients: Clients,
    pub overlaps: Overlaps,
    rules: CrawlerRules,
    /// Those that blocked a request, by line.
    blocking: HashMap<u32, RuleView>,
    /// In the order of `agents`.
    pub crawls: Vec<Crawl>,
    pub urls: Urls,
    pub not_kept: UrlsNotKept,
    pub amount: Amount,
    pub period: Option<Period>,
    too_early: u64,
    lacks: Lacks,
}

impl Totals {
    pub fn new(options: LogOptions) -> Self {
        let robots = &options.robots;
        Self {
            batch: Batch::default(),
            addresses: options.addresses,
            since: options.since.and_then(|day| time::of_parts(day.as_bytes(), b"00:00:00")),
            hosts: Hosts::new(&options.hosts, options.are_hosts_chosen),
            agents: Agents::new(robots),
            clients: Clients::default(),
            overlaps: Overlaps::default(),
            rules: CrawlerRules::new(robots),
            blocking: HashMap::default(),
            crawls: Vec::new(),
            urls: Urls::new(options.max_urls),
            not_kept: UrlsNotKept::new(options.draft),
            amount: Amount::default(),
            period: None,
            too_early: 0,
            lacks: Lacks::default(),
        }
    }

    /// When violations count from, for a crawler that may keep its copy of the file so long.
    pub fn counted_from(&self, days: usize) -> Option<i64> {
        // The file went live at any time of its first day.
        self.since.map(|midnight| midnight + (1 + days as i64) * DAY)
    }

    /// It counts in full only after [`Self::judge_batch`].
    #[inline]
    pub fn add(&mut self, request: &Request, path: &[u8]) {
        if !self.hosts.admit(request.named_host()) {
            return;
        }
        self.amount += Amount::of(request);
        Period::widen(&mut self.period, request.time);
        self.lacks.has_seen_query |= request.query == Query::Unsure && path.contains(&b'?');
        let sender = request.agent.as_ref().and_then(|agent| self.agents.count(agent));
        let hit = sender.map(|(place, crawler)| self.add_crawl(request, path, place, crawler));
        if !self.addresses.is_empty()
            && self.clients.are_in_doubt()
            && let Some(address) = origin(request)
        {
            let operator = sender.map_or("", |(_, crawler)| crawler.operator);
            self.clients.add(address, operator, hit.and_then(|it| it.identity));
        }
    }

    fn add_crawl(
        &mut self,
        request: &Request,
        path: &[u8],
        place: u8,
        crawler: &'static KnownCrawler,
    ) -> Hit {
        if usize::from(place) == self.crawls.len() {
            self.meet(crawler);
        }
        self.lacks.bytes += u64::from(request.bytes.is_none());
        self.lacks.time += u64::from(request.time.is_none());
        self.lacks.query += u64::from(request.query == Query::Lost);
        self.lacks.maybe_query += u64::from(request.query == Query::Unsure);
        let path = path_of_target(path);
        let hit = self.crawls[usize::from(place)].count(request, is_robots_txt(&path));
        let Batch { paths, requests } = &mut self.batch;
        let (hash, range) = (self.urls.hash(&*path), paths.len()..paths.len() + path.len());
        paths.extend_from_slice(&path);
        requests.push(Waiting { path: range, hash, crawler: place, hit });
        hit
    }

    /// `file` is the place of the file that the batch came from.
    pub fn judge_batch(&mut self, file: usize) {
        let mut batch = std::mem::take(&mut self.batch);
        self.urls.prefetch(batch.requests.iter().map(|it| it.hash));
        for request in batch.requests.drain(..) {
            if let Waiting { hash, crawler, hit: Hit { time: Some(time), status, .. }, .. } =
                request
            {
                self.overlaps.add(file, self.urls.hash((hash, time, crawler, status)));
            }
            self.judge(&batch.paths[request.path.clone()], request);
        }
        batch.paths.clear();
        self.batch = batch;
    }

    fn judge(&mut self, path: &[u8], Waiting { hash, crawler: place, hit, .. }: Waiting) {
        let crawl = &mut self.crawls[usize::from(place)];
        let asked = Asked {
            path,
            hash,
            crawler: place,
            status: hit.status,
            is_outside: hit.is_outside(),
            rules: crawl.rules,
            amount: hit.amount,
        };
        let counted = self.urls.count(&asked, || {
            let Some(rule) = self.rules.blocking(crawl.rules, path) else { return 0 };
            self.blocking.entry(rule.line() as u32).or_insert_with(|| rule.into()).line as u32
        });
        if !counted.is_kept {
            self.not_kept.add(crawl.crawler, &asked, counted.blocked_by == 0);
        }
        match counted.blocked_by {
            0 => {}
            _ if hit.time.is_some() && hit.time < crawl.counted_from => self.too_early += 1,
            line => crawl.count_violation(&self.blocking[&line], path, hit),
        }
    }

    fn meet(&mut self, crawler: &'static KnownCrawler) {
        let serves = |name: &str| known_crawler(name).is_some_and(|it| share_a_list(it, crawler));
        let lists = self.addresses.iter().filter(|(name, _)| serves(name));
        let addresses = lists.map(|(_, list)| list.clone()).reduce(|mut all, list| {
            all.add(list);
            all
        });
        let counted_from = self.counted_from(days_to_notice_a_change(crawler.name).unwrap_or(1));
        self.crawls.push(Crawl::new(crawler, self.rules.of(crawler), counted_from, addresses));
    }

    pub fn notes(&self) -> Vec<LogNote> {
        let earliest = self.crawls.iter().map(|it| it.counted_from).min();
        let earliest = earliest.unwrap_or(self.counted_from(1));
        let is_all_too_early = self.period.is_some_and(|it| Some(it.last) < earliest);
        let Lacks { bytes, time, query, maybe_query, has_seen_query } = self.lacks;
        let is_left_out =
            maybe_query >= TELLING_WITHOUT_QUERY && !has_seen_query && self.rules.mind_queries();
        let (count, limit) = (self.not_kept.requests, self.urls.kept());
        let notes = [
            is_all_too_early.then_some(LogNote::AllTooEarly),
            any(query + maybe_query * u64::from(is_left_out))
                .map(|count| LogNote::WithoutQueries { count }),
            self.clients.are_proxies().then_some(LogNote::BehindProxy),
            self.agents.unknown_crawlers(),
            any(self.too_early).map(|count| LogNote::TooEarly { count }),
            any(time).map(|count| match self.since {
                Some(_) => LogNote::SinceUnheeded { count },
                None => LogNote::WithoutTime { count },
            }),
            any(bytes).map(|count| LogNote::WithoutBytes { count }),
            any(count).map(|count| LogNote::UrlsNotKept { count, limit }),
        ];
        self.hosts.notes().chain(notes.into_iter().flatten()).collect()
    }
}

pub fn any(count: u64) -> Option<u64> {
    (count > 0).then_some(count)
}
