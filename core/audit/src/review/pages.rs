//! The review of a change together with the pages that were read.

use super::key_pages::{KeyPages, Surroundings};
use super::{Context, ENGINES, Finding, FindingKind, PageFault, Review, real_assets, review};
use crate::inspect::{
    Cause, CauseTotal, CheckedPage, Expected, PageGroup, PageOutcome, PageSummary, summarise,
};
use crate::page::{is_same_site, origin};
use crate::{Conclusion, Level, Tally};
use robotscope_core::Budget;
use robotscope_core::expectations::Expectation;
use robotscope_core::internal::fetch::Site;
use robotscope_core::internal::url::path_of;
use std::collections::{HashMap, HashSet};

/// The pages of one of the user's lists.
pub struct ListedPages<'a> {
    /// With the URLs that were requested.
    pub pages: Vec<CheckedPage<'a>>,
    /// The origin on which they were requested in place of their own.
    pub staging: Option<&'a str>,
    /// How many are still to be read.
    pub waiting: usize,
    pub is_of_sitemaps: bool,
}

#[derive(Clone, Copy)]
pub struct ReadPages<'a> {
    pub key_pages: &'a KeyPages,
    pub lists: &'a [ListedPages<'a>],
    pub expected: &'a [Expected],
    pub around: Surroundings<'a>,
}

pub struct JudgedPages<'a> {
    key_pages: &'a KeyPages,
    /// That of the new side's pages, and one for each list that was checked elsewhere.
    summaries: Vec<PageSummary>,
    /// Listed pages that were read on the live site, and so say nothing of the staging site.
    read_on_live: usize,
    /// The new side's, by URL. Each has its crawler, if it was judged for a chosen one.
    by_url: HashMap<String, Vec<(Option<String>, PageOutcome)>>,
}

impl<'a> ReadPages<'a> {
    /// `list` gives the key pages their clicks.
    pub fn judge(&self, key_urls: &[Expectation], list: &[(&str, u32)]) -> JudgedPages<'a> {
        let (keys, staging) =
            (self.key_pages.judge(key_urls, self.around), self.key_pages.staging());
        let (listed, mut summaries, read_on_live) = self.sorted_lists(staging.as_deref());

        let mut clicks: HashMap<&str, u32> = keys.iter().map(|it| (&*it.url, 0)).collect();
        let read = HashSet::<_>::from_iter(listed.iter().map(|it| it.url));
        // A list may have a million URLs, and few of them share a path with a key page.
        let paths = HashSet::<_>::from_iter(keys.iter().map(|it| path_of(&it.url)));
        let is_due =
            |url| !paths.is_empty() && paths.contains(&path_of(url)) && !read.contains(url);
        let unread = list.iter().filter(|it| is_due(it.0)).filter_map(|&(url, count)| {
            let key = self.key_pages.addresses(url).find_map(|it| clicks.get_key_value(&*it))?;
            Some((*key.0, count))
        });
        let unread = Vec::from_iter(unread);
        for (url, count) in unread.into_iter().chain(listed.iter().map(|it| (it.url, it.clicks))) {
            clicks.get_mut(url).into_iter().for_each(|it| *it = count.max(*it));
        }
        let mut pages: Vec<_> = keys.iter().map(|it| it.checked(clicks[&*it.url])).collect();
        let is_further = |page: &CheckedPage| {
            !clicks.contains_key(page.url) || page.after.has(Cause::MissesTarget)
        };
        pages.extend(listed.into_iter().filter(is_further));
        let summary = summarise(&pages, staging.as_deref(), self.expected);

        let mut by_url = HashMap::<_, Vec<_>>::new();
        for (at, (page, own)) in pages.iter().zip(&summary.outcomes).enumerate() {
            let lost = summary.apart.iter().filter(|it| it.conclusion == Conclusion::Stop);
            let lost = lost.filter(|it| page.after.has(it.cause)).map(|it| PageOutcome {
                group: PageGroup::Lost,
                cause: it.cause,
                conclusion: it.conclusion,
            });
            let entry = (keys.get(at).map(|it| it.crawler.clone()), lost.fold(*own, Ord::min));
            by_url.entry(page.url.to_owned()).or_default().push(entry);
        }
        summaries.insert(0, summary);
        JudgedPages { key_pages: self.key_pages, summaries, read_on_live, by_url }
    }

    /// Gives the pages that count with the key pages, the summaries of those that were checked
    /// elsewhere, and how many were read on the live site in place of `staging`.
    fn sorted_lists(
        &self,
        staging: Option<&str>,
    ) -> (Vec<CheckedPage<'a>>, Vec<PageSummary>, usize) {
        let KeyPages { old, new } = self.key_pages;
        let is_live = |page: &mut CheckedPage| {
            staging.is_some() && old.origins.iter().any(|it| is_same_site(it, page.url))
        };
        // A page that an export and a sitemap both list counts once, where it has its clicks.
        let mut lists = Vec::from_iter(self.lists);
        lists.sort_by_key(|list| list.is_of_sitemaps);
        let (mut listed, mut summaries, mut read_on_live) = (Vec::new(), Vec::new(), 0);
        let mut counted = HashSet::new();
        for list in lists {
            let is_own = |page: &CheckedPage| {
                list.staging.or(staging).is_none()
                    || origin(page.url).is_some_and(|it| new.origins.contains(&it))
            };
            let as_reviewed = |page: &CheckedPage<'a>| CheckedPage {
                is_block_reviewed: list.staging.is_none() || is_own(page),
                ..*page
            };
            let further = list.pages.iter().filter(|it| !counted.contains(it.url));
            let (own, mut others): (Vec<_>, Vec<_>) = further.map(as_reviewed).partition(is_own);
            counted.extend(list.pages.iter().map(|it| it.url));
            listed.extend(own);
            read_on_live += others.extract_if(.., is_live).count();
            summaries.push(summarise(&others, list.staging, self.expected));
        }
        (listed, summaries, read_on_live)
    }

    /// How many URLs of the bulk test's list, or else of the sitemaps, had no page read. `own` are
    /// those of the site, which the other list may have read, and `count` includes the rest.
    pub(crate) fn count_unread<'url>(
        &self,
        of_sitemaps: bool,
        own: impl Iterator<Item = &'url str>,
        count: usize,
    ) -> usize {
        let (same, others): (Vec<_>, Vec<_>) =
            self.lists.iter().partition(|it| it.is_of_sitemaps == of_sitemaps);
        let paths = |lists: &[&ListedPages<'a>]| {
            HashSet::<_>::from_iter(lists.iter().flat_map(|it| &it.pages).map(|it| path_of(it.url)))
        };
        let further = &paths(&others) - &paths(&same);
        let read = same.iter().map(|it| it.pages.len()).sum::<usize>()
            + own.filter(|url| !further.is_empty() && further.contains(&path_of(url))).count();
        count.saturating_sub(read)
    }

    /// The mark for it, if the new side is a staging site that its robots.txt closes.
    fn closed_staging(&self) -> Option<Expected> {
        let is_closed = |engine| {
            let access = self.around.sides[1].access(engine);
            access.site_wide_block().is_some() && !access.allows("/")
        };
        let origin = self.key_pages.staging().filter(|_| ENGINES.into_iter().all(is_closed))?;
        Some(Expected { origin, cause: Cause::Blocked })
    }

    /// Such a file is not the one that will go live.
    pub fn is_closed_on_purpose(&self) -> bool {
        self.closed_staging().is_some_and(|it| self.expected.contains(&it))
    }

    /// The robots.txt that the key URLs are held to.
    pub fn launched_file(&self) -> &Site {
        self.around.sides[usize::from(!self.is_closed_on_purpose())]
    }

    fn review_of_files(&self, context: Context, budget: &Budget) -> Review {
        let expectable = self.closed_staging();
        if self.is_closed_on_purpose() {
            let closed = Finding { expectable, ..FindingKind::ClosedOnPurpose.at(Level::Info) };
            return Review::of(
                vec![closed],
                Vec::new(),
                Context { key_urls: &[], list: &[], ..context },
            );
        }
        let mut review = review(self.around.sides[0], self.around.sides[1], context, budget);
        let homes = [self.key_pages.old_home(), self.key_pages.new.trails.first()];
        let homes = homes.map(|it| it?.assets(self.around.resolve));
        real_assets::settle_assets(
            &mut review.findings,
            self.key_pages,
            homes,
            context.list,
            self.around,
        );
        for finding in review.findings.iter_mut().filter(|it| it.level == Level::Stop) {
            use FindingKind::{HomeBlocked, SiteClosed, SiteMostlyClosed};
            if matches!(finding.kind, SiteClosed | SiteMostlyClosed | HomeBlocked) {
                finding.expectable = expectable.clone();
            }
        }
        review
    }
}

impl JudgedPages<'_> {
    /// `None` if the page was not read.
    pub fn outcome(&self, url: &str, crawler: &str) -> Option<PageOutcome> {
        let all = self.key_pages.addresses(url).find_map(|it| self.by_url.get(&it))?;
        let own = all.iter().find(|(name, _)| name.as_deref() == Some(crawler));
        own.or(all.first()).map(|(_, outcome)| *outcome)
    }
}

/// As [`review`], of the two sides in `pages`. Edits are reviewed without, since no edit of
/// robots.txt is to blame for a page's noindex.
pub fn review_with_pages(pages: ReadPages, context: Context, budget: &Budget) -> Review {
    let mut review = pages.review_of_files(context, budget);
    let names_assets = review.findings.iter().any(|it| it.kind == FindingKind::AssetsBlocked);
    let JudgedPages { summaries, read_on_live, .. } = pages.judge(context.key_urls, context.list);
    for summary in summaries {
        review.pages_read += summary.read.urls;
        review.findings.extend(summary.apart.iter().map(|total| finding(total, false)));
        for group in &summary.groups {
            let parts = group.parts.iter().filter(|it| it.conclusion != Conclusion::Go);
            let parts = parts.filter(|it| !(it.cause == Cause::AssetsBlocked && names_assets));
            let is_old = group.group == PageGroup::AsBefore;
            let list = if is_old { &mut review.existing } else { &mut review.findings };
            list.extend(parts.map(|total| finding(total, is_old)));
        }
    }
    let count = pages.lists.iter().map(|it| it.waiting).sum();
    review.is_about_pages = review.pages_read + count > 0;
    let unread = [
        (count > 0).then_some(FindingKind::PagesWaiting { count }),
        (read_on_live > 0).then_some(FindingKind::PagesReadOnLive),
    ];
    review.findings.extend(unread.into_iter().flatten().map(|it| it.at(Level::Check)));
    review.concluded()
}

fn finding(total: &CauseTotal, is_old: bool) -> Finding {
    let CauseTotal { cause, tally: Tally { urls: count, clicks }, is_shared, .. } = *total;
    let fault = PageFault { cause, count, clicks, is_shared: is_shared && count > 1 };
    let finding = match total.conclusion {
        Conclusion::Go => FindingKind::PagesExpected { fault }.at(Level::Info),
        Conclusion::Unknown => FindingKind::PagesUnread { fault }.at(Level::Check),
        Conclusion::Check if !is_old => FindingKind::PagesDoubtful { fault }.at(Level::Check),
        Conclusion::Stop | Conclusion::Check => FindingKind::PagesLost { fault }.at(Level::Stop),
    };
    Finding { examples: total.examples.clone(), expectable: total.expectable.clone(), ..finding }
}
