//! The `robotscope` command: files, HTTP and terminal output around `robotscope-core`.

mod commands;
mod http;
mod i18n;
mod input;
mod output;
mod parallel;

use anyhow::Result;
use clap::Parser;
use commands::{Cli, Command, check, diff, fix, gaps, help, lint, sitemap, survey};
use output::{ExitStatus, print_stderr};
use std::process::ExitCode;

fn main() -> ExitCode {
    let exit_status =
        Cli::try_parse().map_or_else(|_| help::respond(), run).unwrap_or_else(|error| {
            print_stderr(format_args!("robotscope: {error}"));
            ExitStatus::Incomplete
        });
    ExitCode::from(exit_status as u8)
}

fn run(cli: Cli) -> Result<ExitStatus> {
    if let Some(language) = cli.lang {
        i18n::choose_language(language);
    }
    match cli.command {
        Command::Check(args) => check::run(args),
        Command::Lint(args) => lint::run(args),
        Command::Gaps(args) => gaps::run(args),
        Command::Fix(args) => fix::run(args),
        Command::Diff(args) => diff::run(args),
        Command::Sitemap(args) => sitemap::run(args),
        Command::Survey(command) => survey::run(command),
        Command::Completions { shell } => help::completions(shell),
    }
}
