//! All that is wrong with a file, counted and ordered once for every surface.

mod findings;
mod gaps;

pub use findings::{FindingView, Place, ProblemRow};
pub use gaps::GapsView;

use crate::Conclusion;
use crate::platform::{Hosting, PlatformChoice, SortedLint};
use robotscope_core::gaps::find_gaps;
use robotscope_core::lint::Severity;
use robotscope_core::{Budget, Robots};
use serde::Serialize;

/// The rest are counted.
const FINDINGS_PER_CODE: usize = 200;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Audit {
    pub conclusion: Conclusion,
    /// Each error and warning, and each set of crawlers in `gaps`. Notes do not count.
    pub count: usize,
    /// Of the gravest that counts. A gap is a warning.
    pub severity: Option<Severity>,
    /// False if there may be more findings or more gaps.
    pub complete: bool,
    /// All was checked, and nothing counts or may need action.
    pub is_clear: bool,
    /// Errors, then warnings, each by their consequence.
    pub problems: Vec<ProblemRow>,
    /// Those of AI crawlers, Googlebot and bingbot, the largest first.
    pub gaps: GapsView,
    /// The notes that may need action, and how many findings they hold.
    pub hints: Vec<ProblemRow>,
    pub hint_count: usize,
    /// The notes that need no action. In `note_count`, all of `other_gaps` counts as one more note.
    pub notes: Vec<ProblemRow>,
    pub other_gaps: GapsView,
    pub note_count: usize,
    pub hosting: Hosting,
    /// What stems from the platform's stock lines or from managed lines. It is in none of the above.
    /// In `stock_count`, all of `stock_gaps` counts as one.
    pub stock: Vec<ProblemRow>,
    pub stock_gaps: GapsView,
    pub stock_count: usize,
    /// Like `complete`, but for the findings alone.
    pub lint_complete: bool,
    /// Absent if there is nothing to fix.
    pub fixes: Option<FixOptions>,
}

/// Which options for the corrected file apply to this file.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FixOptions {
    /// Some fix of an error or a warning may change verdicts.
    pub intent: bool,
    pub ai_gaps: bool,
    /// Some gap can be closed by deleting its group.
    pub deletion: bool,
}

pub fn audit(robots: &Robots, choice: PlatformChoice) -> Audit {
    let hosting = Hosting::of(robots, choice);
    let SortedLint { own: lint, stock } = listed_findings(robots, &hosting);
    let stock = Vec::from_iter(stock.iter().map(|row| ProblemRow::of_stock(robots, row)));
    let mut found = find_gaps(robots, &mut Budget::default());
    let stock_gaps = GapsView::of(&found, |group| hosting.is_stock_gap(robots, group));
    found.groups.retain(|group| !hosting.is_stock_gap(robots, group));
    let gaps = GapsView::of(&found, |group| !group.counted.is_empty());
    let other_gaps = GapsView::of(&found, |group| group.counted.is_empty());
    let count = lint.problem_count() + gaps.group_count;
    let gravest = if lint.count(Severity::Error) > 0 { Severity::Error } else { Severity::Warning };
    let (mut problems, mut hints, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for row in &lint.rows {
        let rows = match row.code.severity() {
            Severity::Note if row.code.may_need_action() => &mut hints,
            Severity::Note => &mut notes,
            Severity::Error | Severity::Warning => &mut problems,
        };
        rows.push(ProblemRow::new(robots, row));
    }
    let total = |rows: &[ProblemRow]| rows.iter().map(|row| row.count).sum::<usize>();
    let has_fix = lint.rows.iter().flat_map(|row| &row.findings).any(|it| it.fix.is_some());
    let fixes = problems.iter().flat_map(|row| &row.findings).filter_map(|it| it.fix.as_ref());
    let options = FixOptions {
        intent: { fixes }.any(|fix| !fix.safe),
        ai_gaps: found.groups.iter().any(|group| group.crawlers[0].is_ai()),
        deletion: found.groups.iter().any(|group| group.deletable),
    };
    let complete = lint.complete && gaps.complete;
    let levels = problems.iter().map(|row| (true, row.level.into()));
    let others = [(!complete, Conclusion::Unknown), (count > 0, Conclusion::Check)];
    Audit {
        conclusion: Conclusion::gravest(levels.chain(others)),
        count,
        severity: (count > 0).then_some(gravest),
        complete,
        is_clear: complete && count == 0 && hints.is_empty(),
        lint_complete: lint.complete,
        fixes: (has_fix || !found.groups.is_empty()).then_some(options),
        hint_count: total(&hints),
        note_count: total(&notes) + usize::from(other_gaps.group_count > 0),
        stock_count: total(&stock) + usize::from(stock_gaps.group_count > 0),
        hosting,
        stock,
        stock_gaps,
        problems,
        gaps,
        hints,
        notes,
        other_gaps,
    }
}

pub(crate) fn listed_findings(robots: &Robots, hosting: &Hosting) -> SortedLint {
    hosting.lint(robots, &mut Budget::default(), FINDINGS_PER_CODE)
}
