//! Google renders a page as a browser does, and needs its styles and scripts for that.

use crate::Rule;
use crate::lint::Code;
use crate::lint::keys::content;
use crate::lint::linter::{Check, Checked, Linter};
use crate::lint::rule_sets::RuleSets;
use crate::matching::pattern::{find, split_anchor};
use crate::matching::{ANY_PATH, FILLER, can_decide};

const BLOCKED: Code = Code::warning("assets-blocked");
const MAYBE_BLOCKED: Code = Code::note("asset-folder-blocked");

pub const CHECK: Check = Check { codes: &[BLOCKED, MAYBE_BLOCKED], run };

/// Usual paths of styles and scripts, each with what a rule must hold to show that the site has
/// such files: `Disallow: /a` says nothing about `/assets/`.
const FILES: [(Code, &str, &str); 14] = [
    (BLOCKED, "/*/*.css", ""),
    (BLOCKED, "/*/*.js", ""),
    (BLOCKED, "/css/*.css", "css"),
    (BLOCKED, "/js/*.js", "js"),
    (BLOCKED, "/assets/css/*.css", "assets"),
    (BLOCKED, "/assets/js/*.js", "assets"),
    (BLOCKED, "/_next/static/*.js", "_next"),
    (BLOCKED, "/wp-content/themes/*/*.css", "wp-"),
    // Site builders block these by default, or once did.
    (MAYBE_BLOCKED, "/static/css/*.css", "static"),
    (MAYBE_BLOCKED, "/static/js/*.js", "static"),
    (MAYBE_BLOCKED, "/styles/*.css", "styles"),
    (MAYBE_BLOCKED, "/scripts/*.js", "scripts"),
    (MAYBE_BLOCKED, "/wp-includes/js/*.js", "wp-"),
    (MAYBE_BLOCKED, "/wp-content/plugins/*/*.js", "wp-"),
];

fn run(linter: &mut Linter) -> Checked {
    let (shared, access) = (RuleSets::of(linter), linter.robots.access("Googlebot"));
    let rules = shared.obeyed_by(&access);
    if linter.budget.winner(rules, ANY_PATH)?.is_some_and(|rule| !rule.is_allow()) {
        return Ok(());
    }
    let mut reported = Vec::new();
    for (code, files, sign) in FILES {
        let probe: Vec<u8> = files.bytes().map(|b| if b == b'*' { FILLER } else { b }).collect();
        let is_meant = |rule: &Rule| find(rule.pattern(), sign.as_bytes()).is_some();
        let winner = linter.budget.winner(rules, &probe)?.filter(is_meant);
        if let Some(rule) = winner.filter(|rule| !rule.is_allow() && !reported.contains(&rule.id)) {
            reported.push(rule.id);
            report(linter, code, rule, files.as_bytes());
        }
    }
    for rule in rules.iter().filter(|rule| !rule.is_allow()) {
        let (files, _) = split_anchor(rule.pattern());
        // A folder of scripts is often a tracker's, which no page needs.
        let code = match files.strip_suffix(b"*").unwrap_or(files) {
            [.., b'*', b'.', b'c', b's', b's'] => BLOCKED,
            [.., b'*', b'.', b'j', b's'] => MAYBE_BLOCKED,
            _ => continue,
        };
        if !reported.contains(&rule.id) && can_decide(rules, rule, linter.budget)? {
            report(linter, code, rule, files);
        }
    }
    Ok(())
}

fn report(linter: &mut Linter, code: Code, rule: Rule, files: &[u8]) {
    let index = rule.line() - 1;
    linter.report(code, index, content(&linter.document.lines[index])).text("files", files);
}
