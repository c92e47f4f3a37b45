//! Entries of a list that were not judged.

use crate::escape::{clipped, without_credentials};
use crate::i18n::{Localised, plural, t};
use crate::output::print_stderr;

/// Prints the first few, and counts the rest.
#[derive(Default)]
pub struct Skips(usize);

impl Skips {
    const SHOWN: usize = 10;

    pub fn add(&mut self, line: Option<usize>, text: &str, reason: impl FnOnce() -> String) {
        self.0 += 1;
        if self.0 <= Self::SHOWN {
            let place = line.map(|line| format!(" ({})", t!("common.line", line = line)));
            let (text, place) = (without_credentials(text), place.unwrap_or_default());
            let reason = reason();
            print_stderr(t!("cli.skipped", text = clipped(&text), place = place, reason = reason));
        }
    }

    pub fn add_all(&mut self, skipped: impl Iterator<Item = robotscope_lists::Skipped>) {
        for row in skipped {
            self.add(Some(row.line), &row.text, || row.reason.text());
        }
    }

    /// Prints the total. Returns whether there were any.
    pub fn finish(self) -> bool {
        if self.0 > 0 {
            let count = plural!("bulk.skippedCount", self.0);
            print_stderr(format_args!("{count} {}", t!("sitemaps.incomplete")));
        }
        self.0 > 0
    }
}
