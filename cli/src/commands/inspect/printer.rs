//! Prints the rows in the order of the list, as soon as those before them are there.

use super::Entry;
use crate::escape::{clipped, without_credentials};
use crate::i18n::t;
use crate::output::{
    Cell, Format, Rows, Stdout, StdoutRows, Tone, code, pages, paint, print_stderr,
};
use indicatif::ProgressBar;
use robotscope_audit::inspect::{Cause, Inspection, PageCauses, on_origin};
use robotscope_audit::page::PageLevel;
use std::collections::HashMap;
use std::io::{self, Write};

const FIELDS: [&str; 13] = [
    "url",
    "verdict",
    "status",
    "redirects",
    "final_url",
    "final_status",
    "indexing",
    "canonical",
    "level",
    "code",
    "message",
    "codes",
    "cause",
];

/// In a longer list, text leaves out the URLs that are fine.
const MAX_SHOWN_FINE: usize = 20;

pub struct Printer<'a> {
    entries: &'a [Entry<'a>],
    /// The origin that is requested in place of theirs.
    on: Option<&'a str>,
    rows: Option<StdoutRows>,
    bar: &'a ProgressBar,
    waiting: HashMap<usize, Inspection>,
    /// Of those that are printed.
    causes: Vec<PageCauses>,
}

impl<'a> Printer<'a> {
    pub fn new(
        format: Format,
        entries: &'a [Entry<'a>],
        on: Option<&'a str>,
        bar: &'a ProgressBar,
    ) -> io::Result<Self> {
        let rows = Rows::on_stdout(format, &FIELDS)?;
        Ok(Self { entries, on, rows, bar, waiting: HashMap::new(), causes: Vec::new() })
    }

    pub fn add(&mut self, index: usize, inspection: Inspection) -> io::Result<()> {
        self.waiting.insert(index, inspection);
        self.bar.inc(1);
        while let Some(next) = self.waiting.remove(&self.causes.len()) {
            let url = without_credentials(self.entries[self.causes.len()].given);
            match &mut self.rows {
                // A run takes long, and may be interrupted.
                Some(rows) => rows.write(&cells(&url, &next)).and_then(|()| rows.flush())?,
                None if next.level == PageLevel::Ok && self.entries.len() > MAX_SHOWN_FINE => {}
                None => {
                    let requested =
                        self.on.map_or_else(|| url.to_string(), |it| on_origin(it, &url));
                    self.bar.suspend(|| Stdout.write_all(to_text(&requested, &next).as_bytes()))?
                }
            }
            self.causes.push(next.causes);
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<Vec<PageCauses>> {
        self.rows.map(Rows::finish).transpose()?;
        Ok(self.causes)
    }
}

/// The sentences go beside the rows for scripts, and not among them.
pub fn conclude(format: Format, summary: &str, urls: usize) -> io::Result<()> {
    match format {
        Format::Text if urls == 1 => writeln!(Stdout, "\n{}", t!("pages.asServed")),
        _ if urls == 0 => Ok(()),
        Format::Text => writeln!(Stdout, "\n{summary}"),
        _ => {
            print_stderr(summary);
            Ok(())
        }
    }
}

fn cells<'a>(url: &'a str, it: &'a Inspection) -> [Cell<'a>; 13] {
    [
        url.into(),
        it.verdict.as_str().into(),
        it.status.map(usize::from).into(),
        it.redirects.into(),
        it.final_url.as_str().into(),
        it.final_status.map(usize::from).into(),
        code(it.indexing).into(),
        it.canonical.as_deref().into(),
        code(it.level).into(),
        code(it.causes.all[0]).into(),
        pages::message(it).into(),
        Vec::from_iter(it.causes.all.iter().map(code)).join(",").into(),
        it.failure.map(code).into(),
    ]
}

fn to_text(url: &str, it: &Inspection) -> String {
    let levels = [t!("level.stop"), t!("level.check"), t!("level.unknown"), t!("level.ok")];
    let width = levels.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let is_about_canonical = |cause: &Cause| code(cause).starts_with("canonical");
    let canonical = it.canonical.as_ref().filter(|_| it.causes.all.iter().any(is_about_canonical));
    let labelled = |label, url: &String| paint(Tone::Quiet, format!("{label}: {}", clipped(url)));
    let lines = [
        Some(pages::message(it)),
        (it.redirects > 0).then(|| labelled(t!("pages.finalUrl"), &it.final_url)),
        canonical.map(|url| labelled(t!("pages.canonical"), url)),
    ];
    let details: String =
        lines.into_iter().flatten().map(|line| format!("{:width$}  {line}\n", "")).collect();
    let level = paint(it.level, format!("{:width$}", levels[it.level as usize]));
    format!("{level}  {}\n{details}", clipped(url))
}
