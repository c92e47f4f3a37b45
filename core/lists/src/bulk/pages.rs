//! The pages of a list that were read. Their answers follow the draft without a further request.

use super::BulkTest;
use super::page_plan::{PageJob, PageOptions, PagePlan};
use crate::limits::MAX_PAGES;
use robotscope_audit::Conclusion;
use robotscope_audit::inspect::{
    Cause, CheckedPage, Expected, Inspection, PageCauses, PageGroup, PageOutcome, PageSummary,
    Setting, Stake, summarise,
};
use robotscope_audit::review::{KeyPages, ListedPages, Surroundings};
use robotscope_core::internal::fetch::Site;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Pages that were read. With a group, `cause` is the one that they are counted under there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct PageFilter {
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub group: Option<PageGroup>,
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub cause: Option<Cause>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct PageRow {
    pub inspection: Inspection,
    pub outcome: PageOutcome,
    /// The gravest cause of the live page, where the row is of a staging site.
    pub live: Option<Cause>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct PageResult {
    /// No go while pages are waiting.
    pub conclusion: Conclusion,
    pub summary: PageSummary,
    pub waiting: usize,
    pub staging: Option<String>,
    pub crawler: String,
}

#[derive(Debug)]
struct ReadRow {
    job: PageJob,
    /// Its inspection, and the causes of its live page. Absent until it is judged.
    judged: Option<(Inspection, Option<PageCauses>)>,
    outcome: Option<PageOutcome>,
}

/// What the rows were last judged with.
#[derive(Debug)]
struct Judges {
    crawler: String,
    origins: [Vec<String>; 2],
    sides: [Site; 2],
}

#[derive(Debug, Default)]
pub(super) struct PageCheck {
    options: PageOptions,
    waiting: BTreeSet<usize>,
    rows: BTreeMap<usize, ReadRow>,
    files: Vec<(String, Site)>,
    judges: Option<Judges>,
}

impl BulkTest {
    /// Pages that were read with the same options stay, each until it has been read again.
    pub fn begin_pages(&mut self, plan: &PagePlan, options: PageOptions) {
        let check = &mut self.pages;
        check.waiting = plan.jobs.iter().map(|job| job.index).collect();
        let others = check.rows.keys().filter(|index| !check.waiting.contains(index)).count();
        if check.options != options || others + check.waiting.len() > MAX_PAGES {
            check.rows.clear();
        }
        (check.options, self.selection) = (options, None);
    }

    pub fn clear_pages(&mut self) {
        (self.pages, self.selection) = Default::default();
    }

    /// The robots.txt at `url`, in place of any that was fetched earlier.
    pub fn add_page_file(&mut self, url: &str, site: Site) {
        let check = &mut self.pages;
        if let Some(at) = check.files.iter().position(|(known, _)| known == url) {
            check.files.swap_remove(at);
            check.judges = None;
        }
        check.files.push((url.to_owned(), site));
    }

    /// One that is not waiting is from a check that was given up.
    pub fn add_page(&mut self, job: PageJob) {
        if self.pages.waiting.remove(&job.index) {
            self.pages.rows.insert(job.index, ReadRow { job, judged: None, outcome: None });
        }
    }

    /// Judges the pages that are new, or all if a file or the crawler is. `around.files` is not used.
    pub fn judge_pages(&mut self, crawler: &str, sides: &KeyPages, around: Surroundings) {
        let PageCheck { options, rows, files, judges, .. } = &mut self.pages;
        let origins = [&sides.old, &sides.new].map(|side| side.origins.clone());
        let is_same =
            |one: &Site, other: &Site| one.basis() == other.basis() && one.has_same_rules_as(other);
        let is_current = judges.as_ref().is_some_and(|last| {
            (&*last.crawler, &last.origins) == (crawler, &origins)
                && last.sides.iter().zip(around.sides).all(|(last, side)| is_same(last, side))
        });
        let [old, new] = &sides.files(crawler, Surroundings { files, ..around });
        let [old, new] =
            [old, new].map(|files| Setting { files, now: around.now, resolve: around.resolve });
        for ReadRow { job, judged, .. } in
            rows.values_mut().filter(|it| !is_current || it.judged.is_none())
        {
            let target = options.target_column.and_then(|it| self.list.cells(job.index).nth(it));
            let mut after = job.trail.inspect(new);
            let is_staging = options.staging.is_some();
            target.into_iter().for_each(|it| after.aim_at(it, is_staging, around.resolve));
            *judged = Some((after, job.live.as_ref().map(|live| live.inspect(old).causes)));
        }
        *judges =
            Some(Judges { crawler: crawler.into(), origins, sides: around.sides.map(Site::clone) });
    }

    /// Of the pages as they were last judged. `None` if none has been asked for.
    pub fn listed_pages(&self) -> Option<ListedPages<'_>> {
        let PageCheck { options, rows, waiting, .. } = &self.pages;
        let pages = rows.values().filter_map(|ReadRow { job, judged, .. }| {
            let (after, before) = judged.as_ref()?;
            Some(CheckedPage {
                url: &job.trail.url,
                clicks: self.list.clicks(job.index).unwrap_or(0),
                stake: Stake::Listed,
                after: &after.causes,
                before: before.as_ref(),
                is_block_reviewed: false,
            })
        });
        (rows.len() + waiting.len() > 0).then(|| ListedPages {
            pages: pages.collect(),
            staging: options.staging.as_deref(),
            waiting: waiting.len(),
            is_of_sitemaps: !self.sitemaps.is_empty(),
        })
    }

    /// The table's rows and filters follow it.
    pub fn summarise_pages(&mut self, expected: &[Expected]) -> Option<PageResult> {
        let ListedPages { pages, staging, waiting, .. } = self.listed_pages()?;
        let summary = summarise(&pages, staging, expected);
        let check = &mut self.pages;
        let judged = check.rows.values_mut().filter(|row| row.judged.is_some());
        judged.zip(&summary.outcomes).for_each(|(row, outcome)| row.outcome = Some(*outcome));
        self.selection = self.selection.take().filter(|(filter, _)| filter.pages.is_none());
        Some(PageResult {
            conclusion: Conclusion::gravest([
                (true, summary.conclusion),
                (waiting > 0, Conclusion::Unknown),
            ]),
            summary,
            waiting,
            staging: check.options.staging.clone(),
            crawler: check.judges.as_ref()?.crawler.clone(),
        })
    }
}

impl PageCheck {
    pub fn indexes(&self) -> Vec<usize> {
        Vec::from_iter(BTreeSet::from_iter(self.rows.keys().chain(&self.waiting).copied()))
    }

    pub fn row(&self, index: usize) -> Option<PageRow> {
        let ReadRow { judged, outcome, .. } = self.rows.get(&index)?;
        let (inspection, before) = judged.as_ref()?;
        let live = before.as_ref().map(|it| it.all[0]);
        Some(PageRow { inspection: inspection.clone(), outcome: (*outcome)?, live })
    }

    pub fn admits(&self, index: usize, filter: PageFilter) -> bool {
        let row = self.rows.get(&index);
        let Some(((inspection, _), outcome)) =
            row.and_then(|it| it.judged.as_ref().zip(it.outcome))
        else {
            return false;
        };
        match filter.group {
            Some(group) => {
                outcome.group == group && filter.cause.is_none_or(|it| it == outcome.cause)
            }
            None => filter.cause.is_none_or(|cause| inspection.causes.has(cause)),
        }
    }
}
