//! `lint`: where a file does not do what its author meant.

use crate::commands::args::AnalysisArgs;
use crate::commands::platform::PlatformArgs;
use crate::escape::printable;
use crate::http::ROBOTS_LIMIT;
use crate::i18n::{Localised, number, t};
use crate::output::{Cell, ExitStatus, Rows, Stdout, has_colour, phrases, platform, print_stderr};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anyhow::Result;
use robotscope_audit::platform::{Hosting, SortedLint};
use robotscope_audit::problems::audit;
use robotscope_core::Budget;
use robotscope_core::internal::fetch::Basis;
use robotscope_core::lint::{Finding, Lint, Severity};
use std::cell::LazyCell;
use std::io::{self, Write};
use std::ops::Range;

/// Of the findings with one code, text shows this many and counts the rest.
const SHOWN_PER_CODE: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    analysis: AnalysisArgs,
    #[command(flatten)]
    platform: PlatformArgs,
}

pub fn run(Args { analysis: args, platform }: Args) -> Result<ExitStatus> {
    let file = args.file.load(ROBOTS_LIMIT)?;
    let body = file.site.body();
    let (robots, budget) = (file.rules()?, &mut Budget::default());
    let rows = Rows::on_stdout(args.format, &["code", "severity", "line", "message"])?;
    let hosting = Hosting::of(&robots, platform.choice());
    let per_code = if rows.is_some() { usize::MAX } else { SHOWN_PER_CODE };
    let SortedLint { own: found, stock } = hosting.lint(&robots, budget, per_code);
    // It counts the gaps too, as the other surfaces do.
    let audited = LazyCell::new(|| audit(&robots, platform.choice()));
    let stock_count = if hosting == Hosting::default() { 0 } else { audited.stock_count };
    let managed = platform::cancelled_text(&hosting).zip(hosting.managed);
    let remarks = [
        managed.map(|(cancelled, part)| format!("{cancelled} {}", part.block.text())),
        (stock_count > 0).then(|| platform::stock_text(&hosting, stock_count) + "."),
    ];
    let remarks = Vec::from_iter(remarks.into_iter().flatten());
    let all_written = match rows {
        Some(rows) => {
            remarks.iter().for_each(print_stderr);
            let own = found.findings().into_iter().map(|it| (it, it.code().severity()));
            // As notes, they count for no script either.
            let stock = stock.iter().flat_map(|row| &row.findings).map(|it| (it, Severity::Note));
            let mut all = Vec::from_iter(own.chain(stock));
            all.sort_by_key(|(finding, _)| finding.line);
            rows.write_all(all.into_iter().map(|(finding, severity)| {
                let (code, message) = (Cell::from(finding.code().name()), finding.problem.text());
                [code, severity.as_str().into(), finding.line.into(), message.into()]
            }))?
        }
        None if file.site.basis() != Basis::File => true,
        None => {
            let has_gaps = audited.gaps.group_count > 0;
            write_text(&found, &remarks, has_gaps, &file.summary.name, &body).map(|()| true)?
        }
    };
    if !found.complete {
        print_stderr(t!("audit.cutShort"));
    }
    let is_faulty = found.problem_count() > 0;
    Ok(ExitStatus::of(is_faulty, !all_written || !found.complete))
}

fn write_text(
    found: &Lint,
    remarks: &[String],
    has_gaps: bool,
    name: &str,
    body: &[u8],
) -> io::Result<()> {
    let renderer = if has_colour() { Renderer::styled() } else { Renderer::plain() };
    let mut out = Stdout::buffered();
    let (shown, folded): (Vec<_>, Vec<_>) =
        found.rows.iter().partition(|row| row.code.may_need_action());
    for row in shown {
        for (at, finding) in row.findings.iter().enumerate() {
            let mut group = annotated(finding, name, body);
            if at + 1 == row.findings.len() && row.count > row.findings.len() {
                let rest = phrases::unlisted(row.count - row.findings.len());
                group = group.element(Level::NOTE.no_name().message(rest));
            }
            writeln!(out, "{}\n", renderer.render(&[group]))?;
        }
    }
    if !folded.is_empty() {
        let codes = folded.iter().map(|row| format!("{} × {}", number(row.count), row.code.name()));
        writeln!(out, "{}\n", t!("cli.lint.folded", notes = Vec::from_iter(codes).join(", ")))?;
    }
    remarks.iter().try_for_each(|remark| writeln!(out, "{remark}\n"))?;
    if !found.rows.is_empty() {
        let [errors, warnings, notes] = [Severity::Error, Severity::Warning, Severity::Note]
            .map(|severity| number(found.count(severity)));
        writeln!(
            out,
            "{}",
            t!("cli.lint.totals", errors = errors, warnings = warnings, notes = notes)
        )?;
    } else if found.complete && !has_gaps {
        writeln!(out, "{}", t!("audit.noFindings"))?;
    }
    if has_gaps {
        writeln!(out, "{}", t!("cli.lint.gaps"))?;
    }
    out.flush()
}

fn annotated<'a>(finding: &Finding, name: &'a str, body: &[u8]) -> Group<'a> {
    let level = match finding.code().severity() {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let severity = finding.code().severity().text();
    let title =
        level.with_name(severity).primary_title(finding.problem.text()).id(finding.code().name());
    let group = match finding.line {
        None => title.element(Origin::path(printable(name))),
        Some(line) => {
            let (text, span) = excerpt(body, finding.span.clone());
            let snippet = Snippet::source(text).line_start(line).path(printable(name));
            title.element(snippet.annotation(AnnotationKind::Primary.span(span)))
        }
    };
    let fix = finding.fix.as_ref().map(|fix| t!("audit.fix", fix = fix.action.text()));
    group.elements(fix.map(|text| Level::HELP.no_name().message(text)))
}

/// The span with some of its line on either side, fit to print, and where in that the span lies.
fn excerpt(body: &[u8], span: Range<usize>) -> (String, Range<usize>) {
    const REACH: usize = 100;
    let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let shown =
        |bytes: &[u8]| printable(&String::from_utf8_lossy(bytes).replace('\t', " ")).into_owned();
    let start = |bytes: &[u8]| match bytes.get(..REACH).filter(|_| bytes.len() > REACH) {
        Some(start) => shown(start).trim_end_matches(char::REPLACEMENT_CHARACTER).to_owned() + "…",
        None => shown(bytes),
    };
    let before = body[..span.start].rsplit(is_line_end).next().unwrap_or_default();
    let after = body[span.end..].split(is_line_end).next().unwrap_or_default();
    let before = match before.len().saturating_sub(REACH) {
        0 => shown(before).trim_start_matches('\u{FEFF}').to_owned(),
        cut => {
            format!("…{}", shown(&before[cut..]).trim_start_matches(char::REPLACEMENT_CHARACTER))
        }
    };
    let marked = start(&body[span]);
    let span = before.len()..before.len() + marked.len();
    (before + &marked + &start(after), span)
}
