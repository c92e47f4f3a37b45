//! Google renders a page as a browser does, and needs its styles and scripts for that.

use crate::Rule;
use crate::internal::lint::Code;
use crate::internal::lint::keys::content;
use crate::internal::lint::linter::{Check, Checked, Linter};
use crate::internal::probe::{ANY_PATH, FILLER};
use crate::rules::pattern::find;

const BLOCKED: Code = Code::warning("assets-blocked");
const MAYBE_BLOCKED: Code = Code::note("asset-folder-blocked");

pub const CHECK: Check = Check { codes: &[BLOCKED, MAYBE_BLOCKED], run };

/// Where sites keep styles and scripts, with `*` for any folder, and what a rule must hold to show
/// that the site has such a folder.
const FOLDERS: [(Code, &str, &str); 11] = [
    (BLOCKED, "/*/", ""),
    (BLOCKED, "/css/", ""),
    (BLOCKED, "/js/", ""),
    (BLOCKED, "/assets/css/", ""),
    (BLOCKED, "/assets/js/", ""),
    (BLOCKED, "/_next/static/", "_next"),
    (BLOCKED, "/wp-content/themes/*/", "wp-"),
    // Site builders block these by default, or once did.
    (MAYBE_BLOCKED, "/static/css/", ""),
    (MAYBE_BLOCKED, "/static/js/", ""),
    (MAYBE_BLOCKED, "/wp-includes/js/", "wp-"),
    (MAYBE_BLOCKED, "/wp-content/plugins/*/", "wp-"),
];

fn run(linter: &mut Linter) -> Checked {
    let access = linter.robots.access("Googlebot");
    if linter.budget.winner(&access.rules, ANY_PATH)?.is_some_and(|rule| !rule.is_allow()) {
        return Ok(());
    }
    let mut reported = Vec::new();
    for (code, folder, sign) in FOLDERS {
        for (file, other_kind) in [("*.css", "/js/"), ("*.js", "/css/")] {
            let shape = [folder, file].concat();
            let probe: Vec<u8> =
                shape.bytes().map(|byte| if byte == b'*' { FILLER } else { byte }).collect();
            let winner = linter.budget.winner(&access.rules, &probe)?;
            let blocks =
                |rule: &Rule| !rule.is_allow() && find(rule.pattern(), sign.as_bytes()).is_some();
            let Some(index) = winner.filter(blocks).map(|rule| rule.line() - 1) else {
                continue;
            };
            if !folder.ends_with(other_kind) && !reported.contains(&index) {
                reported.push(index);
                let span = content(&linter.document.lines[index]);
                linter.report(code, index, span).text("files", shape.as_bytes());
            }
        }
    }
    Ok(())
}
