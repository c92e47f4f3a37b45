//! One pass over a list. URLs that fare alike share a case, so each costs four bytes a crawler.

use super::hosts::{Authority, HostId, Hosts, OWN};
use super::{FileVerdict, Judgement, Tally, UrlChange};
use robotscope_core::fetch::Site;
use robotscope_core::{Access, Decision, Failure, Policy, Verdict};
use serde::Deserialize;
use std::collections::HashMap;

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
    /// For each host, the host whose file counts.
    judges: Vec<HostId>,
}

#[derive(Debug)]
pub struct CrawlerRun {
    pub name: String,
    /// Indexed by host.
    access: Vec<Access>,
    pub before: Option<Access>,
    pub cases: Vec<(Judgement, Tally)>,
    case_ids: HashMap<(HostId, u32, u32), u32>,
    pub case_of: Vec<u32>,
}

impl Run {
    pub fn new(options: BulkOptions, hosts: &Hosts, after: &Site, before: Option<&Site>) -> Self {
        let authorities = hosts.authorities();
        let is_own = |authority| options.ignore_hosts || matches!(authority, &Authority::Own);
        let judges: Vec<HostId> =
            (0..).zip(&authorities).map(|(id, it)| if is_own(it) { OWN } else { id }).collect();
        let access = |id: HostId, crawler: &str| match &authorities[usize::from(id)] {
            _ if id == OWN => after.policy.access(crawler),
            Authority::Fetched(site) if !options.ignore_hosts => site.policy.access(crawler),
            _ => Policy::Unknown(Failure::Network).access(crawler),
        };
        let crawlers = options.crawlers.iter().map(|name| CrawlerRun {
            name: name.clone(),
            access: (0..judges.len() as HostId).map(|id| access(id, name)).collect(),
            before: before.map(|site| site.policy.access(name)),
            cases: Vec::new(),
            case_ids: HashMap::new(),
            case_of: Vec::new(),
        });
        Self { judged: 0, own: after.clone(), crawlers: crawlers.collect(), judges }
    }

    pub fn judge(&mut self, url: &str, host: HostId, tally: Tally) {
        for crawler in &mut self.crawlers {
            crawler.judge(url, self.judges[usize::from(host)], tally);
        }
        self.judged += 1;
    }

    pub fn judgements(&self, index: usize) -> impl Iterator<Item = &Judgement> {
        self.crawlers.iter().map(move |it| &it.cases[it.case_of[index] as usize].0)
    }
}

impl CrawlerRun {
    fn judge(&mut self, url: &str, host: HostId, tally: Tally) {
        let after = self.access[usize::from(host)].check(url);
        let before = self.before.as_ref().filter(|_| host == OWN).map(|access| access.check(url));
        let key = (host, line_of(&after), before.as_ref().map_or(0, line_of));
        let case = *self.case_ids.entry(key).or_insert_with(|| {
            let change = match (before.map(|it| it.verdict), after.verdict) {
                (Some(Verdict::Allowed), Verdict::Blocked) => Some(UrlChange::NewlyBlocked),
                (Some(Verdict::Blocked), Verdict::Allowed) => Some(UrlChange::NewlyAllowed),
                _ => None,
            };
            let judgement = Judgement {
                host,
                after: file_verdict(after),
                before: before.map(file_verdict),
                change,
            };
            self.cases.push((judgement, Tally::default()));
            self.cases.len() as u32 - 1
        });
        self.cases[case as usize].1 += tally;
        self.case_of.push(case);
    }
}

fn line_of(decision: &Decision) -> u32 {
    decision.rule.map_or(0, |rule| rule.line() as u32)
}

fn file_verdict(decision: Decision) -> FileVerdict {
    let rule = decision.rule.map(|rule| rule.to_string()).unwrap_or_default();
    FileVerdict { verdict: decision.verdict, line: line_of(&decision) as usize, rule }
}
