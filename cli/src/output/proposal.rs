//! A proposal: the edited file on standard output, and all that is said of it on standard error.

use super::{Stdout, Tone, findings, paint, phrases, print_stderr};
use crate::escape::printable;
use crate::i18n::{Localised, number, t};
use robotscope_audit::Level;
use robotscope_audit::edit::{Done, EditedLine, Offer, OfferedEdit, Proposal, Undone};
use robotscope_audit::review::Review;
use std::io::{self, IsTerminal, Write};

const MAX_LINES: usize = 1_000;
const MAX_FINDINGS: usize = 20;

/// `unchanged` is said if the file stays as it is.
pub fn explain(proposal: &Proposal, unchanged: &str) {
    let Proposal { lines, review, done, undone, .. } = proposal;
    if !lines.is_empty() {
        print_lines(lines);
        print_block(None, done.iter().map(done_text));
        print_review(review);
    } else if !proposal.is_cut_short() {
        print_stderr(unchanged);
    }
    print_block(Some(t!("proposal.undone")), undone.iter().map(undone_text));
    let offers = proposal.offers.iter().filter(|offer| !offer.is_chosen).map(offer_text);
    let unlisted = (proposal.unlisted_offers > 0)
        .then(|| t!("audit.unlisted", count = number(proposal.unlisted_offers)));
    print_block(Some(t!("proposal.offers")), offers.chain(unlisted));
}

/// Byte for byte, except on a terminal, which would act on control characters.
pub fn print_file(body: &[u8]) -> io::Result<()> {
    let mut out = Stdout::buffered();
    if io::stdout().is_terminal() {
        let text = String::from_utf8_lossy(body).replace("\r\n", "\n").replace('\r', "\n");
        text.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
    } else {
        out.write_all(body)?;
    }
    out.flush()
}

fn print_lines(lines: &[EditedLine]) {
    print_stderr(paint(Tone::Strong, t!("compare.lines")));
    for EditedLine { added, line, text } in lines.iter().take(MAX_LINES) {
        print_stderr(format_args!(
            "{line:>6} {} {}",
            if *added { '+' } else { '-' },
            printable(text)
        ));
    }
    if lines.len() > MAX_LINES {
        print_stderr(t!("audit.unlisted", count = number(lines.len() - MAX_LINES)));
    }
}

/// Nothing if there are no items.
fn print_block(heading: Option<&str>, items: impl Iterator<Item = String>) {
    let items: Vec<_> = items.collect();
    if !items.is_empty() {
        let heading = heading.map(|heading| paint(Tone::Strong, heading) + "\n");
        print_stderr(format_args!("\n{}{}", heading.unwrap_or_default(), items.join("\n")));
    }
}

fn print_review(review: &Review) {
    let grave = review.findings.iter().filter(|finding| finding.level != Level::Info);
    let shown = String::from_iter(grave.take(MAX_FINDINGS).map(findings::to_text));
    let existing = findings::existing_text(review).unwrap_or_default();
    print_stderr(format!("\n{}\n{shown}{existing}", findings::banner(review)).trim_end());
}

fn done_text(done: &Done) -> String {
    let Done::Fixes { problem, action, count } = done else { return done.text() };
    format!("{}: {}{}", problem.name(), action.text(), alike(*count))
}

/// For the first of `count`.
fn alike(count: usize) -> String {
    if count > 1 {
        format!(" {}", t!("proposal.alike", count = number(count - 1)))
    } else {
        String::new()
    }
}

fn place(line: Option<usize>) -> String {
    line.map(|line| format!(" ({})", t!("common.line", line = line))).unwrap_or_default()
}

fn undone_text(undone: &Undone) -> String {
    match undone {
        Undone::Breach { question, remark } => phrases::breach(*question, remark),
        Undone::Unmended { problem, line, count } => {
            format!(
                "  {}: {}{}{}",
                problem.code().name(),
                printable(&problem.text()),
                place(*line),
                alike(*count)
            )
        }
        Undone::ManagedCrawlers { .. } | Undone::ManagedLine { .. } => {
            format!("  {}", printable(&undone.text()))
        }
        _ => format!("  {}", undone.text()),
    }
}

fn offer_text(Offer { ids, line, edit, effect, is_harmful, .. }: &Offer) -> String {
    let what = match edit {
        OfferedEdit::Fix { problem, action } => format!("{}: {}", problem.name(), action.text()),
        _ => edit.text(),
    };
    let tone = if *is_harmful { Tone::Doubtful } else { Tone::Quiet };
    let effect = effect.iter().map(|it| format!("\n    {}", paint(tone, findings::message(it))));
    format!(
        "  {}{}{}\n    --also {}",
        printable(&what),
        place(*line),
        String::from_iter(effect),
        printable(&ids.join(","))
    )
}
