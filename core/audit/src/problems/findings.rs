//! Findings as an interface shows them. Byte offsets become lines and columns here alone.

use crate::Level;
use robotscope_core::Robots;
use robotscope_core::internal::edit::Edit;
use robotscope_core::internal::lint::{Fix, FixAction, Problem, excerpt};
use robotscope_core::internal::parse::Document;
use robotscope_core::lint::{Code, CodeRow, Finding, Severity};
use serde::Serialize;

/// A place in the text, whatever its line ends are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Place {
    /// Counted from 1. After a final line end, it is the empty line that an editor shows there.
    pub line: usize,
    /// UTF-16 units from the start of the line. A byte order mark is not part of line 1.
    pub column: usize,
}

impl Place {
    pub fn of(robots: &Robots, offset: usize) -> Self {
        let Document { lines, .. } = &*robots.document;
        let started = lines.partition_point(|line| line.span.start as usize <= offset);
        let Some(span) = lines[..started].last().map(|line| line.span.range()) else {
            return Self { line: 1, column: 0 };
        };
        if offset > span.end {
            return Self { line: started + 1, column: 0 };
        }
        let before = String::from_utf8_lossy(&robots.document.file()[span.start..offset]);
        Self { line: started, column: before.chars().map(char::len_utf16).sum() }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct EditView {
    pub from: Place,
    pub to: Place,
    pub insert: String,
}

impl EditView {
    pub fn new(robots: &Robots, edit: &Edit) -> Self {
        Self {
            from: Place::of(robots, edit.range.start),
            to: Place::of(robots, edit.range.end),
            insert: String::from_utf8_lossy(&edit.text).into_owned(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct FixView {
    pub action: FixAction,
    pub safe: bool,
    pub edits: Vec<EditView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct FindingView {
    pub problem: Problem,
    pub severity: Severity,
    pub line: Option<usize>,
    pub from: Place,
    pub to: Place,
    /// The start of that line's text.
    pub source: String,
    pub fix: Option<FixView>,
}

impl FindingView {
    pub fn new(robots: &Robots, finding: &Finding) -> Self {
        let document = &robots.document;
        let line = finding.line.and_then(|line| document.lines.get(line - 1));
        let fix = |fix: &Fix| FixView {
            action: fix.action.clone(),
            safe: fix.safe,
            edits: fix.edits.iter().map(|edit| EditView::new(robots, edit)).collect(),
        };
        Self {
            problem: finding.problem.clone(),
            severity: finding.code().severity(),
            line: finding.line,
            from: Place::of(robots, finding.span.start),
            to: Place::of(robots, finding.span.end),
            source: excerpt(line.map_or(&[], |line| document.bytes(line.span))),
            fix: finding.fix.as_ref().map(fix),
        }
    }
}

/// The findings that share a code.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct ProblemRow {
    pub code: Code,
    pub severity: Severity,
    pub level: Level,
    /// The true number, of which `findings` holds the first.
    pub count: usize,
    pub findings: Vec<FindingView>,
}

impl ProblemRow {
    pub fn new(robots: &Robots, row: &CodeRow) -> Self {
        let findings = row.findings.iter().map(|found| FindingView::new(robots, found)).collect();
        Self::of(row.code, row.count, findings)
    }

    /// Whatever its code, a finding on a platform's own line is no more than a note.
    pub(super) fn of_stock(robots: &Robots, row: &CodeRow) -> Self {
        let mut stock =
            Self { severity: Severity::Note, level: Level::Info, ..Self::new(robots, row) };
        stock.findings.iter_mut().for_each(|finding| finding.severity = Severity::Note);
        stock
    }

    /// A row for a finding that stands alone.
    pub fn of_finding(robots: &Robots, finding: Finding) -> Self {
        Self::of(finding.code(), 1, vec![FindingView::new(robots, &finding)])
    }

    fn of(code: Code, count: usize, findings: Vec<FindingView>) -> Self {
        let severity = code.severity();
        let level = match severity {
            Severity::Error => Level::Stop,
            Severity::Warning => Level::Check,
            Severity::Note => Level::Info,
        };
        Self { code, severity, level, count, findings }
    }
}
