use crate::convert::{Returned, all_to_js};
use crate::fetch::Site;
use robotscope_core::Budget;
use robotscope_core::ai::{AiCrawler, Preference, ai_crawlers, preferences};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Site {
    #[wasm_bindgen(js_name = aiCrawlers)]
    pub fn ai_crawlers(&self, url: &str) -> Returned<Vec<Ts<AiCrawler>>> {
        all_to_js(&ai_crawlers(&self.inner, url, &mut Budget::default()))
    }

    /// The Content-Signal and Content-Usage preferences for a crawler, or for `*`.
    pub fn preferences(&self, url: &str, crawler: &str) -> Returned<Vec<Ts<Preference>>> {
        all_to_js(&preferences(&self.inner.policy.access(crawler), url))
    }
}
