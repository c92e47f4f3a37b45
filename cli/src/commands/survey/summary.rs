//! Totals over the sites, and their forms as text and JSON.

use super::analysis::{Analysis, State};
use crate::escape::printable;
use crate::i18n::{code, number, percent, say, say_count, word};
use crate::output::{Tone, paint};
use anyhow::{Result, ensure};
use robotscope_core::{GroupMatch, Reach};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

const VERSION: u64 = 1;

#[derive(Default)]
pub struct Summary {
    pub states: BTreeMap<State, usize>,
    pub crawlers: Vec<CrawlerTotals>,
    /// The days on which sites were fetched.
    pub days: BTreeSet<String>,
    /// Sites that count in the shares.
    pub answered: usize,
    naming_ai: usize,
    closed_to_training: usize,
    could_have_gap: usize,
    pub with_gap: usize,
}

/// Each is a number of sites, out of those that answered.
#[derive(Default, Serialize)]
pub struct CrawlerTotals {
    pub agent: String,
    pub closed: usize,
    pub partial: usize,
    pub open: usize,
    pub named: usize,
    pub fallback: usize,
    pub wildcard: usize,
    pub none: usize,
    pub with_gaps: usize,
}

#[derive(Serialize)]
pub struct Share {
    pub share: &'static str,
    pub numerator: usize,
    pub denominator: usize,
    pub definition: String,
}

impl Share {
    pub fn title(&self) -> String {
        say(&format!("cli.share.{}", self.share), &[])
    }

    pub fn fraction(&self) -> String {
        let (part, whole) = (number(self.numerator), number(self.denominator));
        say("cli.share.fraction", &[("part", &part), ("whole", &whole)])
    }
}

impl Summary {
    pub fn new(crawlers: &[String]) -> Self {
        let totals = |agent: &String| CrawlerTotals { agent: agent.clone(), ..Default::default() };
        Self { crawlers: crawlers.iter().map(totals).collect(), ..Self::default() }
    }

    pub fn add(&mut self, site: &str, analysis: &Analysis) -> Result<()> {
        *self.states.entry(analysis.state).or_default() += 1;
        self.days.extend(analysis.fetched_at.as_ref().and_then(|at| Some(at.get(..10)?.into())));
        let Some(policy) = &analysis.policy else { return Ok(()) };
        // The two are worked out separately, so a share that would be wrong is caught here.
        ensure!(
            policy.could_have_gap || policy.ai_gap.is_none(),
            say("cli.survey.strayGap", &[("site", &site)])
        );
        self.answered += 1;
        self.naming_ai += usize::from(policy.names_ai);
        self.closed_to_training += usize::from(policy.closed_to_training);
        self.could_have_gap += usize::from(policy.could_have_gap);
        self.with_gap += usize::from(policy.ai_gap.is_some());
        for (totals, standing) in self.crawlers.iter_mut().zip(&policy.standings) {
            *match standing.reach {
                Reach::Closed => &mut totals.closed,
                Reach::Partial => &mut totals.partial,
                Reach::Open => &mut totals.open,
            } += 1;
            *match standing.how {
                GroupMatch::Named => &mut totals.named,
                GroupMatch::Fallback => &mut totals.fallback,
                GroupMatch::Wildcard => &mut totals.wildcard,
                _ => &mut totals.none,
            } += 1;
            totals.with_gaps += usize::from(standing.gaps > 0);
        }
        Ok(())
    }

    pub fn sites(&self) -> usize {
        self.states.values().sum()
    }

    pub fn count(&self, state: State) -> usize {
        self.states.get(&state).copied().unwrap_or(0)
    }

    pub fn shares(&self) -> [Share; 4] {
        let files = self.count(State::File);
        [
            ("has-file", files, self.answered),
            ("names-ai", self.naming_ai, files),
            ("closed-to-training", self.closed_to_training, self.answered),
            ("gaps", self.with_gap, self.could_have_gap),
        ]
        .map(|(share, numerator, denominator)| {
            let definition = say(&format!("cli.share.{share}.definition"), &[]);
            Share { share, numerator, denominator, definition }
        })
    }

    /// How many sites there are, and when they were fetched.
    pub fn scope(&self) -> String {
        let sites = say_count("cli.survey.sites", self.sites(), &[]);
        let (Some(first), Some(last)) = (self.days.first(), self.days.last()) else { return sites };
        let days = if first == last { first.clone() } else { format!("{first} – {last}") };
        format!("{sites} · {}", say("cli.survey.fetchedOn", &[("date", &days)]))
    }

    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!({
            "version": VERSION,
            "sites": self.sites(),
            "answered": self.answered,
            "states": self.states,
            "shares": self.shares(),
            "crawlers": self.crawlers,
        })
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", paint(Tone::Strong, self.scope()))?;
        for (&state, &count) in &self.states {
            writeln!(out, "{:>8}  {}", number(count), state_name(state))?;
        }
        writeln!(out, "{}", word("cli.survey.apart"))?;
        for share in self.shares() {
            let percent = percent(share.numerator, share.denominator);
            let title = paint(Tone::Strong, format!("{}: {percent}", share.title()));
            writeln!(out, "\n{title} ({})\n  {}", share.fraction(), share.definition)?;
        }
        writeln!(out, "\n{}", say_count("cli.survey.outOf", self.answered, &[]))?;
        let columns =
            ["closed", "partial", "open", "named", "fallback", "wildcard", "none", "gaps"]
                .map(|column| say(&format!("cli.column.{column}"), &[]));
        let names = self.crawlers.iter().map(|totals| totals.agent.chars().count());
        let first = names.max().unwrap_or(0).max(10);
        let line = |name: &str, cells: [String; 8]| {
            let width = |at: usize| columns[at].chars().count().max(6);
            let cells =
                cells.iter().enumerate().map(|(at, cell)| format!("  {cell:>0$}", width(at)));
            format!("{:first$}{}", printable(name), cells.collect::<String>())
        };
        writeln!(
            out,
            "{}",
            paint(Tone::Strong, line(word("cli.column.crawler"), columns.clone()))
        )?;
        for t in &self.crawlers {
            let counts =
                [t.closed, t.partial, t.open, t.named, t.fallback, t.wildcard, t.none, t.with_gaps];
            writeln!(out, "{}", line(&t.agent, counts.map(number)))?;
        }
        writeln!(out, "\n{}\n{}", word("cli.survey.reachMeans"), word("cli.survey.matchMeans"))
    }
}

pub fn state_name(state: State) -> String {
    say(&format!("cli.state.{}", code(state)), &[])
}

#[cfg(test)]
mod tests {
    use super::super::analysis::{AiGap, SitePolicy};
    use super::*;

    #[test]
    fn a_gap_outside_the_denominator_stops_the_report() {
        let site = |could_have_gap| {
            let gap = AiGap { crawlers: vec![], path: "/a".into(), rule: String::new(), line: 1 };
            let policy = SitePolicy {
                standings: vec![],
                names_ai: true,
                closed_to_training: false,
                could_have_gap,
                ai_gap: Some(gap),
            };
            Analysis { state: State::File, policy: Some(policy), ..Analysis::default() }
        };
        assert!(Summary::new(&[]).add("a.test", &site(true)).is_ok());
        let error = Summary::new(&[]).add("a.test", &site(false)).unwrap_err();
        assert!(error.to_string().contains("a.test"));
    }
}
