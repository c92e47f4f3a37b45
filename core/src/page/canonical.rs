//! The URL that a page wants indexed, from its head and its Link headers.

use super::facts::PageFacts;
use super::request::as_requested;
use serde::Serialize;

/// Makes a link absolute, given its base. The host lends its URL parser, which we would not ship.
pub type Resolve<'a> = &'a dyn Fn(&str, &str) -> Option<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum LinkPlace {
    Head,
    Header,
    /// Where Google ignores it.
    Body,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct CanonicalLink {
    pub place: LinkPlace,
    /// As written.
    pub href: String,
    /// Absolute, without credentials or fragment. `None` unless it is an http or https URL.
    pub url: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CanonicalKind {
    None,
    /// None was found, but the headers or the document were not seen.
    NotSeen,
    Itself,
    Elsewhere,
    Conflicting,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Canonical {
    pub kind: CanonicalKind,
    pub links: Vec<CanonicalLink>,
    /// The distinct URLs, other than the page's own, of the links that count.
    pub targets: Vec<String>,
}

pub(super) fn canonical(facts: &PageFacts, resolve: Resolve) -> Canonical {
    let mut links = Vec::new();
    let mut add = |place, href: &str, base: &str| {
        let url = resolve(href, base).and_then(|url| as_requested(&url));
        links.push(CanonicalLink { place, href: href.to_owned(), url });
    };
    for href in &facts.head_canonicals {
        add(LinkPlace::Head, href, &facts.base_url);
    }
    for header in facts.header_values("link") {
        for href in split_outside_quotes(header, b',').into_iter().filter_map(canonical_href) {
            add(LinkPlace::Header, href, &facts.url);
        }
    }
    for href in &facts.body_canonicals {
        add(LinkPlace::Body, href, &facts.base_url);
    }

    let own = as_requested(&facts.url);
    let mut names_itself = false;
    let mut targets = Vec::new();
    for link in links.iter().filter(|link| link.place != LinkPlace::Body) {
        match &link.url {
            Some(_) if link.url == own => names_itself = true,
            Some(url) if !targets.contains(url) => targets.push(url.clone()),
            _ => {}
        }
    }
    let kind = match (names_itself, targets.len()) {
        (false, 0) if facts.saw_headers() && facts.saw_tags() => CanonicalKind::None,
        (false, 0) => CanonicalKind::NotSeen,
        (true, 0) => CanonicalKind::Itself,
        (false, 1) => CanonicalKind::Elsewhere,
        _ => CanonicalKind::Conflicting,
    };
    Canonical { kind, links, targets }
}

/// The target of one link of a Link header (RFC 8288), if its first `rel` includes `canonical`.
fn canonical_href(link: &str) -> Option<&str> {
    let (href, parameters) = link.trim().strip_prefix('<')?.split_once('>')?;
    let relations = split_outside_quotes(parameters, b';').into_iter().find_map(|parameter| {
        let (name, value) = parameter.split_once('=')?;
        name.trim().eq_ignore_ascii_case("rel").then_some(value)
    })?;
    let mut relations = relations.split([' ', '\t', '"', '\'']);
    relations.any(|relation| relation.eq_ignore_ascii_case("canonical")).then_some(href)
}

/// `<…>` quotes as `"…"` does.
fn split_outside_quotes(text: &str, separator: u8) -> Vec<&str> {
    let mut parts = Vec::new();
    let (mut start, mut closer, mut escaped) = (0, None, false);
    for (at, byte) in text.bytes().enumerate() {
        match (closer, byte) {
            _ if escaped => escaped = false,
            (Some(b'"'), b'\\') => escaped = true,
            (Some(awaited), _) if byte == awaited => closer = None,
            (None, b'"') => closer = Some(b'"'),
            (None, b'<') => closer = Some(b'>'),
            (None, _) if byte == separator => {
                parts.push(&text[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    parts.push(&text[start..]);
    parts
}
