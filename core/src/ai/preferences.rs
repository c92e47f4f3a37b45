//! Content-Signal and Content-Usage: wishes about the use of content. They block no fetch.

use crate::Access;
use crate::matching::pattern::matches;
use crate::url::{escape_pattern, path_of};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PreferenceSource {
    ContentSignal,
    ContentUsage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Usage {
    Search,
    AiInput,
    AiTraining,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Preference {
    pub source: PreferenceSource,
    pub usage: Usage,
    pub allowed: bool,
    pub line: usize,
}

/// The preferences in a crawler's group that apply to a URL: those of the longest matching path,
/// with "no" winning a conflict.
pub fn preferences(access: &Access, url: &str) -> Vec<Preference> {
    let path = path_of(url);
    let mut all = stated(access, PreferenceSource::ContentSignal, "content-signal", &path);
    // The draft attaches no preference to a URL that may not be crawled.
    if access.allows(url) {
        all.extend(stated(access, PreferenceSource::ContentUsage, "content-usage", &path));
    }
    all
}

fn stated(access: &Access, source: PreferenceSource, key: &str, path: &str) -> Vec<Preference> {
    let document = access.rules.document();
    let groups = access.selection.groups().into_iter();
    let lines = groups.flat_map(|group| document.groups[group as usize].lines.clone());
    let mut longest = 0;
    let mut found: Vec<Preference> = Vec::new();
    for index in lines.filter(|&index| document.has_key(&document.lines[index], key)) {
        let value = document.text(document.lines[index].value);
        let scoped = value.starts_with('/').then(|| value.split_once([' ', '\t']));
        let (scope, items) = scoped.map_or(("", &*value), |parts| parts.unwrap_or((&value, "")));
        let scope = escape_pattern(scope.as_bytes());
        if scope.len() < longest || !matches(&scope, path.as_bytes()) {
            continue;
        }
        if scope.len() > longest {
            longest = scope.len();
            found.clear();
        }
        for (usage, allowed) in items.split(',').filter_map(|item| read_item(source, item)) {
            let preference = Preference { source, usage, allowed, line: index + 1 };
            match found.iter_mut().find(|earlier| earlier.usage == usage) {
                Some(earlier) if earlier.allowed && !allowed => *earlier = preference,
                Some(_) => {}
                None => found.push(preference),
            }
        }
    }
    found
}

/// Unknown keys are skipped, as both vocabularies are still growing.
fn read_item(source: PreferenceSource, item: &str) -> Option<(Usage, bool)> {
    use PreferenceSource::{ContentSignal, ContentUsage};
    let item = item.split(';').next()?;
    let item = if source == ContentSignal { item.to_ascii_lowercase() } else { item.to_owned() };
    let (key, value) = item.split_once('=')?;
    let usage = match (source, key.trim_ascii()) {
        (_, "search") => Usage::Search,
        (ContentSignal, "ai-input") => Usage::AiInput,
        (ContentSignal, "ai-train") | (ContentUsage, "train-ai") => Usage::AiTraining,
        _ => return None,
    };
    match (source, value.trim_ascii()) {
        (ContentSignal, "yes") | (ContentUsage, "y") => Some((usage, true)),
        (ContentSignal, "no") | (ContentUsage, "n") => Some((usage, false)),
        _ => None,
    }
}
