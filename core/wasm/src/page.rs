//! Bindings for the signals of a page.

use crate::site::Site;
use crate::{all_to_js, to_js};
use robotscope_core::page::{
    self, Conflict, Differences, Indexing, PageFacts, Resource, ResourceReport,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = URL)]
    type Url;

    #[wasm_bindgen(js_namespace = URL, js_name = parse)]
    fn parse_url(href: &str, base: &str) -> Option<Url>;

    #[wasm_bindgen(method, getter)]
    fn href(this: &Url) -> String;
}

/// One crawler's view of several sites. Call `free` when done with it.
#[wasm_bindgen]
pub struct Hosts {
    inner: page::Hosts,
}

#[wasm_bindgen]
impl Hosts {
    #[wasm_bindgen(constructor)]
    pub fn new(crawler: &str) -> Self {
        Self { inner: page::Hosts::new(crawler) }
    }

    /// The site may be freed afterwards.
    pub fn add(&mut self, origin: &str, site: &Site) {
        self.inner.add(origin, &site.inner);
    }

    pub fn resources(&self, resources: Vec<Ts<Resource>>) -> Result<Ts<ResourceReport>, JsError> {
        let resources = resources.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
        to_js(&page::judge_resources(&self.inner, &resources))
    }
}

/// What one page tells one crawler. Call `free` when done with it.
#[wasm_bindgen]
pub struct PageSignals {
    url: String,
    indexing: Indexing,
}

#[wasm_bindgen]
impl PageSignals {
    /// `now` is in milliseconds since 1970.
    #[wasm_bindgen(constructor)]
    pub fn new(facts: Ts<PageFacts>, crawler: &str, now: f64) -> Result<PageSignals, JsError> {
        let facts = facts.to_rust()?;
        let resolve = |href: &str, base: &str| parse_url(href, base).map(|url| url.href());
        let indexing = page::indexing(&facts, crawler, (now / 1000.0) as i64, &resolve);
        Ok(Self { url: facts.url, indexing })
    }

    pub fn indexing(&self) -> Result<Ts<Indexing>, JsError> {
        to_js(&self.indexing)
    }

    /// `redirects` are the URLs that redirected on the way to the page.
    pub fn conflicts(
        &self,
        hosts: &Hosts,
        redirects: Vec<String>,
    ) -> Result<Vec<Ts<Conflict>>, JsError> {
        all_to_js(&page::conflicts(&hosts.inner, &self.url, &self.indexing, &redirects))
    }
}

#[wasm_bindgen]
impl Site {
    /// Whether this fetch shows what the site publishes, unlike an outage or a refusal.
    #[wasm_bindgen(getter, js_name = isVersion)]
    pub fn is_version(&self) -> bool {
        page::is_version(&self.inner)
    }

    pub fn differences(
        &self,
        other: &Site,
        url: &str,
        crawler: &str,
    ) -> Result<Ts<Differences>, JsError> {
        to_js(&page::differences(&self.inner, &other.inner, url, crawler))
    }
}
