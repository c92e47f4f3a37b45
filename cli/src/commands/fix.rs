//! `fix`: the corrected file on standard output, and what that changes on standard error.

use super::editing::{EditArgs, Editing, KeyUrlsArg, READ_BYTES};
use crate::commands::args::{RobotsArg, today};
use crate::i18n::t;
use crate::output::{ExitStatus, changes, print_stderr};
use anyhow::{Result, ensure};
use robotscope_audit::edit::fix::{FixChoice, GapScope, fix};
use robotscope_audit::edit::gaps::Remedy;
use robotscope_audit::review::Context;
use robotscope_core::Budget;
use robotscope_core::diff::diff;
use robotscope_core::internal::fetch::Basis;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, conflicts_with_all = ["gaps", "also"])]
    safe: bool,
    #[arg(long, value_enum, value_name = "HOW")]
    gaps: Option<GapChoice>,
    #[command(flatten)]
    edit: EditArgs,
    #[command(flatten)]
    key_urls: KeyUrlsArg,
    #[command(flatten)]
    file: RobotsArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GapChoice {
    Repeat,
    Delete,
    Keep,
}

pub fn run(args: Args) -> Result<ExitStatus> {
    let key_urls = &args.key_urls.read(&args.file.source)?;
    let file = args.file.load(READ_BYTES)?;
    ensure!(file.site.is_seen(), file.not_seen());
    ensure!(
        file.site.basis() == Basis::File,
        "{}\n{}",
        file.summary.description,
        t!("cli.fix.noFile")
    );
    let robots = file.rules()?;

    let (gaps, remedy) = match args.gaps {
        None if !args.safe => (GapScope::Ai, Remedy::Repeat),
        None | Some(GapChoice::Keep) => (GapScope::None, Remedy::Repeat),
        Some(GapChoice::Repeat) => (GapScope::All, Remedy::Repeat),
        Some(GapChoice::Delete) => (GapScope::All, Remedy::Delete),
    };
    let choice = FixChoice { safe_only: args.safe, gaps, remedy, also: args.edit.also.clone() };
    let platform = args.edit.platform.choice();
    let today = &today();
    let context = Context { key_urls, platform, ..Context::nothing_known(today) };
    let editing = Editing { args: &args.edit, source: &args.file.source, file: &file, context };
    let mut fixed = editing.make(|original| fix(original, &choice))?;
    if args.safe {
        (fixed.offers, fixed.unlisted_offers) = Default::default();
    }
    editing.deliver(&fixed, t!("correction.nothing"))?;
    let changes = diff(&robots, &robots.reparsed(&fixed.body), &[], &mut Budget::default());
    if !fixed.lines.is_empty() {
        print_stderr(format_args!(
            "\n{}",
            changes::to_text(&changes, t!("changes.none")).trim_end()
        ));
    }
    if !changes.complete {
        print_stderr(changes::cut_short(&changes));
    }
    Ok(ExitStatus::of(false, fixed.is_cut_short() || !changes.complete))
}
