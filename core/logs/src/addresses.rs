//! Whether a request came from the addresses that its crawler's operator publishes.

use crate::address::address;
use crate::limits::MAX_ADDRESS_BYTES;
use crate::request::Request;
use crate::time::{self, DAY};
use ipnet::IpNet;
use robotscope_lists::bytes::decode;
use serde::Serialize;
use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// An operator may have given up the addresses of requests that are this much older than its list.
const MAX_LIST_LEAD: i64 = 90 * DAY;

/// Local and private networks, then Cloudflare's. A request from there was passed on for somebody.
static PROXIES: LazyLock<AddressList> = LazyLock::new(|| {
    let ranges = "127.0.0.0/8, 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 100.64.0.0/10, \
        169.254.0.0/16, ::1, fc00::/7, fe80::/10, \
        173.245.48.0/20, 103.21.244.0/22, 103.22.200.0/22, 103.31.4.0/22, 141.101.64.0/18, \
        108.162.192.0/18, 190.93.240.0/20, 188.114.96.0/20, 197.234.240.0/22, 198.41.128.0/17, \
        162.158.0.0/15, 104.16.0.0/13, 104.24.0.0/14, 172.64.0.0/13, 131.0.72.0/22, \
        2400:cb00::/32, 2606:4700::/32, 2803:f800::/32, 2405:b500::/32, 2405:8100::/32, \
        2a06:98c0::/29, 2c0f:f248::/32";
    AddressList::read(ranges.as_bytes()).unwrap_or_default()
});

#[derive(Clone, Debug, Default)]
pub struct AddressList {
    /// Sorted, and apart from each other. IPv4 is mapped into IPv6.
    ranges: Vec<RangeInclusive<u128>>,
    made: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Identity {
    Inside,
    Outside,
    Uncheckable,
}

/// Requests, by where they came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Identities {
    pub inside: u64,
    pub outside: u64,
    pub uncheckable: u64,
}

impl Identities {
    pub(super) fn add(&mut self, identity: Identity) {
        *match identity {
            Identity::Inside => &mut self.inside,
            Identity::Outside => &mut self.outside,
            Identity::Uncheckable => &mut self.uncheckable,
        } += 1;
    }

    /// Behind a proxy, an address that is not in the list proves nothing.
    pub(super) fn settled(self, is_proxied: bool) -> Self {
        let doubted = if is_proxied { self.outside } else { 0 };
        Self { outside: self.outside - doubted, uncheckable: self.uncheckable + doubted, ..self }
    }
}

impl AddressList {
    /// Takes every address or range that stands alone in quotes or on a line, so that the operators'
    /// JSON will do, also within a web page. `None` if there is none, or past the limit.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let text = decode(bytes).ok().filter(|_| bytes.len() <= MAX_ADDRESS_BYTES)?;
        let text = text.replace("&quot;", "\"").replace("\\/", "/");
        let lines = text.split(['\n', '\r']).map(|line| line.split(" #").next().unwrap_or(line));
        let values = lines.flat_map(|line| line.split(['"', ',', ';', '\t'])).map(str::trim);
        let made = values.clone().skip_while(|&value| value != "creationTime").nth(2);
        let networks = values.filter_map(|value| {
            value.parse().ok().or_else(|| Some(IpNet::from(value.parse::<IpAddr>().ok()?)))
        });
        let mut list = Self::default();
        list.add(Self {
            ranges: networks.map(|it: IpNet| bits(it.network())..=bits(it.broadcast())).collect(),
            made: made.and_then(|it| time::of_iso(it.as_bytes())),
        });
        (!list.ranges.is_empty()).then_some(list)
    }

    pub fn add(&mut self, mut other: Self) {
        self.made = self.made.max(other.made);
        other.ranges.append(&mut self.ranges);
        other.ranges.sort_by_key(|range| *range.start());
        for range in other.ranges {
            match self.ranges.last_mut() {
                Some(last) if last.contains(range.start()) => {
                    *last = *last.start()..=*last.end().max(range.end());
                }
                _ => self.ranges.push(range),
            }
        }
    }

    fn holds(&self, address: IpAddr) -> bool {
        let bits = bits(address);
        let at = self.ranges.partition_point(|range| *range.end() < bits);
        self.ranges.get(at).is_some_and(|range| range.contains(&bits))
    }

    /// Anybody can send a forwarded list, so it is believed only as far as known proxies wrote it.
    pub(super) fn identify(&self, request: &Request) -> Identity {
        let mut hops = hops(request);
        let age = request.time.zip(self.made).map_or(0, |(time, made)| made - time);
        match hops.find(|&it| self.holds(it) || !PROXIES.holds(it)) {
            Some(client) if self.holds(client) => Identity::Inside,
            Some(_) if age <= MAX_LIST_LEAD && !hops.any(|it| self.holds(it)) => Identity::Outside,
            _ => Identity::Uncheckable,
        }
    }
}

/// From the server back to the visitor.
fn hops<'a>(request: &'a Request) -> impl Iterator<Item = IpAddr> + 'a {
    let lists = [request.peer, request.forwarded].into_iter();
    lists.flat_map(|list| list.rsplit(|&byte| byte == b',')).filter_map(address)
}

/// The address nearest to the visitor that is no known proxy's.
pub(super) fn origin(request: &Request) -> Option<IpAddr> {
    hops(request).filter(|&it| !PROXIES.holds(it)).last()
}

fn bits(address: IpAddr) -> u128 {
    match address {
        IpAddr::V4(address) => address.to_ipv6_mapped().to_bits(),
        IpAddr::V6(address) => address.to_bits(),
    }
}
