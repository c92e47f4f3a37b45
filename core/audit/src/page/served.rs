//! What one request of our own for a page brought, with no redirect followed.

use super::canonical::Resolve;
use super::facts::{Markup, PageFacts};
use super::markup::read_body;
use super::request::as_requested;
use super::resources::Resource;
use robotscope_core::Failure;
use robotscope_core::internal::fetch::FetchFacts;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ServedPage {
    /// Without a status, the page was not seen.
    pub facts: PageFacts,
    pub failure: Option<Failure>,
    pub redirects_to: Option<String>,
    /// The styles and scripts that its HTML names.
    pub assets: Vec<Resource>,
}

impl ServedPage {
    pub fn unseen(url: &str, failure: Option<Failure>) -> Self {
        let facts = PageFacts { url: url.into(), is_requested: true, ..PageFacts::default() };
        Self { facts, failure, ..Self::default() }
    }

    /// `fetch` ended at its first redirect, if it met one.
    pub fn read(url: &str, fetch: &FetchFacts, body: &[u8], resolve: Resolve) -> Self {
        let redirects_to = fetch.hops.first().and_then(|hop| as_requested(&hop.location));
        // The client's complaint about a redirect that it was told not to follow is no failure.
        let fault = fetch.page_fault(body);
        if fault.is_some_and(|fault| redirects_to.is_none() || fault == Failure::Challenge) {
            return Self::unseen(url, fault);
        }
        let mut page = Self { redirects_to, ..Self::unseen(url, None) };
        (page.facts.status, page.facts.headers) = (fetch.status, Some(fetch.headers.clone()));
        page.facts.headers_joined = fetch.headers_joined;
        if page.redirects_to.is_none() && page.facts.has_tags() {
            let document =
                read_body(body, page.facts.header_values("content-type").last().unwrap_or(""));
            let base = resolve(&document.markup.base, url).unwrap_or_else(|| url.into());
            let absolute = |asset: Resource| {
                Some(Resource { url: as_requested(&resolve(&asset.url, &base)?)?, ..asset })
            };
            page.assets = document.assets.into_iter().filter_map(absolute).collect();
            page.facts.served = Some(document.markup);
        }
        page
    }
}

/// The tags of a body, wherever the redirects of its fetch led.
pub fn served_markup(fetch: &FetchFacts, body: &[u8]) -> Option<Markup> {
    let facts = PageFacts { headers: Some(fetch.headers.clone()), ..PageFacts::default() };
    let content_type = facts.header_values("content-type").last().unwrap_or("");
    facts.has_tags().then(|| read_body(body, content_type).markup)
}
