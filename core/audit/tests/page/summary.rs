//! What must hold for any two sites, whose pages are drawn from a few kinds.

use crate::served::resolve;
use crate::{NOW, answered, fields};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use robotscope_audit::Conclusion;
use robotscope_audit::inspect::{
    Cause, CheckedPage, Expected, Inspection, Need, PageGroup, PageSummary, Setting, Stake, Trail,
    for_trails, summarise,
};
use robotscope_audit::page::{AccessByOrigin, PageLevel, ServedPage};
use robotscope_core::Failure;
use robotscope_core::internal::fetch::{FetchFacts, Hop};

const LIVE: &str = "https://live.test";
const STAGING: &str = "https://staging.test";
const PATHS: [&str; 5] = ["/", "/a", "/b", "/c", "/d"];

#[derive(Clone, Copy, Debug)]
enum Page {
    Plain,
    Noindex,
    Status(u16),
    Redirect(u16, usize),
    Canonical(usize),
    Fails,
}

#[derive(Clone, Copy, Debug)]
struct Host {
    pages: [Page; 5],
    is_closed: bool,
    has_header: bool,
}

fn any_host() -> impl Strategy<Value = Host> {
    let page = prop_oneof![
        6 => Just(Page::Plain),
        1 => Just(Page::Noindex),
        1 => prop::sample::select(vec![404, 429, 500]).prop_map(Page::Status),
        2 => (301..303u16, 0..5usize).prop_map(|(status, to)| Page::Redirect(status, to)),
        2 => (0..5usize).prop_map(Page::Canonical),
        1 => Just(Page::Fails),
    ];
    prop::array::uniform5(page).prop_map(|pages| Host {
        pages,
        is_closed: false,
        has_header: false,
    })
}

impl Host {
    fn serve(&self, origin: &str, url: &str) -> ServedPage {
        let headers =
            fields(&[("x-robots-tag", if self.has_header { "noindex" } else { "all" })]).unwrap();
        let mut facts = FetchFacts { status: Some(200), headers, ..FetchFacts::default() };
        let mut body = String::new();
        match self.pages[PATHS.iter().position(|path| url == format!("{origin}{path}")).unwrap()] {
            Page::Plain => {}
            Page::Noindex => body += "<meta name=robots content=noindex>",
            Page::Status(status) => facts.status = Some(status),
            Page::Redirect(status, to) => {
                facts.status = Some(status);
                facts.hops.push(Hop {
                    status,
                    location: format!("{origin}{}", PATHS[to]),
                    headers: Vec::new(),
                });
            }
            Page::Canonical(to) => body = format!("<link rel=canonical href={}>", PATHS[to]),
            Page::Fails => (facts.status, facts.failure) = (None, Some(Failure::Timeout)),
        }
        for_trails(ServedPage::read(url, &facts, body.as_bytes(), &resolve))
    }

    fn inspect(&self, origin: &str) -> Vec<Inspection> {
        let rule = if self.is_closed { "/" } else { "/elsewhere" };
        let inspect = |path| {
            let (mut trail, mut files) =
                (Trail::new(&format!("{origin}{path}"), &[]), AccessByOrigin::new("Googlebot"));
            while let Some(need) = trail.need(&files, &resolve) {
                match need {
                    Need::File(url) => {
                        files.add(&url, &answered(200, &format!("User-agent: *\nDisallow: {rule}")))
                    }
                    Need::Page(url) => trail.responses.push(self.serve(origin, &url)),
                }
                assert!(trail.responses.len() <= PATHS.len() + 1);
            }
            trail.inspect(Setting { files: &files, now: NOW, resolve: &resolve })
        };
        PATHS.map(inspect).into()
    }
}

fn compare(live: Option<&Host>, staging: &Host, expected: &[Cause]) -> PageSummary {
    let (before, after) = (live.map(|it| it.inspect(LIVE)), staging.inspect(STAGING));
    let page = |at: usize| CheckedPage {
        url: PATHS[at],
        clicks: 1 << at,
        stake: Stake::Listed,
        after: &after[at].causes,
        before: before.as_ref().map(|it| &it[at].causes),
        is_block_reviewed: false,
    };
    let expected =
        Vec::from_iter(expected.iter().map(|&cause| Expected { origin: STAGING.into(), cause }));
    summarise(&Vec::from_iter((0..PATHS.len()).map(page)), live.map(|_| STAGING), &expected)
}

#[test]
fn a_canonical_on_another_spelling_of_the_live_site_is_no_third_host() {
    for (named, cause) in [
        (LIVE, Cause::CanonicalLive),
        ("http://live.test", Cause::CanonicalDoubtful),
        ("https://www.live.test", Cause::CanonicalDoubtful),
        ("https://blog.live.test", Cause::CanonicalOtherHost),
    ] {
        let mut trail = Trail::new(&format!("{STAGING}/a"), &[LIVE.into()]);
        let (mut files, body) =
            (AccessByOrigin::new("Googlebot"), format!("<link rel=canonical href={named}/a>"));
        let facts = FetchFacts { status: Some(200), ..FetchFacts::default() };
        while let Some(need) = trail.need(&files, &resolve) {
            match need {
                Need::File(url) => files.add(&url, &answered(404, "")),
                Need::Page(url) => {
                    trail.responses.push(ServedPage::read(&url, &facts, body.as_bytes(), &resolve))
                }
            }
        }
        let found = trail.inspect(Setting { files: &files, now: NOW, resolve: &resolve });
        assert_eq!(found.causes.all[0], cause, "{named}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_list_concludes_as_its_gravest_row_and_counts_each_page_once(host in any_host(), has_header: bool) {
        let host = Host { has_header, ..host };
        let (summary, rows) = (compare(None, &host, &[]), host.inspect(STAGING));
        prop_assert_eq!(summary.conclusion == Conclusion::Stop, rows.iter().any(|it| it.level == PageLevel::Stop));
        prop_assert_eq!(summary.conclusion == Conclusion::Go, rows.iter().all(|it| it.level == PageLevel::Ok));
        prop_assert_eq!(summary.groups.iter().map(|it| it.tally.clicks).sum::<u64>(), 31);
    }

    #[test]
    fn a_copy_loses_nothing_and_a_lost_page_is_a_stop(live in any_host(), staging in any_host()) {
        prop_assert!(matches!(compare(Some(&live), &live, &[]).conclusion, Conclusion::Go | Conclusion::Unknown));
        let mut pairs = live.inspect(LIVE).into_iter().zip(staging.inspect(STAGING));
        if pairs.any(|(before, after)| before.level == PageLevel::Ok && after.level == PageLevel::Stop) {
            prop_assert_eq!(compare(Some(&live), &staging, &[]).conclusion, Conclusion::Stop);
        }
    }

    #[test]
    fn what_is_expected_on_staging_changes_no_other_finding(live in any_host(), open in any_host(), is_closed: bool, has_header: bool) {
        let faults = |summary: PageSummary| {
            let outcomes = summary.outcomes.iter().map(|it| (it.group < PageGroup::AsBefore).then_some(*it));
            (summary.conclusion, Vec::from_iter(outcomes))
        };
        let guarded = compare(Some(&live), &Host { is_closed, has_header, ..open }, &[Cause::Blocked, Cause::NoindexHeader]);
        prop_assert_eq!(faults(guarded), faults(compare(Some(&live), &open, &[])));
    }
}
