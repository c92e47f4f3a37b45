//! Any text gives a clean path, and is safe as a crawler's name, a sitemap, a page or its header.

#![no_main]

use robotscope_audit::page::{CanonicalTag, Markup, MetaTag, PageFacts, indexing, read_markup};
use robotscope_core::crawlers::Crawler;
use robotscope_core::internal::fetch::{FetchFacts, Field, Site};
use robotscope_core::internal::sitemap_lines::sitemap_fault;
use robotscope_core::internal::url::{origin_of, path_of};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let path = path_of(text);
    assert!(path.starts_with('/') && path.bytes().all(|b| b.is_ascii_graphic() && b != b'#'));
    assert_eq!(path_of(&format!("https://example.com{path}")), path);
    assert!(
        origin_of(text).is_none_or(|origin| origin.starts_with("http") && !origin.contains('@'))
    );
    assert!(
        sitemap_fault(&Default::default(), text).is_some()
            || text[..4].eq_ignore_ascii_case("http")
    );
    Crawler::named(text).user_agent();
    _ = robotscope_lists::check_url(text);

    let field = |name: &str| Field { name: name.into(), value: text.into() };
    let facts = PageFacts {
        status: Some(200),
        headers: Some(vec![field("x-robots-tag"), field("link")]),
        headers_joined: text.len().is_multiple_of(2),
        rendered: Some(Markup {
            is_filter_page: false,
            tags: vec![MetaTag { name: "robots".into(), content: text.into(), offset: 0 }],
            noscript_tags: Vec::new(),
            refreshes: vec![text.into()],
            base: text.into(),
            title: text.into(),
            heading: text.into(),
            canonicals: vec![CanonicalTag {
                href: text.into(),
                in_head: true,
                ..Default::default()
            }],
        }),
        served: Some(read_markup(text)),
        ..PageFacts::default()
    };
    let site = Site::fetched(FetchFacts { status: Some(404), ..FetchFacts::default() }, b"");
    indexing(&facts, &site, "Googlebot", 0, &|link, _| Some(link.to_owned()));
});
