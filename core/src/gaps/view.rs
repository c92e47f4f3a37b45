//! Gaps cut down to what a screen can show, with the true counts.

use super::{GapGroup, Gaps};
use crate::report::RuleView;
use serde::Serialize;

const MAX_GROUPS: usize = 40;
const MAX_CRAWLERS: usize = 50;
const MAX_GAPS: usize = 50;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct GapView {
    pub path: String,
    /// The `*` rule that it escapes.
    pub rule: RuleView,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GapGroupView {
    pub crawlers: Vec<String>,
    pub crawler_count: usize,
    /// Whether one of them is an AI crawler.
    pub ai: bool,
    pub line: usize,
    pub gaps: Vec<GapView>,
    pub gap_count: usize,
    pub deletable: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GapsView {
    pub groups: Vec<GapGroupView>,
    pub group_count: usize,
    /// If not, only `checked` of the `named` crawlers were covered.
    pub complete: bool,
    pub checked: usize,
    pub named: usize,
}

impl From<&Gaps<'_>> for GapsView {
    fn from(gaps: &Gaps) -> Self {
        Self {
            groups: gaps.groups.iter().take(MAX_GROUPS).map(GapGroupView::from).collect(),
            group_count: gaps.groups.len(),
            complete: gaps.is_complete(),
            checked: gaps.checked,
            named: gaps.named,
        }
    }
}

impl From<&GapGroup<'_>> for GapGroupView {
    fn from(group: &GapGroup) -> Self {
        let GapGroup { crawlers, gaps, .. } = group;
        let shown = gaps.iter().take(MAX_GAPS);
        Self {
            crawlers: crawlers.iter().take(MAX_CRAWLERS).map(|c| c.name().to_owned()).collect(),
            crawler_count: crawlers.len(),
            ai: crawlers[0].is_ai(),
            line: group.line,
            gaps: shown
                .map(|gap| GapView { path: gap.path.to_string(), rule: gap.rule.into() })
                .collect(),
            gap_count: gaps.len(),
            deletable: group.deletable,
        }
    }
}
