//! Judges many URLs. [`Hosts`] finds the file for each, and [`CrawlerVerdicts`] judges and counts.
//! The command line streams URLs through those two. [`BulkTest`] keeps the result for a table.

mod choice;
mod coverage;
mod export;
mod facts;
mod filter;
mod groups;
mod host_files;
mod hosts;
mod judgement;
mod options;
mod own_files;
mod page_plan;
mod pages;
mod rows;
mod run;
mod summary;
mod verdicts;

pub use choice::{Chosen, RowChoice};
pub use coverage::{Coverage, OwnShare};
pub use export::CsvLabels;
pub use facts::SitemapDefect;
pub use filter::{RowFilter, RuleKey, Show};
pub use groups::{GroupBy, UrlGroup, UrlGroups};
pub use host_files::HostView;
pub use hosts::{Host, HostError, HostId, Hosts, Normaliser, OWN, OwnScope, PAST_LIMIT};
pub use judgement::{FileVerdict, Judgement, UrlChange};
pub use options::BulkOptions;
pub use own_files::{JudgedBy, OwnFiles};
pub use page_plan::{PageJob, PageOptions, PagePlan};
pub use pages::{PageFilter, PageResult, PageRow};
pub use robotscope_audit::Tally;
pub use rows::{RowPage, TableRow};
pub use summary::{BulkSummary, CrawlerTotals, RuleTotal};
pub use verdicts::{CaseId, CrawlerVerdicts};

use crate::{Note, SitemapEntry, Skipped, UrlList, Walk};
use coverage::OwnHosts;
use host_files::HostFiles;
use pages::PageCheck;
use robotscope_core::internal::fetch::Site;
use robotscope_core::internal::url::origin_of;
use run::Run;
use serde::Serialize;
use std::collections::HashSet;

/// How many skipped rows a view lists. The rest are only counted.
const SHOWN_SKIPPED: usize = 1_000;

/// How a list was read.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ListView {
    pub urls: usize,
    pub columns: Vec<String>,
    pub url_column: usize,
    pub clicks_column: Option<usize>,
    /// Other columns that hold URLs, and the one of them that is named as the intended targets.
    pub other_url_columns: Vec<usize>,
    pub target_column: Option<usize>,
    pub number_columns: Vec<usize>,
    pub parts: Vec<String>,
    pub part: usize,
    pub notes: Vec<Note>,
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
    pub sitemaps: Vec<SitemapEntry>,
}

#[derive(Debug)]
pub struct BulkTest {
    list: UrlList,
    sitemaps: Vec<SitemapEntry>,
    files: HostFiles,
    /// For each URL of the list, then for each sitemap.
    host_of: Vec<HostId>,
    running: Option<Run>,
    /// Stays until the next run is complete, so that cancelling loses nothing.
    finished: Option<Run>,
    selection: Option<(RowFilter, Vec<u32>)>,
    pages: PageCheck,
}

impl BulkTest {
    /// `own` is the origin of the live file and the draft. Without one, they judge every host
    /// until the user chooses one.
    pub fn of_list(list: UrlList, own: Option<&str>) -> Self {
        Self::new(list, Vec::new(), own)
    }

    /// Judges the sitemaps' own URLs too.
    pub fn of_walk(mut walk: Walk, own: Option<&str>) -> Self {
        Self::new(walk.take_pages(), walk.sitemaps().to_vec(), own)
    }

    fn new(list: UrlList, sitemaps: Vec<SitemapEntry>, own: Option<&str>) -> Self {
        let mut files = HostFiles::new(own.and_then(origin_of));
        let pages = list.urls().enumerate().map(|(index, url)| (url, tally_of(&list, index)));
        let urls = pages.chain(sitemaps.iter().map(|it| (address_of(it), Tally::default())));
        let host_of = urls.map(|(url, tally)| files.assign(url, tally)).collect();
        let (running, finished, selection, pages) = Default::default();
        Self { list, sitemaps, files, host_of, running, finished, selection, pages }
    }

    pub fn view(&self) -> ListView {
        let list = &self.list;
        ListView {
            urls: list.len(),
            columns: list.columns().to_vec(),
            url_column: list.url_column(),
            clicks_column: list.clicks_column(),
            other_url_columns: list.other_url_columns(),
            target_column: list.target_column(),
            number_columns: self.number_columns(),
            parts: list.parts().to_vec(),
            part: list.part(),
            notes: list.notes().to_vec(),
            skipped: list.skipped().take(SHOWN_SKIPPED).collect(),
            skipped_count: list.skipped().len(),
            sitemaps: self.sitemaps.clone(),
        }
    }

    /// The other hosts of the list, as far as the limit. Until one is settled, it is unknown.
    pub fn hosts(&self) -> Vec<HostView> {
        self.files.views(|id| !self.files.is_own(id))
    }

    /// `None` says that the host is another spelling of the own origin. Counts from the next run.
    pub fn settle_host(&mut self, id: HostId, site: Option<Site>) {
        self.files.settle(id, site);
    }

    /// The URLs that the own file judges, with their clicks.
    pub fn own_urls(&self, options: &BulkOptions) -> Vec<(&str, u32)> {
        let own_hosts = OwnHosts::new(&self.files, options);
        let own: HashSet<_> =
            self.files.tallies().map(|(id, _)| id).filter(|&id| own_hosts.contains(id)).collect();
        let indexes = (0..self.list.len()).filter(|&index| own.contains(&self.host_of[index]));
        indexes.map(|index| (self.list.url(index), self.list.clicks(index).unwrap_or(0))).collect()
    }

    /// Starts a run in place of any that is under way. `before` is what `after` is compared with.
    pub fn begin(&mut self, options: BulkOptions, after: &Site, before: Option<&Site>) {
        self.running = Some(Run::new(options, &self.files, after, before));
    }

    /// Judges up to `count` more URLs. Returns how many are done, or `None` once all are.
    pub fn step(&mut self, count: usize) -> Option<usize> {
        let run = self.running.as_mut()?;
        let end = self.host_of.len().min(run.judged + count);
        for index in run.judged..end {
            match index.checked_sub(self.list.len()) {
                None => run.judge(
                    self.list.url(index),
                    self.host_of[index],
                    tally_of(&self.list, index),
                ),
                Some(id) => {
                    run.judge(address_of(&self.sitemaps[id]), self.host_of[index], Tally::default())
                }
            }
        }
        if end < self.host_of.len() {
            return Some(end);
        }
        self.finished = self.running.take();
        self.selection = None;
        None
    }
}

fn tally_of(list: &UrlList, index: usize) -> Tally {
    Tally { urls: 1, clicks: list.clicks(index).unwrap_or(0).into() }
}

/// A dropped file has no URL. It is judged as `/` to keep the indexes aligned, and never shown.
fn address_of(sitemap: &SitemapEntry) -> &str {
    if sitemap.remote { &sitemap.name } else { "/" }
}
