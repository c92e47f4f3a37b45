//! What the browser can tell about a page.

use robotscope_core::internal::fetch::{Field, is_challenge};
use serde::{Deserialize, Serialize};

/// Googlebot reads no more of a page.
pub const MAX_PAGE_BYTES: usize = 2_000_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PageFacts {
    pub url: String,
    /// Whether the page is the one in the tab, and not a URL that was only typed.
    pub is_open: bool,
    /// The tab's document has shown another URL, so its tags may be left over from that.
    pub is_routed: bool,
    /// The status, the headers and `served` come from a request of our own.
    #[serde(default)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub is_requested: bool,
    pub status: Option<u16>,
    /// `None` if they were not seen, which is not the same as there being none.
    pub headers: Option<Vec<Field>>,
    /// Repeated headers arrive as one, joined by commas, as from Firefox and from `fetch`.
    pub headers_joined: bool,
    /// The document in the tab, as scripts have left it.
    pub rendered: Option<Markup>,
    /// Of a routed document, the tags that were seen being written for this URL.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub written: Option<Markup>,
    /// The HTML as the server sent it.
    pub served: Option<Markup>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Markup {
    /// From anywhere in the document.
    pub tags: Vec<MetaTag>,
    /// Those inside `<noscript>`, which are not among the others.
    pub noscript_tags: Vec<MetaTag>,
    /// The content of each `<meta http-equiv="refresh">`.
    pub refreshes: Vec<String>,
    /// The `href` of the `<base>` element, as written.
    pub base: String,
    pub canonicals: Vec<CanonicalTag>,
    pub title: String,
    /// The text of the first `<h1>`.
    pub heading: String,
    /// A bot filter wrote it, and not the site.
    #[serde(default)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub is_filter_page: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct MetaTag {
    pub name: String,
    pub content: String,
    /// Roughly how many bytes of the document come before it.
    pub offset: usize,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CanonicalTag {
    /// As written.
    pub href: String,
    pub in_head: bool,
    /// Their names.
    pub attributes: Vec<String>,
    pub offset: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    Served,
    Rendered,
}

pub(super) fn is_past_limit(offset: usize) -> bool {
    offset >= MAX_PAGE_BYTES
}

impl PageFacts {
    pub(crate) fn header_values(&self, name: &'static str) -> impl Iterator<Item = &str> {
        let headers = self.headers.iter().flatten();
        headers.filter(move |header| header.name.eq_ignore_ascii_case(name)).map(|h| &*h.value)
    }

    /// A 304 need not repeat the headers of the response that it confirms.
    pub(super) fn saw_headers(&self) -> bool {
        self.headers.is_some() && self.status != Some(304)
    }

    /// The tab's tags, less those that another URL may have left: a crawler loads each URL afresh.
    pub(super) fn own_rendering(&self) -> Option<&Markup> {
        if self.is_routed { self.written.as_ref() } else { self.rendered.as_ref() }
    }

    /// The one form of its HTML that was seen, if the other was not.
    pub(super) fn only_form(&self) -> Option<Form> {
        match (&self.rendered, &self.served) {
            (Some(_), None) if self.has_tags() => Some(Form::Rendered),
            (None, Some(_)) if self.has_tags() => Some(Form::Served),
            _ => None,
        }
    }

    /// A PDF or an image has no tags to miss.
    pub(crate) fn has_tags(&self) -> bool {
        let is_html = |media_type: &str| media_type.to_ascii_lowercase().contains("html");
        self.header_values("content-type").last().is_none_or(is_html)
    }

    pub(super) fn met_filter(&self) -> bool {
        self.headers.as_deref().is_some_and(is_challenge)
            || self.served.as_ref().is_some_and(|markup| markup.is_filter_page)
    }

    /// A refusal's headers and tags are not those that a crawler would get.
    pub fn saw_directives(&self) -> bool {
        let is_the_page = matches!(self.status, Some(200..=299 | 404 | 410));
        is_the_page && self.saw_headers() && self.saw_tags()
    }

    pub(super) fn saw_tags(&self) -> bool {
        self.own_rendering().or(self.served.as_ref()).is_some() || !self.has_tags()
    }
}
