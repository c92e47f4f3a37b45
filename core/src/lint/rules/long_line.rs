//! Google cuts a line after 16,663 bytes, and uses what is left.

use crate::lint::Code;
use crate::lint::linter::{Check, Linter};
use crate::parse::{Line, MAX_LINE_BYTES};

const TOO_LONG: Code = Code::warning("line-too-long");

pub const CHECK: Check = Check { codes: &[TOO_LONG], run: |linter| linter.each_line(check) };

fn check(linter: &mut Linter, index: usize, line: &Line) {
    let (kept, lost) =
        linter.document.bytes(line.span).split_at_checked(MAX_LINE_BYTES).unwrap_or_default();
    if !lost.trim_ascii().is_empty() && !kept.contains(&b'#') {
        linter.settle(index).report(TOO_LONG, index, line.span);
    }
}
