//! What the workbench has fetched for the other hosts of a list.

use super::hosts::{Host, HostId, Hosts, OWN};
use robotscope_core::fetch::{Basis, Site};
use serde::Serialize;
use std::collections::HashMap;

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

/// A host without an entry has not been fetched. `None` is another spelling of the own origin.
#[derive(Debug, Default)]
pub struct HostFiles(HashMap<HostId, Option<Site>>);

impl HostFiles {
    pub fn settle(&mut self, id: HostId, site: Option<Site>) {
        self.0.insert(id, site);
    }

    pub fn is_own(&self, id: HostId) -> bool {
        id == OWN || matches!(self.0.get(&id), Some(None))
    }

    pub fn site(&self, id: HostId) -> Option<&Site> {
        self.0.get(&id)?.as_ref()
    }

    pub fn views(&self, hosts: &Hosts) -> Vec<HostView> {
        let view = |(id, host): (HostId, &Host)| {
            let site = self.site(id);
            HostView {
                id,
                origin: host.origin.clone(),
                urls: host.urls,
                basis: site.map(Site::basis),
                status: site.and_then(|site| site.facts.status),
                refused_identity: site.is_some_and(Site::refused_identity),
            }
        };
        hosts.iter().filter(|&(id, _)| !self.is_own(id)).map(view).collect()
    }
}
