use crate::naive::{self, Rule, all_paths, group, rules, seeded};
use crate::platforms::SQUARESPACE;
use crate::review_checks::{NOTHING, misses_no_change};
use proptest::prelude::*;
use robotscope_audit::Conclusion;
use robotscope_audit::platform::{Platform, PlatformChoice};
use robotscope_audit::review::{Context, Finding, Loss, Review, review};
use robotscope_core::expectations::read_expectations;
use robotscope_core::internal::fetch::{FetchFacts, Site};
use robotscope_core::{Budget, Failure, MAX_BYTES};

const SHOP: &str = "User-agent: *\nDisallow: /cart\nSitemap: https://shop.test/map.xml\n";

pub fn answer(status: u16, body: &str) -> Site {
    Site::fetched(FetchFacts { status: Some(status), ..FetchFacts::default() }, body.as_bytes())
}

pub fn failed() -> Site {
    Site::fetched(FetchFacts { failure: Some(Failure::Timeout), ..FetchFacts::default() }, b"")
}

/// Such as `stop site-closed Googlebot +2`, with `-` before a line of the old file.
pub fn brief(findings: &[Finding]) -> Vec<String> {
    let brief = |finding: &Finding| {
        let json = serde_json::to_value(finding).unwrap();
        let line = finding
            .line
            .as_ref()
            .map(|it| format!("{}{}", if it.is_removed { '-' } else { '+' }, it.number));
        let codes = [&json["level"], &json["kind"]["code"]].map(|it| it.as_str().map(String::from));
        let parts = codes.into_iter().chain([finding.crawlers.first().cloned(), line]);
        Vec::from_iter(parts.flatten()).join(" ")
    };
    findings.iter().map(brief).collect()
}

fn with(old: &str, new: &str, context: Context) -> Review {
    review(&answer(200, old), &answer(200, new), context, &Budget::default())
}

fn found(old: &str, new: &str) -> Vec<String> {
    brief(&with(old, new, NOTHING).findings)
}

fn adding(lines: &str) -> Vec<String> {
    found(SHOP, &format!("{SHOP}{lines}"))
}

#[test]
fn a_closed_site_is_one_stop_and_its_reopening_a_check() {
    let closed = format!("{SHOP}Disallow: /");
    let answers = ["check ai-answer"; 3];
    assert_eq!(found(SHOP, &closed), [&["stop site-closed Googlebot +4"][..], &answers].concat());
    assert_eq!(found(&closed, SHOP)[0], "check site-opened Googlebot -4");
}

#[test]
fn only_googlebot_and_bingbot_make_a_stop() {
    let closing = |name: &str| adding(&format!("User-agent: {name}\nDisallow: /")).remove(0);
    assert_eq!(closing("bingbot"), "stop site-closed bingbot +5");
    assert_eq!(closing("Baiduspider"), "check site-closed Baiduspider +5");
    assert_eq!(closing("AhrefsBot"), "info site-closed AhrefsBot +5");
}

#[test]
fn tells_how_much_of_the_site_is_lost() {
    assert_eq!(adding("Disallow: /$")[0], "stop home-blocked Googlebot +4");
    assert_eq!(adding("Disallow: /\nAllow: /$")[0], "stop site-mostly-closed Googlebot +4");
    let allow_list = "User-agent: *\nDisallow: /\n";
    assert_eq!(
        found(&format!("{allow_list}Allow: /en/"), allow_list),
        ["stop site-closed Googlebot -3"]
    );
}

#[test]
fn styles_and_scripts_are_told_from_what_lies_beside_them() {
    for rule in [
        "/*.css$",
        "/*.js?*",
        "/assets/",
        "/static",
        "/wp-",
        "/wp-content/themes/x/",
        "/app.js",
        "/*?ver=",
        "/App_Themes/",
    ] {
        assert_eq!(
            adding(&format!("Disallow: {rule}")),
            ["stop assets-blocked Googlebot +4"],
            "{rule}"
        );
    }
    for rule in
        ["/*.json$", "/assets/pdf/", "/wp-content/uploads/", "/js-tips", "/*?theme=", "/js/a.map"]
    {
        assert_eq!(
            adding(&format!("Disallow: {rule}")),
            ["check paths-blocked Googlebot +4"],
            "{rule}"
        );
    }
    let drupal = "User-agent: *\nDisallow: /core/\n";
    assert_eq!(
        found(&format!("{drupal}Allow: /core/*.css$"), drupal),
        ["stop assets-blocked Googlebot -3"]
    );
    let themes = "User-agent: *\nDisallow: /themes/\nAllow: /themes/*.css\n";
    assert_eq!(
        found(&format!("{themes}Allow: /themes/*.gif"), themes),
        ["check paths-blocked Googlebot -4"]
    );
    let queries = "User-agent: *\nDisallow: /*?\nAllow: /*.js";
    assert_eq!(
        with(queries, &format!("{queries}$"), NOTHING).findings[0].examples,
        ["/x/app.js?v=1"]
    );
    let welcome = "User-agent: *\nAllow: /*.js\n";
    assert_eq!(
        found(welcome, &format!("{welcome}Disallow: /private/")),
        ["check paths-blocked Googlebot +3"]
    );
}

#[test]
fn a_line_is_one_finding_however_many_rules_it_meets() {
    let old = "User-agent: *\nAllow: /a/\nAllow: /b/\nAllow: /c/\n";
    let [finding] = &with(old, &format!("{old}Disallow: /*sort_by"), NOTHING).findings[..] else {
        panic!()
    };
    assert_eq!((finding.change_count, &finding.examples[..]), (4, &["/xsort_by".to_owned()][..]));
}

#[test]
fn a_new_group_is_blamed_for_the_rules_that_its_crawler_escapes() {
    let escaped = adding("User-agent: Baiduspider\nDisallow: /x");
    assert_eq!(
        escaped,
        ["check paths-blocked Baiduspider +5", "check paths-opened Baiduspider +4"]
    );
    let old = "User-agent: MJ12bot\nDisallow: /";
    assert_eq!(
        found(old, &format!("User-agent: AhrefsBot\n{old}")),
        ["info site-closed AhrefsBot +1"]
    );
    assert_eq!(
        found(&format!("User-agent: AhrefsBot\n{old}"), old),
        ["info site-opened AhrefsBot -1"]
    );
}

#[test]
fn the_list_gives_the_examples_and_its_clicks_a_stop() {
    let list = [
        ("/sale/a", 1),
        ("/other", 99),
        ("https://shop.test/sale/b", 7),
        ("/old/a", 0),
        ("/v/a.js?1", 0),
    ];
    let new = format!("{SHOP}Disallow: /old\nDisallow: /sale\nDisallow: /v/");
    let findings = with(SHOP, &new, Context { list: &list, ..NOTHING }).findings;
    assert_eq!(
        brief(&findings),
        [
            "stop assets-blocked Googlebot +6",
            "stop clicks-blocked Googlebot +5",
            "check paths-blocked Googlebot +4"
        ]
    );
    assert_eq!(findings[1].examples, ["https://shop.test/sale/b", "/sale/a"]);
    assert_eq!(findings[1].listed.map(|it| (it.urls, it.clicks)), Some((2, 8)));
    let new = format!("{SHOP}User-agent: AhrefsBot\nDisallow: /cart\nDisallow: /sale");
    assert_eq!(with(SHOP, &new, Context { list: &list, ..NOTHING }).conclusion, Conclusion::Go);
}

#[test]
fn an_example_that_is_not_from_the_list_is_marked_as_invented() {
    let list = [("/sale/a", 1), ("/v/a.js?1", 0)];
    let new = format!("{SHOP}Disallow: /old\nDisallow: /sale\nDisallow: /v/\nDisallow: /*.css");
    let findings = with(SHOP, &new, Context { list: &list, ..NOTHING }).findings;
    let examples = findings.iter().filter(|it| !it.examples.is_empty());
    let marks =
        Vec::from_iter(examples.map(|it| {
            (list.iter().any(|(url, _)| *url == it.examples[0]), it.is_example_invented)
        }));
    assert_eq!(marks, [(true, false), (false, true), (true, false), (false, true)]);
}

#[test]
fn the_users_correction_of_the_platform_decides_which_problems_are_new() {
    let new_problems = |platform| {
        let platform = PlatformChoice { platform, owns_block: false };
        let found = with(SHOP, SQUARESPACE, Context { platform, ..NOTHING }).findings;
        brief(&found).iter().filter(|it| it.contains("new-problem")).count()
    };
    assert_eq!([None, Some(Platform::Other)].map(new_problems), [0, 1]);
}

#[test]
fn a_key_url_that_breaks_is_a_stop_and_one_that_was_broken_no_go() {
    let key_urls =
        &read_expectations(b"robotscope-expect 1\n[GPTBot]\nblocked /cart\nblocked /x").unwrap();
    let context = Context { key_urls, ..NOTHING };
    let result = with(SHOP, &SHOP.replace("/cart", "/carts"), context);
    assert_eq!(brief(&result.findings)[0], "stop key-urls-open GPTBot");
    assert_eq!(
        (&*result.findings[0].examples[0], &*result.existing[0].examples[0]),
        ("/cart", "/x")
    );
    let result = with(SHOP, SHOP, context);
    assert_eq!((result.conclusion, result.findings.len()), (Conclusion::Check, 0));
}

#[test]
fn a_site_that_stays_closed_is_no_change_and_no_go() {
    let result = with("User-agent: *\nDisallow: /", "User-agent: *\nDisallow: / # soon", NOTHING);
    assert_eq!((result.conclusion, result.findings.len()), (Conclusion::Check, 0));
    assert_eq!(brief(&result.existing), ["stop site-closed Googlebot +2"]);
    assert!(
        with("User-agent: *\nDisallow: /$", "User-agent: *\nDisallow: /", NOTHING)
            .existing
            .is_empty()
    );
}

#[test]
fn a_side_that_was_not_seen_is_never_a_go() {
    let of = |old: &Site, new: &Site| review(old, new, NOTHING, &Budget::default());
    let shop = answer(200, SHOP);
    for unseen in [answer(401, ""), answer(403, ""), answer(405, ""), failed()] {
        assert_eq!(of(&shop, &unseen).conclusion, Conclusion::Unknown);
        assert_eq!(of(&unseen, &shop).conclusion, Conclusion::Unknown);
        assert_eq!(
            of(&unseen, &answer(200, "User-agent: *\nDisallow: /")).conclusion,
            Conclusion::Stop
        );
    }
    for status in [429, 500, 503] {
        assert_eq!(brief(&of(&shop, &answer(status, "")).findings), ["stop outage"]);
        assert_eq!(of(&answer(status, ""), &shop).conclusion, Conclusion::Unknown);
    }
}

#[test]
fn a_comparison_cut_short_is_no_go_and_hides_no_closed_site() {
    let many: String = (0..300).map(|n| format!("Disallow: /*a{n}*b\nAllow: /*c{n}*d\n")).collect();
    let old = answer(200, &format!("User-agent: *\n{many}"));
    let of = |new: String| review(&old, &answer(200, &new), NOTHING, &Budget::of(150_000));
    let other = many.replace('a', "e").replace("Disellow", "Disallow");
    assert!(
        brief(&of(format!("User-agent: *\n{other}")).findings).contains(&"check incomplete".into())
    );
    assert_eq!(of(format!("User-agent: *\n{other}Disallow: /$")).conclusion, Conclusion::Stop);
}

#[test]
fn a_lost_file_sitemap_or_answer_is_a_check() {
    let gone = review(&answer(200, SHOP), &answer(404, ""), NOTHING, &Budget::default());
    assert_eq!(
        brief(&gone.findings),
        ["check file-gone", "check sitemaps-gone -3", "check paths-opened Googlebot"]
    );
    assert_eq!(
        found(SHOP, &SHOP.replace("shop.", "stage.")),
        ["check sitemaps-gone -3", "check sitemaps-added +3"]
    );
    assert_eq!(adding("Sitemap: https://shop.test/news.xml"), ["info sitemaps-added +4"]);
    assert_eq!(adding("Content-Signal: ai-train=no"), ["check ai-answer"]);
}

#[test]
fn a_problem_is_new_even_in_place_of_one_of_its_kind() {
    assert_eq!(adding("Disallow: drafts"), ["check new-problem +4"]);
    let old = format!("{SHOP}Disallow: drafts");
    assert_eq!(found(&old, &old.replace("drafts", "tmp")), ["check new-problem +4"]);
    assert_eq!(found(&old, SHOP), ["info problems-gone"]);
    assert!(adding("User-agent: GPTBot\nAllow: /").contains(&"check new-gap GPTBot +4".into()));
}

#[test]
fn rules_past_the_size_limit_are_a_stop_and_comments_there_are_not() {
    let padding = "# padding\n".repeat(MAX_BYTES / 10 + 10);
    let is_stop = |old: &str, new: &str| {
        found(old, new).iter().any(|it| it.starts_with("stop past-size-limit"))
    };
    let padded = format!("{SHOP}{padding}");
    assert!(is_stop(SHOP, &format!("{padding}{SHOP}")));
    assert!(!is_stop(SHOP, &padded));
    let overlong = format!("{padded}Disallow: /a\n");
    assert!(is_stop(&overlong, &format!("{overlong}Disallow: /b\n")));
    assert!(!is_stop(&overlong, &format!("# new\n{overlong}")));
    // As a fetch brings them, which stops one byte past the limit.
    assert!(is_stop(SHOP, &padded[..=MAX_BYTES]));
    let rules = (0..40_000)
        .fold("User-agent: *\n".to_owned(), |all, n| all + &format!("Disallow: /p{n}/\n"));
    assert!(is_stop(&rules[..=MAX_BYTES], &format!("{}{rules}", &padding[..100])[..=MAX_BYTES]));
    assert!(!is_stop(&rules[..=MAX_BYTES], &rules.replacen("/p1/", "/q1/", 1)[..=MAX_BYTES]));
}

type File = Vec<(&'static str, Vec<Rule>)>;

fn file() -> impl Strategy<Value = File> {
    let name = prop::sample::select(&["*", "*", "Googlebot", "bingbot", "Yandex", "AhrefsBot"][..]);
    prop::collection::vec((name, rules(3)), 0..=3)
}

fn text(file: &File) -> String {
    file.iter().map(|(name, rules)| group(name, rules) + "Allow:\n").collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_change_for_a_search_crawler_is_missed(old in file(), new in file()) {
        let (old, new) = (text(&old), text(&new));
        let result = misses_no_change(old.as_bytes(), new.as_bytes()).map_err(TestCaseError::fail)?;
        let [before, after] = [&old, &new].map(|file| crate::parse(file).access("Googlebot"));
        let differs = all_paths(3).iter().map(|it| naive::url(it)).any(|it| before.allows(&it) != after.allows(&it));
        prop_assert!(!differs || result.conclusion != Conclusion::Go);
    }

    #[test]
    fn comments_and_order_are_no_finding(old in file()) {
        let mut new = old.clone();
        new.reverse();
        new.iter_mut().for_each(|(_, rules)| rules.reverse());
        let new = format!("# v2\r\n{}", text(&new).replace('\n', " # note\r\n\r\n"));
        prop_assert_eq!(found(&text(&old), &new), Vec::<String>::new());
    }
}

#[test]
fn a_name_alone_is_a_stop_only_where_it_leaves_no_doubt() {
    for rule in [
        "/tag/css/",
        "/help/no_javascript",
        "/jobs/node.js",
        "/admin/assets/",
        "/js/admin/",
        "/_next/image",
        "/*wiki*$styles",
    ] {
        let found = adding(&format!("Disallow: {rule}"));
        assert!(found[0].starts_with("check "), "{rule}: {found:?}");
    }
}

#[test]
fn a_declared_sitemap_that_becomes_blocked_has_a_finding_of_its_own() {
    assert_eq!(adding("Disallow: /*.xml$")[0], "check sitemaps-blocked Googlebot +4");
}

#[test]
fn a_crawler_whose_loss_is_felt_is_a_check_that_says_what_is_lost() {
    let banned = format!("{SHOP}\nUser-agent: PerplexityBot\nDisallow: /\n");
    for (name, loss) in [
        ("AdsBot-Google", Loss::GoogleAds),
        ("Mediapartners-Google", Loss::Adsense),
        ("Twitterbot", Loss::LinkPreviews),
        ("OAI-SearchBot", Loss::AiSearch),
    ] {
        let review =
            with(&banned, &format!("{banned}\nUser-agent: {name}\nDisallow: /\n"), NOTHING);
        assert_eq!((review.conclusion, review.findings[0].loss), (Conclusion::Check, Some(loss)));
    }
}

#[test]
fn a_path_that_ads_may_lead_to_is_a_check() {
    let found = adding("\nUser-agent: AdsBot-Google\nDisallow: /products/");
    assert_eq!(found[0], "check paths-blocked AdsBot-Google +6");
}

#[test]
fn a_site_that_opens_without_its_styles_and_scripts_is_a_stop() {
    let opening =
        |rules: &str| found("User-agent: *\nDisallow: /\n", &format!("User-agent: *\n{rules}"));
    assert_eq!(
        opening("Disallow: /*.css$\nDisallow: /*.js$")[0],
        "stop assets-blocked Googlebot +2"
    );
    assert!(opening("Disallow: /cart")[0].starts_with("check site-opened"));
}

#[test]
fn another_spelling_of_a_sitemap_is_no_loss() {
    let conclusion = |old: &str, new: &str| {
        let file = |sitemap| SHOP.replace("https://shop.test/map.xml", sitemap);
        with(&file(old), &file(new), NOTHING).conclusion
    };
    assert_eq!(conclusion("/map.xml", "https://shop.test/map.xml"), Conclusion::Go);
    assert_eq!(
        conclusion("https://shop.test/map.xml?v=1", "https://shop.test/map.xml?v=2"),
        Conclusion::Go
    );
    assert_eq!(
        conclusion("https://shop.test/map.xml?page=1", "https://shop.test/map.xml?page=2"),
        Conclusion::Check
    );
}

#[test]
fn a_comment_above_a_web_page_is_no_new_problem() {
    let page = "<!doctype html>\n<html><body>Not found</body></html>\n";
    assert_eq!(found(page, &format!("# Robots\n{page}")), [""; 0]);
}
