//! The wider edits that the chosen URLs hint at, and that are only offered.

use super::cover::covers;
use super::paths::{continues_word, folder_of, traits};
use super::patterns::{self, Candidate, Common, ENOUGH};
use crate::edit::OfferedEdit;
use crate::edit::revision::Revision;
use crate::edit::rules::{RuleChange, edits_for};
use robotscope_core::internal::diff::could_overlap;
use robotscope_core::internal::lint::excerpt;
use robotscope_core::internal::matching::pattern::is_blanket;
use robotscope_core::{Access, Rule};
use std::collections::BTreeMap;

/// A rule for each page is no help where there are more.
const MAX_PAGES: usize = 20;

#[derive(Clone)]
pub(super) struct Widening {
    pub crawler: String,
    pub edit: OfferedEdit,
    /// Those that it adds, or that of the rule that it deletes or narrows.
    pub patterns: Candidate,
    change: Change,
}

#[derive(Clone)]
enum Change {
    Add {
        allow: bool,
    },
    /// The Disallow with the pattern gives way to these.
    Replace(Candidate),
}

impl Widening {
    pub fn applied_to(&self, file: &Revision) -> Revision {
        let access = file.robots.access(&self.crawler);
        let disallows = || access.rules.iter().filter(|rule| !rule.is_allow());
        let changes = self.patterns.iter().filter_map(|pattern| match &self.change {
            &Change::Add { allow } => {
                let is_overruled =
                    |rule: &Rule| allow && could_overlap(rule.pattern(), pattern.as_bytes());
                let above = disallows().find(is_overruled);
                Some(RuleChange::Add {
                    allow,
                    pattern: patterns::as_rule(pattern.clone(), allow),
                    above,
                })
            }
            Change::Replace(narrower) => {
                let rule = disallows().find(|rule| rule.pattern() == pattern.as_bytes())?;
                Some(RuleChange::Replace(rule, narrower.clone()))
            }
        });
        file.edited(edits_for(file, &access, changes.collect()))
    }
}

/// The likeliest first. `paths` are sorted, and all are to be allowed or all to be blocked.
pub(super) fn widenings(
    access: &Access,
    paths: &[&str],
    allow: bool,
    keeps_home: bool,
) -> Vec<Widening> {
    let widening = |edit, patterns, change| Widening {
        crawler: access.crawler.name().to_owned(),
        edit,
        patterns,
        change,
    };
    let adding = |(edit, patterns)| widening(edit, patterns, Change::Add { allow });
    let at_fault = allow.then(|| blocking_most(access, paths)).flatten();
    let replacing = at_fault.map(|rule| {
        let is_its =
            |path: &&str| access.rules.winner(path.as_bytes()).is_some_and(|it| it.id == rule.id);
        let (edit, narrower) =
            replacement(rule, &Vec::from_iter(paths.iter().copied().filter(is_its)));
        widening(
            edit,
            vec![String::from_utf8_lossy(rule.pattern()).into_owned()],
            Change::Replace(narrower),
        )
    });
    let whole_site = (!allow && (keeps_home || paths.contains(&"/"))).then(|| {
        let edit = if keeps_home { OfferedEdit::AllButHome } else { OfferedEdit::BlockSite };
        (edit, vec!["/".to_owned()])
    });
    let mut shared = candidates(paths);
    if shared.is_empty() {
        shared = candidates(&largest_alike(paths));
    }
    shared.retain(|patterns| at_fault.is_none_or(|rule| !covers(patterns, rule)));
    let mut added = shared.into_iter().map(|patterns| (described(&patterns, allow), patterns));
    let pages = paths.iter().filter(|path| !path.contains('?')).map(|path| format!("{path}?"));
    let any_query = (paths.len() <= MAX_PAGES).then(|| {
        (if allow { OfferedEdit::OpenQueries } else { OfferedEdit::BlockQueries }, pages.collect())
    });
    // The closest fit comes before deleting a rule, which mostly opens more.
    let first = whole_site.into_iter().chain(added.next()).map(adding);
    first.chain(replacing).chain(added.chain(any_query).map(adding)).collect()
}

/// From what keeps all that the paths have in common, to what keeps least.
fn candidates(paths: &[&str]) -> Vec<Candidate> {
    let [first, ..] = paths else { return Vec::new() };
    let common = Common::of(paths);
    let mut found =
        if paths.len() > 1 || common.all_have_queries { common.candidates() } else { Vec::new() };
    found.truncate(1);
    if paths.len() >= ENOUGH && common.parameters.is_empty() {
        found.extend(patterns::loose(paths));
    }
    let name = common.parameters.first().and_then(|it| it.split_inclusive('=').next());
    found.extend(name.map(|name| patterns::of_parameter("/", name)));
    found.extend(common.piece.map(|_| common.by_path()));
    let anywhere = common.piece.filter(|piece| piece.starts_with(['/', '.']));
    found.extend(anywhere.map(|piece| vec![format!("/*{piece}")]));
    let folder = folder_of(if paths.len() > 1 { common.start } else { first });
    found.extend((folder != "/").then(|| vec![folder.to_owned()]));
    let have_any_query = common.all_have_queries && name.is_none() && paths.len() > 1;
    found.extend(have_any_query.then(|| vec!["/*?".to_owned()]));
    found
}

/// The most paths that share a trait, if they are at least two and a good part of all.
fn largest_alike<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    let mut by_trait = foldhash::HashMap::<_, Vec<_>>::default();
    for path in paths {
        traits(path).for_each(|it| by_trait.entry(it).or_default().push(*path));
    }
    let largest = by_trait.into_iter().max_by_key(|(it, members)| (members.len(), *it));
    let members = largest.map(|(_, members)| members).unwrap_or_default();
    if members.len() >= (paths.len() / 4).max(2) { members } else { Vec::new() }
}

fn described(patterns: &[String], allow: bool) -> OfferedEdit {
    let first = excerpt(patterns[0].as_bytes());
    let name = first
        .strip_prefix("/*?")
        .and_then(|it| it.strip_suffix('='))
        .filter(|_| patterns.len() == 2);
    match (name.map(String::from), is_folder(&first) && patterns.len() == 1, allow) {
        (Some(name), _, true) => OfferedEdit::OpenParameter { name },
        (Some(name), _, false) => OfferedEdit::BlockParameter { name },
        (None, true, true) => OfferedEdit::OpenFolder { folder: first },
        (None, true, false) => OfferedEdit::BlockFolder { folder: first },
        (None, false, true) => {
            OfferedEdit::OpenPattern { pattern: excerpt(patterns.join(", ").as_bytes()) }
        }
        (None, false, false) => {
            OfferedEdit::BlockPattern { pattern: excerpt(patterns.join(", ").as_bytes()) }
        }
    }
}

fn is_folder(pattern: &str) -> bool {
    pattern.ends_with('/') && !pattern.contains(['*', '?'])
}

fn blocking_most<'a>(access: &'a Access, paths: &[&str]) -> Option<Rule<'a>> {
    let mut counts = BTreeMap::new();
    for rule in paths.iter().filter_map(|path| access.rules.winner(path.as_bytes())) {
        counts.entry(rule.id).or_insert((rule, 0)).1 += 1;
    }
    counts.into_values().max_by_key(|(_, count)| *count).map(|(rule, _)| rule)
}

/// Narrowing the rule to its last word, so that `/cart` no longer catches `/cartridges/`, or else
/// deleting it.
fn replacement(rule: Rule, paths: &[&str]) -> (OfferedEdit, Candidate) {
    let (value, text) = (rule.value(), excerpt(rule.to_string().as_bytes()));
    let stem = value.trim_end_matches('*');
    let ends: &[_] = if stem.contains(['?', '&']) { &["="] } else { &["$", "/", "?"] };
    let is_word =
        stem.ends_with(|c: char| c.is_ascii_alphabetic()) && !stem.contains(['=', '.', '\u{FFFD}']);
    let narrowing = (is_word && paths.iter().all(|path| continues_word(rule.pattern(), path)))
        .then(|| {
            (
                OfferedEdit::NarrowRule { rule: text.clone() },
                ends.iter().map(|end| format!("{stem}{end}")).collect(),
            )
        });
    let deletion = match is_folder(stem) && !is_blanket(rule.pattern()) {
        true => OfferedEdit::DeleteFolderRule { rule: text, folder: excerpt(stem.as_bytes()) },
        false => OfferedEdit::DeleteRule { rule: text },
    };
    narrowing.unwrap_or((deletion, Vec::new()))
}
