//! Bindings for gaps, AI policy and the comparison of two files.

use crate::site::Site;
use crate::{all_to_js, to_js};
use robotscope_core::Budget;
use robotscope_core::ai::{AiCrawler, Preference, ai_crawlers, preferences};
use robotscope_core::diff::{Diff, diff};
use robotscope_core::gaps::{GapsView, find_gaps};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Site {
    pub fn gaps(&self) -> Result<Ts<GapsView>, JsError> {
        to_js(&GapsView::from(&find_gaps(&self.robots(), &mut Budget::default())))
    }

    #[wasm_bindgen(js_name = aiCrawlers)]
    pub fn ai_crawlers(&self, url: &str) -> Result<Vec<Ts<AiCrawler>>, JsError> {
        all_to_js(&ai_crawlers(&self.inner, url, &mut Budget::default()))
    }

    /// The Content-Signal and Content-Usage preferences for a crawler, or for `*`.
    pub fn preferences(&self, url: &str, crawler: &str) -> Result<Vec<Ts<Preference>>, JsError> {
        all_to_js(&preferences(&self.inner.policy.access(crawler), url))
    }

    /// What changes from this site's rules to `next`'s, for every crawler if none is given.
    /// Undefined if either side's rules cannot be told.
    pub fn diff(&self, next: &Site, crawlers: Vec<String>) -> Result<Option<Ts<Diff>>, JsError> {
        let both = self.inner.rules_in_force().zip(next.inner.rules_in_force());
        both.map(|(old, new)| to_js(&diff(&old, &new, &crawlers, &mut Budget::default())))
            .transpose()
    }
}
