//! Which pages of a list are requested, and where.

use super::{BulkTest, RowChoice};
use crate::limits::MAX_PAGES;
use robotscope_audit::inspect::{Trail, on_origin};
use robotscope_audit::page::{Resolve, is_same_site};
use robotscope_audit::review::KeyPages;
use robotscope_core::internal::url::{origin_of, split};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PageOptions {
    /// The origin on which the same paths are requested, to compare each with its live page.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub staging: Option<String>,
    /// The column that says where each URL should end.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub target_column: Option<usize>,
}

/// One row's requests. A host completes its trails.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct PageJob {
    pub index: usize,
    pub trail: Trail,
    /// The live page, where `trail` is on a staging site.
    pub live: Option<Trail>,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PagePlan {
    /// Those with the most clicks first.
    pub jobs: Vec<PageJob>,
    pub past_limit: usize,
    /// Paths whose site is not known, and with a staging site the URLs of other sites.
    pub unplaced: usize,
}

impl BulkTest {
    /// Of `sides`, only the origins count.
    pub fn plan_pages(
        &self,
        choice: &RowChoice,
        options: &PageOptions,
        sides: &KeyPages,
        resolve: Resolve,
    ) -> PagePlan {
        let mut indexes = self.indexes(choice);
        indexes.sort_by_key(|&index| Reverse(self.list.clicks(index)));
        let staging = options.staging.as_ref();
        let known = [&sides.old.origins, &sides.new.origins];
        let home = match staging {
            Some(staging) => known.into_iter().find_map(|it| it.last().filter(|it| *it != staging)),
            None => sides.new.origins.last(),
        };
        let site: Vec<_> = known.into_iter().flatten().cloned().collect();
        let absolute = |index| absolute(self.list.url(index), home.or(staging), &site, resolve);
        let mut placed = Vec::from_iter(indexes.iter().filter_map(|&it| Some((it, absolute(it)?))));
        // With no URL on a known site, the list is probably for the site under another name.
        let is_own = |(index, url): &(usize, String)| {
            let redirects = self.files.governed_origins(self.host_of[*index]);
            site.iter().any(|it| is_same_site(it, url) || redirects.contains(it))
        };
        if staging.is_some() && placed.iter().any(is_own) {
            placed.retain(is_own);
        }
        let job = |(index, url): (usize, String)| {
            let Some(staging) = staging else {
                return PageJob { index, trail: Trail::new(&url, &[]), live: None };
            };
            let listed = origin_of(&url).filter(|it| it != staging);
            let live_origin = listed.as_ref().or(home);
            let live = site.iter().chain(&listed).filter(|it| *it != staging).cloned();
            PageJob {
                index,
                trail: Trail::new(&on_origin(staging, &url), &Vec::from_iter(live)),
                live: live_origin.map(|origin| Trail::new(&on_origin(origin, &url), &[])),
            }
        };
        PagePlan {
            past_limit: placed.len().saturating_sub(MAX_PAGES),
            unplaced: indexes.len() - placed.len(),
            jobs: placed.into_iter().take(MAX_PAGES).map(job).collect(),
        }
    }
}

/// A path is on `home`. Without a scheme, a URL has that of the site, or else https.
fn absolute(url: &str, home: Option<&String>, site: &[String], resolve: Resolve) -> Option<String> {
    let full = match split(url) {
        (Some(_), ..) => url.to_owned(),
        (None, "", _) => format!("{}{url}", home?),
        (None, host, rest) => {
            match site.iter().rfind(|it| split(it).1.eq_ignore_ascii_case(host)) {
                Some(origin) => format!("{origin}{rest}"),
                None => format!("https://{host}{rest}"),
            }
        }
    };
    resolve(&full, &full)
}
