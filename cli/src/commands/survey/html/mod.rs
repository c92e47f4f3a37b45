//! The survey as one HTML page, which loads nothing and runs no script.

mod elements;

use super::analysis::Analysis;
use super::store::ListedSite;
use super::summary::{CrawlerTotals, Share, Summary, state_name};
use crate::i18n::{code, language, number, percent, say, say_count, word};
use crate::output::phrases::cause_name;
use elements::{Segment, bar, escape, heading, legend_heading, section, share_cell, words};
use robotscope_core::Reach;
use robotscope_core::crawlers::Crawler;
use std::cmp::Reverse;

/// A page of 10,000 rows is no use to a reader. `rows.csv` has them all.
const MAX_LISTED: usize = 250;

const REACHES: [&str; 3] = ["closed", "partial", "open"];
const MATCHES: [&str; 4] = ["named", "fallback", "wildcard", "none"];

pub struct Page {
    crawlers: Vec<Crawler>,
    site_rows: Vec<String>,
    gap_rows: Vec<String>,
}

impl Page {
    pub fn new(crawlers: &[String]) -> Self {
        let crawlers = crawlers.iter().map(|name| Crawler::named(name)).collect();
        Self { crawlers, site_rows: Vec::new(), gap_rows: Vec::new() }
    }

    pub fn add(&mut self, entry: &ListedSite, analysis: &Analysis) {
        let rank = entry.rank.map(|rank| format!("<small>{rank}</small> ")).unwrap_or_default();
        let site = format!(r#"<th scope="row">{rank}{}</th>"#, escape(&entry.site));
        if self.site_rows.len() < MAX_LISTED {
            self.site_rows.push(format!("<tr>{site}{}</tr>\n", site_cells(analysis)));
        }
        if let Some(gap) = analysis.policy.as_ref().and_then(|policy| policy.ai_gap.as_ref())
            && self.gap_rows.len() < MAX_LISTED
        {
            self.gap_rows.push(format!(
                "<tr>{site}<td>{}</td><td><code>{}</code></td><td><code>{}</code> <small>{}</small></td></tr>\n",
                escape(&crate::output::phrases::names(&gap.crawlers, 3)),
                escape(&gap.path),
                escape(&gap.rule),
                escape(&say("common.line", &[("line", &gap.line)])),
            ));
        }
    }

    pub fn render(&self, summary: &Summary) -> String {
        let out_of = say_count("cli.survey.outOf", summary.answered, &[]);
        let chart = |name, meaning, columns: &[&str], counts: fn(&CrawlerTotals) -> Vec<usize>| {
            let legend: String = columns.iter().map(|column| legend_heading(column)).collect();
            let headings = format!("{}<td></td>{legend}", heading("crawler"));
            let bodies = self.crawler_bodies(summary, columns, counts);
            section(name, &format!("{out_of} {}", word(meaning)), &headings, &bodies)
        };
        let sections = [
            chart("reach", "cli.survey.reachMeans", &REACHES, |t| {
                vec![t.closed, t.partial, t.open]
            }),
            chart("match", "cli.survey.matchMeans", &MATCHES, |t| {
                vec![t.named, t.fallback, t.wildcard, t.none]
            }),
            self.gaps(summary),
            answers(summary),
            self.sites(summary),
        ];
        format!(
            include_str!("../../../../templates/survey.html"),
            language = language(),
            title = words("cli.page.title"),
            style = include_str!("../../../../templates/survey.css"),
            scope = escape(&summary.scope()),
            cards = summary.shares().iter().map(card).collect::<String>(),
            sections = sections.concat(),
            method = words("cli.page.method"),
            version = env!("CARGO_PKG_VERSION"),
        )
    }

    /// A table body for each purpose, with the longest bars first.
    fn crawler_bodies(
        &self,
        summary: &Summary,
        columns: &[&str],
        counts: fn(&CrawlerTotals) -> Vec<usize>,
    ) -> String {
        let purpose = |crawler: &Crawler| crawler.known().map(|known| known.purpose);
        let mut all: Vec<_> = self.crawlers.iter().zip(&summary.crawlers).collect();
        all.sort_by_key(|(crawler, totals)| (purpose(crawler), Reverse(counts(totals))));
        let mut html = String::new();
        for run in all.chunk_by(|a, b| purpose(a.0) == purpose(b.0)) {
            let purpose = purpose(run[0].0).map_or_else(|| "other".into(), code);
            html += &format!(
                r#"<tbody><tr><th scope="rowgroup" colspan="{}">{}</th></tr>"#,
                columns.len() + 2,
                words(&format!("purpose.{purpose}")),
            );
            for (crawler, totals) in run {
                let segments: Vec<Segment> = columns.iter().copied().zip(counts(totals)).collect();
                let cells = segments.iter().map(|&(_, count)| share_cell(count, summary.answered));
                html += &format!(
                    "<tr><th scope=\"row\">{} <small>{}</small></th><td class=\"chart\">{}</td>{}</tr>\n",
                    escape(crawler.name()),
                    escape(crawler.known().map_or("", |known| known.operator)),
                    bar(&segments),
                    cells.collect::<String>(),
                );
            }
            html += "</tbody>\n";
        }
        html
    }

    fn gaps(&self, summary: &Summary) -> String {
        if self.gap_rows.is_empty() {
            return String::new();
        }
        let meaning = with_limit("cli.page.gaps.meaning", summary.with_gap);
        let headings = ["site", "crawler", "path", "rule"].map(heading).concat();
        section("gaps", &meaning, &headings, &format!("<tbody>{}</tbody>", self.gap_rows.concat()))
    }

    fn sites(&self, summary: &Summary) -> String {
        let meaning = with_limit("cli.page.sites.meaning", summary.sites());
        let legend = REACHES.map(legend_heading).concat();
        let headings = format!("{}{}<td></td>{legend}", heading("site"), heading("answer"));
        section(
            "sites",
            &meaning,
            &headings,
            &format!("<tbody>{}</tbody>", self.site_rows.concat()),
        )
    }
}

fn with_limit(key: &str, total: usize) -> String {
    if total <= MAX_LISTED {
        return word(key).to_owned();
    }
    let limit = say("cli.page.first", &[("shown", &MAX_LISTED), ("total", &number(total))]);
    format!("{} {limit}", word(key))
}

fn card(share: &Share) -> String {
    format!(
        "<li><h2>{}</h2><p><strong>{}</strong> {}</p>{}<p class=\"muted\">{}</p></li>\n",
        escape(&share.title()),
        percent(share.numerator, share.denominator),
        escape(&share.fraction()),
        bar(&[("share", share.numerator), ("open", share.denominator - share.numerator)]),
        escape(&share.definition),
    )
}

fn answers(summary: &Summary) -> String {
    let sites = summary.sites();
    let rows = summary.states.iter().map(|(&state, &count)| {
        format!(
            "<tr><th scope=\"row\">{}</th><td class=\"chart\">{}</td>{}</tr>\n",
            escape(&state_name(state)),
            bar(&[("share", count), ("open", sites - count)]),
            share_cell(count, sites),
        )
    });
    let sites = format!(r#"<th scope="col" class="number">{}</th>"#, words("cli.page.sites"));
    let headings = format!("{}<td></td>{sites}", heading("answer"));
    let body = format!("<tbody>{}</tbody>", rows.collect::<String>());
    section("answers", word("cli.survey.apart"), &headings, &body)
}

fn site_cells(analysis: &Analysis) -> String {
    let status = analysis.status.map(|status| format!("HTTP {status}"));
    let detail = analysis.cause.as_deref().map(cause_name).or(status).unwrap_or_default();
    let state = escape(&state_name(analysis.state));
    let answer = format!("{state} <small>{}</small>", escape(&detail));
    let Some(policy) = &analysis.policy else {
        return format!(r#"<td colspan="5">{answer}</td>"#);
    };
    let counts = [Reach::Closed, Reach::Partial, Reach::Open]
        .map(|reach| policy.standings.iter().filter(|standing| standing.reach == reach).count());
    let segments: Vec<Segment> = REACHES.into_iter().zip(counts).collect();
    let cells = counts.map(|count| format!(r#"<td class="number">{count}</td>"#)).concat();
    format!(r#"<td>{answer}</td><td class="chart">{}</td>{cells}"#, bar(&segments))
}
