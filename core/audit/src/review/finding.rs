//! What a review reports.

use super::ENGINES;
use crate::ai::{AiState, Question};
use crate::inspect::{Cause, Expected};
use crate::{Conclusion, Level, Tally};
use robotscope_core::Robots;
use robotscope_core::diff::Change;
use robotscope_core::internal::fetch::Basis;
use robotscope_core::internal::lint::{Problem, excerpt};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

pub(crate) const MAX_EXAMPLES: usize = 3;
const SHOWN_CRAWLERS: usize = 200;
const SHOWN_CHANGES: usize = 100;

/// Worded by the message `finding.<code>`. Scripts and stored timelines rely on the codes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum FindingKind {
    Outage {
        status: u16,
    },
    NewUnseen {
        basis: Basis,
        status: Option<u16>,
    },
    OldUnseen {
        basis: Basis,
        status: Option<u16>,
    },
    MayBeCut,
    Incomplete,
    SiteClosed,
    /// All but the paths that Allow lines list.
    SiteMostlyClosed,
    HomeBlocked,
    PastSizeLimit,
    AssetsBlocked,
    KeyUrlsBlocked {
        count: usize,
    },
    KeyUrlsOpen {
        count: usize,
    },
    ClicksBlocked,
    FileGone,
    SiteOpened,
    PathsBlocked,
    PathsOpened,
    SitemapsGone {
        count: usize,
    },
    SitemapsBlocked {
        count: usize,
    },
    NewProblem {
        problem: Problem,
        count: usize,
    },
    NewGap,
    AiAnswer {
        question: Question,
        before: AiState,
        after: AiState,
    },
    FileAdded,
    SitemapsAdded {
        count: usize,
    },
    ProblemsGone {
        count: usize,
    },
    PagesLost {
        fault: PageFault,
    },
    PagesUnread {
        fault: PageFault,
    },
    PagesDoubtful {
        fault: PageFault,
    },
    /// Of a list whose check has not ended, or that a share link does not hold.
    PagesWaiting {
        count: usize,
    },
    /// In place of the staging site that is compared with it.
    PagesReadOnLive,
    ListLost,
    /// The user expects it on the staging site.
    PagesExpected {
        fault: PageFault,
    },
    /// Likewise for a robots.txt that closes it.
    ClosedOnPurpose,
    /// A watched site shows its file again, after an outage or a refusal.
    AnswersAgain,
    /// A watched site could not be checked for a day.
    Overdue {
        basis: Basis,
        status: Option<u16>,
    },
    /// Nor for two passes in which other sites answered.
    Unreachable {
        basis: Basis,
        status: Option<u16>,
    },
    SitemapUrlsBlocked {
        count: usize,
    },
    /// A watched site that is meant to be closed can be indexed.
    Exposed,
    ClosedAgain,
    Unblocked,
    WithinSizeLimit,
    KeyUrlsHold {
        count: usize,
    },
    PagesRecovered {
        count: usize,
    },
    /// The pages still have another.
    FaultEnded {
        fault: PageFault,
    },
    /// They are past the watch's limit of pages.
    KeyUrlsUnread {
        count: usize,
    },
    /// The robots.txt of a watched site no longer redirects to this origin's.
    SiteParted {
        site: String,
    },
    /// Its home page redirects to this origin, such as `www`, and its robots.txt does not.
    HomeElsewhere {
        site: String,
    },
    EarlierFileLost,
    ClockSetBack,
    Unlisted {
        count: usize,
    },
}

/// The pages that have one cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PageFault {
    pub cause: Cause,
    pub count: usize,
    pub clicks: u64,
    /// All that were read have it.
    pub is_shared: bool,
}

/// What the site loses with the crawlers of a finding. Worded by the message `loss.<code>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    GoogleAds,
    Adsense,
    OtherAds,
    LinkPreviews,
    AiSearch,
    Assistants,
}

/// The line that brings a finding about.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FileLine {
    /// Counted from 1.
    pub number: usize,
    /// Without its comment.
    pub text: String,
    /// It is the old file's.
    pub is_removed: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub level: Level,
    pub kind: FindingKind,
    /// Googlebot and bingbot first, then other search crawlers. `*` stands for any unlisted one.
    /// Thousands of findings may share them.
    #[cfg_attr(feature = "ts", tsify(type = "string[]"))]
    pub crawlers: Arc<[String]>,
    pub crawler_count: usize,
    pub loss: Option<Loss>,
    pub line: Option<FileLine>,
    /// They hold for the first crawler, and come from the user's list where that has any.
    pub examples: Vec<String>,
    /// No URL of the site is known for it, so its example is a path that was made up from the rules.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub is_example_invented: bool,
    /// For Googlebot or bingbot, whichever has more.
    pub listed: Option<Tally>,
    /// Each pair of rules whose verdicts it sums up.
    pub changes: Vec<Change>,
    pub change_count: usize,
    /// What to mark as expected on the staging site, or to unmark, to change this finding.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub expectable: Option<Expected>,
    /// Any search crawler loses the site, its styles, its scripts or a sitemap, or stops obeying `*`.
    #[serde(skip)]
    pub(super) hurts_search: bool,
}

impl FindingKind {
    pub(crate) fn at(self, level: Level) -> Finding {
        Finding {
            level,
            kind: self,
            crawlers: Arc::default(),
            crawler_count: 0,
            loss: None,
            line: None,
            examples: Vec::new(),
            is_example_invented: false,
            listed: None,
            changes: Vec::new(),
            change_count: 0,
            expectable: None,
            hurts_search: false,
        }
    }

    pub fn fault(&self) -> Option<PageFault> {
        match *self {
            Self::PagesLost { fault }
            | Self::PagesUnread { fault }
            | Self::PagesDoubtful { fault }
            | Self::FaultEnded { fault }
            | Self::PagesExpected { fault } => Some(fault),
            _ => None,
        }
    }

    /// Within a level. What explains the other findings comes before them.
    fn rank(&self) -> u8 {
        match self {
            Self::Outage { .. } | Self::AnswersAgain | Self::Overdue { .. } => 0,
            Self::ClosedOnPurpose | Self::Unreachable { .. } | Self::Exposed => 0,
            Self::ClosedAgain | Self::KeyUrlsHold { .. } | Self::PagesRecovered { .. } => 1,
            Self::Unblocked | Self::WithinSizeLimit | Self::FaultEnded { .. } => 1,
            Self::EarlierFileLost | Self::SiteParted { .. } | Self::HomeElsewhere { .. } => 1,
            Self::SitemapUrlsBlocked { .. } => 6,
            Self::KeyUrlsUnread { .. } | Self::ClockSetBack | Self::Unlisted { .. } => 10,
            Self::PagesExpected { .. } => 1,
            Self::PagesUnread { .. } | Self::PagesWaiting { .. } => 2,
            Self::PagesReadOnLive | Self::ListLost => 2,
            Self::PagesLost { fault } if fault.is_shared => 3,
            Self::NewUnseen { .. } | Self::OldUnseen { .. } | Self::MayBeCut | Self::Incomplete => {
                1
            }
            Self::SiteClosed | Self::SiteMostlyClosed | Self::FileGone | Self::FileAdded => 2,
            Self::HomeBlocked | Self::PastSizeLimit | Self::SiteOpened => 3,
            Self::AssetsBlocked | Self::SitemapsGone { .. } | Self::SitemapsBlocked { .. } => 4,
            Self::KeyUrlsBlocked { .. } | Self::KeyUrlsOpen { .. } | Self::NewProblem { .. } => 5,
            Self::ClicksBlocked | Self::PathsBlocked => 6,
            Self::PagesLost { .. } | Self::PagesDoubtful { .. } => 6,
            Self::PathsOpened => 7,
            Self::NewGap | Self::AiAnswer { .. } => 8,
            Self::SitemapsAdded { .. } | Self::ProblemsGone { .. } => 9,
        }
    }
}

impl Finding {
    pub(crate) fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    pub(crate) fn with_examples(self, examples: Vec<String>) -> Self {
        Self { examples, is_example_invented: false, ..self }
    }

    pub(super) fn with_invented_example(self, path: String) -> Self {
        Self { examples: vec![path], is_example_invented: true, ..self }
    }

    pub(crate) fn of(self, crawlers: impl Into<Arc<[String]>>) -> Self {
        let crawlers = crawlers.into();
        Self { crawler_count: crawlers.len(), crawlers, ..self }
    }

    pub(crate) fn add_crawlers(&mut self, names: &[String]) {
        let known = HashSet::<_>::from_iter(self.crawlers.iter());
        let more = names.iter().filter(|it| !known.contains(it));
        let mut all = Vec::from_iter(self.crawlers.iter().chain(more).cloned());
        all.sort_by_key(|name| ENGINES.iter().position(|it| it == name).unwrap_or(ENGINES.len()));
        (self.crawler_count, self.crawlers) = (all.len(), all.into());
    }

    pub(crate) fn rank(&self) -> impl Ord + use<> {
        let of_pages = self.kind.fault().map(|it| (it.clicks, it.count));
        let weight = self.listed.map(|it| (it.clicks, it.urls)).or(of_pages);
        (self.level, self.kind.rank(), Reverse(weight), self.line.as_ref().map(|it| it.number))
    }

    pub(crate) fn conclusion(&self) -> Conclusion {
        use FindingKind::*;
        match self.kind {
            NewUnseen { .. } | OldUnseen { .. } | PagesUnread { .. } => Conclusion::Unknown,
            MayBeCut | Incomplete | ListLost | PagesWaiting { .. } | PagesReadOnLive => {
                Conclusion::Unknown
            }
            _ => self.level.into(),
        }
    }

    pub(super) fn is_harm(&self) -> bool {
        self.level == Level::Stop || self.hurts_search || self.kind == FindingKind::Incomplete
    }

    pub(crate) fn shorten(&mut self) {
        if self.crawlers.len() > SHOWN_CRAWLERS {
            self.crawlers = self.crawlers[..SHOWN_CRAWLERS].into();
        }
        self.changes.truncate(SHOWN_CHANGES);
    }
}

impl FileLine {
    pub(crate) fn new(file: &Robots, number: usize) -> Self {
        let document = &file.document;
        let text = document.lines.get(number - 1).map(|line| document.bytes(line.content()));
        Self { number, text: excerpt(text.unwrap_or_default()), is_removed: false }
    }

    pub(super) fn removed(old: &Robots, number: usize) -> Self {
        Self { is_removed: true, ..Self::new(old, number) }
    }
}
