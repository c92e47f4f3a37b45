//! Finds the file that governs each URL, and each crawler's view of that file.

use super::CheckOptions;
use crate::http::{robots_url, web_url};
use crate::i18n::{number, say, word};
use crate::input::Skips;
use crate::input::{Loader, RobotsFile, Source};
use anyhow::{Result, ensure};
use robotscope_core::Access;
use robotscope_core::url::split;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// Their files are all held in memory. A survey stores them instead.
const MAX_SITES: usize = 2_000;

/// A file, and the crawlers that are asked about.
type Panel<'a> = (Source, &'a [String]);

pub struct Questions<'a> {
    options: &'a CheckOptions,
    /// Each URL, with an index into `panels`.
    cases: Vec<(&'a str, usize)>,
    panels: Vec<Panel<'a>>,
    known_panels: HashMap<Panel<'a>, usize>,
    /// The last URL's text up to its path. Lists run site by site, so few URLs need parsing.
    last_origin: &'a str,
}

/// One crawler's view of one file.
pub struct Judge<'a> {
    /// Unique within a hearing.
    pub id: usize,
    /// As the user gave it.
    pub agent: &'a str,
    pub answer: Arc<RobotsFile>,
    pub access: Access,
}

pub struct Hearing<'a> {
    cases: Vec<(&'a str, usize)>,
    panels: Vec<Vec<Judge<'a>>>,
}

impl<'a> Questions<'a> {
    pub fn new(options: &'a CheckOptions) -> Self {
        let (cases, panels, known_panels) = Default::default();
        Self { options, cases, panels, known_panels, last_origin: "" }
    }

    pub fn len(&self) -> usize {
        self.cases.len()
    }

    /// Skips the URL if it names no site and no file was given.
    pub fn add(
        &mut self,
        url: &'a str,
        agents: &'a [String],
        line: Option<usize>,
        skips: &mut Skips,
    ) {
        let given = self.options.robots.as_ref();
        let origin = if given.is_some() { "" } else { &url[..url.len() - split(url).2.len()] };
        if let Some(&(_, panel)) = self.cases.last()
            && origin == self.last_origin
            && std::ptr::eq(self.panels[panel].1, agents)
        {
            return self.cases.push((url, panel));
        }
        let own = || web_url(origin).map(|url| Source::Live(robots_url(&url)));
        let Some(source) = given.cloned().or_else(own) else {
            let key = if origin.is_empty() { "cli.skip.noHost" } else { "list.skip.bad-host" };
            return skips.add(line, url, || word(key).to_owned());
        };
        let panel = *self.known_panels.entry((source, agents)).or_insert_with_key(|panel| {
            self.panels.push(panel.clone());
            self.panels.len() - 1
        });
        self.last_origin = origin;
        self.cases.push((url, panel));
    }

    /// Reads or fetches the files.
    pub fn hear(self, loader: &mut Loader) -> Result<Hearing<'a>> {
        let sites: HashSet<_> = self.panels.iter().map(|(source, _)| source).collect();
        let refusal = || say("cli.error.tooManySites", &[("limit", &number(MAX_SITES))]);
        ensure!(sites.len() <= MAX_SITES, refusal());

        let identity = &self.options.identity;
        let requests = self.panels.iter().flat_map(|(source, agents)| {
            agents.iter().map(|agent| source.request_as(&identity.for_agent(agent)))
        });
        let mut answers = loader.get_all(&requests.collect::<Vec<_>>())?.into_iter().enumerate();
        let judge = |(agent, (id, answer)): (&'a String, (usize, Arc<RobotsFile>))| Judge {
            id,
            agent,
            access: answer.site.policy.access(agent),
            answer,
        };
        let seat = |(_, agents): &Panel<'a>| agents.iter().zip(&mut answers).map(judge).collect();
        Ok(Hearing { panels: self.panels.iter().map(seat).collect(), cases: self.cases })
    }
}

impl<'a> Hearing<'a> {
    /// Each URL in the order added, with one judge for each crawler.
    pub fn cases(&self) -> impl Iterator<Item = (&'a str, &[Judge<'a>])> {
        self.cases.iter().map(|&(url, panel)| (url, &self.panels[panel][..]))
    }

    /// Each file and identity once.
    pub fn answers(&self) -> impl Iterator<Item = &RobotsFile> {
        let mut seen = HashSet::new();
        let all = self.panels.iter().flatten().map(|judge| &judge.answer);
        all.filter(move |answer| seen.insert(Arc::as_ptr(answer))).map(Arc::as_ref)
    }
}
