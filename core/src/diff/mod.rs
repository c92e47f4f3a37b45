//! Every verdict that differs between two files, found without a list of URLs.
//!
//! ```
//! use robotscope_core::{Budget, Robots, diff::diff};
//!
//! let old = Robots::parse(b"User-agent: *\nAllow: /shop/\nDisallow: /cart");
//! let new = Robots::parse(b"User-agent: *\nAllow: /shop/\nDisallow: /cart\nDisallow: /*.pdf$");
//! let found = diff(&old, &new, &["Googlebot".into()], &mut Budget::default());
//! let paths: Vec<_> = found.rows[0].changes.iter().map(|change| &change.path).collect();
//! assert_eq!(paths, ["/x.pdf", "/shop/x.pdf"]);
//! ```

mod change;
mod example_path;
mod intersection;
mod rule_pairs;

pub use change::Change;
pub(crate) use rule_pairs::changes_between;

use crate::crawlers::{CATALOGUE, Crawler};
use crate::matching::{Budget, Exhausted, Names, RuleSet};
use crate::report::RuleView;
use crate::{Robots, Verdict};
use serde::Serialize;
use std::collections::{HashMap, HashSet};

/// Crawlers that have the same changes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DiffRow {
    /// `*` stands for every crawler that neither the files nor the catalogue name.
    pub crawlers: Vec<String>,
    /// What becomes blocked, then what becomes allowed.
    pub changes: Vec<Change>,
}

/// What [`diff`] found.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Diff {
    /// Crawlers without a change have no row.
    pub rows: Vec<DiffRow>,
    /// The changes of all rows together.
    pub count: usize,
    /// False if the budget ran out. Only if it is true do empty `rows` prove that nothing changes.
    pub complete: bool,
    /// How many crawlers were compared in full.
    pub checked: usize,
    /// How many were to be compared.
    pub total: usize,
}

impl Diff {
    /// Adds a comparison that was made for other crawlers.
    #[doc(hidden)]
    pub fn append(&mut self, other: Self) {
        self.rows.extend(other.rows);
        self.count += other.count;
        self.checked += other.checked;
        self.total += other.total;
        self.complete = self.checked == self.total;
    }
}

/// Compares for the given crawlers, reported as given. With none given: for the catalogue, for
/// every name in either file, and for `*`.
pub fn diff(old: &Robots, new: &Robots, crawlers: &[String], budget: &mut Budget) -> Diff {
    let names = [Names::new(&old.document), Names::new(&new.document)];
    let crawlers = match crawlers {
        [] => all_crawlers(&names),
        given => given.iter().map(|name| (name.clone(), Crawler::named(name))).collect(),
    };
    let mut diff = Diff { total: crawlers.len(), ..Diff::default() };
    // Running out of budget shows in `checked`.
    let _ = compare([old, new], &names, crawlers, &mut diff, budget);
    diff.complete = diff.checked == diff.total;
    diff.rows.retain(|row| !row.changes.is_empty());
    fold_equal_rows(&mut diff.rows);
    diff.count = diff.rows.iter().map(|row| row.changes.len()).sum();
    diff
}

fn all_crawlers(names: &[Names; 2]) -> Vec<(String, Crawler)> {
    let known = CATALOGUE.iter().map(Crawler::Known);
    let all = known.chain([Crawler::named("*")]).chain(names.iter().flat_map(Names::crawlers));
    let mut seen = HashSet::new();
    all.filter(|crawler| seen.insert(crawler.name().as_bytes().to_ascii_lowercase()))
        .map(|crawler| (crawler.name().to_owned(), crawler))
        .collect()
}

fn compare(
    files: [&Robots; 2],
    names: &[Names; 2],
    crawlers: Vec<(String, Crawler)>,
    diff: &mut Diff,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    let mut row_of_groups = HashMap::new();
    let mut row_is_complete = Vec::new();
    for (label, crawler) in crawlers {
        let [(old, old_work), (new, new_work)] = names.each_ref().map(|n| n.select(&crawler));
        budget.spend(8 * (old_work + new_work))?;
        let (old, new) = (old.groups(), new.groups());
        let key = [&old[..], &[u32::MAX], &new[..]].concat();
        let at = *row_of_groups.entry(key).or_insert(diff.rows.len());
        if at == diff.rows.len() {
            let (old, new) = (
                RuleSet::of_groups(&files[0].document, &old),
                RuleSet::of_groups(&files[1].document, &new),
            );
            let mut changes = Vec::new();
            row_is_complete.push(changes_between(&old, &new, &mut changes, budget).is_ok());
            let (mut changes, opened): (Vec<_>, Vec<_>) =
                changes.into_iter().partition(|change| change.after == Verdict::Blocked);
            changes.extend(opened);
            diff.rows.push(DiffRow { crawlers: Vec::new(), changes });
        }
        diff.rows[at].crawlers.push(label);
        diff.checked += usize::from(row_is_complete[at]);
    }
    Ok(())
}

/// Different groups can end in the same changes: a `*` that blocked nothing, and no group at all.
fn fold_equal_rows(rows: &mut Vec<DiffRow>) {
    let line = |rule: &Option<RuleView>| rule.as_ref().map_or(0, |rule| rule.line as u32);
    let mut first_with_lines = HashMap::new();
    for at in 0..rows.len() {
        let lines =
            rows[at].changes.iter().flat_map(|c| [line(&c.before_rule), line(&c.after_rule)]);
        let first = *first_with_lines.entry(lines.collect::<Vec<u32>>()).or_insert(at);
        if first != at && rows[first].changes == rows[at].changes {
            let crawlers = std::mem::take(&mut rows[at].crawlers);
            rows[first].crawlers.extend(crawlers);
        }
    }
    rows.retain(|row| !row.crawlers.is_empty());
}
