//! A rule saved in a legacy encoding is escaped to other bytes than the URL is.

use crate::lint::Code;
use crate::lint::keys::is_rule;
use crate::lint::linter::{Check, Linter};
use crate::parse::Line;

const NOT_UTF8: Code = Code::warning("not-utf-8");

pub const CHECK: Check = Check { codes: &[NOT_UTF8], run: |linter| linter.each_line(check) };

fn check(linter: &mut Linter, index: usize, line: &Line) {
    if is_rule(line) && str::from_utf8(linter.document.bytes(line.value)).is_err() {
        linter.report(NOT_UTF8, index, line.value);
    }
}
