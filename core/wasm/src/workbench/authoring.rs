//! Bindings for the generator and the expectations file.

use crate::{all_to_js, to_js};
use robotscope_core::Budget;
use robotscope_core::expectations::{self, Expectation};
use robotscope_core::generator::{self, Choices, Template};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(getter_with_clone)]
pub struct Generated {
    pub bytes: Vec<u8>,
    /// False if the file is too large for its new groups to count, or for all gaps to be closed.
    pub complete: bool,
}

#[wasm_bindgen(js_name = templateText)]
pub fn template_text(template: Ts<Template>) -> Result<String, JsError> {
    Ok(template.to_rust()?.text().to_owned())
}

#[wasm_bindgen]
pub fn generate(base: &[u8], choices: Ts<Choices>) -> Result<Generated, JsError> {
    let generated = generator::generate(base, &choices.to_rust()?, &mut Budget::default());
    Ok(Generated { bytes: generated.bytes, complete: generated.complete })
}

/// Throws an `ExpectationsError`.
#[wasm_bindgen(js_name = readExpectations)]
pub fn read_expectations(bytes: &[u8]) -> Result<Vec<Ts<Expectation>>, JsValue> {
    match expectations::read_expectations(bytes) {
        Ok(list) => Ok(all_to_js(&list)?),
        Err(error) => Err(to_js(&error)?.js_value()),
    }
}

#[wasm_bindgen(js_name = writeExpectations)]
pub fn write_expectations(list: Vec<Ts<Expectation>>) -> Result<String, JsError> {
    let list: Result<Vec<_>, _> = list.iter().map(Ts::to_rust).collect();
    Ok(expectations::write_expectations(&list?))
}
