//! Arguments that several commands take, and the parsers of their values.

use crate::http::{OWN_USER_AGENT, web_url};
use crate::i18n::{self, Localised, t};
use crate::input::{Loader, RobotsFile, Source};
use crate::output::Format;
use anyhow::Result;
use robotscope_audit::inspect::DEFAULT_RATE;
use robotscope_core::crawlers::Crawler;
use robotscope_core::internal::crawlers::NameFault;
use std::fmt;
use std::time::{Duration, SystemTime};

#[derive(clap::Args)]
pub struct Deadline {
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
}

#[derive(clap::Args)]
pub struct Rate {
    #[arg(long, value_name = "N", default_value_t = DEFAULT_RATE, value_parser = rate)]
    pub rate: f64,
}

/// The arguments of `lint` and `gaps`.
#[derive(clap::Args)]
pub struct AnalysisArgs {
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    #[command(flatten)]
    pub file: RobotsArg,
}

/// One robots.txt, and how to fetch it.
#[derive(clap::Args)]
pub struct RobotsArg {
    #[arg(value_name = "FILE|URL")]
    pub source: Source,
    #[arg(long, value_name = "HEADER", value_parser = header_value)]
    user_agent: Option<String>,
    #[command(flatten)]
    deadline: Deadline,
}

impl RobotsArg {
    /// With up to `limit` bytes of the body.
    pub fn load(&self, limit: usize) -> Result<RobotsFile> {
        let request = self.source.request_as(self.user_agent.as_deref().unwrap_or(OWN_USER_AGENT));
        Loader::new(self.deadline.timeout).get_up_to(&request, limit)
    }
}

/// Why a value was refused. It becomes text only when shown, as `--lang` may come later.
#[derive(Debug)]
pub enum BadValue {
    Language,
    Seconds,
    Rate,
    Origin,
    Header,
    Day,
    LogFields,
    Url,
    Crawler(NameFault),
}

impl BadValue {
    pub fn advice(&self) -> String {
        match self {
            Self::Language => t!("cli.usage.language", languages = i18n::language_list()),
            Self::Seconds => t!("cli.usage.seconds").into(),
            Self::Rate => t!("cli.usage.rate").into(),
            Self::Origin => t!("pages.badHost").into(),
            Self::Header => t!("cli.usage.header").into(),
            Self::Day => t!("cli.usage.date").into(),
            Self::LogFields => t!("cli.usage.logFields").into(),
            Self::Url => t!("test.not-a-url").into(),
            Self::Crawler(fault) => fault.text(),
        }
    }
}

/// clap may format an error before the language is chosen, so this must not look up a message.
impl fmt::Display for BadValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, out)
    }
}

impl std::error::Error for BadValue {}

type Parsed<T> = Result<T, BadValue>;

pub fn language(tag: &str) -> Parsed<usize> {
    i18n::find_language(tag).ok_or(BadValue::Language)
}

fn seconds(given: &str) -> Parsed<Duration> {
    let seconds = given.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadValue::Seconds)
}

fn rate(given: &str) -> Parsed<f64> {
    let is_usable = |rate: &f64| *rate == 0.0 || (0.01..=1e6).contains(rate);
    given.parse().ok().filter(is_usable).ok_or(BadValue::Rate)
}

/// A path would be dropped, and credentials would not be sent, so neither is taken.
pub fn origin(given: &str) -> Parsed<String> {
    let url = web_url(given).filter(|url| url.path() == "/" && !given.contains(['@', '?']));
    url.map(|url| url.origin().ascii_serialization()).ok_or(BadValue::Origin)
}

/// Returns the text unchanged: reports show it as given, and it may hold a User-Agent to send.
pub fn crawler_name(given: &str) -> Parsed<String> {
    Crawler::read(given).map(|_| given.to_owned()).map_err(BadValue::Crawler)
}

pub fn header_value(given: &str) -> Parsed<String> {
    let is_sendable = !given.trim().is_empty() && !given.contains(char::is_control);
    is_sendable.then(|| given.to_owned()).ok_or(BadValue::Header)
}

pub fn day(given: &str) -> Parsed<String> {
    let midnight = humantime::parse_rfc3339(&format!("{given}T00:00:00Z"));
    midnight.map(|_| given.to_owned()).or(Err(BadValue::Day))
}

/// Today's date in UTC, so that the command line and the browser agree on it.
pub fn today() -> String {
    humantime::format_rfc3339(SystemTime::now()).to_string()[..10].to_owned()
}

pub fn url_or_path(given: &str) -> Parsed<String> {
    let path = || given.starts_with('/').then(|| given.to_owned());
    let url = web_url(given).filter(|_| given.contains("://"));
    url.map(String::from).or_else(path).ok_or(BadValue::Url)
}
