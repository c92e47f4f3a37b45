use super::page::resolve;
use crate::convert::{Returned, all_from_js, all_to_js, from_js, refusal, to_js};
use crate::site::Site;
use robotscope_audit::Level;
use robotscope_audit::inspect::Trail;
use robotscope_audit::watch::{
    self, AlertRow, ChangeHead, Condition, Kept, OpenHarm, ReadTrails, Time, Tries, Visit,
    WatchState, WatchStep,
};
use robotscope_core::Budget;
use robotscope_core::expectations::Expectation;
use robotscope_core::internal::fetch::{self, FetchFacts};
use robotscope_lists::{ListChoice, OwnSitemaps, SitemapRequest, Skipped, UrlList};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchView {
    condition: Condition,
    level: Option<Level>,
    /// The worst condition has the lowest.
    rank: u8,
    is_overdue: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchLimits {
    changes: usize,
    key_pages: usize,
    patience: u32,
    second_try_after: Time,
}

#[derive(Serialize, Tsify)]
pub struct SiteList {
    /// As they are written.
    sites: Vec<String>,
    skipped: Vec<Skipped>,
}

#[wasm_bindgen(js_name = watchLimits)]
pub fn watch_limits() -> Returned<Ts<WatchLimits>> {
    to_js(&WatchLimits {
        changes: watch::MAX_CHANGES,
        key_pages: watch::MAX_KEY_PAGES,
        patience: watch::PATIENCE,
        second_try_after: watch::SECOND_TRY_AFTER,
    })
}

/// Times are in milliseconds since 1970.
#[wasm_bindgen(js_name = newWatchState)]
pub fn new_watch_state(now: f64) -> Returned<Ts<WatchState>> {
    to_js(&WatchState::new(now as Time))
}

#[wasm_bindgen(js_name = watchView)]
pub fn watch_view(state: Ts<WatchState>, now: f64) -> Returned<Ts<WatchView>> {
    let (state, now) = (from_js(&state)?, now as Time);
    let condition = state.condition(now);
    let (level, rank) = (condition.level(), condition as u8);
    to_js(&WatchView { condition, level, rank, is_overdue: state.is_overdue(now) })
}

#[wasm_bindgen(js_name = openHarms)]
pub fn open_harms(state: Ts<WatchState>) -> Returned<Vec<Ts<OpenHarm>>> {
    all_to_js(&from_js(&state)?.open_harms())
}

#[wasm_bindgen(js_name = watchDueAt)]
pub fn watch_due_at(state: Ts<WatchState>, every: f64, now: f64) -> Returned<f64> {
    Ok(from_js(&state)?.due_at(every as Time, now as Time) as f64)
}

#[wasm_bindgen(js_name = keptChanges)]
pub fn kept_changes(changes: Vec<Ts<ChangeHead>>) -> Returned<Vec<Ts<Kept>>> {
    all_to_js(&watch::kept_changes(&all_from_js(&changes)?))
}

#[wasm_bindgen(js_name = mayBeHttpOnly)]
pub fn may_be_http_only(https: Ts<FetchFacts>) -> Returned<bool> {
    Ok(watch::may_be_http_only(&from_js(&https)?))
}

/// Throws a `ListError`.
#[wasm_bindgen(js_name = readSiteList)]
pub fn read_site_list(bytes: &[u8]) -> Returned<Ts<SiteList>> {
    let list = UrlList::read(bytes, &ListChoice::default()).map_err(|error| refusal(&error))?;
    let sites = list.urls().map(String::from).collect();
    to_js(&SiteList { sites, skipped: list.skipped_sites().collect() })
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct VisitFacts {
    state: WatchState,
    origin: String,
    origins: Vec<String>,
    key_urls: Vec<Expectation>,
    is_meant_closed: bool,
    tries: Option<Tries>,
    trails: Option<Vec<Trail>>,
    others_answer: Option<bool>,
    now: Time,
    today: String,
}

#[derive(Serialize, Tsify)]
pub struct VisitStep {
    step: WatchStep,
    /// For each finding, once it is done.
    rows: Vec<AlertRow>,
}

/// The files of one try of one site. Call `free` when done with it.
#[wasm_bindgen]
pub struct WatchVisit {
    fetched: fetch::Site,
    last: Option<fetch::Site>,
    files: Vec<(String, fetch::Site)>,
    sitemaps: Option<OwnSitemaps>,
}

#[wasm_bindgen]
impl WatchVisit {
    /// It takes over both sites. `last` is the last answer that was seen.
    #[wasm_bindgen(constructor)]
    pub fn new(url: &str, fetched: Site, last: Option<Site>) -> Self {
        let located = |Site { mut inner }| {
            inner.set_url(url);
            inner
        };
        Self { fetched: located(fetched), last: last.map(located), files: vec![], sitemaps: None }
    }

    /// A robots.txt that a trail needed. It takes over the site.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, url: String, site: Site) {
        self.files.push((url, site.inner));
    }

    #[wasm_bindgen(js_name = startSitemaps)]
    pub fn start_sitemaps(&mut self, sitemaps: Vec<String>, origins: Vec<String>) {
        self.sitemaps = Some(OwnSitemaps::new(&sitemaps, &origins));
    }

    #[wasm_bindgen(js_name = nextSitemap)]
    pub fn next_sitemap(&mut self) -> Returned<Option<Ts<SitemapRequest>>> {
        self.sitemaps.as_mut().and_then(OwnSitemaps::next_request).as_ref().map(to_js).transpose()
    }

    #[wasm_bindgen(js_name = addSitemap)]
    pub fn add_sitemap(&mut self, id: usize, facts: Ts<FetchFacts>, body: &[u8]) -> Returned<()> {
        let facts = from_js(&facts)?;
        self.sitemaps.iter_mut().for_each(|it| it.fetched(id, &facts, body));
        Ok(())
    }

    pub fn step(&self, facts: Ts<VisitFacts>) -> Returned<Ts<VisitStep>> {
        let facts = from_js(&facts)?;
        let sitemap_urls = self.sitemaps.as_ref().map(OwnSitemaps::urls);
        let visit = Visit {
            state: &facts.state,
            origin: &facts.origin,
            origins: &facts.origins,
            key_urls: &facts.key_urls,
            is_meant_closed: facts.is_meant_closed,
            is_robots_only: false,
            last: self.last.as_ref(),
            fetched: &self.fetched,
            tries: &facts.tries.unwrap_or_default(),
            pages: facts.trails.as_deref().map(|trails| ReadTrails { trails, files: &self.files }),
            sitemap_urls: sitemap_urls.as_deref(),
            others_answer: facts.others_answer,
            now: facts.now,
            today: &facts.today,
            resolve: &resolve,
        };
        let step = visit.step(&Budget::default());
        let rows = match &step {
            WatchStep::Done(update) => update.findings.iter().map(AlertRow::of).collect(),
            _ => Vec::new(),
        };
        to_js(&VisitStep { step, rows })
    }
}

/// Why the text is no file of "Export everything" that this release can read.
#[wasm_bindgen(js_name = exportFault)]
pub fn export_fault(text: &str) -> Returned<Option<Ts<watch::ExportError>>> {
    watch::read_export(text).err().as_ref().map(to_js).transpose()
}
