//! The headers and pages that show that a bot filter answered in the site's place.

use super::field::Field;
use crate::parse::holds_any;

/// Those that say no more than that a filter stands in front of the site, such as `x-datadome`,
/// do not belong here.
const MARKS: [&str; 9] = [
    // Cloudflare
    "cf-mitigated",
    // AWS WAF, with a 202 or 405
    "x-amzn-waf-action",
    // Vercel
    "x-vercel-mitigated",
    "x-vercel-challenge-token",
    // SiteGround, with a 202
    "sg-captcha",
    // DataDome
    "x-dd-b",
    // HUMAN
    "x-px-blocked",
    // Bunny
    "cdn-challenge",
    // Sucuri
    "x-sucuri-block",
];

/// Other filters use a name of their own, with one of these as its whole value.
const ACTIONS: [&str; 2] = ["challenge", "captcha"];

/// What such a header says of a request that the filter let through.
const PASSED: [&str; 7] = ["", "0", "false", "none", "allow", "count", "pass"];

pub fn is_challenge(headers: &[Field]) -> bool {
    headers.iter().any(|Field { name, value }| {
        let is_one_of = |words: &[&str]| words.iter().any(|it| value.eq_ignore_ascii_case(it));
        let names_an_action = name.ends_with("-mitigated") || name.ends_with("-action");
        MARKS.contains(&name.as_str()) && !is_one_of(&PASSED)
            || names_an_action && is_one_of(&ACTIONS)
    })
}

/// What only a filter's own page holds. These filters may answer with a 200 and no telling header.
const PAGE_MARKS: [&str; 13] = [
    // F5
    "your support id is",
    // Imperva
    "incapsula incident id",
    "<title>pardon our interruption",
    // Radware
    "captcha.perfdrive.com/",
    // Akamai
    "bm-verify",
    "edgesuite&#46;net",
    // DataDome
    "captcha-delivery.com/c",
    // Cloudflare
    "_cf_chl_opt",
    "<title>attention required! | cloudflare",
    // Fastly
    "<title>client challenge<",
    // Sucuri
    "sucuri_cloudproxy_js",
    // Imunify360
    "wsidchk",
    // Anubis
    "anubis_challenge",
];

/// Imperva adds this script to a site's own pages too, but those have a title.
const IMPERVA_SCRIPT: &str = "/_incapsula_resource?";

/// A larger page with one of the marks is more likely the site's own, and writes about filters.
const MAX_FILTER_PAGE_BYTES: usize = 32_000;

/// Whether this web page is a bot filter's challenge or refusal.
pub fn is_filter_page(page: &[u8]) -> bool {
    page.len() <= MAX_FILTER_PAGE_BYTES
        && (holds_any(page, &PAGE_MARKS)
            || holds_any(page, &[IMPERVA_SCRIPT]) && !holds_any(page, &["<title"]))
}
