//! Directives of the robots meta tag do nothing in robots.txt.

use crate::lint::Code;
use crate::lint::linter::{Check, Linter};
use crate::parse::Line;

const NOINDEX: Code = Code::warning("noindex");

pub const CHECK: Check = Check { codes: &[NOINDEX], run: |linter| linter.each_line(check) };

fn check(linter: &mut Linter, index: usize, line: &Line) {
    let directives = ["noindex", "nofollow", "noarchive"];
    if let Some(directive) = directives.iter().find(|key| linter.document.has_key(line, key)) {
        linter.report(NOINDEX, index, line.key).text("directive", directive.as_bytes());
    }
}
