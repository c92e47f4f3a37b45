//! Arguments that several commands take, and the parsers of their values.

use crate::http::OWN_USER_AGENT;
use crate::i18n;
use crate::input::{Loader, RobotsFile, Source};
use crate::output::Format;
use anyhow::Result;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Deadline {
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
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
    source: Source,
    #[arg(long, value_name = "HEADER", value_parser = header_value)]
    user_agent: Option<String>,
    #[command(flatten)]
    deadline: Deadline,
}

impl RobotsArg {
    /// With up to `limit` bytes of the body.
    pub fn load(&self, limit: usize) -> Result<(RobotsFile, Vec<u8>)> {
        let request = self.source.request_as(self.user_agent.as_deref().unwrap_or(OWN_USER_AGENT));
        Loader::new(self.deadline.timeout).get_with_body(&request, limit)
    }
}

/// An error here is the key of a message, since `--lang` has not been read yet.
type Parsed<T> = Result<T, &'static str>;

pub fn language(tag: &str) -> Parsed<usize> {
    i18n::find_language(tag).ok_or("cli.usage.language")
}

fn seconds(given: &str) -> Parsed<Duration> {
    let seconds = given.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("cli.usage.seconds")
}

/// Also for crawlers' names, since a name may be sent as the User-Agent.
pub fn header_value(given: &str) -> Parsed<String> {
    let is_sendable = !given.trim().is_empty() && !given.contains(char::is_control);
    is_sendable.then(|| given.to_owned()).ok_or("cli.usage.header")
}
