use serde::{Deserialize, Serialize};

/// Whether a crawler may fetch a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It may.
    Allowed,
    /// A rule forbids it.
    Blocked,
    /// The server answered robots.txt with 429 or 5xx, so crawling pauses.
    Unavailable,
    /// The fetch failed, so there is no telling.
    Unknown,
}

impl Verdict {
    /// The verdict in lower case, as it is serialised.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Allowed => "allowed",
            Self::Blocked => "blocked",
            Self::Unavailable => "unavailable",
            Self::Unknown => "unknown",
        }
    }
}
