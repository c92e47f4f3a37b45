//! `watch`: one pass over a list of sites, which reports what has changed since the last.

mod delivery;
mod pass;
mod printer;
mod queue;
mod shared_files;
mod sites;
mod state;
mod visit;

use super::args::Deadline;
use crate::i18n::t;
use crate::input::ListArgs;
use crate::output::{ExitStatus, Format, print_stderr};
use crate::sites::Store;
use anyhow::{Result, anyhow};
use delivery::Delivery;
use pass::Pass;
use printer::Printer;
use std::path::PathBuf;
use visit::Visitor;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required_unless_present = "test_webhook")]
    sites: Option<PathBuf>,
    #[arg(long, value_name = "DIR", required_unless_present = "test_webhook")]
    state: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    expect: Option<PathBuf>,
    #[arg(long, value_name = "SITE")]
    closed: Vec<String>,
    #[arg(long)]
    robots_only: bool,
    #[arg(long, value_name = "URL")]
    webhook: Option<String>,
    #[arg(long)]
    test_webhook: bool,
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
    let delivery = Delivery::chosen(args.webhook.as_deref(), args.deadline.timeout)?;
    let (Some(list), Some(folder), false) = (&args.sites, &args.state, args.test_webhook) else {
        delivery.ok_or_else(|| anyhow!(t!("cli.watch.noWebhook")))?.send_test()?;
        print_stderr(t!("watch.webhook.sent"));
        return Ok(ExitStatus::Clean);
    };
    let listed = sites::read(list, &args.list_args, args.expect.as_deref(), &args.closed)?;
    let store = Store(folder);
    // Locking writes to the folder, so first refuse a folder that is not ours to write.
    state::refuse_foreign(&store)?;
    let _lock = store.lock()?;
    let (stored, was_damaged) = state::read(&store)?;

    let visitor = Visitor::new(&store, &listed.key_urls, args.robots_only, args.deadline.timeout)?;
    let mut pass = Pass::new(&store, stored, Printer::new(args.format), delivery);
    pass.run(&visitor, &listed.sites, args.concurrency.into());
    let has_strays = listed.report_stray_key_urls(pass.states());
    let (has_stop, is_incomplete) = pass.finish(&listed.sites);
    let is_incomplete = is_incomplete || has_strays || was_damaged || listed.is_incomplete;
    Ok(ExitStatus::of_finding(has_stop, is_incomplete))
}
