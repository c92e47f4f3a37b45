//! URLs as they are requested.

use std::cell::Cell;
use url::Url;

/// An http or https URL, without credentials or a fragment. No scheme means https.
pub fn web_url(text: &str) -> Option<Url> {
    let has_scheme = robotscope_core::internal::url::split(text).0.is_some();
    let url = match text.strip_prefix("//") {
        _ if has_scheme => Url::parse(text),
        None if text.starts_with('/') => return None,
        rest => Url::parse(&format!("https://{}", rest.unwrap_or(text))),
    };
    fit_to_send(url.ok()?)
}

/// The robots.txt that governs `url`.
pub fn robots_url(url: &Url) -> Url {
    let mut robots = url.clone();
    robots.set_path("/robots.txt");
    robots.set_query(None);
    robots
}

/// A link, made absolute.
pub fn resolve(href: &str, base: &str) -> Option<String> {
    // A page's links come one after another, and parsing the base takes longer than joining.
    thread_local!(static LAST_BASE: Cell<Option<Url>> = const { Cell::new(None) });
    let parsed = LAST_BASE.take().filter(|it| it.as_str() == base);
    let base = parsed.or_else(|| Url::parse(base).ok())?;
    let url = base.join(href);
    LAST_BASE.set(Some(base));
    Some(url.ok()?.into())
}

pub fn fit_to_send(mut url: Url) -> Option<Url> {
    url.set_username("").ok()?;
    url.set_password(None).ok()?;
    url.set_fragment(None);
    matches!(url.scheme(), "http" | "https").then_some(url)
}
