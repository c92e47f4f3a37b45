//! Lists of URLs, read by the same code as in the workbench.

use crate::i18n::{say, say_coded, say_count};
use crate::input::files::{self, name};
use crate::output::{clipped, print_stderr, without_credentials};
use anyhow::{Result, anyhow};
use robotscope_lists::limits::MAX_LIST_BYTES;
use robotscope_lists::{ListChoice, Note, UrlList};
use std::path::Path;

/// Where a file has its URLs, if its content should not decide.
#[derive(clap::Args)]
pub struct ListArgs {
    #[arg(long, value_name = "NAME|N")]
    column: Option<String>,
    #[arg(long, value_name = "NAME|N")]
    sheet: Option<String>,
}

/// Tells how the list was understood, wherever there was a choice.
pub fn read(path: &Path, list_args: &ListArgs) -> Result<UrlList> {
    let choice = ListChoice { column: list_args.column.clone(), part: list_args.sheet.clone() };
    let about = |message: String| format!("{}: {message}", clipped(&name(path)));
    let list = UrlList::read(&files::read(path, MAX_LIST_BYTES + 1)?, &choice)
        .map_err(|error| anyhow!(about(say_coded("list.error", error))))?;
    if list.parts().len() > 1 && choice.part.is_none() {
        print_stderr(about(say("cli.list.sheet", &[("name", &list.parts()[list.part()])])));
    }
    let column = &list.columns()[list.url_column()];
    if list.columns().len() > 1 && choice.column.is_none() && !column.is_empty() {
        print_stderr(about(say("cli.list.column", &[("name", &clipped(column))])));
    }
    for note in list.notes().iter().filter(|note| !matches!(note, Note::UnreadClicks { .. })) {
        print_stderr(about(say_coded("list.note", note)));
    }
    Ok(list)
}

/// Rows that were not judged. The first few are told one by one.
#[derive(Default)]
pub struct Skips(usize);

impl Skips {
    const SHOWN: usize = 10;

    pub fn add(&mut self, line: Option<usize>, text: &str, reason: impl FnOnce() -> String) {
        self.0 += 1;
        if self.0 <= Self::SHOWN {
            let place = line.map(|line| format!(" ({})", say("common.line", &[("line", &line)])));
            let (text, place) = (without_credentials(text), place.unwrap_or_default());
            let reason = reason();
            print_stderr(say(
                "cli.skipped",
                &[("text", &clipped(&text)), ("place", &place), ("reason", &reason)],
            ));
        }
    }

    pub fn add_all(&mut self, skipped: impl Iterator<Item = robotscope_lists::Skipped>) {
        for row in skipped {
            self.add(Some(row.line), &row.text, || say_coded("list.skip", row.reason));
        }
    }

    /// Tells the total, and whether there were any.
    pub fn finish(self) -> bool {
        if self.0 > 0 {
            print_stderr(say_count("cli.skippedRows", self.0, &[]));
        }
        self.0 > 0
    }
}
