//! The hosts that a log names. Each has a robots.txt of its own.

use crate::summary::{LogHost, LogNote};
use foldhash::HashMap;
use robotscope_core::internal::url::split;
use std::cmp::Reverse;

/// Scanners make up hosts. Requests for further ones are left out all the same.
const MAX_HOSTS: usize = 1_000;
const MAX_HOST_BYTES: usize = 255;

struct Host {
    name: String,
    requests: u64,
    is_wanted: bool,
    /// Some line has it in a field for the host.
    is_sure: bool,
}

#[derive(Default)]
pub struct Hosts {
    /// Empty for any.
    wanted: Vec<String>,
    /// The user named them, and they are not just the site's.
    are_chosen: bool,
    seen: Vec<Host>,
    /// By the name as it was written.
    places: HashMap<Box<[u8]>, usize>,
    admitted: u64,
    left_out: u64,
    unnamed: u64,
}

impl Hosts {
    /// `wanted` are hosts or URLs.
    pub fn new(wanted: &[String], are_chosen: bool) -> Self {
        let wanted: Vec<_> = wanted.iter().map(|it| name_of(split(it).1.as_bytes())).collect();
        Self { are_chosen: are_chosen && !wanted.is_empty(), wanted, ..Self::default() }
    }

    /// Counts a request, and says whether it is for the site. One without a host is.
    #[inline]
    pub fn admit(&mut self, (written, is_sure): (&[u8], bool)) -> bool {
        if matches!(written, b"" | b"-") {
            self.unnamed += 1;
            return true;
        }
        let place = self.places.get(written).copied().or_else(|| self.meet(written));
        let is_wanted = place.is_some_and(|at| {
            let host = &mut self.seen[at];
            (host.requests, host.is_sure) = (host.requests + 1, host.is_sure || is_sure);
            host.is_wanted
        });
        let is_admitted = is_wanted || self.wanted.is_empty();
        *if is_admitted { &mut self.admitted } else { &mut self.left_out } += 1;
        is_admitted
    }

    fn meet(&mut self, written: &[u8]) -> Option<usize> {
        let name = name_of(written);
        let is_wanted = self.wanted.contains(&name);
        let has_room = is_wanted || self.seen.len() < MAX_HOSTS;
        let at = self.seen.iter().position(|it| it.name == name).or_else(|| {
            let host = Host { name, requests: 0, is_wanted, is_sure: false };
            self.seen.extend(has_room.then_some(host));
            has_room.then(|| self.seen.len() - 1)
        })?;
        if self.places.len() < 4 * MAX_HOSTS && written.len() <= MAX_HOST_BYTES {
            self.places.insert(written.into(), at);
        }
        Some(at)
    }

    /// Whether the user must choose which of the log's hosts the robots.txt is for.
    pub fn need_choice(&self) -> bool {
        // A few targets of scanners do not make a log one of several hosts.
        let unsure: u64 = self.seen.iter().filter(|it| !it.is_sure).map(|it| it.requests).sum();
        let are_all_sure = 2 * unsure > self.admitted + self.left_out + self.unnamed;
        let sure = self.seen.iter().filter(|it| it.is_sure || are_all_sure).count();
        if self.wanted.is_empty() { sure > 1 } else { sure > 0 && self.admitted == 0 }
    }

    /// The busiest first.
    pub fn all(&self) -> Vec<LogHost> {
        let host = |it: &Host| LogHost { name: it.name.clone(), requests: it.requests };
        let mut hosts: Vec<_> = self.seen.iter().map(host).collect();
        hosts.sort_by_cached_key(|it| (Reverse(it.requests), it.name.clone()));
        hosts
    }

    /// Those whose requests were judged.
    pub fn judged(&self) -> Vec<String> {
        let names = self.all().into_iter().map(|it| it.name);
        names.filter(|name| self.wanted.is_empty() || self.wanted.contains(name)).collect()
    }

    pub fn notes(&self) -> impl Iterator<Item = LogNote> {
        let count = self.left_out;
        let busiest = self.all().into_iter().map(|it| it.name).find(|it| !self.wanted.contains(it));
        let bare = |name: &str| name.trim_start_matches("www.").to_owned();
        let left_out = busiest.filter(|_| count > 0).map(|host| {
            // Whoever picks one site of a shared server means it, but www is easily forgotten.
            let is_meant = self.are_chosen && self.wanted.iter().all(|it| bare(it) != bare(&host));
            match count > self.admitted + self.unnamed {
                true if is_meant => LogNote::MostlyOtherHosts { count, host },
                true => LogNote::MaybeWrongHost { count, host },
                false => LogNote::OtherHosts { count },
            }
        });
        let is_unheeded = self.are_chosen && self.unnamed > 0;
        left_out
            .into_iter()
            .chain(is_unheeded.then_some(LogNote::WithoutHost { count: self.unnamed }))
    }
}

/// Few logs tell http from https, so ports 80 and 443 count as the same host.
fn name_of(written: &[u8]) -> String {
    let text =
        String::from_utf8_lossy(&written[..written.len().min(MAX_HOST_BYTES)]).to_lowercase();
    let text = text.rsplit("://").next().unwrap_or(&text).trim_end_matches('/');
    let name = text.strip_suffix(":443").or(text.strip_suffix(":80")).unwrap_or(text);
    name.trim_end_matches('.').to_owned()
}
