use super::page_check::PageContext;
use crate::convert::{Returned, all_from_js, all_to_js, refusal, to_js};
use robotscope_audit::key_urls::{self, ExpectationsReport};
use robotscope_core::expectations::{self, Expectation};
use robotscope_lists::{ListChoice, Skipped, UrlList};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Throws an `ExpectationsError`.
#[wasm_bindgen(js_name = readExpectations)]
pub fn read_expectations(bytes: &[u8]) -> Returned<Vec<Ts<Expectation>>> {
    all_to_js(&expectations::read_expectations(bytes).map_err(|error| refusal(&error))?)
}

#[derive(Serialize, Tsify)]
pub struct PastedUrls {
    urls: Vec<String>,
    /// The first row that holds no URL, other than a header.
    skipped: Option<Skipped>,
}

/// Reads them as a list, which may have a header and further columns. Throws a `ListError`.
#[wasm_bindgen(js_name = readPastedUrls)]
pub fn read_pasted_urls(text: &str) -> Returned<Ts<PastedUrls>> {
    let list =
        UrlList::read(text.as_bytes(), &ListChoice::default()).map_err(|error| refusal(&error))?;
    to_js(&PastedUrls {
        urls: list.urls().map(String::from).collect(),
        skipped: list.skipped().next(),
    })
}

#[wasm_bindgen(js_name = writeExpectations)]
pub fn write_expectations(list: Vec<Ts<Expectation>>) -> Returned<String> {
    Ok(expectations::write_expectations(&all_from_js(&list)?))
}

/// Judges every URL by the draft, which governs `origins` if any are known, and by its page.
#[wasm_bindgen(js_name = checkExpectations)]
pub fn check_expectations(
    list: Vec<Ts<Expectation>>,
    origins: Vec<String>,
    pages: PageContext,
) -> Returned<Ts<ExpectationsReport>> {
    let list = all_from_js(&list)?;
    to_js(&pages.judge(|pages| {
        let robots = pages.launched_file().file().cloned().unwrap_or_default();
        key_urls::check_expectations(&robots, &origins, &list, Some(&pages.judge(&list, &[])))
    }))
}
