//! Remembers which crawler each User-Agent header claims to be.

use crate::summary::LogNote;
use foldhash::HashMap;
use foldhash::quality::RandomState;
use robotscope_core::crawlers::{Crawler, KnownCrawler};
use robotscope_core::internal::crawlers::{sender, varied};
use robotscope_core::{GroupMatch, Robots};
use std::cmp::Reverse;
use std::hash::BuildHasher;

/// A scanner may send another header each time.
const MAX_REMEMBERED: usize = 20_000;
/// The requests of further ones are counted without their names.
const MAX_UNKNOWN: usize = 1_000;
const NAMED_UNKNOWN: usize = 8;
/// No crawler's name comes later in its header.
const READ_BYTES: usize = 512;

/// Who sent a request. The number is an index into the list of known or unknown crawlers.
#[derive(Clone, Copy)]
enum Sender {
    Known(u8),
    Unknown(Option<u16>),
    Other,
}

pub struct Agents {
    robots: Robots,
    /// By the header's hash. Comparing the headers themselves would take a tenth of all the time.
    senders: HashMap<u64, Sender>,
    hasher: RandomState,
    known: Vec<&'static KnownCrawler>,
    /// Names outside the catalogue that sound like crawlers', with their requests.
    unknown: Vec<(String, u64)>,
    unknown_requests: u64,
}

impl Agents {
    pub fn new(robots: &Robots) -> Self {
        let (senders, hasher, known, unknown, unknown_requests) = Default::default();
        Self { robots: robots.clone(), senders, hasher, known, unknown, unknown_requests }
    }

    /// Counts a request. Returns its crawler if that is known, and its place among those seen so far.
    #[inline]
    pub fn count(&mut self, header: &[u8]) -> Option<(u8, &'static KnownCrawler)> {
        let header = &header[..header.len().min(READ_BYTES)];
        let hash = self.hasher.hash_one(header);
        match self.senders.get(&hash).copied().unwrap_or_else(|| self.learn(header, hash)) {
            Sender::Known(place) => return Some((place, self.known[usize::from(place)])),
            Sender::Unknown(place) => {
                self.unknown_requests += 1;
                place.into_iter().for_each(|at| self.unknown[usize::from(at)].1 += 1);
            }
            Sender::Other => {}
        }
        None
    }

    pub fn unknown_crawlers(&self) -> Option<LogNote> {
        let mut busiest = Vec::from_iter(&self.unknown);
        busiest.sort_by_key(|(_, requests)| Reverse(requests));
        let names = busiest.iter().take(NAMED_UNKNOWN).map(|(name, _)| name.as_str());
        let names =
            Vec::from_iter(names.chain((busiest.len() > NAMED_UNKNOWN).then_some("…"))).join(", ");
        let count = self.unknown_requests;
        (count > 0).then_some(LogNote::UnknownCrawlers { count, names })
    }

    #[cold]
    fn learn(&mut self, header: &[u8], hash: u64) -> Sender {
        let found = match sender(&String::from_utf8_lossy(header)).map(|it| self.in_place_of(it)) {
            Some(Crawler::Known(crawler)) => {
                let place = place_in(&mut self.known, crawler, |a, b| a.name == b.name);
                Sender::Known(place.try_into().expect("the catalogue is small"))
            }
            Some(Crawler::Custom(name)) => {
                let has_place =
                    self.unknown.len() < MAX_UNKNOWN || self.unknown.iter().any(|it| it.0 == name);
                let place = || place_in(&mut self.unknown, (name, 0), |a, b| a.0 == b.0) as u16;
                Sender::Unknown(has_place.then(place))
            }
            _ => Sender::Other,
        };
        if self.senders.len() == MAX_REMEMBERED {
            self.senders.clear();
        }
        self.senders.insert(hash, found);
        found
    }

    /// A variant is judged as its crawler, unless the file has a group for the variant itself.
    fn in_place_of(&self, crawler: Crawler) -> Crawler {
        let Crawler::Custom(name) = &crawler else { return crawler };
        let is_addressed = |_: &_| self.robots.access(name).group_match() == GroupMatch::Named;
        varied(name).filter(|it| !is_addressed(it)).map_or(crawler.clone(), Crawler::Known)
    }
}

/// Adds it if it is new.
fn place_in<T>(list: &mut Vec<T>, item: T, is_same: fn(&T, &T) -> bool) -> usize {
    list.iter().position(|it| is_same(it, &item)).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
