//! Google cuts a line after 16,663 bytes, and uses what is left.

use crate::lint::linter::{Checked, Linter};
use crate::lint::problem::Problem;
use crate::parse::{Line, MAX_LINE_BYTES};

pub fn run(linter: &mut Linter) -> Checked {
    linter.each_line(check)
}

fn check(linter: &mut Linter, index: usize, line: &Line) {
    let (kept, lost) =
        linter.document.bytes(line.span).split_at_checked(MAX_LINE_BYTES).unwrap_or_default();
    if !lost.trim_ascii().is_empty() && !kept.contains(&b'#') {
        linter.report(Problem::LineTooLong, index, line.span);
    }
}
