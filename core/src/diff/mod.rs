//! Every verdict that differs between two files, found without a list of URLs.

mod intersection;
mod rule_pairs;

pub(crate) use rule_pairs::changes_between;

use crate::crawlers::{CATALOGUE, Crawler};
use crate::matching::{Budget, Exhausted, Names, RuleSet};
use crate::report::RuleView;
use crate::{Robots, Verdict};
use serde::Serialize;
use std::collections::{HashMap, HashSet};

/// All paths that one rule decided before and another, of the opposite kind, decides now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Change {
    /// One of them, confirmed by the matcher.
    pub path: String,
    pub before: Verdict,
    pub after: Verdict,
    /// In the old file. Absent where no rule matched.
    pub before_rule: Option<RuleView>,
    /// In the new file.
    pub after_rule: Option<RuleView>,
}

/// Crawlers that fare alike.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct DiffRow {
    /// `*` stands for every crawler that neither the files nor the catalogue name.
    pub crawlers: Vec<String>,
    /// What becomes blocked, then what becomes allowed.
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Diff {
    /// Crawlers without a change have no row.
    pub rows: Vec<DiffRow>,
    /// If so, no rows is a proof that nothing changes. If not, there may be more changes.
    pub complete: bool,
    /// How many crawlers were compared in full, out of how many.
    pub checked: usize,
    pub total: usize,
}

/// Compares for the given crawlers, reported as given. With none given: for the catalogue, for
/// every name in either file, and for `*`.
pub fn diff(old: &Robots, new: &Robots, crawlers: &[String], budget: &mut Budget) -> Diff {
    let names = [Names::new(&old.document), Names::new(&new.document)];
    let crawlers = match crawlers {
        [] => everybody(&names),
        given => given.iter().map(|name| (name.clone(), Crawler::named(name))).collect(),
    };
    let mut diff = Diff { rows: Vec::new(), complete: false, checked: 0, total: crawlers.len() };
    // Running out of budget shows in `checked`.
    let _ = compare([old, new], &names, crawlers, &mut diff, budget);
    diff.complete = diff.checked == diff.total;
    diff.rows.retain(|row| !row.changes.is_empty());
    fold_equal_rows(&mut diff.rows);
    diff
}

fn everybody(names: &[Names; 2]) -> Vec<(String, Crawler)> {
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
            let (old, new) =
                (RuleSet::of_groups(files[0], &old), RuleSet::of_groups(files[1], &new));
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
