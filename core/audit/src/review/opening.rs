//! A closed site that opens without its styles and scripts. No verdict on those changes, and yet
//! this is the edit that makes it matter.

use super::{ENGINES, FileLine, Finding, FindingKind};
use crate::Level;
use robotscope_core::internal::assets::{
    is_about_assets, is_asset_url, names_assets, usual_assets,
};
use robotscope_core::internal::matching::{Exhausted, FILLER, concrete_path, probes};
use robotscope_core::{Access, Budget, Robots, Rule};

pub(super) fn without_assets(
    [old, new]: &[Robots; 2],
    budget: &mut Budget,
) -> Result<Vec<Finding>, Exhausted> {
    let mut found: Vec<Finding> = Vec::new();
    for engine in ENGINES {
        let (before, after) = (old.access(engine), new.access(engine));
        if before.site_wide_block().is_none() || before.allows("/") || !after.allows("/") {
            continue;
        }
        let Some((line, example)) = blocked_assets(&after, budget)? else { continue };
        let line = Some(FileLine::new(new, line));
        let mut crawlers =
            found.pop_if(|it| it.line == line).map(|it| it.crawlers.to_vec()).unwrap_or_default();
        crawlers.push(engine.to_owned());
        let finding = FindingKind::AssetsBlocked.at(Level::Stop).of(crawlers);
        found.push(Finding { line, ..finding.with_invented_example(example) });
    }
    Ok(found)
}

/// The line of a rule that blocks styles or scripts, and the path of one.
fn blocked_assets(
    access: &Access,
    budget: &mut Budget,
) -> Result<Option<(usize, String)>, Exhausted> {
    let rules = &access.rules;
    let opens_assets = rules.iter().any(|rule| rule.is_allow() && names_assets(rule.pattern()));
    let site_wide = access.site_wide_block().filter(|_| !opens_assets).map(|rule| rule.id);
    let usual = usual_assets().map(|usual| (usual.probe.clone(), Some(usual)));
    let named = rules.iter().filter(|rule| !rule.is_allow() && is_about_assets(rule.pattern()));
    let named = named
        .flat_map(|rule| probes(rule.pattern()).map(move |probe| (as_style(rule, probe), None)));
    for (probe, usual) in usual.chain(named) {
        let Some(rule) = budget.winner(rules, &probe)?.filter(|rule| !rule.is_allow()) else {
            continue;
        };
        if site_wide == Some(rule.id)
            || usual.map_or(is_about_assets(rule.pattern()), |it| it.is_meant_by(rule))
        {
            let is_blocked =
                |path: &[u8]| Ok(budget.winner(rules, path)?.is_some_and(|it| it.id == rule.id));
            return Ok(Some((rule.line(), concrete_path(&probe, is_blocked)?)));
        }
    }
    Ok(None)
}

/// A folder may be blocked with its styles excepted, so the probe is that of a style in it.
fn as_style(rule: Rule, mut probe: Vec<u8>) -> Vec<u8> {
    if !is_asset_url(rule.pattern()) && probe.last() == Some(&FILLER) {
        probe.extend(b".css");
    }
    probe
}
