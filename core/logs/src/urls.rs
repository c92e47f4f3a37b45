//! The URLs that crawlers requested, up to a limit.

use crate::rules::RulesId;
use crate::summary::Amount;
use foldhash::quality::RandomState;
use hashbrown::HashTable;
use robotscope_lists::limits::MEGABYTE;
use std::cell::LazyCell;
use std::hash::{BuildHasher, Hash};
use std::hint::black_box;

/// Very long URLs, or very many crawlers on each, reach this before the limit on their number.
const MAX_BYTES: usize = 128 * MEGABYTE;
/// Requests are listed as they come, and summed up after so many. That is several times as quick
/// as finding each one's sum in a table that no CPU cache holds.
const UNSUMMED_REQUESTS: usize = 1 << 20;
/// A URL is judged once for each of the first sets of rules. Few files have more.
const REMEMBERED_VERDICTS: usize = 5;
const UNJUDGED: u32 = u32::MAX;

/// One crawler's requests for one URL that got one status.
#[derive(Clone, Copy)]
pub struct Visits {
    url: u32,
    pub status: u16,
    pub crawler: u8,
    standing: Standing,
    pub amount: Amount,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Allowed,
    Blocked,
    AllowedOutside,
    BlockedOutside,
}

impl Visits {
    pub fn is_blocked(&self) -> bool {
        matches!(self.standing, Standing::Blocked | Standing::BlockedOutside)
    }

    /// They came from outside the operator's addresses.
    pub fn is_outside(&self) -> bool {
        matches!(self.standing, Standing::AllowedOutside | Standing::BlockedOutside)
    }

    fn key(&self) -> u64 {
        let Self { url, status, crawler, standing, .. } = *self;
        u64::from(url) << 32 | u64::from(status) << 16 | u64::from(crawler) << 8 | standing as u64
    }
}

/// Aligned, so that it lies within one line of the CPU cache.
#[repr(align(32))]
struct Url {
    /// It stands for the path. With the most URLs that are kept, two share one in 100 million logs.
    hash: u64,
    place: u32,
    /// By [`RulesId`].
    blocked_by: [u32; REMEMBERED_VERDICTS],
}

/// A crawler's request.
pub struct Asked<'a> {
    pub path: &'a [u8],
    pub hash: u64,
    pub crawler: u8,
    pub rules: RulesId,
    pub status: u16,
    pub is_outside: bool,
    pub amount: Amount,
}

/// What became of a request.
pub struct Counted {
    /// The line of the rule that blocks it, or 0.
    pub blocked_by: u32,
    pub is_kept: bool,
}

pub type SummedUrls = LazyCell<Urls, Box<dyn FnOnce() -> Urls>>;

#[derive(Default)]
pub struct Urls {
    table: HashTable<Url>,
    hasher: RandomState,
    /// End to end.
    paths: Vec<u8>,
    path_ends: Vec<u32>,
    visits: Vec<Visits>,
    /// How many of them are sums.
    summed: usize,
    limit: usize,
}

impl Urls {
    pub fn new(limit: usize) -> Self {
        Self { limit, ..Self::default() }
    }

    pub fn kept(&self) -> usize {
        self.table.len()
    }

    /// Each URL comes once after [`Self::finish`].
    pub fn iter(&self) -> impl Iterator<Item = (&[u8], &[Visits])> {
        self.visits.chunk_by(|a, b| a.url == b.url).map(|all| {
            let at = all[0].url as usize;
            let start = at.checked_sub(1).map_or(0, |before| self.path_ends[before]);
            (&self.paths[start as usize..self.path_ends[at] as usize], all)
        })
    }

    pub fn hash(&self, value: impl Hash) -> u64 {
        self.hasher.hash_one(value)
    }

    /// Loads the entries for a batch into the CPU cache, so that the look-ups wait side by side.
    pub fn prefetch(&self, hashes: impl Iterator<Item = u64>) {
        hashes.for_each(|hash| _ = black_box(self.table.find(hash, |url| url.hash == hash)));
    }

    /// Adds a request. `judge` is asked only if the URL's verdict for these rules is not known yet.
    #[inline]
    pub fn count(&mut self, asked: &Asked, judge: impl FnOnce() -> u32) -> Counted {
        let Asked { path, hash, crawler, status, amount, .. } = *asked;
        let has_room = self.paths.len() + self.summed * size_of::<Visits>() < MAX_BYTES;
        let kept = self.table.len();
        let url = match self.table.find_mut(hash, |url| url.hash == hash) {
            Some(url) => url,
            None if has_room && kept < self.limit => {
                self.paths.extend_from_slice(path);
                self.path_ends.push(self.paths.len() as u32);
                let url = Url { hash, place: kept as u32, blocked_by: [UNJUDGED; _] };
                self.table.insert_unique(hash, url, |url| url.hash).into_mut()
            }
            None => return Counted { blocked_by: judge(), is_kept: false },
        };
        let blocked_by = match url.blocked_by.get_mut(asked.rules.place()) {
            Some(line @ &mut UNJUDGED) => {
                *line = judge();
                *line
            }
            Some(line) => *line,
            None => judge(),
        };
        let standing = match (blocked_by, asked.is_outside) {
            (0, false) => Standing::Allowed,
            (_, false) => Standing::Blocked,
            (0, true) => Standing::AllowedOutside,
            (_, true) => Standing::BlockedOutside,
        };
        if has_room {
            self.visits.push(Visits { url: url.place, status, crawler, standing, amount });
        }
        if self.visits.len() == self.summed + UNSUMMED_REQUESTS {
            self.sum_up();
            self.visits.reserve_exact(UNSUMMED_REQUESTS);
        }
        Counted { blocked_by, is_kept: has_room }
    }

    /// The sums are made only once somebody asks for them.
    pub fn finish(mut self) -> SummedUrls {
        LazyCell::new(Box::new(move || {
            self.sum_up();
            self
        }))
    }

    fn sum_up(&mut self) {
        self.visits.sort_unstable_by_key(Visits::key);
        self.visits.dedup_by(|next, sum| {
            let is_same = next.key() == sum.key();
            if is_same {
                sum.amount += next.amount;
            }
            is_same
        });
        self.summed = self.visits.len();
    }
}
