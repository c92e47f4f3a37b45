//! What the user wants for AI crawlers: a goal, choices for single crawlers, or both.

use super::breaches::{Breach, Goal};
use super::generator::CrawlerChoice;
use super::template::Template;
use crate::ai::GEMINI;
use robotscope_core::crawlers::{CATALOGUE, Crawler, Purpose};
use serde::Deserialize;

pub(super) const KEEP_GEMINI: &str = "keep-gemini";

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(default)]
pub struct AiChoices {
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub goal: Option<Goal>,
    /// Crawler names, which take precedence over the goal. One that is in several lists is blocked.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub block: Vec<String>,
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub welcome: Vec<String>,
    /// They stay as they are.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub leave: Vec<String>,
    /// The offers to take up, by their ids.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub also: Vec<String>,
    /// What to start from, if the file is empty or a web page.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub template: Option<Template>,
}

impl AiChoices {
    /// Whether it is no more than the user's own choice to stay in Gemini's answers.
    pub fn accepts(&self, breach: &Breach) -> bool {
        matches!(self.goal, Some(Goal::BlockTraining | Goal::NoTraining))
            && breach.names == [GEMINI]
            && self.also.iter().any(|id| id.eq_ignore_ascii_case(KEEP_GEMINI))
    }

    /// Each crawler once, as it is looked for, without any text that names no crawler.
    pub(super) fn crawlers(&self) -> Vec<CrawlerChoice> {
        let blocked = self.block.iter().map(|it| (it, true));
        let mut chosen: Vec<CrawlerChoice> = Vec::new();
        for (given, blocks) in blocked.chain(self.welcome.iter().map(|it| (it, false))) {
            if let Ok(crawler) = Crawler::read(given)
                && !chosen.iter().any(|it| it.name.eq_ignore_ascii_case(crawler.name()))
            {
                chosen.push(CrawlerChoice { name: crawler.name().to_owned(), blocks });
            }
        }
        chosen
    }

    pub(super) fn names(&self, crawler: &str) -> bool {
        let mut all = self.block.iter().chain(&self.welcome).chain(&self.leave);
        all.any(|name| name.eq_ignore_ascii_case(crawler))
    }

    /// The goal that blocking whole purposes comes to. The file's preferences are to agree with it.
    pub(super) fn implied_goal(&self) -> Option<Goal> {
        let blocks_all = |purpose| {
            let mut crawlers =
                CATALOGUE.iter().filter(|it| it.purpose == purpose && it.is_in_use());
            crawlers.all(|it| self.block.iter().any(|name| name.eq_ignore_ascii_case(it.name)))
        };
        match [Purpose::AiTraining, Purpose::AiSearch, Purpose::AiUser].map(blocks_all) {
            [true, true, true] => Some(Goal::NoAi),
            [true, ..] => Some(Goal::BlockTraining),
            [false, ..] => None,
        }
    }
}
