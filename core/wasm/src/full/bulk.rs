use crate::convert::{Returned, all_to_js, from_js, refusal, to_js};
use crate::site::Site;
use js_sys::{Function, Uint8Array};
use robotscope_lists::bulk::{
    self, BulkOptions, BulkSummary, Chosen, CsvLabels, GroupBy, HostView, JudgedBy, ListView,
    OwnFiles, PageRow, RowChoice, RowFilter, RowPage, UrlGroups,
};
use robotscope_lists::limits::{MAX_HOSTS, MAX_LIST_BYTES, MAX_PAGES, MAX_SITEMAP_BYTES};
use robotscope_lists::{ListChoice, UrlList};
use robotscope_logs::limits::MAX_ADDRESS_BYTES;
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const URLS_BETWEEN_PROGRESS_CALLS: usize = 250;
/// WebAssembly's memory never shrinks, so an export is not built there in one piece.
const CSV_CHUNK_ROWS: usize = 20_000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListLimits {
    list_bytes: usize,
    sitemap_bytes: usize,
    address_bytes: usize,
    hosts: usize,
    pages: usize,
}

#[derive(Serialize, Tsify)]
pub struct ChosenUrls {
    /// The first of `count` that the own file judges.
    urls: Vec<String>,
    count: usize,
    /// How many more are on other hosts.
    elsewhere: usize,
}

#[wasm_bindgen(js_name = listLimits)]
pub fn list_limits() -> Returned<Ts<ListLimits>> {
    to_js(&ListLimits {
        list_bytes: MAX_LIST_BYTES,
        sitemap_bytes: MAX_SITEMAP_BYTES,
        address_bytes: MAX_ADDRESS_BYTES,
        hosts: MAX_HOSTS,
        pages: MAX_PAGES,
    })
}

/// A list and its verdicts. Call `free` when done with it.
#[wasm_bindgen]
pub struct BulkTest(pub(crate) Rc<RefCell<bulk::BulkTest>>);

impl BulkTest {
    pub(crate) fn holding(test: bulk::BulkTest) -> Self {
        Self(Rc::new(RefCell::new(test)))
    }
}

#[wasm_bindgen]
impl BulkTest {
    /// Throws a `ListError`.
    pub fn read(bytes: &[u8], choice: Ts<ListChoice>, own: Option<String>) -> Returned<Self> {
        let choice = from_js(&choice)?;
        let list = UrlList::read(bytes, &choice).map_err(|error| refusal(&error))?;
        Ok(Self::holding(bulk::BulkTest::of_list(list, own.as_deref())))
    }

    pub fn view(&self) -> Returned<Ts<ListView>> {
        to_js(&self.0.borrow().view())
    }

    pub fn hosts(&self) -> Returned<Vec<Ts<HostView>>> {
        all_to_js(&self.0.borrow().hosts())
    }

    /// Takes over the site. Without one, the host counts as the own origin.
    #[wasm_bindgen(js_name = settleHost)]
    pub fn settle_host(&mut self, id: u16, site: Option<Site>) {
        self.0.borrow_mut().settle_host(id, site.map(|site| site.inner));
    }

    /// Starts a run. It takes over `live`, which is absent where no site or file was loaded.
    pub fn begin(
        &mut self,
        options: Ts<BulkOptions>,
        draft: &Site,
        live: Option<Site>,
        is_edited: bool,
    ) -> Returned<Ts<JudgedBy>> {
        let files = OwnFiles::choose(&draft.inner, live.as_ref().map(|it| &it.inner), is_edited);
        self.0.borrow_mut().begin(from_js(&options)?, files.after, files.before);
        to_js(&files.judged_by)
    }

    /// Judges URLs for as long as `on_progress` returns true. Returns whether all are done.
    pub fn judge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "(judged: number) => boolean")]
        on_progress: &Function,
    ) -> Returned<bool> {
        while let Some(judged) = self.0.borrow_mut().step(URLS_BETWEEN_PROGRESS_CALLS) {
            if on_progress.call1(&JsValue::NULL, &judged.into())?.is_falsy() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn summary(&self) -> Returned<Option<Ts<BulkSummary>>> {
        self.0.borrow().summary().as_ref().map(to_js).transpose()
    }

    pub fn page(
        &mut self,
        filter: Ts<RowFilter>,
        start: usize,
        count: usize,
    ) -> Returned<Ts<RowPage>> {
        to_js(&self.0.borrow_mut().page(&from_js(&filter)?, start, count))
    }

    pub fn groups(
        &mut self,
        filter: Ts<RowFilter>,
        by: Ts<GroupBy>,
        weight: Option<usize>,
    ) -> Returned<Ts<UrlGroups>> {
        to_js(&self.0.borrow_mut().groups(&from_js(&filter)?, from_js(&by)?, weight))
    }

    /// With at most `limit` of the URLs.
    pub fn chosen(&self, choice: Ts<RowChoice>, limit: usize) -> Returned<Ts<ChosenUrls>> {
        let test = self.0.borrow();
        let Chosen { urls, elsewhere, .. } = test.chosen(&from_js(&choice)?);
        let first = urls.iter().take(limit).map(|url| url.to_string()).collect();
        to_js(&ChosenUrls { urls: first, count: urls.len(), elsewhere })
    }

    /// The rows as the pieces of a CSV file, which are held outside WebAssembly's memory.
    pub fn csv(
        &mut self,
        filter: Ts<RowFilter>,
        labels: Ts<CsvLabels>,
        #[wasm_bindgen(unchecked_param_type = "(page: PageRow) => string[]")] page_cells: &Function,
    ) -> Returned<Vec<Uint8Array>> {
        let (filter, labels) = (from_js(&filter)?, from_js(&labels)?);
        let fault = RefCell::new(None);
        let page_cells = |page: &PageRow| {
            let cells = to_js(page).and_then(|it| page_cells.call1(&JsValue::NULL, &it.js_value()));
            let cells = cells.and_then(|it| Ok(serde_wasm_bindgen::from_value(it)?));
            cells.map_err(|error| fault.replace(Some(error))).unwrap_or_default()
        };
        let mut chunks = Vec::new();
        loop {
            let chunk = self.0.borrow_mut().csv(
                &filter,
                &labels,
                &page_cells,
                chunks.len() * CSV_CHUNK_ROWS,
                CSV_CHUNK_ROWS,
            );
            fault.take().map_or(Ok(()), Err)?;
            match &*chunk.map_err(JsError::from)? {
                [] => return Ok(chunks),
                bytes => chunks.push(Uint8Array::from(bytes)),
            }
        }
    }
}
