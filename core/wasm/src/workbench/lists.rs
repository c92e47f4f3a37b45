//! Bindings for URL lists and sitemaps.

use crate::site::Site;
use crate::{all_to_js, to_js};
use robotscope_core::fetch::FetchFacts;
use robotscope_lists::bulk::{
    self, BulkSummary, CsvLabels, HostView, ListView, Question, RowFilter, RowPage,
};
use robotscope_lists::limits::{MAX_HOSTS, MAX_LIST_BYTES, MAX_SITEMAP_BYTES};
use robotscope_lists::{Choice, ListError, Outcome, Request, UrlList, Walk};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListLimits {
    list_bytes: usize,
    sitemap_bytes: usize,
    hosts: usize,
}

#[wasm_bindgen(js_name = listLimits)]
pub fn list_limits() -> Result<Ts<ListLimits>, JsError> {
    to_js(&ListLimits {
        list_bytes: MAX_LIST_BYTES,
        sitemap_bytes: MAX_SITEMAP_BYTES,
        hosts: MAX_HOSTS,
    })
}

fn thrown(error: &ListError) -> JsValue {
    to_js(error).map_or_else(JsValue::from, JsValue::from)
}

/// A list and its verdicts. Call `free` when done with it.
#[wasm_bindgen]
pub struct BulkTest(bulk::BulkTest);

#[wasm_bindgen]
impl BulkTest {
    /// Throws a `ListError`.
    pub fn read(bytes: &[u8], choice: Ts<Choice>, own: Option<String>) -> Result<Self, JsValue> {
        let choice = choice.to_rust().map_err(JsError::from)?;
        let list = UrlList::read(bytes, &choice).map_err(|error| thrown(&error))?;
        Ok(Self(bulk::BulkTest::of_list(list, own.as_deref())))
    }

    pub fn view(&self) -> Result<Ts<ListView>, JsError> {
        to_js(&self.0.view())
    }

    pub fn hosts(&self) -> Result<Vec<Ts<HostView>>, JsError> {
        all_to_js(&self.0.hosts())
    }

    /// Takes over the site. Without one, the host counts as the own origin.
    #[wasm_bindgen(js_name = settleHost)]
    pub fn settle_host(&mut self, id: u16, site: Option<Site>) {
        self.0.settle_host(id, site.map(|site| site.inner));
    }

    pub fn begin(&mut self, question: Ts<Question>, site: &Site) -> Result<(), JsError> {
        self.0.begin(question.to_rust()?, &site.inner, None);
        Ok(())
    }

    #[wasm_bindgen(js_name = beginComparison)]
    pub fn begin_comparison(
        &mut self,
        question: Ts<Question>,
        after: &Site,
        before: &Site,
    ) -> Result<(), JsError> {
        self.0.begin(question.to_rust()?, &after.inner, Some(&before.inner));
        Ok(())
    }

    /// How many URLs are done, or nothing once all are.
    pub fn step(&mut self, count: usize) -> Option<usize> {
        self.0.step(count)
    }

    pub fn summary(&self) -> Result<Option<Ts<BulkSummary>>, JsError> {
        self.0.summary().as_ref().map(to_js).transpose()
    }

    pub fn page(
        &mut self,
        filter: Ts<RowFilter>,
        start: usize,
        count: usize,
    ) -> Result<Ts<RowPage>, JsError> {
        to_js(&self.0.page(&filter.to_rust()?, start, count))
    }

    pub fn csv(
        &mut self,
        filter: Ts<RowFilter>,
        labels: Ts<CsvLabels>,
        start: usize,
        count: usize,
    ) -> Result<Vec<u8>, JsError> {
        Ok(self.0.csv(&filter.to_rust()?, &labels.to_rust()?, start, count)?)
    }
}

#[derive(Serialize, Tsify)]
pub struct WalkProgress {
    read: usize,
    known: usize,
    urls: usize,
    limit: Option<ListError>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct SitemapWalk(Walk);

#[wasm_bindgen]
impl SitemapWalk {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = addUrl)]
    pub fn add_url(&mut self, url: &str) {
        self.0.add_url(url);
    }

    /// Throws a `ListError`.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), JsValue> {
        let id = self.0.add_file(name, bytes);
        match &self.0.sitemaps()[id].outcome {
            Outcome::Unreadable { error } => Err(thrown(error)),
            _ => Ok(()),
        }
    }

    #[wasm_bindgen(js_name = nextRequest)]
    pub fn next_request(&mut self) -> Result<Option<Ts<Request>>, JsError> {
        self.0.next_request().as_ref().map(to_js).transpose()
    }

    pub fn fetched(
        &mut self,
        id: usize,
        facts: Ts<FetchFacts>,
        body: &[u8],
    ) -> Result<(), JsError> {
        self.0.fetched(id, &facts.to_rust()?, body);
        Ok(())
    }

    pub fn progress(&self) -> Result<Ts<WalkProgress>, JsError> {
        let sitemaps = self.0.sitemaps();
        let read = sitemaps.iter().filter(|it| it.outcome != Outcome::Waiting).count();
        let (urls, limit) = (self.0.pages().len(), self.0.limit().cloned());
        to_js(&WalkProgress { read, known: sitemaps.len(), urls, limit })
    }

    /// Frees the walk.
    #[wasm_bindgen(js_name = intoTest)]
    pub fn into_test(self, own: Option<String>) -> BulkTest {
        BulkTest(bulk::BulkTest::of_walk(self.0, own.as_deref()))
    }
}
