//! Fetching. This reports what happened; the core says what it means.

mod client;
mod decoding;
mod failure;
mod proxy;
mod urls;

pub use urls::{resolve, robots_url, web_url};

use anyhow::Result;
use client::Client;
use reqwest::StatusCode;
use reqwest::blocking::Response;
use reqwest::header::{HeaderMap, LOCATION};
use robotscope_core::internal::fetch::{FetchFacts, Field, Hop};
use robotscope_core::{Failure, MAX_BYTES, MAX_REDIRECTS};
use std::error::Error;
use std::io::{self, Read};
use std::time::{Duration, Instant};
use url::{Position, Url};

pub const OWN_USER_AGENT: &str = concat!("robotscope/", env!("CARGO_PKG_VERSION"));

/// One byte past the limit, so that the core can tell that there was more.
pub const ROBOTS_LIMIT: usize = MAX_BYTES + 1;

#[derive(Clone, Default)]
pub struct Fetched {
    pub facts: FetchFacts,
    /// Unpacked. Only a fetcher for pages reads that of an error.
    pub body: Vec<u8>,
    /// The system's own words for a failure.
    pub detail: Option<String>,
}

pub struct Fetcher {
    client: Client,
    deadline: Duration,
    max_redirects: usize,
    reads_errors: bool,
}

impl Fetcher {
    /// `deadline` covers a whole fetch: every redirect, and the body.
    pub fn new(deadline: Duration) -> Result<Self> {
        // Connections are not reused: one closed by the server would look like a failing site.
        let client = Client::new(0)?;
        Ok(Self { client, deadline, max_redirects: MAX_REDIRECTS, reads_errors: false })
    }

    /// It follows no redirect, and reads an error's body too, which may be a bot filter's. It reuses
    /// connections, so the caller must try again after one broke.
    pub fn for_pages(deadline: Duration, connections: usize) -> Result<Self> {
        Ok(Self {
            client: Client::new(connections)?,
            deadline,
            max_redirects: 0,
            reads_errors: true,
        })
    }

    /// In place of the number that robots.txt gets.
    pub fn with_max_redirects(self, max_redirects: usize) -> Self {
        Self { max_redirects, ..self }
    }

    /// Reads at most `limit` bytes of the body.
    pub fn fetch(&self, url: &Url, user_agent: &str, limit: usize) -> Fetched {
        self.fetch_since(Instant::now(), url, user_agent, limit)
    }

    /// As [`Self::fetch`], with the deadline counted from `started`.
    pub fn fetch_since(&self, started: Instant, url: &Url, agent: &str, limit: usize) -> Fetched {
        let mut fetched = Fetched::default();
        let mut url = url.clone();
        loop {
            let time_left = self.deadline.saturating_sub(started.elapsed());
            let response = match self.client.get(&url, agent, time_left) {
                Ok(response) => response,
                Err(error) => return self.failed(fetched, &url, &*error),
            };
            let status = response.status();
            let headers = fields(response.headers());
            if let Some(next) = redirect_target(&url, &response) {
                let (status, location) = (status.as_u16(), next.to_string());
                fetched.facts.hops.push(Hop { status, location, headers: headers.clone() });
                if fetched.facts.hops.len() <= self.max_redirects {
                    url = next;
                    continue;
                }
            }
            (fetched.facts.status, fetched.facts.headers) = (Some(status.as_u16()), headers);
            if (status.is_success() || self.reads_errors && !status.is_redirection())
                && let Err(error) = read_body(response, limit, &mut fetched.body)
            {
                return self.failed(fetched, &url, &error);
            }
            return fetched;
        }
    }

    /// Follows no redirect. An error tells only its kind, since the address may be a secret.
    pub fn post_json(&self, url: &Url, body: String) -> Result<StatusCode, Failure> {
        let response = self.client.post_json(url, body, OWN_USER_AGENT, self.deadline);
        response.map(|it| it.status()).map_err(|error| failure::cause(&*error))
    }

    fn failed(&self, mut fetched: Fetched, url: &Url, error: &(dyn Error + 'static)) -> Fetched {
        let detail = failure::detail(error);
        let (failure, detail) = match (failure::cause(error), self.client.proxy_for(url)) {
            // Behind a proxy, these failures may be the proxy's own, so the site is not blamed.
            (Failure::Dns | Failure::Refused | Failure::Network, Some(proxy)) => {
                let address = &proxy[Position::BeforeHost..Position::AfterPort];
                (Failure::Network, Some(format!("proxy {address}: {detail}")))
            }
            (failure @ (Failure::Dns | Failure::Refused | Failure::Timeout), _) => (failure, None),
            (failure, _) => (failure, Some(detail)),
        };
        (fetched.facts.failure, fetched.detail) = (Some(failure), detail);
        fetched
    }
}

fn read_body(response: Response, limit: usize, body: &mut Vec<u8>) -> io::Result<usize> {
    let headers = response.headers().clone();
    body.reserve(limit.min(response.content_length().unwrap_or(0) as usize));
    decoding::unpacked(response, &headers, limit)?.take(limit as u64).read_to_end(body)
}

fn fields(headers: &HeaderMap) -> Vec<Field> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let all = headers.iter();
    all.map(|(name, value)| Field { name: name.to_string(), value: text(value.as_bytes()) })
        .collect()
}

/// What a browser would follow, so that the extension agrees.
fn redirect_target(from: &Url, response: &Response) -> Option<Url> {
    let mut locations = response.headers().get_all(LOCATION).iter();
    let location = locations.next().filter(|first| locations.all(|other| other == *first))?;
    let is_followed = matches!(response.status().as_u16(), 301..=303 | 307 | 308);
    let location = Some(location.as_bytes()).filter(|it| is_followed && !it.is_empty())?;
    urls::fit_to_send(from.join(&String::from_utf8_lossy(location)).ok()?)
}
