//! Bindings for problems and fixes.

use crate::site::Site;
use crate::to_js;
use robotscope_core::Budget;
use robotscope_core::fix::{Correction, FixChoice, fix};
use robotscope_core::lint::view::{FindingView, Problems};
use robotscope_core::lint::{first_match_note, lint_sample};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Site {
    /// The file's problems, one row a code, each with its true count and its first findings.
    pub fn problems(&self, per_code: usize) -> Result<Ts<Problems>, JsError> {
        let robots = self.robots();
        to_js(&Problems::new(&robots, &lint_sample(&robots, &mut Budget::default(), per_code)))
    }

    /// A note if a first-match parser would give this URL the other verdict.
    #[wasm_bindgen(js_name = firstMatchNote)]
    pub fn first_match_note(
        &self,
        url: &str,
        crawler: &str,
    ) -> Result<Option<Ts<FindingView>>, JsError> {
        let robots = self.robots();
        let note = first_match_note(&robots, url, crawler);
        note.map(|note| to_js(&FindingView::new(&robots, &note))).transpose()
    }
}

/// The corrected file, and the verdicts that it changes. Give it the whole body.
#[wasm_bindgen(js_name = correctFile)]
pub fn correct_file(body: &[u8], choice: Ts<FixChoice>) -> Result<Ts<Correction>, JsError> {
    to_js(&Correction::from(fix(body, choice.to_rust()?, &Budget::default())))
}
