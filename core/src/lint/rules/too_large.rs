//! Google reads the first 500 KiB.

use crate::lint::Code;
use crate::lint::linter::{Check, Checked, Linter};
use crate::parse::Span;

const TOO_LARGE: Code = Code::error("file-too-large");

pub const CHECK: Check = Check { codes: &[TOO_LARGE], run };

fn run(linter: &mut Linter) -> Checked {
    let document = linter.document;
    let Some(last) = document.lines.last().filter(|_| document.truncated) else { return Ok(()) };
    let (count, end) = (document.lines.len(), document.file().len());
    if last.span.end as usize == end {
        linter.settle(count - 1).report(TOO_LARGE, count - 1, last.span);
    } else {
        linter.report(TOO_LARGE, count, Span::new(end..end));
    }
    Ok(())
}
