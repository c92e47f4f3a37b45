use crate::convert::{Returned, from_js, to_js};
use crate::site::Site;
use robotscope_audit::platform::PlatformChoice;
use robotscope_audit::problems::{Audit, ProblemRow, audit};
use robotscope_core::internal::lint::first_match_note;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Site {
    /// Throws unless the site `isSeen`, since an empty audit would vouch for an unseen file.
    pub fn audit(&self, platform: Ts<PlatformChoice>) -> Returned<Ts<Audit>> {
        let robots = self.inner.rules_to_analyse();
        let robots = robots.ok_or_else(|| JsError::new("the file was not seen"))?;
        to_js(&audit(&robots, from_js(&platform)?))
    }

    /// A note if a first-match parser would give this URL the other verdict.
    #[wasm_bindgen(js_name = firstMatchNote)]
    pub fn first_match_note(&self, url: &str, crawler: &str) -> Returned<Option<Ts<ProblemRow>>> {
        let robots = self.robots();
        let note = first_match_note(&robots, url, crawler);
        note.map(|note| to_js(&ProblemRow::of_finding(&robots, note))).transpose()
    }
}
