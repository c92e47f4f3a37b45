//! A body that is no text at all, as when a compressed file is served without saying so.

use crate::lint::Code;
use crate::lint::linter::{Check, Checked, Linter};

const BINARY: Code = Code::error("binary-body");

pub const CHECK: Check = Check { codes: &[BINARY], run };

fn run(linter: &mut Linter) -> Checked {
    let start = linter.document.file().iter().take(512);
    let controls = start.filter(|byte| matches!(byte, 0..=8 | 14..=31)).count();
    if controls > 4 && linter.document.groups.is_empty() {
        linter.dismiss(BINARY);
    }
    Ok(())
}
