//! Google forgives some misspellings, which other crawlers need not.

use crate::internal::edit::Edit;
use crate::internal::lint::Code;
use crate::internal::lint::linter::{Check, Checked, Linter};
use crate::lines::Key;

const FORGIVEN: Code = Code::warning("misspelt-key");

pub const CHECK: Check = Check { codes: &[FORGIVEN], run };

fn run(linter: &mut Linter) -> Checked {
    for (index, line) in linter.lines() {
        let right: &[u8] = match line.kind {
            Key::UserAgent => b"User-agent",
            Key::Allow => b"Allow",
            Key::Disallow => b"Disallow",
            Key::Sitemap => b"Sitemap",
            Key::Other | Key::None => continue,
        };
        let key = linter.document.bytes(line.key);
        if !key.eq_ignore_ascii_case(right) {
            let edit = Edit { range: line.key.range(), text: right.to_vec() };
            linter
                .report(FORGIVEN, index, line.key)
                .text("key", key)
                .text("meant", right)
                .safe_fix(edit);
        }
    }
    Ok(())
}
