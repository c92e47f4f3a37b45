//! Google keeps a name up to the first character that is not a letter, `-` or `_`.

use crate::crawlers::{Crawler, known_crawler};
use crate::lint::Code;
use crate::lint::keys::{content, one_line_each, replace};
use crate::lint::linter::{Check, Linter};
use crate::matching::{addresses, crawler_meant_by, cut_name};
use crate::parse::{Key, Line};

const LIST: Code = Code::warning("name-list");
const MISSED: Code = Code::warning("name-missed");
const CUT: Code = Code::warning("name-cut");
const UNUSABLE: Code = Code::warning("name-unusable");
const NONSTANDARD: Code = Code::note("name-nonstandard");

pub const CHECK: Check = Check {
    codes: &[LIST, MISSED, CUT, UNUSABLE, NONSTANDARD],
    run: |linter| linter.each_line(check),
};

fn check(linter: &mut Linter, index: usize, line: &Line) {
    let value = linter.document.bytes(line.value);
    let cut = cut_name(value);
    let is_plain = !cut.is_empty() && cut == value;
    if line.kind != Key::UserAgent || is_plain || value == b"*" {
        return;
    }
    if let Some(names) = list_of_names(value) {
        let edit = one_line_each(linter.document, line, &names);
        return linter.report(LIST, index, line.value).fix(Some(edit));
    }
    if let Some(meant) = crawler_meant(value).filter(|meant| !addresses(value, meant)) {
        // Lists of headers to ban are pasted from logs, and may hold a search engine's by mistake.
        let is_pasted = value.contains(&b'(') && ["Googlebot", "bingbot"].contains(&meant);
        let edit = (!is_pasted).then(|| replace(line.value, meant.as_bytes()));
        let finding = linter.report(MISSED, index, line.value).text("name", value);
        return finding.text("meant", meant.as_bytes()).fix(edit);
    }
    let known = crawler_meant_by(value).and_then(|crawler| crawler.known());
    let code = match known.map(|crawler| &value[crawler.name.len()..]) {
        // Only a version or punctuation is cut off, or its operator chose that name.
        Some([b'/', ..] | [b' ', b'(' | b'0'..=b'9', ..]) => return,
        Some(rest) if !rest.iter().any(u8::is_ascii_alphanumeric) => return,
        Some(_) => CUT,
        None if addresses(value, "*") => CUT,
        None if value.is_empty() || value[0] == b'*' => UNUSABLE,
        None => NONSTANDARD,
    };
    let read = known.map_or("*", |known| known.name);
    let span = if value.is_empty() { content(line) } else { line.value };
    let finding = linter.report(code, index, span).text("name", value);
    if code == CUT {
        finding.text("read", read.as_bytes());
    }
}

/// `a, b`, or known names with spaces between. A User-Agent header has commas too, in brackets.
fn list_of_names(value: &[u8]) -> Option<Vec<&[u8]>> {
    let has_comma = value.contains(&b',');
    let separator = if has_comma { b',' } else { b' ' };
    if !value.contains(&separator) {
        return None;
    }
    let parts = value.split(|&byte| byte == separator).map(<[u8]>::trim_ascii);
    let is_name = |name: &[u8]| match has_comma {
        true => !name.iter().any(|byte| b"()[]:".contains(byte)),
        false => {
            name == b"*" || str::from_utf8(name).is_ok_and(|name| known_crawler(name).is_some())
        }
    };
    let names = parts.filter(|name| !name.is_empty()).map(|name| is_name(name).then_some(name));
    names.collect::<Option<Vec<_>>>().filter(|names| names.len() > 1)
}

/// The crawler behind `Googlebot Image`, `"GPTBot"` or a whole User-Agent header.
fn crawler_meant(value: &[u8]) -> Option<&'static str> {
    let value =
        str::from_utf8(value).ok().filter(|_| !value.iter().all(u8::is_ascii_alphanumeric))?;
    let bare = value.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    let known = Crawler::named(bare).known().or_else(|| known_crawler(&bare.replace(' ', "-")));
    known.map(|crawler| crawler.name)
}
