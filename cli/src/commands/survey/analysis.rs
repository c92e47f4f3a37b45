//! What one site's stored response says about each crawler.

use super::folder::Loaded;
use crate::escape::clipped;
use crate::output::phrases::cause;
use robotscope_core::crawlers::{CATALOGUE, Crawler, Purpose};
use robotscope_core::fetch::{Basis, Site};
use robotscope_core::gaps::{Gaps, find_gaps, names_ai_crawler, wildcard_blocks_paths};
use robotscope_core::{Access, Budget, Exhausted, GroupMatch, Reach, Robots, Verdict, reach};
use serde::Serialize;
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    File,
    NoFile,
    /// A 2xx whose body is HTML that addresses no crawler.
    WebPage,
    Refused,
    Unavailable,
    Failed,
    CutShort,
    #[default]
    NotFetched,
}

#[derive(Default)]
pub struct Analysis {
    pub state: State,
    pub status: Option<u16>,
    pub cause: Option<String>,
    pub fetched_at: Option<String>,
    pub user_agent: Option<String>,
    /// Absent for a site that is counted apart.
    pub policy: Option<SitePolicy>,
}

pub struct SitePolicy {
    /// One for each crawler of the report, in order.
    pub standings: Vec<Standing>,
    pub names_ai: bool,
    pub closed_to_training: bool,
    /// Whether the file belongs in the gap share's denominator.
    pub could_have_gap: bool,
    pub ai_gap: Option<AiGap>,
}

pub struct Standing {
    pub how: GroupMatch,
    pub group: Option<String>,
    /// On the home page.
    pub verdict: Verdict,
    pub reach: Reach,
    pub gaps: usize,
}

/// The first gap of an AI crawler, as an example.
pub struct AiGap {
    pub crawlers: Vec<String>,
    pub path: String,
    pub rule: String,
    pub line: usize,
}

pub fn analyse(loaded: Option<Loaded>, crawlers: &[String]) -> Analysis {
    let Some(Loaded { site, fetched_at, user_agent }) = loaded else { return Analysis::default() };
    let (state, policy) = match (site.basis(), site.rules_to_analyse()) {
        _ if site.refused_identity() => (State::Refused, None),
        (Basis::ServerError, _) => (State::Unavailable, None),
        (_, None) => (State::Failed, None),
        (basis, Some(robots)) => match read_policy(&robots, crawlers, &mut Budget::default()) {
            Err(Exhausted) => (State::CutShort, None),
            Ok(policy) if basis != Basis::File => (State::NoFile, Some(policy)),
            Ok(policy) if is_web_page(&site, &policy) => (State::WebPage, Some(policy)),
            Ok(policy) => (State::File, Some(policy)),
        },
    };
    Analysis {
        state,
        status: site.facts.status,
        cause: cause(&site),
        fetched_at,
        user_agent,
        policy,
    }
}

fn is_web_page(site: &Site, policy: &SitePolicy) -> bool {
    !policy.names_ai
        && policy.standings.iter().all(|standing| standing.how == GroupMatch::None)
        && site.policy.robots().is_some_and(Robots::is_html)
}

fn read_policy(
    robots: &Robots,
    crawlers: &[String],
    budget: &mut Budget,
) -> Result<SitePolicy, Exhausted> {
    let gaps = find_gaps(robots, budget);
    if !gaps.is_complete() {
        return Err(Exhausted);
    }
    let names_ai = names_ai_crawler(robots);
    let could_have_gap = names_ai && wildcard_blocks_paths(robots, budget)?;

    // Most crawlers share the `*` group, which may be large.
    let mut by_group = HashMap::new();
    let mut judge = |access: &Access| {
        let group = access.group_name().map(str::to_owned);
        if !by_group.contains_key(&group) {
            by_group.insert(group.clone(), (access.check("/").verdict, reach(access, budget)?));
        }
        Ok::<_, Exhausted>(by_group[&group])
    };
    let mut standings = Vec::with_capacity(crawlers.len());
    for crawler in crawlers {
        let access = robots.access(crawler);
        let (verdict, reach) = judge(&access)?;
        let (how, group) = (access.group_match(), access.group_name().map(str::to_owned));
        let gaps =
            group.as_ref().filter(|_| how == GroupMatch::Named).map(|name| count(&gaps, name));
        standings.push(Standing { how, group, verdict, reach, gaps: gaps.unwrap_or(0) });
    }
    let mut closed_to_training = false;
    for known in CATALOGUE.iter().filter(|k| k.purpose == Purpose::AiTraining && !k.legacy) {
        let reach = match crawlers.iter().position(|crawler| crawler == known.name) {
            Some(at) => standings[at].reach,
            None => judge(&robots.access(known.name))?.1,
        };
        closed_to_training |= reach == Reach::Closed;
    }
    Ok(SitePolicy {
        standings,
        names_ai,
        closed_to_training,
        could_have_gap,
        ai_gap: ai_gap(&gaps),
    })
}

fn count(gaps: &Gaps, name: &str) -> usize {
    let has_name = |crawler: &Crawler| crawler.name().eq_ignore_ascii_case(name);
    let group = gaps.groups.iter().find(|group| group.crawlers.iter().any(has_name));
    group.map_or(0, |group| group.gaps.len())
}

fn ai_gap(gaps: &Gaps) -> Option<AiGap> {
    let first = gaps.groups.iter().find(|group| group.crawlers.iter().any(Crawler::is_ai))?;
    let gap = first.gaps.first()?;
    let sharing = gaps.groups.iter().filter(|g| g.gaps.iter().any(|other| other.path == gap.path));
    let crawlers = sharing.flat_map(|group| &group.crawlers).filter(|crawler| crawler.is_ai());
    Some(AiGap {
        crawlers: crawlers.map(|crawler| crawler.name().to_owned()).collect(),
        path: clipped(&gap.path).into_owned(),
        rule: clipped(&gap.rule.to_string()).into_owned(),
        line: gap.rule.line(),
    })
}
