//! A review as a comment on a pull request.

use super::{SHOWN_FINDINGS, footnotes};
use crate::escape::clipped;
use crate::i18n::{Localised, t};
use crate::output::findings::{examples, listed_text, place, sentence, title};
use robotscope_audit::Conclusion;
use robotscope_audit::review::{Finding, Review};

pub fn to_markdown(result: &Review) -> String {
    let sign = match result.conclusion {
        Conclusion::Stop => "⛔",
        Conclusion::Unknown => "❓",
        Conclusion::Check => "⚠️",
        Conclusion::Go => "✅",
    };
    let mut blocks = vec![format!("### {sign} {}\n", escaped(&title(result)))];
    blocks.extend(list(&result.findings));
    if let Some(existing) = list(&result.existing) {
        blocks.extend([format!("**{}**\n", escaped(t!("review.existing"))), existing]);
    }
    blocks.extend(footnotes(result).map(|note| escaped(&note) + "\n"));
    blocks.join("\n")
}

fn list(findings: &[Finding]) -> Option<String> {
    (!findings.is_empty()).then(|| findings.iter().take(SHOWN_FINDINGS).map(item).collect())
}

fn item(finding: &Finding) -> String {
    let line =
        finding.line.as_ref().map(|it| format!("{} ({})", code(&clipped(&it.text)), place(it)));
    let urls = Vec::from_iter(examples(finding).map(|url| code(&url))).join(", ");
    let such_as = (!urls.is_empty()).then(|| t!("review.examples", urls = urls));
    let details = [line, finding.listed.map(listed_text), such_as].into_iter().flatten();
    let details: String = details.map(|detail| format!("  - {detail}\n")).collect();
    format!("- **{}** · {}\n{details}", finding.level.text(), escaped(&sentence(finding)))
}

/// Keeps a site's text from becoming markup, a link or a mention.
fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            // A backslash does not stop GitHub from linking these, and a word joiner does.
            '@' | '#' => safe.extend(['\\', c, '\u{2060}']),
            '.' if safe.to_ascii_lowercase().ends_with("www") => safe.push_str("\u{2060}."),
            '/' if safe.ends_with(':') => safe.push_str("\u{2060}/"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '~' | '&' | '$' => {
                safe.extend(['\\', c])
            }
            _ => safe.push(c),
        }
    }
    safe
}

/// The fence is longer than any run of backticks in the text.
fn code(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, gap) =
        ("`".repeat(longest + 1), if longest > 0 || text.is_empty() { " " } else { "" });
    format!("{fence}{gap}{text}{gap}{fence}")
}
