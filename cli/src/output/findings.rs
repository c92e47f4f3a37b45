//! A review's findings, as `review` and `watch` print them.

use super::pages::{fault_text, urls_text};
use super::terminal::{Tone, paint};
use super::{Cell, code, phrases};
use crate::escape::{clipped, without_credentials};
use crate::i18n::{self, Localised, Worded, t};
use robotscope_audit::review::{FileLine, Finding, FindingKind, Review, ReviewHeadline};
use robotscope_audit::{Conclusion, Level, Tally};
use serde_json::json;

/// Text and Markdown count the rest.
pub const SHOWN_FINDINGS: usize = 50;

pub const FIELDS: [&str; 9] =
    ["level", "code", "agent", "line", "message", "old_line", "agents", "example", "page_cause"];

pub fn worded(kind: &FindingKind, names: String) -> Worded {
    let params = match kind {
        FindingKind::NewUnseen { basis, status }
        | FindingKind::OldUnseen { basis, status }
        | FindingKind::Unreachable { basis, status }
        | FindingKind::Overdue { basis, status } => {
            json!({ "reason": phrases::fetch_result(*basis, *status) })
        }
        FindingKind::NewProblem { problem, count } => {
            json!({ "count": count, "problem": problem.text() })
        }
        FindingKind::AiAnswer { question, before, after } => {
            json!({ "question": question.text(), "before": before.text(), "after": after.text() })
        }
        plain => {
            plain.fault().map_or_else(|| json!(plain), |it| json!({ "fault": fault_text(it) }))
        }
    };
    Worded { code: code(kind), names, params }
}

impl From<Level> for Tone {
    fn from(level: Level) -> Self {
        match level {
            Level::Stop => Self::Bad,
            Level::Check => Self::Doubtful,
            Level::Info => Self::Quiet,
        }
    }
}

impl From<Conclusion> for Tone {
    fn from(conclusion: Conclusion) -> Self {
        match conclusion {
            Conclusion::Stop => Self::Bad,
            Conclusion::Unknown | Conclusion::Check => Self::Doubtful,
            Conclusion::Go => Self::Good,
        }
    }
}

pub fn banner(review: &Review) -> String {
    paint(review.conclusion, title(review))
}

/// The conclusion, with what it covers.
pub fn title(review: &Review) -> String {
    let text = match review.headline {
        ReviewHeadline::Change => review.conclusion.text(),
        ReviewHeadline::OldProblems => t!("review.check.existing").into(),
        ReviewHeadline::PagesLost => t!("review.stop.pages").into(),
        ReviewHeadline::PagesAsBefore => t!("review.go.pages").into(),
        ReviewHeadline::Expected => t!("review.go.expected").into(),
    };
    if review.pages_read == 0 { t!("review.robotsOnly", conclusion = text) } else { text }
}

pub fn cells(finding: &Finding) -> [Cell<'_>; 9] {
    let line = |is_removed| finding.line.as_ref().filter(|it| it.is_removed == is_removed);
    [
        code(finding.level).into(),
        code(&finding.kind).into(),
        finding.crawlers.first().map(String::as_str).into(),
        line(false).map(|it| it.number).into(),
        message(finding).into(),
        line(true).map(|it| it.number).into(),
        (!finding.crawlers.is_empty()).then(|| finding.crawlers.join(",")).into(),
        finding.examples.first().map(|url| without_credentials(url).into_owned()).into(),
        finding.kind.fault().map(|it| code(it.cause)).into(),
    ]
}

/// Its sentence, its share of the list and its examples, on one line.
pub fn message(finding: &Finding) -> String {
    let examples = Vec::from_iter(examples(finding)).join(", ");
    let such_as = (!examples.is_empty()).then(|| t!("review.examples", urls = examples));
    let parts = [Some(sentence(finding)), finding.listed.map(listed_text), such_as];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

/// The harm that the old file did too, if there is any.
pub fn existing_text(review: &Review) -> Option<String> {
    let all = String::from_iter(review.existing.iter().take(SHOWN_FINDINGS).map(to_text));
    (!all.is_empty()).then(|| format!("{}\n{all}", t!("review.existing")))
}

pub fn to_text(finding: &Finding) -> String {
    let level = finding.level.text();
    let indent = " ".repeat(level.chars().count() + 2);
    let line = finding.line.as_ref().map(|it| format!("{} ({})", clipped(&it.text), place(it)));
    let details = line.into_iter().chain(finding.listed.map(listed_text));
    let details = details.chain(examples(finding).map(|url| format!("· {url}")));
    let details: String = details.map(|it| format!("{indent}{it}\n")).collect();
    format!("{}  {}\n{details}", paint(finding.level, level), sentence(finding))
}

pub fn sentence(finding: &Finding) -> String {
    let label =
        |name: &'_ String| if name == "*" { t!("changes.unnamed").into() } else { name.clone() };
    let names: Vec<String> = finding.crawlers.iter().take(3).map(label).collect();
    let shown = if finding.crawler_count > 3 { 2 } else { 3 };
    let names = i18n::some_names(&names, shown, finding.crawler_count);
    let loss = finding.loss.map(|loss| format!(" {}", loss.text()));
    worded(&finding.kind, names).text() + &loss.unwrap_or_default()
}

pub fn place(line: &FileLine) -> String {
    match line.is_removed {
        true => t!("review.oldLine", line = line.number),
        false => t!("common.line", line = line.number),
    }
}

pub fn listed_text(listed: Tally) -> String {
    t!("review.listed", urls = urls_text(listed))
}

pub fn examples(finding: &Finding) -> impl Iterator<Item = String> {
    finding.examples.iter().map(|url| clipped(&without_credentials(url)).into_owned())
}
