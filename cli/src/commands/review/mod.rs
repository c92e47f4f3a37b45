//! `review`: whether a change to robots.txt does harm.

mod markdown;
mod pages;

use super::args::{Deadline, Rate, header_value, today};
use crate::files::is_stdin;
use crate::http::OWN_USER_AGENT;
use crate::i18n::{number, plural, t};
use crate::input::{ListArgs, Loader, RobotsFile, Skips, Source, key_urls, lists};
use crate::output::findings::SHOWN_FINDINGS;
use crate::output::{ExitStatus, Format, Rows, Stdout, code, findings, phrases, print_stderr};
use crate::pages::PageOptions;
use anyhow::{Result, ensure};
use pages::{StagingCause, review_sites};
use robotscope_audit::key_urls::on_named_site;
use robotscope_audit::platform::{BlockChange, PlatformChoice, as_served};
use robotscope_audit::review::{Context, Review, review};
use robotscope_audit::{Conclusion, Level};
use robotscope_core::Budget;
use robotscope_core::internal::fetch::Site;
use robotscope_lists::UrlList;
use robotscope_lists::bulk::BulkTest;
use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;

/// Enough to see what lies past Google's limit.
const READ_BYTES: usize = 20 << 20;
const PAGES_AT_ONCE: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    old: Source,
    new: Source,
    #[arg(long, value_name = "FILE")]
    expect: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    urls: Option<PathBuf>,
    #[command(flatten)]
    list_args: ListArgs,
    #[arg(long)]
    robots_only: bool,
    #[arg(long)]
    own_block: bool,
    #[arg(long, value_name = "CAUSE", value_enum, conflicts_with = "robots_only")]
    staging: Vec<StagingCause>,
    #[command(flatten)]
    rate: Rate,
    #[arg(long, value_enum, default_value_t)]
    format: ReviewFormat,
    #[arg(long, value_name = "HEADER", value_parser = header_value)]
    user_agent: Option<String>,
    #[command(flatten)]
    deadline: Deadline,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum ReviewFormat {
    #[default]
    Text,
    Jsonl,
    Csv,
    Markdown,
}

pub fn run(args: Args) -> Result<ExitStatus> {
    let piped_lists = [&args.expect, &args.urls].into_iter().flatten().filter(|it| is_stdin(it));
    let piped =
        piped_lists.count() + [&args.old, &args.new].iter().filter(|it| it.is_stdin()).count();
    ensure!(piped <= 1, t!("cli.usage.stdinTwice"));
    let key_urls = args.expect.as_deref().map(key_urls::read).transpose()?.unwrap_or_default();
    let list = args.urls.as_deref().map(|path| lists::read(path, &args.list_args)).transpose()?;
    let mut skips = Skips::default();
    skips.add_all(list.iter().flat_map(UrlList::skipped));

    let mut loader = Loader::new(args.deadline.timeout);
    let user_agent = args.user_agent.as_deref().unwrap_or(OWN_USER_AGENT);
    let mut load = |source: &Source| -> Result<RobotsFile> {
        let file = loader.get_up_to(&source.request_as(user_agent), READ_BYTES)?;
        file.summary.print_notice();
        Ok(file)
    };
    let (old, mut new) = (load(&args.old)?, load(&args.new)?);
    let choice = PlatformChoice { platform: None, owns_block: args.own_block };
    // Only a site shows that Cloudflare adds the block. In a saved file it may be a copy.
    if !matches!(args.old, Source::File(_))
        && matches!(args.new, Source::File(_))
        && let Some(served) = as_served(&old.site, &new.site, choice)
        && served.change == BlockChange::Missing
    {
        print_stderr(t!("cli.platform.served"));
        new.site = Site::from_file(&served.body);
    }
    let test = list.map(|list| BulkTest::of_list(list, None));
    let list = test.as_ref().map(|test| lists::own_urls(test, &[&old, &new])).unwrap_or_default();
    let (key_urls, today) = (on_named_site(&key_urls, &new.origins()), &today());
    let context = Context {
        key_urls: &key_urls,
        list: &list,
        platform: choice,
        ..Context::nothing_known(today)
    };
    let result = if args.robots_only || new.origins().is_empty() {
        review(&old.site, &new.site, context, &Budget::default())
    } else {
        let options = PageOptions {
            crawler: "Googlebot".into(),
            user_agent: user_agent.into(),
            rate: args.rate.rate,
            deadline: args.deadline.timeout,
            concurrency: PAGES_AT_ONCE,
        };
        review_sites([&old, &new], context, &args.staging, options)?
    };

    let all_written = match args.format {
        ReviewFormat::Text => print(&to_text(&result))?,
        ReviewFormat::Markdown => print(&markdown::to_markdown(&result))?,
        ReviewFormat::Jsonl => print_rows(&result, Format::Jsonl)?,
        ReviewFormat::Csv => print_rows(&result, Format::Csv)?,
    };
    let is_incomplete = skips.finish() || !all_written || result.conclusion == Conclusion::Unknown;
    Ok(ExitStatus::of_finding(result.conclusion == Conclusion::Stop, is_incomplete))
}

fn print(text: &str) -> Result<bool> {
    Stdout.write_all(text.as_bytes())?;
    Ok(true)
}

fn print_rows(result: &Review, format: Format) -> Result<bool> {
    if let Some(existing) = findings::existing_text(result) {
        print_stderr(existing.trim_end());
    }
    print_stderr(findings::title(result));
    let rows = Rows::on_stdout(format, &findings::FIELDS)?.expect("the format has rows");
    Ok(rows.write_all(result.findings.iter().map(findings::cells))?)
}

fn to_text(result: &Review) -> String {
    let mut blocks = vec![findings::banner(result) + "\n"];
    blocks.extend(result.findings.iter().take(SHOWN_FINDINGS).map(findings::to_text));
    blocks.extend(findings::existing_text(result));
    blocks.extend(footnotes(result).map(|note| note + "\n"));
    blocks.join("\n")
}

fn footnotes(result: &Review) -> impl Iterator<Item = String> {
    let unlisted = result.findings.len().saturating_sub(SHOWN_FINDINGS);
    let (keys, urls) = (number(result.key_urls), number(result.listed_urls));
    let notes = [
        result.findings.is_empty().then(|| t!("changes.none").to_owned()),
        (unlisted > 0).then(|| phrases::unlisted(unlisted)),
        (result.key_urls + result.listed_urls > 0)
            .then(|| t!("review.judged", keys = keys, urls = urls)),
        (result.pages_read > 0).then(|| {
            format!("{} {}", plural!("review.pagesRead", result.pages_read), t!("pages.asServed"))
        }),
        (result.pages_read > 0 && result.listed_urls > 0)
            .then(|| t!("cli.review.listUnread").into()),
    ];
    let stops = result.findings.iter().filter(|it| it.level != Level::Info);
    let marks = stops.filter_map(|it| it.expectable.as_ref().map(|it| code(it.cause)));
    let hints =
        BTreeSet::from_iter(marks).into_iter().map(|it| t!("cli.review.staging", cause = it));
    notes.into_iter().flatten().chain(hints)
}
