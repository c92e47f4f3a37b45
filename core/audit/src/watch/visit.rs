//! One site's part in a pass: what to request next, and what it all comes to.

use super::file::{harms_of_version_1, note_file, reopens};
use super::harm::{Harm, Ledger};
use super::pages::{Judge, SeenPage, about, note_pages, plan};
use super::state::{Condition, Time, WatchState, fingerprint};
use super::trouble::{has_rules, is_new_failure, is_out_of_reach, note_answer, note_failure};
use crate::Level;
use crate::inspect::Trail;
use crate::page::Resolve;
use crate::review::{ENGINES, Finding, FindingKind, HomeAssets};
use robotscope_core::expectations::Expectation;
use robotscope_core::internal::fetch::{Basis, Site};
use robotscope_core::internal::url::origin_of;
use robotscope_core::{Budget, Robots};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How long to wait before the second try, in milliseconds.
pub const SECOND_TRY_AFTER: Time = 3_000;
/// A second try may bring another failure, which gets a try of its own.
const MAX_REPEATS: u8 = 2;
/// The rest are counted.
const MAX_FINDINGS: usize = 50;
const MAX_KEPT_ASSETS: usize = 50;
/// Stands for robots.txt among the doubted pages.
const FILE: &str = "/robots.txt";

/// The earlier tries of this pass.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Tries {
    pub count: u8,
    /// What had a new failure in one of them.
    doubted: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct ReadTrails<'a> {
    /// Those of [`WatchStep::ReadPages`], completed and in their order.
    pub trails: &'a [Trail],
    /// The robots.txt files that they needed, each with its URL.
    pub files: &'a [(String, Site)],
}

/// What a host has of a site so far.
#[derive(Clone, Copy)]
pub struct Visit<'a> {
    pub state: &'a WatchState,
    /// The one that is watched.
    pub origin: &'a str,
    /// Those that the file governs. The last is where the site lives.
    pub origins: &'a [String],
    /// Those of other sites are passed over.
    pub key_urls: &'a [Expectation],
    pub is_meant_closed: bool,
    pub is_robots_only: bool,
    /// The last answer that was seen.
    pub last: Option<&'a Site>,
    pub fetched: &'a Site,
    pub tries: &'a Tries,
    pub pages: Option<ReadTrails<'a>>,
    pub sitemap_urls: Option<&'a [&'a str]>,
    /// Whether another site has answered in this pass.
    pub others_answer: Option<bool>,
    pub now: Time,
    /// As `2026-12-31`.
    pub today: &'a str,
    pub resolve: Resolve<'a>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum WatchStep {
    /// Wait for [`SECOND_TRY_AFTER`], and start again with these tries and nothing else.
    TryAgain(Tries),
    /// Ask again when the other sites have been tried.
    AwaitOthers,
    ReadPages(Vec<Trail>),
    ReadSitemaps(Vec<String>),
    Done(Box<Update>),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Update {
    pub state: WatchState,
    /// What has not been reported yet, the gravest first.
    pub findings: Vec<Finding>,
    /// The answer takes the place of the last one that was seen.
    pub is_new_file: bool,
}

/// Its error is what the host must do first.
pub(super) type Asking<T> = Result<T, WatchStep>;

impl Visit<'_> {
    pub fn step(&self, budget: &Budget) -> WatchStep {
        self.update(budget).map_or_else(|step| step, |update| WatchStep::Done(Box::new(update)))
    }

    fn update(&self, budget: &Budget) -> Asking<Update> {
        let Self { state, last, fetched, now, .. } = *self;
        // An answer that shows no file says nothing of who shares it.
        let keeps_origins =
            !fetched.is_seen() && state.checked_at.is_some() && !state.origins.is_empty();
        let origins = if keeps_origins { &state.origins } else { self.origins }.to_vec();
        let is_own = |it: &&Expectation| origin_of(&it.url).is_none_or(|it| origins.contains(&it));
        let key_urls = &Vec::from_iter(self.key_urls.iter().filter(is_own).cloned());
        let visit = Visit { origins: &origins, key_urls, ..*self };
        let mut next = WatchState { tried_at: now, origins: origins.clone(), ..state.clone() };
        let mut ledger = Ledger::new(visit.harms_so_far(budget));
        ledger
            .findings
            .extend(next.set_back(now).then(|| FindingKind::ClockSetBack.at(Level::Info)));

        let is_failed = matches!(fetched.basis(), Basis::Failed { .. });
        if (is_failed || !self.is_meant_closed) && is_new_failure(state, &ledger, last, fetched) {
            self.confirm(vec![FILE.into()])?;
        }
        let mut when_harmless =
            if has_rules(fetched) { Condition::Open } else { Condition::NoRules };
        if let Basis::Failed { cause } = fetched.basis() {
            // A site that is meant to be closed may be out of reach on purpose.
            let counts = is_out_of_reach(cause) && !self.is_meant_closed;
            let is_missed = counts && self.others_answer.ok_or(WatchStep::AwaitOthers)?;
            next.missed_passes += u32::from(is_missed);
            next.failure = Some(cause);
            when_harmless =
                if state.answer.level().is_none() { state.answer } else { Condition::Waiting };
            note_failure(&mut ledger, &next, fetched);
        } else {
            (next.checked_at, next.status) = (Some(now), fetched.facts.status);
            (next.failure, next.missed_passes) = (None, 0);
            match self.is_meant_closed {
                true => when_harmless = visit.note_closed_site(&mut ledger, &mut next)?,
                false => visit.note_open_site(&mut ledger, &mut next, budget)?,
            }
        }

        let Ledger { now: harms, findings, .. } = ledger;
        next.answer = harms.iter().map(Harm::condition).min().unwrap_or(when_harmless);
        next.harms = Some(harms);
        let is_new_file = fetched.is_seen() && last.is_none_or(|it| !it.has_same_rules_as(fetched));
        Ok(Update { state: next, findings: bounded(findings), is_new_file })
    }

    /// Without those that the user's choices have since made void.
    fn harms_so_far(&self, budget: &Budget) -> BTreeSet<Harm> {
        let mut harms = self.state.harms.clone().unwrap_or_else(|| {
            let last = self.last.and_then(Site::rules_to_analyse);
            harms_of_version_1(self.state, last.as_ref(), self.key_urls, budget)
        });
        harms.retain(|harm| match harm {
            Harm::Overdue => true,
            Harm::Exposed => self.is_meant_closed,
            Harm::Page { .. } if self.is_robots_only => false,
            _ => !self.is_meant_closed,
        });
        harms
    }

    /// A new failure counts once it has shown in two tries.
    fn confirm(&self, mut suspects: Vec<String>) -> Asking<()> {
        let Tries { count, doubted } = self.tries;
        suspects.retain(|it| !doubted.contains(it));
        if suspects.is_empty() || *count >= MAX_REPEATS {
            return Ok(());
        }
        Err(WatchStep::TryAgain(Tries {
            count: count + 1,
            doubted: [&doubted[..], &suspects].concat(),
        }))
    }

    pub(super) fn seconds(&self) -> i64 {
        (self.now / 1_000) as i64
    }

    pub(super) fn home(&self) -> &str {
        self.origins.last().map_or(self.origin, String::as_str)
    }

    pub(super) fn read_assets(&self) -> Option<HomeAssets> {
        self.pages?.trails.first()?.assets(self.resolve)
    }

    /// `None` where pages are not read.
    fn seen_pages(
        &self,
        ledger: &mut Ledger,
        next: &mut WatchState,
    ) -> Asking<Option<Vec<SeenPage>>> {
        if self.is_robots_only {
            (next.pages, next.unread_key_urls) = (Vec::new(), 0);
        }
        if self.is_robots_only || self.fetched.basis() == Basis::ServerError {
            return Ok(None);
        }
        let (planned, count) = plan(self.origin, self.home(), self.key_urls);
        let wanted = || WatchStep::ReadPages(planned.iter().map(|it| it.trail.clone()).collect());
        let ReadTrails { trails, files } = self.pages.ok_or_else(wanted)?;
        if count > 0 && next.unread_key_urls == 0 {
            ledger.findings.push(FindingKind::KeyUrlsUnread { count }.at(Level::Info));
        }
        next.unread_key_urls = count;
        if let Some((_, assets)) = self.read_assets() {
            let own = assets.into_iter().map(|it| it.url).filter(|it| it.starts_with(self.home()));
            next.home_assets = own.take(MAX_KEPT_ASSETS).collect();
        }
        // To a crawler, a robots.txt that is refused allows everything.
        let no_rules = Site::from_file(b"");
        let judge = Judge {
            own_file: if self.fetched.is_seen() { self.fetched } else { &no_rules },
            is_file_refused: self.fetched.refused_identity(),
            origins: self.origins,
            other_files: files,
            now: self.seconds(),
            resolve: self.resolve,
        };
        Ok(Some(judge.pages(&planned, trails)))
    }

    fn note_open_site(
        &self,
        ledger: &mut Ledger,
        next: &mut WatchState,
        budget: &Budget,
    ) -> Asking<()> {
        note_answer(ledger, self.last, self.fetched);
        let file = self.fetched.rules_to_analyse();
        ledger.restates |= file.as_ref().is_some_and(|it| reopens(ledger, it, budget));
        if let Some(pages) = self.seen_pages(ledger, next)? {
            self.confirm(note_pages(ledger, &pages, &mut next.pages))?;
            next.lives_at = pages.first().and_then(|it| it.twin.clone()).or(next.lives_at.take());
        }
        ledger.findings.extend(self.separate_site(next));
        let Some(file) = file else { return Ok(()) };
        next.reviewed = Some(fingerprint(&self.fetched.body()));
        // The file may be stored after the state, and a pass may be killed between the two.
        let is_reviewed = next.reviewed == self.state.reviewed;
        let replaced = self.last.filter(|it| !is_reviewed && !it.has_same_rules_as(self.fetched));
        next.working_files.drop_old(self.now);
        let baseline =
            replaced.map(|last| next.working_files.replace(last, self.fetched, self.now));
        let is_own = |url: &&str| origin_of(url).is_some_and(|it| self.origins.contains(&it));
        let sitemap =
            &Vec::from_iter(self.sitemap_urls.unwrap_or_default().iter().copied().filter(is_own));
        let changes = match replaced.zip(baseline.as_ref()) {
            Some(earlier) => self.changes(ledger, earlier, sitemap, budget)?,
            None if self.last.is_none() && self.has_seen_a_file() => {
                let level = if is_reviewed { Level::Info } else { Level::Check };
                vec![FindingKind::EarlierFileLost.at(level)]
            }
            None => Vec::new(),
        };
        let files = (baseline.as_ref(), &file);
        let ended = note_file(ledger, files, changes, (self.key_urls, sitemap), budget);
        next.working_files.note_ended(&ended);
        Ok(())
    }

    /// Another origin that the site depends on, once that turns out not to be watched along with it.
    fn separate_site(&self, next: &WatchState) -> Option<Finding> {
        let home = self.state.origins.last().filter(|_| self.state.reviewed.is_some());
        match home.filter(|it| !self.origins.contains(it)).cloned() {
            Some(site) => Some(FindingKind::SiteParted { site }.at(Level::Check)),
            None => {
                let site =
                    next.lives_at.clone().filter(|_| next.lives_at != self.state.lives_at)?;
                Some(FindingKind::HomeElsewhere { site }.at(Level::Info))
            }
        }
    }

    fn has_seen_a_file(&self) -> bool {
        use Condition::{Outage, Refused, Waiting};
        match self.state.harms {
            Some(_) => self.state.reviewed.is_some(),
            None => !matches!(self.state.answer, Outage | Refused | Waiting),
        }
    }

    /// Any way of being closed will do, and nothing else about the site is news. Returns how the
    /// site stands unless it is exposed.
    fn note_closed_site(&self, ledger: &mut Ledger, next: &mut WatchState) -> Asking<Condition> {
        if !ledger.take(Harm::is_trouble).is_empty() {
            ledger.restates = true;
            ledger.findings.push(FindingKind::AnswersAgain.at(Level::Info));
        }
        (next.reviewed, next.working_files) = Default::default();
        let answers: Vec<_> = match self.seen_pages(ledger, next)? {
            Some(pages) => pages.into_iter().map(|it| (it.url, it.is_indexable)).collect(),
            None => {
                let allows = |file: Robots| ENGINES.iter().any(|it| file.access(it).allows("/"));
                let is_open = self.fetched.rules_to_analyse().map(allows);
                let is_refused = self.fetched.refused_identity().then_some(false);
                vec![(format!("{}/", self.origin), is_open.or(is_refused))]
            }
        };
        let open = answers.iter().filter(|it| it.1 == Some(true));
        let open = Vec::from_iter(open.map(|it| it.0.clone()));
        let is_all_seen = answers.iter().all(|it| it.1.is_some());
        if !open.is_empty() {
            if !ledger.before.contains(&Harm::Exposed) {
                self.confirm(vec![FILE.into()])?;
            }
            if ledger.add(Harm::Exposed) {
                ledger.findings.push(about(FindingKind::Exposed, Level::Stop, open));
            }
        } else if is_all_seen && ledger.now.remove(&Harm::Exposed) {
            ledger.findings.push(FindingKind::ClosedAgain.at(Level::Info));
        }
        Ok(if is_all_seen { Condition::ClosedAsMeant } else { Condition::Unchecked })
    }
}

/// A pass holds the findings of all its sites, so each keeps only what a report shows.
fn bounded(mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.sort_by_key(Finding::rank);
    let count = findings.split_off(findings.len().min(MAX_FINDINGS)).len();
    findings.extend((count > 0).then(|| FindingKind::Unlisted { count }.at(Level::Info)));
    for finding in &mut findings {
        finding.shorten();
        finding.changes = Vec::new();
    }
    findings.shrink_to_fit();
    findings
}
