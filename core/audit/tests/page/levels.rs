//! The one answer for a page, and its level.

use crate::*;
use robotscope_audit::page::PageLevel::{Check, Ok, Stop, Unknown};
use robotscope_audit::page::PageRemark::{self, *};
use robotscope_audit::page::{
    CrawlerVisit, Likeness, PageLevel, Redirect, Resource, ResourceKind, ServedPage, Sign,
    Treatment,
};

fn gravest(evidence: PageEvidence) -> (PageLevel, PageRemark) {
    let answer = answer_under(&answered(200, "User-agent: *\nDisallow: /private"), evidence);
    (answer.level, answer.findings[0].remark.clone())
}

fn at(url: &str) -> PageFacts {
    PageFacts { url: url.into(), ..page_with(&[], &[]) }
}

fn naming(url: &str, canonical: &str) -> PageFacts {
    PageFacts { rendered: Some(with_canonicals(&[canonical])), ..at(url) }
}

#[test]
fn a_canonical_is_as_good_as_the_page_that_it_names() {
    const TARGET: &str = "https://example.com/a";
    let status = |status| PageFacts { status: Some(status), ..at(TARGET) };
    for (facts, expected) in [
        (at(TARGET), (Ok, CanonicalHealthy)),
        (status(404), (Stop, CanonicalStatus { status: 404 })),
        (status(204), (Stop, CanonicalStatus { status: 204 })),
        (PageFacts { url: TARGET.into(), ..tagged("noindex") }, (Stop, CanonicalNoindex)),
        (status(301), (Check, CanonicalRedirects)),
        (naming(TARGET, "b"), (Check, CanonicalChain)),
        (status(429), (Unknown, CanonicalUnread)),
        (at("https://example.com/another"), (Unknown, CanonicalNotRequested)),
    ] {
        let target = Some(ServedPage { facts, failure: None, ..Default::default() });
        assert_eq!(gravest(PageEvidence { target, ..seen(naming(URL, TARGET)) }), expected);
    }
    assert_eq!(gravest(seen(naming(URL, "private"))), (Stop, CanonicalBlocked));
    let host = "staging.example.com".to_owned();
    let elsewhere = naming(URL, "https://staging.example.com/report");
    assert_eq!(gravest(seen(elsewhere)), (Check, CanonicalOtherHost { host }));
}

#[test]
fn a_canonical_that_only_drops_tracking_parameters_keeps_the_clean_sign() {
    let sign = |query: &str, canonical| {
        let evidence = seen(naming(&format!("{URL}?{query}"), canonical));
        answer_under(&answered(404, ""), evidence).sign
    };
    assert_eq!(sign("utm_source=a&gclid=1", "report"), Sign::Fine);
    assert_eq!(sign("page=2&UTM_medium=b", "report?page=2"), Sign::Fine);
    assert_eq!(sign("page=2&utm_medium=b", "report"), Sign::Canonicalised);
    assert_eq!(sign("utm_medium=b", "other"), Sign::Canonicalised);
}

#[test]
fn the_way_to_a_page_counts() {
    let via = |hops: &[(&str, u16)], facts| {
        let hop = |&(url, status): &(&str, u16)| Redirect {
            url: resolve(url, URL).unwrap(),
            status,
            by_page: status == 200,
        };
        gravest(PageEvidence { redirects: hops.iter().map(hop).collect(), ..seen(facts) })
    };
    let home = || at("https://example.com/");
    assert_eq!(via(&[("a", 301), ("b", 308), ("c", 200)], at(URL)), (Ok, Indexing));
    assert_eq!(via(&[("a", 301), ("b", 307)], at(URL)), (Check, TemporaryRedirect { status: 307 }));
    assert_eq!(via(&[("a", 301); 4], at(URL)), (Check, LongChain { count: 4 }));
    assert_eq!(via(&[("shoes", 301)], home()), (Check, EndsAtHome));
    for start in ["http://example.com/", "index.php?a", "en-gb/"] {
        assert_eq!(via(&[(start, 301)], home()), (Ok, Indexing), "{start}");
    }
    assert_eq!(via(&[("private", 301)], at(URL)), (Stop, RedirectBlocked));
    assert_eq!(via(&[("https://mail.example/out", 200)], home()), (Ok, Indexing));
    let failed = PageFacts { url: URL.into(), ..PageFacts::default() };
    assert_eq!(via(&[("report", 302), ("a", 302)], failed), (Stop, RedirectLoop));
}

#[test]
fn a_title_that_says_not_found_may_be_a_soft_404() {
    let level = |title: &str| {
        let rendered = Some(Markup { title: title.into(), ..Markup::default() });
        gravest(seen(PageFacts { rendered, ..at(URL) })).0
    };
    for title in [
        "Page not found | Shop",
        "Shop - 404",
        "Error 404: Not Found",
        "Oops! That page can’t be found.",
        "Seite nicht gefunden – Laden",
    ] {
        assert_eq!(level(title), Check, "{title}");
    }
    for title in ["How to fix 404 Not Found", "Peugeot 404", "Lost and found", ""] {
        assert_eq!(level(title), Ok, "{title}");
    }
    assert_eq!(gravest(seen(PageFacts { status: Some(204), ..at(URL) })), (Stop, Indexing));
}

#[test]
fn only_blocked_resources_that_make_the_content_count() {
    let loading = |url: &str, kind| {
        let resources = vec![Resource { url: resolve(url, URL).unwrap(), kind }];
        gravest(PageEvidence { resources, ..seen(at(URL)) })
    };
    assert_eq!(loading("private/a", ResourceKind::Api), (Check, ResourcesBlocked { count: 1 }));
    assert_eq!(loading("private/a", ResourceKind::Image).0, Ok);
    assert_eq!(loading("private/cart.js", ResourceKind::Api).0, Ok);
    assert_eq!(loading("https://ads.example/private", ResourceKind::Script).0, Ok);
}

#[test]
fn a_crawler_that_is_served_something_else_is_a_check() {
    let level = |treatment, robots| {
        let visit = Some(CrawlerVisit { treatment, status: None, robots });
        gravest(PageEvidence { visit, ..seen(at(URL)) }).0
    };
    assert_eq!(level(Treatment::Same, Likeness::Same), Ok);
    assert_eq!(level(Treatment::Refused, Likeness::Same), Check);
    assert_eq!(level(Treatment::Same, Likeness::Differs), Check);
}
