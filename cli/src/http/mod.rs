//! Fetching. This reports what happened; the core says what it means.

mod client;
mod forward;
mod proxy;

use anyhow::Result;
use client::Client;
use robotscope_core::fetch::{FetchFacts, Hop};
use robotscope_core::{Failure, MAX_BYTES, MAX_REDIRECTS};
use std::io::{ErrorKind, Read};
use std::time::{Duration, Instant};
use ureq::http::HeaderMap;
use ureq::http::header::LOCATION;
use url::Url;

pub const OWN_USER_AGENT: &str = concat!("robotscope/", env!("CARGO_PKG_VERSION"));

/// One byte past the limit, so that the core can tell that there was more.
pub const ROBOTS_LIMIT: usize = MAX_BYTES + 1;

#[derive(Default)]
pub struct Fetched {
    pub facts: FetchFacts,
    /// Of the last response.
    pub headers: HeaderMap,
    /// Unpacked, and only of a 2xx response.
    pub body: Vec<u8>,
    /// The system's own words for a failure.
    pub detail: Option<String>,
}

pub struct Fetcher {
    client: Client,
}

impl Fetcher {
    /// `deadline` covers a whole fetch: every redirect, and the body.
    pub fn new(deadline: Duration) -> Result<Self> {
        Ok(Self { client: Client::new(deadline)? })
    }

    /// Reads at most `limit` bytes of the body.
    pub fn fetch(&self, url: &Url, user_agent: &str, limit: usize) -> Fetched {
        self.fetch_after(Duration::ZERO, url, user_agent, limit)
    }

    /// As [`Self::fetch`], with some of the deadline already `spent`.
    pub fn fetch_after(&self, spent: Duration, url: &Url, agent: &str, limit: usize) -> Fetched {
        let started = Instant::now();
        let mut fetched = Fetched::default();
        let mut url = url.clone();
        let mut elapsed = spent;
        loop {
            let mut response = match self.client.get(&url, agent, elapsed) {
                Ok(response) => response,
                Err(error) => return self.failed(fetched, &url, error),
            };
            let status = response.status();
            let next = redirect_target(&url, status.as_u16(), response.headers());
            if let Some(next) = next {
                fetched
                    .facts
                    .hops
                    .push(Hop { status: status.as_u16(), location: next.to_string() });
                if fetched.facts.hops.len() <= MAX_REDIRECTS {
                    (url, elapsed) = (next, spent + started.elapsed());
                    continue;
                }
            }
            fetched.facts.status = Some(status.as_u16());
            fetched.headers = std::mem::take(response.headers_mut());
            let mut body = response.into_body().into_reader().take(limit as u64);
            if status.is_success()
                && let Err(error) = body.read_to_end(&mut fetched.body)
            {
                return self.failed(fetched, &url, error.into());
            }
            return fetched;
        }
    }

    fn failed(&self, mut fetched: Fetched, url: &Url, error: ureq::Error) -> Fetched {
        let (failure, detail) = match (cause(&error), self.client.proxy_for(url)) {
            // Behind a proxy these failures may be its own, so the site is not blamed.
            (Failure::Dns | Failure::Refused | Failure::Network, Some(proxy)) => {
                (Failure::Network, Some(format!("proxy {proxy}: {error}")))
            }
            (failure @ (Failure::Dns | Failure::Refused | Failure::Timeout), _) => (failure, None),
            (failure, _) => (failure, Some(error.to_string())),
        };
        (fetched.facts.failure, fetched.detail) = (Some(failure), detail);
        fetched
    }
}

/// An http or https URL, without credentials or a fragment. No scheme means https.
pub fn web_url(text: &str) -> Option<Url> {
    let has_scheme = robotscope_core::url::split(text).0.is_some();
    let url = match text.strip_prefix("//") {
        _ if has_scheme => Url::parse(text),
        None if text.starts_with('/') => return None,
        rest => Url::parse(&format!("https://{}", rest.unwrap_or(text))),
    };
    fit_to_send(url.ok()?)
}

/// The robots.txt that governs `url`.
pub fn robots_url(url: &Url) -> Url {
    let mut robots = url.clone();
    robots.set_path("/robots.txt");
    robots.set_query(None);
    robots
}

fn fit_to_send(mut url: Url) -> Option<Url> {
    url.set_username("").ok()?;
    url.set_password(None).ok()?;
    url.set_fragment(None);
    matches!(url.scheme(), "http" | "https").then_some(url)
}

fn redirect_target(from: &Url, status: u16, headers: &HeaderMap) -> Option<Url> {
    // The statuses that a browser follows, so that the extension agrees.
    let location = headers.get(LOCATION).filter(|_| matches!(status, 301..=303 | 307 | 308))?;
    fit_to_send(from.join(&String::from_utf8_lossy(location.as_bytes())).ok()?)
}

fn cause(error: &ureq::Error) -> Failure {
    use ureq::Error;
    match error {
        Error::HostNotFound => Failure::Dns,
        Error::Timeout(_) => Failure::Timeout,
        Error::Tls(_) | Error::Rustls(_) => Failure::Tls,
        Error::Protocol(_) | Error::LargeResponseHeader(..) => Failure::BadResponse,
        Error::Io(io) if io.get_ref().is_some_and(|e| e.is::<rustls::Error>()) => Failure::Tls,
        Error::Io(io) if io.kind() == ErrorKind::ConnectionRefused => Failure::Refused,
        Error::Io(io) if io.kind() == ErrorKind::TimedOut => Failure::Timeout,
        _ => Failure::Network,
    }
}
