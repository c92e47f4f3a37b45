//! The file that a search engine had before the site closed to it, or lost its robots.txt. The repair
//! is reviewed against that: against `Disallow: /` no new block would show, and against no rules
//! every old one would.

use super::harm::Harm;
use super::state::{DAY, Time};
use super::trouble::has_rules;
use crate::review::ENGINES;
use robotscope_core::internal::fetch::Site;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// After that, the site has changed for good, and its next file is no repair.
const KEPT_FOR: Time = 30 * DAY;

/// The oldest comes first, and an engine is in one at most.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct WorkingFiles(Vec<WorkingFile>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WorkingFile {
    engines: Vec<String>,
    /// One character for each byte, since it need not be UTF-8.
    bytes: String,
    replaced_at: Time,
    /// They have ended since, and would come back unseen with this file.
    ended_harms: BTreeSet<Harm>,
}

/// What a changed file is reviewed against.
pub(super) struct Baseline {
    /// The last file, unless that hides what changes for every engine.
    pub shared: Site,
    /// An engine that worked with another file than that.
    pub apart: Option<(&'static str, Site)>,
    pub is_repair: bool,
    pub ended_harms: Vec<Harm>,
}

/// What a file is to one engine.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Closed,
    AllowList,
    NoRules,
    Rules,
}

fn role(site: &Site, engine: &str) -> Role {
    let access = site.access(engine);
    match access.site_wide_block() {
        _ if !has_rules(site) => Role::NoRules,
        None => Role::Rules,
        Some(_) if access.allows("/") => Role::AllowList,
        Some(_) => Role::Closed,
    }
}

impl WorkingFile {
    fn is_of(&self, engine: &str) -> bool {
        self.engines.iter().any(|it| it == engine)
    }

    fn site(&self) -> Site {
        Site::from_file(&Vec::from_iter(self.bytes.chars().map(|it| it as u8)))
    }
}

impl WorkingFiles {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn drop_old(&mut self, now: Time) {
        self.0.retain(|it| now.saturating_sub(it.replaced_at) < KEPT_FOR);
    }

    /// `fetched` takes the place of `last`.
    pub(super) fn replace(&mut self, last: &Site, fetched: &Site, now: Time) -> Baseline {
        let (mut worked, mut ended_harms, mut failed) = (Vec::new(), Vec::new(), Vec::new());
        let mut needs_last = false;
        for engine in ENGINES {
            let [was, is] = [last, fetched].map(|it| role(it, engine));
            let Some(at) = self.0.iter().position(|it| was != is && it.is_of(engine)) else {
                let has_failed = was != is && was != Role::Closed && is != Role::Rules;
                failed.extend(has_failed.then(|| engine.to_owned()));
                needs_last |= was != Role::Closed;
                continue;
            };
            let (site, file) = (self.0[at].site(), &mut self.0[at]);
            let is_its =
                |it: &&Harm| is != Role::Closed && it.engine().is_none_or(|it| it == engine);
            ended_harms.extend(file.ended_harms.iter().filter(is_its).cloned());
            if [Role::Rules, role(&site, engine)].contains(&is) {
                file.engines.retain(|it| it != engine);
            }
            worked.push((at, engine, site));
        }
        self.0.retain(|it| !it.engines.is_empty());
        if !failed.is_empty() {
            let bytes = last.body().into_iter().map(char::from).collect();
            let ended_harms = BTreeSet::new();
            self.0.push(WorkingFile { engines: failed, bytes, replaced_at: now, ended_harms });
        }

        worked.sort_by_key(|it| it.0);
        worked.dedup_by_key(|it| it.0);
        let is_repair = !worked.is_empty();
        let shared = worked.pop_if(|_| !needs_last).map_or_else(|| last.clone(), |it| it.2);
        let apart = worked.pop().map(|(_, engine, site)| (engine, site));
        Baseline { shared, apart, is_repair, ended_harms }
    }

    pub(super) fn note_ended(&mut self, harms: &[Harm]) {
        for file in &mut self.0 {
            let own = harms.iter().filter(|it| it.engine().is_none_or(|it| file.is_of(it)));
            let own = Vec::from_iter(own.cloned());
            file.ended_harms.extend(own);
        }
    }
}

impl Baseline {
    pub fn of(&self, crawler: &str) -> &Site {
        let own = self.apart.as_ref().filter(|(engine, _)| *engine == crawler);
        own.map_or(&self.shared, |(_, site)| site)
    }
}
