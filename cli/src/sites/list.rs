//! The list of sites to fetch: one a line, or a table such as `rank,domain`.

use crate::http::web_url;
use crate::i18n::{Localised, number, t};
use crate::input::{ListArgs, Skips, lists};
use crate::output::{ExitStatus, print_stderr};
use anyhow::{Result, ensure};
use robotscope_core::internal::url::split;
use robotscope_lists::{SkipReason, UrlList};
use serde::{Deserialize, Serialize};
use std::path::Path;
use url::Position;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedSite {
    /// A host and any port, after `http://` or `https://` if the list gave one.
    pub site: String,
    pub rank: Option<usize>,
}

pub fn read_list(path: &Path, list_args: &ListArgs) -> Result<(Vec<ListedSite>, ExitStatus)> {
    sites_in(&lists::read(path, list_args)?)
}

pub fn sites_in(list: &UrlList) -> Result<(Vec<ListedSite>, ExitStatus)> {
    let mut skips = Skips::default();
    skips.add_all(list.skipped_sites());

    let rank_column = rank_column(list);
    let mut entries = Vec::with_capacity(list.len());
    let mut unranked = Vec::new();
    for (index, given) in list.urls().enumerate() {
        let rank = rank_column.and_then(|column| rank_in(list, index, column));
        unranked.extend((rank_column.is_some() && rank.is_none()).then(|| list.line(index)));
        match site_of(given) {
            Some(site) => entries.push(ListedSite { site, rank }),
            None => skips.add(Some(list.line(index)), given, || SkipReason::BadHost.text()),
        }
    }
    if let Some(line) = unranked.first() {
        print_stderr(t!("cli.survey.unreadRanks", sites = number(unranked.len()), line = line));
    }
    let skipped = skips.finish();
    ensure!(!entries.is_empty(), t!("cli.survey.noSites"));
    Ok((entries, ExitStatus::of(false, skipped)))
}

/// The host and port in their normal form, after the scheme if one was given.
pub fn site_of(given: &str) -> Option<String> {
    let url = web_url(given)?;
    let start =
        if split(given).0.is_some() { Position::BeforeScheme } else { Position::BeforeHost };
    Some(url[start..Position::AfterPort].to_owned())
}

/// A column of numbers without a name, or with one such as `Rank`, `GlobalRank` or `Position`.
fn rank_column(list: &UrlList) -> Option<usize> {
    let could_be = |name: &str| {
        let name = name.to_lowercase();
        name.is_empty() || ["rank", "rang", "posi", "#"].iter().any(|part| name.contains(part))
    };
    let has_numbers =
        |&column: &usize| (0..list.len()).any(|row| rank_in(list, row, column).is_some());
    (0..list.columns().len()).filter(|&column| could_be(&list.columns()[column])).find(has_numbers)
}

/// A rank is a whole number, so a separator before three digits can only group thousands.
fn rank_in(list: &UrlList, row: usize, column: usize) -> Option<usize> {
    let mut groups =
        list.cells(row).nth(column)?.split([',', '.', ' ', '\'', '\u{A0}', '\u{202F}']);
    let first: usize = groups.next()?.parse().ok()?;
    groups.try_fold(first, |rank, group| match group {
        "0" | "00" => Some(rank),
        _ if group.len() == 3 => rank.checked_mul(1000)?.checked_add(group.parse().ok()?),
        _ => None,
    })
}
