//! Most of a page's body is text and tags that say nothing about indexing. Finding the end of such a
//! stretch takes a fraction of the time that tokenising it does.

use memchr::memchr;

/// How many bytes at the start of `html`, which must start outside any tag, hold only text and
/// regular tags. It ends before any tag that `matters`, and before all that needs the tokeniser's
/// judgement, such as a comment, a name in capitals or a value without quotes.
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
    let tag = tag.strip_prefix(b"/").unwrap_or(tag);
    let (name, mut rest) = split_while(tag, |it| matches!(it, b'a'..=b'z' | b'-' | b'0'..=b'9'));
    if !name.first()?.is_ascii_lowercase() || matters(name) {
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
    match split_while(attribute, |it| it > b'>' || matches!(it, b'-' | b'0'..=b':')) {
        ([_, ..], [b'=', quote @ (b'"' | b'\''), value @ ..]) => {
            Some(&value[memchr(*quote, value)? + 1..])
        }
        (_, rest) => Some(rest),
    }
}

fn split_while(text: &[u8], is_of_name: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|&it| !is_of_name(it)).unwrap_or(text.len()))
}
