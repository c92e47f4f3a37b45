//! Lists of URLs, read by the same code as in the workbench.

use super::RobotsFile;
use crate::escape::clipped;
use crate::files::{self, name};
use crate::i18n::{Localised, plural, t};
use crate::output::print_stderr;
use anyhow::{Result, anyhow, bail};
use robotscope_core::internal::fetch::governed_origins;
use robotscope_lists::bulk::{BulkOptions, BulkTest};
use robotscope_lists::limits::MAX_LIST_BYTES;
use robotscope_lists::{ListChoice, Note, UrlList};
use robotscope_logs::is_log;
use std::path::Path;

/// The column and sheet that hold the URLs. By default they are chosen by content.
#[derive(clap::Args)]
pub struct ListArgs {
    #[arg(long, value_name = "NAME|N")]
    column: Option<String>,
    #[arg(long, value_name = "NAME|N")]
    sheet: Option<String>,
}

/// Prints which sheet and column were taken, wherever there was a choice.
pub fn read(path: &Path, list_args: &ListArgs) -> Result<UrlList> {
    parse(path, &files::read(path, MAX_LIST_BYTES + 1)?, list_args)
}

/// Likewise, for a file that has been read.
pub fn parse(path: &Path, bytes: &[u8], list_args: &ListArgs) -> Result<UrlList> {
    let choice = ListChoice { column: list_args.column.clone(), part: list_args.sheet.clone() };
    let about = |message: String| format!("{}: {message}", clipped(&name(path)));
    let list = UrlList::read(bytes, &choice);
    if !list.as_ref().is_ok_and(|it| !it.is_empty()) && is_log(bytes) {
        bail!(about(t!("cli.list.isLog").into()));
    }
    let list = list.map_err(|error| anyhow!(about(error.text())))?;
    if list.parts().len() > 1 && choice.part.is_none() {
        print_stderr(about(t!("cli.list.sheet", name = list.parts()[list.part()])));
    }
    let column = &list.columns()[list.url_column()];
    if list.columns().len() > 1 && choice.column.is_none() && !column.is_empty() {
        print_stderr(about(t!("cli.list.column", name = clipped(column))));
    }
    for note in list.notes().iter().filter(|note| !matches!(note, Note::UnreadClicks { .. })) {
        print_stderr(about(note.text()));
    }
    Ok(list)
}

/// The list's URLs that are on the files' own sites. If there are none, all URLs count: the list is
/// probably for the same site on another host, such as production when both files are from staging.
pub fn own_urls<'a>(test: &'a BulkTest, files: &[&RobotsFile]) -> Vec<(&'a str, u32)> {
    let fetched = files.iter().filter(|file| file.summary.fetched_as.is_some());
    let origins = fetched.flat_map(|file| governed_origins(&file.summary.name, &file.site.facts));
    let own =
        test.own_urls(&BulkOptions { site_origins: origins.collect(), ..BulkOptions::default() });
    let all = test.own_urls(&BulkOptions::default());
    if own.is_empty() {
        return all;
    }
    if own.len() < all.len() {
        print_stderr(plural!("cli.review.otherHosts", all.len() - own.len()));
    }
    own
}
