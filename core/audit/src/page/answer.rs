//! What one URL's robots.txt, redirects, response and canonical add up to.

use super::canonical::Resolve;
use super::conflicts::{Conflict, ConflictKind, conflicts};
use super::facts::PageFacts;
use super::finding::{PageFinding, PageLevel, PageRemark};
use super::indexing::{Indexing, indexing_given};
use super::origins::AccessByOrigin;
use super::redirects::{self, Redirect};
use super::request::origin;
use super::resources::{Resource, blocked_assets};
use super::served::ServedPage;
use super::soft_404::soft_404;
use super::state::{IndexingAnswer, IndexingState};
use super::target;
use super::visit::CrawlerVisit;
use robotscope_core::Verdict;
use robotscope_core::internal::fetch::{Basis, Site, is_refusal};
use robotscope_core::internal::url::path_of;
use serde::{Deserialize, Serialize};

/// All that a host has seen of one URL. Only `facts` is needed.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct PageEvidence {
    pub facts: PageFacts,
    /// On the way to the page, in order.
    pub redirects: Vec<Redirect>,
    /// What the page loaded or, where it was not rendered, what its HTML names.
    pub resources: Vec<Resource>,
    /// The answer to [`PageAnswer::canonical_to_request`].
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub target: Option<ServedPage>,
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub visit: Option<CrawlerVisit>,
}

/// The kind of the gravest thing about a page, for where there is room for one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Sign {
    Blocked,
    Status,
    Noindex,
    /// The page names another. Dropping tracking parameters does not count.
    Canonicalised,
    /// Any other `stop` or `check`.
    Attention,
    Unknown,
    /// Nothing is wrong with the page, but robots.txt was odd or not seen.
    Doubtful,
    Fine,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PageAnswer {
    pub level: PageLevel,
    pub sign: Sign,
    /// The gravest first. Never empty.
    pub findings: Vec<PageFinding>,
    pub indexing: Indexing,
    pub conflicts: Vec<Conflict>,
    /// The URL that the canonical names, while requesting it would add to the answer.
    pub canonical_to_request: Option<String>,
}

/// `site` is the page's own, and `origins` has it too. A redirect or a canonical on an origin that
/// it lacks is not judged by robots.txt. `now` is in seconds since 1970.
pub fn page_answer(
    evidence: &PageEvidence,
    site: &Site,
    origins: &AccessByOrigin,
    now: i64,
    resolve: Resolve,
) -> PageAnswer {
    let PageEvidence { facts, resources, visit, .. } = evidence;
    let crawler = origins.crawler();
    let as_seen = origins.verdict(&facts.url).filter(|_| !site.refused_identity());
    let verdict = as_seen.unwrap_or_else(|| site.access(crawler).check(&facts.url).verdict);
    let mut indexing = indexing_given(facts, verdict, crawler, now, resolve);
    let hops = redirects::of_the_site(&evidence.redirects, &facts.url);
    let of_redirects = redirects::remarks(hops, facts);
    if matches!(of_redirects[..], [PageRemark::RedirectLoop | PageRemark::TooManyRedirects]) {
        indexing.overrule(IndexingAnswer::Redirect);
    } else if is_refused(evidence, site, origins) {
        indexing.overrule(IndexingAnswer::Refused);
    }
    let hop_urls: Vec<_> = hops.iter().map(|hop| hop.url.clone()).collect();
    let conflicts = conflicts(origins, &facts.url, &indexing, &hop_urls);
    let has_conflict = |kind| conflicts.iter().any(|conflict| conflict.kind == kind);

    let mut remarks = Vec::new();
    let mut canonical_to_request = None;
    if has_conflict(ConflictKind::RedirectBlocked) {
        remarks.push(PageRemark::RedirectBlocked);
    }
    if has_conflict(ConflictKind::CanonicalBlocked) {
        remarks.push(PageRemark::CanonicalBlocked);
    } else if let (IndexingState::Canonicalised, true, [url]) =
        (indexing.state, indexing.for_search, &indexing.canonical.targets[..])
    {
        let seen = evidence.target.as_ref().filter(|target| target.facts.url == *url);
        canonical_to_request = seen.is_none().then(|| url.clone());
        let found = seen.map(|target| target.remark_as_target(crawler, now, resolve));
        remarks.extend(target::remarks(&facts.url, url, found));
    }
    remarks.extend(visit.iter().flat_map(CrawlerVisit::remarks));
    // A page that is left out anyway has no use for its content.
    if !matches!(indexing.state, IndexingState::NotCrawled | IndexingState::NotIndexable) {
        remarks.extend(soft_404(facts).map(|text| PageRemark::Soft404 { text }));
        let count = blocked_assets(origins, &facts.url, resources).len();
        remarks.extend((count > 0).then_some(PageRemark::ResourcesBlocked { count }));
    }
    remarks.extend(of_redirects);
    // A tab's way may start at a mail service, whose robots.txt is nothing to worry about.
    let is_unjudged = |url: &String| {
        matches!(origins.verdict(url), Some(Verdict::Unknown | Verdict::Unavailable))
            && origin(url) != origin(&facts.url)
    };
    if !facts.is_open && hop_urls.iter().any(is_unjudged) {
        remarks.push(PageRemark::RedirectUnjudged);
    }
    if indexing.answer.is_withheld() {
        remarks.retain(|remark| *remark == PageRemark::RedirectBlocked);
    }

    let own_level = own_level(&indexing, facts, site, verdict);
    let findings = ranked(own_level, indexing.state, remarks);
    let level = findings[0].level;
    let sign = sign(level, &findings, &indexing, site);
    PageAnswer { level, sign, findings, indexing, conflicts, canonical_to_request }
}

/// Whether our own request met a gate that stands before the whole site.
fn is_refused(evidence: &PageEvidence, site: &Site, origins: &AccessByOrigin) -> bool {
    let PageEvidence { facts, redirects, .. } = evidence;
    let is_sent_to_login = redirects.first().is_some_and(|first| {
        origins.file_for(&first.url).is_some_and(|file| file.site.basis() == Basis::Login)
            && path_of(&first.url) != path_of(&facts.url)
    });
    facts.is_requested
        && (is_sent_to_login || site.refused_identity() && facts.status.is_some_and(is_refusal))
}

/// The level of the page's own response under its own robots.txt.
fn own_level(indexing: &Indexing, facts: &PageFacts, site: &Site, verdict: Verdict) -> PageLevel {
    match (indexing.answer, indexing.state) {
        (answer, _) if answer.is_withheld() => PageLevel::Unknown,
        // What counts is the page that it leads to, which was not seen.
        (IndexingAnswer::Redirect, _) if redirects::is_temporary(facts.status) => PageLevel::Check,
        (IndexingAnswer::Redirect, _) => PageLevel::Unknown,
        (_, IndexingState::NotCrawled | IndexingState::NotIndexable) => PageLevel::Stop,
        _ if verdict == Verdict::Unavailable => PageLevel::Check,
        (IndexingAnswer::CanonicalsDisagree | IndexingAnswer::Refreshes, _) => PageLevel::Check,
        (_, IndexingState::Unknown) => PageLevel::Unknown,
        _ if !site.is_seen() => PageLevel::Unknown,
        _ => PageLevel::Ok,
    }
}

fn ranked(
    own_level: PageLevel,
    state: IndexingState,
    remarks: Vec<PageRemark>,
) -> Vec<PageFinding> {
    let mut findings: Vec<_> = remarks.into_iter().map(PageFinding::from).collect();
    // "Nothing forbids it" would only distract from a fault, or repeat what the canonical's remark says.
    let says_more = |it: &PageFinding| it.level != PageLevel::Ok || it.remark.is_about_canonical();
    let is_plain = matches!(state, IndexingState::Indexable | IndexingState::Canonicalised);
    if !(is_plain && own_level == PageLevel::Ok && findings.iter().any(says_more)) {
        findings.insert(0, PageFinding { level: own_level, remark: PageRemark::Indexing });
    }
    findings.sort_by_key(|finding| finding.level);
    findings
}

fn sign(level: PageLevel, findings: &[PageFinding], indexing: &Indexing, site: &Site) -> Sign {
    use IndexingAnswer::{ErrorStatus, NoContent, Redirect};
    let drops_tracking = findings.iter().any(|it| it.remark == PageRemark::CanonicalDropsTracking);
    match (indexing.state, level) {
        (IndexingState::NotCrawled, _) => Sign::Blocked,
        _ if matches!(indexing.answer, ErrorStatus | NoContent | Redirect) => Sign::Status,
        (IndexingState::NotIndexable, _) => Sign::Noindex,
        (_, PageLevel::Stop | PageLevel::Check) if !findings[0].remark.is_about_canonical() => {
            Sign::Attention
        }
        (IndexingState::Canonicalised, _) if !drops_tracking => Sign::Canonicalised,
        (_, PageLevel::Stop | PageLevel::Check) => Sign::Attention,
        (IndexingState::Unknown, _) => Sign::Unknown,
        _ if !site.outcome().is_sound => Sign::Doubtful,
        (_, PageLevel::Unknown) => Sign::Unknown,
        _ => Sign::Fine,
    }
}
