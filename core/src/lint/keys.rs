//! The keys that people write, and edits of a line's parts.

use crate::edit::{Edit, line_end};
use crate::parse::{Document, Key, Line, Span};

/// The keys that Google acts on, then the other one that people often get wrong.
pub(super) const COMMON: [&str; 5] = ["Disallow", "Allow", "User-agent", "Sitemap", "Crawl-delay"];

/// Keys that some crawler or convention defines, and that Google passes over.
const OTHERS: [&str; 13] = [
    "Crawl-delay",
    "Content-Signal",
    "Content-Usage",
    "License",
    "Clean-param",
    "Host",
    "Domain",
    "Request-rate",
    "Revisit-after",
    "Visit-time",
    "Noindex",
    "Nofollow",
    "Noarchive",
];

pub(super) fn right_spelling(kind: Key) -> Option<&'static str> {
    match kind {
        Key::Disallow => Some("Disallow"),
        Key::Allow => Some("Allow"),
        Key::UserAgent => Some("User-agent"),
        Key::Sitemap => Some("Sitemap"),
        Key::Other | Key::None => None,
    }
}

/// Whether the line has text that means nothing to any crawler.
pub(super) fn is_unknown(document: &Document, line: &Line) -> bool {
    match line.kind {
        Key::None => line.key.start < line.key.end,
        Key::Other => !OTHERS.iter().any(|key| document.has_key(line, key)),
        _ => false,
    }
}

pub(super) fn is_rule(line: &Line) -> bool {
    matches!(line.kind, Key::Allow | Key::Disallow)
}

/// Key and value, without the comment.
pub(super) fn content(line: &Line) -> Span {
    Span { start: line.key.start, end: line.value.end }
}

pub(super) fn has_colon(document: &Document, line: &Line) -> bool {
    document.bytes(Span { start: line.key.end, end: line.value.start }).contains(&b':')
}

pub(super) fn replace(span: Span, text: &[u8]) -> Edit {
    Edit { range: span.range(), text: text.to_vec() }
}

/// Gives each value a line of its own, with the key of `line`.
pub(super) fn one_line_each(document: &Document, line: &Line, values: &[&[u8]]) -> Edit {
    let key = document.bytes(Span { start: line.key.start, end: line.value.start });
    let between = [line_end(document), key].concat();
    replace(line.value, &values.join(between.as_slice()))
}
