//! Reads the home page and the key URLs of the sides that are sites.

use crate::http::resolve;
use crate::i18n::t;
use crate::input::RobotsFile;
use crate::output::progress;
use crate::pages::{PageOptions, PageReader};
use crate::pool::Pool;
use anyhow::Result;
use robotscope_audit::inspect::{Cause, Expected, Trail};
use robotscope_audit::review::{
    Context, KeyPages, ReadPages, Review, Surroundings, review_with_pages,
};
use robotscope_core::Budget;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// What a staging site may have on purpose.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum StagingCause {
    Blocked,
    NoindexHeader,
    Noindex,
    CanonicalLive,
    CanonicalOtherHost,
}

impl From<StagingCause> for Cause {
    fn from(cause: StagingCause) -> Self {
        match cause {
            StagingCause::Blocked => Self::Blocked,
            StagingCause::NoindexHeader => Self::NoindexHeader,
            StagingCause::Noindex => Self::Noindex,
            StagingCause::CanonicalLive => Self::CanonicalLive,
            StagingCause::CanonicalOtherHost => Self::CanonicalOtherHost,
        }
    }
}

/// `new` is a site's own robots.txt.
pub fn review_sites(
    [old, new]: [&RobotsFile; 2],
    context: Context,
    staging: &[StagingCause],
    options: PageOptions,
) -> Result<Review> {
    let mut key_pages =
        KeyPages::plan([&old.origins(), &new.origins()], &[], context.key_urls, true);
    let (crawler, width) = (options.crawler.clone(), options.concurrency);
    let reader = PageReader::new(options)?;
    let (sides, now) = ([&old.site, &new.site], reader.now().as_secs() as i64);
    let around = Surroundings { sides, files: &[], now, resolve: &resolve };
    let known = key_pages.files(&crawler, around);

    let files = Mutex::new(BTreeMap::new());
    let bar =
        progress(t!("cli.progress.pages"), key_pages.old.trails.len() + key_pages.new.trails.len());
    let complete = |&(side, trail): &(usize, &Trail)| {
        let mut trail = trail.clone();
        reader.complete(&mut trail, &mut known[side].clone(), |url, site| {
            files.lock().expect("no thread has panicked").insert(url.to_owned(), site.clone());
        });
        bar.inc(1);
        Ok((side, trail))
    };
    let planned = [&key_pages.old.trails, &key_pages.new.trails];
    // The sides take turns, as each has a pace of its own.
    let turns = (0..planned[1].len())
        .flat_map(|at| [0, 1].map(|side| Some((side, planned[side].get(at)?))));
    let read = Pool::new(width)?.try_map(&Vec::from_iter(turns.flatten()), complete)?;
    let of_side = |wanted| read.iter().filter(|it| it.0 == wanted).map(|it| it.1.clone()).collect();
    (key_pages.old.trails, key_pages.new.trails) = (of_side(0), of_side(1));

    let files = &Vec::from_iter(files.into_inner().expect("no thread has panicked"));
    let on_new_side = |&cause: &StagingCause| {
        new.origins().into_iter().map(move |origin| Expected { origin, cause: cause.into() })
    };
    let expected = &Vec::from_iter(staging.iter().flat_map(on_new_side));
    let around = Surroundings { files, ..around };
    let pages = ReadPages { key_pages: &key_pages, lists: &[], expected, around };
    Ok(review_with_pages(pages, context, &Budget::default()))
}
