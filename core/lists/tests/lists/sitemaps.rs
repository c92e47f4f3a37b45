use crate::support::*;
use robotscope_core::Failure;
use robotscope_core::fetch::FetchFacts;
use robotscope_lists::limits::*;
use robotscope_lists::{ListError, SitemapKind, SitemapState, SkipReason, Walk};

fn dropped(bytes: impl AsRef<[u8]>) -> Walk {
    let mut walk = Walk::default();
    walk.add_file("file", bytes.as_ref());
    walk
}

fn index(paths: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    let entry = |path| format!("<sitemap><loc>https://a.example/{path}</loc></sitemap>");
    format!("<sitemapindex>{}</sitemapindex>", paths.into_iter().map(entry).collect::<String>())
}

/// Returns the walk and the number of requests that it made.
fn walk(serve: impl Fn(&str) -> Result<String, FetchFacts>) -> (Walk, usize) {
    let (mut walk, mut requests) = (Walk::default(), 0);
    walk.add_url("https://a.example/root");
    while let Some(request) = walk.next_request() {
        requests += 1;
        let ok = FetchFacts { status: Some(200), ..FetchFacts::default() };
        match serve(request.url.rsplit('/').next().unwrap()) {
            Ok(body) => walk.fetched(request.id, &ok, body.as_bytes()),
            Err(facts) => walk.fetched(request.id, &facts, b""),
        }
    }
    (walk, requests)
}

#[test]
fn every_format_gives_its_pages_and_nothing_else() {
    for text in [
        "\u{FEFF}\n<?xml version='1.0'?><urlset><url><loc>\n https://a.example/?a&amp;b </loc>\
         <image:image><image:loc>https://a.example/i.png</image:loc></image:image></url></urlset>",
        "<s:urlset><s:url><s:loc><![CDATA[https://a.example/?a&b]]></s:loc></s:url></s:urlset>",
        "<rss><channel><link>https://a.example/</link><item><atom:link href='https://a.example/x'/>\
         <link>https://a.example/?a&#38;b</link></item></channel></rss>",
        "<feed><link href='https://a.example/'/><entry><link rel='edit' href='https://a.example/x'/>\
         <link href='https://a.example/?a&amp;b'/></entry></feed>",
        "https://a.example/?a&b\r\n",
    ] {
        for walk in [dropped(text), dropped(gzip(text))] {
            assert_eq!(urls(walk.pages()), ["https://a.example/?a&b"], "{text}");
        }
        assert_eq!(urls(&read(text)), ["https://a.example/?a&b"], "{text}");
    }
}

#[test]
fn a_relative_entry_is_a_bad_row() {
    let walk = dropped("<urlset>\n<url><loc>/a</loc></url></urlset>");
    assert_eq!(skipped(walk.pages()), [(2, SkipReason::NotAbsolute)]);
}

#[test]
fn what_is_no_sitemap_says_why() {
    let laughs = "<!DOCTYPE urlset [<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>]><urlset>&b;</urlset>";
    let external = "<!DOCTYPE urlset [<!ENTITY x SYSTEM 'secret.txt'>]><urlset>&x;</urlset>";
    for (bytes, error) in [
        (laughs.into(), ListError::XmlEntities),
        (external.into(), ListError::XmlEntities),
        (
            "<urlset>\n<url><loc>https://a.example/?a&b;</loc></url></urlset>".into(),
            ListError::BrokenXml { line: 2 },
        ),
        ("<urlset>\n<url>\n<loc>https://a.exa".into(), ListError::BrokenXml { line: 3 }),
        (format!("<urlset>{}", "<a>".repeat(100_000)).into(), ListError::BrokenXml { line: 1 }),
        ("<!DOCTYPE html><html><p>Not found".into(), ListError::WebPage),
        ("<?xml version='1.0'?><svg/>".into(), ListError::NotSitemap),
        ("Not found".into(), ListError::NotSitemap),
        (Vec::new(), ListError::Empty),
        (gzip(vec![b' '; 1 << 20]).repeat(51), ListError::TooLarge { megabytes: 50 }),
    ] {
        assert_eq!(dropped(bytes).sitemaps()[0].state, SitemapState::Unreadable { error });
    }
}

#[test]
fn a_walk_reports_loops_and_failures() {
    let (walk, requests) = walk(|name| match name {
        "root" => Ok(index(["inner", "gone", "slow", "pages"])),
        "inner" => Ok(index(["root#again", "pages"])),
        "pages" => Ok("https://a.example/a\n".into()),
        "gone" => Err(FetchFacts { status: Some(404), ..FetchFacts::default() }),
        _ => Err(FetchFacts { status: Some(200), failure: Some(Failure::Timeout), hops: vec![] }),
    });
    let read = |kind, count, loops| SitemapState::Read { kind, count, overfull: false, loops };
    let states: Vec<_> = walk.sitemaps().iter().map(|it| it.state.clone()).collect();
    let expected = [
        read(SitemapKind::Index, 4, false),
        read(SitemapKind::Index, 2, true),
        SitemapState::Status { status: 404 },
        SitemapState::Failed { cause: Failure::Timeout },
        read(SitemapKind::Text, 1, false),
    ];
    assert_eq!((states, requests), (expected.to_vec(), 5));
    assert_eq!(walk.pages().source(0), Some("https://a.example/pages"));
}

#[test]
fn only_web_addresses_are_fetched() {
    let mut walk =
        dropped("<sitemapindex><sitemap><loc>file:///map.xml</loc></sitemap></sitemapindex>");
    assert_eq!((walk.next_request(), &walk.sitemaps()[1].state), (None, &SitemapState::BadAddress));
}

#[test]
fn an_endless_chain_of_indexes_stops_at_the_limit() {
    let (walk, requests) = walk(|name| Ok(index([name.parse().unwrap_or(0) + 1])));
    assert_eq!(
        (requests, walk.limit()),
        (MAX_SITEMAPS, Some(&ListError::TooManySitemaps { limit: 1_000 }))
    );
}

#[test]
fn a_walk_stops_at_a_million_urls() {
    let (walk, requests) =
        walk(|name| Ok(if name == "root" { index(0..9) } else { "http://a\n".repeat(500_001) }));
    assert_eq!((requests, walk.pages().len()), (3, MAX_URLS));
    assert_eq!(walk.limit(), Some(&ListError::TooManyUrls { limit: MAX_URLS }));
    assert!(matches!(walk.sitemaps()[1].state, SitemapState::Read { overfull: true, .. }));
}
