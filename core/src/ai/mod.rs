//! What a file lets AI crawlers do.

mod preferences;

pub use preferences::{Preference, PreferenceSource, Usage, preferences};

use crate::GroupMatch;
use crate::crawlers::{CATALOGUE, KnownCrawler};
use crate::fetch::Site;
use crate::matching::{Budget, Reach, reach};
use crate::report::{Caveat, Ruling, caveats};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct AiCrawler {
    pub crawler: &'static KnownCrawler,
    pub ruling: Ruling,
    /// For the whole site. Absent if the file was not seen, or the budget ran out.
    pub reach: Option<Reach>,
    /// Those of its group that apply to the URL.
    pub preferences: Vec<Preference>,
    pub caveats: Vec<Caveat>,
}

/// The AI crawlers of the catalogue, in its order. A retired one is listed only if the file names it.
pub fn ai_crawlers(site: &Site, url: &str, budget: &mut Budget) -> Vec<AiCrawler> {
    let can_tell = site.is_seen();
    // Most of them share the `*` group, which may be large.
    let mut by_groups: Vec<(Vec<u32>, Option<Reach>, Vec<Preference>)> = Vec::new();
    let mut rows = Vec::new();
    for crawler in CATALOGUE.iter().filter(|crawler| crawler.purpose.is_ai()) {
        let access = site.policy.access(crawler.name);
        if crawler.legacy && access.group_match() != GroupMatch::Named {
            continue;
        }
        let groups = access.selection.groups();
        let at = by_groups.iter().position(|(known, ..)| *known == groups).unwrap_or_else(|| {
            let reach = reach(&access, budget).ok().filter(|_| can_tell);
            by_groups.push((groups, reach, preferences(&access, url)));
            by_groups.len() - 1
        });
        let (_, reach, preferences) = &by_groups[at];
        let ruling = Ruling::new(&access, url);
        rows.push(AiCrawler {
            crawler,
            caveats: caveats(site, &access, url, ruling.verdict),
            ruling,
            reach: *reach,
            preferences: preferences.clone(),
        });
    }
    rows
}
