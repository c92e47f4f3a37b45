//! A URL holds `%20` where a name has a space, and Google does not escape a space in a rule.

use crate::lint::keys::{is_rule, one_line_each, replace};
use crate::lint::linter::{Checked, Linter};
use crate::lint::problem::{FixAction, Problem};
use crate::matching::pattern::is_blanket;
use crate::parse::{Line, is_space};
use memchr::memchr2;

pub fn run(linter: &mut Linter) -> Checked {
    linter.each_line(check)
}

fn check(linter: &mut Linter, index: usize, line: &Line) {
    let value = linter.document.bytes(line.value);
    if !is_rule(line) || memchr2(b' ', b'\t', value).is_none() {
        return;
    }
    let words: Vec<&[u8]> = value.split(|&byte| is_space(byte)).collect();
    let paths = words.iter().map(|word| word.strip_suffix(b",").unwrap_or(word));
    let paths: Vec<&[u8]> = paths.filter(|path| !path.is_empty()).collect();
    if paths.len() > 1 && paths.iter().all(|path| path[0] == b'/' && !is_blanket(path)) {
        let edit = one_line_each(linter.document, line, &paths);
        let finding = linter.report(Problem::SeveralPaths, index, line.value);
        return finding.fix(FixAction::SplitPaths, Some(edit));
    }
    // Beside a slash or a wildcard, a space is more likely a slip than part of a name.
    let is_slip = |pair: &[u8]| {
        matches!(pair, [b' ', b'/' | b'*' | b'$'] | [b'/' | b'*' | b'$', b' '] | [b'\t', _])
    };
    let edit =
        (!value.windows(2).any(is_slip)).then(|| replace(line.value, &words.join(&b"%20"[..])));
    linter.report(Problem::RawSpace, index, line.value).fix(FixAction::EncodeSpaces, edit);
}
