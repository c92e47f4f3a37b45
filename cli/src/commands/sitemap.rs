//! `sitemap`: the URLs that a site offers to crawlers and also forbids them.

use crate::commands::check::CheckOptions;
use crate::commands::check::judges::Questions;
use crate::commands::check::printer::{ExtraField, VerdictPrinter};
use crate::commands::check::tally::Tally;
use crate::escape::{clipped, without_credentials};
use crate::http::{Fetcher, robots_url, web_url};
use crate::i18n::{code, say, say_coded, say_count, word};
use crate::input::Skips;
use crate::input::files::{self, name};
use crate::input::{Loader, Source};
use crate::output::phrases;
use crate::output::{ExitStatus, print_stderr, progress};
use crate::pool::Pool;
use anyhow::Result;
use robotscope_core::Verdict;
use robotscope_lists::limits::MAX_SITEMAP_BYTES;
use robotscope_lists::{SitemapRequest, SitemapState, Walk};
use std::iter;
use std::path::PathBuf;

/// Each may be 50 MB, and they are usually on one host.
const AT_ONCE: usize = 4;

/// A sitemap may be a hundred times the size of robots.txt, and is often made on request.
const DEADLINES_FOR_A_SITEMAP: u32 = 6;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "URL|FILE")]
    start: PathBuf,
    #[command(flatten)]
    options: CheckOptions,
}

pub fn run(Args { start, options }: Args) -> Result<ExitStatus> {
    let user_agent = options.identity.for_agent(&options.agent[0]);
    let mut loader = Loader::new(options.deadline.timeout);
    let mut walk = Walk::default();
    match start.to_str().filter(|text| text.contains("://")).and_then(web_url) {
        None => drop(walk.add_file(&name(&start), &files::read(&start, MAX_SITEMAP_BYTES + 1)?)),
        Some(url) if url.query().is_some() || !matches!(url.path(), "/" | "/robots.txt") => {
            walk.add_url(url.as_str());
        }
        Some(site) => {
            let source = options.robots.clone().unwrap_or_else(|| Source::Live(robots_url(&site)));
            let robots = loader.get(source.request_as(&user_agent))?.rules()?;
            robots.sitemaps().for_each(|url| walk.add_url(&url));
            if walk.sitemaps().is_empty() {
                print_stderr(word("cli.sitemap.undeclared"));
                walk.add_url(site.join("/sitemap.xml")?.as_str());
            }
        }
    }
    follow(
        &mut walk,
        &Fetcher::new(options.deadline.timeout * DEADLINES_FOR_A_SITEMAP)?,
        &user_agent,
    )?;
    let unread = print_unread(&walk, &user_agent);

    // The sitemaps themselves may be blocked too.
    let (sitemaps, pages) = (walk.sitemaps(), walk.pages());
    let remote = sitemaps.iter().filter(|sitemap| sitemap.remote);
    let own = remote.map(|it| (&*it.name, it.parent.map(|parent| &*sitemaps[parent].name)));
    let listed = pages.urls().enumerate().map(|(index, url)| (url, pages.source(index)));
    let mut questions = Questions::new(&options);
    let mut skips = Skips::default();
    let mut listed_in = Vec::new();
    skips.add_all(pages.skipped());
    for (url, sitemap) in own.chain(listed) {
        questions.add(url, &options.agent, None, &mut skips);
        // A skipped URL has no question.
        listed_in.resize(questions.len(), sitemap.map(without_credentials));
    }

    let hearing = questions.hear(&mut loader)?;
    let mut printer = VerdictPrinter::new(&hearing, options.format, ExtraField::Sitemap)?;
    let mut tally = Tally::default();
    for ((url, judges), sitemap) in hearing.cases().zip(&listed_in) {
        for judge in judges {
            let decision = judge.access.check(url);
            if decision.verdict != Verdict::Allowed {
                tally.add(decision.verdict);
                printer.print(url, judge, decision, sitemap.as_deref())?;
            }
        }
    }
    printer.finish(|| {
        let read =
            sitemaps.iter().filter(|it| matches!(it.state, SitemapState::Read { .. })).count();
        let found =
            if tally.total() > 0 { tally.to_text() } else { word("cli.sitemap.clean").into() };
        let urls = say_count("cli.sitemap.urls", pages.len(), &[]);
        (read > 0)
            .then(|| format!("{} · {urls} · {found}", say_count("cli.sitemap.read", read, &[])))
    })?;
    Ok(tally.exit_status().max(ExitStatus::of(false, skips.finish() || unread)))
}

/// Fetches in batches, so that the pages come in the same order each time.
fn follow(walk: &mut Walk, fetcher: &Fetcher, user_agent: &str) -> Result<()> {
    let pool = Pool::new(AT_ONCE)?;
    let bar = progress(word("cli.progress.sitemaps"), walk.sitemaps().len().max(2));
    loop {
        let batch: Vec<SitemapRequest> =
            iter::from_fn(|| walk.next_request()).take(AT_ONCE).collect();
        if batch.is_empty() {
            return Ok(());
        }
        bar.set_length(walk.sitemaps().len() as u64);
        let responses = pool.try_map(&batch, |request| {
            let fetch = |url| fetcher.fetch(&url, user_agent, MAX_SITEMAP_BYTES + 1);
            Ok(web_url(&request.url).map(fetch).unwrap_or_default())
        })?;
        for (request, fetched) in batch.iter().zip(responses) {
            walk.fetched(request.id, &fetched.facts, &fetched.body);
            bar.inc(1);
        }
    }
}

/// Whether some sitemap was not read, or not in full.
fn print_unread(walk: &Walk, user_agent: &str) -> bool {
    let mut any =
        walk.limit().inspect(|limit| print_stderr(say_coded("list.error", limit))).is_some();
    for sitemap in walk.sitemaps() {
        let http = |status| say("fetch.status", &[("status", status)]);
        let reason = match &sitemap.state {
            // One is left waiting only at a limit, which was told.
            SitemapState::Read { .. } | SitemapState::Waiting => continue,
            SitemapState::BadAddress => word("list.skip.not-absolute").to_owned(),
            SitemapState::Status { status: status @ (401 | 403) } => {
                format!("{} · {}", http(status), say("cli.refused", &[("identity", &user_agent)]))
            }
            SitemapState::Status { status } => http(status),
            SitemapState::Failed { cause } => phrases::cause_name(&code(cause)),
            SitemapState::Unreadable { error } => say_coded("list.error", error),
        };
        let name = without_credentials(&sitemap.name);
        print_stderr(say("cli.error.read", &[("name", &clipped(&name)), ("reason", &reason)]));
        any = true;
    }
    any
}
