//! What a pass prints. With no changes that is nothing, not even a header: cron mails any output.

use super::state::States;
use crate::escape::clipped;
use crate::i18n::{Localised, number, plural, t};
use crate::output::{Cell, Format, Rows, Stdout, StdoutRows, Tone, findings, paint, print_stderr};
use anyhow::{Result, ensure};
use robotscope_audit::review::Finding;
use robotscope_audit::watch::WatchedSite;
use std::io::{self, IsTerminal, Write};

pub struct Printer {
    format: Format,
    rows: Option<StdoutRows>,
    has_printed: bool,
}

impl Printer {
    pub fn new(format: Format) -> Self {
        Self { format, rows: None, has_printed: false }
    }

    /// It fails unless the findings have reached a reader.
    pub fn print(&mut self, site: &WatchedSite, found: &[Finding]) -> Result<()> {
        let WatchedSite { site, label, .. } = site;
        let is_first = !std::mem::replace(&mut self.has_printed, true);
        if is_first {
            let fields = [&["site"][..], &findings::FIELDS, &["label"]].concat();
            self.rows = Rows::on_stdout(self.format, &fields)?;
        }
        if let Some(rows) = &mut self.rows {
            for finding in found {
                let cells = [Cell::from(site.as_str())].into_iter().chain(findings::cells(finding));
                rows.write(&Vec::from_iter(cells.chain([label.as_deref().into()])))?;
            }
            rows.flush()?;
        } else {
            let gap = if is_first { "" } else { "\n" };
            let label = label.as_ref().map(|it| format!(" ({})", clipped(it))).unwrap_or_default();
            let all = String::from_iter(found.iter().map(findings::to_text));
            Stdout.write_all(
                format!("{gap}{}{label}\n{all}", paint(Tone::Strong, site)).as_bytes(),
            )?;
            Stdout.flush()?;
        }
        ensure!(!Stdout::is_closed(), t!("cli.watch.unread"));
        Ok(())
    }
}

/// Under cron, a failure is printed only when it begins. A terminal gets it every time, and totals.
pub fn print_summary(sites: &[WatchedSite], [before, after]: [&States; 2], changed: usize) {
    let is_watched_by_person = io::stderr().is_terminal();
    let (mut failed, mut recorded, mut pages) = (0, 0, 0);
    for WatchedSite { site, .. } in sites {
        let (earlier, Some(state)) = (before.get(site), after.get(site)) else { continue };
        if state.checked_at.is_some() && earlier.is_none_or(|it| it.checked_at.is_none()) {
            (recorded, pages) = (recorded + 1, pages + state.pages.len());
        }
        let Some(cause) = state.failure else { continue };
        failed += 1;
        if is_watched_by_person || earlier.is_none_or(|it| it.failure.is_none()) {
            print_stderr(t!("cli.watch.unchecked", site = site, reason = cause.text()));
        }
    }
    if is_watched_by_person {
        if recorded > 0 {
            print_stderr(plural!("cli.watch.recorded", recorded, pages = number(pages)));
        }
        let [sites, changed, failed] = [sites.len(), changed, failed].map(number);
        print_stderr(t!("cli.watch.totals", sites = sites, changed = changed, failed = failed));
    }
}
