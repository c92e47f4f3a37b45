use crate::convert::{Returned, all_to_js, from_js};
use crate::site::Site;
use robotscope_audit::page::rules_of;
use robotscope_core::internal::fetch::{self, FetchFacts};
use robotscope_core::internal::sitemap_lines::{SitemapLine, distinct_sitemap_lines};
use robotscope_core::{Robots, RuleView};
use tsify::Ts;
use wasm_bindgen::prelude::*;

impl Site {
    /// Empty where no file was served.
    pub(crate) fn robots(&self) -> Robots {
        self.inner.file().cloned().unwrap_or_default()
    }
}

#[wasm_bindgen]
impl Site {
    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(body: &[u8]) -> Site {
        Self { inner: fetch::Site::from_file(body) }
    }

    /// Tells the linter which site the file is for.
    #[wasm_bindgen(js_name = setUrl)]
    pub fn set_url(&mut self, url: &str) {
        self.inner.set_url(url);
    }

    /// Likewise for a draft, by the fetch of the file that it is to replace.
    #[wasm_bindgen(js_name = setSource)]
    pub fn set_source(&mut self, url: &str, facts: Ts<FetchFacts>) -> Returned<()> {
        self.inner.set_source(url, &from_js(&facts)?);
        Ok(())
    }

    /// Another handle on the same parse, for a call that takes one over.
    pub fn share(&self) -> Site {
        Self { inner: self.inner.clone() }
    }

    #[wasm_bindgen(getter, js_name = hasFile)]
    pub fn has_file(&self) -> bool {
        self.inner.file().is_some()
    }

    /// Whether we saw what the site publishes. If not, it can be neither analysed nor compared.
    #[wasm_bindgen(getter, js_name = isSeen)]
    pub fn is_seen(&self) -> bool {
        self.inner.is_seen()
    }

    /// The rules that the crawler obeys, in file order.
    pub fn rules(&self, crawler: &str) -> Returned<Vec<Ts<RuleView>>> {
        all_to_js(&rules_of(&self.inner.access(crawler)))
    }

    /// The lines as Google numbers them.
    pub fn lines(&self) -> Vec<String> {
        self.robots().lines().map(String::from).collect()
    }

    pub fn sitemaps(&self) -> Returned<Vec<Ts<SitemapLine>>> {
        all_to_js(&distinct_sitemap_lines(&self.robots()))
    }
}
