//! Splits meta tags and X-Robots-Tag headers into what they say, and to whom.

use super::date::continues_date;
use super::directive::{DirectiveName, taking_value};
use super::facts::PageFacts;
use crate::crawlers::{Crawler, known_crawler};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StatementSource {
    Tag,
    Header,
}

/// Why a directive may or may not bind the crawler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    /// It follows another crawler's directive, but may have been a header of its own.
    JoinedHeaders,
    /// Spaces or semicolons stand where Google documents commas.
    Separator,
    /// It is addressed to everyone, and an ad crawler may need to be named.
    NeedsOwnName,
}

/// Directives that one tag or header gives to one audience.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Statement {
    pub source: StatementSource,
    /// The crawler that it names. `None` for all.
    pub audience: Option<String>,
    /// As written.
    pub directives: Vec<String>,
    /// Whether the audience includes the crawler that was asked about.
    pub applies: bool,
}

pub(super) fn statements(facts: &PageFacts, crawler: &Crawler) -> Vec<Statement> {
    let statement = |source, name: &str| {
        let audience = (!name.eq_ignore_ascii_case("robots")).then(|| name.to_owned());
        let applies = audience.is_none() || answers_to(crawler, name);
        Statement { source, audience, directives: Vec::new(), applies }
    };
    let mut all = Vec::new();
    for tag in facts.tags.iter().flatten() {
        let name = tag.name.trim();
        let mut stated = statement(StatementSource::Tag, name);
        if stated.applies || known_crawler(name).is_some() {
            tag.value.split(',').for_each(|piece| stated.add(piece));
            all.push(stated);
        }
    }
    for header in facts.header_values("x-robots-tag") {
        let mut stated = statement(StatementSource::Header, "robots");
        for mut piece in header.split(',') {
            if let Some((name, rest)) = piece.split_once(':')
                && taking_value(name).is_none()
                && !stated.is_continued_by(piece)
            {
                all.push(stated);
                stated = statement(StatementSource::Header, name.trim());
                piece = rest;
            }
            stated.add(piece);
        }
        all.push(stated);
    }
    all.retain(|stated| !stated.directives.is_empty());
    all
}

impl Statement {
    fn add(&mut self, piece: &str) {
        let continues = self.is_continued_by(piece);
        match self.directives.last_mut() {
            Some(date) if continues => date.extend([",", piece.trim_end()]),
            _ if piece.trim().is_empty() => {}
            _ => self.directives.push(piece.trim().to_owned()),
        }
    }

    /// Dates hold commas and colons of their own.
    fn is_continued_by(&self, piece: &str) -> bool {
        let last = self.directives.last().and_then(|last| taking_value(last.split_once(':')?.0));
        last == Some(DirectiveName::UnavailableAfter) && continues_date(piece.trim())
    }
}

/// Applebot borrows Googlebot's group in robots.txt, but another operator's tags are not its own.
fn answers_to(crawler: &Crawler, name: &str) -> bool {
    let operator = crawler.known().map(|known| known.operator);
    let is_fallback = crawler.fallbacks().iter().any(|other| other.eq_ignore_ascii_case(name));
    crawler.name().eq_ignore_ascii_case(name)
        || is_fallback && known_crawler(name).is_none_or(|other| Some(other.operator) == operator)
}
