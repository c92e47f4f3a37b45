//! Whether a change to robots.txt does harm: go or no-go, for every surface.

mod cause;
mod effect;
mod effort;
mod existing;
mod file;
mod finding;
mod key_pages;
mod losses;
mod meant;
mod opening;
mod pages;
mod paths;
mod problems;
mod real_assets;
mod row;
mod sitemaps;

pub(crate) use cause::{Causes as EditedLines, FilePair};
pub(crate) use existing::{harm_in, in_state};
pub(crate) use finding::MAX_EXAMPLES;
pub use finding::{FileLine, Finding, FindingKind, Loss, PageFault};
pub use key_pages::{KeyPages, SidePages, Surroundings};
pub(crate) use meant::MeantBlocked;
pub use pages::{JudgedPages, ListedPages, ReadPages, review_with_pages};
pub(crate) use real_assets::{HomeAssets, settle_assets};

use crate::platform::PlatformChoice;
use crate::{Conclusion, Level};
use effort::Effort;
use existing::BrokenKeyUrls;
use robotscope_core::expectations::Expectation;
use robotscope_core::internal::fetch::{Basis, Notice, Site};
use robotscope_core::{Budget, Robots};
use serde::Serialize;

/// The search engines whose loss is a `stop`.
pub(crate) const ENGINES: [&str; 2] = ["Googlebot", "bingbot"];

/// What a screen can show. The rest are counted.
const SHOWN_FINDINGS: usize = 200;

/// What is known of the site, beside its two files.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub key_urls: &'a [Expectation],
    /// URLs that the files govern, each with its clicks.
    pub list: &'a [(&'a str, u32)],
    /// The user had given one, and the host could not keep it.
    pub is_list_lost: bool,
    /// As `2026-12-31`.
    pub today: &'a str,
    pub platform: PlatformChoice,
}

impl<'a> Context<'a> {
    pub const fn nothing_known(today: &'a str) -> Self {
        let platform = PlatformChoice { platform: None, owns_block: false };
        Self { key_urls: &[], list: &[], is_list_lost: false, today, platform }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    pub conclusion: Conclusion,
    pub headline: ReviewHeadline,
    /// The gravest first.
    pub findings: Vec<Finding>,
    pub unlisted: usize,
    /// Harm that the old file did too. It is no change, and yet no reason for a go.
    pub existing: Vec<Finding>,
    /// How many key URLs, and how many URLs of a list, were judged.
    pub key_urls: usize,
    pub listed_urls: usize,
    /// With none, the conclusion is about robots.txt only.
    pub pages_read: usize,
    /// Pages were read, or are still to be, so it has something to say even of two equal files.
    pub is_about_pages: bool,
    /// The work that it took, for a caller that reviews many edits on one budget.
    #[serde(skip)]
    pub steps: u64,
}

/// What the conclusion is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ReviewHeadline {
    Change,
    /// The change does no harm, and `existing` keeps it from being a go.
    OldProblems,
    PagesLost,
    PagesAsBefore,
    /// A go, if what is expected on staging is removed.
    Expected,
}

impl Review {
    fn of(findings: Vec<Finding>, existing: Vec<Finding>, context: Context) -> Self {
        let (key_urls, listed_urls) = (context.key_urls.len(), context.list.len());
        let (conclusion, unlisted, pages_read, steps) = (Conclusion::Go, 0, 0, 0);
        let is_about_pages = false;
        Self {
            conclusion,
            headline: ReviewHeadline::Change,
            findings,
            unlisted,
            existing,
            key_urls,
            listed_urls,
            pages_read,
            is_about_pages,
            steps,
        }
    }

    fn concluded(mut self) -> Self {
        self.findings.sort_by_key(Finding::rank);
        let least = if self.existing.is_empty() { Conclusion::Go } else { Conclusion::Check };
        let own = self.findings.iter().map(Finding::conclusion).fold(Conclusion::Go, Ord::min);
        let headline = match own {
            Conclusion::Go if least != own => ReviewHeadline::OldProblems,
            _ if self.pages_read == 0 => ReviewHeadline::Change,
            Conclusion::Go if self.findings.iter().any(|it| it.expectable.is_some()) => {
                ReviewHeadline::Expected
            }
            Conclusion::Go => ReviewHeadline::PagesAsBefore,
            Conclusion::Stop if self.findings[0].kind.fault().is_some() => {
                ReviewHeadline::PagesLost
            }
            _ => ReviewHeadline::Change,
        };
        Self { conclusion: own.min(least), headline, ..self }
    }

    /// The gravest finding that nobody should ship without having seen it.
    pub fn harm(&self) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.is_harm())
    }

    /// Cut down for a screen.
    pub fn shortened(mut self) -> Self {
        self.unlisted += self.findings.split_off(self.findings.len().min(SHOWN_FINDINGS)).len();
        self.existing.truncate(SHOWN_FINDINGS);
        self.findings.iter_mut().for_each(Finding::shorten);
        self
    }
}

/// Each of its analyses may spend `budget`.
pub fn review(old: &Site, new: &Site, context: Context, budget: &Budget) -> Review {
    let effort = &Effort::new(budget);
    let is_changed = old.is_seen() && new.is_seen() && !old.has_same_rules_as(new);
    let ai_answers = is_changed.then(|| file::ai_answers([old, new], context.today, effort));
    let mut findings = ai_answers.unwrap_or_default();
    findings.extend(context.is_list_lost.then(|| FindingKind::ListLost.at(Level::Check)));
    conclude(old, new, context, findings, effort)
}

/// For trying many edits. It leaves out the AI answers, which take long and are never harm.
pub(crate) fn review_for_harm(old: &Site, new: &Site, context: Context, budget: &Budget) -> Review {
    conclude(old, new, context, Vec::new(), &Effort::new(budget))
}

fn conclude(
    old: &Site,
    new: &Site,
    context: Context,
    mut findings: Vec<Finding>,
    effort: &Effort,
) -> Review {
    findings.extend(unseen(old, new));
    let mut still = Vec::new();
    match (old.rules_to_analyse(), new.rules_to_analyse()) {
        (Some(before), Some(after)) => {
            // The linter judges full URLs by the host, which only one side may know.
            let Robots { host, home, .. } =
                if before.host.is_some() { before.clone() } else { after.clone() };
            let files = [before, after].map(|file| Robots {
                host: host.clone(),
                home: home.clone(),
                ..file
            });
            let key_urls = &BrokenKeyUrls::new(&files, context.key_urls);
            findings.extend(changes([old, new], &files, key_urls, context, effort));
            still = existing::unchanged(&files, key_urls, effort.budget);
        }
        (None, Some(after)) => findings.extend(harm_in(&after, context.key_urls, effort.budget)),
        (_, None) => {}
    }
    Review { steps: effort.spent(), ..Review::of(findings, still, context).concluded() }
}

/// What it means that this answer takes the place of a file, if it shows none.
pub(crate) fn unseen_answer(new: &Site) -> Option<Finding> {
    let (basis, status) = (new.basis(), new.facts.status);
    match (basis, status) {
        _ if new.is_seen() => None,
        (Basis::ServerError, Some(status)) => Some(FindingKind::Outage { status }.at(Level::Stop)),
        _ => Some(FindingKind::NewUnseen { basis, status }.at(Level::Check)),
    }
}

fn unseen(old: &Site, new: &Site) -> impl Iterator<Item = Finding> {
    let old_unseen = FindingKind::OldUnseen { basis: old.basis(), status: old.facts.status };
    let may_be_cut = [old, new].iter().any(|it| it.outcome().notices.contains(&Notice::MayBeCut));
    let doubts =
        [(!old.is_seen()).then_some(old_unseen), may_be_cut.then_some(FindingKind::MayBeCut)];
    unseen_answer(new).into_iter().chain(doubts.into_iter().flatten().map(|it| it.at(Level::Check)))
}

fn changes(
    sites: [&Site; 2],
    files: &[Robots; 2],
    key_urls: &BrokenKeyUrls,
    context: Context,
    effort: &Effort,
) -> Vec<Finding> {
    let (mut found, mut is_complete) = (key_urls.new_findings(&files[1]), key_urls.are_all_judged);
    if !sites[0].has_same_rules_as(sites[1]) {
        is_complete &= paths::changes(files, context, &mut found, effort).is_ok();
        let opened = effort.run(|budget| opening::without_assets(files, budget));
        is_complete &= opened.map(|stops| found.extend(stops)).is_ok();
        found.extend(file::changes(sites, files));
        found.extend(sitemaps::changes(files));
        is_complete &= problems::changes(files, context.platform, &mut found, effort).is_ok();
    }
    found.extend((!is_complete).then(|| FindingKind::Incomplete.at(Level::Check)));
    found
}
