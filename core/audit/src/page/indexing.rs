//! Whether a page can be indexed, given what it says and whether robots.txt lets it be read.

use super::canonical::{Canonical, CanonicalKind, Resolve, canonical};
use super::directive::{Directive, DirectiveName, combine, looks_like_a_setting, parse};
use super::facts::{Form, PageFacts};
use super::refresh::refreshes_elsewhere;
use super::state::{IndexingAnswer, IndexingState};
use super::statements::{Doubt, Statement, StatementSource, statements};
use robotscope_core::Verdict;
use robotscope_core::crawlers::{Crawler, Purpose};
use robotscope_core::internal::fetch::Site;
use serde::Serialize;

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
    pub state: IndexingState,
    pub answer: IndexingAnswer,
    /// Where the noindex stands, if there is one.
    pub noindex_in: Option<StatementSource>,
    /// Requesting the page may turn "could not tell" into an answer, or show a noindex that a script
    /// has removed.
    pub request_may_help: bool,
    /// Without that request there is no answer.
    pub needs_request: bool,
    /// The tags were seen in this form alone, and the other may say more.
    pub only_form: Option<Form>,
    /// Whether the crawler feeds or imitates a search index. One that we do not know may.
    pub for_search: bool,
    pub saw_headers: bool,
    pub saw_tags: bool,
    pub statements: Vec<Statement>,
    /// What binds the crawler once all is added up.
    pub directives: Vec<Directive>,
    /// Directives that may or may not apply, and that would be stricter than `directives`.
    pub doubtful: Vec<DoubtfulDirective>,
    /// Addressed to the crawler, but unknown, retired or with a value that cannot be read.
    pub ignored: Vec<String>,
    pub canonical: Canonical,
}

/// `site` is the page's own. `now` is in seconds since 1970.
pub fn indexing(
    facts: &PageFacts,
    site: &Site,
    crawler: &str,
    now: i64,
    resolve: Resolve,
) -> Indexing {
    indexing_given(facts, site.access(crawler).check(&facts.url).verdict, crawler, now, resolve)
}

pub(super) fn indexing_given(
    facts: &PageFacts,
    verdict: Verdict,
    crawler: &str,
    now: i64,
    resolve: Resolve,
) -> Indexing {
    use IndexingAnswer::*;
    let crawler = Crawler::named(crawler);
    let statements = statements(facts, &crawler);
    let Reading { certain, mut uncertain, ignored, noindex_in } =
        Reading::of(&statements, &crawler, facts);
    let directives = combine(certain);
    uncertain.retain(|(_, asked)| asked.iter().any(|one| tightens(one, &directives)));
    let canonical = canonical(facts, resolve);
    let excluding = |directive: &Directive| match directive.name {
        DirectiveName::Noindex if noindex_in == Some(StatementSource::ServedTag) => {
            Some(ServedNoindex)
        }
        DirectiveName::Noindex => Some(Noindex),
        DirectiveName::UnavailableAfter if directive.permissiveness < now => Some(Expired),
        _ => None,
    };
    let may_exclude = uncertain.iter().any(|(_, all)| all.iter().any(|d| excluding(d).is_some()));
    let (saw_headers, saw_tags) = (facts.saw_headers(), facts.saw_tags());
    let own_answer = match (facts.status, directives.iter().find_map(excluding)) {
        _ if facts.met_filter() => Filtered,
        (None, _) if facts.is_requested => Unanswered,
        (Some(429), _) => Throttled,
        (Some(400..), _) => ErrorStatus,
        (Some(204 | 205), _) => NoContent,
        (Some(300..=303 | 307 | 308), _) => Redirect,
        (_, Some(excluded)) => excluded,
        _ if facts.is_routed && !facts.is_requested => Routed,
        _ if may_exclude => Doubtful,
        _ if !saw_headers && !facts.is_open => NotOpen,
        _ if !saw_headers => HeadersNotSeen,
        _ if !saw_tags => TagsNotSeen,
        _ if refreshes_elsewhere(facts, resolve) => Refreshes,
        _ if canonical.kind == CanonicalKind::Conflicting => CanonicalsDisagree,
        _ if canonical.kind == CanonicalKind::Elsewhere => Canonicalised,
        _ => Indexable,
    };
    let for_search = crawler.known().is_none_or(|known| {
        matches!(known.purpose, Purpose::Search | Purpose::AiSearch | Purpose::SeoTool)
    });
    let answer = own_answer.given(verdict, for_search);
    let only_form = facts.only_form();
    Indexing {
        state: answer.state(),
        answer,
        noindex_in,
        request_may_help: match answer {
            Indexable => only_form == Some(Form::Rendered),
            _ => matches!(answer, Routed | NotOpen | HeadersNotSeen | TagsNotSeen),
        },
        needs_request: matches!(answer, Routed | NotOpen | HeadersNotSeen),
        only_form,
        for_search,
        saw_headers,
        saw_tags,
        statements,
        directives,
        doubtful: uncertain.into_iter().map(|(doubtful, _)| doubtful).collect(),
        ignored,
        canonical,
    }
}

impl Indexing {
    pub(super) fn overrule(&mut self, answer: IndexingAnswer) {
        if self.state != IndexingState::NotCrawled {
            (self.answer, self.state) = (answer, answer.state());
            (self.request_may_help, self.needs_request) = (false, false);
        }
    }
}

/// The directives that bind the crawler, or may.
pub(crate) fn possible_directives(facts: &PageFacts, crawler: &Crawler) -> Vec<Directive> {
    let Reading { certain, uncertain, .. } =
        Reading::of(&statements(facts, crawler), crawler, facts);
    combine(certain.into_iter().chain(uncertain.into_iter().flat_map(|it| it.1)).collect())
}

fn tightens(directive: &Directive, in_force: &[Directive]) -> bool {
    !in_force
        .iter()
        .any(|held| held.name == directive.name && held.permissiveness <= directive.permissiveness)
}

#[derive(Default)]
struct Reading {
    certain: Vec<Directive>,
    uncertain: Vec<(DoubtfulDirective, Vec<Directive>)>,
    ignored: Vec<String>,
    noindex_in: Option<StatementSource>,
}

impl Reading {
    fn of(statements: &[Statement], crawler: &Crawler, facts: &PageFacts) -> Self {
        let mut reading = Self::default();
        for statement in statements {
            reading.add(statement, crawler, facts.headers_joined);
        }
        reading
    }

    fn add(&mut self, statement: &Statement, crawler: &Crawler, headers_joined: bool) {
        let may_be_joined = headers_joined && statement.source == StatementSource::Header;
        let needs_name = statement.audience.is_none() && !crawler.obeys_wildcard();
        for (at, text) in statement.directives.iter().enumerate() {
            let doubt = match statement.applies {
                true => statement.doubt.or(needs_name.then_some(Doubt::NeedsOwnName)),
                false if may_be_joined && at > 0 => Some(Doubt::JoinedHeaders),
                false => continue,
            };
            let (asked, doubt) = match parse(text, crawler) {
                Some(asked) => (Some(asked), doubt),
                None => (parse_run(text, crawler), doubt.or(Some(Doubt::Separator))),
            };
            match (asked, doubt) {
                (Some(asked), None) => {
                    let is_noindex = asked.iter().any(|it| it.name == DirectiveName::Noindex);
                    self.noindex_in = self.noindex_in.or(is_noindex.then_some(statement.source));
                    self.certain.extend(asked);
                }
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
    // Keep a value with its name, or `max-image-preview: none` would be read as `none`.
    for word in text.replace(": ", ":").split([' ', '\t', '\n', ';']) {
        let has_value = word.split_once(':').is_some_and(|(name, _)| looks_like_a_setting(name));
        let parts = word.splitn(if has_value { 1 } else { 2 }, ':');
        for asked in parts.filter_map(|part| parse(part, crawler)) {
            found.get_or_insert_default().extend(asked);
        }
    }
    found
}
