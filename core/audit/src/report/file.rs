//! The file's problems and gaps. Those that explain another finding become part of it.

use super::causes::{Cause, Causes, Entry, extend_distinct};
use super::evidence::Case;
use super::real_urls::Count;
use super::remedy::Mending;
use super::{Action, LeadFinding, Matter, Source};
use crate::problems::{GapGroupView, ProblemRow, audit, listed_findings};
use crate::review::{ENGINES, FileLine, FindingKind, Review};
use crate::{Conclusion, inspect};
use robotscope_core::crawlers::Crawler;
use robotscope_core::internal::edit::{Edit, apply};
use robotscope_core::internal::lint::Problem;
use robotscope_core::lint::Code;
use robotscope_core::{Access, Robots};
use std::cell::OnceCell;
use std::collections::BTreeMap;

/// The problems of one kind.
pub(super) struct Slip {
    row: ProblemRow,
    mended: OnceCell<Robots>,
}

impl Slip {
    fn lines(&self) -> impl Iterator<Item = usize> {
        self.row.findings.iter().filter_map(|it| it.line)
    }

    fn mending(&self) -> Mending {
        let has_fix = self.row.findings.iter().any(|it| it.fix.is_some());
        let lines = self.lines().collect();
        if has_fix { Mending::Fixes { code: self.row.code, lines } } else { Mending::None }
    }

    /// Its first line, and the crawler's view of the file with its fixes.
    pub fn mended_for(&self, case: &Case, crawler: &str) -> Option<(usize, Access)> {
        let Mending::Fixes { code, lines } = self.mending() else { return None };
        let file = case.file();
        let mend = || file.reparsed(&apply(file.bytes(), &fixes(case, code, &lines)));
        Some((*lines.first()?, self.mended.get_or_init(mend).access(crawler)))
    }
}

pub(super) fn fixes(case: &Case, code: Code, lines: &[usize]) -> Vec<Edit> {
    let rows = listed_findings(case.file(), &case.hosting)
        .own
        .rows
        .into_iter()
        .filter(|row| row.code == code);
    let found = rows.flat_map(|row| row.findings);
    let chosen = found.filter(|it| it.line.is_none_or(|line| lines.contains(&line)));
    chosen.filter_map(|it| it.fix).flat_map(|fix| fix.edits).collect()
}

/// Files the gaps, and gives the problems, with the number of findings about stock lines. A crawler
/// that is `to_be_blocked` has no gap to close.
pub(super) fn gather(
    case: &Case,
    to_be_blocked: &[String],
    causes: &mut Causes,
) -> (Vec<Slip>, usize) {
    let audit = audit(case.file(), case.evidence.context.platform);
    if !audit.complete {
        let doubt =
            Matter::Unfinished.at(Conclusion::Unknown, Action::CheckAgain, Source::Problems);
        causes.add_alone(doubt);
    }
    let mut of_ai = Vec::new();
    for group in &audit.gaps.groups {
        let named = |is_meant: &dyn Fn(&String) -> bool| {
            Vec::from_iter(group.crawlers.iter().filter(|it| is_meant(it)).cloned())
        };
        let engines = named(&|it| ENGINES.contains(&&**it));
        if engines.is_empty() {
            let is_ai = |name: &String| Crawler::read(name).is_ok_and(|it| it.is_ai());
            let names = named(&|it| is_ai(it) && !to_be_blocked.contains(it));
            of_ai.extend((!names.is_empty()).then_some((group, names)));
        } else {
            let cause = Cause::Opening(FileLine::new(case.file(), group.line));
            add_gap(case, cause, &[(group, engines)], causes);
        }
    }
    add_gap(case, Cause::AiGroups, &of_ai, causes);
    let slips = audit.problems.into_iter().map(|row| Slip { row, mended: OnceCell::new() });
    (slips.collect(), audit.stock_count)
}

fn add_gap(
    case: &Case,
    cause: Cause,
    groups: &[(&GapGroupView, Vec<String>)],
    causes: &mut Causes,
) {
    let Some(line) = groups.iter().map(|(group, _)| group.line).min() else { return };
    let (evidence, file) = (case.evidence, case.file());
    let mut crawlers = Vec::new();
    groups.iter().for_each(|(_, names)| extend_distinct(&mut crawlers, names.iter().cloned()));
    let gaps = groups.iter().flat_map(|(group, _)| &group.gaps);
    let rules = BTreeMap::from_iter(gaps.map(|it| (it.rule.line, &it.rule.text)));
    let count = groups.iter().map(|(group, _)| group.gap_count).fold(rules.len(), usize::max);

    let (wildcard, accesses) =
        (file.access("*"), Vec::from_iter(crawlers.iter().map(|it| file.access(it))));
    let pages = evidence.pages_known().filter(|(_, url)| !wildcard.allows(url));
    let pages = pages.filter(|(_, url)| accesses.iter().any(|it| it.allows(url)));
    let logged = crawlers.iter().zip(&accesses).flat_map(|(name, own)| {
        evidence.logged(name).filter(|(_, url)| own.allows(url) && !wildcard.allows(url))
    });
    let escaped = Count::from_iter(pages.chain(logged));

    let mut finding = LeadFinding {
        crawlers,
        line: Some(FileLine::new(file, line)),
        other_lines: groups.len() - 1,
        also_on: groups.iter().map(|(group, _)| group.line).filter(|&it| it != line).collect(),
        rules: rules.into_values().cloned().collect(),
        ..Matter::Gap { count }.at(Conclusion::Check, Action::RepeatRules, Source::Problems)
    };
    escaped.charge(evidence, &mut finding);
    let lines = Vec::from_iter(groups.iter().map(|(group, _)| group.line));
    let names = accesses.iter().flat_map(|it| &it.selection.agents).map(|it| it.line as usize + 1);
    let own_lines = Vec::from_iter(names.chain(lines.iter().copied()));
    causes.add(cause.clone(), Entry { finding, mending: Mending::Gaps { lines } });
    for number in own_lines {
        causes.include(&cause, Cause::Opening(FileLine::new(file, number)));
    }
}

pub(super) fn add_problems(case: &Case, review: &Review, slips: Vec<Slip>, causes: &mut Causes) {
    let is_new = |code| {
        review.findings.iter().any(
            |it| matches!(&it.kind, FindingKind::NewProblem { problem, .. } if problem.code() == code),
        )
    };
    for slip in slips {
        let is_new = is_new(slip.row.code);
        match slip.row.code {
            // The review and the pass over the site's URLs have filed these under their rules.
            Code::SiteBlocked | Code::SitemapBlocked => {}
            Code::AssetsBlocked => add_assets(case, &slip, is_new, causes),
            Code::FileTooLarge if has(causes, &FindingKind::PastSizeLimit) => {}
            _ if explains(case, &slip, causes) => {}
            _ => causes.add_alone(problem(case, &slip, is_new)),
        }
    }
}

fn has(causes: &mut Causes, kind: &FindingKind) -> bool {
    causes.findings().any(|it| matches!(&it.matter, Matter::Review { kind: own } if own == kind))
}

fn add_assets(case: &Case, slip: &Slip, is_new: bool, causes: &mut Causes) {
    for number in slip.lines() {
        let line = FileLine::new(case.file(), number);
        let matter = Matter::Review { kind: FindingKind::AssetsBlocked };
        let finding = LeadFinding {
            crawlers: vec![ENGINES[0].to_owned()],
            line: Some(line.clone()),
            is_new,
            ..matter.at(slip.row.level.into(), Action::AllowAssets, Source::Problems)
        };
        causes.add(Cause::Blocking(line), finding);
    }
    // Pages that were seen to need such files are what this costs.
    let Some(first) = slip.lines().next() else { return };
    for is_new in [true, false] {
        let of_pages = Cause::Page { cause: inspect::Cause::AssetsBlocked, is_new };
        causes.join(&Cause::Blocking(FileLine::new(case.file(), first)), &of_pages);
    }
}

/// Joins the finding that the slip brings about, if there is one.
fn explains(case: &Case, slip: &Slip, causes: &mut Causes) -> bool {
    let file = case.file();
    for found in &slip.row.findings {
        let closing = match &found.problem {
            Problem::JoinedGroupBlocked { name, .. } => {
                file.access(name).site_wide_block().map(|it| it.line())
            }
            _ => None,
        };
        let Some(line) = closing.or(found.line).map(|it| FileLine::new(file, it)) else { continue };
        for cause in [Cause::Blocking(line.clone()), Cause::Opening(line)] {
            let entry = causes.get(&cause).filter(|it| it.finding.because.is_none());
            let Some(entry) = entry.filter(|it| !matches!(it.finding.matter, Matter::Gap { .. }))
            else {
                continue;
            };
            let finding = &mut entry.finding;
            finding.level = finding.level.min(slip.row.level.into());
            finding.because = Some(found.problem.clone());
            finding.other_lines += slip.row.count - 1;
            if let mending @ Mending::Fixes { .. } = slip.mending() {
                finding.line = found.line.map(|it| FileLine::new(file, it));
                (finding.action, entry.mending) = (Action::Apply, mending);
            }
            return true;
        }
    }
    false
}

fn problem(case: &Case, slip: &Slip, is_new: bool) -> Entry {
    let ProblemRow { code, level, count, findings, .. } = &slip.row;
    let (first, mending) = (&findings[0], slip.mending());
    let action = match code {
        Code::Utf16 | Code::HtmlBody | Code::BinaryBody | Code::TextBody => Action::ReplaceFile,
        Code::FileTooLarge => Action::ShortenFile,
        _ if matches!(mending, Mending::None) => Action::CorrectLine,
        _ => Action::Apply,
    };
    let matter = Matter::Problem { problem: first.problem.clone() };
    let finding = LeadFinding {
        line: first.line.map(|number| FileLine::new(case.file(), number)),
        other_lines: count - 1,
        also_on: slip.lines().skip(1).collect(),
        is_new,
        ..matter.at((*level).into(), action, Source::Problems)
    };
    Entry { finding, mending: if action == Action::Apply { mending } else { Mending::None } }
}
