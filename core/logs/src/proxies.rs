//! Whether the addresses in a log are those of a proxy that we do not know, and not the visitors'.

use crate::addresses::Identity;
use foldhash::HashMap;
use std::net::IpAddr;

/// A proxy's addresses are among the first that a log shows.
const MAX_CLIENTS: usize = 100_000;

struct Client {
    /// Of the first request. Empty for people and unknown crawlers.
    operator: &'static str,
    is_shared: bool,
    outside: u64,
}

#[derive(Default)]
pub struct Clients {
    clients: HashMap<IpAddr, Client>,
    has_inside: bool,
}

impl Clients {
    /// Once a crawler is seen at one of its own addresses, the log is known to show them.
    pub fn are_in_doubt(&self) -> bool {
        !self.has_inside
    }

    pub fn add(&mut self, address: IpAddr, operator: &'static str, identity: Option<Identity>) {
        self.has_inside |= identity == Some(Identity::Inside);
        if self.clients.len() < MAX_CLIENTS || self.clients.contains_key(&address) {
            let first = Client { operator, is_shared: false, outside: 0 };
            let client = self.clients.entry(address).or_insert(first);
            client.is_shared |= client.operator != operator;
            client.outside += u64::from(identity == Some(Identity::Outside));
        }
    }

    /// No crawler came from its own addresses, and most came from ones that others came from too.
    pub fn are_proxies(&self) -> bool {
        let outside = |is_shared| -> u64 {
            self.clients.values().filter(|it| it.is_shared == is_shared).map(|it| it.outside).sum()
        };
        self.are_in_doubt() && outside(true) >= outside(false).max(1)
    }
}
