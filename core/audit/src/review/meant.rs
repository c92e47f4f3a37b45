//! The URLs that the user has chosen to block, whatever clicks they had.

use super::ENGINES;
use robotscope_core::Verdict;
use robotscope_core::expectations::Expectation;
use robotscope_core::internal::url::path_of;
use std::borrow::Cow;
use std::collections::HashSet;

/// The key URLs that must stay blocked for Googlebot, whose clicks an export has.
pub(crate) struct MeantBlocked<'a>(HashSet<Cow<'a, str>>);

impl<'a> MeantBlocked<'a> {
    pub fn of(key_urls: &'a [Expectation]) -> Self {
        let is_meant =
            |it: &&Expectation| it.verdict == Verdict::Blocked && it.crawler == ENGINES[0];
        Self(key_urls.iter().filter(is_meant).map(|it| path_of(&it.url)).collect())
    }

    pub fn has(&self, url: &str) -> bool {
        !self.0.is_empty() && self.0.contains(&path_of(url))
    }
}
