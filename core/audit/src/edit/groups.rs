//! Edits that take crawlers out of their groups, and give them a new one.

use super::revision::Revision;
use robotscope_core::crawlers::Crawler;
use robotscope_core::internal::edit::{Edit, line_end, rule_line};
use robotscope_core::internal::matching::{RuleSet, Selection, addresses};
use robotscope_core::internal::parse::{AgentLine, Document, Group, Key, Reading, yandex};
use robotscope_core::internal::preferences::{Vocabulary, own_lines};
use robotscope_core::{Access, GroupMatch, Robots};
use std::sync::Arc;

/// The line looks needless, and whoever tidies it away joins two groups. It goes into the file, whose
/// readers may speak any language, so it is not translated.
const KEEP_TERMINATOR: &str =
    "# Keep the next line. Without it, the crawlers named last above would get the rules below.";

/// Takes names out of their groups, and removes groups that are left without a name. Managed groups stay.
pub(crate) fn remove_names(file: &Revision, names: &[&str]) -> Vec<Edit> {
    let document = &*file.robots.document;
    let goes =
        |agent: &&AgentLine| names.iter().any(|n| addresses(document.agent_value(**agent), n));
    let mut edits = Vec::new();
    for group in document.groups.iter().filter(|group| !file.is_managed_group(group)) {
        let leaving: Vec<_> = document.agents[group.agents.clone()].iter().filter(goes).collect();
        if leaving.len() == group.agents.len() {
            edits.extend(delete_group(document, group));
        } else {
            edits.extend(leaving.iter().map(|a| Edit::delete_line(document, a.line as usize)));
        }
    }
    edits
}

/// Whether the last group has no rule, so that a name below would join it.
pub(super) fn ends_open(document: &Document) -> bool {
    let mut kinds = document.lines.iter().map(|line| line.kind);
    kinds.rfind(|kind| matches!(kind, Key::UserAgent | Key::Allow | Key::Disallow))
        == Some(Key::UserAgent)
}

/// A rule that ends the last group and changes nothing. An empty Disallow would not do beside a
/// `Disallow: /` for the same name, which it cancels for Yandex.
pub(super) fn group_terminator(document: &Arc<Document>) -> String {
    let as_read = document.read_by(Reading::Yandex);
    let repeated = match document.groups.last().map(|group| &document.agents[group.agents.clone()])
    {
        Some(&[only]) => {
            let crawler = Crawler::named(&document.text(document.lines[only.line as usize].value));
            let rules =
                RuleSet::of_groups(as_read, &Selection::for_crawler(as_read, &crawler).groups());
            let is_heeded = yandex::heeds(document.agent_value(only));
            let cancelled = rules.iter().find(|rule| !rule.is_allow() && rule.length() == 1);
            cancelled.filter(|_| is_heeded).map(|rule| rule.to_string())
        }
        _ => None,
    };
    repeated.unwrap_or_else(|| "Disallow:".to_owned())
}

/// What a crawler's groups say beside their rules. A copy of a managed line would outlast its switch.
fn preference_lines(file: &Revision, access: &Access) -> Vec<Vec<u8>> {
    let document = access.rules.document();
    let own = own_lines(access).filter(|index| !file.hosting.is_managed(index + 1));
    let wishes = own.map(|index| &document.lines[index]).filter(|line| {
        Vocabulary::of_line(document, line).is_some() || document.has_key(line, "crawl-delay")
    });
    wishes.map(|line| document.bytes(line.content()).to_vec()).collect()
}

/// What a welcomed crawler's group starts with. It keeps the wishes of `*`. Where `*` is shut out, its
/// rules say nothing of what is private, so Googlebot's are taken.
pub(super) fn welcome_lines(file: &Revision) -> Vec<Vec<u8>> {
    let robots = &file.robots;
    let document = &*robots.document;
    let (wildcard, google) = (robots.access("*"), robots.access("Googlebot"));
    let follows_google = wildcard.site_wide_block().is_some() && google.site_wide_block().is_none();
    let model = if follows_google { &google } else { &wildcard };
    let mut lines = preference_lines(file, model);
    let rules = google.rules.iter().filter(|rule| follows_google && !rule.stored().implied);
    let rules: Vec<_> = rules.map(|rule| rule_line(document, rule)).collect();
    lines.extend(if rules.is_empty() { vec![b"Allow: /".to_vec()] } else { rules });
    lines
}

/// Adds a group after the last line that holds anything.
pub(crate) fn append_group(robots: &Robots, names: &[&str], rules: Vec<Vec<u8>>) -> Edit {
    let document = &robots.document;
    let written =
        document.lines.iter().rfind(|it| !document.bytes(it.span).trim_ascii().is_empty());
    let mut lines: Vec<String> = Vec::new();
    if written.is_some() {
        lines.push(String::new());
        // A last group without rules would otherwise join the new one.
        if ends_open(document) {
            lines.extend([KEEP_TERMINATOR.into(), group_terminator(document)]);
        }
        lines.push(String::new());
    }
    lines.extend(names.iter().map(|name| format!("User-agent: {name}")));
    let lines = lines.into_iter().map(String::into_bytes).chain(rules);
    let text = lines.flat_map(|line| [&line, line_end(document)].concat());
    let start = written.map_or(0, |line| line.span.end as usize);
    Edit { range: start..document.file().len(), text: text.collect() }
}

/// Removes a group's names and rules. Comments and lines that concern the whole file stay.
pub(crate) fn delete_group(document: &Document, group: &Group) -> Vec<Edit> {
    const OF_THE_GROUP: [&str; 3] = ["crawl-delay", "content-signal", "content-usage"];
    let goes = |&index: &usize| {
        let line = &document.lines[index];
        matches!(line.kind, Key::UserAgent | Key::Allow | Key::Disallow)
            || OF_THE_GROUP.iter().any(|key| document.has_key(line, key))
    };
    let mut lines: Vec<usize> = group.lines.clone().filter(goes).collect();
    let is_blank = |&at: &usize| document.lines.get(at).is_some_and(|l| l.span.range().is_empty());
    lines.extend(lines.last().map(|last| last + 1).filter(is_blank));
    lines.into_iter().map(|index| Edit::delete_line(document, index)).collect()
}

/// Gives the crawler a group to itself, which says what it obeyed before.
pub(super) fn give_own_group(file: &Revision, name: &str) -> Revision {
    let access = file.robots.access(name);
    let document = access.rules.document();
    let groups = access.selection.groups().into_iter().map(|id| &document.groups[id as usize]);
    let mut agents = groups.flat_map(|group| &document.agents[group.agents.clone()]);
    let is_alone = agents.all(|&agent| addresses(document.agent_value(agent), name));
    if access.group_match() == GroupMatch::Named && is_alone || !Crawler::named(name).has_own_name()
    {
        return file.clone();
    }
    let mut lines = preference_lines(file, &access);
    let rules = access.rules.iter().filter(|rule| !rule.stored().implied);
    lines.extend(rules.map(|rule| rule_line(document, rule)));
    if access.rules.is_empty() {
        lines.push(b"Disallow:".to_vec());
    }
    let without = file.edited(remove_names(file, &[name]));
    without.edited([append_group(&without.robots, &[name], lines)])
}
