use crate::convert::{Returned, all_to_js};
use robotscope_core::crawlers::{CATALOGUE, Crawler, KnownCrawler};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn crawlers() -> Returned<Vec<Ts<KnownCrawler>>> {
    all_to_js(CATALOGUE)
}

/// The User-Agent header to send when fetching as this crawler.
#[wasm_bindgen(js_name = userAgentOf)]
pub fn user_agent_of(crawler: &str) -> String {
    Crawler::named(crawler).user_agent()
}
