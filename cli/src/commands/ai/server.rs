//! `ai --fetch`: what the server answers each crawler's user agent, beside a browser's.

use crate::escape::clipped;
use crate::http::Fetcher;
use crate::i18n::{Localised, number, t};
use crate::output::{
    Cell, ExitStatus, Format, Rows, Stdout, Tone, code, paint, phrases, print_stderr, progress,
};
use anyhow::Result;
use robotscope_audit::ai::{
    Agreement, PageResponse, ServerReport, ServerRow, Treatment, VISIT_LIMITS, Visit,
    server_report, visitors,
};
use robotscope_audit::page::served_markup;
use robotscope_core::crawlers::Crawler;
use robotscope_core::internal::fetch::Site;
use std::io::{self, Write};
use std::thread;
use std::time::Duration;
use url::Url;

const BROWSER: &str = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 \
                       (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36";

pub fn run(
    fetcher: &Fetcher,
    site: &Site,
    url: &Url,
    chosen: &[String],
    format: Format,
) -> Result<ExitStatus> {
    let crawlers = match chosen {
        [] => visitors(site, url.as_str()),
        _ => chosen.iter().map(String::as_str).collect(),
    };
    if crawlers.is_empty() {
        print_stderr(t!("server.nobody"));
        return Ok(ExitStatus::Clean);
    }
    let bar = progress(t!("cli.progress.fetching"), crawlers.len() + 2);
    let request_as = |user_agent: &str| {
        if bar.position() > 0 {
            thread::sleep(Duration::from_millis(VISIT_LIMITS.pause_ms.into()));
        }
        let fetched = fetcher.fetch(url, user_agent, VISIT_LIMITS.bytes);
        bar.inc(1);
        let served = served_markup(&fetched.facts, &fetched.body);
        PageResponse { facts: fetched.facts, size: fetched.body.len(), served }
    };
    let first = request_as(BROWSER);
    let visit = |name: &&str| Visit {
        crawler: (*name).to_owned(),
        response: request_as(&Crawler::user_agent_from(name)),
    };
    let visits: Vec<_> = crawlers.iter().map(visit).collect();
    let report = server_report(site, url.as_str(), &[first, request_as(BROWSER)], &visits);
    drop(bar);
    let all_written = match Rows::on_stdout(format, &["agent", "status", "bytes", "treatment"])? {
        Some(rows) => rows.write_all([&report.browser].into_iter().chain(&report.rows).map(row))?,
        None => write_text(&report).map(|()| true)?,
    };
    let is = |agreement| report.agreement == agreement;
    Ok(ExitStatus::of(
        is(Agreement::Refuses) || is(Agreement::Differs),
        is(Agreement::Undecided) || !all_written,
    ))
}

fn row(ServerRow { crawler, status, size, treatment }: &ServerRow) -> [Cell<'_>; 4] {
    [
        crawler.as_deref().into(),
        status.map(usize::from).into(),
        (*size).into(),
        code(treatment).into(),
    ]
}

fn write_text(report: &ServerReport) -> io::Result<()> {
    let mut out = Stdout::buffered();
    writeln!(out, "{}", paint(Tone::Strong, report.agreement.text()))?;
    let rows: Vec<_> = [&report.browser].into_iter().chain(&report.rows).collect();
    let name = |row: &&ServerRow| {
        clipped(row.crawler.as_deref().unwrap_or(t!("server.browser"))).into_owned()
    };
    let names: Vec<_> = rows.iter().map(name).collect();
    let width = phrases::column_width(&names);
    for (name, row) in names.iter().zip(rows) {
        let status = row.status.map(phrases::status).unwrap_or_default();
        let size = row.size.map(|size| t!("size.bytes", size = number(size))).unwrap_or_default();
        let tone = if row.treatment < Treatment::Undecided { Tone::Doubtful } else { Tone::Quiet };
        writeln!(
            out,
            "  {name:width$}  {status:8}  {size:>15}  {}",
            paint(tone, row.treatment.text())
        )?;
    }
    writeln!(out, "{}", t!("server.posing"))?;
    out.flush()
}
