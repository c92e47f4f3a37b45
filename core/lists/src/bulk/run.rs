//! One pass over a list. It keeps each URL's case, which costs four bytes a crawler.

use super::host_files::HostFiles;
use super::hosts::{HostId, Hosts, OWN};
use super::verdicts::{CaseId, CrawlerVerdicts};
use super::{Judgement, Tally};
use robotscope_core::fetch::Site;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BulkOptions {
    pub crawlers: Vec<String>,
    /// The own file judges every URL, as for a list from a staging host.
    pub ignore_hosts: bool,
}

#[derive(Debug)]
pub struct Run {
    pub judged: usize,
    pub own: Site,
    pub crawlers: Vec<CrawlerRun>,
    /// For each host, the host whose file judges its URLs.
    file_of: Vec<HostId>,
}

#[derive(Debug)]
pub struct CrawlerRun {
    pub verdicts: CrawlerVerdicts,
    /// For each URL.
    pub case_of: Vec<CaseId>,
}

impl Run {
    pub fn new(
        options: BulkOptions,
        hosts: &Hosts,
        files: &HostFiles,
        after: &Site,
        before: Option<&Site>,
    ) -> Self {
        let last = hosts.iter().last().map_or(OWN, |(id, _)| id);
        let is_own = |id| options.ignore_hosts || files.is_own(id);
        let crawlers = options.crawlers.iter().map(|name| {
            let mut verdicts = CrawlerVerdicts::new(name);
            verdicts.set_file(OWN, after);
            if let Some(site) = before {
                verdicts.set_before(site);
            }
            for id in (0..=last).filter(|&id| !is_own(id)) {
                if let Some(site) = files.site(id) {
                    verdicts.set_file(id, site);
                }
            }
            CrawlerRun { verdicts, case_of: Vec::new() }
        });
        let file_of = (0..=last).map(|id| if is_own(id) { OWN } else { id }).collect();
        Self { judged: 0, own: after.clone(), crawlers: crawlers.collect(), file_of }
    }

    pub fn judge(&mut self, url: &str, host: HostId, tally: Tally) {
        let host = self.file_of[usize::from(host)];
        for CrawlerRun { verdicts, case_of } in &mut self.crawlers {
            case_of.push(verdicts.judge(url, host, tally));
        }
        self.judged += 1;
    }

    pub fn judgements(&self, index: usize) -> impl Iterator<Item = &Judgement> {
        self.crawlers.iter().map(move |it| it.verdicts.judgement(it.case_of[index]))
    }
}
