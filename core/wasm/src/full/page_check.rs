use super::bulk::BulkTest;
use super::page::{resolve, seconds};
use crate::convert::{Returned, all_from_js, from_js, to_js};
use crate::site::Site;
use robotscope_audit::inspect::Expected;
use robotscope_audit::review::{KeyPages, ListedPages, ReadPages, Surroundings};
use robotscope_core::expectations::Expectation;
use robotscope_core::internal::fetch;
use robotscope_lists::bulk::{OwnFiles, PageJob, PageOptions, PagePlan, PageResult, RowChoice};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Each side is given by the origins that its robots.txt governs.
#[wasm_bindgen(js_name = planKeyPages)]
pub fn plan_key_pages(
    old: Vec<String>,
    new: Vec<String>,
    aliases: Vec<String>,
    key_urls: Vec<Ts<Expectation>>,
    reads_all: bool,
) -> Returned<Ts<KeyPages>> {
    to_js(&KeyPages::plan([&old, &new], &aliases, &all_from_js(&key_urls)?, reads_all))
}

/// The pages that were read, and the two files. The call that it is given to frees it.
#[wasm_bindgen]
pub struct PageContext {
    key_pages: KeyPages,
    expected: Vec<Expected>,
    sides: [fetch::Site; 2],
    now: i64,
    files: Vec<(String, fetch::Site)>,
    lists: Vec<(BulkTest, String)>,
    unshared: usize,
}

#[wasm_bindgen]
impl PageContext {
    /// It takes over `live`. `now` is in milliseconds since 1970.
    #[wasm_bindgen(constructor)]
    pub fn new(
        key_pages: Ts<KeyPages>,
        expected: Vec<Ts<Expected>>,
        live: Option<Site>,
        draft: &Site,
        now: f64,
    ) -> Returned<Self> {
        let (live, draft) = (live.map(|it| it.inner), &draft.inner);
        let unseen = live.as_ref().filter(|it| !it.is_seen());
        let new = OwnFiles::choose(draft, unseen, true).after.clone();
        Ok(Self {
            key_pages: from_js(&key_pages)?,
            expected: expected.iter().filter_map(|it| from_js(it).ok()).collect(),
            sides: [live.unwrap_or_else(|| draft.clone()), new],
            now: seconds(now),
            files: Vec::new(),
            lists: Vec::new(),
            unshared: 0,
        })
    }

    /// One that the key pages needed. It takes over the site.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, url: String, site: Site) {
        self.files.push((url, site.inner));
    }

    /// Pages that the sender of a link had checked, and that the link does not hold.
    #[wasm_bindgen(js_name = addUnshared)]
    pub fn add_unshared(&mut self, count: usize) {
        self.unshared += count;
    }

    /// It uses the context up, so that the caller need not free it.
    #[wasm_bindgen(js_name = isClosedOnPurpose)]
    pub fn into_is_closed_on_purpose(self) -> bool {
        self.judge(|pages| pages.is_closed_on_purpose())
    }

    #[wasm_bindgen(js_name = addList)]
    pub fn add_list(&mut self, test: &BulkTest, crawler: String) {
        self.lists.push((BulkTest(test.0.clone()), crawler));
    }
}

impl PageContext {
    fn around(&self) -> Surroundings<'_> {
        Surroundings {
            sides: self.sides.each_ref(),
            files: &self.files,
            now: self.now,
            resolve: &resolve,
        }
    }

    pub(crate) fn judge<T>(&self, conclude: impl FnOnce(ReadPages) -> T) -> T {
        let (key_pages, expected, around) = (&self.key_pages, &self.expected, self.around());
        for (test, crawler) in &self.lists {
            test.0.borrow_mut().judge_pages(crawler, key_pages, around);
        }
        let held = Vec::from_iter(self.lists.iter().map(|(test, _)| test.0.borrow()));
        let unshared = ListedPages {
            pages: Vec::new(),
            staging: None,
            waiting: self.unshared,
            is_of_sitemaps: false,
        };
        let lists =
            &Vec::from_iter(held.iter().filter_map(|it| it.listed_pages()).chain([unshared]));
        conclude(ReadPages { key_pages, lists, expected, around })
    }
}

#[wasm_bindgen]
impl BulkTest {
    /// Its pages are then waiting.
    #[wasm_bindgen(js_name = beginPages)]
    pub fn begin_pages(
        &mut self,
        choice: Ts<RowChoice>,
        options: Ts<PageOptions>,
        sides: Ts<KeyPages>,
    ) -> Returned<Ts<PagePlan>> {
        let (mut test, options) = (self.0.borrow_mut(), from_js(&options)?);
        let plan = test.plan_pages(&from_js(&choice)?, &options, &from_js(&sides)?, &resolve);
        test.begin_pages(&plan, options);
        to_js(&plan)
    }

    #[wasm_bindgen(js_name = clearPages)]
    pub fn clear_pages(&mut self) {
        self.0.borrow_mut().clear_pages();
    }

    /// It takes over the site.
    #[wasm_bindgen(js_name = addPageFile)]
    pub fn add_page_file(&mut self, url: &str, site: Site) {
        self.0.borrow_mut().add_page_file(url, site.inner);
    }

    #[wasm_bindgen(js_name = addPage)]
    pub fn add_page(&mut self, job: Ts<PageJob>) -> Returned<()> {
        self.0.borrow_mut().add_page(from_js(&job)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = pageResult)]
    pub fn page_result(
        &mut self,
        crawler: &str,
        pages: PageContext,
    ) -> Returned<Option<Ts<PageResult>>> {
        let mut test = self.0.borrow_mut();
        test.judge_pages(crawler, &pages.key_pages, pages.around());
        test.summarise_pages(&pages.expected).as_ref().map(to_js).transpose()
    }
}
