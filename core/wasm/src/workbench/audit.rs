use crate::convert::{Returned, from_js};
use crate::fetch::Site;
use robotscope_core::audit::with_fix;
use robotscope_core::lint::Code;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Site {
    /// The whole `body` of this file, with one finding of its audit fixed.
    #[wasm_bindgen(js_name = withFix)]
    pub fn with_fix(&self, body: &[u8], code: Ts<Code>, index: usize) -> Returned<Option<Vec<u8>>> {
        Ok(with_fix(&self.robots(), body, from_js(&code)?, index))
    }
}
