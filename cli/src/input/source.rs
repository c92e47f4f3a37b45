//! A robots.txt named on the command line: a file, a URL, or `-` for standard input.

use crate::http::{Fetched, Fetcher, ROBOTS_LIMIT, robots_url, web_url};
use crate::i18n::{say, word};
use crate::input::files::{is_stdin, name, read};
use crate::output::phrases;
use crate::output::{print_stderr, progress};
use crate::parallel;
use anyhow::{Result, anyhow, bail};
use robotscope_core::Robots;
use robotscope_core::fetch::Site;
use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};
use std::time::Duration;
use url::Url;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Source {
    File(PathBuf),
    Live(Url),
}

impl From<OsString> for Source {
    /// A page's URL stands for its site's robots.txt. One that ends in `.txt` is the file itself.
    fn from(given: OsString) -> Self {
        match given.to_str().filter(|text| text.contains("://")).and_then(web_url) {
            Some(url) if url.path().ends_with(".txt") => Self::Live(url),
            Some(url) => Self::Live(robots_url(&url)),
            None => Self::File(given.into()),
        }
    }
}

impl Source {
    /// A file is the same for everyone, so for one of those there is no identity.
    pub fn request_as(&self, user_agent: &str) -> RobotsRequest {
        let user_agent = if matches!(self, Self::Live(_)) { user_agent } else { "" };
        RobotsRequest { source: self.clone(), user_agent: user_agent.to_owned() }
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self, Self::File(path) if is_stdin(path))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RobotsRequest {
    source: Source,
    user_agent: String,
}

/// Reads each file once, and fetches once for each URL and identity.
pub struct Loader {
    deadline: Duration,
    /// Made when first needed, so that work on files alone starts at once.
    fetcher: Option<Fetcher>,
    answers: HashMap<RobotsRequest, Arc<RobotsFile>>,
}

impl Loader {
    pub fn new(deadline: Duration) -> Self {
        Self { deadline, fetcher: None, answers: HashMap::new() }
    }

    pub fn get(&mut self, request: RobotsRequest) -> Result<Arc<RobotsFile>> {
        Ok(self.get_all(&[request])?.remove(0))
    }

    /// Fetches side by side, and answers in the order asked.
    pub fn get_all(&mut self, requests: &[RobotsRequest]) -> Result<Vec<Arc<RobotsFile>>> {
        const WORKERS: usize = 16;
        let mut seen = HashSet::new();
        let unknown = requests.iter().filter(|request| !self.answers.contains_key(request));
        let missing: Vec<_> = unknown.filter(|&request| seen.insert(request)).collect();
        self.prepare(&missing)?;
        let bar = progress("cli.progress.fetching", missing.len());
        let answers = parallel::try_map(&missing, WORKERS, |request| {
            let (file, _) = self.load(request, ROBOTS_LIMIT)?;
            bar.inc(1);
            anyhow::Ok(((*request).clone(), Arc::new(file)))
        })?;
        self.answers.extend(answers);
        Ok(requests.iter().map(|request| self.answers[request].clone()).collect())
    }

    /// With up to `limit` bytes of the body, which may be more than counts.
    pub fn get_with_body(
        &mut self,
        request: &RobotsRequest,
        limit: usize,
    ) -> Result<(RobotsFile, Vec<u8>)> {
        self.prepare(&[request])?;
        self.load(request, limit)
    }

    fn prepare(&mut self, requests: &[&RobotsRequest]) -> Result<()> {
        if self.fetcher.is_none() && requests.iter().any(|r| matches!(r.source, Source::Live(_))) {
            self.fetcher = Some(Fetcher::new(self.deadline)?);
        }
        Ok(())
    }

    fn load(&self, request: &RobotsRequest, limit: usize) -> Result<(RobotsFile, Vec<u8>)> {
        let (user_agent, notice) = (request.user_agent.clone(), Once::new());
        Ok(match &request.source {
            Source::Live(url) => {
                let fetcher = self.fetcher.as_ref().expect("prepared for a live source");
                let Fetched { facts, body, detail, .. } = fetcher.fetch(url, &user_agent, limit);
                let site = Site::fetched(facts, &body);
                (RobotsFile { site, name: url.to_string(), user_agent, detail, notice }, body)
            }
            Source::File(path) => {
                let body = read(path, limit).map_err(|error| with_url_hint(path, error))?;
                let site = Site::from_file(&body);
                (RobotsFile { site, name: name(path), user_agent, detail: None, notice }, body)
            }
        })
    }
}

/// A robots.txt as one identity got it.
pub struct RobotsFile {
    pub site: Site,
    /// Its URL or path.
    pub name: String,
    pub user_agent: String,
    /// The system's own words for a failure.
    pub detail: Option<String>,
    notice: Once,
}

impl RobotsFile {
    /// The rules to analyse, which are none if the site has no file. An error if they are not known.
    pub fn rules(&self) -> Result<Robots> {
        let Some(robots) = self.site.rules_to_analyse() else {
            bail!("{}\n{}", phrases::origin_and_status(self), word("audit.notSeen"));
        };
        self.print_notice();
        Ok(robots)
    }

    /// Once, however often the answer is used.
    pub fn print_notice(&self) {
        self.notice.call_once(|| match self.site.policy.robots() {
            None => print_stderr(phrases::origin_and_status(self)),
            Some(robots) if robots.is_truncated() => {
                print_stderr(say("cli.truncated", &[("name", &self.name)]))
            }
            Some(_) => {}
        });
    }
}

/// `example.com` is not fetched on a guess, or a mistyped `robots.txt` would be as well.
fn with_url_hint(path: &Path, error: anyhow::Error) -> anyhow::Error {
    let given = name(path);
    let host = given.split('/').next().unwrap_or_default();
    if !host.trim_matches('.').contains('.') || host.ends_with(".txt") || Path::new(host).exists() {
        return error;
    }
    anyhow!("{error} {}", say("cli.error.urlHint", &[("url", &format!("https://{given}"))]))
}
