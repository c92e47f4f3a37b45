//! Rules above the first User-agent line are dropped.

use crate::internal::edit::Edit;
use crate::internal::lint::Code;
use crate::internal::lint::linter::{Check, Checked, Linter};
use crate::lines::Key;

const OUTSIDE: Code = Code::error("rule-outside-group");

pub const CHECK: Check = Check { codes: &[OUTSIDE], run };

fn run(linter: &mut Linter) -> Checked {
    let above = linter.lines().take_while(|(_, line)| line.kind != Key::UserAgent);
    let rules = above.filter(|(_, line)| matches!(line.kind, Key::Allow | Key::Disallow));
    for (nth, (index, line)) in rules.enumerate() {
        let name = || Edit::insert_before(linter.document, index, &[b"User-agent: *".to_vec()]);
        let edit = (nth == 0).then(name);
        linter.report(OUTSIDE, index, line.span).fix(edit);
    }
    Ok(())
}
