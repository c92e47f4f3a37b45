//! `check --expect`: key URLs, which must stay open or blocked.

use super::crawler::CrawlerCheck;
use super::{CheckOptions, ExtraField, UrlHosts, VerdictPrinter};
use crate::escape::{clipped, without_credentials};
use crate::i18n::{Localised, number, t};
use crate::input::Loader;
use crate::input::files::{self, name};
use crate::output::{ExitStatus, Format};
use anyhow::{Result, anyhow, ensure};
use robotscope_core::expectations::{
    Expectation, ExpectationState, ExpectationsError, read_expectations,
};
use std::collections::{BTreeSet, HashMap};
use std::path::Path;

const MAX_MEGABYTES: usize = 50;

pub fn run(path: &Path, options: &CheckOptions) -> Result<ExitStatus> {
    let expectations = read(path)?;
    let mut hosts = UrlHosts::new(options);
    let (mut crawlers, mut index_of) = (Vec::new(), HashMap::new());
    let mut judged = Vec::new();
    for expectation in &expectations {
        let Some(host) = hosts.check_and_assign(&expectation.url) else { continue };
        let at = *index_of.entry(&expectation.crawler).or_insert_with_key(|name| {
            crawlers.push(CrawlerCheck::new(name));
            crawlers.len() - 1
        });
        judged.push((expectation, host, at));
    }
    // A site is asked only as the crawlers that have a key URL on it.
    let pairs: BTreeSet<_> = judged.iter().map(|&(_, host, at)| (host, at)).collect();
    hosts.load(
        &mut Loader::new(options.deadline.timeout),
        &mut crawlers,
        &Vec::from_iter(pairs),
    )?;

    let mut printer = VerdictPrinter::new(&crawlers, options.format, Some("expected"))?;
    let (mut held, mut broken) = (0, 0);
    for (expectation, host, at) in judged {
        let case = crawlers[at].judge(&expectation.url, host);
        let state = expectation.state(case.access());
        held += usize::from(state == ExpectationState::Met);
        broken += usize::from(state == ExpectationState::Broken);
        if state != ExpectationState::Met || options.format != Format::Text {
            printer.print(&expectation.url, at, case, ExtraField::Expected(expectation.verdict))?;
        }
    }
    let total = expectations.len();
    printer.finish(|| {
        Some(t!("cli.expectations.summary", held = number(held), total = number(total)))
    })?;
    Ok(ExitStatus::of(broken > 0, hosts.skips.finish() || held + broken < total))
}

fn read(path: &Path) -> Result<Vec<Expectation>> {
    let about = |message: String| anyhow!("{}: {message}", clipped(&name(path)));
    let bytes = files::read(path, (MAX_MEGABYTES << 20) + 1)?;
    let too_large = || about(t!("list.error.too-large", megabytes = MAX_MEGABYTES));
    ensure!(bytes.len() <= MAX_MEGABYTES << 20, too_large());
    read_expectations(&bytes).map_err(|mut error| {
        if let ExpectationsError::BadLine { text, .. } = &mut error {
            let words: Vec<_> = text.split(' ').map(without_credentials).collect();
            *text = clipped(&words.join(" ")).into_owned();
        }
        about(error.text())
    })
}
