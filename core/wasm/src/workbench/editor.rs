//! Bindings for the editor.

use crate::site::Site;
use crate::to_js;
use robotscope_core::internal::outline::{Outline, outline};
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
}
