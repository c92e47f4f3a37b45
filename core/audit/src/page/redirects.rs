//! The way to a page.

use super::facts::PageFacts;
use super::finding::PageRemark;
use super::request::{as_requested, host};
use robotscope_core::internal::fetch::MAX_PAGE_REDIRECTS;
use robotscope_core::internal::url::path_of;
use serde::Deserialize;

/// Google advises no more.
const MAX_ADVISED_HOPS: usize = 3;

/// Any other two letters, as in `/tv/`, are more likely a section.
const LANGUAGES_AND_MARKETS: &str = "ae ar at au be bg br ca ch cl cn co cs cz da de dk ee el en es et \
    eu fa fi fr gb gr he hi hk hr hu id ie il in is it ja jp ko kr lt lu lv ms mx nb nl no nz pl pt ro ru \
    se sg sk sl sr sv th tr tw ua uk us vi vn za zh";

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Redirect {
    /// The URL that redirected.
    pub url: String,
    pub status: u16,
    /// It answered with a page, whose meta refresh or script sent the browser on.
    #[serde(default)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub by_page: bool,
}

pub(super) fn is_temporary(status: Option<u16>) -> bool {
    matches!(status, Some(302 | 303 | 307))
}

/// Mail and search sites pass a click on through a page of their own, which says nothing about
/// the site that it leads to. The hops up to such a page are left out.
pub(super) fn of_the_site<'a>(hops: &'a [Redirect], url: &str) -> &'a [Redirect] {
    let handover = hops.iter().rposition(|hop| hop.by_page && host(&hop.url) != host(url));
    &hops[handover.map_or(0, |at| at + 1)..]
}

pub(super) fn remarks(hops: &[Redirect], facts: &PageFacts) -> Vec<PageRemark> {
    let Some(first) = hops.first() else { return Vec::new() };
    // A chain may pass a URL twice and still arrive, as when it sets a cookie.
    let has_arrived = facts.status.is_some_and(|status| !(300..400).contains(&status));
    let own = as_requested(&facts.url);
    if !has_arrived && hops.iter().any(|hop| as_requested(&hop.url) == own) {
        return vec![PageRemark::RedirectLoop];
    }
    if hops.len() > MAX_PAGE_REDIRECTS {
        return vec![PageRemark::TooManyRedirects];
    }
    let temporary = hops.iter().find(|hop| is_temporary(Some(hop.status)));
    [
        (is_home(&facts.url) && !is_home(&first.url)).then_some(PageRemark::EndsAtHome),
        temporary.map(|hop| PageRemark::TemporaryRedirect { status: hop.status }),
        (hops.len() > MAX_ADVISED_HOPS).then_some(PageRemark::LongChain { count: hops.len() }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// `/`, `/index.html`, `/home`, or the same under a language, as in `/en-gb/`.
fn is_home(url: &str) -> bool {
    let is_language = |name: &&str| {
        let is_code = |part: &str| part.len() == 2 && part.bytes().all(|b| b.is_ascii_alphabetic());
        match name.split_once(['-', '_']) {
            Some((language, region)) => is_code(language) && is_code(region),
            None => LANGUAGES_AND_MARKETS.split(' ').any(|known| known == *name),
        }
    };
    let path = path_of(url).to_ascii_lowercase();
    let path = path.split('?').next().unwrap_or_default();
    let mut names = path.split('/').filter(|name| !name.is_empty()).peekable();
    names.next_if(is_language);
    names.next_if(|name| matches!(name.split('.').next(), Some("index" | "default" | "home")));
    names.next().is_none()
}
