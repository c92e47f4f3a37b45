//! The file that a site had before it closed or lost its robots.txt. The repair is reviewed against
//! that: against `Disallow: /` no new block would show, and against no rules every old one would.

use super::state::{DAY, Time};
use super::trouble::has_rules;
use crate::review::ENGINES;
use robotscope_core::Robots;
use robotscope_core::internal::fetch::Site;
use serde::{Deserialize, Serialize};

/// After that, the site has changed for good, and its next file is no repair.
const KEPT_FOR: Time = 30 * DAY;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WorkingFile {
    /// One character for each byte, since it need not be UTF-8.
    bytes: String,
    replaced_at: Time,
}

/// Whether it has rules, and they close the site to no search engine.
pub(super) fn is_working(site: &Site) -> bool {
    let is_open = |file: Robots| {
        let mut accesses = ENGINES.iter().map(|it| file.access(it));
        accesses.all(|it| it.site_wide_block().is_none() || it.allows("/"))
    };
    has_rules(site) && site.rules_to_analyse().is_some_and(is_open)
}

impl WorkingFile {
    pub(super) fn new(site: &Site, now: Time) -> Self {
        Self { bytes: site.body().iter().copied().map(char::from).collect(), replaced_at: now }
    }

    pub(super) fn is_recent(&self, now: Time) -> bool {
        now.saturating_sub(self.replaced_at) < KEPT_FOR
    }

    pub(super) fn site(&self) -> Site {
        Site::from_file(&Vec::from_iter(self.bytes.chars().map(|it| it as u8)))
    }
}
