//! Servers that answer every path with a web page answer /robots.txt with one too.

use crate::lint::Code;
use crate::lint::linter::{Check, Checked, Linter};

const HTML: Code = Code::error("html-body");

pub const CHECK: Check = Check { codes: &[HTML], run };

fn run(linter: &mut Linter) -> Checked {
    if linter.document.is_html() {
        linter.dismiss(HTML);
    }
    Ok(())
}
