use super::bulk::BulkTest;
use super::page_check::PageContext;
use crate::convert::{Returned, all_from_js, from_js, to_js};
use crate::site::Site;
use robotscope_audit::edit::Original;
use robotscope_audit::platform::PlatformChoice;
use robotscope_audit::review::{self, Context, Review, review};
use robotscope_core::Budget;
use robotscope_core::expectations::Expectation;
use robotscope_lists::bulk::BulkOptions;
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// What is known of a site beside its files. The call that it is given to frees it.
#[wasm_bindgen]
pub struct SiteContext {
    key_urls: Vec<Expectation>,
    today: String,
    pub(super) list: Option<(BulkTest, BulkOptions)>,
    #[wasm_bindgen(js_name = isListLost)]
    pub is_list_lost: bool,
    platform: PlatformChoice,
}

#[wasm_bindgen]
impl SiteContext {
    /// `today` is as `2026-12-31`.
    #[wasm_bindgen(constructor)]
    pub fn new(key_urls: Vec<Ts<Expectation>>, today: String) -> Returned<Self> {
        Ok(Self {
            key_urls: all_from_js(&key_urls)?,
            today,
            list: None,
            is_list_lost: false,
            platform: PlatformChoice::default(),
        })
    }

    #[wasm_bindgen(js_name = setPlatform)]
    pub fn set_platform(&mut self, choice: Ts<PlatformChoice>) -> Returned<()> {
        self.platform = from_js(&choice)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = setList)]
    pub fn set_list(&mut self, test: &BulkTest, options: Ts<BulkOptions>) -> Returned<()> {
        self.list = Some((BulkTest(test.0.clone()), from_js(&options)?));
        Ok(())
    }
}

impl SiteContext {
    pub(crate) fn has_list(&self, test: &BulkTest) -> bool {
        self.list.as_ref().is_some_and(|(own, _)| Rc::ptr_eq(&own.0, &test.0))
    }

    pub(crate) fn edit<T>(&self, site: &Site, make: impl FnOnce(Original) -> T) -> T {
        self.with(|context| {
            make(Original { site: &site.inner, context, budget: &Budget::default() })
        })
    }

    pub(super) fn with<T>(&self, use_it: impl FnOnce(Context) -> T) -> T {
        let held = self.list.as_ref().map(|(test, options)| (test.0.borrow(), options));
        let list = &held.as_ref().map(|(test, options)| test.own_urls(options)).unwrap_or_default();
        use_it(Context {
            key_urls: &self.key_urls,
            list,
            is_list_lost: self.is_list_lost,
            today: &self.today,
            platform: self.platform,
        })
    }
}

#[wasm_bindgen]
impl Site {
    /// Of the change from this site's answer to `next`.
    pub fn review(&self, next: &Site, context: SiteContext) -> Returned<Ts<Review>> {
        let reviewed = context.edit(self, |it| review(it.site, &next.inner, it.context, it.budget));
        to_js(&reviewed.shortened())
    }
}

#[wasm_bindgen(js_name = reviewWithPages)]
pub fn review_with_pages(context: SiteContext, pages: PageContext) -> Returned<Ts<Review>> {
    let budget = &Budget::default();
    let reviewed =
        pages.judge(|pages| context.with(|it| review::review_with_pages(pages, it, budget)));
    to_js(&reviewed.shortened())
}
