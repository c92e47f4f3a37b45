//! Gaps cut down to what a screen can show, with the true counts.

use robotscope_core::RuleView;
use robotscope_core::gaps::{GapGroup, Gaps};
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
    /// Those that count come first.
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

impl GapsView {
    /// The groups for which `passes` is true. Those that escape the most rules come first.
    pub fn of(gaps: &Gaps, passes: impl Fn(&GapGroup) -> bool) -> Self {
        let passing = gaps.groups.iter().enumerate().filter(|(_, group)| passes(group));
        let mut order: Vec<_> = passing.map(|(at, it)| (!(it.gaps.len() as u64), at)).collect();
        order.sort_unstable();
        Self {
            groups: order
                .iter()
                .take(MAX_GROUPS)
                .map(|&(_, at)| (&gaps.groups[at]).into())
                .collect(),
            group_count: order.len(),
            complete: gaps.is_complete(),
            checked: gaps.checked,
            named: gaps.named,
        }
    }
}

impl From<&GapGroup<'_>> for GapGroupView {
    fn from(group: &GapGroup) -> Self {
        let GapGroup { crawlers, counted, gaps, .. } = group;
        let others = crawlers.iter().map(|it| it.name()).filter(|name| !counted.contains(name));
        let names = counted.iter().copied().chain(others);
        let shown = gaps.iter().take(MAX_GAPS);
        Self {
            crawlers: names.clone().take(MAX_CRAWLERS).map(String::from).collect(),
            crawler_count: names.count(),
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
