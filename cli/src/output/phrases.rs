//! The core's codes in words.

use crate::escape::clipped;
use crate::i18n::{code, number, say, say_count, word};
use robotscope_core::Verdict;
use robotscope_core::fetch::{Basis, Site};

/// Why no response decided, as a code for rows.
pub fn cause(site: &Site) -> Option<String> {
    match site.basis() {
        Basis::Failed { cause } => Some(code(cause)),
        Basis::TooManyRedirects => Some("too-many-redirects".into()),
        Basis::File | Basis::NoFile | Basis::ServerError => None,
    }
}

pub fn cause_name(cause: &str) -> String {
    let kind = if cause == "too-many-redirects" { "basis" } else { "failure" };
    say(&format!("{kind}.{cause}"), &[])
}

/// What a verdict rests on, where no rule decided it.
pub fn basis(basis: Basis) -> String {
    match basis {
        Basis::File => word("basis.file").into(),
        Basis::NoFile => word("basis.no-file").into(),
        Basis::TooManyRedirects => word("basis.too-many-redirects").into(),
        Basis::ServerError => word("basis.server-error").into(),
        Basis::Failed { cause } => cause_name(&code(cause)),
    }
}

pub fn status(status: u16) -> String {
    say("fetch.status", &[("status", &status)])
}

pub fn verdict(verdict: Verdict) -> String {
    say(&format!("verdict.{}", verdict.as_str()), &[])
}

/// Such as `Disallow: /cart (line 3)`.
pub fn rule(text: &str, line: usize) -> String {
    format!("{} ({})", clipped(text), say("common.line", &[("line", &line)]))
}

/// The first few names, and how many more there are.
pub fn names(names: &[impl AsRef<str>], shown: usize) -> String {
    let first: Vec<_> = names.iter().take(shown).map(|name| clipped(name.as_ref())).collect();
    match names.len() - first.len() {
        0 => first.join(", "),
        rest => format!("{} {}", first.join(", "), say_count("cli.more", rest, &[])),
    }
}

/// For text that leaves out what rows would list.
pub fn unlisted(count: usize) -> String {
    say("cli.unlisted", &[("rest", &number(count))])
}

pub fn cut_short(checked: usize, total: usize) -> String {
    say("cli.cutShort", &[("checked", &number(checked)), ("total", &number(total))])
}

/// One long value sticks out, so that it does not push all others aside.
pub fn column_width(values: &[impl AsRef<str>]) -> usize {
    let widths = values.iter().map(|value| value.as_ref().chars().count());
    widths.filter(|&width| width <= 48).max().unwrap_or(0)
}
