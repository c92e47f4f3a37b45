//! What a site asks of an operator, in robots.txt and on the page, without forbidding the fetch.

use super::promises::{Backing, Signal, backing};
use super::question::{Inquiry, Question};
use super::stated::{speaks_to, stated};
use crate::page::{Directive, DirectiveName, PageFacts, header_links, possible_directives};
use robotscope_core::Access;
use robotscope_core::crawlers::Crawler;
use robotscope_core::internal::crawlers::TRAINING_TOKEN;
use robotscope_core::internal::preferences::{
    CONTENT_SIGNAL, CONTENT_USAGE, Item, Vocabulary, is_licence_url, own_lines,
};
use serde::Serialize;

/// The strongest comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stance {
    Permits,
    /// It names a licence, which we have not read.
    SetsTerms,
    Limits,
    Objects,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Preference {
    pub signal: Signal,
    /// Such as `Content-Signal: ai-train=no` or `nosnippet`.
    pub text: String,
    /// Of robots.txt. Without one, the page states it.
    pub line: Option<usize>,
    pub stance: Stance,
    /// The operators that it is addressed to, and that honour it or say that they will.
    pub backers: Vec<Backing>,
}

impl Preference {
    fn new(signal: Signal, text: String, line: Option<usize>, stance: Stance) -> Self {
        Self { signal, text, line, stance, backers: Vec::new() }
    }

    fn of_item(vocabulary: &Vocabulary, item: Item, line: Option<usize>) -> Self {
        let is_draft = vocabulary == CONTENT_USAGE;
        let signal = if is_draft { Signal::ContentUsage } else { Signal::ContentSignal };
        Self::new(signal, vocabulary.quote(item), line, stance_of(item.allows))
    }
}

fn stance_of(allows: bool) -> Stance {
    if allows { Stance::Permits } else { Stance::Objects }
}

/// The preferences addressed to the crawler of `access`. Only its own operator can back them.
pub(crate) fn preferences_for(
    inquiry: Inquiry,
    question: Question,
    access: &Access,
) -> Vec<Preference> {
    let operator = access.crawler.known().map_or("", |known| known.operator);
    let backed = |mut preference: Preference| {
        preference.backers.extend(backing(preference.signal, question, operator, inquiry.today));
        preference
    };
    let mut preferences = Vec::from_iter(token_preference(inquiry, question).map(backed));
    for vocabulary in [CONTENT_SIGNAL, CONTENT_USAGE] {
        let items = stated(access, vocabulary, &inquiry.page.url).into_iter();
        let items = items.filter(|(item, _)| speaks_to(*item, question));
        preferences.extend(
            items.map(|(item, index)| Preference::of_item(vocabulary, item, Some(index + 1))),
        );
    }
    preferences.extend(licence(access).or_else(|| linked_licence(inquiry.page)));
    for (header, vocabulary) in
        [("content-signal", CONTENT_SIGNAL), ("content-usage", CONTENT_USAGE)]
    {
        let sent = inquiry.page.header_values(header).flat_map(|it| vocabulary.items(it));
        let sent = sent.filter(|item| speaks_to(*item, question)).min_by_key(|item| item.allows);
        preferences.extend(sent.map(|item| Preference::of_item(vocabulary, item, None)));
    }
    // A directive means only what an operator has said that it means.
    let directives = directive_preferences(inquiry, &access.crawler).map(backed);
    preferences.extend(directives.filter(|preference| !preference.backers.is_empty()));
    preferences
}

/// A group for the token consents to training on every path that it does not disallow.
fn token_preference(Inquiry { site, page, .. }: Inquiry, question: Question) -> Option<Preference> {
    let access = (question == Question::Training).then(|| site.access(TRAINING_TOKEN))?;
    let (line, allows) = match access.check(&page.url).rule {
        Some(rule) => (rule.line(), rule.is_allow()),
        None => (access.selection.agents.first()?.line as usize + 1, true),
    };
    let text = TRAINING_TOKEN.to_owned();
    Some(Preference::new(Signal::TrainingToken, text, Some(line), stance_of(allows)))
}

/// RSL's guide calls the License line global, so it counts even in another crawler's group.
fn licence(access: &Access) -> Option<Preference> {
    let document = access.rules.document();
    let is_licence = |&index: &usize| {
        let line = &document.lines[index];
        document.has_key(line, "license") && is_licence_url(&document.text(line.value))
    };
    let index = own_lines(access).chain(document.other_lines.iter().copied()).find(is_licence)?;
    Some(Preference::new(Signal::License, "License".to_owned(), Some(index + 1), Stance::SetsTerms))
}

fn linked_licence(page: &PageFacts) -> Option<Preference> {
    let is_linked = page.header_values("link").any(|it| !header_links(it, "license").is_empty());
    let text = r#"Link: rel="license""#;
    is_linked.then(|| Preference::new(Signal::License, text.to_owned(), None, Stance::SetsTerms))
}

fn directive_preferences(inquiry: Inquiry, crawler: &Crawler) -> impl Iterator<Item = Preference> {
    possible_directives(inquiry.page, crawler).into_iter().filter_map(
        |Directive { name, value, .. }| {
            let (signal, word) = match name {
                DirectiveName::Noindex => (Signal::Noindex, "noindex"),
                DirectiveName::Nosnippet => (Signal::Nosnippet, "nosnippet"),
                DirectiveName::Noarchive => (Signal::Noarchive, "noarchive"),
                DirectiveName::Nocache => (Signal::Nocache, "nocache"),
                DirectiveName::AiTraining => (Signal::AiTraining, "ai-training"),
                DirectiveName::AiGrounding => (Signal::AiGrounding, "ai-grounding"),
                _ => return None,
            };
            let value = value.map(|value| value.to_ascii_lowercase());
            let stance = match (signal, value.as_deref()) {
                (_, Some("allow")) => Stance::Permits,
                (Signal::Nocache, _) | (_, Some("disallowextended")) => Stance::Limits,
                _ => Stance::Objects,
            };
            let text = value.map_or_else(|| word.to_owned(), |value| format!("{word}:{value}"));
            Some(Preference::new(signal, text, None, stance))
        },
    )
}
