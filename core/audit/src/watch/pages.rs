//! The harms that lie in a site's home page and key URLs.

use super::MAX_KEY_PAGES;
use super::harm::{Harm, Ledger};
use super::state::Condition;
use crate::inspect::{
    Cause, CheckedPage, Inspection, PageCauses, PageGroup, Setting, Stake, Trail, on_origin,
};
use crate::page::{AccessByOrigin, Resolve, is_same_domain, is_same_site, origin};
use crate::review::{ENGINES, Finding, FindingKind, MAX_EXAMPLES, PageFault};
use crate::{Conclusion, Level};
use robotscope_core::Verdict;
use robotscope_core::expectations::Expectation;
use robotscope_core::internal::assets::is_asset_url;
use robotscope_core::internal::fetch::{Site, is_login_address, is_refusal};
use robotscope_core::internal::url::{origin_of, path_of};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// A page to read.
pub(super) struct Planned<'a> {
    pub trail: Trail,
    stake: Stake,
    crawlers: Vec<&'a str>,
}

/// The home page comes first. Also gives the number of key URLs that are left out.
pub(super) fn plan<'a>(
    asked: &str,
    home: &str,
    key_urls: &'a [Expectation],
) -> (Vec<Planned<'a>>, usize) {
    let trail = Trail::new(&format!("{asked}/"), &[]);
    let mut places = HashMap::from([(trail.url.clone(), 0)]);
    let mut pages = vec![Planned { trail, stake: Stake::Wanted, crawlers: ENGINES.to_vec() }];
    let is_open = |it: &&Expectation| it.verdict == Verdict::Allowed && it.is_well_formed();
    let mut open = Vec::from_iter(key_urls.iter().filter(is_open));
    open.sort_by_key(|it| !it.indexable);
    for key in open {
        let url = on_origin(origin_of(&key.url).as_deref().unwrap_or(home), &key.url);
        let trail = Trail::new(&url, &[]);
        let at = *places.entry(trail.url.clone()).or_insert(pages.len());
        if at == pages.len() {
            pages.push(Planned { trail, stake: Stake::Wanted, crawlers: Vec::new() });
        }
        let page = &mut pages[at];
        page.stake = if key.indexable { Stake::Indexable } else { page.stake };
        if !page.crawlers.contains(&&*key.crawler) {
            page.crawlers.push(&key.crawler);
        }
    }
    let left_out = pages.split_off(pages.len().min(1 + MAX_KEY_PAGES)).len();
    (pages, left_out)
}

/// A page as this pass saw it.
pub(super) struct SeenPage {
    pub url: String,
    stake: Stake,
    /// For any of its crawlers, the gravest first.
    causes: BTreeSet<Cause>,
    wants_login: bool,
    /// By robots.txt, which hides whether that blocks its styles and scripts too.
    is_blocked: bool,
    /// Whether a search engine may index it on the site. `None` if that did not show.
    pub is_indexable: Option<bool>,
    /// The origin that it ends on, if that is the site's under another spelling and another robots.txt.
    pub twin: Option<String>,
}

pub(super) struct Judge<'a> {
    pub own_file: &'a Site,
    /// The same answer from a page is then meant for us, and is not the page's own.
    pub is_file_refused: bool,
    pub origins: &'a [String],
    pub other_files: &'a [(String, Site)],
    /// In seconds since 1970.
    pub now: i64,
    pub resolve: Resolve<'a>,
}

impl Judge<'_> {
    pub fn pages(&self, planned: &[Planned], trails: &[Trail]) -> Vec<SeenPage> {
        let mut files = HashMap::new();
        let mut seen = Vec::new();
        for (page, trail) in planned.iter().zip(trails) {
            let inspect = |&crawler| {
                let files = files.entry(crawler).or_insert_with(|| self.files(crawler));
                trail.inspect(Setting { files, now: self.now, resolve: self.resolve })
            };
            seen.push(self.page(page, trail, &Vec::from_iter(page.crawlers.iter().map(inspect))));
        }
        seen
    }

    fn files(&self, crawler: &str) -> AccessByOrigin {
        let mut files = AccessByOrigin::new(crawler);
        self.other_files.iter().for_each(|(url, site)| files.add(url, site));
        self.origins.iter().for_each(|origin| files.add(origin, self.own_file));
        files
    }

    fn page(&self, planned: &Planned, trail: &Trail, inspections: &[Inspection]) -> SeenPage {
        let (url, stake, end) = (trail.url.clone(), planned.stake, &inspections[0]);
        let wants_login = is_login_address(&end.final_url) && !is_login_address(&url);
        let is_on_site = origin(&end.final_url).is_some_and(|it| self.origins.contains(&it));
        let twin = origin(&end.final_url).filter(|it| !is_on_site && is_same_site(it, &url));
        let answers = inspections.iter().zip(&planned.crawlers).filter(|it| ENGINES.contains(it.1));
        let answers = Vec::from_iter(answers.map(|(it, _)| is_indexable(&it.causes)));
        let is_indexable = match () {
            () if wants_login || !is_on_site && twin.is_none() => Some(false),
            () if answers.contains(&Some(true)) => Some(true),
            () => answers.iter().all(Option::is_some).then_some(false),
        };

        let mut causes =
            BTreeSet::from_iter(inspections.iter().flat_map(|it| it.causes.all.clone()));
        // What robots.txt blocks is reported for the file.
        let is_block = |it: &Cause| matches!(it, Cause::Blocked | Cause::NoindexUnread);
        let is_blocked = causes.extract_if(.., is_block).count() > 0;
        if stake != Stake::Indexable && is_asset_url(path_of(&url).as_bytes()) {
            causes.retain(|it| !matches!(it, Cause::Noindex | Cause::NoindexHeader));
        }
        if !is_same_domain(&url, &end.final_url) {
            causes.insert(Cause::EndsElsewhere);
        }
        let meets_gate = self.is_file_refused && end.final_status.is_some_and(is_refusal);
        if wants_login || meets_gate {
            causes = BTreeSet::from([Cause::Refused]);
        }
        SeenPage { url, stake, causes, wants_login, is_blocked, is_indexable, twin }
    }
}

fn is_indexable(causes: &PageCauses) -> Option<bool> {
    use Cause::*;
    // A canonical is only a hint, and closes nothing.
    let closes = |cause: &Cause| match *cause {
        Status { status } => status < 500,
        _ => *cause <= Expired || *cause == Refused,
    };
    let hides = |cause: &Cause| {
        matches!(cause, Status { .. } | BotFilter | Throttled | NoAnswer | MayBeNoindex)
    };
    if causes.all.iter().any(closes) {
        Some(false)
    } else {
        (!causes.all.iter().any(hides)).then_some(true)
    }
}

/// A server that fails with 500 and then with 502 has one fault.
fn is_same(one: Cause, other: Cause) -> bool {
    use Cause::{CanonicalStatus, Status};
    match (one, other) {
        (Status { status: a }, Status { status: b })
        | (CanonicalStatus { status: a }, CanonicalStatus { status: b }) => a / 100 == b / 100,
        _ => one == other,
    }
}

/// Whether it hides what else may be wrong with the page.
fn masks(cause: Cause) -> bool {
    cause.conclusion() == Conclusion::Unknown
        || matches!(cause, Cause::Status { .. } | Cause::RedirectLoop)
}

type Fault = (Conclusion, Cause);

fn faults_of(harms: &BTreeSet<Harm>, page: &str) -> Vec<Fault> {
    let fault = |harm: &Harm| match harm {
        Harm::Page { url, cause, conclusion } if url == page => Some((*conclusion, *cause)),
        _ => None,
    };
    harms.iter().filter_map(fault).collect()
}

impl SeenPage {
    fn is_masked(&self) -> bool {
        self.causes.iter().copied().any(masks)
    }

    /// `known` says, of a page that was seen before, whether its canonical named another.
    fn faults(&self, held: &[Fault], known: Option<bool>, is_home: bool) -> Vec<Fault> {
        let (mut earlier, mut after) = <(PageCauses, PageCauses)>::default();
        after.all.extend(&self.causes);
        earlier.all =
            vec![if known == Some(true) { Cause::Canonicalised } else { Cause::Indexable }];
        let page = CheckedPage {
            url: &self.url,
            clicks: 0,
            stake: self.stake,
            after: &after,
            before: known.map(|_| &earlier),
            is_block_reviewed: true,
        };
        let fault = |&cause: &Cause| {
            let same = held.iter().copied().find(|it| is_same(it.1, cause));
            let outcome = page.judged(cause);
            let is_stop = match cause {
                Cause::Refused => self.wants_login && known.is_some(),
                Cause::EndsElsewhere => known.is_some() && same.is_none(),
                // robots.txt has answered in both passes, so the fault is not our network's.
                Cause::NoAnswer => is_home && same.is_some(),
                _ => {
                    (outcome.group, outcome.conclusion) == (PageGroup::AsBefore, Conclusion::Check)
                }
            };
            let conclusion = if is_stop { Conclusion::Stop } else { outcome.conclusion };
            let fault = same.filter(|it| it.0 <= conclusion).unwrap_or((conclusion, cause));
            (fault.0 != Conclusion::Go).then_some(fault)
        };
        let mut faults = Vec::from_iter(self.causes.iter().filter_map(fault));
        if self.is_masked() {
            let is_unread = faults.iter().any(|it| it.1.conclusion() == Conclusion::Unknown);
            let is_hidden = |(_, cause): &&Fault| {
                cause.conclusion() != Conclusion::Unknown
                    && (is_unread || !matches!(cause, Cause::Status { .. } | Cause::RedirectLoop))
                    && !self.causes.iter().any(|it| is_same(*it, *cause))
            };
            faults.extend(held.iter().filter(is_hidden));
        } else if self.is_blocked && !self.causes.contains(&Cause::AssetsBlocked) {
            faults.extend(held.iter().filter(|it| it.1 == Cause::AssetsBlocked));
        }
        faults
    }
}

/// `known` are the pages that have been seen, and is brought up to date. Returns the URLs of the
/// pages with a fault that they did not have.
pub(super) fn note_pages(
    ledger: &mut Ledger,
    pages: &[SeenPage],
    known: &mut Vec<(String, bool)>,
) -> Vec<String> {
    ledger.take(|it| matches!(it, Harm::Page { .. }));
    let refusal = ledger.now.iter().find(|it| matches!(it, Harm::Refused { .. }));
    let refusal = refusal.map(|it| it.condition() == Condition::Login);
    let was_known = std::mem::take(known);
    let (mut began, mut ended) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    let (mut recovered, mut suspects) = (Vec::new(), Vec::new());
    for (at, page) in pages.iter().enumerate() {
        let url = &page.url;
        let earlier = was_known.iter().find(|it| it.0 == *url).map(|it| it.1);
        let held = faults_of(&ledger.before, url);
        let mut faults = page.faults(&held, earlier, at == 0);
        // A refusal of the whole site has been reported for its robots.txt.
        let is_told =
            |it: &Fault| refusal.is_some_and(|is_stop| is_stop || it.0 != Conclusion::Stop);
        faults.retain(|it| it.1 != Cause::Refused || held.contains(it) || !is_told(it));
        // The end of an error must not read as an all-clear, so a stop that it hid is said again.
        let is_unmasked = held.iter().any(|it| masks(it.1)) && !page.is_masked();
        // That of the home page would read as one for the whole site.
        let was_lost = held.iter().any(|it| masks(it.1) && it.0 == Conclusion::Stop);
        ledger.restates |= at == 0 && was_lost && is_unmasked;
        for &(conclusion, cause) in &faults {
            let is_news = ledger.add(Harm::Page { url: url.clone(), cause, conclusion });
            if is_news || is_unmasked && conclusion == Conclusion::Stop {
                began.entry((conclusion, cause)).or_default().push(url.clone());
            }
        }
        suspects.extend(faults.iter().any(|it| !held.contains(it)).then(|| url.clone()));
        let gone = held.iter().filter(|was| !faults.iter().any(|it| is_same(it.1, was.1)));
        if faults.is_empty() && !held.is_empty() && page.is_indexable != Some(false) {
            recovered.push(url.clone());
        } else {
            gone.for_each(|it| ended.entry(it.1).or_default().push(url.clone()));
        }
        let names_another = page.causes.contains(&Cause::Canonicalised);
        let seen = if page.is_masked() { earlier } else { Some(names_another) };
        known.extend(seen.map(|it| (url.clone(), it)));
    }

    let fault = |cause, count| PageFault {
        cause,
        count,
        clicks: 0,
        is_shared: count > 1 && count == pages.len(),
    };
    for ((conclusion, cause), urls) in began {
        let fault = fault(cause, urls.len());
        ledger.findings.push(match conclusion {
            Conclusion::Stop => about(FindingKind::PagesLost { fault }, Level::Stop, urls),
            Conclusion::Unknown => about(FindingKind::PagesUnread { fault }, Level::Check, urls),
            _ => about(FindingKind::PagesDoubtful { fault }, Level::Check, urls),
        });
    }
    for (cause, urls) in ended {
        let fault = PageFault { is_shared: false, ..fault(cause, urls.len()) };
        ledger.findings.push(about(FindingKind::FaultEnded { fault }, Level::Info, urls));
    }
    if !recovered.is_empty() {
        let kind = FindingKind::PagesRecovered { count: recovered.len() };
        ledger.findings.push(about(kind, Level::Info, recovered));
    }
    suspects
}

pub(super) fn about(kind: FindingKind, level: Level, mut urls: Vec<String>) -> Finding {
    urls.truncate(MAX_EXAMPLES);
    kind.at(level).with_examples(urls)
}
