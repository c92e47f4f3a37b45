//! A search engine may fetch nothing at all.

use crate::lint::Code;
use crate::lint::keys::content;
use crate::lint::linter::{Check, Checked, Linter};
use crate::lint::rule_sets::RuleSets;
use crate::matching::{ANY_PATH, Exhausted, Reach, reach};
use crate::parse::GroupId;

const MAJOR: Code = Code::error("site-blocked");
const OTHER: Code = Code::note("site-blocked-other");

pub const CHECK: Check = Check { codes: &[MAJOR, OTHER], run };

/// The index of a line, and the crawlers that it shuts out.
type Closure = (usize, String);

fn run(linter: &mut Linter) -> Checked {
    let reported = check(linter, MAJOR, &["Googlebot", "bingbot"], &[])?;
    // Sites shut these out on purpose every day.
    check(linter, OTHER, &["Applebot", "DuckDuckBot", "YandexBot", "Baiduspider"], &reported)?;
    Ok(())
}

/// Crawlers that one line shuts out share a finding.
fn check(
    linter: &mut Linter,
    code: Code,
    crawlers: &[&str],
    reported: &[Closure],
) -> Result<Vec<Closure>, Exhausted> {
    let mut closed: Vec<Closure> = Vec::new();
    let shared = RuleSets::of(linter);
    let mut last: Option<(Vec<GroupId>, Reach)> = None;
    for crawler in crawlers {
        let access = linter.robots.access(crawler);
        let winner = linter.budget.winner(shared.obeyed_by(&access), ANY_PATH)?;
        let Some(index) = winner.filter(|rule| !rule.is_allow()).map(|rule| rule.line() - 1) else {
            continue;
        };
        if reported.iter().any(|(line, _)| *line == index) {
            continue;
        }
        let groups = access.selection.groups();
        let extent = match last {
            Some((same, extent)) if same == groups => extent,
            _ => reach(&access, linter.budget)?,
        };
        last = Some((groups, extent));
        if extent != Reach::Closed {
            continue;
        }
        match closed.iter_mut().find(|(line, _)| *line == index) {
            Some((_, names)) => names.extend([", ", crawler]),
            None => closed.push((index, String::from(*crawler))),
        }
    }
    for (index, names) in &closed {
        let span = content(&linter.document.lines[*index]);
        linter.report(code, *index, span).text("crawlers", names.as_bytes());
    }
    Ok(closed)
}
