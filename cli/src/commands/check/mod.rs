//! `check`: a verdict for each URL and crawler.

mod expectations;
pub mod judges;
mod options;
pub mod printer;
pub mod tally;

pub use options::CheckOptions;

use crate::i18n::{say_coded, word};
use crate::input::files::is_stdin;
use crate::input::{ListArgs, Skips, lists};
use crate::input::{Loader, Source};
use crate::output::ExitStatus;
use anyhow::{Result, ensure};
use judges::Questions;
use printer::{ExtraField, VerdictPrinter};
use robotscope_lists::check_url;
use std::path::PathBuf;
use tally::Tally;

#[derive(clap::Args)]
pub struct Args {
    url: Vec<String>,
    #[arg(long, value_name = "FILE")]
    urls: Option<PathBuf>,
    #[command(flatten)]
    list_args: ListArgs,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["url", "urls", "agent"])]
    expect: Option<PathBuf>,
    #[command(flatten)]
    options: CheckOptions,
}

pub fn run(Args { url, urls, list_args, expect, options }: Args) -> Result<ExitStatus> {
    let input = expect.as_ref().or(urls.as_ref());
    ensure!(input.is_some() || !url.is_empty(), word("cli.usage.noUrls"));
    let both_piped = input.is_some_and(|path| is_stdin(path))
        && options.robots.as_ref().is_some_and(Source::is_stdin);
    ensure!(!both_piped, word("cli.usage.stdinTwice"));
    if let Some(path) = &expect {
        return expectations::run(path, &options);
    }

    let list = urls.map(|path| lists::read(&path, &list_args)).transpose()?.unwrap_or_default();
    let mut questions = Questions::new(&options);
    let mut skips = Skips::default();
    for url in url.iter().map(|url| url.trim_ascii()) {
        match check_url(url) {
            Ok(()) => questions.add(url, &options.agent, None, &mut skips),
            Err(reason) => skips.add(None, url, || say_coded("list.skip", reason)),
        }
    }
    skips.add_all(list.skipped());
    for (index, url) in list.urls().enumerate() {
        questions.add(url, &options.agent, Some(list.line(index)), &mut skips);
    }

    let hearing = questions.hear(&mut Loader::new(options.deadline.timeout))?;
    let mut printer = VerdictPrinter::new(&hearing, options.format, ExtraField::None)?;
    let mut tally = Tally::default();
    for (url, judges) in hearing.cases() {
        for judge in judges {
            let decision = judge.access.check(url);
            tally.add(decision.verdict);
            printer.print(url, judge, decision, None)?;
        }
    }
    printer.finish(|| (tally.total() > 1).then(|| tally.to_text()))?;
    Ok(tally.exit_status().max(ExitStatus::of(false, skips.finish())))
}
