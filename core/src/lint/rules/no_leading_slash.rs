//! Every path starts with `/`, and Google supplies none to a rule.

use crate::lint::finding::excerpt;
use crate::lint::keys::{is_rule, replace};
use crate::lint::linter::{Checked, Linter};
use crate::lint::problem::{FixAction, Problem};
use crate::matching::pattern::is_blanket;
use crate::parse::Line;

pub fn run(linter: &mut Linter) -> Checked {
    linter.each_line(check)
}

fn check(linter: &mut Linter, index: usize, line: &Line) {
    let value = linter.document.bytes(line.value);
    if !is_rule(line) || matches!(value, [] | [b'/' | b'*', ..]) {
        return;
    }
    let meant = match value {
        _ if value.contains(&b' ') || may_start_with_host(value) => None,
        [b'.', b'/', ..] => Some(value[1..].to_vec()),
        // A file extension or a parameter may stand anywhere.
        [b'.' | b'?' | b'&', ..] => Some([b"/*", value].concat()),
        [b'_' | b'~' | b'%' | 0x80.., ..] => Some([b"/", value].concat()),
        _ => value[0].is_ascii_alphanumeric().then(|| [b"/", value].concat()),
    };
    let finding = linter.report(Problem::NoLeadingSlash, index, line.value);
    if let Some(meant) = meant.filter(|meant| !is_blanket(meant)) {
        finding.fix(FixAction::Write { text: excerpt(&meant) }, Some(replace(line.value, &meant)));
    }
}

fn may_start_with_host(value: &[u8]) -> bool {
    let first = value.split(|byte| matches!(byte, b'/' | b'?')).next().unwrap_or(value);
    let dots = first.iter().filter(|&&byte| byte == b'.').count();
    dots > 1 || [b".com", b".org", b".net"].iter().any(|ending| first.ends_with(*ending))
}
