//! A new rule of `*` is repeated for the crawlers that would escape it.

use super::demands::Demands;
use crate::edit::gaps::{Remedy, close_gaps};
use crate::edit::revision::Revision;
use robotscope_core::gaps::find_gaps;
use robotscope_core::internal::matching::Exhausted;
use robotscope_core::{Budget, Robots, Rule};
use std::collections::HashSet;

pub(super) struct Closed {
    pub file: Revision,
    pub copied_for: Vec<String>,
    /// Those that escape a new rule all the same.
    pub left_open: Vec<String>,
}

/// A gap that a demand asks for stays.
pub(super) fn close_new(
    original: &Robots,
    file: &Revision,
    demands: &[Demands],
    is_safe: impl Fn(&Revision) -> bool,
    budget: &mut Budget,
) -> Result<Closed, Exhausted> {
    let of_wildcard =
        |robots: &Robots| Vec::from_iter(robots.access("*").rules.iter().map(|it| it.to_string()));
    if of_wildcard(original) == of_wildcard(&file.robots) {
        return Ok(Closed { file: file.clone(), copied_for: Vec::new(), left_open: Vec::new() });
    }
    let mut gaps = find_gaps(&file.robots, budget);
    if !gaps.is_complete() {
        return Err(Exhausted);
    }
    let before = original.access("*");
    let mut escaping = Vec::new();
    for group in &mut gaps.groups {
        let all = group.gaps.len();
        group
            .gaps
            .retain(|gap| before.rules.winner(gap.path.as_bytes()).is_none_or(Rule::is_allow));
        if !group.gaps.is_empty() {
            escaping.extend(group.crawlers.iter().map(|it| it.name().to_owned()));
        }
        // A link previewer that escapes `*` already is meant to. Such gaps are no problem of the audit's.
        if group.counted.is_empty() && group.gaps.len() < all {
            group.gaps.clear();
        }
    }
    gaps.groups.retain(|group| !group.gaps.is_empty());
    for spares_demanding in [false, true] {
        gaps.keep_crawlers(|crawler| {
            !spares_demanding || demands.iter().all(|it| it.crawler != crawler.name())
        });
        let closing = close_gaps(&file.robots, &file.hosting, &gaps, Remedy::Repeat, budget);
        let closed = file.edited(closing.edits);
        if is_safe(&closed) {
            let names =
                gaps.groups.iter().flat_map(|group| &group.crawlers).map(|it| it.name().to_owned());
            let copied_for: Vec<_> =
                names.filter(|name| !closing.left_open.contains(name)).collect();
            let copied: HashSet<_> = copied_for.iter().collect();
            escaping.retain(|name| !copied.contains(name));
            return Ok(Closed { file: closed, copied_for, left_open: escaping });
        }
    }
    Ok(Closed { file: file.clone(), copied_for: Vec::new(), left_open: escaping })
}
