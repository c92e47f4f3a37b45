//! `check --expect`: key URLs, which must stay open or blocked.

use super::crawler::CrawlerCheck;
use super::{CheckOptions, ExtraField, UrlHosts, VerdictPrinter};
use crate::escape::clipped;
use crate::i18n::{Localised, number, plural, t};
use crate::input::{Loader, key_urls};
use crate::output::{ExitStatus, Format, print_stderr};
use anyhow::Result;
use robotscope_core::crawlers::Crawler;
use robotscope_core::expectations::ExpectationState;
use robotscope_lists::bulk::Tally;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

pub fn run(path: &Path, options: &CheckOptions) -> Result<ExitStatus> {
    let expectations = key_urls::read(path)?;
    if expectations.iter().any(|it| it.indexable) {
        print_stderr(t!("cli.expectations.indexable"));
    }
    let mut hosts = UrlHosts::new(options);
    let (mut crawlers, mut index_of) = (Vec::new(), HashMap::new());
    let mut judged = Vec::new();
    for expectation in &expectations {
        let Some(host) = hosts.check_and_assign(&expectation.url) else { continue };
        let at = *index_of.entry(&expectation.crawler).or_insert_with_key(|name| {
            if let Err(fault) = Crawler::read(name) {
                print_stderr(format_args!("[{}]: {}", clipped(name), fault.text()));
            }
            crawlers.push(CrawlerCheck::new(name));
            crawlers.len() - 1
        });
        judged.push((expectation, host, at));
    }
    // A site is asked only as the crawlers that have a key URL on it.
    let mut entries_of = BTreeMap::<_, Vec<usize>>::new();
    for (index, &(_, host, at)) in judged.iter().enumerate() {
        entries_of.entry((host, at)).or_default().push(index);
    }
    let mut results = vec![(0, ExpectationState::Unknown); judged.len()];
    let pairs: Vec<_> = entries_of.keys().copied().collect();
    let mut loader = Loader::new(options.deadline.timeout);
    hosts.load(&mut loader, &mut crawlers, &pairs, |pair, verdicts, file| {
        let access = file.site.access_as_seen(verdicts.name());
        for &index in &entries_of[&pair] {
            let (expectation, host, _) = judged[index];
            let case = verdicts.judge(&expectation.url, host, Tally::ONE_URL);
            results[index] = (case, expectation.state(&access));
        }
    })?;

    let mut printer = VerdictPrinter::new(&crawlers, options.format, Some("expected"))?;
    let (mut held, mut broken) = (0, 0);
    for ((expectation, _, at), (case, state)) in judged.into_iter().zip(results) {
        let case = crawlers[at].case(case);
        held += usize::from(state == ExpectationState::Met);
        broken += usize::from(state == ExpectationState::Broken);
        if state != ExpectationState::Met || options.format != Format::Text {
            printer.print(&expectation.url, at, case, ExtraField::Expected(expectation.verdict))?;
        }
    }
    let total = expectations.len();
    let unchecked = total - held - broken;
    let mut parts = vec![match held == total {
        true => plural!("cli.expectations.allMet", total),
        false => t!("cli.expectations.summary", held = number(held), total = number(total)),
    }];
    parts.extend(
        (unchecked > 0).then(|| t!("cli.expectations.unchecked", count = number(unchecked))),
    );
    printer.finish(|| Some(parts.join(" · ")))?;
    Ok(ExitStatus::of(broken > 0, hosts.skips.finish() || unchecked > 0))
}
