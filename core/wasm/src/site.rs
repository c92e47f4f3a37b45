use crate::{all_to_js, to_js};
use robotscope_core::fetch::{self, FetchFacts};
use robotscope_core::report::{self, Report, RuleView, Ruling};
use robotscope_core::sitemap_lines::{SitemapLine, sitemap_lines};
use robotscope_core::{Robots, source};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// One origin's robots.txt, parsed once. Call `free` when done with it.
#[wasm_bindgen]
pub struct Site {
    pub(crate) inner: fetch::Site,
}

impl Site {
    /// Empty where no file was served.
    pub(crate) fn robots(&self) -> Robots {
        self.inner.policy.robots().cloned().unwrap_or_default()
    }
}

#[wasm_bindgen]
impl Site {
    pub fn fetched(facts: Ts<FetchFacts>, body: &[u8]) -> Result<Site, JsError> {
        Ok(Self { inner: fetch::Site::fetched(facts.to_rust()?, body) })
    }

    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(body: &[u8]) -> Site {
        Self { inner: fetch::Site::from_file(body) }
    }

    #[wasm_bindgen(getter, js_name = hasFile)]
    pub fn has_file(&self) -> bool {
        self.inner.policy.robots().is_some()
    }

    pub fn report(&self, url: &str, crawler: &str) -> Result<Ts<Report>, JsError> {
        to_js(&report::report(&self.inner, url, crawler))
    }

    /// Brief verdicts, one for each URL.
    pub fn rulings(&self, urls: Vec<String>, crawler: &str) -> Result<Vec<Ts<Ruling>>, JsError> {
        let access = self.inner.policy.access(crawler);
        urls.iter().map(|url| to_js(&Ruling::new(&access, url))).collect()
    }

    /// The rules that the crawler obeys, in file order.
    pub fn rules(&self, crawler: &str) -> Result<Vec<Ts<RuleView>>, JsError> {
        all_to_js(&report::rules_of(&self.inner.policy.access(crawler)))
    }

    /// The lines as Google numbers them.
    pub fn lines(&self) -> Vec<String> {
        source::lines(&self.robots()).map(String::from).collect()
    }

    pub fn sitemaps(&self) -> Result<Vec<Ts<SitemapLine>>, JsError> {
        all_to_js(&sitemap_lines(&self.robots()))
    }
}
