use super::page::resolve;
use crate::convert::{Returned, from_js, to_js};
use crate::site::Site;
use robotscope_audit::inspect::{DEFAULT_RATE, Need, Pace, Trail, Turn, for_trails};
use robotscope_audit::page::{self, AccessByOrigin, Markup, ServedPage};
use robotscope_core::internal::fetch::FetchFacts;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readMarkup)]
pub fn read_markup(html: &str) -> Returned<Ts<Markup>> {
    to_js(&page::read_markup(html))
}

#[wasm_bindgen(js_name = servedMarkup)]
pub fn served_markup(facts: Ts<FetchFacts>, body: &[u8]) -> Returned<Option<Ts<Markup>>> {
    page::served_markup(&from_js(&facts)?, body).as_ref().map(to_js).transpose()
}

#[wasm_bindgen(js_name = readServedPage)]
pub fn read_served_page(url: &str, facts: Ts<FetchFacts>, body: &[u8]) -> Returned<Ts<ServedPage>> {
    to_js(&ServedPage::read(url, &from_js(&facts)?, body, &resolve))
}

#[wasm_bindgen(js_name = defaultRate)]
pub fn default_rate() -> f64 {
    DEFAULT_RATE
}

/// Says what to request for many pages, and when. Times are milliseconds since 1970. Call `free`
/// when done with it.
#[wasm_bindgen]
pub struct PageReader {
    pace: Pace,
    files: AccessByOrigin,
}

#[wasm_bindgen]
impl PageReader {
    #[wasm_bindgen(constructor)]
    pub fn new(crawler: &str) -> Self {
        Self { pace: Pace::new(DEFAULT_RATE), files: AccessByOrigin::new(crawler) }
    }

    #[wasm_bindgen(js_name = setRate)]
    pub fn set_rate(&mut self, rate: f64) {
        self.pace.set_rate(rate);
    }

    pub fn need(&self, trail: Ts<Trail>) -> Returned<Option<Ts<Need>>> {
        from_js(&trail)?.need(&self.files, &resolve).as_ref().map(to_js).transpose()
    }

    /// How long to wait before asking again. 0 says that the request counts as made, and no answer
    /// that the host is not to be asked any more.
    pub fn turn(&mut self, url: &str, now: f64) -> Option<f64> {
        match self.pace.turn(url, now) {
            Turn::Now => Some(0.0),
            Turn::In(wait) => Some(wait),
            Turn::Never => None,
        }
    }

    /// Whether to try again.
    pub fn answered(
        &mut self,
        url: &str,
        facts: Ts<FetchFacts>,
        tries: u32,
        now: f64,
    ) -> Returned<bool> {
        Ok(self.pace.answered(url, &from_js(&facts)?, tries, now))
    }

    /// The site may be freed afterwards.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, url: &str, site: &Site) {
        self.files.add(url, &site.inner);
    }

    /// For a trail. Without `facts`, the request was not made.
    pub fn read(
        &self,
        url: &str,
        facts: Option<Ts<FetchFacts>>,
        body: &[u8],
    ) -> Returned<Ts<ServedPage>> {
        to_js(&match facts {
            Some(facts) => for_trails(ServedPage::read(url, &from_js(&facts)?, body, &resolve)),
            None => ServedPage::unseen(url, None),
        })
    }
}
