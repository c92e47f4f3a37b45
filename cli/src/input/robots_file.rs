//! A robots.txt as one identity got it.

use super::file_summary::FileSummary;
use crate::i18n::t;
use anyhow::{Result, anyhow};
use robotscope_core::Robots;
use robotscope_core::internal::fetch::{Site, governed_origins};
use robotscope_core::internal::url::split;
use std::sync::Arc;
use url::Url;

pub struct RobotsFile {
    pub site: Site,
    pub summary: Arc<FileSummary>,
}

impl RobotsFile {
    /// `detail` is the system's own words for a failure.
    pub fn fetched(url: &Url, user_agent: &str, mut site: Site, detail: Option<&str>) -> Self {
        site.set_url(url.as_str());
        let summary = FileSummary::new(&site, url.to_string(), Some(user_agent), detail);
        Self { site, summary: Arc::new(summary) }
    }

    pub fn on_disk(name: String, body: &[u8]) -> Self {
        let site = Site::from_file(body);
        Self { summary: Arc::new(FileSummary::new(&site, name, None, None)), site }
    }

    /// Those that it governs. There are none for a file on disk, or one at another path of a site.
    pub fn origins(&self) -> Vec<String> {
        let FileSummary { name, fetched_as, .. } = &*self.summary;
        let is_sites_own = fetched_as.is_some() && split(name).2 == "/robots.txt";
        if is_sites_own { governed_origins(name, &self.site.facts) } else { Vec::new() }
    }

    /// The rules to analyse, which are empty if the site has no file. An error if it was not seen.
    pub fn rules(&self) -> Result<Robots> {
        let robots = self.site.rules_to_analyse().ok_or_else(|| self.not_seen())?;
        self.summary.print_notice();
        Ok(robots)
    }

    /// The error for a command that needs the file's content.
    pub fn not_seen(&self) -> anyhow::Error {
        let FileSummary { description, advice, .. } = &*self.summary;
        anyhow!("{description}\n{}\n{}", t!("audit.notSeen"), advice.join("\n"))
    }
}
