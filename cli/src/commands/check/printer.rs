//! Prints verdicts. All that follows the URL is formatted once for each rule, not for each row.

use super::judges::{Hearing, Judge};
use super::tally::VERDICTS;
use crate::escape::{clipped, printable, without_credentials};
use crate::i18n::{code, say, word};
use crate::output::phrases;
use crate::output::{Cell, Format, RowTail, Rows, Stdout, StdoutRows, Tone, paint};
use robotscope_core::fetch::Basis;
use robotscope_core::report::{Caveat, report};
use robotscope_core::{Decision, Verdict};
use std::collections::hash_map::{Entry, HashMap};
use std::io::{self, BufWriter, Write};

const FIELDS: [&str; 10] =
    ["url", "agent", "verdict", "line", "rule", "group", "match", "status", "cause", "fetched_as"];

/// Up to this many verdicts are explained in full. More get a line each.
const MAX_EXPLAINED: usize = 6;

/// The field that a command adds to those of `check`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExtraField {
    None,
    Expected,
    Sitemap,
}

/// A judge, the deciding line if any, and the value of the extra field.
type Key<'a> = (usize, Option<usize>, Option<&'a str>);

enum Style<'a> {
    Rows(StdoutRows, HashMap<Key<'a>, RowTail>),
    Lines(BufWriter<Stdout>, HashMap<Key<'a>, (String, String)>),
    Explained(BufWriter<Stdout>),
}

pub struct VerdictPrinter<'a> {
    style: Style<'a>,
    extra: ExtraField,
    has_printed: bool,
}

impl<'a> VerdictPrinter<'a> {
    pub fn new(hearing: &Hearing, format: Format, extra: ExtraField) -> io::Result<Self> {
        let fields = match extra {
            ExtraField::None => FIELDS.to_vec(),
            ExtraField::Expected => [&FIELDS[..], &["expected"]].concat(),
            ExtraField::Sitemap => [&FIELDS[..], &["sitemap"]].concat(),
        };
        let is_few = hearing.cases().flat_map(|(_, judges)| judges).nth(MAX_EXPLAINED).is_none();
        let style = match Rows::on_stdout(format, &fields)? {
            Some(rows) => Style::Rows(rows, HashMap::new()),
            None if is_few && extra == ExtraField::None => Style::Explained(Stdout::buffered()),
            None => Style::Lines(Stdout::buffered(), HashMap::new()),
        };
        if !matches!(style, Style::Explained(_)) {
            hearing.answers().for_each(|answer| answer.print_notice());
        }
        Ok(Self { style, extra, has_printed: false })
    }

    pub fn print(
        &mut self,
        url: &str,
        judge: &Judge,
        decision: Decision,
        extra: Option<&'a str>,
    ) -> io::Result<()> {
        let url = without_credentials(url);
        let key = (judge.id, decision.rule.map(|rule| rule.line()), extra);
        let is_first = !std::mem::replace(&mut self.has_printed, true);
        match &mut self.style {
            Style::Rows(rows, tails) => {
                let tail = match tails.entry(key) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => {
                        let mut cells = cells(judge, decision);
                        cells.extend((self.extra != ExtraField::None).then(|| extra.into()));
                        new.insert(rows.tail(&cells)?)
                    }
                };
                rows.write_with_tail(&url, tail)
            }
            Style::Lines(out, known) => {
                let (before, after) = known.entry(key).or_insert_with(|| {
                    let expected = extra.filter(|_| self.extra == ExtraField::Expected);
                    let expected = expected.map(|code| say(&format!("cli.expect.{code}"), &[]));
                    let reason = expected.into_iter().chain([reason(judge, decision)]);
                    let reason = paint(Tone::Quiet, reason.collect::<Vec<_>>().join(" · "));
                    (format!("{}  {}", label(decision.verdict), clipped(judge.agent)), reason)
                });
                writeln!(out, "{before}  {}  {after}", printable(&url))
            }
            Style::Explained(out) => {
                let gap = if is_first { "" } else { "\n" };
                write!(out, "{gap}{}", explanation(&url, judge, decision))
            }
        }
    }

    /// Text ends with the summary, if there is one.
    pub fn finish(self, summary: impl FnOnce() -> Option<String>) -> io::Result<()> {
        match self.style {
            Style::Rows(rows, _) => rows.finish(),
            Style::Lines(mut out, _) | Style::Explained(mut out) => {
                if let Some(summary) = summary() {
                    let gap = if self.has_printed { "\n" } else { "" };
                    writeln!(out, "{gap}{}", paint(Tone::Strong, summary))?;
                }
                out.flush()
            }
        }
    }
}

fn cells<'a>(judge: &'a Judge, decision: Decision) -> Vec<Cell<'a>> {
    let (access, answer) = (&judge.access, &judge.answer);
    vec![
        judge.agent.into(),
        decision.verdict.as_str().into(),
        decision.rule.map(|rule| rule.line()).into(),
        decision.rule.map(|rule| rule.to_string()).into(),
        access.group_name().into(),
        code(access.group_match()).into(),
        answer.site.facts.status.map(usize::from).into(),
        phrases::cause(&answer.site).into(),
        answer.fetched_as.as_deref().into(),
    ]
}

/// As wide as the longest verdict, so that lines align.
fn label(verdict: Verdict) -> String {
    let width = VERDICTS.map(|any| phrases::verdict(any).chars().count()).into_iter().max();
    paint(verdict, format!("{:1$}", phrases::verdict(verdict), width.unwrap_or(0)))
}

fn reason(judge: &Judge, decision: Decision) -> String {
    let site = &judge.answer.site;
    let status = || site.facts.status.map(|status| say("fetch.status", &[("status", &status)]));
    match decision.rule {
        Some(rule) => phrases::rule(&rule.to_string(), rule.line()),
        None if site.basis() == Basis::File => word("basis.file").to_owned(),
        None => phrases::cause(site)
            .as_deref()
            .map(phrases::cause_name)
            .or_else(status)
            .unwrap_or_default(),
    }
}

fn explanation(url: &str, judge: &Judge, decision: Decision) -> String {
    let report = report(&judge.answer.site, url, judge.agent);
    let crawler = clipped(&report.crawler);
    let group = report.group.name.as_deref().unwrap_or_default();
    let worded = |key: String| say(&key, &[("crawler", &crawler), ("group", &group)]);
    let mut lines = vec![format!(
        "{} {}  {}",
        paint(decision.verdict, phrases::verdict(decision.verdict)),
        worded("card.for".into()),
        clipped(url),
    )];
    lines.extend(report.whole_site_blocked.then(|| word("card.wholeSite").to_owned()));
    match report.basis {
        Basis::File => {
            lines.push(reason(judge, decision));
            lines.push(worded(format!("group.{}", code(report.group.how))));
        }
        Basis::NoFile | Basis::TooManyRedirects => {}
        Basis::ServerError => lines.push(word("card.paused").to_owned()),
        Basis::Failed { .. } => lines.push(word("card.noVerdict").to_owned()),
    }
    lines.push(paint(Tone::Quiet, judge.answer.describe()));
    for caveat in report.caveats {
        let tone = if caveat == Caveat::OtherOperator { Tone::Quiet } else { Tone::Doubtful };
        lines.push(paint(tone, worded(format!("caveat.{}", code(caveat)))));
    }
    lines.join("\n  ") + "\n"
}
