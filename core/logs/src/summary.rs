//! What a log shows. Times are seconds since 1970.

use crate::addresses::Identities;
use crate::file::{LineCounts, UnreadLine};
use crate::formats::LogSample;
use crate::request::Request;
use robotscope_audit::Conclusion;
use robotscope_core::RuleView;
use robotscope_core::internal::crawlers::Obeys;
use serde::Serialize;
use std::ops::AddAssign;

/// The largest whole number that JavaScript holds exactly.
const MAX_BYTES: u64 = (1 << 53) - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Amount {
    pub requests: u64,
    pub bytes: u64,
}

impl Amount {
    pub(super) fn of(request: &Request) -> Self {
        Self { requests: 1, bytes: request.bytes.unwrap_or(0).min(MAX_BYTES) }
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        self.requests += other.requests;
        self.bytes = (self.bytes + other.bytes).min(MAX_BYTES);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Period {
    pub first: i64,
    pub last: i64,
}

impl Period {
    pub(super) fn widen(period: &mut Option<Self>, time: Option<i64>) {
        let Some(time) = time else { return };
        let Self { first, last } = period.get_or_insert(Self { first: time, last: time });
        (*first, *last) = (time.min(*first), time.max(*last));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct StatusCount {
    /// 0 if there was no answer, or the log does not say.
    pub status: u16,
    pub requests: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct LogHost {
    pub name: String,
    pub requests: u64,
}

/// The requests that carry one crawler's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CrawlerTraffic {
    pub name: &'static str,
    pub obeys: Obeys,
    pub amount: Amount,
    /// Without the requests that are known to be from outside its addresses.
    pub statuses: Vec<StatusCount>,
    /// What it got for robots.txt.
    pub robots_txt: Vec<StatusCount>,
    /// Requests, from the log's first day to its last.
    pub bars: Vec<u64>,
    pub violations: u64,
    /// Set if its violations count from later than others', since it keeps the file longer.
    pub counted_from: Option<i64>,
    /// Without a list of addresses, the name is only a claim.
    pub identities: Option<Identities>,
    pub address_feeds: Vec<String>,
}

/// One crawler's requests for what one rule blocks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Violation {
    pub crawler: &'static str,
    /// Its operator says that it obeys robots.txt.
    pub promises: bool,
    pub rule: RuleView,
    pub requests: u64,
    /// Attempts that the server turned away.
    pub refused: u64,
    pub period: Option<Period>,
    /// A query may hold a token or an address, so these are only for the user's own screen.
    pub examples: Vec<String>,
    pub examples_without_values: Vec<String>,
    pub identities: Option<Identities>,
}

/// Why there is no answer. Worded by the message `log.refusal.<code>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum LogRefusal {
    NoRequests,
    NoAgents,
    WhichHost,
}

/// What the answer rests on. Worded by the message `log.note.<code>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum LogNote {
    PackedOtherwise {
        name: String,
    },
    Workbook {
        name: String,
    },
    CutOff {
        name: String,
    },
    UnknownFormat {
        name: String,
    },
    Unreadable {
        count: u64,
    },
    WithoutAgents {
        count: u64,
    },
    WithoutQueries {
        count: u64,
    },
    /// The whole log is older than the file, or than crawlers' copies of it.
    AllTooEarly,
    /// Most requests were left out, and the user may not know.
    MaybeWrongHost {
        count: u64,
        host: String,
    },
    /// Most requests were left out, as the user asked.
    MostlyOtherHosts {
        count: u64,
        host: String,
    },
    /// The user chose a host, and these requests name none.
    WithoutHost {
        count: u64,
    },
    /// The user gave a date, and these requests have none.
    SinceUnheeded {
        count: u64,
    },
    WithoutTime {
        count: u64,
    },
    BehindProxy,
    Overlap {
        name: String,
        other: String,
    },
    OtherHosts {
        count: u64,
    },
    /// Names outside the catalogue, of which we know neither the group nor the promise.
    UnknownCrawlers {
        count: u64,
        names: String,
    },
    WithoutPage {
        count: u64,
    },
    WithoutBytes {
        count: u64,
    },
    /// Requests for blocked URLs, from before the file had to be known.
    TooEarly {
        count: u64,
    },
    /// Requests that are in all totals, but whose URLs were not kept.
    UrlsNotKept {
        count: u64,
        limit: usize,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gravity {
    /// A violation may have gone unseen.
    Doubt,
    /// The figures may not mean what the user takes them to.
    Warning,
    Remark,
}

impl LogNote {
    pub(super) fn gravity(&self) -> Gravity {
        match self {
            Self::PackedOtherwise { .. }
            | Self::Workbook { .. }
            | Self::CutOff { .. }
            | Self::UnknownFormat { .. }
            | Self::Unreadable { .. }
            | Self::WithoutAgents { .. }
            | Self::WithoutQueries { .. }
            | Self::MaybeWrongHost { .. }
            | Self::AllTooEarly => Gravity::Doubt,
            Self::Overlap { .. }
            | Self::MostlyOtherHosts { .. }
            | Self::WithoutHost { .. }
            | Self::SinceUnheeded { .. }
            | Self::BehindProxy => Gravity::Warning,
            Self::OtherHosts { .. }
            | Self::UnknownCrawlers { .. }
            | Self::WithoutPage { .. }
            | Self::WithoutTime { .. }
            | Self::WithoutBytes { .. }
            | Self::TooEarly { .. }
            | Self::UrlsNotKept { .. } => Gravity::Remark,
        }
    }
}

/// Worded by the message `log.answer.<code>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum LogAnswer {
    Violated {
        count: u64,
    },
    /// Only by crawlers that do not promise to obey.
    Disregarded {
        count: u64,
    },
    /// None was found, in a log that was not seen whole.
    Doubtful,
    NoCrawlers,
    Obeyed,
}

impl LogAnswer {
    pub(super) fn conclusion(&self) -> Conclusion {
        match self {
            Self::Violated { .. } => Conclusion::Stop,
            Self::Disregarded { .. } => Conclusion::Check,
            Self::Doubtful | Self::NoCrawlers => Conclusion::Unknown,
            Self::Obeyed => Conclusion::Go,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LogSummary {
    /// If there is one, only the notes, the hosts, the lines and the sample are filled in.
    pub refusal: Option<LogRefusal>,
    pub answer: LogAnswer,
    pub conclusion: Conclusion,
    /// The `doubts` come first, then the `warnings`, then mere remarks.
    pub notes: Vec<LogNote>,
    pub doubts: usize,
    pub warnings: usize,
    pub hosts: Vec<LogHost>,
    pub judged_hosts: Vec<String>,
    pub lines: LineCounts,
    pub unread: Vec<UnreadLine>,
    /// Records that we could not read by ourselves, for the user to pick fields from.
    pub sample: Option<LogSample>,
    /// Of everybody.
    pub amount: Amount,
    pub crawler_requests: u64,
    pub period: Option<Period>,
    /// Earlier requests are no violations.
    pub counted_from: Option<i64>,
    pub days_per_bar: i64,
    /// The busiest first.
    pub crawlers: Vec<CrawlerTraffic>,
    /// Of those that promise to obey first, then the most frequent.
    pub violations: Vec<Violation>,
}
