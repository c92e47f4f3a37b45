//! Cuts a line at its spaces, and keeps together what stands in quotes or brackets.

use super::syntax::{contains, is_method, is_target};
use crate::address::address;

/// No format has more, and a file of another kind may have a million on a line.
const MAX_WORDS: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Bare,
    Quoted,
    Bracketed,
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// What stands before the `=` of `label=text`.
    pub label: &'a [u8],
    /// Without its quotes or brackets, and still escaped.
    pub text: &'a [u8],
    pub kind: Kind,
}

/// `None` if a quote is left open, as in a line that was cut off.
pub fn split(line: &[u8]) -> Option<Vec<Word<'_>>> {
    let mut words = Vec::with_capacity(32);
    let mut rest = line.trim_ascii();
    while !rest.is_empty() && words.len() < MAX_WORDS {
        let (label, value) = labelled(rest);
        let mut push = |text, kind| words.push(Word { label, text, kind });
        let end = match value {
            [b'"', within @ ..] => {
                let end = closing_quote(within)?;
                push(&within[..end], Kind::Quoted);
                end + 2
            }
            [b'[', within @ ..] if let Some(end) = closing(b']', within) => {
                let text = &within[..end];
                let unquoted = text.strip_prefix(b"\"").and_then(|it| it.strip_suffix(b"\""));
                push(unquoted.unwrap_or(text), Kind::Bracketed);
                end + 2
            }
            // The headers that HAProxy captured.
            [b'{', within @ ..] if let Some(end) = closing(b'}', within) => {
                within[..end].split(|&byte| byte == b'|').for_each(|it| push(it, Kind::Quoted));
                end + 2
            }
            _ => {
                let end = bare_end(value);
                push(&value[..end], Kind::Bare);
                end
            }
        };
        rest = value[end..].strip_prefix(b",").unwrap_or(&value[end..]).trim_ascii_start();
    }
    rest.is_empty().then_some(words)
}

/// The cells of a table's row.
pub fn of_cells<'a>(cells: impl Iterator<Item = &'a [u8]>) -> Vec<Word<'a>> {
    let word = |text: &'a [u8]| match text {
        [b'[', text @ .., b']'] => Word { label: b"", text, kind: Kind::Bracketed },
        _ if text.first().is_some_and(u8::is_ascii_digit) => {
            Word { label: b"", text, kind: Kind::Bare }
        }
        _ => Word { label: b"", text, kind: Kind::Quoted },
    };
    cells.map(word).collect()
}

fn labelled(text: &[u8]) -> (&[u8], &[u8]) {
    let is_of_label = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_-.@".contains(byte);
    match text.split_at(text.iter().take_while(is_of_label).count()) {
        (label @ [_, ..], [b'=', value @ ..]) => (label, value),
        _ => (b"", text),
    }
}

/// Not every server escapes the quotes within a field, so only one that ends a word closes it.
fn closing_quote(text: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        at += memchr::memchr2(b'"', b'\\', text.get(at..)?)?;
        match text[at..] {
            [b'\\', ..] => at += 2,
            [_] | [_, b' ' | b'\t', ..] | [_, b',', b' ', ..] => return Some(at),
            _ => at += 1,
        }
    }
}

fn closing(bracket: u8, text: &[u8]) -> Option<usize> {
    memchr::memchr(bracket, text).filter(|at| text.get(at + 1).is_none_or(u8::is_ascii_whitespace))
}

fn word_end(text: &[u8]) -> usize {
    text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len())
}

fn bare_end(text: &[u8]) -> usize {
    let mut end = word_end(text);
    let first = &text[..end];
    if first.starts_with(b"Mozilla/") && !first.contains(&b'+') && !contains(first, b"%20") {
        return agent_end(text);
    }
    // A list of addresses is one field.
    while text[..end].ends_with(b",")
        && let [b' ', rest @ ..] = &text[end..]
        && let next = &rest[..word_end(rest)]
        && address(next.strip_suffix(b",").unwrap_or(next)).is_some()
    {
        end += 1 + next.len();
    }
    end
}

/// A User-Agent without quotes runs to its last product or remark.
fn agent_end(text: &[u8]) -> usize {
    let (mut end, mut at, mut is_in_remark) = (0, 0, false);
    for word in text.split(u8::is_ascii_whitespace) {
        let is_next_field = word.starts_with(b"\"") || is_target(word) || is_method(word);
        if is_next_field && !is_in_remark {
            break;
        }
        is_in_remark = (is_in_remark || word.contains(&b'(')) && !word.contains(&b')');
        if word.iter().any(|byte| b"/);".contains(byte)) {
            end = at + word.len();
        }
        at += word.len() + 1;
    }
    end
}
