//! Files of the kinds that a careless fix has harmed.

use crate::checks;
use crate::edits::{NOTHING_KNOWN, ai_edit, editing, editing_file, fix, for_goal};
use robotscope_audit::Conclusion;
use robotscope_audit::edit::fix::{FixChoice, GapScope, fix_one};
use robotscope_audit::edit::goal::{AiChoices, Goal};
use robotscope_audit::edit::{Proposal, fix};
use robotscope_audit::problems::audit;
use robotscope_audit::review::{Context, FindingKind};
use robotscope_core::Robots;
use robotscope_core::expectations::read_expectations;
use robotscope_core::lint::Code;

fn parse(file: &str) -> Robots {
    Robots::parse(file.as_bytes()).served_from("https://www.shop.test/robots.txt")
}

fn corrected(file: &str) -> Proposal {
    checks::correction(file.as_bytes(), &parse(file)).unwrap()
}

fn chosen(file: &str, choice: FixChoice) -> Proposal {
    fix(file.as_bytes(), &parse(file), &choice)
}

fn also(id: &str) -> FixChoice {
    FixChoice { also: vec![id.into()], ..Default::default() }
}

fn effect(fixed: &Proposal) -> (&FindingKind, Option<&str>) {
    let finding = fixed.offers[0].effect.as_ref().unwrap();
    (&finding.kind, finding.examples.first().map(String::as_str))
}

fn allows(fixed: &Proposal, crawler: &str, path: &str) -> bool {
    Robots::parse(&fixed.body).access(crawler).allows(path)
}

#[test]
fn lines_that_ran_together_do_not_take_the_rules_of_the_names_above() {
    let fixed = corrected("User-agent: *\nUser-agent: ScrapeBot Disallow: /\nDisallow: /cart\n");
    assert!(!allows(&fixed, "Googlebot", "/cart") && allows(&fixed, "Googlebot", "/"));
    assert!(!allows(&fixed, "ScrapeBot", "/"));
}

#[test]
fn the_gaps_of_a_search_engine_are_closed_only_when_chosen_and_with_the_consequence_stated() {
    let file = "User-agent: *\nDisallow: /js/\n\nUser-agent: Googlebot\nDisallow: /tmp\n\n\
                User-agent: Twitterbot\nDisallow:\n\nUser-agent: GPTBot\nAllow: /\n";
    let fixed = corrected(file);
    let open = ["Googlebot", "Twitterbot", "GPTBot"].map(|name| allows(&fixed, name, "/js/a.js"));
    assert_eq!(open, [true, true, false]);
    let offers: Vec<_> =
        fixed.offers.iter().map(|it| (&*it.ids[0], it.line.unwrap(), it.is_harmful)).collect();
    assert_eq!(offers, [("Googlebot", 4, true), ("Twitterbot", 7, false)]);
    assert_eq!(effect(&fixed), (&FindingKind::AssetsBlocked, Some("/js/x.js")));

    let one = chosen(file, also("twitterbot"));
    assert!(allows(&one, "Googlebot", "/js/a.js") && !allows(&one, "Twitterbot", "/js/a.js"));
    assert_eq!(Vec::from_iter(one.offers.iter().map(|it| it.is_chosen)), [false, true]);
    let all = chosen(file, FixChoice { gaps: GapScope::All, ..Default::default() });
    assert!(!allows(&all, "Googlebot", "/js/a.js"));
    assert_eq!(chosen(file, also("bingbot")).not_offered, ["bingbot"]);
}

#[test]
fn a_fix_that_closes_the_site_waits_and_the_others_are_made() {
    let file = "User-agent: *\nDisallow: cart\nDisallw: /\n";
    let fixed = corrected(file);
    assert_eq!(fixed.body, b"User-agent: *\nDisallow: /cart\nDisallw: /\n");
    assert_eq!(effect(&fixed).0, &FindingKind::SiteClosed);
    assert!(!allows(&chosen(file, also("3")), "Googlebot", "/"));

    let alone = editing_file(file, |it| fix_one(it, Code::MisspeltKeyIgnored, 0)).unwrap();
    assert_eq!(alone.harm.unwrap().kind, FindingKind::SiteClosed);
}

#[test]
fn a_note_s_fix_that_changes_a_verdict_is_only_offered() {
    let file = "User-agent: *\nDisallow: /*?filter=\n";
    assert_eq!(corrected(file).body, file.as_bytes());
    assert!(!allows(&chosen(file, also("first-parameter-only")), "Googlebot", "/a?b&filter=1"));
    let found = audit(&parse(file), Default::default());
    assert_eq!((found.count, found.hint_count, found.is_clear), (0, 1, false));
}

#[test]
fn a_successor_is_not_let_into_an_allow_list() {
    let fixed =
        corrected("User-agent: *\nDisallow: /\n\nUser-agent: anthropic-ai\nDisallow: /private\n");
    assert!(!allows(&fixed, "ClaudeBot", "/"));
    assert!(!allows(&corrected("User-agent: anthropic-ai\nDisallow: /\n"), "ClaudeBot", "/"));
}

#[test]
fn a_freed_crawler_obeys_the_wildcard() {
    let file = "User-agent: *\nDisallow: /cart\n\nUser-agent: bingbot\nCrawl-delay: 5\n\n\
                User-agent: ScrapeBot\nDisallow: /\n";
    let fixed = corrected(file);
    assert!(allows(&fixed, "bingbot", "/") && !allows(&fixed, "bingbot", "/cart"));
    assert!(!allows(&fixed, "ScrapeBot", "/"));
}

#[test]
fn many_freed_crawlers_share_one_copy_of_a_long_list() {
    let rules: String = (0..30).map(|n| format!("Disallow: /p{n}/\n")).collect();
    let slowed = ["bingbot", "Slurp", "AhrefsBot"]
        .map(|name| format!("User-agent: {name}\nCrawl-delay: 5\n"));
    let file =
        format!("User-agent: *\n{rules}{}User-agent: ScrapeBot\nDisallow: /\n", slowed.concat());
    let fixed = corrected(&file);
    assert!(allows(&fixed, "bingbot", "/") && !allows(&fixed, "bingbot", "/p7/"));
    assert_eq!(
        (fixed.lines.len(), audit(&Robots::parse(&fixed.body), Default::default()).count),
        (30, 0)
    );
}

#[test]
fn junk_is_removed_or_left_standing_but_never_baked_in() {
    for (line, expected) in [
        ("Disallow: /cart/\\n", Some("Disallow: /cart/")),
        ("Disallow: /cart/<!-- cached -->", Some("Disallow: /cart/")),
        ("Disallow: /cart (basket)", None),
        ("Disallow: /cart/ old shop", None),
        ("Disallow: /my files/", Some("Disallow: /my%20files/")),
        ("Disallow: /admin/,/cart/", Some("Disallow: /admin/\nDisallow: /cart/")),
        ("Disallow: /*\\.pdf$", None),
        ("Disallow: .pdf", Some("Disallow: /*.pdf")),
        ("Disallow: .html", None),
        ("Disallow: ?", None),
        ("Disallow: build/", None),
        ("Disallow: App_Themes/", None),
        ("Disallow: lib/books/", Some("Disallow: /lib/books/")),
        ("Disallow: N/A", None),
        ("Deny: /cart", Some("Disallow: /cart")),
        ("Sitemap: index.php/map.xml", Some("Sitemap: https://www.shop.test/index.php/map.xml")),
        ("Disallow: https://staging.other.test/products/", None),
        ("Disallow: https://shop.test/products/", Some("Disallow: /products/")),
    ] {
        let file = |line| format!("User-agent: *\n{line}\n");
        let after = String::from_utf8(corrected(&file(line)).body).unwrap();
        assert_eq!(after, file(expected.unwrap_or(line)));
        assert_eq!(
            audit(&parse(&after), Default::default()).count,
            usize::from(expected.is_none()),
            "{line}"
        );
    }
}

#[test]
fn a_mended_name_does_not_take_a_search_engine_out_of_the_wildcard_unasked() {
    let file = "User-agent: *\nDisallow: /cart\n\nUser-agent: Scraper, DuckDuckBot\nDisallow: /x\n";
    let fixed = corrected(file);
    assert!(!allows(&fixed, "DuckDuckBot", "/cart"));
    assert_eq!(
        (effect(&fixed), fixed.offers[0].is_harmful),
        ((&FindingKind::PathsOpened, Some("/cart")), true)
    );
}

#[test]
fn a_name_that_may_be_meant_to_stay_blocked_is_not_freed() {
    for line in ["Deny: /", "Noindex: /", "Content-Usage: train-ai=n"] {
        let fixed = corrected(&format!(
            "User-agent: GPTBot\n{line}\n\nUser-agent: Slurp\nCrawl-delay: 5\n\n\
             User-agent: CCBot\nDisallow: /\n"
        ));
        assert!(!allows(&fixed, "GPTBot", "/"), "{line}");
    }
}

#[test]
fn a_known_name_with_a_space_in_it_is_mended() {
    assert!(!allows(&corrected("User-agent: GPT Bot\nDisallow: /\n"), "GPTBot", "/"));
    assert!(allows(&corrected("User-agent: Google bot\nDisallow: /\n"), "Googlebot", "/"));
}

#[test]
fn a_host_is_not_taken_for_the_site_s_own_without_a_sign() {
    let file = b"User-agent: *\nDisallow: https://old-brand.test/products/\n";
    assert_eq!(checks::correction(file, &Robots::parse(file)).unwrap().body, file);
}

#[test]
fn an_offer_for_names_that_a_shell_would_split_goes_by_its_line() {
    let file = "User-agent: *\nDisallow: /cart\n\nUser-agent: Ad Monitor\nDisallow: /x\n";
    assert_eq!(corrected(file).offers[0].ids, ["gaps:4"]);
    assert!(!allows(&chosen(file, also("gaps:4")), "Ad", "/cart"));
}

#[test]
fn a_fix_that_takes_scripts_from_any_search_engine_is_only_offered() {
    let fixed =
        corrected("User-agent: *\nDisallow: /x\n\nUser-agent: DuckDuckBot\nDisallow: js/\n");
    assert!(allows(&fixed, "DuckDuckBot", "/js/a.js") && fixed.offers[0].is_harmful);
}

#[test]
fn a_fix_that_would_block_a_key_url_or_clicks_is_offered_and_warns() {
    let file = "User-agent: *\nDisallow: products/\nDisallow: cart\n";
    let key_urls = &read_expectations(b"allowed /products/boots").unwrap();
    for (context, kind) in [
        (Context { key_urls, ..NOTHING_KNOWN }, FindingKind::KeyUrlsBlocked { count: 1 }),
        (Context { list: &[("/products/boots", 9)], ..NOTHING_KNOWN }, FindingKind::ClicksBlocked),
    ] {
        editing(file.as_bytes(), &parse(file), context, |original| {
            let fixed = fix::fix(original, &FixChoice::default());
            assert_eq!(fixed.body, b"User-agent: *\nDisallow: products/\nDisallow: /cart\n");
            assert_eq!(effect(&fixed), (&kind, Some("/products/boots")));
            let harm = |index| fix_one(original, Code::NoLeadingSlash, index).unwrap().harm;
            assert_eq!(
                [0, 1].map(|index| harm(index).map(|it| it.kind)),
                [Some(kind.clone()), None]
            );
            assert_eq!(fix::fix(original, &also("2")).review.conclusion, Conclusion::Stop);
        });
    }
}

#[test]
fn a_goal_offers_to_block_a_crawler_that_a_key_url_needs() {
    let file = "User-agent: *\nDisallow: /cart\n";
    let key_urls = &read_expectations(b"[GPTBot]\nallowed /docs/").unwrap();
    editing(file.as_bytes(), &parse(file), Context { key_urls, ..NOTHING_KNOWN }, |original| {
        let edit = |also: &[String]| {
            ai_edit(original, &AiChoices { also: also.into(), ..for_goal(Goal::NoTraining) })
        };
        let usual = edit(&[]);
        assert!(allows(&usual, "GPTBot", "/docs/") && !allows(&usual, "CCBot", "/docs/"));
        assert!(usual.offers.iter().any(|it| it.ids == ["GPTBot"]) && usual.undone.len() == 1);
        let chosen = edit(&["gptbot".into()]);
        assert!(!allows(&chosen, "GPTBot", "/docs/") && chosen.undone.is_empty());
        assert_eq!(chosen.review.conclusion, Conclusion::Stop);
    });
}
