//! A refresh to another URL, which Google takes for a redirect.

use super::canonical::Resolve;
use super::facts::PageFacts;
use super::request::as_requested;

pub(super) fn refreshes_elsewhere(facts: &PageFacts, resolve: Resolve) -> bool {
    refreshes(facts).any(|content| elsewhere(facts, content, resolve).is_some())
}

/// Where a refresh without a delay leads, which counts as a permanent redirect.
pub(crate) fn instant_refresh(facts: &PageFacts, resolve: Resolve) -> Option<String> {
    let is_instant = |content: &&str| {
        let delay = content.trim_ascii().split([';', ',', ' ', '.']).next();
        delay.is_some_and(|it| it.parse() == Ok(0))
    };
    refreshes(facts).filter(is_instant).find_map(|content| elsewhere(facts, content, resolve))
}

fn refreshes(facts: &PageFacts) -> impl Iterator<Item = &str> {
    let tags = facts.own_rendering().into_iter().chain(&facts.served).flat_map(|it| &it.refreshes);
    tags.map(String::as_str).chain(facts.header_values("refresh"))
}

fn elsewhere(facts: &PageFacts, content: &str, resolve: Resolve) -> Option<String> {
    let url = as_requested(&resolve(target(content)?, &facts.url)?);
    url.filter(|url| Some(url) != as_requested(&facts.url).as_ref())
}

/// Of `5; url='/new'`, or of `5, /new`.
fn target(content: &str) -> Option<&str> {
    let rest = content.trim_ascii().split_once([';', ',', ' '])?.1;
    let labelled =
        rest.split_once('=').filter(|(key, _)| key.trim_ascii().eq_ignore_ascii_case("url"));
    let href = labelled.map_or(rest, |(_, href)| href).trim_ascii().trim_matches(['\'', '"']);
    Some(href).filter(|href| !href.is_empty())
}
