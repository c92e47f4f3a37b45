//! What no line of the file brings about: sitemaps, other hosts, the log, and analyses that failed.

use super::causes::{Causes, extend_distinct};
use super::evidence::Case;
use super::{Action, Cost, Elsewhere, LeadFinding, LogFacts, Matter, Source};
use crate::Conclusion::{Check, Stop, Unknown};

pub(super) fn gather(case: &Case, causes: &mut Causes) {
    let evidence = case.evidence;
    for (trouble, it) in evidence.sitemaps.troubles.iter().enumerate() {
        let action = if it.conclusion == Unknown { Action::CheckAgain } else { Action::FixSitemap };
        let matter = Matter::Sitemaps { trouble, count: it.names.len() };
        causes.add_alone(LeadFinding {
            examples: it.names.clone(),
            cost: Cost { sitemap_urls: it.urls, ..Cost::default() },
            ..matter.at(it.conclusion, action, Source::Sitemaps)
        });
    }
    other_hosts(&evidence.elsewhere, &evidence.sitemaps.elsewhere, causes);
    evidence.log.iter().for_each(|log| violations(log, causes));
    let failed = evidence.failed.iter().map(|&source| (Matter::Failed, source));
    let unfinished = evidence.unfinished.iter().map(|&source| (Matter::Unfinished, source));
    for (matter, source) in failed.chain(unfinished) {
        causes.add_alone(matter.at(Unknown, Action::CheckAgain, source));
    }
}

fn other_hosts(list: &Elsewhere, sitemaps: &Elsewhere, causes: &mut Causes) {
    let source = |is_listed| if is_listed { Source::Bulk } else { Source::Sitemaps };
    if list.blocked.clicks > 0 || sitemaps.blocked.urls > 0 {
        let mut examples = list.examples.clone();
        extend_distinct(&mut examples, sitemaps.examples.iter().cloned());
        let source = source(list.blocked.clicks > 0);
        causes.add_alone(LeadFinding {
            cost: Cost {
                listed: list.blocked,
                sitemap_urls: sitemaps.blocked.urls,
                ..Cost::default()
            },
            examples,
            ..Matter::BlockedElsewhere.at(Check, Action::EditOtherHost, source)
        });
    }
    if list.unjudged.urls + sitemaps.unjudged.urls > 0 {
        let (listed, sitemap_urls) = (list.unjudged, sitemaps.unjudged.urls);
        causes.add_alone(LeadFinding {
            cost: Cost { listed, sitemap_urls, ..Cost::default() },
            ..Matter::UnjudgedElsewhere.at(Unknown, Action::CheckAgain, source(listed.urls > 0))
        });
    }
}

fn violations(log: &LogFacts, causes: &mut Causes) {
    for (promises, level) in [(true, Stop), (false, Check)] {
        let mut finding =
            Matter::Violations { promises }.at(level, Action::BlockAtServer, Source::Logs);
        for it in log.violators.iter().filter(|it| it.promises == promises) {
            finding.cost.requests += it.requests;
            extend_distinct(&mut finding.crawlers, [it.crawler.clone()]);
            finding
                .examples
                .extend(it.examples.first().filter(|it| !finding.examples.contains(it)).cloned());
            finding.rules.extend(finding.rules.is_empty().then(|| it.rule.text.clone()));
        }
        if !finding.crawlers.is_empty() {
            causes.add_alone(finding);
        }
    }
    if log.is_doubtful {
        causes.add_alone(Matter::LogDoubtful.at(Unknown, Action::CheckAgain, Source::Logs));
    }
}
