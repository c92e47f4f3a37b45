//! What is remembered of a watched site, and how it stands.

use super::harm::Harm;
use super::working_file::WorkingFiles;
use crate::Level;
use robotscope_core::Failure;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Milliseconds since 1970.
pub type Time = u64;

const MINUTE: Time = 60_000;
const HOUR: Time = 60 * MINUTE;
pub(super) const DAY: Time = 24 * HOUR;
/// A laptop that wakes may check before it has a network.
const RETRY_AFTER: Time = 10 * MINUTE;

/// How a watched site stands. The worst comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    Closed,
    HomeBlocked,
    Outage,
    Unreachable,
    /// It has started to want one.
    Login,
    /// It is meant to be closed, and can be indexed.
    Exposed,
    HomeLost,
    PagesLost,
    KeyUrls,
    SitemapUrls,
    /// A change blocked styles or scripts, and they are still blocked.
    AssetsBlocked,
    PastSizeLimit,
    /// It has not been checked for a day.
    Overdue,
    MostlyClosed,
    /// The server answers, and does not show the file.
    Refused,
    /// The last try failed, which may be our fault.
    Unchecked,
    PagesUnread,
    PagesDoubtful,
    #[default]
    Waiting,
    ClosedAsMeant,
    NoRules,
    Open,
}

/// It is stored, beside the last file that was seen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WatchState {
    pub first_tried_at: Time,
    pub tried_at: Time,
    /// When the server last answered, and with which status.
    pub checked_at: Option<Time>,
    pub status: Option<u16>,
    /// The worst of the harms, or else what the last answer showed.
    pub answer: Condition,
    /// Of the last try.
    pub failure: Option<Failure>,
    /// Those that have been reported, and have not ended. Version 1 had none.
    pub harms: Option<BTreeSet<Harm>>,
    /// The passes since its last answer in which other sites answered.
    #[serde(default)]
    pub missed_passes: u32,
    /// The fingerprint of the last file that was reviewed.
    pub reviewed: Option<String>,
    /// Kept while the site is closed or has no rules.
    #[serde(default, skip_serializing_if = "WorkingFiles::is_empty")]
    pub working_files: WorkingFiles,
    /// Those that its file governed when it was last seen.
    #[serde(default)]
    pub origins: Vec<String>,
    /// The last origin with a robots.txt of its own, such as `www`, that its home page redirected to.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub lives_at: Option<String>,
    /// The pages that have been seen, each with whether its canonical named another.
    #[serde(default)]
    pub pages: Vec<(String, bool)>,
    /// The home page's own styles and scripts when it was last read, for while it fails.
    #[serde(default)]
    pub home_assets: Vec<String>,
    /// How many key URLs are past the limit of pages.
    #[serde(default)]
    pub unread_key_urls: usize,

    // Version 1 kept these in place of `harms`.
    #[serde(default, skip_serializing)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub(super) broken_key_urls: usize,
    #[serde(default, skip_serializing)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub(super) lost_assets: Vec<(String, String)>,
    #[serde(default, skip_serializing)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub(super) is_overdue_told: bool,
}

impl Condition {
    /// `None` where there is nothing to look into.
    pub fn level(self) -> Option<Level> {
        match self {
            _ if self < Self::Overdue => Some(Level::Stop),
            _ if self < Self::Waiting => Some(Level::Check),
            _ => None,
        }
    }
}

impl WatchState {
    /// Of a site that is first watched `now`.
    pub fn new(now: Time) -> Self {
        Self { first_tried_at: now, harms: Some(BTreeSet::new()), ..Self::default() }
    }

    /// A harmful condition lasts until a later response shows that it has ended.
    pub fn condition(&self, now: Time) -> Condition {
        let overdue = self.is_overdue(now).then_some(Condition::Overdue);
        let failed = self.failure.map(|_| Condition::Unchecked);
        overdue.into_iter().chain(failed).fold(self.answer, Ord::min)
    }

    pub fn is_overdue(&self, now: Time) -> bool {
        now.saturating_sub(self.checked_at.unwrap_or(self.first_tried_at)) >= DAY
    }

    /// Whether the last pass left some of the site unseen.
    pub fn is_incomplete(&self) -> bool {
        let is_unseen = |harm: &Harm| {
            matches!(harm, Harm::Refused { .. }) || harm.condition() == Condition::PagesUnread
        };
        self.failure.is_some() || self.harms.iter().flatten().any(is_unseen)
    }

    /// When to check next, for a site that is checked `every` so many milliseconds.
    pub fn due_at(&self, every: Time, now: Time) -> Time {
        let is_given_up = self.harms.iter().flatten().any(|it| *it == Harm::Overdue);
        let retries = self.failure.is_some() && !is_given_up;
        // A time in the future is from a clock that has since been set back.
        let tried_at = if self.tried_at > now + MINUTE { 0 } else { self.tried_at };
        tried_at + if retries { every.min(RETRY_AFTER) } else { every }
    }

    /// Brings times in the future back to `now`. Returns whether they were far ahead.
    pub(super) fn set_back(&mut self, now: Time) -> bool {
        let was_ahead = self.tried_at.max(self.checked_at.unwrap_or(0)) > now + HOUR;
        self.first_tried_at = self.first_tried_at.min(now);
        self.checked_at = self.checked_at.map(|it| it.min(now));
        was_ahead
    }
}

/// FNV-1a in hexadecimal. It is stored, so it must never change.
pub fn fingerprint(bytes: &[u8]) -> String {
    let step = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, step))
}
