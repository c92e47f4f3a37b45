//! The commands and their options. Their help is in the locales: see [`help`].

pub mod check;
pub mod diff;
pub mod fix;
pub mod gaps;
pub mod help;
pub mod lint;
pub mod sitemap;
pub mod survey;

use crate::http::OWN_USER_AGENT;
use crate::i18n;
use crate::input::source::{Loader, RobotsFile, Source};
use anyhow::Result;
use clap::{Parser, Subcommand};
use std::time::Duration;

#[derive(Parser)]
#[command(name = "robotscope", bin_name = "robotscope", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, display_order = 100, value_parser = language)]
    pub lang: Option<usize>,
}

#[derive(Subcommand)]
pub enum Command {
    Check(check::Args),
    Lint(lint::Args),
    Gaps(gaps::Args),
    Fix(fix::Args),
    Diff(diff::Args),
    Sitemap(sitemap::Args),
    #[command(subcommand)]
    Survey(survey::Command),
    Completions {
        #[arg(value_enum)]
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args)]
pub struct Deadline {
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
}

/// The arguments of a command that analyses one robots.txt.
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

fn language(tag: &str) -> Parsed<usize> {
    i18n::find_language(tag).ok_or("cli.usage.language")
}

fn seconds(given: &str) -> Parsed<Duration> {
    let seconds = given.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("cli.usage.seconds")
}

/// A crawler's name may be sent as a header too.
pub fn header_value(given: &str) -> Parsed<String> {
    let is_sendable = !given.trim().is_empty() && !given.contains(char::is_control);
    is_sendable.then(|| given.to_owned()).ok_or("cli.usage.header")
}
