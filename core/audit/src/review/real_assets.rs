//! Where the home page was read, its own styles and scripts tell which rules block such files.

use super::finding::MAX_EXAMPLES;
use super::key_pages::{KeyPages, Surroundings};
use super::{ENGINES, FileLine, Finding, FindingKind};
use crate::Level;
use crate::page::{Resource, blocked_assets, origin};
use robotscope_core::{Access, Verdict};
use std::collections::BTreeMap;

/// The home page's URL, with its styles and scripts.
pub(crate) type HomeAssets = (String, Vec<Resource>);

/// `findings` went by the names in the rules, and by the URLs of `list`.
pub(crate) fn settle_assets(
    findings: &mut Vec<Finding>,
    pages: &KeyPages,
    [before, home]: [Option<HomeAssets>; 2],
    list: &[(&str, u32)],
    around: Surroundings,
) {
    let Some((url, assets)) = home else { return };
    let is_own = |url| origin(url).is_some_and(|it| pages.new.origins.contains(&it));
    let Some(file) = around.sides[1].file().filter(|_| is_own(&url)) else { return };
    if assets.is_empty() {
        return;
    }
    let is_listed = |example: &String| list.iter().any(|(url, _)| url == example);
    for finding in findings.iter_mut().filter(|it| it.kind == FindingKind::AssetsBlocked) {
        let is_engines = finding.level == Level::Stop;
        if is_engines && !finding.examples.iter().any(is_listed) {
            (finding.kind, finding.level) = match finding.listed.is_some_and(|it| it.clicks > 0) {
                true => (FindingKind::ClicksBlocked, Level::Stop),
                false => (FindingKind::PathsBlocked, Level::Check),
            };
        }
    }

    let mut by_line = BTreeMap::<_, (Vec<String>, Vec<String>)>::new();
    for engine in ENGINES {
        let ([old, new], access) = (pages.files(engine, around), file.access(engine));
        let old_access = around.sides[0].access(engine);
        // The new site may have its files where the same rules have always blocked.
        let was_blocked = |asset: &str| {
            old_access.allows(&url)
                && old_access.check(asset).verdict == Verdict::Blocked
                && before.as_ref().is_some_and(|(url, assets)| {
                    let lines = blocked_assets(&old, url, assets).into_iter();
                    lines
                        .map(|it| line_of(&old_access, it))
                        .any(|it| it == line_of(&old_access, asset))
                })
        };
        let blocked = blocked_assets(&new, &url, &assets);
        for asset in blocked.into_iter().filter(|it| access.allows(&url) && !was_blocked(it)) {
            let (crawlers, examples) = by_line.entry(line_of(&access, asset)).or_default();
            crawlers.extend((!crawlers.iter().any(|it| it == engine)).then(|| engine.into()));
            examples.extend((!examples.iter().any(|it| it == asset)).then(|| asset.into()));
        }
    }
    for (line, (crawlers, mut examples)) in by_line {
        let line = line.map(|number| FileLine::new(file, number));
        examples.truncate(MAX_EXAMPLES);
        let is_its = |it: &mut Finding| {
            matches!(it.kind, FindingKind::PathsBlocked | FindingKind::AssetsBlocked)
                && it.line == line
                && crawlers.iter().any(|name| it.crawlers.contains(name))
        };
        let known = Vec::from_iter(findings.extract_if(.., is_its));
        let (kind, level) = (FindingKind::AssetsBlocked, Level::Stop);
        let mut finding = known.first().cloned().unwrap_or_else(|| kind.clone().at(level));
        known.iter().for_each(|it| finding.add_crawlers(&it.crawlers));
        finding.add_crawlers(&crawlers);
        findings.push(Finding { kind, level, line, ..finding.with_examples(examples) });
    }
}

fn line_of(access: &Access, url: &str) -> Option<usize> {
    access.check(url).rule.map(|rule| rule.line())
}
