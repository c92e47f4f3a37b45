//! Most of a page's body is text and tags that say nothing about indexing. Finding the end of such a
//! stretch takes a tenth of the time that tokenising it does.

use memchr::memchr;

/// How many bytes at the start of `html`, which must start outside any tag, hold only text and
/// regular tags. It ends before any tag that `matters`, and before all that needs the tokeniser's
/// judgement, such as a comment or a value without quotes.
pub(super) fn plain_length(html: &[u8], matters: impl Fn(&[u8]) -> bool) -> usize {
    let mut rest = html;
    while let Some(start) = rest.iter().position(|&it| it == b'<') {
        match after_tag(&rest[start + 1..], &matters) {
            Some(after) => rest = after,
            None => return html.len() - rest.len() + start,
        }
    }
    html.len()
}

/// `tag` starts after its `<`.
fn after_tag(tag: &[u8], matters: impl Fn(&[u8]) -> bool) -> Option<&[u8]> {
    let (name, mut rest) = split_name(tag.strip_prefix(b"/").unwrap_or(tag));
    if !name.first()?.is_ascii_alphabetic() || matters(name) {
        return None;
    }
    loop {
        match rest {
            [b'>', after @ ..] | [b'/', b'>', after @ ..] => return Some(after),
            [space, after @ ..] if space.is_ascii_whitespace() => rest = after_attribute(after)?,
            _ => return None,
        }
    }
}

fn after_attribute(attribute: &[u8]) -> Option<&[u8]> {
    match split_name(attribute) {
        ([_, ..], [b'=', quote @ (b'"' | b'\''), value @ ..]) => {
            Some(&value[memchr(*quote, value)? + 1..])
        }
        (_, rest) => Some(rest),
    }
}

fn split_name(text: &[u8]) -> (&[u8], &[u8]) {
    let is_of_name = |it: &u8| it.is_ascii_alphanumeric() || matches!(it, b'-' | b'_' | b':');
    text.split_at(text.iter().position(|it| !is_of_name(it)).unwrap_or(text.len()))
}
