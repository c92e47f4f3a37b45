//! Directives of the robots meta tag do nothing in robots.txt.

use crate::lint::linter::{Checked, Linter};
use crate::lint::problem::Problem;
use crate::parse::Line;

pub fn run(linter: &mut Linter) -> Checked {
    linter.each_line(check)
}

fn check(linter: &mut Linter, index: usize, line: &Line) {
    let directives = ["noindex", "nofollow", "noarchive"];
    if let Some(directive) = directives.iter().find(|key| linter.document.has_key(line, key)) {
        linter.report(Problem::Noindex { directive }, index, line.key);
    }
}
