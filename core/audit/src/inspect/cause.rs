//! What pages are counted by.

use crate::Conclusion;
use crate::page::{
    IndexingAnswer, PageAnswer, PageFinding, PageLevel, PageRemark, ServedPage, StatementSource,
};
use robotscope_core::Failure;
use serde::{Deserialize, Serialize};

/// The gravest comes first. Worded by the message `pageCause.<code>`, and scripts rely on the codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Cause {
    Blocked,
    /// It redirects to or through a blocked URL.
    RedirectBlocked,
    /// Or more than ten redirects.
    RedirectLoop,
    Status {
        status: u16,
    },
    NoindexHeader,
    Noindex,
    Expired,
    CanonicalBlocked,
    CanonicalStatus {
        status: u16,
    },
    CanonicalNoindex,
    /// It is blocked, so its noindex is not read.
    NoindexUnread,

    /// By a temporary redirect, from a page that is no login page itself.
    EndsAtLogin,
    EndsAtHome,
    #[serde(rename = "soft-404")]
    Soft404,
    /// It does not end where the list says that it should.
    MissesTarget,
    /// A watched page redirects to another website.
    EndsElsewhere,
    CanonicalOtherHost,
    /// On a staging site, it names the live one.
    CanonicalLive,
    /// Its canonicals disagree, or name a redirect, a soft 404 or a page with another canonical.
    CanonicalDoubtful,
    TemporaryRedirect,
    LongChain,
    Refresh,
    AssetsBlocked,
    RobotsUnavailable,

    BotFilter,
    Refused,
    Throttled,
    NoAnswer,
    /// On a staging site, it redirects to the live one.
    EndsOnLive,
    RobotsUnread,
    MayBeNoindex,
    CanonicalUnread,
    /// It redirects, and does not say where to.
    RedirectUnread,

    Canonicalised,
    Redirected,
    Indexable,
}

/// All that holds for one page, also behind a block or a noindex.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct PageCauses {
    /// The gravest first. Never empty.
    pub all: Vec<Cause>,
    /// It ends in a 2xx on the host where it began, so a noindex for that whole host would show in
    /// its headers, and in its tags if it is HTML.
    #[serde(skip)]
    pub(super) shows_headers: bool,
    #[serde(skip)]
    pub(super) shows_tags: bool,
    /// On a staging site, the third origin on which its canonical names its own path.
    #[serde(skip)]
    pub(super) future_origin: Option<String>,
}

impl PageCauses {
    pub fn has(&self, cause: Cause) -> bool {
        self.all.contains(&cause)
    }

    pub(super) fn add(&mut self, causes: impl IntoIterator<Item = Cause>) {
        self.all.extend(causes);
        // A page that has a fault, or names another, is not simply fine too.
        let is_fine = |it: &Cause| *it > Cause::Canonicalised;
        if !self.all.iter().all(is_fine) {
            self.all.retain(|it| !is_fine(it));
        }
        self.all.sort_unstable();
        self.all.dedup();
    }
}

impl Cause {
    pub fn conclusion(self) -> Conclusion {
        match self {
            _ if self <= Self::NoindexUnread => Conclusion::Stop,
            _ if self <= Self::AssetsBlocked => Conclusion::Check,
            _ if self <= Self::RedirectUnread => Conclusion::Unknown,
            _ => Conclusion::Go,
        }
    }

    /// Whether the page is not indexed. Google takes a redirect to the home page for a 404.
    pub(super) fn loses_page(self) -> bool {
        self <= Self::EndsAtHome
    }

    /// `end` is the response that `answer` is about.
    pub(super) fn all_in(answer: &PageAnswer, end: Option<&ServedPage>) -> Vec<Self> {
        let mut all: Vec<_> = answer.findings.iter().map(|it| Self::of(it, answer, end)).collect();
        if all.contains(&Self::RedirectLoop) {
            all.retain(|it| it.loses_page());
        }
        all
    }

    fn of(finding: &PageFinding, answer: &PageAnswer, end: Option<&ServedPage>) -> Self {
        use PageRemark::*;
        match finding.remark {
            Indexing => Self::of_response(finding.level, answer, end),
            RedirectBlocked => Self::RedirectBlocked,
            RedirectLoop | TooManyRedirects => Self::RedirectLoop,
            RedirectUnjudged => Self::RobotsUnread,
            TemporaryRedirect { .. } => Self::TemporaryRedirect,
            LongChain { .. } => Self::LongChain,
            EndsAtHome => Self::EndsAtHome,
            CanonicalBlocked => Self::CanonicalBlocked,
            CanonicalStatus { status } => Self::CanonicalStatus { status },
            CanonicalNoindex => Self::CanonicalNoindex,
            CanonicalRedirects | CanonicalChain | CanonicalSoft404 => Self::CanonicalDoubtful,
            CanonicalOtherHost { .. } => Self::CanonicalOtherHost,
            CanonicalUnread | CanonicalNotRequested => Self::CanonicalUnread,
            CanonicalHealthy => Self::Canonicalised,
            Soft404 { .. } => Self::Soft404,
            ResourcesBlocked { .. } => Self::AssetsBlocked,
            // A trail has no visit as the crawler.
            CanonicalDropsTracking | Visit { .. } | OtherRobots => Self::Indexable,
        }
    }

    fn of_response(level: PageLevel, answer: &PageAnswer, end: Option<&ServedPage>) -> Self {
        use IndexingAnswer::*;
        match answer.indexing.answer {
            NotCrawled | NoindexUnread | NotSearch => Self::RedirectBlocked,
            Noindex if answer.indexing.noindex_in == Some(StatementSource::Header) => {
                Self::NoindexHeader
            }
            Noindex | ServedNoindex => Self::Noindex,
            Expired => Self::Expired,
            ErrorStatus | NoContent => {
                Self::Status { status: end.and_then(|it| it.facts.status).unwrap_or_default() }
            }
            Redirect if level == PageLevel::Check => Self::TemporaryRedirect,
            Redirect => Self::RedirectUnread,
            Filtered => Self::BotFilter,
            Refused => Self::Refused,
            Throttled => Self::Throttled,
            Unanswered | HeadersNotSeen | TagsNotSeen | NotOpen | Routed => {
                match end.and_then(|it| it.failure) {
                    Some(Failure::Challenge) => Self::BotFilter,
                    Some(_) => Self::NoAnswer,
                    None => Self::Throttled,
                }
            }
            CanonicalsDisagree => Self::CanonicalDoubtful,
            Refreshes => Self::Refresh,
            _ if level == PageLevel::Check => Self::RobotsUnavailable,
            Doubtful => Self::MayBeNoindex,
            _ if level == PageLevel::Unknown => Self::RobotsUnread,
            Canonicalised => Self::Canonicalised,
            RobotsNotSeen | Indexable => Self::Indexable,
        }
    }
}
