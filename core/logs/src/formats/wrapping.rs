//! Takes off what tools put around a line.

use super::cells::{Cells, SEPARATORS};
use super::fields::Fields;
use super::names::Role;
use super::pairs::is_tabbed;
use super::syntax::{contains, is_blank, is_host, number, split_once};
use crate::address::address;
use crate::records::trimmed;
use std::borrow::Cow;

pub const ESCAPE: u8 = 0x1B;

/// Without the colours that grep, Docker and Caddy add for a terminal.
pub fn without_colours(line: &[u8]) -> Cow<'_, [u8]> {
    let Some(at) = memchr::memchr(ESCAPE, line) else { return line.into() };
    let mut plain = line[..at].to_vec();
    for part in line[at + 1..].split(|&byte| byte == ESCAPE) {
        let code = part.iter().skip(1).take_while(|it| it.is_ascii_digit() || **it == b';').count();
        match (part.first(), part.get(code + 1)) {
            (Some(b'['), Some(b'm' | b'K')) => plain.extend(&part[code + 2..]),
            _ => plain.extend([ESCAPE].iter().chain(part)),
        }
    }
    plain.into()
}

/// A crash leaves zeros before the next line, and joined files their byte order marks.
pub fn without_padding(line: &[u8]) -> &[u8] {
    let line = &line[line.iter().take_while(|&&byte| byte == 0).count()..];
    trimmed(line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line))
}

/// Without the `access.log:` or `access.log:12:` that grep adds.
pub fn without_file_name(line: &[u8]) -> &[u8] {
    let first_word = &line[..memchr::memchr(b' ', line).unwrap_or(line.len())];
    if line.starts_with(b"{") || !first_word.contains(&b':') {
        return line;
    }
    let drive = if let [_, b':', b'\\', ..] = line { 2 } else { 0 };
    let Some((path, rest)) = split_once(&line[drive..], b':') else { return line };
    let name = path.rsplit(|byte| b"/\\".contains(byte)).next().unwrap_or(path);
    let first_word = rest.split(|&byte| byte == b' ').next().unwrap_or(rest);
    let is_named_as_log = contains(name, b"log")
        || contains(name, b"access")
        || [&b".gz"[..], b".txt", b"json"].iter().any(|ending| name.ends_with(ending));
    // Unlike the start of an IPv6 address or of a time.
    let has_letters =
        name.iter().filter(|it| it.is_ascii_alphabetic() && !it.is_ascii_hexdigit()).count() > 1;
    let starts_line = || {
        matches!(rest, [b'{' | b'[' | b'"', ..])
            || is_host(first_word)
            || address(first_word).is_some()
    };
    let is_file = !path.iter().any(|byte| b" \t\"[{,;|=?".contains(byte))
        && (is_named_as_log || (has_letters && starts_line()));
    let after_digits = &rest[rest.iter().take_while(|it| it.is_ascii_digit()).count()..];
    let is_port = after_digits.len() < rest.len()
        && after_digits.first().is_none_or(|it| *it == b' ' || SEPARATORS.contains(it));
    let is_tag = rest.starts_with(b" ");
    if !is_file || (is_port && !name.ends_with(b".log")) || is_tag || is_tabbed(line) {
        return line;
    }
    match split_once(rest, b':') {
        Some((digits, rest)) if number(digits).is_some() && address(first_word).is_none() => rest,
        _ => rest,
    }
}

/// The fields that may hold a whole line of another log, as Docker's `log` does.
pub fn lines_within(fields: &Fields) -> Vec<Vec<u8>> {
    let named = Vec::from_iter(fields.values(Role::Message).filter(|it| !is_blank(it)));
    let is_line = |value: &&[u8]| {
        (value.starts_with(b"{\"") || (contains(value, b" HTTP/") && value.contains(&b'"')))
            && !named.contains(value)
    };
    let others = fields.iter().map(|it| it.value).filter(is_line);
    named.iter().copied().chain(others).map(<[u8]>::to_vec).collect()
}

/// A spreadsheet fills up each row to the length of the longest.
pub fn without_empty_cells(line: &[u8]) -> &[u8] {
    &line[..line.len() - line.iter().rev().take_while(|byte| b",;".contains(byte)).count()]
}

/// The line within quotes, as CyberPanel, a JSON string or a spreadsheet has it.
pub fn unquoted(line: &[u8], cells: &mut Cells) -> Option<Vec<u8>> {
    if let [b'\'', within @ .., b'\''] = line {
        return Some(within.to_vec());
    }
    let within = line.strip_prefix(b"\"")?;
    let (before, after) = split_once(within, b'"')?;
    if before.ends_with(b"\\") {
        let line = line.strip_suffix(b",").unwrap_or(line);
        return serde_json::from_slice::<String>(line).ok().map(String::into_bytes);
    }
    let is_doubled = after.starts_with(b"\"");
    if !is_doubled && before.ends_with(b" ") {
        return within.strip_suffix(b"\"").map(<[u8]>::to_vec);
    }
    // A spreadsheet has cut the line at each comma or semicolon, and quoted the pieces.
    SEPARATORS.into_iter().rev().find_map(|separator| {
        let is_whole = cells.split(line, separator);
        let first = cells.untrimmed().next()?;
        let end = first.len() + first.iter().filter(|&&byte| byte == b'"').count() + 2;
        let is_its_separator =
            line.get(end - 1) == Some(&b'"') && line.get(end).is_none_or(|&next| next == separator);
        (is_whole && is_its_separator && (is_doubled || cells.filled() == 1))
            .then(|| Vec::from_iter(cells.untrimmed().take(cells.filled())).join(&separator))
    })
}
