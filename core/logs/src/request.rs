//! A request, whichever format it was logged in.

use std::borrow::Cow;

/// As the log has it, without the log's own escaping. What it does not tell is empty.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Request<'a> {
    /// A path with its query, or a full URL. Anything else asks for no page.
    pub target: Cow<'a, [u8]>,
    pub host: &'a [u8],
    /// The host stands where a user's name may stand too.
    pub is_host_unsure: bool,
    /// `None` if the record has no such field.
    pub agent: Option<Cow<'a, [u8]>>,
    pub peer: &'a [u8],
    /// What proxies reported, as in X-Forwarded-For.
    pub forwarded: &'a [u8],
    pub time: Option<i64>,
    pub status: u16,
    pub bytes: Option<u64>,
    pub query: Query,
    /// The usual name of the field that held the target, by which kinds of record are told apart.
    /// Empty where fields have no names. Others may leave out a header that was not sent.
    pub dialect: &'static str,
}

/// Whether the target would hold a query, had there been one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Query {
    #[default]
    Kept,
    /// Some servers keep it in a field of this name, and some do not.
    Unsure,
    Lost,
}

impl Request<'_> {
    /// `None` if it asks for no page.
    #[inline]
    pub fn path(&self) -> Option<Cow<'_, [u8]>> {
        if self.target.starts_with(b"/") {
            return Some(Cow::Borrowed(&self.target));
        }
        let (_, rest) = split_url(&self.target)?;
        Some(if rest.starts_with(b"/") { rest.into() } else { [b"/", rest].concat().into() })
    }

    /// The host, and whether a field vouches for it. Scanners put any host into a target.
    #[inline]
    pub fn named_host(&self) -> (&[u8], bool) {
        match split_url(&self.target) {
            Some((host, _)) => (host, false),
            None => (self.host, !self.is_host_unsure),
        }
    }
}

/// The host and the rest.
#[inline]
pub fn split_url(url: &[u8]) -> Option<(&[u8], &[u8])> {
    if url.starts_with(b"/") {
        return None;
    }
    let after = |scheme: &[u8]| {
        let (start, rest) = url.split_at_checked(scheme.len())?;
        start.eq_ignore_ascii_case(scheme).then_some(rest)
    };
    let rest = after(b"https://").or_else(|| after(b"http://"))?;
    let (authority, rest) = rest.split_at(memchr::memchr2(b'/', b'?', rest).unwrap_or(rest.len()));
    Some((authority.rsplit(|&byte| byte == b'@').next()?, rest))
}
