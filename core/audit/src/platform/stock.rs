//! Tells the findings that stem from a platform's own lines from those that are the owner's.

use super::Hosting;
use robotscope_core::gaps::GapGroup;
use robotscope_core::internal::edit::Edit;
use robotscope_core::internal::lint::Problem;
use robotscope_core::lint::{Code, CodeRow, Finding, Lint, Severity, lint_sample};
use robotscope_core::{Budget, Robots};

pub struct SortedLint {
    /// None of its fixes touches a managed line.
    pub own: Lint,
    /// They count for nothing, and have no fixes.
    pub stock: Vec<CodeRow>,
}

impl Hosting {
    /// Counts every finding, but keeps only the first `per_code` of each row.
    pub fn lint(&self, robots: &Robots, budget: &mut Budget, per_code: usize) -> SortedLint {
        if self.managed.is_none() && self.facts().is_none() {
            return SortedLint { own: lint_sample(robots, budget, per_code), stock: Vec::new() };
        }
        let (mut own, mut stock) = (lint_sample(robots, budget, usize::MAX), Vec::new());
        for row in &mut own.rows {
            let found = Vec::from_iter(row.findings.extract_if(.., |it| self.is_stock(robots, it)));
            row.count -= found.len();
            row.findings.truncate(per_code);
            for finding in &mut row.findings {
                finding.fix.take_if(|fix| !self.permits(robots, &fix.edits));
            }
            if !found.is_empty() {
                let theirs = stock.push_mut(row.clone());
                (theirs.count, theirs.findings) = (found.len(), found);
                theirs.findings.truncate(per_code);
                theirs.findings.iter_mut().for_each(|finding| finding.fix = None);
            }
        }
        own.rows.retain(|row| row.count > 0);
        SortedLint { own, stock }
    }

    /// An error affects a group or the whole site, and so counts whoever wrote its line.
    pub(crate) fn is_stock(&self, robots: &Robots, finding: &Finding) -> bool {
        let (code, other) = (finding.code(), other_line(&finding.problem));
        let Some(line) = finding.line.filter(|_| code.severity() != Severity::Error) else {
            return false;
        };
        // The owner's copy of a managed rule is what remains when the block is switched off.
        let repeats_managed =
            code.severity() == Severity::Note && other.is_some_and(|it| self.is_managed(it));
        // Overruling is how an owner gets rid of a stock rule.
        let is_overruled = code == Code::OverruledRule && self.is_stock_line(robots, line);
        let is_expected = self.facts().is_some_and(|facts| facts.stock_codes.contains(&code));
        repeats_managed
            || is_overruled
            || (is_expected || self.is_managed(line))
                && [line].into_iter().chain(other).all(|it| self.is_stock_line(robots, it))
    }

    /// The platform wrote both the crawlers' names and every rule that they escape.
    pub(crate) fn is_stock_gap(&self, robots: &Robots, group: &GapGroup) -> bool {
        let document = &robots.document;
        let groups = group.groups.iter().map(|&id| &document.groups[id as usize]);
        let mut names = groups.flat_map(|own| &document.agents[own.agents.clone()]);
        names.all(|agent| self.is_stock_line(robots, agent.line as usize + 1))
            && group.gaps.iter().all(|gap| self.is_stock_line(robots, gap.rule.line()))
            // A platform names no crawler that counts without giving it the rules of `*`.
            && (group.counted.is_empty() || self.is_managed(group.line))
    }

    /// Whether the edits leave every managed line alone.
    pub(crate) fn permits(&self, robots: &Robots, edits: &[Edit]) -> bool {
        self.managed
            .is_none_or(|part| !edits.iter().any(|it| part.is_touched_by(it, robots.bytes())))
    }

    fn is_stock_line(&self, robots: &Robots, line: usize) -> bool {
        let mut groups = self.facts().into_iter().flat_map(|facts| &facts.stock);
        self.is_managed(line) || groups.any(|group| group.holds(&robots.document, line - 1))
    }
}

/// The second line that a problem is about.
pub(crate) fn other_line(problem: &Problem) -> Option<usize> {
    match *problem {
        Problem::SitemapBlocked { other_line, .. }
        | Problem::JoinedGroup { other_line, .. }
        | Problem::JoinedToWildcard { other_line, .. }
        | Problem::JoinedGroupBlocked { other_line, .. }
        | Problem::AllowCancelsDisallow { other_line }
        | Problem::EmptyDisallowCancels { other_line }
        | Problem::DuplicateRule { other_line, .. }
        | Problem::RedundantRule { other_line, .. }
        | Problem::OverruledRule { other_line, .. } => Some(other_line),
        _ => None,
    }
}
