use crate::convert::{Returned, from_js};
use robotscope_core::Budget;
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
pub fn template_text(template: Ts<Template>) -> Returned<String> {
    Ok(from_js(&template)?.text().to_owned())
}

#[wasm_bindgen]
pub fn generate(base: &[u8], choices: Ts<Choices>) -> Returned<Generated> {
    let generated = generator::generate(base, &from_js(&choices)?, &mut Budget::default());
    Ok(Generated { bytes: generated.bytes, complete: generated.complete })
}
