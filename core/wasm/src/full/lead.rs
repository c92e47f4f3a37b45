use super::bulk::BulkTest;
use super::logs::Log;
use super::page_check::PageContext;
use super::review::SiteContext;
use crate::convert::{Returned, from_js, to_js};
use robotscope_audit::edit::goal::AiChoices;
use robotscope_audit::report::{Evidence, Lead, Source, lead};
use robotscope_core::Budget;
use robotscope_lists::bulk::{BulkOptions, SitemapDefect};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LeadChoices {
    goal: AiChoices,
    failed: Vec<Source>,
    unfinished: Vec<Source>,
    is_draft_behind: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LeadAnswer {
    lead: Lead,
    /// A finding about sitemaps refers to one of these.
    sitemap_defects: Vec<SitemapDefect>,
}

/// What a report knows beside the site and its pages.
#[wasm_bindgen]
pub struct LeadContext {
    choices: LeadChoices,
    sitemaps: Option<(BulkTest, BulkOptions)>,
    log: Option<Rc<robotscope_logs::Log>>,
}

#[wasm_bindgen]
impl LeadContext {
    #[wasm_bindgen(constructor)]
    pub fn new(choices: Ts<LeadChoices>) -> Returned<Self> {
        Ok(Self { choices: from_js(&choices)?, sitemaps: None, log: None })
    }

    #[wasm_bindgen(js_name = setSitemaps)]
    pub fn set_sitemaps(&mut self, test: &BulkTest, options: Ts<BulkOptions>) -> Returned<()> {
        self.sitemaps = Some((BulkTest(test.0.clone()), from_js(&options)?));
        Ok(())
    }

    #[wasm_bindgen(js_name = setLog)]
    pub fn set_log(&mut self, log: &Log) {
        self.log = Some(log.0.clone());
    }

    /// It uses all three contexts up.
    #[wasm_bindgen(js_name = lead)]
    pub fn into_lead(self, site: SiteContext, pages: PageContext) -> Returned<Ts<LeadAnswer>> {
        let LeadChoices { goal, failed, unfinished, is_draft_behind } = &self.choices;
        to_js(&pages.judge(|pages| {
            let walked = self.sitemaps.as_ref().map(|(test, options)| (test.0.borrow(), options));
            let facts = walked
                .as_ref()
                .map(|(test, options)| test.sitemap_facts(options, pages.launched_file()));
            let (sitemaps, sitemap_defects) = facts.unwrap_or_default();
            let listed =
                site.list.as_ref().map(|(test, options)| test.0.borrow().elsewhere(options));
            let elsewhere = listed.unwrap_or_default();
            let lead = site.with(|context| {
                let log = self.log.as_ref().map(|log| log.facts());
                let evidence = Evidence {
                    pages,
                    context,
                    elsewhere,
                    sitemaps,
                    log,
                    goal,
                    failed,
                    unfinished,
                    is_draft_behind: *is_draft_behind,
                };
                lead(evidence, &Budget::default())
            });
            LeadAnswer { lead, sitemap_defects }
        }))
    }
}
