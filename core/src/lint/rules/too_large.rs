//! Google reads the first 500 KiB.

use crate::lint::linter::{Checked, Linter};
use crate::lint::problem::Problem;
use crate::parse::Span;

pub fn run(linter: &mut Linter) -> Checked {
    let document = linter.document;
    let Some(last) = document.lines.last().filter(|_| document.truncated) else { return Ok(()) };
    let (count, end) = (document.lines.len(), document.file().len());
    if last.span.end as usize == end {
        linter.report(Problem::FileTooLarge, count - 1, last.span);
    } else {
        linter.report(Problem::FileTooLarge, count, Span::new(end..end));
    }
    Ok(())
}
