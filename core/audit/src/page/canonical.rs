//! The URL that a page wants indexed, from its head and its Link headers.

use super::facts::{CanonicalTag, Markup, PageFacts, is_past_limit};
use super::link_header::{HeaderLink, header_links};
use super::request::as_requested;
use serde::Serialize;

/// Makes a link absolute, given its base. The host supplies this, so that we ship no URL parser.
pub type Resolve<'a> = &'a dyn Fn(&str, &str) -> Option<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum LinkPlace {
    Head,
    /// In the head of the HTML as served, and no longer in the document.
    Served,
    Header,
    /// In the body. Google ignores a canonical here, and in the places listed below.
    Body,
    /// With `hreflang`, `lang`, `media` or `type`, which make it an alternate.
    Qualified,
    PastLimit,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct CanonicalLink {
    pub place: LinkPlace,
    /// As written.
    pub href: String,
    /// Absolute, without credentials or fragment. `None` unless it is an http or https URL.
    pub url: Option<String>,
    pub counts: bool,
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

pub(crate) fn canonical(facts: &PageFacts, resolve: Resolve) -> Canonical {
    let link = |place: LinkPlace, href: &str, base: &str| {
        let url = resolve(href, base).and_then(|url| as_requested(&url));
        CanonicalLink {
            place,
            href: href.to_owned(),
            counts: place.is_read() && url.is_some(),
            url,
        }
    };
    let links_of = |markup: &Markup, head: LinkPlace| -> Vec<_> {
        let base = resolve(&markup.base, &facts.url).unwrap_or_else(|| facts.url.clone());
        markup.canonicals.iter().map(|tag| link(place_of(tag, head), &tag.href, &base)).collect()
    };
    // A view that wrote no canonical has not changed the served one.
    let rendering =
        facts.own_rendering().filter(|it| !facts.is_routed || !it.canonicals.is_empty());
    let shown = rendering.or(facts.served.as_ref());
    let mut links = shown.map(|markup| links_of(markup, LinkPlace::Head)).unwrap_or_default();
    for served in facts.served.iter().flat_map(|markup| links_of(markup, LinkPlace::Served)) {
        if served.counts && !links.iter().any(|it| it.counts && it.url == served.url) {
            links.push(served);
        }
    }
    for header in facts.header_values("link") {
        let found = header_links(header, "canonical").into_iter().map(header_canonical);
        links.extend(found.map(|(href, place)| link(place, href, &facts.url)));
    }

    let own = as_requested(&facts.url);
    let mut names_itself = false;
    let mut targets = Vec::new();
    for link in links.iter().filter(|link| link.counts) {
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

/// The canonicals that count, as they are written.
pub(crate) fn written_canonicals(facts: &PageFacts) -> Vec<String> {
    let links = canonical(facts, &|_, _| None).links.into_iter();
    links.filter(|link| link.place.is_read()).map(|link| link.href).collect()
}

impl LinkPlace {
    fn is_read(self) -> bool {
        matches!(self, Self::Head | Self::Served | Self::Header)
    }
}

fn qualifies(attribute: &str) -> bool {
    ["hreflang", "lang", "media", "type"].iter().any(|it| attribute.trim().eq_ignore_ascii_case(it))
}

fn place_of(tag: &CanonicalTag, head: LinkPlace) -> LinkPlace {
    match tag {
        CanonicalTag { in_head: false, .. } => LinkPlace::Body,
        _ if tag.attributes.iter().any(|name| qualifies(name)) => LinkPlace::Qualified,
        _ if is_past_limit(tag.offset) => LinkPlace::PastLimit,
        _ => head,
    }
}

fn header_canonical(link: HeaderLink<'_>) -> (&str, LinkPlace) {
    let is_qualified = link.parameter_names.into_iter().any(qualifies);
    (link.href, if is_qualified { LinkPlace::Qualified } else { LinkPlace::Header })
}
