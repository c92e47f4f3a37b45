//! The core's codes in words.

use crate::i18n::{code, number, say, say_count, word};
use crate::input::source::RobotsFile;
use crate::output::{clipped, printable};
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

/// Where the file came from, and what the site answered if it was fetched.
pub fn origin_and_status(file: &RobotsFile) -> String {
    let RobotsFile { site, name, user_agent, detail, .. } = file;
    let hops = site.facts.hops.len();
    let meaning = match site.basis() {
        _ if site.refused_identity() => Some(say("cli.refused", &[("identity", user_agent)])),
        Basis::NoFile => Some(word("basis.no-file").to_owned()),
        Basis::ServerError => Some(word("basis.server-error").to_owned()),
        _ => cause(site).as_deref().map(cause_name),
    };
    let facts = [
        Some(printable(name).into_owned()),
        (hops > 0).then(|| say_count("fetch.redirects", hops, &[])),
        site.facts.status.map(|status| say("fetch.status", &[("status", &status)])),
        meaning,
        detail.as_deref().map(|detail| clipped(detail).into_owned()),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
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
