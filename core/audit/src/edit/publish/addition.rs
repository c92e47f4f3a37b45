//! The lines that give a file the verdicts of its edited version, when they are pasted at its end.

use crate::edit::groups::{ends_open, group_terminator};
use robotscope_core::crawlers::Crawler;
use robotscope_core::diff::{Diff, diff};
use robotscope_core::internal::matching::pattern::is_blanket;
use robotscope_core::internal::matching::{ANY_PATH, Names, RuleSet, Selection};
use robotscope_core::internal::parse::{BodyKind, Document, Key, Line};
use robotscope_core::internal::preferences::Vocabulary;
use robotscope_core::internal::url::origin_of;
use robotscope_core::{Budget, GroupMatch, MAX_BYTES, Robots, RuleView};
use serde::Serialize;
use std::collections::{HashMap, HashSet};

/// A rule that overrules one line may reveal the next.
const MAX_ROUNDS: usize = 4;
/// The room that a comment may take in any language.
const COMMENT_BYTES: usize = 300;
/// Ends a group like any rule, and means nothing to any crawler.
const EMPTY_ALLOW: &str = "Allow:";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Addition {
    /// They start with a blank line and a comment, so that a last line without its line end is safe.
    pub lines: Vec<AddedLine>,
    /// The edit also changes or removes lines, which these leave as they are.
    pub leaves_lines: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum AddedLine {
    Text {
        text: String,
    },
    /// Written as `# ` and the message `publish.note.<code>`.
    Comment {
        note: LineNote,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum LineNote {
    Heading,
    /// Without the next line, the last names above would join the first new group.
    EndsGroup,
    /// The next line only ends its group, which has no rules.
    NoRules,
    /// The next lines beat rules above that the edit removes.
    Overrules,
}

impl AddedLine {
    pub(super) fn text(text: impl Into<String>) -> Self {
        Self::Text { text: text.into() }
    }

    /// The lines as a file, with each comment worded by `word`.
    pub fn join(lines: &[Self], word: impl Fn(LineNote) -> String) -> String {
        let written = |line: &Self| match line {
            Self::Text { text } => format!("{text}\n"),
            Self::Comment { note } => format!("# {}\n", word(*note)),
        };
        lines.iter().map(written).collect()
    }
}

/// What is added for one name. Its lines merge with those of any group that has the name already.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Added {
    /// Crawl-delay, Content-Signal and Content-Usage.
    preferences: Vec<String>,
    rules: Vec<String>,
    overruling: Vec<String>,
    /// The file has no group for it yet, so it needs one even without rules.
    is_new: bool,
}

/// `None` unless the diff confirms that no verdict differs from `edited`'s, for any crawler.
/// `may_end_open` asks for a group's end even where the file has one.
pub(super) fn addition(
    current: &Robots,
    edited: &Robots,
    may_end_open: bool,
    budget: &mut Budget,
) -> Option<Addition> {
    let is_plain =
        |file: &Robots| file.document.body_kind() == BodyKind::Robots && !file.is_truncated();
    if !is_plain(current) || !is_plain(edited) {
        return None;
    }
    let sitemaps = added_sitemaps(current, edited)?;
    let groups = added_groups(current, edited, budget)?;
    let is_open = ends_open(&current.document) || may_end_open;
    // An empty Disallow is the usual end, but to Yandex it allows everything.
    let terminators = match is_open {
        true => vec![Some(group_terminator(&current.document)), Some(EMPTY_ALLOW.to_owned())],
        false => vec![None],
    };
    let confirm = |terminator: Option<String>| {
        confirmed(current, edited, groups.clone(), &terminator, &sitemaps, budget)
    };
    let (lines, result) = terminators.into_iter().find_map(confirm)?;
    let has_all = |file: &Robots, other: &Robots, is_kind: fn(&Line) -> bool| {
        directives(file, is_kind).is_superset(&directives(other, is_kind))
    };
    let leaves_lines = !has_all(edited, current, |line| !line.key.range().is_empty());
    has_all(&result, edited, |line| line.kind == Key::Other)
        .then_some(Addition { lines, leaves_lines })
}

/// With the parse of the file that they give.
fn confirmed(
    current: &Robots,
    edited: &Robots,
    mut groups: Vec<(String, Added)>,
    terminator: &Option<String>,
    sitemaps: &[String],
    budget: &mut Budget,
) -> Option<(Vec<AddedLine>, Robots)> {
    for _ in 0..MAX_ROUNDS {
        let lines = written(&groups, terminator, sitemaps);
        let text = AddedLine::join(&lines, |_| "x".repeat(COMMENT_BYTES));
        let body = [current.bytes(), text.as_bytes()].concat();
        // Pasting may turn each line end into two bytes.
        if body.len() + lines.len() > MAX_BYTES {
            return None;
        }
        budget.spend(2 * body.len()).ok()?;
        let result = current.reparsed(&body);
        let left = diff(&result, edited, &[], budget);
        if left.complete && left.rows.is_empty() {
            return (!lines.is_empty()).then_some((lines, result));
        }
        if !left.complete || !overrule(&mut groups, &result, &left, budget)? {
            return None;
        }
    }
    None
}

/// `None` if a sitemap that crawlers can read is to go.
fn added_sitemaps(current: &Robots, edited: &Robots) -> Option<Vec<String>> {
    let [mut had, has] = [current, edited].map(|file| HashSet::<_>::from_iter(file.sitemaps()));
    if had.difference(&has).any(|url| origin_of(url).is_some()) {
        return None;
    }
    let added = edited.sitemaps().filter(|url| had.insert(url.clone()));
    Some(added.map(|url| format!("Sitemap: {url}")).collect())
}

/// For each name of either file, what it obeys after the edit and its groups do not say yet. `None` if
/// a crawler is to lose a preference or a ban on the whole site, which no further line takes back.
fn added_groups(
    current: &Robots,
    edited: &Robots,
    budget: &mut Budget,
) -> Option<Vec<(String, Added)>> {
    let [old, new] = [current, edited].map(|file| Names::new(&file.document));
    let wildcard = Crawler::named("*");
    let (mut seen, mut known, mut groups) = (HashSet::new(), HashMap::new(), Vec::new());
    for crawler in [wildcard].into_iter().chain(new.crawlers()).chain(old.crawlers()) {
        if !seen.insert(crawler.name().to_ascii_lowercase()) {
            continue;
        }
        let [(before, old_work), (after, new_work)] = [&old, &new].map(|it| it.select(&crawler));
        budget.spend(8 * (old_work + new_work)).ok()?;
        let is_own = |it: &Selection| {
            it.how == GroupMatch::Named || it.how == GroupMatch::Wildcard && crawler.name() == "*"
        };
        let had = if is_own(&before) { before.groups() } else { Vec::new() };
        if had.is_empty() && !is_own(&after) {
            continue;
        }
        let key = (had, after.groups());
        if !known.contains_key(&key) {
            known.insert(key.clone(), difference([current, edited], [&key.0, &key.1], budget)?);
        }
        budget.spend(16 * known[&key].rules.len()).ok()?;
        let mut added = known[&key].clone();
        if !added.preferences.is_empty() {
            let others = delays_of_others(&edited.document, &after, budget)?;
            added.preferences = without(added.preferences, &others);
        }
        groups.push((crawler.name().to_owned(), added));
    }
    Some(groups)
}

/// A Crawl-delay above a crawler's name was written for the names before it. It ends no group for
/// Google, which ignores it, but repeating it under this name would slow the crawlers that obey it.
fn delays_of_others(
    document: &Document,
    own: &Selection,
    budget: &mut Budget,
) -> Option<Vec<String>> {
    let (mut above, mut below) = (Vec::new(), Vec::new());
    for agent in &own.agents {
        let lines = document.groups[agent.group as usize].lines.clone();
        budget.spend(4 * lines.len()).ok()?;
        for index in lines.filter(|&it| document.has_key(&document.lines[it], "crawl-delay")) {
            let side = if index < agent.line as usize { &mut above } else { &mut below };
            side.push(directive(document, &document.lines[index]));
        }
    }
    Some(without(above, &below))
}

fn difference(files: [&Robots; 2], groups: [&[u32]; 2], budget: &mut Budget) -> Option<Added> {
    let [had, has] = [0, 1].map(|side| RuleSet::of_groups(&files[side].document, groups[side]));
    let lines = |side: usize| {
        groups[side]
            .iter()
            .flat_map(move |&id| files[side].document.groups[id as usize].lines.clone())
    };
    budget.spend(16 * (lines(0).count() + lines(1).count())).ok()?;
    let [said, says] = [0, 1].map(|side| {
        let document = &*files[side].document;
        let own = lines(side).map(|index| &document.lines[index]);
        let preferences = own.filter(|line| is_preference(document, line));
        Vec::from_iter(preferences.map(|line| directive(document, line)))
    });
    let is_closed = has.winner(ANY_PATH).is_some_and(|rule| !rule.is_allow());
    // An added `Allow: /` would win, but the linter calls that an error: readers still see the ban.
    let lifts_ban = had.winner(ANY_PATH).is_some_and(|rule| !rule.is_allow());
    if !is_closed && (lifts_ban || !without(said.clone(), &says).is_empty()) {
        return None;
    }
    let [had, has] =
        [&had, &has].map(|rules| Vec::from_iter(rules.iter().map(|it| it.to_string())));
    Some(Added {
        preferences: without(says, &said),
        rules: without(has, &had),
        overruling: Vec::new(),
        is_new: groups[0].is_empty(),
    })
}

/// In order, and each once.
fn without(mut lines: Vec<String>, others: &[String]) -> Vec<String> {
    let mut seen: HashSet<_> = others.iter().cloned().collect();
    lines.retain(|line| seen.insert(line.clone()));
    lines
}

fn is_preference(document: &Document, line: &Line) -> bool {
    Vocabulary::of_line(document, line).is_some() || document.has_key(line, "crawl-delay")
}

fn directive(document: &Document, line: &Line) -> String {
    format!("{}: {}", document.text(line.key), document.text(line.value))
}

/// A line without its comment, its spaces and its capitals.
pub(super) fn comparable(document: &Document, line: &Line) -> String {
    directive(document, line).replace([' ', '\t'], "").to_ascii_lowercase()
}

pub(super) fn directives(file: &Robots, is_kind: fn(&Line) -> bool) -> HashSet<String> {
    let lines = file.document.lines.iter().filter(|line| is_kind(line));
    lines.map(|line| comparable(&file.document, line)).collect()
}

/// Adds a rule against each that still decides wrongly. Returns whether there was a new one.
fn overrule(
    groups: &mut [(String, Added)],
    result: &Robots,
    left: &Diff,
    budget: &mut Budget,
) -> Option<bool> {
    let mut is_changed = false;
    for row in &left.rows {
        let wrong = row.changes.iter().map(|change| opposite(change.before_rule.as_ref()?));
        let rules = wrong.collect::<Option<Vec<_>>>()?;
        for crawler in &row.crawlers {
            budget.spend(8 * (result.document.agents.len() + groups.len() + rules.len())).ok()?;
            let access = result.access(crawler);
            let name = access.group_name()?;
            let (_, added) = groups.iter_mut().find(|(it, _)| it.eq_ignore_ascii_case(name))?;
            let new = without(rules.clone(), &added.overruling);
            is_changed |= !new.is_empty();
            added.overruling.extend(new);
        }
    }
    Some(is_changed)
}

/// An Allow wins a tie, and a Disallow must be longer. A ban on the whole site is never overruled.
fn opposite(rule: &RuleView) -> Option<String> {
    let pattern = rule.text.split_once(": ")?.1;
    match rule.allow {
        true => (!pattern.ends_with('$')).then(|| format!("Disallow: {pattern}*")),
        false => (!is_blanket(pattern.as_bytes())).then(|| format!("Allow: {pattern}")),
    }
}

/// Names that get the same lines share a group. Empty if there is nothing to add.
fn written(
    groups: &[(String, Added)],
    terminator: &Option<String>,
    sitemaps: &[String],
) -> Vec<AddedLine> {
    let (mut shared, mut places) = (Vec::<(Vec<&str>, &Added)>::new(), HashMap::new());
    for (name, added) in groups.iter().filter(|(_, added)| *added != Added::default()) {
        // A preference for `*` or a token such as `__usage_ai-training` is read in a group of its own.
        let alone = (!name.starts_with(char::is_alphanumeric)).then_some(name);
        let key = (&added.preferences, &added.rules, &added.overruling, alone);
        let at = *places.entry(key).or_insert(shared.len());
        match shared.get_mut(at) {
            Some((names, _)) => names.push(name),
            None => shared.push((vec![name], added)),
        }
    }
    if shared.is_empty() && sitemaps.is_empty() {
        return Vec::new();
    }
    let (blank, comment) = (AddedLine::text(""), |note| AddedLine::Comment { note });
    let mut lines = vec![blank.clone(), comment(LineNote::Heading)];
    if let Some(rule) = terminator.as_ref().filter(|_| !shared.is_empty()) {
        lines.extend([comment(LineNote::EndsGroup), AddedLine::text(rule), blank.clone()]);
    }
    for (names, Added { preferences, rules, overruling, is_new }) in shared {
        lines.extend(names.iter().map(|name| AddedLine::text(format!("User-agent: {name}"))));
        lines.extend(preferences.iter().chain(rules).map(AddedLine::text));
        if !overruling.is_empty() {
            lines.push(comment(LineNote::Overrules));
            lines.extend(overruling.iter().map(AddedLine::text));
        } else if rules.is_empty() {
            let rule = if *is_new { "Disallow:" } else { EMPTY_ALLOW };
            lines.extend([comment(LineNote::NoRules), AddedLine::text(rule)]);
        }
        lines.push(blank.clone());
    }
    lines.extend(sitemaps.iter().map(AddedLine::text));
    lines.pop_if(|line| *line == blank);
    lines
}
