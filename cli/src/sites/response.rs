//! What a folder holds about one response.

use crate::http::Fetched;
use robotscope_audit::watch::fingerprint;
use robotscope_core::Failure;
use robotscope_core::internal::fetch::{FetchFacts, Field, Hop};
use serde::{Deserialize, Serialize};
use std::time::SystemTime;
use url::Url;

/// Of the folder's format, which its JSON file and each response state.
pub const VERSION: u64 = 1;

type Headers = Vec<(String, String)>;

/// The first line of a response's file. The body follows it, byte for byte.
#[derive(Serialize, Deserialize)]
pub struct ResponseHead {
    version: u64,
    pub url: String,
    pub user_agent: String,
    /// RFC 3339, in UTC.
    pub fetched_at: String,
    hops: Vec<StoredHop>,
    status: Option<u16>,
    failure: Option<Failure>,
    detail: Option<String>,
    headers: Headers,
    body_bytes: usize,
    /// Of the body. A survey, and a watch of version 1, have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fingerprint: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredHop {
    status: u16,
    location: String,
    #[serde(default)]
    headers: Headers,
}

impl ResponseHead {
    pub fn new(url: &Url, user_agent: &str, Fetched { facts, body, detail }: &Fetched) -> Self {
        let hop = |Hop { status, location, headers }: &Hop| StoredHop {
            status: *status,
            location: location.clone(),
            headers: to_store(headers),
        };
        Self {
            version: VERSION,
            url: url.to_string(),
            user_agent: user_agent.to_owned(),
            fetched_at: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
            hops: facts.hops.iter().map(hop).collect(),
            status: facts.status,
            failure: facts.failure,
            detail: detail.clone(),
            headers: to_store(&facts.headers),
            body_bytes: body.len(),
            fingerprint: None,
        }
    }

    pub fn with_fingerprint(self, body: &[u8]) -> Self {
        Self { fingerprint: Some(fingerprint(body)), ..self }
    }

    /// Whether the body is the one that was stored.
    pub fn fits(&self, body: &[u8]) -> bool {
        self.body_bytes == body.len()
            && self.fingerprint.as_ref().is_none_or(|it| *it == fingerprint(body))
    }

    pub fn facts(&self) -> FetchFacts {
        let hop = |StoredHop { status, location, headers }: &StoredHop| Hop {
            status: *status,
            location: location.clone(),
            headers: from_store(headers),
        };
        FetchFacts {
            hops: self.hops.iter().map(hop).collect(),
            status: self.status,
            headers: from_store(&self.headers),
            failure: self.failure,
            ..FetchFacts::default()
        }
    }
}

/// These folders get shared, and two headers may hold secrets. Redirects are in the hops.
fn to_store(headers: &[Field]) -> Headers {
    let kept = headers.iter().filter(|it| !matches!(&*it.name, "set-cookie" | "location"));
    kept.map(|it| (it.name.clone(), it.value.clone())).collect()
}

fn from_store(headers: &Headers) -> Vec<Field> {
    headers.iter().cloned().map(|(name, value)| Field { name, value }).collect()
}
