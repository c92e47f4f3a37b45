//! The part of a URL that rules are matched against, and the escaping that both sides share.

use std::borrow::Cow;

const HEX: &[u8; 16] = b"0123456789ABCDEF";

/// Path and query as a crawler would request them: no fragment, spaces and non-ASCII escaped,
/// escapes in upper case, nothing decoded.
pub fn path_of(url: &str) -> Cow<'_, str> {
    let (_, _, rest) = split(url);
    // Without early exit, this loop is vectorised.
    let plain = rest.bytes().fold(true, |all, b| all & (b > b'%') & (b < 0x7F));
    if plain && rest.starts_with('/') {
        return Cow::Borrowed(rest);
    }
    let rest = rest.split_once('#').map_or(rest, |(before, _)| before);
    let mut path = Vec::with_capacity(rest.len() + 8);
    if !rest.starts_with('/') {
        path.push(b'/');
    }
    escape_into(&mut path, rest.as_bytes(), |byte| !byte.is_ascii_graphic());
    Cow::Owned(String::from_utf8(path).expect("every other byte was escaped"))
}

/// As [`path_of`], for the path in a request. That may be any bytes, and has no host or fragment.
pub fn path_of_target(target: &[u8]) -> Cow<'_, [u8]> {
    if target.iter().fold(true, |all, &b| all & (b > b'%') & (b < 0x7F)) {
        return Cow::Borrowed(target);
    }
    let mut path = Vec::with_capacity(target.len() + 8);
    escape_into(&mut path, target, |byte| !byte.is_ascii_graphic() || byte == b'#');
    Cow::Owned(path)
}

/// The names in a path's query, each with its value if it has a `=`.
pub fn parameters(path: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let pairs = path.split_once('?').map_or("", |(_, query)| query).split('&');
    let pairs = pairs
        .map(|pair| pair.split_once('=').map_or((pair, None), |(name, value)| (name, Some(value))));
    pairs.filter(|(name, _)| !name.is_empty())
}

/// `scheme://host[:port]` in lower case, without credentials or a default port. A URL without a
/// scheme is taken as https. `None` for a bare path, and for schemes other than http and https.
pub fn origin_of(url: &str) -> Option<String> {
    let (scheme, authority, _) = split(url);
    let scheme = scheme.unwrap_or("https").to_ascii_lowercase();
    let default_port = match scheme.as_str() {
        "http" => ":80",
        "https" => ":443",
        _ => return None,
    };
    let host = authority.rsplit_once('@').map_or(authority, |(_, host)| host);
    let host = host.strip_suffix(default_port).unwrap_or(host);
    (!host.is_empty()).then(|| format!("{scheme}://{}", host.to_lowercase()))
}

/// The host of [`origin_of`], with its port.
pub fn host_of(url: &str) -> Option<String> {
    origin_of(url).map(|origin| split(&origin).1.to_owned())
}

/// Scheme, authority and the rest. As for Google, the scheme may be missing.
#[inline]
pub fn split(url: &str) -> (Option<&str>, &str, &str) {
    let delimiter = |text: &str| {
        text.bytes().position(|b| matches!(b, b'/' | b'?' | b';' | b'#')).unwrap_or(text.len())
    };
    let (before, after) = url.split_at(delimiter(url));
    let scheme = before.strip_suffix(':');
    let Some(rest) = after.strip_prefix("//").filter(|_| scheme.is_some() || before.is_empty())
    else {
        return (None, before, after);
    };
    let mut end = delimiter(rest);
    if rest[end..].starts_with(';') {
        // A semicolon in a password does not start the path.
        let authority = rest.split(['/', '?', '#']).next().unwrap_or(rest);
        end = authority.rfind('@').map_or(end, |at| at + delimiter(&rest[at..]));
    }
    (scheme, &rest[..end], &rest[end..])
}

/// Whether this is a host name or address, with credentials and a port if any.
pub fn is_host(authority: &str) -> bool {
    // Lists ask this a million times, nearly always about a plain name.
    if authority.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.')) {
        return !authority.is_empty() && !authority.starts_with('.');
    }
    let address = authority.rsplit_once('@').map_or(authority, |(_, address)| address);
    let host = match address.rsplit_once(':') {
        Some((host, port)) if port.parse::<u16>().is_ok() => host,
        _ => address,
    };
    if let Some(ipv6) = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return ipv6.bytes().all(|byte| byte.is_ascii_hexdigit() || matches!(byte, b':' | b'.'));
    }
    let is_host_char = |c: char| {
        c.is_ascii_alphanumeric() || "-._".contains(c) || !(c.is_ascii() || c.is_whitespace())
    };
    !host.is_empty() && !host.starts_with('.') && host.chars().all(is_host_char)
}

pub fn needs_escaping(pattern: &[u8]) -> bool {
    pattern.iter().fold(false, |any, &byte| any | (byte >= 0x80) | (byte == b'%'))
}

/// Unlike in a URL, a space in a pattern stays, and so matches nothing.
pub fn escape_pattern(pattern: &[u8]) -> Vec<u8> {
    let mut escaped = Vec::with_capacity(pattern.len() + 8);
    escape_into(&mut escaped, pattern, |byte| !byte.is_ascii());
    escaped
}

/// Whether [`path_of`] could return this, with any character in place of each non-ASCII byte.
pub fn could_be_path(path: &[u8]) -> bool {
    let is_lower_case_escape =
        |text: &[u8]| starts_with_escape(text) && text[1..3].iter().any(u8::is_ascii_lowercase);
    path.starts_with(b"/")
        && path.iter().all(|byte| byte.is_ascii_graphic() || !byte.is_ascii())
        && !memchr::memchr_iter(b'%', path).any(|at| is_lower_case_escape(&path[at..]))
}

fn starts_with_escape(text: &[u8]) -> bool {
    matches!(text, [b'%', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit())
}

fn escape_into(out: &mut Vec<u8>, mut text: &[u8], must_escape: impl Fn(u8) -> bool) {
    while let Some(at) = text.iter().position(|&byte| byte == b'%' || must_escape(byte)) {
        out.extend_from_slice(&text[..at]);
        text = &text[at..];
        let byte = text[0];
        if starts_with_escape(text) {
            out.extend([b'%', text[1].to_ascii_uppercase(), text[2].to_ascii_uppercase()]);
            text = &text[2..];
        } else if byte == b'%' {
            out.push(byte);
        } else {
            out.extend([b'%', HEX[usize::from(byte >> 4)], HEX[usize::from(byte & 15)]]);
        }
        text = &text[1..];
    }
    out.extend_from_slice(text);
}

/// Whether a name ends as files on the web do, and no host does.
pub fn has_file_ending(name: &[u8]) -> bool {
    const ENDINGS: &str = "htm html shtml php php5 asp aspx ashx axd jsp cfm cgi do action xml rss \
        json txt csv js css pdf doc docx xls xlsx ppt pptx jpg jpeg png gif svg webp ico mp3 mp4 \
        swf zip gz sh inc ini log sql bak";
    let ending = memchr::memrchr(b'.', name).map(|dot| &name[dot + 1..]);
    ending
        .is_some_and(|it| ENDINGS.split(' ').any(|known| it.eq_ignore_ascii_case(known.as_bytes())))
}

/// Whether a remark, a number or a second URL seems to follow, as in `/a.pdf, 12` or `/a /b`.
pub fn has_trailing_text(url: &str) -> bool {
    let url = url.as_bytes();
    memchr::memchr3_iter(b' ', b'\t', b',', url).any(|at| match (&url[..at], &url[at..]) {
        (_, [b' ' | b'\t', rest @ ..]) if rest.starts_with(b"/") || rest.starts_with(b"http") => {
            true
        }
        // A name straight after the comma, as in `/a.js,b.js`, is still part of the URL.
        (_, [b',', next, ..]) if !next.is_ascii_digit() && *next != b' ' => false,
        (before, _) => has_file_ending(before) && !before.contains(&b'?'),
    })
}
