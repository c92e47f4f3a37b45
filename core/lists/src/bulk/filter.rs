//! Which rows a table shows.

use super::pages::PageFilter;
use super::{Judgement, UrlChange};
use robotscope_audit::edit::suggest::SiteSection;
use robotscope_core::Verdict;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Show {
    #[default]
    All,
    Blocked,
    Allowed,
    Unavailable,
    Unknown,
    NewlyBlocked,
    NewlyAllowed,
}

impl From<Verdict> for Show {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Allowed => Self::Allowed,
            Verdict::Blocked => Self::Blocked,
            Verdict::Unavailable => Self::Unavailable,
            Verdict::Unknown => Self::Unknown,
        }
    }
}

impl Show {
    pub(super) const ALL: [Self; 7] = [
        Self::All,
        Self::Blocked,
        Self::Allowed,
        Self::Unavailable,
        Self::Unknown,
        Self::NewlyBlocked,
        Self::NewlyAllowed,
    ];

    pub(super) fn admits(self, judgement: &Judgement) -> bool {
        match self {
            Self::All => true,
            Self::Blocked | Self::Allowed | Self::Unavailable | Self::Unknown => {
                self == judgement.after.verdict.into()
            }
            Self::NewlyBlocked => judgement.change == Some(UrlChange::NewlyBlocked),
            Self::NewlyAllowed => judgement.change == Some(UrlChange::NewlyAllowed),
        }
    }
}

/// The URLs that one line of one file decides, or changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RuleKey {
    pub host: u16,
    /// 0 for the URLs that no rule decides.
    pub line: usize,
    pub changed: bool,
    /// The line is the live file's: it blocked URLs that no rule of the draft matches.
    pub in_live: bool,
}

impl RuleKey {
    pub(super) fn deciding(judgement: &Judgement) -> Self {
        Self { host: judgement.host, line: judgement.after.line, changed: false, in_live: false }
    }

    pub(super) fn changing(judgement: &Judgement) -> Option<Self> {
        let before = judgement.change.and(judgement.before.as_ref())?;
        let in_live = judgement.after.line == 0;
        let line = if in_live { before.line } else { judgement.after.line };
        Some(Self { host: judgement.host, line, changed: true, in_live })
    }

    pub(super) fn admits(self, judgement: &Judgement) -> bool {
        self == Self::deciding(judgement) || Some(self) == Self::changing(judgement)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RowFilter {
    /// Whose verdicts `show` and `rule` look at, by place in the options.
    pub crawler: usize,
    pub show: Show,
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub rule: Option<RuleKey>,
    /// Only the URLs with this parameter, or in this folder.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub section: Option<SiteSection>,
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub pages: Option<PageFilter>,
    /// Part of the URL, in any case.
    pub text: String,
    /// Most clicks first, and not in the order of the list.
    pub by_clicks: bool,
}
