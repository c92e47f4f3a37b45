//! A body that is no text at all, as when a compressed file is served without saying so.

use crate::lint::linter::{Checked, Linter};
use crate::lint::problem::Problem;

pub fn run(linter: &mut Linter) -> Checked {
    let start = linter.document.file().iter().take(512);
    let controls = start.filter(|byte| matches!(byte, 0..=8 | 14..=31)).count();
    if controls > 4 && linter.document.groups.is_empty() {
        linter.report_file(Problem::BinaryBody);
    }
    Ok(())
}
