//! Bindings only. Built twice: small for the popup, and with the `workbench` feature.

mod analyses;
mod audit;
mod catalogue;
mod page;
mod site;
#[cfg(feature = "workbench")]
mod workbench;

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn show_panics() {
    console_error_panic_hook::set_once();
}

fn to_js<T: Tsify + serde::Serialize>(value: &T) -> Result<Ts<T>, JsError> {
    Ok(Ts::from_rust(value)?)
}

fn all_to_js<T: Tsify + serde::Serialize>(values: &[T]) -> Result<Vec<Ts<T>>, JsError> {
    values.iter().map(to_js).collect()
}
