//! `suggest`: the file, edited so that the expectations hold.

use super::args::{Deadline, today};
use super::editing::{EditArgs, Editing, READ_BYTES};
use crate::files::is_stdin;
use crate::http::OWN_USER_AGENT;
use crate::i18n::{Localised, t};
use crate::input::{ListArgs, Loader, Skips, Source, key_urls, lists};
use crate::output::{ExitStatus, print_stderr};
use anyhow::{Result, anyhow, ensure};
use robotscope_audit::Conclusion;
use robotscope_audit::edit::Done;
use robotscope_audit::edit::suggest::{SuggestRequest, WantedVerdict, suggest};
use robotscope_audit::review::Context;
use robotscope_lists::UrlList;
use robotscope_lists::bulk::BulkTest;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "FILE|URL")]
    robots: Source,
    #[arg(long, value_name = "FILE")]
    expect: PathBuf,
    #[arg(long, value_name = "FILE")]
    urls: Option<PathBuf>,
    #[arg(long)]
    own_group: bool,
    #[arg(long)]
    exact: bool,
    #[command(flatten)]
    edit: EditArgs,
    #[command(flatten)]
    list_args: ListArgs,
    #[command(flatten)]
    deadline: Deadline,
}

pub fn run(args: Args) -> Result<ExitStatus> {
    let piped = [
        args.robots.is_stdin(),
        is_stdin(&args.expect),
        args.urls.as_deref().is_some_and(is_stdin),
    ];
    ensure!(piped.into_iter().filter(|&it| it).count() <= 1, t!("cli.usage.stdinTwice"));
    let expectations = key_urls::read(&args.expect)?;
    let list = args.urls.as_deref().map(|path| lists::read(path, &args.list_args)).transpose()?;
    let mut skips = Skips::default();
    skips.add_all(list.iter().flat_map(UrlList::skipped));
    let source = args.robots.request_as(OWN_USER_AGENT);
    let file = Loader::new(args.deadline.timeout).get_up_to(&source, READ_BYTES)?;
    file.rules()?;

    let test = list.map(|list| BulkTest::of_list(list, None));
    let own = test.as_ref().map(|test| lists::own_urls(test, &[&file])).unwrap_or_default();
    let platform = args.edit.platform.choice();
    let today = &today();
    let context =
        Context { key_urls: &expectations, list: &own, platform, ..Context::nothing_known(today) };
    let editing = Editing { args: &args.edit, source: &args.robots, file: &file, context };
    let wanted = &Vec::from_iter(expectations.iter().map(WantedVerdict::from));
    let Args { own_group, exact, .. } = args;
    let request = SuggestRequest { wanted, whole: None, own_group, exact, also: &args.edit.also };
    let result =
        editing.make(|original| suggest(original, request))?.map_err(|it| anyhow!(it.text()))?;
    editing.deliver(&result, t!("suggest.nothing"))?;
    for done in &result.done {
        match done {
            Done::AlsoAffects { .. } => {
                print_stderr(format_args!("\n{}", t!("cli.suggest.ownGroup")))
            }
            Done::OthersChange { .. } if !exact && args.edit.also.is_empty() => {
                print_stderr(format_args!("\n{}", t!("cli.suggest.exact")))
            }
            _ => {}
        }
    }
    Ok(ExitStatus::of_finding(result.review.conclusion == Conclusion::Stop, skips.finish()))
}
