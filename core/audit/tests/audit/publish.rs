//! The lines to add, the steps, and whether a draft is live.

use crate::parse;
use crate::platforms::{SHOPIFY, SQUARESPACE};
use robotscope_audit::edit::publish::{
    AddedLine, Caution, LiveState, PublishStep, Publishing, liveness, publishing,
};
use robotscope_audit::platform::PlatformChoice;
use robotscope_core::internal::fetch::{FetchFacts, Site};
use robotscope_core::{Budget, MAX_BYTES, Verdict};

const OWN: &str = "User-agent: *\nDisallow: /cart\n";
const BAN: &str = "User-agent: GPTBot\nDisallow: /\n";

fn route(current: &str, edited: &str) -> Publishing {
    let [current, edited] = [current, edited].map(|it| Site::from_file(it.as_bytes()));
    publishing(Some(&current), &edited, PlatformChoice::default(), &Budget::default())
}

fn joined(lines: &[AddedLine]) -> String {
    AddedLine::join(lines, |note| format!("{note:?}"))
}

/// Without their heading.
fn added(current: &str, edited: &str) -> Option<String> {
    let lines = joined(&route(current, edited).addition?.lines);
    Some(lines.strip_prefix("\n# Heading\n").unwrap().to_owned())
}

#[test]
fn an_open_group_is_ended_first_and_the_line_says_why() {
    let lines = added(SHOPIFY, &format!("{BAN}{SHOPIFY}")).unwrap();
    assert_eq!(lines, format!("# EndsGroup\nDisallow:\n\n{BAN}"));
    assert_eq!(added(OWN, &format!("{OWN}{BAN}")).unwrap(), BAN);
}

#[test]
fn a_group_that_joins_an_open_one_does_not_take_its_crawl_delay() {
    let current = format!("{OWN}User-agent: MJ12bot\nCrawl-delay: 10\n");
    let lines = added(&current, &format!("{current}User-agent: *\nDisallow: /sale\n")).unwrap();
    assert!(lines.contains("User-agent: *\nDisallow: /sale\n"), "{lines}");
    assert!(!lines.contains("Crawl-delay"), "{lines}");
}

#[test]
fn on_shopify_the_group_is_always_ended_since_a_template_may_leave_it_open() {
    let file = format!("# Shopify storefront.\n{OWN}");
    assert!(added(&file, &format!("{file}{BAN}")).unwrap().starts_with("# EndsGroup\nDisallow:\n"));
    // Here an empty Disallow would open the site to Yandex.
    let closed = "# Shopify storefront.\nUser-agent: a\nUser-agent: *\nDisallow: /\n";
    assert!(added(closed, &format!("{closed}{BAN}")).unwrap().starts_with("# EndsGroup\nAllow:\n"));
}

#[test]
fn a_draft_becomes_the_lines_that_merge_with_the_groups_above() {
    let open = "User-agent: GPTBot\nAllow: /\n";
    for (current, draft, lines) in [
        (OWN, "User-agent: *\nDisallow: /a\nDisallow: /cart", "User-agent: *\nDisallow: /a\n"),
        (OWN, "User-agent: *\nDisallow:", "User-agent: *\n# Overrules\nAllow: /cart\n"),
        (open, BAN, "User-agent: GPTBot\nDisallow: /\n# Overrules\nDisallow: /*\n"),
        (OWN, &format!("{OWN}User-agent: a"), "User-agent: a\n# NoRules\nDisallow:\n"),
        (OWN, &format!("Sitemap: https://a.test/m.xml\n{OWN}"), "Sitemap: https://a.test/m.xml\n"),
        (
            OWN,
            &format!("{OWN}Crawl-delay: 5"),
            "User-agent: *\nCrawl-delay: 5\n# NoRules\nAllow:\n",
        ),
    ] {
        assert_eq!(added(current, draft).as_deref(), Some(lines), "{draft}");
    }
}

#[test]
fn nothing_is_offered_where_appending_cannot_do_the_job() {
    let full = format!("{OWN}#{}\n", "x".repeat(MAX_BYTES - 100));
    for (current, draft) in [
        (BAN, ""),
        (BAN, "User-agent: GPTBot\nAllow: /"),
        (OWN, &*format!("# Only a comment\n{OWN}")),
        (
            &format!("{OWN}Content-Signal: ai-train=yes"),
            &format!("{OWN}Content-Signal: ai-train=no\n{BAN}"),
        ),
        (&format!("{OWN}Sitemap: https://a.test/m.xml"), &format!("{OWN}{BAN}")),
        (OWN, &format!("{OWN}{BAN}License: https://a.test/l.xml")),
        ("<html><body>Not found</body></html>", BAN),
        (&full, &format!("{full}{BAN}")),
        (SQUARESPACE, &format!("{SQUARESPACE}{BAN}")),
    ] {
        assert_eq!(added(current, draft), None, "{:.80}", draft);
    }
}

#[test]
fn shopifys_template_keeps_a_sites_text_as_text() {
    let rule = "Disallow: /{{shop.email}}/{%raw%}/{a}\n";
    let liquid = "Disallow: /{{ '{' }}{shop.email}}/{{ '{' }}%raw%}/{a}\n";
    let appended = route(SHOPIFY, &format!("User-agent: *\n{rule}{SHOPIFY}"));
    let (lines, template) =
        (joined(&appended.addition.unwrap().lines), joined(&appended.template.unwrap()));
    assert!(
        lines.ends_with(liquid)
            && template.ends_with(&lines)
            && template.contains("robots.default_groups")
    );
    assert_eq!(appended.cautions, [Caution::TemplateChangesDefaults]);

    let whole = route(&format!("{BAN}{SHOPIFY}"), &format!("User-agent: *\n{rule}{SHOPIFY}"));
    assert_eq!(joined(&whole.template.unwrap()), format!("User-agent: *\n{liquid}{SHOPIFY}\n"));
    assert_eq!(whole.steps, [PublishStep::OpenShopify, PublishStep::ReplaceTemplate]);
}

#[test]
fn yoasts_editor_is_warned_of_only_where_there_are_escapes() {
    let file = format!("# START YOAST BLOCK 100%25\n{OWN}");
    assert_eq!(
        route(&file, &format!("{file}Disallow: /a%20b")).cautions,
        [Caution::EscapesDeleted]
    );
    assert_eq!(route(&file, &format!("{file}Disallow: /a%")).cautions, []);
}

#[test]
fn a_draft_is_live_by_its_verdicts_and_not_its_bytes() {
    let draft = parse(&format!("{OWN}{BAN}Sitemap: https://a.test/m.xml\n"));
    let at = |status, body: &str| {
        let facts = FetchFacts { status: Some(status), ..FetchFacts::default() };
        liveness(&draft, &Site::fetched(facts, body.as_bytes()), &mut Budget::default())
    };
    let reworded =
        format!("sitemap:https://a.test/m.xml\r\nuser-agent: gptbot\r\ndisallow: /*\r\n{OWN}");
    assert_eq!(at(200, &reworded).state, LiveState::Live);
    let old = at(200, OWN);
    let first = &old.differences[0];
    assert_eq!(
        (old.state, &*first.crawlers[0], first.verdict),
        (LiveState::VerdictsDiffer, "GPTBot", Verdict::Allowed)
    );
    let partly = at(200, &format!("{OWN}{BAN}"));
    assert_eq!(
        (partly.state, &*partly.missing_lines[0]),
        (LiveState::LinesDiffer, "Sitemap: https://a.test/m.xml")
    );
    assert_eq!(at(404, "").state, LiveState::VerdictsDiffer);
    assert_eq!([403, 503].map(|status| at(status, "").state), [LiveState::NotSeen; 2]);
}
