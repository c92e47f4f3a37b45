//! The things that can be said of a page, and how grave each is.

use super::visit::Treatment;
use serde::Serialize;

/// The gravest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PageLevel {
    Stop,
    Check,
    /// Not enough was seen to say.
    Unknown,
    Ok,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum PageRemark {
    /// What `Indexing::answer` says.
    Indexing,
    RedirectBlocked,
    RedirectLoop,
    /// More than Googlebot follows.
    TooManyRedirects,
    /// The robots.txt of a host on the way gives no verdict.
    RedirectUnjudged,
    TemporaryRedirect {
        status: u16,
    },
    LongChain {
        count: usize,
    },
    /// A deep URL redirected to the home page.
    EndsAtHome,
    CanonicalBlocked,
    CanonicalStatus {
        status: u16,
    },
    CanonicalNoindex,
    CanonicalRedirects,
    /// The canonical URL names yet another.
    CanonicalChain,
    #[serde(rename = "canonical-soft-404")]
    CanonicalSoft404,
    CanonicalOtherHost {
        host: String,
    },
    /// The request for it failed, or showed too little.
    CanonicalUnread,
    CanonicalNotRequested,
    CanonicalHealthy,
    CanonicalDropsTracking,
    /// `text` is the title or the heading that says so.
    #[serde(rename = "soft-404")]
    Soft404 {
        text: String,
    },
    /// Styles, scripts and API calls of the page's own origin.
    ResourcesBlocked {
        count: usize,
    },
    /// How the server answered the crawler's User-Agent.
    Visit {
        treatment: Treatment,
        status: Option<u16>,
    },
    /// The crawler's User-Agent gets another robots.txt.
    OtherRobots,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct PageFinding {
    pub level: PageLevel,
    pub remark: PageRemark,
}

impl PageRemark {
    pub(super) fn is_about_canonical(&self) -> bool {
        use PageRemark::*;
        matches!(
            self,
            CanonicalBlocked
                | CanonicalStatus { .. }
                | CanonicalNoindex
                | CanonicalRedirects
                | CanonicalChain
                | CanonicalSoft404
                | CanonicalOtherHost { .. }
                | CanonicalUnread
                | CanonicalNotRequested
                | CanonicalHealthy
                | CanonicalDropsTracking
        )
    }
}

impl From<PageRemark> for PageFinding {
    fn from(remark: PageRemark) -> Self {
        use PageRemark::*;
        let level = match remark {
            RedirectBlocked | RedirectLoop | CanonicalBlocked | CanonicalNoindex => PageLevel::Stop,
            TooManyRedirects | CanonicalStatus { .. } => PageLevel::Stop,
            Indexing | RedirectUnjudged | CanonicalUnread | CanonicalNotRequested => {
                PageLevel::Unknown
            }
            Visit { treatment: Treatment::Undecided, .. } => PageLevel::Unknown,
            CanonicalHealthy | CanonicalDropsTracking => PageLevel::Ok,
            Visit { treatment: Treatment::Same, .. } => PageLevel::Ok,
            TemporaryRedirect { .. } | LongChain { .. } | EndsAtHome => PageLevel::Check,
            CanonicalRedirects | CanonicalChain | CanonicalSoft404 => PageLevel::Check,
            CanonicalOtherHost { .. } | Soft404 { .. } => PageLevel::Check,
            ResourcesBlocked { .. } | Visit { .. } | OtherRobots => PageLevel::Check,
        };
        Self { level, remark }
    }
}
