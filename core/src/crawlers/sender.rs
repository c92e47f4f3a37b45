//! Who sent a request of a log.

use super::naming::{has_crawler_word, mentions};
use super::{CATALOGUE, Crawler, KnownCrawler, Purpose};

/// What Google and Bing write after their crawlers' names, beside their own.
const BROWSER_WORDS: [&str; 15] = [
    "applewebkit",
    "chrome",
    "compatible",
    "desktop",
    "gecko",
    "gzip",
    "khtml",
    "like",
    "mobile",
    "mozilla",
    "safari",
    "sitemapprobe",
    "smartphone",
    "version",
    "edge",
];

/// The crawler that a request's User-Agent claims to be, if it is known or sounds like one.
pub fn sender(header: &str) -> Option<Crawler> {
    let longest = mentions(header).max_by_key(|known| known.name.len());
    if let (None, Some(name)) = (longest, variant_in(header)) {
        return Some(Crawler::Custom(name.to_owned()));
    }
    // Nearly all headers are browsers', and this is the quickest way to see that.
    if longest.is_none() && !has_crawler_word(header) {
        return None;
    }
    // An audit tool adds its name to the header of the crawler that it imitates.
    if let Some(tool) = mentions(header).find(|it| it.purpose == Purpose::SeoTool)
        && mentions(header).any(|other| other.operator != tool.operator)
    {
        return Some(Crawler::Known(tool));
    }
    // Apple's link previews name Meta's crawler and X's, so two operators mean no match.
    let is_one_operators =
        |it: &&KnownCrawler| mentions(header).all(|other| other.operator == it.operator);
    let crawler = Crawler::read(header)
        .ok()
        .or_else(|| longest.filter(is_one_operators).map(Crawler::Known))?;
    let Some(known) = crawler.known() else {
        return has_crawler_word(crawler.name()).then_some(crawler);
    };
    let imitator = imitator(header, known).map(|name| Crawler::Custom(name.to_owned()));
    imitator.or((!known.control_only).then_some(crawler))
}

/// The known crawler of which this name is a variant, as `DuckDuckBot-Https` is of DuckDuckBot.
pub fn varied(name: &str) -> Option<&'static KnownCrawler> {
    let is_stem = |known: &&KnownCrawler| {
        let (stem, rest) = name.split_at_checked(known.name.len()).unwrap_or_default();
        stem.eq_ignore_ascii_case(known.name) && rest.len() > 1 && rest.starts_with(['-', '_'])
    };
    CATALOGUE.iter().filter(is_stem).max_by_key(|it| it.name.len()).filter(|it| !it.control_only)
}

fn words(header: &str) -> impl Iterator<Item = &str> {
    header.split([' ', ';', ',', '(', ')']).filter(|it| !it.is_empty())
}

fn product(word: &str) -> &str {
    word.split('/').next().unwrap_or(word)
}

/// As for the catalogue's names, one that follows "like" is not the sender's own.
fn variant_in(header: &str) -> Option<&str> {
    let before = [""].into_iter().chain(words(header));
    let own = words(header).zip(before).filter(|(_, before)| *before != "like");
    own.map(|(word, _)| product(word)).find(|it| it.contains(['-', '_']) && varied(it).is_some())
}

/// The name or the domain of whoever added themselves to this crawler's header.
fn imitator<'a>(header: &'a str, crawler: &KnownCrawler) -> Option<&'a str> {
    let domain =
        |word: &'a str| Some(product(word.split_once("://")?.1).trim_start_matches("www."));
    let site = |domain: &'a str| domain.rsplit('.').nth(1).unwrap_or(domain);
    let mut domains = words(header).filter_map(domain);
    let first = domains.next().map(site);
    let second = domains.find(|it| Some(site(it)) != first);
    // Only of these two do we know all that their own headers hold.
    let is_imitated = crawler.name.starts_with("Googlebot") || crawler.name == "bingbot";
    let is_foreign = |word: &&str| {
        let lower = word.to_ascii_lowercase();
        product(word).len() > "via".len()
            && word.starts_with(|c: char| c.is_ascii_alphabetic())
            && !word.contains("://")
            && !BROWSER_WORDS.contains(&product(&lower))
            && !["google", "bing"].iter().any(|own| lower.contains(own))
    };
    let before = header.split_once("Mozilla/").map_or("", |(before, _)| before);
    let after = words(header).skip_while(|it| !product(it).eq_ignore_ascii_case(crawler.name));
    let added = words(before).chain(after).find(is_foreign).filter(|_| is_imitated);
    added.map(product).or(second)
}
