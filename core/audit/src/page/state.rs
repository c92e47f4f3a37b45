//! Whether a page can be indexed, and the reason.

use robotscope_core::Verdict;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum IndexingState {
    Indexable,
    NotIndexable,
    Canonicalised,
    NotCrawled,
    Unknown,
}

/// The reason for an [`IndexingState`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum IndexingAnswer {
    Noindex,
    /// Only the HTML as served says so. Google may not run the script that removes it.
    ServedNoindex,
    /// Its `unavailable_after` has passed.
    Expired,
    ErrorStatus,
    /// A 204, which leaves nothing to index.
    NoContent,
    Redirect,
    /// A bot filter answered in the site's place.
    Filtered,
    /// A 429, which is about the pace of our requests and not about the page.
    Throttled,
    /// The site refuses our request for robots.txt too, or wants a login.
    Refused,
    /// Our request failed, or was not made since the server asked for a long pause.
    Unanswered,
    /// A directive that would prevent indexing may or may not apply.
    Doubtful,
    HeadersNotSeen,
    TagsNotSeen,
    /// The URL is not open in the tab, and has not been requested.
    NotOpen,
    /// The tab reached this URL without a page load, and it has not been requested.
    Routed,
    /// Nothing on the page forbids it, but there is no verdict from robots.txt.
    RobotsNotSeen,
    CanonicalsDisagree,
    /// A tag or a header sends the visitor on, which a crawler may take for a redirect.
    Refreshes,
    /// robots.txt blocks it, so its signals are not read. The bare URL can still be listed.
    NotCrawled,
    /// The same, though the page asks to be dropped from the index.
    NoindexUnread,
    /// robots.txt blocks it, but for a crawler that feeds no search index.
    NotSearch,
    /// Nothing forbids it, but it asks that another URL be indexed in its place.
    Canonicalised,
    Indexable,
}

impl IndexingAnswer {
    pub(super) fn state(self) -> IndexingState {
        use IndexingAnswer::*;
        match self {
            Noindex | ServedNoindex | Expired | ErrorStatus | NoContent | Redirect => {
                IndexingState::NotIndexable
            }
            NotCrawled | NoindexUnread | NotSearch => IndexingState::NotCrawled,
            Doubtful | HeadersNotSeen | TagsNotSeen | NotOpen | Routed | RobotsNotSeen
            | CanonicalsDisagree | Refreshes | Filtered | Throttled | Refused | Unanswered => {
                IndexingState::Unknown
            }
            Canonicalised => IndexingState::Canonicalised,
            Indexable => IndexingState::Indexable,
        }
    }

    /// Whatever came was not the page.
    pub(super) fn is_withheld(self) -> bool {
        matches!(self, Self::Filtered | Self::Throttled | Self::Refused | Self::Unanswered)
    }

    /// Combines the page's own answer with the verdict of robots.txt.
    pub(super) fn given(self, verdict: Verdict, for_search: bool) -> Self {
        match (verdict, self) {
            (Verdict::Blocked, _) if !for_search => Self::NotSearch,
            (Verdict::Blocked, Self::Noindex | Self::ServedNoindex | Self::Expired) => {
                Self::NoindexUnread
            }
            (Verdict::Blocked, _) => Self::NotCrawled,
            (Verdict::Unavailable | Verdict::Unknown, Self::Indexable) => Self::RobotsNotSeen,
            _ => self,
        }
    }
}
