//! `survey report`: everything from what is stored, with no network and no clock.

use super::analysis::{Analysis, State, analyse};
use super::folder::sites;
use super::html::Page;
use super::store::ListedSite;
use super::summary::Summary;
use crate::i18n::{code, say, say_count, word};
use crate::input::files::{file_error, name};
use crate::output::{Cell, ExitStatus, Format, Rows, Stdout, print_stderr, progress};
use crate::pool::Pool;
use anyhow::Result;
use robotscope_core::survey::default_crawlers;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread::available_parallelism;

/// Sites analysed at a time. Rows are written between batches, so memory stays flat.
const BATCH: usize = 512;

/// A hostile file can take 200 MB while it is analysed.
const MAX_WORKERS: usize = 4;

const FIELDS: &[&str] = &[
    "site",
    "rank",
    "state",
    "status",
    "cause",
    "fetched_as",
    "agent",
    "match",
    "group",
    "verdict",
    "reach",
    "gaps",
];

#[derive(clap::Args)]
pub struct Args {
    dir: PathBuf,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = crate::commands::args::header_value)]
    agent: Vec<String>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args) -> Result<ExitStatus> {
    let sites = sites(&args.dir)?;
    let crawlers = if args.agent.is_empty() { default_crawlers() } else { args.agent };
    let mut printed = Rows::on_stdout(args.format, FIELDS)?;
    let mut saved = None;
    if let Some(out) = &args.out {
        let file = writing(&out.join("rows.csv"), |path| {
            fs::create_dir_all(out).and_then(|()| File::create(path))
        })?;
        saved = Some(Rows::for_spreadsheet(BufWriter::new(file), FIELDS)?);
    }

    let (mut summary, mut page) = (Summary::new(&crawlers), Page::new(&crawlers));
    let pool = Pool::new(available_parallelism().map_or(1, NonZero::get).min(MAX_WORKERS))?;
    let bar = progress(word("cli.progress.analysing"), sites.len());
    for batch in sites.chunks(BATCH) {
        let analyses = pool.try_map(batch, |stored| {
            stored.load(&args.dir).map(|loaded| analyse(loaded, &crawlers))
        })?;
        bar.inc(batch.len() as u64);
        bar.suspend(|| {
            for (stored, analysis) in batch.iter().zip(analyses) {
                summary.add(&stored.entry.site, &analysis)?;
                write_rows(&mut printed, &stored.entry, &analysis, &crawlers)?;
                write_rows(&mut saved, &stored.entry, &analysis, &crawlers)?;
                page.add(&stored.entry, &analysis);
            }
            anyhow::Ok(())
        })?;
    }
    bar.finish_and_clear();
    printed.map(Rows::finish).transpose()?;
    saved.map(Rows::finish).transpose()?;

    if args.format == Format::Text {
        let mut out = Stdout::buffered();
        summary.write_text(&mut out)?;
        out.flush()?;
    }
    if let Some(out) = &args.out {
        let json = format!("{:#}\n", summary.to_json());
        writing(&out.join("summary.json"), |path| fs::write(path, json))?;
        writing(&out.join("report.html"), |path| fs::write(path, page.render(&summary)))?;
        print_stderr(say("cli.survey.written", &[("name", &name(out))]));
    } else if args.format == Format::Text {
        print_stderr(say("cli.survey.outHint", &[]));
    }
    let open_questions = summary.count(State::NotFetched) + summary.count(State::CutShort);
    if open_questions > 0 {
        print_stderr(say_count("cli.survey.incomplete", open_questions, &[]));
    }
    Ok(ExitStatus::of(false, open_questions > 0))
}

fn write_rows(
    rows: &mut Option<Rows<impl Write>>,
    entry: &ListedSite,
    analysis: &Analysis,
    crawlers: &[String],
) -> io::Result<()> {
    let Some(rows) = rows else { return Ok(()) };
    let state = code(analysis.state);
    for (at, agent) in crawlers.iter().enumerate() {
        let standing = analysis.policy.as_ref().map(|policy| &policy.standings[at]);
        rows.write(&[
            Cell::from(&*entry.site),
            entry.rank.into(),
            state.as_str().into(),
            analysis.status.map(usize::from).into(),
            analysis.cause.as_deref().into(),
            analysis.user_agent.as_deref().into(),
            agent.as_str().into(),
            standing.map(|standing| code(standing.how)).into(),
            standing.and_then(|standing| standing.group.as_deref()).into(),
            standing.map(|standing| standing.verdict.as_str()).into(),
            standing.map(|standing| code(standing.reach)).into(),
            standing.map(|standing| standing.gaps).into(),
        ])?;
    }
    Ok(())
}

fn writing<T>(path: &Path, write: impl FnOnce(&Path) -> io::Result<T>) -> Result<T> {
    write(path).map_err(|error| file_error("cli.error.write", path, &error))
}
