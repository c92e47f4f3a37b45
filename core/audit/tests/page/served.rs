//! Reading a page from its bytes. The table of pages in `core/tests/fixtures` holds its tags to a browser's.

use crate::{URL, fields};
use robotscope_audit::page::ServedPage;
use robotscope_core::internal::fetch::FetchFacts;
use url::Url;

pub fn resolve(href: &str, base: &str) -> Option<String> {
    Some(Url::parse(base).ok()?.join(href).ok()?.into())
}

fn read(content_type: &str, body: &[u8]) -> ServedPage {
    let headers = fields(&[("content-type", content_type)]).unwrap();
    ServedPage::read(
        URL,
        &FetchFacts { status: Some(200), headers, ..FetchFacts::default() },
        body,
        &resolve,
    )
}

#[test]
fn text_is_in_the_encoding_that_is_declared() {
    let utf16: Vec<u8> =
        "\u{FEFF}<title>café</title>".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (content_type, body) in [
        ("text/html", "<title>café</title>".as_bytes()),
        ("text/html; charset=\"ISO-8859-1\"", b"<meta charset=utf-8><title>caf\xE9</title>"),
        ("text/html", b"<title>caf\xE9</title><meta charset=windows-1252>"),
        ("text/html", b"<meta http-equiv=Content-Type content='text/html; charset=latin1'><title>caf\xE9</title>"),
        ("text/html", "<meta charset=utf-16><title>café</title>".as_bytes()),
        ("text/html; charset=utf-8", &utf16),
    ] {
        assert_eq!(read(content_type, body).facts.served.unwrap().title, "café", "{body:?}");
    }
}

#[test]
fn its_assets_are_those_that_a_browser_loads() {
    let body = "<base href=/v2/><link rel='preload stylesheet' href=a.css><script src=b.js></script>\
        <script nomodule src=old.js></script><script type=text/plain src=later.js></script>\
        <template><script src=never.js></script></template><script src='data:,1'></script>";
    let assets = read("text/html", body.as_bytes()).assets.into_iter().map(|it| it.url);
    assert_eq!(
        Vec::from_iter(assets),
        ["https://example.com/v2/a.css", "https://example.com/v2/b.js"]
    );
}

#[test]
fn nothing_past_the_limit_is_read() {
    let body = format!("{}<meta name=robots content=noindex>", " ".repeat(2_000_000));
    assert!(read("text/html", body.as_bytes()).facts.served.unwrap().tags.is_empty());
}
