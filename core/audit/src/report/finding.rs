//! One cause: what is wrong, what it costs, and what to do.

use super::Lines;
use crate::ai::Remark;
use crate::platform::ManagedBlock;
use crate::review::{FileLine, FindingKind, Loss};
use crate::{Conclusion, Tally};
use robotscope_core::internal::lint::Problem;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LeadFinding {
    /// A go is something to remember at the launch.
    pub level: Conclusion,
    pub matter: Matter,
    /// A slip in the file that brings the matter about.
    pub because: Option<Problem>,
    /// The first few of `crawler_count`.
    pub crawlers: Vec<String>,
    pub crawler_count: usize,
    pub line: Option<FileLine>,
    /// How many more lines do the same.
    pub other_lines: usize,
    /// Their numbers, if they are few.
    pub also_on: Vec<usize>,
    /// It comes with the change.
    pub is_new: bool,
    pub cost: Cost,
    pub losses: Vec<Loss>,
    /// The site's own URLs. None is made up.
    pub examples: Vec<String>,
    /// The first few of the rules that it is about, where no URL is known or the reader is to choose among them.
    pub rules: Vec<String>,
    pub action: Action,
    /// They carry out the action, and the review has found no harm in them.
    pub lines: Option<Lines>,
    /// What meeting the AI goal costs, or cannot give.
    pub limits: Vec<Remark>,
    /// It takes a switch at Cloudflare, since no edit of the file changes this block.
    pub block: Option<ManagedBlock>,
    /// Where it is dealt with.
    pub source: Source,
}

/// What is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Matter {
    /// As a review words it.
    Review {
        kind: FindingKind,
    },
    /// A rule blocks key URLs, URLs with clicks, or those of a sitemap.
    Blocks,
    /// Crawlers have their own groups, and so ignore `count` rules of `*`.
    Gap {
        count: usize,
    },
    Problem {
        problem: Problem,
    },
    /// The draft changes what AI companies may do.
    AiAnswers {
        changes: Vec<FindingKind>,
    },
    /// The goal is to block the crawlers, and they are not blocked.
    GoalAllows,
    /// Or the other way round.
    GoalBlocks,
    /// Something else contradicts the goal.
    GoalUnmet {
        remark: Remark,
    },
    Violations {
        promises: bool,
    },
    /// `trouble` is its place among those that were handed in.
    Sitemaps {
        trouble: usize,
        count: usize,
    },
    BlockedElsewhere,
    UnjudgedElsewhere,
    KeyUrlsUnchecked {
        count: usize,
    },
    LogDoubtful,
    /// Publishing the draft may undo what was changed on the site meanwhile.
    DraftBehind,
    /// Of the finding's source.
    Failed,
    Unfinished,
}

/// In the site's own URLs. One URL may be counted in several of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Cost {
    pub key_urls: usize,
    pub listed: Tally,
    pub sitemap_urls: usize,
    pub sitemaps: usize,
    pub requests: u64,
}

/// Worded by the message `lead.action.<code>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    DropLine,
    RestoreLine,
    RestoreFile,
    RestoreSitemap,
    Confirm,
    UpdateDraft,
    LoadList,
    CheckOnStaging,
    ReadPages,
    RemoveLine,
    AllowAssets,
    Apply,
    AllowIfWanted,
    AllowOrUnlist,
    NarrowRule,
    AddRule,
    RepeatRules,
    ChooseRules,
    /// Repeating all the rules would do harm.
    ChooseRulesWithCare,
    CorrectLine,
    /// Doing what the line says would do harm.
    CorrectWithCare,
    MeetGoal,
    MeetGoalPartly,
    UseSwitch,
    ReplaceFile,
    ShortenFile,
    FixServer,
    CheckAgain,
    RemoveNoindex,
    RestorePages,
    FixRedirects,
    FixCanonicals,
    OpenPages,
    AtLaunch,
    BlockAtServer,
    FixSitemap,
    EditOtherHost,
}

/// An analysis of the workbench.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Changes,
    Problems,
    Expectations,
    Bulk,
    Sitemaps,
    Logs,
    Ai,
}

impl Action {
    /// Whether the reader is to decide if its lines are wanted.
    pub(super) fn is_optional(self) -> bool {
        matches!(self, Self::AllowIfWanted | Self::AllowOrUnlist | Self::RepeatRules)
    }

    pub(super) fn takes_lines(self) -> bool {
        matches!(self, Self::Apply | Self::AllowIfWanted | Self::AllowOrUnlist | Self::RepeatRules)
    }

    pub(super) fn is_edit_by_hand(self) -> bool {
        use Action::*;
        matches!(
            self,
            RemoveLine
                | AllowAssets
                | NarrowRule
                | AddRule
                | ChooseRules
                | ChooseRulesWithCare
                | CorrectLine
                | CorrectWithCare
                | MeetGoal
        )
    }
}

impl Matter {
    pub(super) fn is_about_goal(&self) -> bool {
        matches!(self, Self::GoalAllows | Self::GoalBlocks | Self::GoalUnmet { .. })
    }

    pub(super) fn at(self, level: Conclusion, action: Action, source: Source) -> LeadFinding {
        LeadFinding {
            level,
            matter: self,
            because: None,
            crawlers: Vec::new(),
            crawler_count: 0,
            line: None,
            other_lines: 0,
            also_on: Vec::new(),
            limits: Vec::new(),
            is_new: false,
            cost: Cost::default(),
            losses: Vec::new(),
            examples: Vec::new(),
            rules: Vec::new(),
            action,
            lines: None,
            block: None,
            source,
        }
    }

    /// Within a level, the lowest comes first. It also words a cause that is seen in several ways.
    pub(super) fn rank(&self) -> u8 {
        use FindingKind::*;
        match self {
            Self::Review { kind } => match kind {
                Outage { .. } | NewUnseen { .. } | OldUnseen { .. } | FileGone | ListLost => 0,
                SiteClosed | ClosedOnPurpose => 1,
                HomeBlocked | SiteMostlyClosed | PastSizeLimit => 2,
                PagesLost { fault } if fault.is_shared => 2,
                AssetsBlocked => 3,
                PagesLost { .. } | PagesDoubtful { .. } | PagesUnread { .. } => 4,
                KeyUrlsOpen { .. } | SiteOpened | SitemapsGone { .. } => 6,
                _ => 8,
            },
            Self::DraftBehind => 0,
            Self::GoalAllows | Self::GoalBlocks | Self::GoalUnmet { .. } => 3,
            Self::Blocks | Self::BlockedElsewhere => 4,
            Self::Gap { .. } | Self::Sitemaps { .. } => 5,
            Self::Problem { .. } | Self::AiAnswers { .. } | Self::Violations { .. } => 7,
            Self::Failed | Self::Unfinished | Self::LogDoubtful => 9,
            Self::UnjudgedElsewhere | Self::KeyUrlsUnchecked { .. } => 9,
        }
    }
}

impl Cost {
    /// For two views of the same URLs, which must not be counted twice.
    pub(super) fn widest(self, other: Self) -> Self {
        let weight = |it: &Tally| (it.clicks, it.urls);
        Self {
            key_urls: self.key_urls.max(other.key_urls),
            listed: std::cmp::max_by_key(self.listed, other.listed, weight),
            sitemap_urls: self.sitemap_urls.max(other.sitemap_urls),
            sitemaps: self.sitemaps.max(other.sitemaps),
            requests: self.requests.max(other.requests),
        }
    }
}
