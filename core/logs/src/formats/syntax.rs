//! The small things that all formats are made of.

use crate::request::split_url;
use percent_encoding::percent_decode;
use std::borrow::Cow;

const METHODS: [&[u8]; 9] =
    [b"GET", b"HEAD", b"POST", b"PUT", b"DELETE", b"OPTIONS", b"PATCH", b"TRACE", b"PROPFIND"];

#[inline]
pub fn split_once(text: &[u8], separator: u8) -> Option<(&[u8], &[u8])> {
    let at = text.iter().position(|&byte| byte == separator)?;
    Some((&text[..at], &text[at + 1..]))
}

pub fn contains(text: &[u8], part: &[u8]) -> bool {
    memchr::memchr_iter(part[0], text).any(|at| text[at..].starts_with(part))
}

/// Of up to 15 digits, which JavaScript still holds exactly.
#[inline]
pub fn number(digits: &[u8]) -> Option<u64> {
    let add =
        |sum: u64, digit: &u8| digit.is_ascii_digit().then(|| sum * 10 + u64::from(digit - b'0'));
    (1..=15).contains(&digits.len()).then(|| digits.iter().try_fold(0, add))?
}

/// 0 where the server gave no answer.
#[inline]
pub fn status(text: &[u8]) -> Option<u16> {
    match text {
        b"-" | b"0" | b"-1" => Some(0),
        [_, _, _] => number(text).map(|it| it as u16),
        _ => None,
    }
}

/// Tells a status from a size or a port where its place does not.
pub fn is_usual_status(text: &[u8]) -> bool {
    matches!(
        status(text),
        Some(
            101 | 200..=208 | 300..=308 | 400..=431 | 444 | 451 | 494..=499 | 500..=511 | 520..=530,
        )
    )
}

pub fn is_blank(text: &[u8]) -> bool {
    matches!(text, b"" | b"-")
}

pub fn is_method(text: &[u8]) -> bool {
    METHODS.contains(&text)
}

pub fn is_protocol(text: &[u8]) -> bool {
    text.starts_with(b"HTTP/") && text.len() <= "HTTP/1.1".len()
}

/// A path or a full URL.
pub fn is_target(text: &[u8]) -> bool {
    text.starts_with(b"/") || split_url(text).is_some()
}

/// Of `GET /a HTTP/1.1`. A target may hold spaces, and the protocol may be missing.
#[inline]
pub fn target_of(request_line: &[u8]) -> Option<&[u8]> {
    let (method, rest) = split_once(request_line, b' ')?;
    let target = match rest {
        [target @ .., b' ', b'H', b'T', b'T', b'P', b'/', _, b'.', _]
        | [target @ .., b' ', b'H', b'T', b'T', b'P', b'/', _] => target.trim_ascii(),
        _ => rest,
    };
    let is_method = method.len() > 2 && method.iter().all(u8::is_ascii_alphabetic);
    (is_method && (is_target(target) || target == b"*")).then_some(target)
}

/// Of a field that holds a request line or its target.
pub fn target_in(text: &[u8]) -> Option<&[u8]> {
    if is_target(text) { Some(text) } else { target_of(text) }
}

/// Of `shop.example/a`.
pub fn host_and_path(text: &[u8]) -> Option<(&[u8], &[u8])> {
    Some(text.split_at(memchr::memchr(b'/', text)?)).filter(|(host, _)| is_host(host))
}

/// A name such as `shop.example` or `localhost:8080`, unlike an address or `TLSv1.3`.
pub fn is_host(text: &[u8]) -> bool {
    // This settles most words at their first bytes.
    if !text
        .iter()
        .all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'_' | b':'))
    {
        return false;
    }
    let (name, port) = split_once(text, b':').unwrap_or((text, b"80"));
    let name = name.strip_suffix(b".").unwrap_or(name);
    let ending = name.rsplit(|&byte| byte == b'.').next().unwrap_or_default();
    let is_ending = ending.starts_with(b"xn--")
        || (ending.len() > 1 && ending.iter().all(u8::is_ascii_alphabetic));
    is_ending
        && (ending.len() < name.len() || name.len() < text.len() || name == b"localhost")
        && number(port).is_some()
}

/// Undoes Apache's `\"` and `\xhh`, and nginx's `\x22`.
pub fn unescaped(mut text: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memchr(b'\\', text).is_none() {
        return text.into();
    }
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut plain = Vec::with_capacity(text.len());
    loop {
        let (byte, rest) = match text {
            [b'\\', b'x', high, low, rest @ ..]
                if let (Some(high), Some(low)) = (digit(high), digit(low)) =>
            {
                ((high * 16 + low) as u8, rest)
            }
            [b'\\', b't', rest @ ..] => (b'\t', rest),
            [b'\\', byte @ (b'"' | b'\\'), rest @ ..] | [byte, rest @ ..] => (*byte, rest),
            [] => return plain.into(),
        };
        plain.push(byte);
        text = rest;
    }
}

/// With its spaces back, which IIS writes as `+`, and CDNs as `%20` or `%2520`.
pub fn plain_agent(text: &[u8]) -> Cow<'_, [u8]> {
    match text {
        b"REDACTED" => Cow::Borrowed(b""),
        _ if text.contains(&b' ') => text.into(),
        _ if text.contains(&b'%') => {
            percent_decode(&Vec::from_iter(percent_decode(text))).collect()
        }
        _ => text.iter().map(|&byte| if byte == b'+' { b' ' } else { byte }).collect(),
    }
}
