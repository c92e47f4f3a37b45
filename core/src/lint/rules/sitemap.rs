//! A Sitemap line needs a full http or https URL.

use crate::lint::Code;
use crate::lint::keys::{content, replace};
use crate::lint::linter::{Check, Linter};
use crate::parse::{Key, Line};
use crate::sitemap_lines::{SitemapFault, sitemap_fault};

const EMPTY: Code = Code::note("sitemap-empty");
const RELATIVE: Code = Code::warning("sitemap-relative");
const NO_SCHEME: Code = Code::warning("sitemap-no-scheme");
const INVALID: Code = Code::warning("sitemap-invalid");

pub const CHECK: Check =
    Check { codes: &[EMPTY, RELATIVE, NO_SCHEME, INVALID], run: |linter| linter.each_line(check) };

fn check(linter: &mut Linter, index: usize, line: &Line) {
    if line.kind != Key::Sitemap {
        return;
    }
    let Some(fault) = sitemap_fault(&linter.document.text(line.value)) else { return };
    let value = linter.document.bytes(line.value);
    let with_scheme = || [b"https://", value.strip_prefix(b"//").unwrap_or(value)].concat();
    let (code, span, edit) = match fault {
        SitemapFault::Empty => (EMPTY, content(line), None),
        SitemapFault::Relative => (RELATIVE, line.value, None),
        SitemapFault::NoScheme => {
            (NO_SCHEME, line.value, Some(replace(line.value, &with_scheme())))
        }
        SitemapFault::OtherScheme | SitemapFault::Malformed => (INVALID, line.value, None),
    };
    linter.report(code, index, span).fix(edit);
}
