//! Lines of `name=value` (logfmt, as Heroku writes it) or of `name:value` between tabs (LTSV).

use super::fields::Fields;
use super::syntax::{split_once, unescaped};
use super::words::Word;

/// Fewer are more likely remarks at the end of a line.
pub const MIN_PAIRS: usize = 3;

pub fn of_tabs(line: &[u8], fields: &mut Fields) -> bool {
    if !is_tabbed(line) {
        return false;
    }
    fields.clear();
    let pairs = line.split(|&byte| byte == b'\t').filter_map(|it| split_once(it, b':'));
    pairs.for_each(|(name, value)| fields.push(name, &unescaped(value)));
    true
}

pub fn is_tabbed(line: &[u8]) -> bool {
    let is_pair = |cell: &[u8]| {
        split_once(cell, b':').is_some_and(|(name, _)| {
            name.first().is_some_and(u8::is_ascii_alphabetic) && !name.contains(&b' ')
        })
    };
    memchr::memchr_iter(b'\t', line).count() + 1 >= MIN_PAIRS
        && line.split(|&byte| byte == b'\t').all(is_pair)
}

/// A prefix, such as a syslog's, may stand before the pairs.
pub fn of_words(words: &[Word], fields: &mut Fields) -> bool {
    let (prefix, pairs) = words.split_at(words.iter().take_while(|it| it.label.is_empty()).count());
    let has_request = prefix.iter().any(|it| it.text.contains(&b' ') || it.text.starts_with(b"/"));
    if pairs.len() < MIN_PAIRS || has_request || pairs.iter().any(|it| it.label.is_empty()) {
        return false;
    }
    fields.clear();
    pairs.iter().for_each(|it| fields.push(it.label, &unescaped(it.text)));
    prefix.iter().take(1).for_each(|it| fields.push(b"start", it.text));
    true
}
