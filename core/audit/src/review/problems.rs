//! Errors, warnings and gaps that the old file did not have.

use super::effort::Effort;
use super::{FileLine, Finding, FindingKind};
use crate::Level;
use crate::platform::{Hosting, PlatformChoice};
use robotscope_core::gaps::find_gaps;
use robotscope_core::internal::matching::Exhausted;
use robotscope_core::internal::parse::Line;
use robotscope_core::lint::{self, Code, CodeRow, Lint, Severity};
use robotscope_core::{Access, Budget, Robots, Rule};
use std::collections::HashSet;

/// Adds to `found`, and leaves out what that says already.
pub(super) fn changes(
    files: &[Robots; 2],
    platform: PlatformChoice,
    found: &mut Vec<Finding>,
    effort: &Effort,
) -> Result<(), Exhausted> {
    let [before, after] =
        files.each_ref().map(|file| effort.run(|budget| own_findings(file, platform, budget)));
    // What the old file's audit did not get to would pass for new.
    if !before.complete {
        return Err(Exhausted);
    }
    let [old, new] = files;
    let lines = old.document.lines.iter().map(|line| old.document.bytes(line.content()));
    let old_lines: HashSet<_> = lines.collect();
    let old_values: HashSet<_> = problems(&before)
        .flat_map(|row| &row.findings)
        .filter_map(|finding| {
            Some((finding.code().name(), old.document.bytes(line_of(old, finding)?.value)))
        })
        .collect();
    // A line whose key was mended keeps the problems of its value, and they are not new.
    let is_new_line = |finding: &&lint::Finding| {
        line_of(new, finding).is_some_and(|line| {
            !old_lines.contains(new.document.bytes(line.content()))
                && !old_values.contains(&(finding.code().name(), new.document.bytes(line.value)))
        })
    };
    let untold: Vec<_> = problems(&after).filter(|row| !is_told(row.code, found)).collect();
    for row in untold {
        let more = row.count.saturating_sub(count_of(&before, row.code));
        let count = row.findings.iter().filter(is_new_line).count().max(more);
        let first = row.findings.iter().find(is_new_line).or(row.findings.last());
        found.extend(first.filter(|_| count > 0).map(|first| Finding {
            line: first.line.map(|number| FileLine::new(new, number)),
            ..FindingKind::NewProblem { problem: first.problem.clone(), count }.at(Level::Check)
        }));
    }
    if !after.complete {
        return Err(Exhausted);
    }
    // In a file that is gone or closed nothing was mended, though its problems went.
    let is_lost = |it: &Finding| it.level == Level::Stop || it.kind == FindingKind::FileGone;
    let count = before.problem_count().saturating_sub(after.problem_count());
    if count > 0 && !found.iter().any(is_lost) {
        found.push(FindingKind::ProblemsGone { count }.at(Level::Info));
    }
    found.extend(new_gaps(files, effort)?);
    Ok(())
}

/// A move to another platform brings that platform's stock lines, and they are no new problem.
fn own_findings(file: &Robots, platform: PlatformChoice, budget: &mut Budget) -> Lint {
    Hosting::of(file, platform).lint(file, budget, usize::MAX).own
}

fn problems(found: &Lint) -> impl Iterator<Item = &CodeRow> {
    found.rows.iter().filter(|row| row.code.severity() != Severity::Note)
}

fn line_of<'a>(file: &'a Robots, finding: &lint::Finding) -> Option<&'a Line> {
    file.document.lines.get(finding.line? - 1)
}

fn count_of(found: &Lint, code: Code) -> usize {
    found.rows.iter().find(|row| row.code == code).map_or(0, |row| row.count)
}

fn is_told(code: Code, found: &[Finding]) -> bool {
    use FindingKind::{AssetsBlocked, PastSizeLimit, SiteClosed, SiteMostlyClosed};
    // The review has a finding of its own for this one.
    code == Code::SitemapBlocked
        || found.iter().filter(|it| it.level == Level::Stop).any(|stop| {
            matches!(
                (code, &stop.kind),
                (Code::SiteBlocked, SiteClosed)
                    | (Code::AssetsBlocked, AssetsBlocked | SiteMostlyClosed)
                    | (Code::FileTooLarge, PastSizeLimit)
            )
        })
}

/// The crawlers that escape a rule of `*` and did not before, by the group that lets them.
fn new_gaps(files: &[Robots; 2], effort: &Effort) -> Result<Vec<Finding>, Exhausted> {
    let [before, after] = files.each_ref().map(|file| effort.run(|budget| find_gaps(file, budget)));
    if !before.is_complete() || !after.is_complete() {
        return Err(Exhausted);
    }
    let had: HashSet<_> = before.groups.iter().flat_map(|group| &group.counted).collect();
    let [old, new] = files;
    let wildcard = old.access("*");
    let allows = |access: &Access, path: &str| {
        access.rules.winner(path.as_bytes()).is_none_or(Rule::is_allow)
    };
    let findings = after.groups.iter().filter_map(|group| {
        let new_gap = |name: &&'static str| {
            let own = old.access(name);
            let was_gap =
                |path: &str| had.contains(name) && allows(&own, path) && !allows(&wildcard, path);
            Some((name.to_string(), group.gaps.iter().find(|gap| !was_gap(&gap.path))?))
        };
        let (names, gaps): (Vec<_>, Vec<_>) = group.counted.iter().filter_map(new_gap).unzip();
        let finding = FindingKind::NewGap.at(Level::Check).of(names);
        let finding = finding.with_invented_example(gaps.first()?.path.to_string());
        Some(Finding { line: Some(FileLine::new(new, group.line)), ..finding })
    });
    Ok(findings.collect())
}
