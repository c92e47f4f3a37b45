//! The sentences of the AI answers.

use serde::Serialize;

/// Worded by the message `ai.remark.<code>`. Several names are joined by commas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RemarkKind {
    // What an operator may fetch
    Allowed { names: String },
    Blocked { names: String },
    BlockedMayIgnore { names: String },
    SharesCrawler { names: String },
    SlowToNotice { days: usize },

    // What it makes of a preference
    Honoured { preference: String },
    RollingOut { preference: String, date: &'static str },
    HonouredUntil { preference: String, date: &'static str },
    HonouredFrom { preference: String, date: &'static str },
    Announced { preference: String },
    NotPromised { preference: String },

    // The limits of an answer
    MayIgnore { names: String },
    NotYet { names: String, date: &'static str },
    CoversGemini,
    GeminiKept,
    TokenWillCoverGemini,
    TokenConsents,
    UnseenOptOut,
    EnginesStay,
    LicenceUnread,

    // Where a site contradicts itself
    NameWins { names: String, preference: String },
    Disagree { preference: String, other: String },

    // Where it contradicts a goal
    StillLetIn { names: String },
    KeptOut { names: String },
    UrlBlocked { names: String },
    Restricted { names: String },
    TokenMissing,
    TokenObjects,
    LineAgainst { preference: String },
    PageAgainst { preference: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Remark {
    pub kind: RemarkKind,
    /// Of robots.txt.
    pub line: Option<usize>,
}

impl RemarkKind {
    pub(crate) fn at(self, line: Option<usize>) -> Remark {
        Remark { kind: self, line }
    }
}

pub(crate) fn joined<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(names).join(", ")
}
