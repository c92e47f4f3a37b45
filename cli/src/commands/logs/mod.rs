//! `logs`: what the crawlers requested, and whether robots.txt allowed it.

mod addresses;
mod fields;
mod sources;
mod text;

use super::args::{BadValue, Deadline, crawler_name, day};
use crate::escape::{clipped, printable};
use crate::files::{is_stdin, name};
use crate::http::OWN_USER_AGENT;
use crate::i18n::{Localised, number, plural, t};
use crate::input::{Loader, Source};
use crate::output::{Cell, ExitStatus, Format, Rows, code, print_stderr, progress};
use addresses::AddressSource;
use anyhow::{Result, bail, ensure};
use robotscope_audit::Conclusion;
use robotscope_core::internal::fetch::governed_origins;
use robotscope_logs::{
    CrawlerTraffic, LineCounts, Log, LogFields, LogOptions, LogReader, LogRefusal, LogSummary,
    Savings,
};
use std::path::PathBuf;

const FIELDS: [&str; 10] = [
    "agent",
    "requests",
    "bytes",
    "violations",
    "saved",
    "saved_bytes",
    "obeys",
    "inside",
    "outside",
    "uncheckable",
];
const SHOWN_LINES: usize = 5;
const SHOWN_HOSTS: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE|FOLDER", required = true)]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "FILE|URL")]
    robots: Source,
    #[arg(long, value_name = "FILE|URL")]
    draft: Option<Source>,
    #[arg(long, value_name = "HOST")]
    host: Vec<String>,
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    since: Option<String>,
    #[arg(long, value_name = "NAME[=FILE|URL]", value_parser = address_source)]
    addresses: Vec<AddressSource>,
    #[arg(long, value_name = "url=FIELD,agent=FIELD,…", value_parser = fields::parse)]
    fields: Option<LogFields>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    deadline: Deadline,
}

fn address_source(given: &str) -> Result<AddressSource, BadValue> {
    let (crawler, list) = given.split_once('=').map_or((given, None), |(a, b)| (a, Some(b.into())));
    Ok(AddressSource { crawler: crawler_name(crawler)?, list })
}

pub fn run(args: Args) -> Result<ExitStatus> {
    let piped_logs = args.files.iter().filter(|path| is_stdin(path)).count();
    let piped = [Some(&args.robots), args.draft.as_ref()].into_iter().flatten();
    ensure!(piped_logs + piped.filter(|it| it.is_stdin()).count() <= 1, t!("cli.usage.stdinTwice"));
    let mut loader = Loader::new(args.deadline.timeout);
    let mut load = |source: &Source| loader.get(source.request_as(OWN_USER_AGENT));
    let file = load(&args.robots)?;
    let robots = file.rules()?;
    let draft = args.draft.as_ref().map(|source| load(source)?.rules()).transpose()?;
    let addresses = addresses::load(&args.addresses, args.deadline.timeout)?;
    let read_for = |hosts: Vec<String>| {
        let (draft, since, addresses) = (draft.clone(), args.since.clone(), addresses.clone());
        let (are_hosts_chosen, fields) =
            (!args.host.is_empty(), Vec::from_iter(args.fields.clone()));
        let options = LogOptions { are_hosts_chosen, fields, ..LogOptions::new(robots.clone()) };
        read(&args.files, LogOptions { draft, hosts, since, addresses, ..options })
    };

    let is_of_site = args.host.is_empty() && file.summary.fetched_as.is_some();
    let site = || governed_origins(&file.summary.name, &file.site.facts);
    let mut log = read_for(if is_of_site { site() } else { args.host.clone() })?;
    // The file may come from another host than the log, such as a staging server. So a log that
    // names only one host is judged for that host, as with `check --robots`.
    if let (Some(LogRefusal::WhichHost), [only]) = (&log.summary.refusal, &log.summary.hosts[..])
        && is_of_site
        && piped_logs == 0
    {
        print_stderr(t!("cli.logs.soleHost", host = clipped(&only.name)));
        log = read_for(Vec::new())?;
    }
    let summary = &log.summary;
    print_notes(summary);
    fields::print_sample(summary, args.fields.is_some());
    if let Some(refusal) = &summary.refusal {
        bail!("{}{}", refusal.text(), host_choice(summary));
    }
    let savings = draft.map(|draft| log.savings(&draft));
    match Rows::on_stdout(args.format, &FIELDS)? {
        None => text::write(summary, savings.as_ref())?,
        Some(rows) => {
            _ = rows.write_all(summary.crawlers.iter().map(|it| row(it, savings.as_ref())))?
        }
    }
    Ok(match summary.conclusion {
        Conclusion::Stop | Conclusion::Check => ExitStatus::Found,
        Conclusion::Unknown => ExitStatus::Incomplete,
        Conclusion::Go => ExitStatus::Clean,
    })
}

fn read(paths: &[PathBuf], options: LogOptions) -> Result<Log> {
    let mut reader = LogReader::new(options);
    // Listing them first reports a missing file before time is spent on a long one.
    let files = sources::list(paths)?;
    let bar =
        progress(t!("cli.progress.reading"), files.iter().map(|(_, size)| *size as usize).sum());
    for (path, _) in &files {
        reader.open(&name(path), sources::open(path, &bar)?);
        while reader.step() {}
    }
    Ok(reader.finish())
}

fn print_notes(summary: &LogSummary) {
    let LineCounts { read, skipped, unread } = summary.lines;
    if skipped + unread > 0 {
        let [read, skipped, unread] = [read, skipped, unread].map(|it| number(it as usize));
        print_stderr(t!("log.lines", read = read, skipped = skipped, unread = unread));
    }
    summary.notes.iter().for_each(|note| print_stderr(printable(&note.text())));
    for line in summary.unread.iter().take(SHOWN_LINES) {
        print_stderr(format_args!(
            "  {}:{}: {}",
            clipped(&line.file),
            line.line,
            clipped(&line.text)
        ));
    }
}

fn host_choice(summary: &LogSummary) -> String {
    let hosts = summary.hosts.iter().filter(|_| summary.refusal == Some(LogRefusal::WhichHost));
    let lines = hosts.take(SHOWN_HOSTS).map(|host| {
        let requests = plural!("log.requestCount", host.requests as usize);
        format!("\n  --host {}  ({requests})", clipped(&host.name))
    });
    lines.collect()
}

fn row<'a>(crawler: &'a CrawlerTraffic, savings: Option<&Savings>) -> [Cell<'a>; FIELDS.len()] {
    let saved = savings.map(|it| it.of(crawler.name));
    let identities = crawler.identities;
    [
        crawler.name.into(),
        crawler.amount.requests.into(),
        crawler.amount.bytes.into(),
        crawler.violations.into(),
        saved.map(|it| it.requests).into(),
        saved.map(|it| it.bytes).into(),
        code(crawler.obeys).into(),
        identities.map(|it| it.inside).into(),
        identities.map(|it| it.outside).into(),
        identities.map(|it| it.uncheckable).into(),
    ]
}
