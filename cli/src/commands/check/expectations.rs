//! `check --expect`: URLs that must stay open or blocked.

use super::CheckOptions;
use super::judges::Questions;
use super::printer::{ExtraField, VerdictPrinter};
use crate::escape::{clipped, without_credentials};
use crate::i18n::{number, say, say_coded};
use crate::input::Loader;
use crate::input::Skips;
use crate::input::files::{self, name};
use crate::output::{ExitStatus, Format};
use anyhow::{Result, anyhow, ensure};
use robotscope_core::expectations::{
    Expectation, ExpectationState, ExpectationsError, read_expectations,
};
use robotscope_lists::check_url;
use std::path::Path;
use std::slice;

const MAX_MEGABYTES: usize = 50;

pub fn run(path: &Path, options: &CheckOptions) -> Result<ExitStatus> {
    let expectations = read(path)?;
    let mut questions = Questions::new(options);
    let mut skips = Skips::default();
    let mut wanted = Vec::new();
    for expectation @ Expectation { url, crawler, .. } in &expectations {
        match check_url(url) {
            Ok(()) => questions.add(url, slice::from_ref(crawler), None, &mut skips),
            Err(reason) => skips.add(None, url, || say_coded("list.skip", reason)),
        }
        // A skipped URL has no question.
        wanted.resize(questions.len(), expectation);
    }

    let hearing = questions.hear(&mut Loader::new(options.deadline.timeout))?;
    let mut printer = VerdictPrinter::new(&hearing, options.format, ExtraField::Expected)?;
    let (mut held, mut broken) = (0, 0);
    for ((url, judges), wanted) in hearing.cases().zip(wanted) {
        let decision = judges[0].access.check(url);
        let state = wanted.state(&judges[0].access);
        let holds = state == ExpectationState::Met;
        held += usize::from(holds);
        broken += usize::from(state == ExpectationState::Broken);
        if !holds || options.format != Format::Text {
            printer.print(url, &judges[0], decision, Some(wanted.verdict.as_str()))?;
        }
    }
    let total = expectations.len();
    printer.finish(|| {
        Some(say("cli.expect.summary", &[("held", &number(held)), ("total", &number(total))]))
    })?;
    Ok(ExitStatus::of(broken > 0, skips.finish() || held + broken < total))
}

fn read(path: &Path) -> Result<Vec<Expectation>> {
    let about = |message: String| anyhow!("{}: {message}", clipped(&name(path)));
    let bytes = files::read(path, (MAX_MEGABYTES << 20) + 1)?;
    let too_large = || about(say("list.error.too-large", &[("megabytes", &MAX_MEGABYTES)]));
    ensure!(bytes.len() <= MAX_MEGABYTES << 20, too_large());
    read_expectations(&bytes).map_err(|mut error| {
        if let ExpectationsError::BadLine { text, .. } = &mut error {
            let words: Vec<_> = text.split(' ').map(without_credentials).collect();
            *text = clipped(&words.join(" ")).into_owned();
        }
        about(say_coded("cli.expect.error", error))
    })
}
