//! What to watch: a list of sites or the extension's export, and the key URLs.

use super::state::States;
use crate::escape::{clipped, without_credentials};
use crate::files::{self, name};
use crate::i18n::{Localised, plural, t};
use crate::input::{ListArgs, key_urls, lists};
use crate::output::{ExitStatus, print_stderr};
use crate::sites::{site_of, sites_in};
use anyhow::{Result, anyhow, ensure};
use robotscope_audit::watch::{ExportError, WatchedSite, is_export, read_export};
use robotscope_core::expectations::Expectation;
use robotscope_core::internal::url::{origin_of, split};
use robotscope_lists::bytes::decode;
use robotscope_lists::limits::MAX_LIST_BYTES;
use std::collections::HashSet;
use std::path::Path;

pub struct Listed {
    pub sites: Vec<WatchedSite>,
    /// Those of `--expect`.
    pub key_urls: Vec<Expectation>,
    pub is_incomplete: bool,
}

pub fn read(
    path: &Path,
    list_args: &ListArgs,
    expect: Option<&Path>,
    closed: &[String],
) -> Result<Listed> {
    let bytes = files::read(path, MAX_LIST_BYTES + 1)?;
    let (mut sites, is_incomplete) = match decode(&bytes).ok().filter(|it| is_export(it)) {
        Some(text) => {
            let refusal =
                |error: ExportError| anyhow!("{}: {}", clipped(&name(path)), error.text());
            let sites = read_export(&text).map_err(refusal)?;
            let is_sound = |it: &WatchedSite| site_of(&it.site).as_ref() == Some(&it.site);
            ensure!(sites.iter().all(is_sound), refusal(ExportError::Damaged));
            ensure!(!sites.is_empty(), t!("cli.survey.noSites"));
            (sites, false)
        }
        None => {
            let (listed, status) = sites_in(&lists::parse(path, &bytes, list_args)?)?;
            let watched =
                listed.into_iter().map(|it| WatchedSite { site: it.site, ..Default::default() });
            (watched.collect(), status == ExitStatus::Incomplete)
        }
    };
    let mut seen = HashSet::new();
    sites.retain(|it| seen.insert(it.site.clone()));
    for given in closed {
        let named = site_of(given).unwrap_or_default();
        let meant = sites.iter_mut().filter(|it| split(&it.site).1 == split(&named).1);
        let count = meant.map(|it| it.is_meant_closed = true).count();
        ensure!(count > 0, t!("cli.watch.notListed", site = clipped(&without_credentials(given))));
    }
    let key_urls = expect.map(key_urls::read).transpose()?.unwrap_or_default();
    Ok(Listed { sites, key_urls, is_incomplete })
}

impl Listed {
    /// Returns whether a key URL is on no site. Only a pass tells where each site redirects.
    pub fn report_stray_key_urls(&self, states: &States) -> bool {
        let governed = self.sites.iter().filter_map(|it| states.get(&it.site));
        let mut origins: HashSet<_> = governed.flat_map(|it| it.origins.clone()).collect();
        origins.extend(self.sites.iter().filter_map(|it| origin_of(&it.site)));
        let is_stray =
            |it: &&Expectation| origin_of(&it.url).is_some_and(|it| !origins.contains(&it));
        // An export's key URLs go astray when their site stops redirecting to their origin.
        let is_seen =
            |it: &&WatchedSite| states.get(&it.site).is_some_and(|it| it.reviewed.is_some());
        let exported = self.sites.iter().filter(is_seen).flat_map(|it| &it.key_urls);
        let strays = Vec::from_iter(self.key_urls.iter().chain(exported).filter(is_stray));
        if let Some(first) = strays.first() {
            let url = without_credentials(&first.url);
            print_stderr(plural!("cli.watch.strayKeyUrls", strays.len(), url = clipped(&url)));
        }
        !strays.is_empty()
    }
}
