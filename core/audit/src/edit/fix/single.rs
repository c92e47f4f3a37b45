use crate::edit::{Original, Proposal};
use crate::problems::listed_findings;
use robotscope_core::lint::Code;

/// The file with the fix of one finding of its audit. `index` counts the findings of that code.
pub fn fix_one(original: Original, code: Code, index: usize) -> Option<Proposal> {
    let start = original.file();
    let row = listed_findings(&start.robots, &start.hosting)
        .own
        .rows
        .into_iter()
        .find(|row| row.code == code)?;
    let fix = row.findings.into_iter().nth(index)?.fix?;
    Some(original.propose(&start, start.edited(fix.edits)))
}
