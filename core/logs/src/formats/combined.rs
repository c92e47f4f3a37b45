//! The combined format of Apache and nginx, with at most a host and some fields at its end added.
//!
//! This is a short cut for the commonest lines. Whatever it declines goes to the general readers.

use super::syntax::{contains, is_blank, is_host, status, target_of};
use super::unnamed::{is_hosters_name, is_later_host};
use super::words;
use super::wrapping::{ESCAPE, without_empty_cells};
use crate::address::is_address_list;
use crate::request::Request;
use crate::time::LastMinute;

/// As `[02/Mar/2026:00:59:40 +0100] `.
const STAMP_BYTES: usize = 29;

/// `[host] address - - [time] "request" status bytes "referrer" "agent" […]`
#[inline(always)]
pub fn read<'a>(line: &'a [u8], minute: &mut LastMinute) -> Option<Request<'a>> {
    let (start, rest) = until_quote(line)?;
    let (client, [b'[', stamp @ .., b']', b' ']) = start.split_last_chunk::<STAMP_BYTES>()? else {
        return None;
    };
    let (host, peer) = host_and_peer(client.strip_suffix(b" - - ")?)?;
    let (request_line, rest) = until_quote(rest)?;
    let (code, rest) = rest.strip_prefix(b" ")?.split_first_chunk::<3>()?;
    let (bytes, rest) = size(rest.strip_prefix(b" ")?)?;
    let (has_referrer, rest) = match rest.strip_prefix(b"\"-\"") {
        Some(rest) => (false, rest),
        None => (true, until_quote(rest.strip_prefix(b"\"")?)?.1),
    };
    let (agent, rest) = until_quote(rest.strip_prefix(b" \"")?)?;
    // Some servers write the two the other way round.
    if agent.starts_with(b"http") || (has_referrer && is_blank(agent)) {
        return None;
    }
    let (later_host, forwarded) = match rest {
        b"" | b" \"-\"" => Default::default(),
        // Only beside such a header is it certain that no later field is the real one.
        [b' ', rest @ ..] if agent.starts_with(b"Mozilla/") => host_and_forwarded(rest)?,
        _ => return None,
    };
    let target = match request_line {
        [b'G', b'E', b'T', b' ', target @ .., b' ', b'H', b'T', b'T', b'P', b'/', _, b'.', _]
            if target.starts_with(b"/") && !target.ends_with(b" ") =>
        {
            target
        }
        _ => target_of(request_line)?,
    };
    Some(Request {
        target: target.into(),
        host: if host.is_empty() { later_host } else { host },
        agent: Some(agent.into()),
        peer,
        forwarded,
        time: Some(minute.read(stamp)?),
        status: status(code)?,
        bytes: Some(bytes),
        ..Request::default()
    })
}

/// Among the fields that a site has added at the end.
fn host_and_forwarded(added: &[u8]) -> Option<(&[u8], &[u8])> {
    // After a server crash, the next line may be joined to this one.
    if added.contains(&ESCAPE) || contains(added, b"HTTP/") || contains(added, b"] \"") {
        return None;
    }
    let words = words::split(without_empty_cells(added))?;
    let host = words.iter().filter(|it| is_later_host(it)).min_by_key(|it| is_hosters_name(it));
    let forwarded = words.iter().find(|it| is_address_list(it.text));
    Some((host.map_or(b"", |it| it.text), forwarded.map_or(b"", |it| it.text)))
}

/// And what follows the space after it.
#[inline(always)]
fn size(text: &[u8]) -> Option<(u64, &[u8])> {
    let mut size = 0;
    for (at, &byte) in text.iter().enumerate().take(16) {
        match byte {
            b'0'..=b'9' => size = size * 10 + u64::from(byte - b'0'),
            b' ' if at > 0 => return Some((size, &text[at + 1..])),
            _ => break,
        }
    }
    Some((0, text.strip_prefix(b"- ")?))
}

/// What stands before and after the next quote. `None` if an escape or a colour comes first.
#[inline(always)]
fn until_quote(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let (field, rest) = text.split_at(memchr::memchr3(b'"', b'\\', ESCAPE, text)?);
    Some((field, rest.strip_prefix(b"\"")?))
}

#[inline(always)]
fn host_and_peer(client: &[u8]) -> Option<(&[u8], &[u8])> {
    // Eight bytes at once from each end cover an IPv4 address without a loop.
    let is_numeric =
        |bytes: &[u8; 8]| bytes.iter().fold(true, |all, it| all & matches!(it, b'.'..=b'9'));
    let ends = client.first_chunk().zip(client.last_chunk()).filter(|_| client.len() <= 16);
    if ends.is_some_and(|(start, end)| is_numeric(start) & is_numeric(end)) {
        return Some((b"", client));
    }
    let is_of_address = |byte: u8| matches!(byte, b'.'..=b':' | b'a'..=b'f');
    let Some(at) = client.iter().rposition(|&byte| !is_of_address(byte)) else {
        return Some((b"", client));
    };
    let (host, peer) = (&client[..at], &client[at + 1..]);
    (client[at] == b' ' && is_host(host)).then_some((host, peer))
}
