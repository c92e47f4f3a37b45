//! Crawl-delay is no part of the standard, and Google ignores it.

use crate::crawlers::CATALOGUE;
use crate::lint::Code;
use crate::lint::keys::content;
use crate::lint::linter::{Check, Checked, Linter};
use crate::matching::parse_seconds;

const IGNORED: Code = Code::note("crawl-delay");
const INVALID: Code = Code::warning("crawl-delay-invalid");

pub const CHECK: Check = Check { codes: &[IGNORED, INVALID], run };

fn run(linter: &mut Linter) -> Checked {
    let document = linter.document;
    let operators = operators_that_honour_it();
    for (index, line) in document.lines.iter().enumerate() {
        if !document.has_key(line, "crawl-delay") || linter.is_settled(index) {
            continue;
        }
        if parse_seconds(&document.text(line.value)).is_some() {
            linter.report(IGNORED, index, line.key).text("operators", operators.as_bytes());
        } else {
            linter.report(INVALID, index, content(line));
        }
    }
    Ok(())
}

fn operators_that_honour_it() -> String {
    let honouring = CATALOGUE.iter().filter(|crawler| crawler.honours_crawl_delay == Some(true));
    let mut operators: Vec<&str> = honouring.map(|crawler| crawler.operator).collect();
    operators.dedup();
    operators.join(", ")
}
