//! What must hold for the review of any two files. Real files are held to it too.

use crate::naive;
use robotscope_audit::review::{Context, Finding, Review, review};
use robotscope_audit::{Conclusion, Level};
use robotscope_core::crawlers::{CATALOGUE, Purpose};
use robotscope_core::diff::diff;
use robotscope_core::internal::fetch::Site;
use robotscope_core::{Budget, Robots};

pub const NOTHING: Context = Context::nothing_known("2026-12-29");

pub fn misses_no_change(old: &[u8], new: &[u8]) -> Result<Review, String> {
    let result = review(&Site::from_file(old), &Site::from_file(new), NOTHING, &Budget::default());
    let [old, new] = [old, new].map(Robots::parse);
    let search = CATALOGUE.iter().filter(|it| it.purpose == Purpose::Search);
    let search: Vec<_> = search.map(|it| it.name.to_owned()).collect();
    for row in diff(&old, &new, &search, &mut Budget::default()).rows {
        for (name, change) in
            row.crawlers.iter().flat_map(|it| row.changes.iter().map(move |c| (it, c)))
        {
            let tells = |it: &Finding| {
                it.level <= Level::Check
                    && it.crawlers.contains(name)
                    && it.changes.iter().any(|c| c.path == change.path)
            };
            if !result.findings.iter().any(tells) {
                return Err(format!("misses {} for {name}", change.path));
            }
        }
    }
    for finding in result.findings.iter().filter(|it| !it.changes.is_empty()) {
        let [before, after] = [&old, &new].map(|file| file.access(&finding.crawlers[0]));
        if let Some(path) = finding
            .examples
            .iter()
            .find(|path| before.allows(&naive::url(path)) == after.allows(&naive::url(path)))
        {
            return Err(format!("{path} is no example for {}", finding.crawlers[0]));
        }
    }
    let loses_home = ["Googlebot", "bingbot"]
        .iter()
        .any(|it| old.access(it).allows("/") && !new.access(it).allows("/"));
    match loses_home && result.conclusion != Conclusion::Stop {
        true => Err("a lost home page is no stop".into()),
        false => Ok(result),
    }
}
