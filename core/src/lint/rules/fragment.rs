//! `#` starts a comment even inside a path, so `Disallow: /#top` blocks the whole site.

use crate::lint::Code;
use crate::lint::keys::is_rule;
use crate::lint::linter::{Check, Linter};
use crate::parse::{Line, Span};

const FRAGMENT: Code = Code::warning("fragment-in-rule");

pub const CHECK: Check = Check { codes: &[FRAGMENT], run: |linter| linter.each_line(check) };

fn check(linter: &mut Linter, index: usize, line: &Line) {
    let rest = Span { start: line.value.end, end: line.span.end };
    let value = linter.document.bytes(line.value);
    let comment = linter.document.bytes(rest).trim_ascii_end();
    // With a space in it, it is a comment that only lacks a space before it.
    let is_fragment = comment.starts_with(b"#") && !comment.contains(&b' ');
    if is_rule(line) && !value.is_empty() && is_fragment && (comment.len() > 1 || value == b"/") {
        linter.report(FRAGMENT, index, rest).text("pattern", value);
    }
}
