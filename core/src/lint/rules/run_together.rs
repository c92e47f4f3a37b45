//! A file that has lost its line breaks has one long value in place of its rules.

use crate::edit::line_end;
use crate::lint::keys::{COMMON, content, is_rule, replace};
use crate::lint::linter::{Checked, Linter};
use crate::lint::problem::{FixAction, Problem};
use crate::matching::addresses;
use crate::parse::{Document, Key, Line, Span, is_space};
use memchr::memchr_iter;

pub fn run(linter: &mut Linter) -> Checked {
    linter.each_line(check)
}

fn check(linter: &mut Linter, index: usize, line: &Line) {
    if line.kind == Key::Other && !linter.document.has_key(line, "crawl-delay") {
        return;
    }
    let value = linter.document.bytes(line.value);
    let mut separated = Vec::new();
    let mut copied = 0;
    let mut first = None;
    for colon in memchr_iter(b':', value) {
        let Some((start, key)) = key_before(value, colon) else { continue };
        first = first.or(Some(key));
        let before = value[copied..start].trim_ascii_end();
        separated.extend_from_slice(before.strip_suffix(b"\\n").unwrap_or(before));
        separated.extend_from_slice(line_end(linter.document));
        copied = start;
    }
    let Some(key) = first else { return };
    separated.extend_from_slice(&value[copied..]);
    // In `Disallow: Disallow: /a` a key was pasted twice, and no break is missing.
    let may_fix = !separated.starts_with(line_end(linter.document));
    let edit = may_fix.then(|| match follows_wildcard(linter.document, index) {
        // Rules that were written on one crawler's line must not reach `*`.
        true => {
            let key = linter.document.bytes(Span { start: line.key.start, end: line.value.start });
            replace(
                content(line),
                &[b"Disallow:", line_end(linter.document), key, &separated].concat(),
            )
        }
        false => replace(line.value, &separated),
    });
    let finding = linter.report(Problem::LinesRunTogether { key }, index, line.value);
    finding.fix(FixAction::SplitLine, edit);
}

/// Whether this is a User-agent line in one run of names with a `*` above it.
fn follows_wildcard(document: &Document, index: usize) -> bool {
    let is_name = |line: &Line| line.kind == Key::UserAgent;
    // An earlier name with rules on its line ends the run, once it is mended.
    let ends_run =
        |line: &Line| is_rule(line) || is_name(line) && document.bytes(line.value).contains(&b':');
    let mut run = document.lines[..index].iter().rev().take_while(|line| !ends_run(line));
    is_name(&document.lines[index])
        && run.any(|line| is_name(line) && addresses(document.bytes(line.value), "*"))
}

/// A key that ends at this colon. A path may hold such a word, as `/wiki/Sitemap:Main` does.
fn key_before(value: &[u8], colon: usize) -> Option<(usize, &'static str)> {
    let (start, key) = COMMON.into_iter().find_map(|key| {
        let start = colon.checked_sub(key.len())?;
        value[start..colon].eq_ignore_ascii_case(key.as_bytes()).then_some((start, key))
    })?;
    let stands_apart = start == 0
        || is_space(value[start - 1])
        || value.get(colon + 1).is_some_and(|&next| is_space(next) || next == b'/');
    stands_apart.then_some((start, key))
}
