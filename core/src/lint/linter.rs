//! Runs checks and collects what they report.

use super::finding::excerpt;
use super::rule_sets::RuleSets;
use super::{Code, Finding, Fix, Lint, Param, Params, Row, Severity};
use crate::edit::Edit;
use crate::matching::{Budget, Exhausted};
use crate::parse::{Document, Line, MAX_LINE_BYTES, Span};
use crate::{MAX_BYTES, Robots};
use std::rc::Rc;

pub(crate) type Checked = Result<(), Exhausted>;

/// One rule of the linter.
pub(crate) struct Check {
    pub codes: &'static [Code],
    pub run: fn(&mut Linter) -> Checked,
}

pub(crate) struct Linter<'a> {
    pub robots: &'a Robots,
    pub document: &'a Document,
    pub budget: &'a mut Budget,
    pub rows: Vec<Row>,
    pub rule_sets: Option<Rc<RuleSets>>,
    per_code: usize,
    complete: bool,
    /// Lines that say nothing, and those whose fault is known, so that later checks need not
    /// report its echoes.
    settled: Vec<bool>,
    /// The same for the whole file.
    dismissed: bool,
    /// The bytes that all safe fixes together would add.
    growth: usize,
}

impl<'a> Linter<'a> {
    pub fn new(robots: &'a Robots, budget: &'a mut Budget, per_code: usize) -> Self {
        let document = &*robots.document;
        // A NUL makes a line look empty, by hiding what it says.
        let says_nothing = |line: &Line| {
            line.key.start == line.key.end && document.file().get(line.key.end as usize) != Some(&0)
        };
        Self {
            robots,
            document,
            budget,
            rows: Vec::new(),
            rule_sets: None,
            per_code,
            complete: true,
            settled: document.lines.iter().map(says_nothing).collect(),
            dismissed: false,
            growth: 0,
        }
    }

    /// Checks that only read each line once still run when the budget is spent.
    pub fn run(&mut self, checks: &[Check]) {
        for check in checks {
            if !self.dismissed {
                self.complete &= self.budget.spend(self.document.lines.len()).is_ok();
                self.complete &= (check.run)(self).is_ok();
            }
        }
        // At the size limit, any edit moves rules across it.
        if self.document.truncated || self.document.file().len() + self.growth > MAX_BYTES {
            let findings = self.rows.iter_mut().flat_map(|row| &mut row.findings);
            findings.filter_map(|finding| finding.fix.as_mut()).for_each(|fix| fix.safe = false);
        }
    }

    pub fn finish(mut self) -> Lint {
        let mut rows = Vec::new();
        for severity in [Severity::Error, Severity::Warning, Severity::Note] {
            rows.extend(self.rows.extract_if(.., |row| row.code.severity == severity));
        }
        Lint { rows, complete: self.complete }
    }

    /// Visits each line that is not settled.
    pub fn each_line(&mut self, visit: fn(&mut Self, usize, &'a Line)) -> Checked {
        for (index, line) in self.document.lines.iter().enumerate() {
            if !self.settled[index] {
                visit(self, index, line);
            }
        }
        Ok(())
    }

    pub fn settle(&mut self, index: usize) -> &mut Self {
        self.settled[index] = true;
        self
    }

    pub fn is_settled(&self, index: usize) -> bool {
        self.settled[index]
    }

    /// Reports `span` of the line with this index.
    pub fn report(&mut self, code: Code, index: usize, span: Span) -> Draft<'_> {
        let line_bytes = self.document.lines.get(index).map_or(0, |line| line.span.range().len());
        Draft { line_bytes, ..self.add(code, Some(index + 1), span) }
    }

    pub fn report_file(&mut self, code: Code) -> Draft<'_> {
        self.add(code, None, Span::default())
    }

    /// Makes this the last finding: the body is no robots.txt.
    pub fn dismiss(&mut self, code: Code) -> Draft<'_> {
        self.dismissed = true;
        self.report_file(code)
    }

    fn add(&mut self, code: Code, line: Option<usize>, span: Span) -> Draft<'_> {
        let row =
            self.rows.iter().rposition(|row| row.code.name == code.name).unwrap_or_else(|| {
                self.rows.push(Row { code, count: 0, findings: Vec::new() });
                self.rows.len() - 1
            });
        let row = &mut self.rows[row];
        row.count += 1;
        let finding = (row.count <= self.per_code).then(|| {
            let params = Params::default();
            row.findings.push_mut(Finding { code, line, span: span.range(), params, fix: None })
        });
        Draft { finding, line_bytes: 0, growth: &mut self.growth }
    }
}

/// Fills in a finding, or does nothing if the finding is only counted.
pub(crate) struct Draft<'a> {
    finding: Option<&'a mut Finding>,
    line_bytes: usize,
    growth: &'a mut usize,
}

impl Draft<'_> {
    pub fn text(mut self, name: &'static str, text: &[u8]) -> Self {
        if let Some(finding) = &mut self.finding {
            finding.params.0.push((name, Param::Text(excerpt(text))));
        }
        self
    }

    /// Points to another line, given by its index.
    pub fn other_line(mut self, index: usize) -> Self {
        if let Some(finding) = &mut self.finding {
            finding.params.0.push(("otherLine", Param::Number(index + 1)));
        }
        self
    }

    /// Offers a fix that restores what the author evidently meant.
    pub fn fix(self, edit: Option<Edit>) {
        self.offer(edit, false);
    }

    /// Offers a fix that changes no verdict.
    pub fn safe_fix(self, edit: Edit) {
        let growth = edit.text.len().saturating_sub(edit.range.len());
        *self.growth += growth;
        // In a line that is cut for its length, an edit moves the cut.
        let safe = self.line_bytes + growth <= MAX_LINE_BYTES;
        self.offer(Some(edit), safe);
    }

    fn offer(self, edit: Option<Edit>, safe: bool) {
        if let (Some(finding), Some(edit)) = (self.finding, edit) {
            finding.fix = Some(Fix { edits: vec![edit], safe });
        }
    }
}
