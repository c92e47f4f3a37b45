//! `watch`: one pass over a list of sites, which reports what has changed since the last.

mod state;
mod visit;

use super::args::Deadline;
use crate::http::Fetcher;
use crate::i18n::{Localised, number, t};
use crate::input::{ListArgs, key_urls};
use crate::output::{
    Cell, ExitStatus, Format, Rows, Stdout, Tone, findings, paint, print_stderr, progress,
};
use crate::pool::Pool;
use crate::sites::{Store, read_list};
use anyhow::{Result, ensure};
use robotscope_audit::Level;
use robotscope_audit::watch::{Condition, SECOND_TRY_AFTER, WatchState};
use state::States;
use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{array, thread};
use visit::{Visit, Visitor, now};

#[derive(clap::Args)]
pub struct Args {
    sites: PathBuf,
    #[arg(long, value_name = "DIR")]
    state: PathBuf,
    #[arg(long, value_name = "FILE")]
    expect: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    // Twice the default of `survey`, because a site that stalls is asked twice.
    #[arg(long, value_name = "N", default_value = "64")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=200))]
    concurrency: u8,
    #[command(flatten)]
    list_args: ListArgs,
    #[command(flatten)]
    deadline: Deadline,
}

pub fn run(args: Args) -> Result<ExitStatus> {
    let (listed, list_status) = read_list(&args.sites, &args.list_args)?;
    let key_urls = args.expect.as_deref().map(key_urls::read).transpose()?.unwrap_or_default();
    let store = Store(&args.state);
    // Locking writes to the folder, so first refuse a folder that a newer version made.
    state::read(&store)?;
    let _lock = store.lock()?;
    let mut states = state::read(&store)?;
    let mut seen = HashSet::new();
    let sites: Vec<_> =
        listed.iter().map(|it| it.site.as_str()).filter(|&it| seen.insert(it)).collect();
    for &site in &sites {
        states.entry(site.to_owned()).or_insert_with(|| WatchState::new(now()));
    }

    let visitor =
        Visitor { store: &store, fetcher: Fetcher::new(args.deadline.timeout)?, key_urls };
    let mut visits = visit_all(&visitor, &sites, &states, args.concurrency.into())?;
    visits.sort_by_key(|it| it.update.findings.first().map(|gravest| gravest.level));
    let all_written = print_findings(&visits, args.format)?;
    // If the output was closed, save nothing, so that the next pass reports these findings again.
    ensure!(!Stdout::is_closed(), t!("cli.watch.unread"));
    print_failures(&visits, &states);
    for visit in &mut visits {
        visitor.save(visit)?;
        states.insert(visit.site.to_owned(), visit.update.state.clone());
    }
    state::save(&store, states)?;

    let has_stop =
        visits.iter().flat_map(|it| &it.update.findings).any(|it| it.level == Level::Stop);
    let is_unseen =
        |state: &WatchState| state.failure.is_some() || state.answer == Condition::Refused;
    let is_incomplete = visits.iter().any(|it| is_unseen(&it.update.state))
        || !all_written
        || list_status == ExitStatus::Incomplete;
    Ok(ExitStatus::of_finding(has_stop, is_incomplete))
}

/// The second tries come after all the first, so that a pause holds up no other site.
fn visit_all<'a>(
    visitor: &Visitor,
    sites: &[&'a str],
    states: &States,
    width: usize,
) -> Result<Vec<Visit<'a>>> {
    let bar = progress(t!("cli.progress.fetching"), sites.len());
    let pool = Pool::new(sites.len().min(width))?;
    let tried = pool.try_map(sites, |&site| {
        let visit = visitor.visit(site, &states[site], false)?;
        bar.inc(visit.is_some().into());
        Ok(visit.ok_or((site, Instant::now())))
    })?;
    let doubtful: Vec<_> = tried.iter().filter_map(|it| it.as_ref().err().copied()).collect();
    let confirmed = pool.try_map(&doubtful, |&(site, failed_at)| {
        thread::sleep(Duration::from_millis(SECOND_TRY_AFTER).saturating_sub(failed_at.elapsed()));
        visitor.visit(site, &states[site], true).inspect(|_| bar.inc(1))
    })?;
    Ok(tried.into_iter().flatten().chain(confirmed.into_iter().flatten()).collect())
}

fn print_findings(visits: &[Visit], format: Format) -> Result<bool> {
    let changed: Vec<_> = visits.iter().filter(|it| !it.update.findings.is_empty()).collect();
    // With no changes, print nothing, not even a header: cron mails any output.
    if changed.is_empty() {
        return Ok(true);
    }
    if let Some(rows) = Rows::on_stdout(format, &[&["site"][..], &findings::FIELDS].concat())? {
        let all = changed.iter().flat_map(|it| it.update.findings.iter().map(|one| (it.site, one)));
        return Ok(rows.write_all(all.map(|(site, finding)| -> [Cell; 10] {
            let mut cells = [site.into()].into_iter().chain(findings::cells(finding));
            array::from_fn(|_| cells.next().expect("a cell for each field"))
        }))?);
    }
    let block = |visit: &&Visit| {
        let all = visit.update.findings.iter().map(findings::to_text);
        format!("{}\n{}", paint(Tone::Strong, visit.site), String::from_iter(all))
    };
    let mut out = Stdout;
    out.write_all(Vec::from_iter(changed.iter().map(block)).join("\n").as_bytes())?;
    Ok(out.flush().map(|()| true)?)
}

/// Under cron, a failure is printed only when it begins. On a terminal, it is printed every time.
fn print_failures(visits: &[Visit], before: &States) {
    let is_watched_by_person = io::stderr().is_terminal();
    let mut failed = 0;
    for Visit { site, update, .. } in visits {
        let Some(cause) = update.state.failure else { continue };
        failed += 1;
        if is_watched_by_person || before[*site].failure.is_none() {
            print_stderr(t!("cli.watch.unchecked", site = site, reason = cause.text()));
        }
    }
    if is_watched_by_person {
        let changed = visits.iter().filter(|it| !it.update.findings.is_empty()).count();
        let [sites, changed, failed] = [visits.len(), changed, failed].map(number);
        print_stderr(t!("cli.watch.totals", sites = sites, changed = changed, failed = failed));
    }
}
