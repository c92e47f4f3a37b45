//! Bindings for problems and fixes.

use crate::site::Site;
use crate::to_js;
use robotscope_core::internal::budget::Budget;
use robotscope_core::internal::lint::lint_sample;
use robotscope_core::internal::lint::view::Problems;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Site {
    /// The file's problems, one row a code, each with its true count and its first findings.
    pub fn problems(&self, per_code: usize) -> Result<Ts<Problems>, JsError> {
        let robots = self.robots();
        to_js(&Problems::new(&robots, &lint_sample(&robots, &mut Budget::default(), per_code)))
    }
}
