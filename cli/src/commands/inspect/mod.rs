//! `inspect`: whether pages can be indexed, by robots.txt, their redirects, tags and canonicals.

mod printer;

use super::args::{Deadline, Rate, crawler_name, origin};
use super::identity::Identity;
use crate::escape::clipped;
use crate::http::{resolve, web_url};
use crate::i18n::{Localised, t};
use crate::input::{ListArgs, Skips, lists};
use crate::output::{ExitStatus, Format, pages, print_stderr, progress};
use crate::pages::{PageOptions, PageReader};
use crate::pool::Pool;
use anyhow::{Result, anyhow, ensure};
use printer::Printer;
use robotscope_audit::Conclusion;
use robotscope_audit::inspect::{CheckedPage, Setting, Stake, Trail, on_origin, summarise};
use robotscope_audit::page::AccessByOrigin;
use robotscope_core::internal::url::split;
use robotscope_lists::{ListError, SkipReason, UrlList, check_url};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Mutex;

/// Within so many rows the hosts take turns, so that one host's pace holds up no other. Rows are
/// printed in order, so no more than this wait in memory for that.
const MIXED_ROWS: usize = 10_000;

#[derive(clap::Args)]
pub struct Args {
    url: Vec<String>,
    #[arg(long, value_name = "FILE")]
    urls: Option<PathBuf>,
    #[command(flatten)]
    list_args: ListArgs,
    #[arg(long, value_name = "NAME|N", requires = "urls")]
    targets: Option<String>,
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    on: Option<String>,
    #[arg(long, value_name = "NAME", default_value = "Googlebot", value_parser = crawler_name)]
    agent: String,
    #[command(flatten)]
    rate: Rate,
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u8).range(1..=200))]
    concurrency: u8,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    identity: Identity,
    #[command(flatten)]
    deadline: Deadline,
}

struct Entry<'a> {
    given: &'a str,
    clicks: u32,
    /// Where it should end.
    target: Option<&'a str>,
}

pub fn run(args: Args) -> Result<ExitStatus> {
    ensure!(args.urls.is_some() || !args.url.is_empty(), t!("cli.usage.noPages"));
    let list = args.urls.as_deref().map(|path| lists::read(path, &args.list_args)).transpose()?;
    let (list, mut skips) = (list.unwrap_or_default(), Skips::default());
    let entries = entries(&args, &list, &mut skips)?;
    let reader = PageReader::new(PageOptions {
        crawler: args.agent.clone(),
        user_agent: args.identity.for_agent(&args.agent),
        rate: args.rate.rate,
        deadline: args.deadline.timeout,
        concurrency: args.concurrency.into(),
    })?;

    let bar = progress(t!("cli.progress.pages"), entries.len());
    let printer = Mutex::new(Printer::new(args.format, &entries, args.on.as_deref(), &bar)?);
    let inspect = |&index: &usize| {
        let Entry { given, target, .. } = entries[index];
        let url = address(given, args.on.as_deref()).expect("it was not skipped");
        let (mut trail, mut files) = (Trail::new(&url, &[]), AccessByOrigin::new(&args.agent));
        reader.complete(&mut trail, &mut files, |_, _| ());
        let now = reader.now().as_secs() as i64;
        let mut inspection = trail.inspect(Setting { files: &files, now, resolve: &resolve });
        target.into_iter().for_each(|it| inspection.aim_at(it, args.on.is_some(), &resolve));
        Ok(printer.lock().expect("no thread has panicked").add(index, inspection)?)
    };
    let width = usize::from(args.concurrency).min(entries.len());
    Pool::new(width)?.try_map(&hosts_in_turn(&entries, args.on.is_some()), inspect)?;
    let causes = printer.into_inner().expect("no thread has panicked").finish()?;
    drop(bar);

    let pages = entries.iter().zip(&causes).map(|(entry, after)| CheckedPage {
        url: entry.given,
        clicks: entry.clicks,
        stake: Stake::Listed,
        after,
        before: None,
        is_block_reviewed: false,
    });
    let summary = summarise(&Vec::from_iter(pages), None, &[]);
    printer::conclude(args.format, &pages::summary_text(&summary), entries.len())?;
    let is_incomplete = skips.finish() || summary.conclusion == Conclusion::Unknown;
    Ok(ExitStatus::of_finding(summary.conclusion == Conclusion::Stop, is_incomplete))
}

fn entries<'a>(args: &'a Args, list: &'a UrlList, skips: &mut Skips) -> Result<Vec<Entry<'a>>> {
    let find = |name: &String| {
        let missing = || anyhow!(ListError::NoSuchColumn { name: name.clone() }.text());
        list.find_column(name).ok_or_else(missing)
    };
    let targets = args.targets.as_ref().map(find).transpose()?.or_else(|| list.target_column());
    if let Some(column) = targets.filter(|_| args.targets.is_none()) {
        print_stderr(t!("cli.inspect.targets", name = clipped(&list.columns()[column])));
    }
    let typed = args
        .url
        .iter()
        .map(|url| (Entry { given: url.trim_ascii(), clicks: 0, target: None }, None));
    let listed = (0..list.len()).map(|at| {
        let target = targets.and_then(|column| list.cells(at).nth(column));
        (
            Entry { given: list.url(at), clicks: list.clicks(at).unwrap_or(0), target },
            Some(list.line(at)),
        )
    });
    skips.add_all(list.skipped());
    let is_usable = |(entry, line): &(Entry, _)| {
        let skip = |reason: &String| skips.add(*line, entry.given, || reason.clone());
        address(entry.given, args.on.as_deref()).inspect_err(skip).is_ok()
    };
    Ok(typed.chain(listed).filter(is_usable).map(|(entry, _)| entry).collect())
}

/// What to request, or why there is nothing.
fn address(given: &str, on: Option<&str>) -> Result<String, String> {
    check_url(given).map_err(|reason| reason.text())?;
    let url = match on {
        Some(origin) => web_url(&on_origin(origin, given)),
        None if split(given).1.is_empty() => return Err(t!("cli.skip.noOrigin").into()),
        None => web_url(given),
    };
    url.map(String::from).ok_or_else(|| SkipReason::BadHost.text())
}

fn hosts_in_turn(entries: &[Entry], is_one_host: bool) -> Vec<usize> {
    let mut order = Vec::from_iter(0..entries.len());
    for rows in order.chunks_mut(MIXED_ROWS).filter(|_| !is_one_host) {
        let mut seen = HashMap::<&str, usize>::new();
        rows.sort_by_cached_key(|&at| {
            *seen.entry(split(entries[at].given).1).and_modify(|it| *it += 1).or_default()
        });
    }
    order
}
