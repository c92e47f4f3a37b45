//! How a log is read and judged.

use crate::addresses::AddressList;
use crate::formats::LogFields;
use crate::limits::MAX_LOG_URLS;
use robotscope_core::Robots;

pub struct LogOptions {
    /// The file that was in force.
    pub robots: Robots,
    /// The savings of this draft are exact even past `max_urls`.
    pub draft: Option<Robots>,
    /// The hosts or origins that the file governs. If there are none, the log may name only one.
    pub hosts: Vec<String>,
    /// The user named them, and they are not just where the file came from.
    pub are_hosts_chosen: bool,
    /// The day on which the file went live, as `2026-03-01`.
    pub since: Option<String>,
    /// By crawler. Each serves all crawlers that share that one's list.
    pub addresses: Vec<(String, AddressList)>,
    pub fields: Vec<LogFields>,
    pub max_urls: usize,
}

impl LogOptions {
    pub fn new(robots: Robots) -> Self {
        let (draft, hosts, are_hosts_chosen, since, addresses, fields) = Default::default();
        let max_urls = MAX_LOG_URLS;
        Self { robots, draft, hosts, are_hosts_chosen, since, addresses, fields, max_urls }
    }
}
