//! `diff`: every verdict that differs between two files.

use crate::commands::args::{Deadline, header_value};
use crate::commands::identity::Identity;
use crate::escape::clipped;
use crate::i18n::{say, word};
use crate::input::{Loader, Source};
use crate::output::phrases;
use crate::output::{Cell, ExitStatus, Format, Rows, Stdout, Tone, paint, print_stderr};
use anyhow::{Result, ensure};
use robotscope_core::Budget;
use robotscope_core::diff::{Change, Diff, DiffRow, diff};
use robotscope_core::report::RuleView;
use std::io::Write;

const FIELDS: &[&str] = &["agent", "path", "before", "after", "before_line", "after_line"];

/// Of the groups of crawlers, and of the changes in each, that text lists.
const MAX_LISTED: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    old: Source,
    new: Source,
    #[arg(long, value_name = "NAME", value_parser = header_value)]
    agent: Vec<String>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    identity: Identity,
    #[command(flatten)]
    deadline: Deadline,
}

pub fn run(args: Args) -> Result<ExitStatus> {
    ensure!(!(args.old.is_stdin() && args.new.is_stdin()), word("cli.usage.stdinTwice"));
    let result = compare(&args)?;
    let all_written = match Rows::on_stdout(args.format, FIELDS)? {
        Some(rows) => rows.write_all(result.rows.iter().flat_map(|row| {
            let changes = |agent| row.changes.iter().map(move |change| cells(agent, change));
            row.crawlers.iter().map(String::as_str).flat_map(changes)
        }))?,
        None => Stdout::default().write_all(to_text(&result).as_bytes()).map(|()| true)?,
    };
    if !result.complete {
        print_stderr(phrases::cut_short(result.checked, result.total));
    }
    Ok(ExitStatus::of(!result.rows.is_empty(), !all_written || !result.complete))
}

/// Crawlers that fetch as different identities may be served different files.
fn compare(args: &Args) -> Result<Diff> {
    let requests = |agent: &str| {
        let user_agent = args.identity.for_agent(agent);
        [args.old.request_as(&user_agent), args.new.request_as(&user_agent)]
    };
    let mut by_identity: Vec<(_, Vec<String>)> = Vec::new();
    for agent in &args.agent {
        let asked = requests(agent);
        match by_identity.iter_mut().find(|(known, _)| *known == asked) {
            Some((_, agents)) => agents.push(agent.clone()),
            None => by_identity.push((asked, vec![agent.clone()])),
        }
    }
    if by_identity.is_empty() {
        by_identity.push((requests("*"), Vec::new()));
    }
    let mut loader = Loader::new(args.deadline.timeout);
    let mut all = Diff::default();
    for (requests, agents) in by_identity {
        let files = loader.get_all(&requests)?;
        let part = diff(&files[0].rules()?, &files[1].rules()?, &agents, &mut Budget::default());
        all.append(part);
    }
    Ok(all)
}

fn cells<'a>(agent: &'a str, change: &'a Change) -> [Cell<'a>; 6] {
    let line = |rule: &Option<RuleView>| rule.as_ref().map(|rule| rule.line).into();
    [
        agent.into(),
        change.path.as_str().into(),
        change.before.as_str().into(),
        change.after.as_str().into(),
        line(&change.before_rule),
        line(&change.after_rule),
    ]
}

/// Empty if nothing was found before the budget ran out.
pub fn to_text(diff: &Diff) -> String {
    let mut blocks: Vec<_> = diff.rows.iter().take(MAX_LISTED).map(row_text).collect();
    if diff.rows.len() > MAX_LISTED {
        blocks.push(phrases::unlisted(diff.rows.len() - MAX_LISTED) + "\n");
    } else if diff.rows.is_empty() && diff.complete {
        blocks.push(format!("{}\n", word("cli.diff.none")));
    }
    blocks.join("\n")
}

fn row_text(DiffRow { crawlers, changes, .. }: &DiffRow) -> String {
    let mut lines = vec![paint(Tone::Strong, phrases::names(crawlers, 6))];
    if crawlers.iter().any(|name| name == "*") {
        lines[0] += &format!(" ({})", word("cli.diff.unnamed"));
    }
    let rule = |rule: &Option<RuleView>| match rule {
        Some(rule) => phrases::rule(&rule.text, rule.line),
        None => word("cli.diff.noRule").to_owned(),
    };
    for run in changes.chunk_by(|a, b| a.after == b.after) {
        let heading = say(&format!("cli.diff.{}", run[0].after.as_str()), &[]);
        lines.push(format!("  {}", paint(run[0].after, heading)));
        let paths: Vec<_> = run.iter().take(MAX_LISTED).map(|c| clipped(&c.path)).collect();
        let width = phrases::column_width(&paths);
        for (path, change) in paths.iter().zip(run) {
            let rules = format!("{} → {}", rule(&change.before_rule), rule(&change.after_rule));
            lines.push(format!("    {path:width$}  {}", paint(Tone::Quiet, rules)));
        }
        if run.len() > MAX_LISTED {
            lines.push(format!("    {}", phrases::unlisted(run.len() - MAX_LISTED)));
        }
    }
    lines.join("\n") + "\n"
}
