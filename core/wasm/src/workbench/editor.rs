//! Bindings for the editor.

use crate::site::Site;
use crate::to_js;
use robotscope_core::Budget;
use robotscope_core::edit::apply;
use robotscope_core::lint::lint_sample;
use robotscope_core::outline::{Outline, outline};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Site {
    /// How to draw the lines from `first` to `last`, counted from 1.
    pub fn outline(
        &self,
        crawler: &str,
        first: usize,
        last: usize,
    ) -> Result<Ts<Outline>, JsError> {
        to_js(&outline(&self.robots(), crawler, first, last))
    }

    /// The whole `body` of this file, with one finding of `problems(per_code)` fixed. It is done
    /// on bytes, since a finding's edits as text would lose any that are not UTF-8.
    #[wasm_bindgen(js_name = withFix)]
    pub fn with_fix(
        &self,
        body: &[u8],
        code: &str,
        index: usize,
        per_code: usize,
    ) -> Option<Vec<u8>> {
        let lint = lint_sample(&self.robots(), &mut Budget::default(), per_code);
        let row = lint.rows.iter().find(|row| row.code.name == code)?;
        Some(apply(body, &row.findings.get(index)?.fix.as_ref()?.edits))
    }
}
