use crate::convert::{Returned, from_js, to_js};
use crate::site::Site;
use robotscope_audit::edit::publish::{Liveness, Publishing, liveness, publishing};
use robotscope_audit::platform::{Hosting, PlatformChoice, Served, as_served};
use robotscope_core::Budget;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Site {
    pub fn hosting(&self, choice: Ts<PlatformChoice>) -> Returned<Ts<Hosting>> {
        to_js(&Hosting::of(&self.robots(), from_js(&choice)?))
    }

    /// This draft behind the managed lines of `current`. Undefined if it is that already.
    #[wasm_bindgen(js_name = asServed)]
    pub fn as_served(
        &self,
        current: &Site,
        choice: Ts<PlatformChoice>,
    ) -> Returned<Option<Ts<Served>>> {
        as_served(&current.inner, &self.inner, from_js(&choice)?).as_ref().map(to_js).transpose()
    }

    /// How this edited file takes the place of `current`, which the call frees.
    pub fn publishing(
        &self,
        current: Option<Site>,
        choice: Ts<PlatformChoice>,
    ) -> Returned<Ts<Publishing>> {
        let current = current.as_ref().map(|site| &site.inner);
        to_js(&publishing(current, &self.inner, from_js(&choice)?, &Budget::default()))
    }

    /// Whether `site` gives this draft's verdicts.
    pub fn liveness(&self, site: &Site) -> Returned<Ts<Liveness>> {
        to_js(&liveness(&self.robots(), &site.inner, &mut Budget::default()))
    }
}
