//! What a report needs of a log.

use crate::examples::without_values;
use crate::log::Log;
use crate::rules::is_robots_txt;
use crate::summary::Violation;
use robotscope_audit::Conclusion;
use robotscope_audit::report::{LogFacts, LoggedPaths, Violator};

impl Log {
    pub fn facts(&self) -> LogFacts<'_> {
        let summary = &self.summary;
        let violator = |it: &Violation| Violator {
            crawler: it.crawler.to_owned(),
            promises: it.promises,
            rule: it.rule.clone(),
            requests: it.requests,
            examples: it.examples_without_values.clone(),
        };
        LogFacts {
            requests: summary.amount.requests,
            is_doubtful: summary.refusal.is_some() || summary.conclusion == Conclusion::Unknown,
            violators: summary.violations.iter().map(violator).collect(),
            paths: self,
        }
    }
}

impl LoggedPaths for Log {
    fn without_values(&self, path: &str) -> String {
        without_values(path)
    }

    fn of(&self, crawler: &str) -> Vec<(&str, u64)> {
        let Some(place) = self.crawlers.iter().position(|it| it.name == crawler) else {
            return Vec::new();
        };
        let requested = self.urls.iter().filter_map(|(path, all)| {
            let own = all.iter().filter(|it| usize::from(it.crawler) == place);
            let allowed = own.filter(|it| !it.is_blocked() && self.may_be_true(it));
            let requests: u64 = allowed.map(|it| it.amount.requests).sum();
            // Alone, a path that starts with two slashes would be read as a host.
            let is_page = !is_robots_txt(path) && !path.starts_with(b"//");
            (requests > 0 && is_page).then(|| Some((str::from_utf8(path).ok()?, requests)))?
        });
        requested.collect()
    }
}
