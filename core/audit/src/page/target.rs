//! The page that a canonical names.

use super::canonical::Resolve;
use super::finding::PageRemark;
use super::indexing::indexing_given;
use super::request::{host, origin};
use super::served::ServedPage;
use super::soft_404::soft_404;
use super::state::IndexingAnswer;
use robotscope_core::Verdict;
use robotscope_core::internal::url::{parameters, path_of};

const TRACKING_PREFIXES: [&str; 3] = ["utm_", "mtm_", "hsa_"];
const TRACKING_NAMES: &str = "pk_campaign pk_kwd gclid gclsrc dclid gbraid wbraid gad_source \
    gad_campaignid srsltid _ga _gl fbclid msclkid ttclid twclid yclid igshid epik irclickid \
    li_fat_id mc_cid mc_eid _kx _hsenc _hsmi mkt_tok";

impl ServedPage {
    /// Its robots.txt is left to the conflicts.
    pub(super) fn remark_as_target(&self, crawler: &str, now: i64, resolve: Resolve) -> PageRemark {
        use IndexingAnswer::*;
        let Some(status) = self.facts.status else { return PageRemark::CanonicalUnread };
        match indexing_given(&self.facts, Verdict::Allowed, crawler, now, resolve).answer {
            ErrorStatus | NoContent => PageRemark::CanonicalStatus { status },
            Noindex | ServedNoindex | Expired => PageRemark::CanonicalNoindex,
            Redirect | Refreshes => PageRemark::CanonicalRedirects,
            Canonicalised | CanonicalsDisagree => PageRemark::CanonicalChain,
            Indexable if soft_404(&self.facts).is_some() => PageRemark::CanonicalSoft404,
            Indexable => PageRemark::CanonicalHealthy,
            _ => PageRemark::CanonicalUnread,
        }
    }
}

/// What to say of the canonical of the page at `url`. `found` is what a request for it showed.
pub(super) fn remarks(url: &str, target: &str, found: Option<PageRemark>) -> Vec<PageRemark> {
    use PageRemark::*;
    let found = found.unwrap_or(CanonicalNotRequested);
    match found {
        _ if host(url) != host(target) => {
            vec![CanonicalOtherHost { host: host(target).to_owned() }, found]
        }
        // It is the page that we have seen, so it needs no request of its own.
        CanonicalHealthy | CanonicalNotRequested | CanonicalUnread
            if only_drops_tracking(url, target) =>
        {
            vec![CanonicalDropsTracking]
        }
        _ => vec![found],
    }
}

fn only_drops_tracking(url: &str, target: &str) -> bool {
    let (own, named) = (path_of(url), path_of(target));
    origin(url) == origin(target)
        && own.split('?').next() == named.split('?').next()
        && parameters(&own).filter(|(name, _)| !is_tracking(name)).eq(parameters(&named))
}

fn is_tracking(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    TRACKING_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || TRACKING_NAMES.split(' ').any(|known| known == name)
}
