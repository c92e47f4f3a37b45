//! A log's summary for people.

use crate::escape::clipped;
use crate::i18n::{Localised, number, plural, t};
use crate::output::{Stdout, Tone, paint, phrases};
use robotscope_logs::{
    Amount, CrawlerTraffic, Identities, LogSummary, Period, Savings, StatusCount, Violation,
};
use std::io::{self, Write};
use std::time::{Duration, UNIX_EPOCH};

const SHOWN_VIOLATIONS: usize = 50;
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn write(summary: &LogSummary, savings: Option<&Savings>) -> io::Result<()> {
    let mut out = Stdout::buffered();
    writeln!(out, "{}", paint(summary.conclusion, summary.answer.text()))?;
    let (all, known) = (amount(summary.amount), count(summary.crawler_requests));
    writeln!(out, "{}", t!("log.totals", all = all, known = known))?;
    summary.period.iter().try_for_each(|&it| writeln!(out, "{}", period(it)))?;
    match summary.counted_from {
        Some(from) => writeln!(out, "{}", t!("log.since.counted", date = &time(from)[..10]))?,
        None if summary.violations.is_empty() => {}
        None => writeln!(out, "{} (--since)", t!("log.since.ask"))?,
    }
    for crawler in &summary.crawlers {
        write_crawler(&mut out, crawler, savings)?;
    }
    for violations in summary.violations.chunk_by(|a, b| a.promises == b.promises) {
        write_violations(&mut out, violations)?;
    }
    match savings.map(|it| it.total) {
        Some(total) if total.requests == 0 => writeln!(out, "\n{}", t!("log.savings.none"))?,
        Some(total) => writeln!(out, "\n{}", t!("log.savings", amount = amount(total)))?,
        None => {}
    }
    out.flush()
}

fn write_crawler(
    out: &mut impl Write,
    crawler: &CrawlerTraffic,
    savings: Option<&Savings>,
) -> io::Result<()> {
    let name = claim(crawler.name, crawler.identities);
    writeln!(out, "\n{}  {}", paint(Tone::Strong, name), amount(crawler.amount))?;
    if let (Some(&most), true) = (crawler.bars.iter().max(), crawler.bars.len() > 1) {
        let bar = |&requests: &u64| BARS[(requests * 8).div_ceil(most.max(1)) as usize];
        writeln!(out, "  [{}]", String::from_iter(crawler.bars.iter().map(bar)))?;
    }
    if !crawler.statuses.is_empty() {
        writeln!(out, "  {}", statuses(&crawler.statuses))?;
    }
    match &crawler.robots_txt[..] {
        [] => writeln!(out, "  {}", t!("log.robotsTxt.unfetched"))?,
        got => writeln!(out, "  {}", t!("log.robotsTxt", statuses = statuses(got)))?,
    }
    if let Some(from) = crawler.counted_from {
        writeln!(out, "  {}", t!("log.since.later", date = &time(from)[..10]))?;
    }
    crawler.identities.iter().try_for_each(|&it| writeln!(out, "  {}", identities(it)))?;
    if crawler.identities.is_some_and(|it| it.outside > 0) {
        writeln!(out, "  {}", t!("log.outsideLeftOut"))?;
    }
    match savings.map(|it| it.of(crawler.name)).filter(|it| it.requests > 0) {
        Some(saved) => writeln!(out, "  {}", t!("log.saves", amount = amount(saved))),
        None => Ok(()),
    }
}

/// The violations are either all by crawlers that promise to obey, or all by other crawlers.
fn write_violations(out: &mut impl Write, violations: &[Violation]) -> io::Result<()> {
    let heading = if violations[0].promises {
        t!("log.violations.promised")
    } else {
        t!("log.violations.unpromised")
    };
    writeln!(out, "\n{}", paint(Tone::Strong, heading))?;
    for violation in violations.iter().take(SHOWN_VIOLATIONS) {
        let Violation {
            crawler, rule, requests, refused, examples_without_values: examples, ..
        } = violation;
        let (name, rule) =
            (claim(crawler, violation.identities), phrases::rule(&rule.text, rule.line));
        writeln!(out, "  {name}  {rule}  {}", plural!("log.requestCount", *requests as usize))?;
        let refused = (*refused > 0).then(|| t!("log.refused", count = count(*refused)));
        let facts = [violation.period.map(period), refused, violation.identities.map(identities)];
        for line in facts.into_iter().flatten() {
            writeln!(out, "    {}", paint(Tone::Quiet, line))?;
        }
        examples.iter().try_for_each(|path| writeln!(out, "    {}", clipped(path)))?;
    }
    match violations.len().saturating_sub(SHOWN_VIOLATIONS) {
        0 => Ok(()),
        rest => writeln!(out, "  {}", t!("audit.unlisted", count = number(rest))),
    }
}

/// A User-Agent can be faked, so the name is a claim unless all requests are from the operator.
fn claim(crawler: &str, identities: Option<Identities>) -> String {
    match identities {
        Some(Identities { outside: 0, uncheckable: 0, .. }) => crawler.into(),
        _ => t!("log.claims", crawler = crawler),
    }
}

fn identities(Identities { inside, outside, uncheckable }: Identities) -> String {
    t!(
        "log.identities",
        inside = count(inside),
        outside = count(outside),
        uncheckable = count(uncheckable)
    )
}

fn statuses(all: &[StatusCount]) -> String {
    let one = |it: &StatusCount| match it.status {
        0 => t!("log.noStatus", count = count(it.requests)),
        status => t!("log.status", status = status, count = count(it.requests)),
    };
    Vec::from_iter(all.iter().map(one)).join(" · ")
}

fn amount(Amount { requests, bytes }: Amount) -> String {
    let size = match bytes {
        ..10_240 => t!("size.bytes", size = count(bytes)),
        10_240..10_485_760 => t!("size.kibibytes", size = count((bytes + (1 << 9)) >> 10)),
        _ => t!("size.mebibytes", size = count((bytes + (1 << 19)) >> 20)),
    };
    format!("{}, {size}", plural!("log.requestCount", requests as usize))
}

fn count(value: u64) -> String {
    number(value as usize)
}

fn period(Period { first, last }: Period) -> String {
    t!("log.period", first = time(first), last = time(last))
}

/// As `2026-03-01 23:59`.
fn time(seconds: i64) -> String {
    const END_OF_9999: i64 = 253_402_300_799;
    let time = UNIX_EPOCH + Duration::from_secs(seconds.clamp(0, END_OF_9999) as u64);
    humantime::format_rfc3339_seconds(time).to_string()[..16].replace('T', " ")
}
