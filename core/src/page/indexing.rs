//! Whether a page can be indexed, given what it says and whether robots.txt lets it be read.

use super::canonical::{Canonical, CanonicalKind, Resolve, canonical};
use super::directive::{Directive, DirectiveName, combine, parse};
use super::facts::PageFacts;
use super::statements::{Doubt, Statement, StatementSource, statements};
use crate::Verdict;
use crate::crawlers::{Crawler, Purpose};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum IndexingAnswer {
    Noindex,
    /// Its `unavailable_after` has passed.
    Expired,
    ErrorStatus,
    Redirect,
    /// A directive that would keep it out may or may not apply.
    Doubtful,
    HeadersNotSeen,
    TagsNotSeen,
    /// The URL is not open in the tab, and has not been requested.
    NotOpen,
    /// robots.txt blocks it, so its signals are not read. The bare URL can still be listed.
    NotCrawled,
    /// robots.txt blocks it, but for a crawler that feeds no search index.
    NotSearch,
    /// Nothing forbids it, but it asks that another URL be indexed in its place.
    Canonicalised,
    Indexable,
}

impl IndexingAnswer {
    fn is_warning(self) -> bool {
        matches!(self, Self::Noindex | Self::Expired | Self::ErrorStatus | Self::Doubtful)
    }

    /// The answer once robots.txt blocks the page.
    fn when_blocked(self, for_search: bool) -> Self {
        match self {
            Self::HeadersNotSeen | Self::TagsNotSeen | Self::NotOpen => self,
            _ if !for_search => Self::NotSearch,
            // A warning still stands, but "nothing forbids indexing" would mislead.
            _ if self.is_warning() => self,
            _ => Self::NotCrawled,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct DoubtfulDirective {
    pub text: String,
    pub doubt: Doubt,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Indexing {
    /// Final: a surface shows it as it is.
    pub answer: IndexingAnswer,
    /// Whether the answer keeps the page out of the results, or may.
    pub is_warning: bool,
    /// The answer is a warning that the crawler never gets to read, since robots.txt blocks it.
    pub is_unread: bool,
    /// Whether the crawler feeds or imitates a search index. One that we do not know may.
    pub for_search: bool,
    pub saw_headers: bool,
    pub saw_tags: bool,
    pub statements: Vec<Statement>,
    /// What binds the crawler once all is added up.
    pub directives: Vec<Directive>,
    /// What would tighten that, if it applies.
    pub doubtful: Vec<DoubtfulDirective>,
    /// Addressed to the crawler, but unknown, retired or with a value that cannot be read.
    pub ignored: Vec<String>,
    pub canonical: Canonical,
}

/// `verdict` is that of robots.txt for this page and crawler. `now` is in seconds since 1970.
pub fn indexing(
    facts: &PageFacts,
    crawler: &str,
    verdict: Verdict,
    now: i64,
    resolve: Resolve,
) -> Indexing {
    let crawler = Crawler::named(crawler);
    let statements = statements(facts, &crawler);
    let mut reading = Reading::default();
    for statement in &statements {
        reading.add(statement, &crawler, facts.headers_joined);
    }
    let Reading { certain, mut uncertain, ignored } = reading;
    let directives = combine(certain);
    uncertain.retain(|(_, asked)| asked.iter().any(|one| tightens(one, &directives)));
    let canonical = canonical(facts, resolve);
    let excluding = |directive: &Directive| match directive.name {
        DirectiveName::Noindex => Some(IndexingAnswer::Noindex),
        DirectiveName::UnavailableAfter if directive.leeway < now => Some(IndexingAnswer::Expired),
        _ => None,
    };
    let may_exclude = uncertain.iter().any(|(_, all)| all.iter().any(|d| excluding(d).is_some()));
    let (saw_headers, saw_tags) = (facts.saw_headers(), facts.saw_tags());
    let answer = directives.iter().find_map(excluding).unwrap_or(match facts.status {
        Some(400..) => IndexingAnswer::ErrorStatus,
        Some(300..=303 | 307 | 308) => IndexingAnswer::Redirect,
        _ if may_exclude => IndexingAnswer::Doubtful,
        _ if !saw_headers && !facts.is_open => IndexingAnswer::NotOpen,
        _ if !saw_headers => IndexingAnswer::HeadersNotSeen,
        _ if !saw_tags => IndexingAnswer::TagsNotSeen,
        _ if canonical.kind == CanonicalKind::Elsewhere => IndexingAnswer::Canonicalised,
        _ => IndexingAnswer::Indexable,
    });
    let doubtful = uncertain.into_iter().map(|(doubtful, _)| doubtful).collect();
    let for_search = crawler.known().is_none_or(|known| {
        matches!(known.purpose, Purpose::Search | Purpose::AiSearch | Purpose::SeoTool)
    });
    let is_blocked = verdict == Verdict::Blocked;
    let answer = if is_blocked { answer.when_blocked(for_search) } else { answer };
    Indexing {
        answer,
        is_warning: answer.is_warning(),
        is_unread: is_blocked && answer.is_warning(),
        for_search,
        saw_headers,
        saw_tags,
        statements,
        directives,
        doubtful,
        ignored,
        canonical,
    }
}

fn tightens(directive: &Directive, in_force: &[Directive]) -> bool {
    !in_force.iter().any(|held| held.name == directive.name && held.leeway <= directive.leeway)
}

#[derive(Default)]
struct Reading {
    certain: Vec<Directive>,
    uncertain: Vec<(DoubtfulDirective, Vec<Directive>)>,
    ignored: Vec<String>,
}

impl Reading {
    fn add(&mut self, statement: &Statement, crawler: &Crawler, headers_joined: bool) {
        let may_be_joined = headers_joined && statement.source == StatementSource::Header;
        let needs_name = statement.audience.is_none() && !crawler.obeys_wildcard();
        for (at, text) in statement.directives.iter().enumerate() {
            let doubt = match statement.applies {
                true => needs_name.then_some(Doubt::NeedsOwnName),
                false if may_be_joined && at > 0 => Some(Doubt::JoinedHeaders),
                false => continue,
            };
            let (asked, doubt) = match parse(text, crawler) {
                Some(asked) => (Some(asked), doubt),
                None => (parse_run(text, crawler), doubt.or(Some(Doubt::Separator))),
            };
            match (asked, doubt) {
                (Some(asked), None) => self.certain.extend(asked),
                (Some(asked), Some(doubt)) => {
                    self.uncertain.push((DoubtfulDirective { text: text.clone(), doubt }, asked));
                }
                (None, _) if statement.applies => self.ignored.push(text.clone()),
                (None, _) => {}
            }
        }
    }
}

/// Directives without commas between them, such as `noindex nofollow`.
fn parse_run(text: &str, crawler: &Crawler) -> Option<Vec<Directive>> {
    let mut found: Option<Vec<Directive>> = None;
    // Or the `none` of `max-image-preview: none` would stand alone.
    for word in text.replace(": ", ":").split([' ', '\t', '\n', ';']) {
        if let Some(asked) = parse(word, crawler) {
            found.get_or_insert_default().extend(asked);
        }
    }
    found
}
