//! The watched sites in the file that the extension's "Export everything" writes.

use robotscope_core::expectations::Expectation;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

const FORMAT: &str = "robotscope-export";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WatchedSite {
    /// An origin, or a host as a list names it.
    pub site: String,
    pub label: Option<String>,
    pub is_meant_closed: bool,
    /// Those that shared its robots.txt when it was exported.
    pub origins: Vec<String>,
    pub key_urls: Vec<Expectation>,
}

/// Worded by the message `exportFault.<code>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ExportError {
    Damaged,
    Newer { version: u64 },
}

#[derive(Deserialize)]
struct Head {
    format: String,
    version: u64,
}

#[derive(Deserialize)]
struct Export {
    sites: Vec<Record>,
}

#[derive(Deserialize)]
struct Record {
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    origin: String,
    key_urls: Vec<Expectation>,
    watch: Option<Watch>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Watch {
    label: Option<String>,
    #[serde(default)]
    is_meant_closed: bool,
    #[serde(default)]
    is_scheme_guessed: bool,
}

/// Whether the text is JSON, or holds an export among other text, and so is no list of sites.
pub fn is_export(text: &str) -> bool {
    text.trim_start_matches('\u{FEFF}').trim_start().starts_with('{')
        || text.contains(&format!("\"{FORMAT}\""))
}

pub fn read_export(text: &str) -> Result<Vec<WatchedSite>, ExportError> {
    let text = text.trim_start_matches('\u{FEFF}');
    match serde_json::from_str(text) {
        Ok(Head { format, version: VERSION }) if format == FORMAT => {}
        Ok(Head { format, version }) if format == FORMAT && version > VERSION => {
            return Err(ExportError::Newer { version });
        }
        _ => return Err(ExportError::Damaged),
    }
    let Export { sites } = serde_json::from_str(text).map_err(|_| ExportError::Damaged)?;
    Ok(sites.iter().flat_map(|it| watched_in(&it.entries)).collect())
}

/// An origin that is watched by itself may be another client's, and keeps its key URLs to itself.
fn key_urls_of(origin: &str, entries: &[Entry]) -> Vec<Expectation> {
    // Where two origins disagree about a URL, the one that serves the file, the last, decides.
    let own = entries.iter().rev().filter(|it| it.origin == origin || it.watch.is_none());
    let mut known = HashSet::new();
    let all = own.flat_map(|it| &it.key_urls);
    all.filter(|it| known.insert((&it.url, it.crawler.to_lowercase()))).cloned().collect()
}

fn watched_in(entries: &[Entry]) -> impl Iterator<Item = WatchedSite> {
    entries.iter().filter_map(move |Entry { origin, watch, .. }| {
        let watch = watch.as_ref()?;
        let host = origin.strip_prefix("https://").filter(|_| watch.is_scheme_guessed);
        Some(WatchedSite {
            site: host.unwrap_or(origin).to_owned(),
            label: watch.label.clone(),
            is_meant_closed: watch.is_meant_closed,
            origins: entries.iter().map(|it| it.origin.clone()).collect(),
            key_urls: key_urls_of(origin, entries),
        })
    })
}
