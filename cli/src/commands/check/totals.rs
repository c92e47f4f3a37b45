//! The counts of verdicts as a closing line and as an exit status.

use super::crawler::CrawlerCheck;
use crate::i18n::{Localised, number};
use crate::output::ExitStatus;
use robotscope_core::Verdict::{self, Allowed, Blocked, Unavailable, Unknown};

pub const VERDICTS: [Verdict; 4] = [Allowed, Blocked, Unavailable, Unknown];

/// Such as `Allowed: 3 · Blocked: 1`. `None` if none of these verdicts was given.
pub fn to_text(crawlers: &[CrawlerCheck], verdicts: &[Verdict]) -> Option<String> {
    let counts = verdicts.iter().map(|&verdict| (verdict, count(crawlers, verdict)));
    let given = counts.filter(|&(_, count)| count > 0);
    let parts: Vec<_> =
        given.map(|(it, count)| format!("{}: {}", it.text(), number(count))).collect();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

pub fn exit_status(crawlers: &[CrawlerCheck]) -> ExitStatus {
    let any = |verdict| count(crawlers, verdict) > 0;
    ExitStatus::of(any(Blocked) || any(Unavailable), any(Unknown))
}

fn count(crawlers: &[CrawlerCheck], verdict: Verdict) -> usize {
    crawlers.iter().map(|crawler| crawler.verdicts.total(verdict.into()).urls).sum()
}
