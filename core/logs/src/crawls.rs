//! One crawler's requests, summed up.

use crate::addresses::{AddressList, Identities, Identity};
use crate::examples::without_values;
use crate::feeds::address_feeds;
use crate::request::Request;
use crate::rules::RulesId;
use crate::summary::{Amount, CrawlerTraffic, Period, StatusCount, Violation};
use crate::time::DAY;
use foldhash::HashMap;
use robotscope_core::RuleView;
use robotscope_core::crawlers::KnownCrawler;
use robotscope_core::internal::crawlers::Obeys;
use std::collections::BTreeMap;

const MAX_EXAMPLES: usize = 3;
const MAX_BARS: i64 = 60;

/// What is kept of a request until its batch is judged.
#[derive(Clone, Copy)]
pub struct Hit {
    pub amount: Amount,
    pub time: Option<i64>,
    pub status: u16,
    /// Where it came from, if there is a list to tell.
    pub identity: Option<Identity>,
}

impl Hit {
    pub fn is_outside(&self) -> bool {
        self.identity == Some(Identity::Outside)
    }
}

/// Requests by status, and by whether they came from outside the operator's addresses.
#[derive(Default)]
struct Statuses(Vec<((u16, bool), u64)>);

impl Statuses {
    fn add(&mut self, hit: &Hit) {
        let key = (hit.status, hit.is_outside());
        match self.0.iter_mut().find(|(it, _)| *it == key) {
            Some((_, requests)) => *requests += 1,
            None => self.0.push((key, 1)),
        }
    }

    fn counts(&self, with_outside: bool) -> Vec<StatusCount> {
        let mut sums = BTreeMap::<u16, u64>::new();
        let counted = self.0.iter().filter(|((_, is_outside), _)| with_outside || !is_outside);
        counted.for_each(|&((status, _), requests)| *sums.entry(status).or_default() += requests);
        sums.into_iter().map(|(status, requests)| StatusCount { status, requests }).collect()
    }
}

pub struct Crawl {
    pub crawler: &'static KnownCrawler,
    pub rules: RulesId,
    /// Earlier requests are no violations.
    pub counted_from: Option<i64>,
    addresses: Option<AddressList>,
    amount: Amount,
    statuses: Statuses,
    robots_txt: Statuses,
    days: HashMap<i64, u64>,
    identities: Identities,
    /// By the rule's line.
    violations: HashMap<u32, Violation>,
}

impl Crawl {
    pub fn new(
        crawler: &'static KnownCrawler,
        rules: RulesId,
        counted_from: Option<i64>,
        addresses: Option<AddressList>,
    ) -> Self {
        let (amount, statuses, robots_txt, days, identities, violations) = Default::default();
        Self {
            crawler,
            rules,
            counted_from,
            addresses,
            amount,
            statuses,
            robots_txt,
            days,
            identities,
            violations,
        }
    }

    pub fn count(&mut self, request: &Request, is_robots_txt: bool) -> Hit {
        let identity = self.addresses.as_ref().map(|list| list.identify(request));
        let hit = Hit {
            amount: Amount::of(request),
            time: request.time,
            status: request.status,
            identity,
        };
        self.amount += hit.amount;
        self.statuses.add(&hit);
        if is_robots_txt {
            self.robots_txt.add(&hit);
        }
        if let Some(time) = request.time {
            *self.days.entry(time.div_euclid(DAY)).or_default() += 1;
        }
        identity.into_iter().for_each(|it| self.identities.add(it));
        hit
    }

    pub fn count_violation(&mut self, rule: &RuleView, path: &[u8], hit: Hit) {
        let (crawler, promises) = (self.crawler.name, self.crawler.obeys == Obeys::Yes);
        let violation = self.violations.entry(rule.line as u32).or_insert_with(|| Violation {
            crawler,
            promises,
            rule: rule.clone(),
            requests: 0,
            refused: 0,
            period: None,
            examples: Vec::new(),
            examples_without_values: Vec::new(),
            identities: None,
        });
        violation.requests += 1;
        violation.refused += u64::from(matches!(hit.status, 401 | 403 | 429 | 444));
        Period::widen(&mut violation.period, hit.time);
        let Violation { examples, examples_without_values: safe, .. } = violation;
        if examples.len() < MAX_EXAMPLES && examples.iter().all(|it| it.as_bytes() != path) {
            let example = String::from_utf8_lossy(path);
            safe.extend(Some(without_values(&example)).filter(|it| !safe.contains(it)));
            examples.push(example.into());
        }
        if let Some(identity) = hit.identity {
            violation.identities.get_or_insert_default().add(identity);
        }
    }

    pub fn violations(&self, is_proxied: bool) -> impl Iterator<Item = Violation> {
        self.violations.values().map(move |it| Violation {
            identities: it.identities.map(|it| it.settled(is_proxied)),
            ..it.clone()
        })
    }

    /// `period` is the whole log's, so that all charts have the same days. `usual_start` is when
    /// the violations of most crawlers count from.
    pub fn traffic(
        &self,
        period: Option<Period>,
        usual_start: Option<i64>,
        is_proxied: bool,
    ) -> CrawlerTraffic {
        CrawlerTraffic {
            name: self.crawler.name,
            obeys: self.crawler.obeys,
            amount: self.amount,
            statuses: self.statuses.counts(is_proxied),
            robots_txt: self.robots_txt.counts(is_proxied),
            bars: period.map(|it| self.bars(it)).unwrap_or_default(),
            violations: self.violations.values().map(|it| it.requests).sum(),
            counted_from: self.counted_from.filter(|_| self.counted_from != usual_start),
            identities: self.addresses.is_some().then_some(self.identities.settled(is_proxied)),
            address_feeds: address_feeds(self.crawler),
        }
    }

    fn bars(&self, period: Period) -> Vec<u64> {
        let bar = |day: i64| ((day - period.first.div_euclid(DAY)) / days_per_bar(period)) as usize;
        let mut bars = vec![0; bar(period.last.div_euclid(DAY)) + 1];
        self.days.iter().for_each(|(&day, requests)| bars[bar(day)] += requests);
        bars
    }
}

pub fn days_per_bar(Period { first, last }: Period) -> i64 {
    (last.div_euclid(DAY) - first.div_euclid(DAY)) / MAX_BARS + 1
}
