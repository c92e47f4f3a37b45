//! The pages that a review reads: the home page and the key URLs, on each side that is a site.

use super::ENGINES;
use crate::inspect::{CheckedPage, PageCauses, Setting, Stake, Trail, on_origin};
use crate::page::{AccessByOrigin, Resolve, is_same_site, origin};
use robotscope_core::Verdict;
use robotscope_core::expectations::Expectation;
use robotscope_core::internal::fetch::Site;
use robotscope_core::internal::url::origin_of;
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};

/// A host makes it with [`KeyPages::plan`], and completes its trails.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct KeyPages {
    pub old: SidePages,
    pub new: SidePages,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct SidePages {
    /// Those that its robots.txt governs, from the one that was named to where the site lives. Empty
    /// for a file.
    pub origins: Vec<String>,
    /// The home page comes first. The old side has none if both sides are one site.
    pub trails: Vec<Trail>,
}

/// What the trails are judged with.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// The old and the new robots.txt, which judge their own sides.
    pub sides: [&'a Site; 2],
    /// Those of the other origins that the trails needed, each with its URL.
    pub files: &'a [(String, Site)],
    /// In seconds since 1970.
    pub now: i64,
    pub resolve: Resolve<'a>,
}

/// A key page, judged for one crawler.
#[derive(Debug)]
pub(super) struct KeyPage {
    pub url: String,
    pub crawler: String,
    stake: Stake,
    after: PageCauses,
    before: Option<PageCauses>,
}

impl KeyPage {
    pub(super) fn checked(&self, clicks: u32) -> CheckedPage<'_> {
        let Self { url, stake, after, before, .. } = self;
        let before = before.as_ref();
        CheckedPage { url, clicks, stake: *stake, after, before, is_block_reviewed: true }
    }
}

impl KeyPages {
    /// `new` is not empty. Where it is the old side's site, as for a draft, its pages do not change
    /// with the file, and only those that must be indexable are read unless `reads_all`. `aliases`
    /// are further origins that are known to redirect to that site's robots.txt.
    pub fn plan(
        [old, new]: [&[String]; 2],
        aliases: &[String],
        key_urls: &[Expectation],
        reads_all: bool,
    ) -> Self {
        let side = |origins: &[String]| SidePages { origins: origins.to_vec(), trails: Vec::new() };
        let mut plan = Self { old: side(old), new: side(new) };
        let is_one_site = plan.is_one_site();
        let is_read = |it: &&Expectation| it.indexable || reads_all || !is_one_site;
        let urls = Vec::from_iter(open(key_urls).filter(is_read).map(|it| it.url.as_str()));
        // A staging site may take its robots.txt from the live one, and still has pages of its own.
        let is_new = |it: &String| is_one_site || !old.contains(it);
        let home = new.iter().rfind(|it| is_new(it));
        let Some(home) = home.filter(|_| !urls.is_empty() || !is_one_site || reads_all) else {
            return plan;
        };
        // After a move to another domain, an old URL's own redirect says where it has gone.
        let has_moved = |it: &String| {
            (new.contains(it) || is_one_site && aliases.contains(it))
                && is_new(it)
                && !is_same_site(it, home)
        };
        let live = if is_one_site { &[] } else { old };
        let trail = |url| {
            let moved = origin_of(url).filter(has_moved);
            Trail::new(&on_origin(moved.as_ref().unwrap_or(home), url), live)
        };
        let mut seen = HashSet::new();
        plan.new.trails = ["/"]
            .into_iter()
            .chain(urls)
            .map(trail)
            .filter(|it| seen.insert(it.url.clone()))
            .collect();
        if let Some(origin) = old.last().filter(|_| !is_one_site) {
            let before = |it: &Trail| Trail::new(&on_origin(origin, &it.url), &[]);
            plan.old.trails = plan.new.trails.iter().map(before).collect();
        }
        plan
    }

    pub fn is_one_site(&self) -> bool {
        self.new.origins.first().is_some_and(|it| self.old.origins.contains(it))
    }

    /// The origin of the new side's pages, if that is another site than the old side.
    pub(crate) fn staging(&self) -> Option<String> {
        origin(&self.new.trails.first().filter(|_| !self.is_one_site())?.url)
    }

    /// The files that judge the old side's pages, and those that judge the new side's.
    pub fn files(&self, crawler: &str, around: Surroundings) -> [AccessByOrigin; 2] {
        let mut old = AccessByOrigin::new(crawler);
        around.files.iter().for_each(|(url, site)| old.add(url, site));
        self.old.origins.iter().for_each(|origin| old.add(origin, around.sides[0]));
        let mut new = old.clone();
        self.new.origins.iter().for_each(|origin| new.add(origin, around.sides[1]));
        [old, new]
    }

    /// Where the page of one of the site's URLs may have been read: on its own origin, or else at home.
    pub(super) fn addresses(&self, url: &str) -> impl Iterator<Item = String> {
        let home = self.new.trails.first().and_then(|it| origin(&it.url));
        let own = origin_of(url).filter(|it| self.is_one_site() || !self.old.origins.contains(it));
        let origins = own.into_iter().chain(home.or(self.new.origins.last().cloned()));
        origins.map(move |it| on_origin(&it, url))
    }

    /// The home page before the change, which a draft leaves as it is.
    pub(super) fn old_home(&self) -> Option<&Trail> {
        if self.is_one_site() { &self.new } else { &self.old }.trails.first()
    }

    /// A page is listed for a further crawler only if that fares otherwise.
    pub(super) fn judge(&self, key_urls: &[Expectation], around: Surroundings) -> Vec<KeyPage> {
        let trails = self.new.trails.iter().enumerate();
        let places: HashMap<_, _> = trails.map(|(at, it)| (&*it.url, at)).collect();
        // With no old page to go by, a key URL's fault may well be new.
        let open_stake = if self.old.trails.is_empty() { Stake::Wanted } else { Stake::Listed };
        let keys = open(key_urls).map(|it| {
            (&*it.url, &*it.crawler, if it.indexable { Stake::Indexable } else { open_stake })
        });
        let mut asked =
            Vec::from_iter(ENGINES.map(|it| ("/", it, Stake::Wanted)).into_iter().chain(keys));
        asked.sort_by_key(|(.., stake)| *stake);

        let mut files = HashMap::new();
        let mut judged = Vec::from_iter(self.new.trails.iter().map(|_| Vec::<KeyPage>::new()));
        for (url, crawler, stake) in asked {
            let Some(&at) = self.addresses(url).find_map(|it| places.get(&*it)) else { continue };
            let [old, new] = files.entry(crawler).or_insert_with(|| self.files(crawler, around));
            let Surroundings { now, resolve, .. } = around;
            let causes =
                |trail: &Trail, files: &_| trail.inspect(Setting { files, now, resolve }).causes;
            let trail = &self.new.trails[at];
            let (after, before) =
                (causes(trail, new), self.old.trails.get(at).map(|it| causes(it, old)));
            if judged[at].iter().all(|it| (&it.after, &it.before) != (&after, &before)) {
                let (crawler, url) = (crawler.into(), trail.url.clone());
                judged[at].push(KeyPage { crawler, url, stake, after, before });
            }
        }
        judged.into_iter().flatten().collect()
    }
}

fn open(key_urls: &[Expectation]) -> impl Iterator<Item = &Expectation> {
    key_urls.iter().filter(|it| it.verdict == Verdict::Allowed && it.is_well_formed())
}
