//! What the extension, the site and the command line report about a request.

use super::challenge::{is_challenge, is_filter_page};
use super::field::Field;
use crate::Failure;
use serde::Deserialize;

/// A response that redirected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Hop {
    /// 0 where a web page made the request, since it sees only where the redirects end.
    pub status: u16,
    /// Where it pointed, as an absolute URL.
    pub location: String,
    #[serde(default)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub headers: Vec<Field>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FetchFacts {
    pub hops: Vec<Hop>,
    /// Of the last response, if one came.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub status: Option<u16>,
    /// Of the last response, with their names in lower case.
    #[serde(default)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub headers: Vec<Field>,
    /// Repeated headers came as one, joined by commas, as from Firefox and from `fetch`.
    #[serde(default)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub headers_joined: bool,
    /// Set beside `status` when the body broke off.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub failure: Option<Failure>,
    /// The response ended when the connection did, and the client would not have noticed if that
    /// was in the middle of the headers or of a packed body. Browsers do not.
    #[serde(default)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub end_unchecked: bool,
    /// `Content-Encoding` names a compression that the client knows, and yet did not undo.
    #[serde(default)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub left_packed: bool,
    /// At least one of the requests carried the user's cookies and credentials.
    #[serde(default)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub with_login: bool,
    /// The origins to which they went.
    #[serde(default)]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub login_origins: Vec<String>,
}

impl FetchFacts {
    /// Like [`Self::fault`], for a web page. A filter's page often has a noindex, which is not the site's.
    pub fn page_fault(&self, body: &[u8]) -> Option<Failure> {
        self.fault(body.len()).or_else(|| is_filter_page(body).then_some(Failure::Challenge))
    }

    /// Why the response is not the site's whole answer, even if the client saw nothing wrong.
    /// This holds for any URL. `body_len` is the length of what was read, once unpacked.
    pub fn fault(&self, body_len: usize) -> Option<Failure> {
        let mut responses = self.hops.iter().map(|hop| &hop.headers).chain([&self.headers]);
        match self.status {
            _ if responses.any(|headers| is_challenge(headers)) => Some(Failure::Challenge),
            // An error page's body is never read, so it does not matter if that broke off.
            Some(400..=599) => None,
            _ if self.failure.is_some() => self.failure,
            None => Some(Failure::Network),
            Some(206) if !self.range_is_whole() => Some(Failure::Partial),
            Some(200) if self.header("content-range").is_some() && !self.range_is_whole() => {
                Some(Failure::Partial)
            }
            // A response that was cut off in its headers also looks like an empty 200.
            Some(200) if self.end_unchecked && body_len == 0 => Some(Failure::Partial),
            Some(200..=299) if self.left_packed && body_len > 0 => Some(Failure::Undecodable),
            Some(_) => None,
        }
    }

    pub(super) fn is_packed(&self) -> bool {
        self.header("content-encoding").is_some_and(|it| !it.eq_ignore_ascii_case("identity"))
    }

    fn range_is_whole(&self) -> bool {
        let last_and_total = || {
            let range = self.header("content-range")?.strip_prefix("bytes 0-")?;
            let (last, total) = range.split_once('/')?;
            Some((last.parse::<u64>().ok()?, total.parse::<u64>().ok()?))
        };
        last_and_total().is_some_and(|(last, total)| total.checked_sub(1) == Some(last))
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|header| header.name == name).map(|header| &*header.value)
    }
}
