//! The rules of each known crawler. Crawlers that obey the same ones share a [`RulesId`].

use robotscope_core::crawlers::KnownCrawler;
use robotscope_core::{Access, Robots, Rule};

pub struct CrawlerRules {
    robots: Robots,
    accesses: Vec<Access>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesId(u8);

impl RulesId {
    /// From 0, in the order in which the rules were first asked for.
    pub fn place(self) -> usize {
        self.0.into()
    }
}

impl CrawlerRules {
    pub fn new(robots: &Robots) -> Self {
        Self { robots: robots.clone(), accesses: Vec::new() }
    }

    pub fn of(&mut self, crawler: &KnownCrawler) -> RulesId {
        let access = self.robots.access(crawler.name);
        let known = self.accesses.iter().position(|it| it.rules_key() == access.rules_key());
        let at = known.unwrap_or_else(|| {
            self.accesses.push(access);
            self.accesses.len() - 1
        });
        RulesId(at.try_into().expect("the catalogue is small"))
    }

    /// Whether a query could change a verdict for a crawler so far.
    pub fn mind_queries(&self) -> bool {
        let mut rules = self.accesses.iter().flat_map(|it| it.rules.iter());
        rules.any(|rule| rule.pattern().iter().any(|byte| b"?=&".contains(byte)))
    }

    /// `path` is as `path_of_target` gives it.
    pub fn blocking(&self, rules: RulesId, path: &[u8]) -> Option<Rule<'_>> {
        let winner = self.accesses[rules.place()].rules.winner(path);
        winner.filter(|rule| !rule.is_allow() && !is_robots_txt(path))
    }
}

/// A crawler may always fetch it.
pub fn is_robots_txt(path: &[u8]) -> bool {
    matches!(path.strip_prefix(b"/robots.txt"), Some([] | [b'?', ..]))
}
