//! The expectations file.
//!
//! ```text
//! robotscope-expect 1
//!
//! [Googlebot]
//! indexable https://shop.example/
//! allowed /assets/app.js
//! blocked /cart  # since the relaunch
//! ```

use crate::Verdict;
use crate::crawlers::{Crawler, known_crawler};
use crate::url::{check_url, has_trailing_text, split};
use serde::{Deserialize, Serialize};

const HEADER: &str = "robotscope-expect";
const VERSION: &str = "1";

/// A URL that must stay open or blocked for a crawler.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Expectation {
    /// A full URL or a path.
    pub url: String,
    /// Its name.
    pub crawler: String,
    /// Allowed or blocked.
    pub verdict: Verdict,
    /// The page must be indexable too, which robots.txt alone does not tell.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub indexable: bool,
}

impl Expectation {
    /// Expects `verdict`, which is allowed or blocked.
    pub fn new(url: &str, crawler: &str, verdict: Verdict) -> Self {
        Self { url: url.to_owned(), crawler: crawler.to_owned(), verdict, indexable: false }
    }

    /// Expects a page that the crawler may fetch and index.
    pub fn indexable(url: &str, crawler: &str) -> Self {
        Self { indexable: true, ..Self::new(url, crawler, Verdict::Allowed) }
    }

    /// As its line starts: `allowed`, `blocked` or `indexable`.
    pub fn demand(&self) -> &'static str {
        if self.indexable { "indexable" } else { self.verdict.as_str() }
    }

    /// Whether it names a URL that can be judged, and comes back from a file as it went in.
    #[doc(hidden)]
    pub fn is_well_formed(&self) -> bool {
        let fits_line = |text: &str| text.trim() == text && !text.contains(['\r', '\n']);
        let has_url = fits_line(&self.url)
            && is_url_or_path(&self.url)
            && without_comment(&self.url) == self.url
            && !has_trailing_text(&self.url);
        let has_crawler = known_crawler(&self.crawler).is_some()
            || fits_line(&self.crawler)
                && crawler_in(&format!("[{}]", self.crawler)) == Some(&self.crawler)
                && Crawler::read(&self.crawler).is_ok();
        has_url && has_crawler && check_url(&self.url).is_ok()
    }
}

/// Why a file could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ExpectationsError {
    /// It is not UTF-8.
    NotUtf8,
    /// It is from a later release.
    UnknownVersion {
        /// As the file states it.
        version: String,
    },
    /// A line is neither an entry, a crawler nor a comment.
    BadLine {
        /// Counted from 1.
        line: usize,
        /// What stands there.
        text: String,
    },
    /// It has no entry, so a check of it could never fail.
    Empty,
}

/// Reads a file. Entries above the first `[crawler]` line are for Googlebot. A `#` starts a
/// comment at the start of a line or after white space.
pub fn read_expectations(bytes: &[u8]) -> Result<Vec<Expectation>, ExpectationsError> {
    let text = str::from_utf8(bytes).map_err(|_| ExpectationsError::NotUtf8)?;
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let mut crawler = "Googlebot";
    let mut expectations = Vec::new();
    for (index, line) in text.split(['\n', '\r']).map(str::trim).enumerate() {
        let bad_line = || ExpectationsError::BadLine { line: index + 1, text: line.to_owned() };
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if line.starts_with('[') {
            crawler = crawler_in(line).ok_or_else(bad_line)?;
            continue;
        }
        let entry = without_comment(line);
        let (word, value) = entry.split_once(char::is_whitespace).ok_or_else(bad_line)?;
        let value = value.trim_start().to_owned();
        expectations.push(match word.trim_end_matches(':').to_ascii_lowercase().as_str() {
            HEADER if value == VERSION => continue,
            HEADER => return Err(ExpectationsError::UnknownVersion { version: value }),
            _ if !is_url_or_path(&value) => return Err(bad_line()),
            "allowed" => Expectation::new(&value, crawler, Verdict::Allowed),
            "blocked" => Expectation::new(&value, crawler, Verdict::Blocked),
            "indexable" => Expectation::indexable(&value, crawler),
            _ => return Err(bad_line()),
        });
    }
    if expectations.is_empty() { Err(ExpectationsError::Empty) } else { Ok(expectations) }
}

/// The line up to each place where a comment may start, then the whole line.
fn comment_cuts(line: &str) -> impl Iterator<Item = &str> {
    let before_hashes = line.match_indices('#').map(|(at, _)| &line[..at]);
    let cuts = before_hashes.filter(|before| before.ends_with(char::is_whitespace));
    cuts.map(str::trim_end).chain([line])
}

fn without_comment(line: &str) -> &str {
    comment_cuts(line).next().unwrap_or(line)
}

/// A `#` between the brackets is part of the name, which may be a whole User-Agent header.
fn crawler_in(line: &str) -> Option<&str> {
    let name = comment_cuts(line).find_map(|cut| cut.strip_prefix('[')?.strip_suffix(']'))?;
    Some(name.trim()).filter(|name| !name.is_empty())
}

/// `cart` alone would be read as a host, and pass or fail for its home page.
fn is_url_or_path(value: &str) -> bool {
    let (scheme, host, rest) = split(value);
    scheme.is_some() || value.starts_with('/') || (host.contains('.') && rest.starts_with('/'))
}

/// The file that [`read_expectations`] reads.
pub fn write_expectations(expectations: &[Expectation]) -> String {
    let one_line = |text: &str| text.replace(['\r', '\n'], " ");
    let mut text = format!("{HEADER} {VERSION}\n");
    for run in expectations.chunk_by(|a, b| a.crawler == b.crawler) {
        text += &format!("\n[{}]\n", one_line(&run[0].crawler));
        for entry in run {
            text += &format!("{} {}\n", entry.demand(), one_line(&entry.url));
        }
    }
    text
}
