//! Lines that no crawler acts on.

use crate::lint::Code;
use crate::lint::keys::{content, has_colon, is_unknown};
use crate::lint::linter::{Check, Linter};
use crate::parse::Line;

const KEY: Code = Code::note("unknown-key");
const TEXT: Code = Code::note("stray-text");
const PATH: Code = Code::warning("path-without-key");

pub const CHECK: Check = Check { codes: &[KEY, TEXT, PATH], run: |linter| linter.each_line(check) };

fn check(linter: &mut Linter, index: usize, line: &Line) {
    if !is_unknown(linter.document, line) {
        return;
    }
    linter.settle(index);
    let key = linter.document.bytes(line.key);
    let is_word =
        key.iter().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'));
    let is_url = linter.document.bytes(line.value).starts_with(b"//");
    if matches!(key, [b'/', next, ..] if next.is_ascii_alphanumeric()) {
        linter.report(PATH, index, content(line));
    } else if is_word && !is_url && has_colon(linter.document, line) {
        linter.report(KEY, index, line.key).text("key", key);
    } else {
        linter.report(TEXT, index, content(line));
    }
}
