//! All that is wrong with a watched site now, where its condition names only the worst.

use super::harm::Harm;
use super::state::{Condition, WatchState};
use crate::Level;
use crate::inspect::Cause;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// The harms of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct OpenHarm {
    pub condition: Condition,
    pub level: Level,
    /// Where it lies in pages.
    pub cause: Option<Cause>,
    pub urls: Vec<String>,
}

impl WatchState {
    /// The worst first.
    pub fn open_harms(&self) -> Vec<OpenHarm> {
        let mut by_kind = BTreeMap::<_, BTreeSet<_>>::new();
        for harm in self.harms.iter().flatten() {
            let (cause, urls) = match harm {
                Harm::Page { url, cause, .. } => (Some(*cause), vec![url.clone()]),
                Harm::KeyUrl { url, .. } | Harm::Assets { path: url, .. } => {
                    (None, vec![url.clone()])
                }
                Harm::SitemapUrls(loss) => (None, loss.examples.clone()),
                _ => (None, Vec::new()),
            };
            by_kind.entry((harm.condition(), cause)).or_default().extend(urls);
        }
        let open_harm = |((condition, cause), urls): ((Condition, _), BTreeSet<_>)| {
            Some(OpenHarm {
                condition,
                level: condition.level()?,
                cause,
                urls: Vec::from_iter(urls),
            })
        };
        by_kind.into_iter().filter_map(open_harm).collect()
    }
}
