//! How fast each host is asked. Times are milliseconds since 1970.

use crate::page::{host, parse_date};
use robotscope_core::Failure;
use robotscope_core::internal::fetch::FetchFacts;
use std::collections::HashMap;

/// Requests a second for each host.
pub const DEFAULT_RATE: f64 = 5.0;

/// A host that asks for a longer pause gets no further request.
const MAX_PAUSE: f64 = 120_000.0;
/// Nor does one that has turned down this many in a row.
const MAX_REFUSALS: usize = 40;
/// Without `Retry-After`, after the first try. It doubles with each further one.
const FIRST_PAUSE: f64 = 1_000.0;
/// The time between requests doubles at a 429 or 503, within these, and shrinks with each answer.
const SLOWED: [f64; 2] = [100.0, 2_000.0];
const RECOVERY: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Now,
    /// Ask again after this long.
    In(f64),
    Never,
}

#[derive(Debug, Default)]
struct HostPace {
    last_request: f64,
    paused_until: f64,
    slowed_interval: f64,
    refusals: usize,
}

#[derive(Debug, Default)]
pub struct Pace {
    interval: f64,
    hosts: HashMap<String, HostPace>,
}

impl Pace {
    /// A rate of 0 is no limit.
    pub fn new(rate: f64) -> Self {
        Self { interval: if rate > 0.0 { 1_000.0 / rate } else { 0.0 }, hosts: HashMap::new() }
    }

    /// Keeps the pauses that hosts have asked for.
    pub fn set_rate(&mut self, rate: f64) {
        self.interval = Self::new(rate).interval;
    }

    /// After [`Turn::Now`], the request counts as made.
    pub fn turn(&mut self, url: &str, now: f64) -> Turn {
        let host = self.hosts.entry(host(url).to_owned()).or_default();
        // The clock may have been set back.
        host.last_request = host.last_request.min(now);
        let due = host.last_request + self.interval.max(host.slowed_interval);
        match due.max(host.paused_until) - now {
            _ if host.paused_until - now > MAX_PAUSE || host.refusals >= MAX_REFUSALS => {
                Turn::Never
            }
            wait if wait > 0.0 => Turn::In(wait),
            _ => {
                host.last_request = now;
                Turn::Now
            }
        }
    }

    /// Takes in the answer to a request, which was try number `tries`. Returns whether to try again.
    pub fn answered(&mut self, url: &str, fetch: &FetchFacts, tries: u32, now: f64) -> bool {
        let host = self.hosts.entry(host(url).to_owned()).or_default();
        let most_tries = match fetch.status {
            Some(429) => 5,
            Some(503) => 3,
            _ => {
                host.slowed_interval = (host.slowed_interval * RECOVERY).floor();
                host.refusals = 0;
                // A server may close a kept connection just as it is used again.
                return tries == 1 && fetch.failure == Some(Failure::Network);
            }
        };
        let doubled = 2.0 * self.interval.max(host.slowed_interval);
        host.slowed_interval = doubled.clamp(SLOWED[0], SLOWED[1]);
        host.refusals += 1;
        let is_tried_again = tries < most_tries && fetch.fault(0).is_none();
        let own_pause =
            if is_tried_again { FIRST_PAUSE * f64::from(1 << (tries - 1)) } else { 0.0 };
        let pause = retry_after(fetch, now).unwrap_or(own_pause);
        host.paused_until = host.paused_until.max(now + pause);
        is_tried_again && pause <= MAX_PAUSE
    }
}

/// A date is measured by the server's own clock, if it tells that.
fn retry_after(fetch: &FetchFacts, now: f64) -> Option<f64> {
    let header = |name| fetch.headers.iter().find(|it| it.name == name).map(|it| it.value.trim());
    let time_in = |name| Some(parse_date(header(name)?)? as f64 * 1_000.0);
    match header("retry-after")?.parse::<u64>() {
        Ok(seconds) => Some(seconds as f64 * 1_000.0),
        Err(_) => Some(time_in("retry-after")? - time_in("date").unwrap_or(now)),
    }
}
