//! One URL's row: its page answer, and every cause that holds for it.

use super::cause::{Cause, PageCauses};
use super::trail::Trail;
use crate::page::{
    AccessByOrigin, IndexingState, PageAnswer, PageEvidence, PageFacts, PageLevel, Redirect,
    Resolve, ServedPage, canonical, origin, page_answer,
};
use robotscope_core::internal::fetch::{FetchFacts, Site, is_login_address};
use robotscope_core::internal::url::{form_of, path_of, split};
use robotscope_core::{Failure, Verdict};
use serde::Serialize;

/// What a trail is judged with.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub files: &'a AccessByOrigin,
    /// In seconds since 1970.
    pub now: i64,
    pub resolve: Resolve<'a>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    /// Of the URL itself. The rest is about where it ends.
    pub verdict: Verdict,
    pub status: Option<u16>,
    pub redirects: usize,
    pub final_url: String,
    pub final_status: Option<u16>,
    pub failure: Option<Failure>,
    pub indexing: IndexingState,
    /// The first that counts, also if it is the page itself.
    pub canonical: Option<String>,
    pub level: PageLevel,
    pub causes: PageCauses,
}

impl Trail {
    pub fn inspect(&self, setting: Setting) -> Inspection {
        let chain = self.chain(setting.resolve);
        let (evidence, end) = (self.evidence(&chain), chain.pages.last());
        let resolve = &self.resolving(setting.resolve);
        let moving = Setting { resolve, ..setting };
        let answer = judge(&evidence, moving);
        let verdict = setting.files.file_for(&self.url).map_or(Verdict::Unknown, |file| {
            let as_seen =
                setting.files.verdict(&self.url).filter(|_| !file.site.refused_identity());
            as_seen.unwrap_or(Verdict::Allowed)
        });

        let facts = &evidence.facts;
        let is_page = facts.status.is_some_and(|status| (200..300).contains(&status));
        let links = if is_page { canonical(facts, setting.resolve).links } else { Vec::new() };
        let named = links.into_iter().find(|link| link.counts).and_then(|link| link.url);
        let is_temporary = |hop: &Redirect| matches!(hop.status, 302 | 303 | 307);
        let ends_at_login = evidence.redirects.iter().any(is_temporary)
            && is_login_address(&facts.url)
            && !is_login_address(&self.url);
        let shows_headers = is_page && !ends_at_login && origin(&facts.url) == origin(&self.url);
        let shows_tags = shows_headers && facts.has_tags();
        let mut causes = PageCauses { shows_headers, shows_tags, ..PageCauses::default() };
        let (mut level, is_blocked) = (answer.level, verdict == Verdict::Blocked);
        if self.is_live(&facts.url) {
            causes.add([Cause::EndsOnLive]);
            level = PageLevel::Unknown;
        } else {
            causes.add(self.causes_behind(&evidence, &answer, is_blocked, moving, end));
            causes.add(
                ends_at_login.then_some(Cause::EndsAtLogin).filter(|_| level < PageLevel::Unknown),
            );
            if let Some(url) = named.as_ref().filter(|it| self.is_future_address(it, &facts.url)) {
                causes.future_origin = origin(url);
                causes.add([Cause::CanonicalOtherHost]);
                level = level.min(PageLevel::Check);
            }
            // After the launch, a canonical on another spelling of the site is still not the page itself.
            let on_live = named.iter().filter(|it| self.is_live(it)).filter_map(|it| origin(it));
            causes.add(on_live.map(|it| match self.live.contains(&it) {
                true => Cause::CanonicalLive,
                false => Cause::CanonicalDoubtful,
            }));
        }
        if is_blocked {
            let says_noindex = causes.has(Cause::Noindex) || causes.has(Cause::NoindexHeader);
            let is_unread = says_noindex && chain.redirects() == 0;
            causes
                .add([Cause::Blocked].into_iter().chain(is_unread.then_some(Cause::NoindexUnread)));
            level = PageLevel::Stop;
        } else if causes.all == [Cause::Indexable] && chain.redirects() > 0 {
            causes.all = vec![Cause::Redirected];
        }
        Inspection {
            verdict,
            status: self.responses.first().and_then(|it| it.facts.status),
            redirects: chain.redirects(),
            final_url: end.map_or(&self.url, |it| &it.facts.url).clone(),
            final_status: end.and_then(|it| it.facts.status),
            failure: end.and_then(|it| it.failure),
            indexing: answer.indexing.state,
            canonical: named,
            level,
            causes,
        }
    }

    /// A block or a noindex hides what else is wrong, so each is lifted in turn, as a launch will.
    fn causes_behind(
        &self,
        evidence: &PageEvidence,
        answer: &PageAnswer,
        is_blocked: bool,
        setting: Setting,
        end: Option<&ServedPage>,
    ) -> Vec<Cause> {
        let opened = is_blocked.then(|| self.with_own_site_open(evidence, answer, setting.files));
        let setting = Setting { files: opened.as_ref().unwrap_or(setting.files), ..setting };
        let causes_of = |evidence: &PageEvidence| Cause::all_in(&judge(evidence, setting), end);
        let mut found = if is_blocked { causes_of(evidence) } else { Cause::all_in(answer, end) };
        let mut lifted = None;
        for noindex in [Cause::NoindexHeader, Cause::Noindex] {
            if found.contains(&noindex) {
                let lifted: &mut PageEvidence = lifted.get_or_insert_with(|| evidence.clone());
                let own = origin(&lifted.facts.url);
                let target = lifted.target.as_mut().map(|it| &mut it.facts);
                let target = target.filter(|it| origin(&it.url) == own);
                [&mut lifted.facts].into_iter().chain(target).for_each(|it| lift(noindex, it));
                found.extend(causes_of(lifted));
            }
        }
        found
    }

    fn with_own_site_open(
        &self,
        evidence: &PageEvidence,
        answer: &PageAnswer,
        files: &AccessByOrigin,
    ) -> AccessByOrigin {
        let mut opened = AccessByOrigin::new(files.crawler());
        let hops = evidence.redirects.iter().map(|hop| &hop.url);
        for url in hops.chain([&evidence.facts.url]).chain(&answer.indexing.canonical.targets) {
            if let Some(file) = files.file_for(url) {
                opened.share(url, file.clone());
            }
        }
        opened.add(&self.url, &Site::from_file(b""));
        opened
    }
}

impl Inspection {
    /// Notes it if the URL does not end at `target`, which a redirect map gives as a URL or a path.
    /// On a staging site, only the path counts.
    pub fn aim_at(&mut self, target: &str, is_staging: bool, resolve: Resolve) {
        let intended = match (form_of(target), split(target)) {
            (Err(_), _) => return,
            (_, (Some(_), ..) | (None, "", _)) => resolve(target, &self.final_url),
            _ => resolve(&format!("//{target}"), &self.final_url),
        };
        let ends_there = intended.is_some_and(|url| {
            path_of(&url) == path_of(&self.final_url)
                && (is_staging || origin(&url) == origin(&self.final_url))
        });
        let is_seen = self.final_status.is_some() && !self.causes.all.iter().any(is_withheld);
        if ends_there {
            self.causes.all.retain(|it| *it != Cause::EndsAtHome);
            if self.causes.all.is_empty() {
                self.causes.add([Cause::Redirected]);
            }
            if self.causes.all[0] >= Cause::Canonicalised {
                self.level = PageLevel::Ok;
            }
        } else if is_seen {
            self.causes.add([Cause::MissesTarget]);
            self.level = self.level.min(PageLevel::Check);
        }
    }
}

fn is_withheld(cause: &Cause) -> bool {
    (Cause::BotFilter..=Cause::EndsOnLive).contains(cause)
}

fn judge(evidence: &PageEvidence, Setting { files, now, resolve }: Setting) -> PageAnswer {
    let judge_under = |site: &Site| page_answer(evidence, site, files, now, resolve);
    match files.file_for(&evidence.facts.url) {
        Some(file) => judge_under(&file.site),
        None => judge_under(&Site::fetched(FetchFacts::default(), b"")),
    }
}

fn lift(noindex: Cause, facts: &mut PageFacts) {
    match noindex {
        Cause::NoindexHeader => {
            facts.headers.iter_mut().for_each(|all| all.retain(|it| it.name != "x-robots-tag"))
        }
        _ => facts.served.iter_mut().for_each(|markup| markup.tags.clear()),
    }
}
