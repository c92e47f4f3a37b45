//! How a scraper uses the crate: `cargo run --package robotscope-core --example polite_scraper`.
//!
//! It reads a canned response where yours would call an HTTP client.

use robotscope_core::{Failure, Policy, is_stale};
use std::time::Instant;

const NAME: &str = "ExampleBot";

/// Follow up to `MAX_REDIRECTS`, read up to `MAX_BYTES + 1`, and send your crawler's own User-Agent.
fn get_robots_txt() -> Result<(u16, Vec<u8>), Failure> {
    let file = "User-agent: *\nDisallow: /*?sort=\nCrawl-delay: 1.5\nSitemap: https://shop.example/map.xml";
    Ok((200, file.into()))
}

fn fetch_policy() -> Policy {
    match get_robots_txt() {
        Ok((status, body)) => Policy::from_response(status, &body),
        Err(failure) => Policy::Unknown(failure),
    }
}

fn main() {
    let policy = fetch_policy();
    let (mut access, mut fetched) = (policy.access(NAME), Instant::now());

    for sitemap in policy.robots().iter().flat_map(|robots| robots.sitemaps()) {
        println!("sitemap: {sitemap}");
    }
    println!("pause between requests: {:?}", access.crawl_delay().unwrap_or_default());

    for url in ["https://shop.example/boots", "https://shop.example/boots?sort=price"] {
        if is_stale(fetched.elapsed()) {
            (access, fetched) = (fetch_policy().access(NAME), Instant::now());
        }
        let decision = access.check(url);
        match decision.rule {
            Some(rule) => println!("{:?}: {url} ({rule}, line {})", decision.verdict, rule.line()),
            None => println!("{:?}: {url}", decision.verdict),
        }
    }
}
