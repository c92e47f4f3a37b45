//! Reads HTML as it was served. Tags land in the head, the body or nowhere as they do in a browser
//! that runs scripts, and yet no script is run.

use super::facts::{CanonicalTag, MAX_PAGE_BYTES, Markup, MetaTag};
use super::plain_markup::plain_length;
use super::resources::{Resource, ResourceKind};
use encoding_rs::{Encoding, UTF_8};
use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, State, Tokenizer};
use robotscope_core::internal::fetch::is_filter_page;

const MAX_CANONICALS: usize = 20;
const MAX_ASSETS: usize = 100;
const MAX_TEXT_CHARS: usize = 200;

/// Any other start tag ends the head.
const HEAD_TAGS: &str =
    "html head base basefont bgsound link meta title noscript noframes style script template";

#[derive(Default)]
pub(super) struct Document {
    pub markup: Markup,
    /// Styles and scripts, with their URLs as written.
    pub assets: Vec<Resource>,
    encoding: Option<&'static Encoding>,
}

/// Of HTML that is text already.
pub fn read_markup(html: &str) -> Markup {
    read_text(html).markup
}

/// The encoding is that of a byte order mark, else of `content_type`, else of a `<meta>`.
pub(super) fn read_body(body: &[u8], content_type: &str) -> Document {
    let body = &body[..body.len().min(MAX_PAGE_BYTES)];
    let read_as = |encoding: &'static Encoding| read_text(&encoding.decode(body).0);
    let declared = charset_in(content_type);
    let document = read_as(declared.unwrap_or(UTF_8));
    match document.encoding.map(Encoding::output_encoding) {
        Some(own) if declared.is_none() && own != UTF_8 => read_as(own),
        _ => document,
    }
}

fn charset_in(content_type: &str) -> Option<&'static Encoding> {
    let content_type = content_type.to_ascii_lowercase();
    let label = content_type.split_once("charset=")?.1.split([';', ',']).next()?;
    Encoding::for_label(label.trim_matches([' ', '"', '\'']).as_bytes())
}

fn read_text(html: &str) -> Document {
    let mut document = Reader::default().read(html);
    document.markup.is_filter_page = is_filter_page(html.as_bytes());
    for text in [&mut document.markup.title, &mut document.markup.heading] {
        *text = text.trim().chars().take(MAX_TEXT_CHARS).collect();
    }
    document
}

/// The tags that [`Reader`] acts on in the body, and those whose content is no markup.
fn is_noted_in_body(name: &[u8]) -> bool {
    matches!(
        name,
        b"meta" | b"link" | b"base" | b"h1" | b"svg" | b"math" | b"template" | b"noframes"
    ) || html5gum::naive_next_state(name).is_some()
}

/// How the tokeniser goes on after a tag.
enum Turn<'a> {
    ReadAs(State),
    SkipTo(&'a [u8]),
}

#[derive(Default)]
struct Reader {
    document: Document,
    tag: String,
    /// Kept only for the tags that are read.
    attributes: Vec<(String, String)>,
    is_in_body: bool,
    /// The element whose content is text, and no markup.
    raw: Option<String>,
    templates: usize,
    /// Open `<svg>` and `<math>` elements.
    foreign: usize,
    has_title: bool,
    headings: usize,
    is_in_first_heading: bool,
    /// It reads the inside of a `<noscript>`, where a further one is plain markup.
    is_unscripted: bool,
}

impl Reader {
    fn read(mut self, html: &str) -> Document {
        let mut rest = html.as_bytes();
        while let Some(after) = self.read_to_plain_markup(rest) {
            rest = after;
        }
        self.document
    }

    /// Returns what follows the first stretch that need not be read, if there is one.
    fn read_to_plain_markup<'a>(&mut self, html: &'a [u8]) -> Option<&'a [u8]> {
        let emitter = CallbackEmitter::new(|event: CallbackEvent, span: Span<usize>| {
            let ends_tag =
                matches!(event, CallbackEvent::CloseStartTag { .. } | CallbackEvent::EndTag { .. });
            if let Some(state) = self.take(event) {
                return Some(Turn::ReadAs(state));
            }
            let needs_text = !self.is_in_body || self.raw.is_some() || self.is_in_first_heading;
            let rest = html.get(span.end..).filter(|_| ends_tag && !needs_text)?;
            let skipped = plain_length(rest, is_noted_in_body);
            (skipped > 0).then(|| Turn::SkipTo(&rest[skipped..]))
        });
        let mut tokenizer = Tokenizer::new_with_emitter(html, emitter);
        loop {
            match tokenizer.next()? {
                Ok(Turn::ReadAs(state)) => tokenizer.set_state(state),
                Ok(Turn::SkipTo(rest)) => return Some(rest),
            }
        }
    }

    /// Returns how the text after a start tag is to be read, if not as markup.
    fn take(&mut self, event: CallbackEvent) -> Option<State> {
        let text = |bytes| String::from_utf8_lossy(bytes);
        let is_read = matches!(&*self.tag, "meta" | "link" | "base" | "script");
        match event {
            CallbackEvent::OpenStartTag { name } => {
                self.tag.replace_range(.., &text(name));
                self.attributes.clear();
            }
            CallbackEvent::AttributeName { name } if is_read => {
                self.attributes.push((text(name).into(), String::new()));
            }
            CallbackEvent::AttributeValue { value } if is_read => {
                self.attributes.last_mut()?.1 = text(value).into();
            }
            CallbackEvent::CloseStartTag { self_closing } => return self.start(self_closing),
            CallbackEvent::EndTag { name } => self.end(name),
            CallbackEvent::String { value } if self.templates == 0 => self.text(value),
            _ => {}
        }
        None
    }

    fn start(&mut self, self_closing: bool) -> Option<State> {
        if self.templates == 0 {
            self.is_in_body = self.is_in_body || !HEAD_TAGS.split(' ').any(|it| it == self.tag);
            self.note_element();
        }
        let mut state = None;
        match &*self.tag {
            "svg" | "math" => self.foreign += usize::from(!self_closing),
            // As `<title/>` in an icon.
            _ if self_closing && self.foreign > 0 => {}
            "template" => self.templates += 1,
            "noscript" if self.is_unscripted => {}
            "noframes" => state = Some(State::RawText),
            name => state = html5gum::naive_next_state(name.as_bytes()),
        }
        self.raw = state.map(|_| self.tag.clone());
        state
    }

    fn end(&mut self, name: &[u8]) {
        self.has_title |= self.is_in_title() && self.templates == 0;
        self.raw = None;
        match name {
            b"template" => self.templates = self.templates.saturating_sub(1),
            b"svg" | b"math" => self.foreign = self.foreign.saturating_sub(1),
            _ if self.templates > 0 => {}
            b"body" | b"html" | b"br" => self.is_in_body = true,
            [b'h', b'1'..=b'6'] => self.is_in_first_heading = false,
            _ => {}
        }
    }

    fn is_in_title(&self) -> bool {
        self.raw.as_deref() == Some("title") && self.foreign == 0 && !self.has_title
    }

    fn text(&mut self, bytes: &[u8]) {
        let (text, is_in_title) = (|| String::from_utf8_lossy(bytes), self.is_in_title());
        let markup = &mut self.document.markup;
        match self.raw.as_deref() {
            Some(_) if is_in_title => markup.title += &text(),
            Some("noscript") => {
                let inside = Reader { is_unscripted: true, ..Reader::default() }.read(&text());
                markup.noscript_tags.extend(inside.markup.tags);
            }
            Some(_) => {}
            None if self.is_in_first_heading => markup.heading += &text(),
            None => self.is_in_body = self.is_in_body || !bytes.trim_ascii().is_empty(),
        }
    }

    fn note_element(&mut self) {
        let Document { markup, assets, encoding } = &mut self.document;
        let get = |name| self.attributes.iter().find(|it| it.0 == name).map(|it| it.1.as_str());
        let is = |name, value| get(name).is_some_and(|it| it.eq_ignore_ascii_case(value));
        let relations = get("rel").unwrap_or_default().split_ascii_whitespace();
        let has_relation = |name| relations.clone().any(|it| it.eq_ignore_ascii_case(name));
        let mut add_asset = |url: &str, kind| {
            let has_room = assets.len() < MAX_ASSETS && !url.is_empty();
            assets.extend(has_room.then(|| Resource { url: url.into(), kind }));
        };
        match (&*self.tag, get("href"), get("src")) {
            ("meta", ..) => {
                let content = get("content");
                if let Some((name, content)) = get("name").zip(content) {
                    let (name, content) = (name.into(), content.into());
                    markup.tags.push(MetaTag { name, content, offset: 0 });
                }
                if is("http-equiv", "refresh") {
                    markup.refreshes.push(content.unwrap_or_default().into());
                }
                let named = get("charset").and_then(|it| Encoding::for_label(it.as_bytes()));
                let content_type = content.filter(|_| is("http-equiv", "content-type"));
                *encoding = encoding.or(named).or(content_type.and_then(charset_in));
            }
            ("base", Some(href), _) if markup.base.is_empty() => markup.base = href.into(),
            ("link", Some(href), _) if has_relation("stylesheet") => {
                add_asset(href, ResourceKind::Style)
            }
            ("link", Some(href), _)
                if has_relation("canonical") && markup.canonicals.len() < MAX_CANONICALS =>
            {
                markup.canonicals.push(CanonicalTag {
                    href: href.into(),
                    in_head: !self.is_in_body,
                    attributes: self.attributes.iter().map(|it| it.0.clone()).collect(),
                    offset: 0,
                });
            }
            ("script", _, Some(src)) if get("nomodule").is_none() && !is("type", "text/plain") => {
                add_asset(src, ResourceKind::Script)
            }
            ("h1", ..) => {
                self.headings += 1;
                self.is_in_first_heading = self.headings == 1;
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    const PIECES: &str = "<p>|</p>|<a href=\"|<a b='|<a b=|<a | b|=|\"|'|>|/>|/|<|</| |\r\n|\r|\0|é|&amp|text|\
        <!--|-->|<![CDATA[|<?|<meta name=a content=b>|<META name=\"c\" content=\"d\">|<base href=\"/e\">|\
        <link rel=\"canonical\" href=\"/f\">|<script src=\"g\">|</script>|<style>|</style>|<title>|<title/>|\
        </title>|<textarea>|</textarea>|<noscript>|</noscript>|<noframes>|</noframes>|<template>|\
        </template>|<svg>|</svg>|<math>|</math>|<h1>|</h1>|<h2>|</h2>|<body>|</body>";

    fn tokenised_whole(html: &str) -> Document {
        let mut reader = Reader::default();
        let emitter = CallbackEmitter::new(|event: CallbackEvent, _: Span<()>| reader.take(event));
        let mut tokenizer = Tokenizer::new_with_emitter(html, emitter);
        while let Some(Ok(state)) = tokenizer.next() {
            tokenizer.set_state(state);
        }
        drop(tokenizer);
        reader.document
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5_000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn skipping_plain_markup_changes_nothing(
            pieces in prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES.split('|'))), 0..40),
        ) {
            let html = pieces.concat();
            let [skipping, whole] = [Reader::default().read(&html), tokenised_whole(&html)]
                .map(|it| format!("{:?}", (it.markup, it.assets)));
            prop_assert_eq!(skipping, whole, "{:?}", html);
        }
    }
}
