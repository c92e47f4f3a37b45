//! Whose robots.txt judges which URL.

use crate::limits::MAX_HOSTS;
use robotscope_core::fetch::{Basis, Site};
use robotscope_core::url::{origin_of, split};
use serde::Serialize;
use std::collections::HashMap;

pub type HostId = u16;

/// Judged by the live file and the draft.
pub const OWN: HostId = 0;
/// Shared by all hosts past the limit, which stay unknown.
pub const PAST_LIMIT: HostId = 1;
const FIRST_OTHER: usize = 2;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HostView {
    pub id: u16,
    /// Absent for the hosts past the limit.
    pub origin: Option<String>,
    pub urls: usize,
    /// Absent until its robots.txt has been fetched.
    pub basis: Option<Basis>,
    pub status: Option<u16>,
    /// The status may be a bot filter's answer, and not the site's.
    pub refused_identity: bool,
}

#[derive(Clone, Debug, Default)]
pub enum Authority {
    Own,
    Fetched(Site),
    #[default]
    Unknown,
}

#[derive(Debug, Default)]
struct Host {
    origin: Option<String>,
    urls: usize,
    authority: Authority,
}

#[derive(Debug)]
pub struct Hosts(Vec<Host>);

impl Hosts {
    pub fn new(own: Option<&str>) -> Self {
        let own = Host { origin: own.and_then(origin_of), urls: 0, authority: Authority::Own };
        Self(vec![own, Host::default()])
    }

    pub fn assign<'a>(&mut self, urls: impl Iterator<Item = &'a str>) -> Vec<HostId> {
        let Some(own) = self.0[usize::from(OWN)].origin.clone() else {
            return urls.map(|_| OWN).collect();
        };
        let mut ids = HashMap::from([(own.clone(), OWN)]);
        // Lists come sorted by host, more often than not.
        let mut last = ((None, ""), OWN);
        let assign = |url| {
            let (scheme, host, _) = split(url);
            if last.0 != (scheme, host) {
                let is_own = scheme.is_none() && host.eq_ignore_ascii_case(split(&own).1);
                let other = origin_of(url).filter(|_| !is_own);
                last = ((scheme, host), other.map_or(OWN, |origin| self.id_of(origin, &mut ids)));
            }
            self.0[usize::from(last.1)].urls += 1;
            last.1
        };
        urls.map(assign).collect()
    }

    fn id_of(&mut self, origin: String, ids: &mut HashMap<String, HostId>) -> HostId {
        if let Some(&id) = ids.get(&origin) {
            return id;
        }
        if self.0.len() == FIRST_OTHER + MAX_HOSTS {
            return PAST_LIMIT;
        }
        let id = self.0.len() as HostId;
        ids.insert(origin.clone(), id);
        self.0.push(Host { origin: Some(origin), ..Host::default() });
        id
    }

    pub fn settle(&mut self, id: HostId, site: Option<Site>) {
        if let Some(host) = self.0.get_mut(usize::from(id)) {
            host.authority = site.map_or(Authority::Own, Authority::Fetched);
        }
    }

    /// Indexed by id.
    pub fn authorities(&self) -> Vec<Authority> {
        self.0.iter().map(|host| host.authority.clone()).collect()
    }

    pub fn views(&self) -> Vec<HostView> {
        let view = |(id, host): (HostId, &Host)| {
            let site = match &host.authority {
                Authority::Own => return None,
                Authority::Fetched(site) => Some(site),
                Authority::Unknown => None,
            };
            (host.urls > 0).then(|| HostView {
                id,
                origin: host.origin.clone(),
                urls: host.urls,
                basis: site.map(Site::basis),
                status: site.and_then(|site| site.facts.status),
                refused_identity: site.is_some_and(Site::refused_identity),
            })
        };
        (0..).zip(&self.0).filter_map(view).collect()
    }
}
