//! A robots.txt as one identity got it, and the notices about that.

use crate::escape::{clipped, printable};
use crate::i18n::{plural, t};
use crate::output::{phrases, print_stderr};
use anyhow::{Result, anyhow};
use robotscope_core::Robots;
use robotscope_core::fetch::{Basis, Site};
use std::sync::Once;
use url::Url;

pub struct RobotsFile {
    pub site: Site,
    /// Its URL or path.
    pub name: String,
    /// Absent for a file on disk.
    pub fetched_as: Option<String>,
    /// The system's own words for a failure.
    detail: Option<String>,
    notice: Once,
}

impl RobotsFile {
    pub fn fetched(url: &Url, user_agent: &str, site: Site, detail: Option<String>) -> Self {
        let fetched_as = Some(user_agent.to_owned());
        Self { site, name: url.to_string(), fetched_as, detail, notice: Once::new() }
    }

    pub fn on_disk(name: String, body: &[u8]) -> Self {
        Self {
            site: Site::from_file(body),
            name,
            fetched_as: None,
            detail: None,
            notice: Once::new(),
        }
    }

    /// The rules to analyse, which are empty if the site has no file. An error if it was not seen.
    pub fn rules(&self) -> Result<Robots> {
        let robots = self.site.rules_to_analyse().ok_or_else(|| self.not_seen())?;
        self.print_notice();
        Ok(robots)
    }

    /// The error for a command that needs the file's content.
    pub fn not_seen(&self) -> anyhow::Error {
        anyhow!("{}\n{}", self.describe(), t!("audit.notSeen"))
    }

    /// Prints, at most once, that there was no file or that its end is ignored.
    pub fn print_notice(&self) {
        self.notice.call_once(|| match self.site.policy.robots() {
            None => print_stderr(self.describe()),
            Some(robots) if robots.is_truncated() => {
                print_stderr(format_args!("{}: {}", printable(&self.name), t!("caveat.truncated")))
            }
            Some(_) => {}
        });
    }

    /// Where the file came from, and what the site answered if it was fetched.
    pub fn describe(&self) -> String {
        let Self { site, name, fetched_as, detail, .. } = self;
        let hops = site.facts.hops.len();
        let meaning = match (site.basis(), fetched_as) {
            (_, Some(identity)) if site.refused_identity() => {
                Some(t!("cli.refused", identity = identity))
            }
            (Basis::File, _) => None,
            (basis, _) => Some(phrases::basis(basis)),
        };
        let facts = [
            Some(printable(name).into_owned()),
            (hops > 0).then(|| plural!("fetch.redirects", hops)),
            site.facts.status.map(phrases::status),
            meaning,
            detail.as_deref().map(|detail| clipped(detail).into_owned()),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
