//! The file that a site had before it closed or lost its robots.txt. The repair is reviewed against
//! that: against `Disallow: /` no new block would show, and against no rules every old one would.

use super::state::{DAY, Time};
use super::trouble::has_rules;
use crate::review::ENGINES;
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

/// How many search engines its rules let in. A site may well keep one of them out on purpose.
pub(super) fn engines_served(site: &Site) -> usize {
    let Some(file) = site.rules_to_analyse().filter(|_| has_rules(site)) else { return 0 };
    let accesses = ENGINES.iter().map(|it| file.access(it));
    accesses.filter(|it| it.site_wide_block().is_none() || it.allows("/")).count()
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
