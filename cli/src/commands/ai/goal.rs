//! `ai --goal`: what contradicts a policy, and the edit that meets it.

use crate::commands::editing::{EditArgs, Editing};
use crate::i18n::{Localised, plural, t};
use crate::output::{
    Cell, ExitStatus, Format, Rows, Stdout, Tone, code, paint, phrases, platform, print_stderr,
};
use anyhow::{Context, Result};
use robotscope_audit::ai::Inquiry;
use robotscope_audit::edit::goal::{
    AiChoices, Breach, Goal, GoalPlan, GoalReport, check_goal, meet_goal,
};
use robotscope_audit::page::PageFacts;
use robotscope_audit::platform::Hosting;
use robotscope_core::Budget;
use std::io::{self, Write};

pub fn check(
    inquiry: Inquiry,
    goal: Goal,
    args: &EditArgs,
    saw_page: bool,
    format: Format,
) -> Result<ExitStatus> {
    let mut report =
        check_goal(inquiry, goal, &mut Budget::default()).context(t!("ai.cannotTell"))?;
    let (choices, choice) = (choices(goal, args), args.platform.choice());
    report.breaches.retain(|it| !choices.accepts(it));
    let hosting = Hosting::of(&inquiry.site.rules_to_analyse().unwrap_or_default(), choice);
    let rows = Rows::on_stdout(format, &["purpose", "code", "agents", "line", "message"])?;
    let all_written = match rows {
        Some(rows) => rows.write_all(report.breaches.iter().map(row))?,
        None => write_text(&report, &hosting, saw_page).map(|()| true)?,
    };
    Ok(status(&report).max(ExitStatus::of(false, !all_written)))
}

pub fn edit(editing: Editing, page: &PageFacts, goal: Goal) -> Result<ExitStatus> {
    let choices = choices(goal, editing.args);
    let plan = editing.make(|original| meet_goal(original, page, &choices))?;
    let GoalPlan { now, edit, .. } = plan.context(t!("ai.cannotTell"))?;
    editing.deliver(&edit, t!("cli.ai.unchanged"))?;
    for limit in now.iter().flat_map(|now| &now.limits) {
        print_stderr(format_args!("\n{}", phrases::remark(limit)));
    }
    Ok(ExitStatus::of(!edit.undone.is_empty(), edit.is_cut_short()))
}

fn choices(goal: Goal, args: &EditArgs) -> AiChoices {
    AiChoices { goal: Some(goal), also: args.also.clone(), ..AiChoices::default() }
}

fn status(report: &GoalReport) -> ExitStatus {
    if !report.complete {
        print_stderr(t!("report.incomplete"));
    }
    ExitStatus::of(!report.breaches.is_empty(), !report.complete)
}

fn row(Breach { question, remark, names, .. }: &Breach) -> [Cell<'static>; 5] {
    let agents = (!names.is_empty()).then(|| names.join(" "));
    let (purpose, message) = (code(question), remark.kind.text());
    [purpose.into(), code(&remark.kind).into(), agents.into(), remark.line.into(), message.into()]
}

fn write_text(report: &GoalReport, hosting: &Hosting, saw_page: bool) -> io::Result<()> {
    let mut out = Stdout::buffered();
    if !report.breaches.is_empty() {
        writeln!(out, "{}", paint(Tone::Bad, plural!("goal.breaches", report.breaches.len())))?;
    } else if report.complete {
        let met = if saw_page { t!("goal.met") } else { t!("goal.metByFile") };
        writeln!(out, "{}", paint(Tone::Good, met))?;
    }
    report.breaches.iter().try_for_each(|breach| {
        writeln!(out, "{}", phrases::breach(breach.question, &breach.remark))
    })?;
    report.limits.iter().try_for_each(|limit| writeln!(out, "{}", phrases::remark(limit)))?;
    let (managed, own): (Vec<_>, Vec<_>) =
        report.breaches.iter().partition(|it| it.is_managed(hosting));
    if let Some(part) = hosting.managed.filter(|_| !managed.is_empty()) {
        writeln!(out, "{}", platform::managed_text(&part))?;
    }
    if own.into_iter().any(Breach::has_edit) {
        writeln!(out, "{}", t!("cli.ai.editHint"))?;
    }
    out.flush()
}
