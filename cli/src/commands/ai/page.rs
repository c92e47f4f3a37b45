//! Fetches a page, for what its headers and tags say to crawlers.

use crate::escape::printable;
use crate::http::{Fetched, Fetcher, web_url};
use crate::i18n::{Localised, t};
use crate::output::{phrases, print_stderr};
use robotscope_audit::page::{MAX_PAGE_BYTES, PageFacts, served_markup};
use url::Url;

/// Also gives the URL that its redirects end at, which the facts are about.
pub fn read(fetcher: &Fetcher, mut url: Url, user_agent: &str) -> (PageFacts, Url) {
    let Fetched { facts, body, .. } = fetcher.fetch(&url, user_agent, MAX_PAGE_BYTES);
    if let Some(reached) = facts.hops.last().and_then(|hop| web_url(&hop.location)) {
        print_stderr(t!("cli.ai.redirected", url = printable(reached.as_str())));
        url = reached;
    }
    let unseen = PageFacts { url: url.to_string(), ..PageFacts::default() };
    if let Some(failure) = facts.page_fault(&body) {
        print_stderr(format_args!("{url} · {}", failure.text()));
        return (unseen, url);
    }
    if let Some(status) = facts.status.filter(|&status| status != 200) {
        print_stderr(format_args!("{url} · {}", phrases::status(status)));
    }
    let served = served_markup(&facts, &body);
    (PageFacts { status: facts.status, headers: Some(facts.headers), served, ..unseen }, url)
}
