//! All that is wrong with a file, counted and ordered once for every surface.

use crate::edit::apply;
use crate::fix::{FixChoice, FixOptions};
use crate::gaps::{GapsView, Remedy, find_gaps};
use crate::lint::{Code, Lint, ProblemRow, Severity, lint_sample};
use crate::{Budget, Robots};
use serde::Serialize;

/// The rest are counted.
const FINDINGS_PER_CODE: usize = 200;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Audit {
    /// Each error and warning, and each set of crawlers that share their gaps. Notes do not count.
    pub count: usize,
    /// Of the gravest that counts. A gap is a warning.
    pub severity: Option<Severity>,
    /// False if there may be more findings or more gaps. Only if it is true is a count of 0 good.
    pub complete: bool,
    /// Errors, then warnings.
    pub problems: Vec<ProblemRow>,
    pub gaps: GapsView,
    pub notes: Vec<ProblemRow>,
    /// Like `complete`, but for the findings alone.
    pub lint_complete: bool,
    /// Absent if there is nothing to fix.
    pub fixes: Option<FixOptions>,
}

pub fn audit(robots: &Robots) -> Audit {
    let lint = sample(robots);
    let gaps = GapsView::from(&find_gaps(robots, &mut Budget::default()));
    let count = lint.problem_count() + gaps.group_count;
    let gravest = if lint.count(Severity::Error) > 0 { Severity::Error } else { Severity::Warning };
    let rows = lint.rows.iter().map(|row| ProblemRow::new(robots, row));
    let (notes, problems) = rows.partition(|row| row.severity == Severity::Note);
    Audit {
        count,
        severity: (count > 0).then_some(gravest),
        complete: lint.complete && gaps.complete,
        lint_complete: lint.complete,
        fixes: fix_options(&lint, &gaps),
        problems,
        gaps,
        notes,
    }
}

/// The whole `body` of this file, with the fix of one of its audit's findings made. It is done on
/// bytes, since edits as text would lose any that are not UTF-8.
pub fn with_fix(robots: &Robots, body: &[u8], code: Code, index: usize) -> Option<Vec<u8>> {
    let lint = sample(robots);
    let row = lint.rows.iter().find(|row| row.code == code)?;
    Some(apply(body, &row.findings.get(index)?.fix.as_ref()?.edits))
}

fn sample(robots: &Robots) -> Lint {
    lint_sample(robots, &mut Budget::default(), FINDINGS_PER_CODE)
}

fn fix_options(lint: &Lint, gaps: &GapsView) -> Option<FixOptions> {
    let findings = lint.rows.iter().flat_map(|row| &row.findings);
    let fixes = findings.filter_map(|finding| finding.fix.as_ref());
    let (safe, intent) = (fixes.clone().any(|fix| fix.safe), fixes.clone().any(|fix| !fix.safe));
    let has_gaps = gaps.group_count > 0;
    (safe || intent || has_gaps).then(|| FixOptions {
        safe,
        intent,
        gaps: has_gaps,
        deletion: gaps.groups.iter().any(|group| group.deletable),
        preset: FixChoice { intent, gaps: has_gaps.then_some(Remedy::Repeat) },
    })
}
