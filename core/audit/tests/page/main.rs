//! Indexing signals, their conflicts with robots.txt, resources and comparisons.

mod blocked;
mod canonical;
mod compare;
mod conflicts;
mod dates;
mod directives;
mod levels;
mod pace;
mod rendering;
mod resources;
mod served;
mod summary;

use robotscope_audit::page::{
    self, AccessByOrigin, CanonicalTag, Indexing, Markup, MetaTag, PageAnswer, PageEvidence,
    PageFacts,
};
use robotscope_core::internal::fetch::{FetchFacts, Field, Site};

const URL: &str = "https://example.com/report";
/// 2026-06-15T12:00:00Z.
const NOW: i64 = 1_781_524_800;

fn fields(pairs: &[(&str, &str)]) -> Option<Vec<Field>> {
    Some(
        pairs
            .iter()
            .map(|&(name, value)| Field { name: name.into(), value: value.into() })
            .collect(),
    )
}

fn markup(tags: &[(&str, &str)]) -> Markup {
    let tag = |&(name, content): &(&str, &str)| MetaTag {
        name: name.into(),
        content: content.into(),
        offset: 0,
    };
    Markup { tags: tags.iter().map(tag).collect(), ..Markup::default() }
}

fn with_canonicals(hrefs: &[&str]) -> Markup {
    let tag =
        |href: &&str| CanonicalTag { href: href.to_string(), in_head: true, ..Default::default() };
    Markup { canonicals: hrefs.iter().map(tag).collect(), ..Markup::default() }
}

fn page_with(tags: &[(&str, &str)], headers: &[(&str, &str)]) -> PageFacts {
    PageFacts {
        url: URL.into(),
        is_open: true,
        status: Some(200),
        rendered: Some(markup(tags)),
        headers: fields(headers),
        ..PageFacts::default()
    }
}

fn tagged(content: &str) -> PageFacts {
    page_with(&[("robots", content)], &[])
}

fn with_headers(values: &[&str]) -> PageFacts {
    page_with(&[], &values.iter().map(|&value| ("X-Robots-Tag", value)).collect::<Vec<_>>())
}

/// Stands in for the browser's URL parser.
fn resolve(href: &str, base: &str) -> Option<String> {
    let directory = &base[..=base.rfind('/')?];
    Some(if href.contains(':') { href.to_owned() } else { format!("{directory}{href}") })
}

fn read_as(crawler: &str, facts: &PageFacts) -> Indexing {
    page::indexing(facts, &answered(404, ""), crawler, NOW, &resolve)
}

fn read(facts: &PageFacts) -> Indexing {
    read_as("Googlebot", facts)
}

fn seen(facts: PageFacts) -> PageEvidence {
    PageEvidence { facts, ..PageEvidence::default() }
}

fn answer_under(site: &Site, evidence: PageEvidence) -> PageAnswer {
    let mut origins = AccessByOrigin::new("Googlebot");
    origins.add(URL, site);
    page::page_answer(&evidence, site, &origins, NOW, &resolve)
}

fn answered(status: u16, body: &str) -> Site {
    Site::fetched(FetchFacts { status: Some(status), ..FetchFacts::default() }, body.as_bytes())
}

/// Each origin with the rules of its `*` group.
fn hosts(files: &[(&str, &str)]) -> AccessByOrigin {
    let mut hosts = AccessByOrigin::new("Googlebot");
    for (origin, rules) in files {
        hosts.add(origin, &answered(200, &format!("User-agent: *\n{rules}")));
    }
    hosts
}
