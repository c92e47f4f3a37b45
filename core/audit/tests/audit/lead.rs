use crate::platforms::SHOPIFY;
use crate::reports::{Known, brief, pasted};
use crate::review::{answer, failed};
use robotscope_audit::Conclusion::{Check, Go, Stop, Unknown};
use robotscope_audit::Tally;
use robotscope_audit::ai::RemarkKind;
use robotscope_audit::edit::goal::Goal;
use robotscope_audit::edit::publish::PublishStep;
use robotscope_audit::report::{Action, Cost, LeadHeadline, Lines, Matter, Source};

const SHOP: &str = "User-agent: *\nDisallow: /cart\n";
const NOTHING: Known = Known::NOTHING;

#[test]
fn a_healthy_file_is_a_go_even_where_it_blocks_urls_without_clicks() {
    let lead = Known { list: &[("/cart", 0), ("/shoes", 90)], ..NOTHING }.of(SHOP);
    assert_eq!((lead.conclusion, lead.headline), (Go, LeadHeadline::Site));
    assert!(lead.findings.is_empty() && lead.draft.is_none() && lead.delivery.steps.is_empty());
    assert_eq!(lead.covered.listed_urls, 2);
}

#[test]
fn one_rule_is_one_finding_with_all_its_costs() {
    let known = Known {
        keys: "allowed /cartridges/",
        list: &[("/cartridges/red", 5), ("/cartridges/blue", 700), ("/cart", 0), ("/", 9)],
        sitemap: &["/cartridges/", "/cartridges/red", "/"],
        ..NOTHING
    };
    let lead = known.of(SHOP);
    assert_eq!(brief(&lead), ["stop blocks +2 apply"]);
    let finding = &lead.findings[0];
    let listed = Tally { urls: 3, clicks: 705 };
    assert_eq!(finding.cost, Cost { key_urls: 1, listed, sitemap_urls: 2, ..Cost::default() });
    assert_eq!(finding.examples, ["/cartridges/", "/cartridges/blue", "/cartridges/red"]);
    let mended = pasted(SHOP, finding.lines.as_ref().unwrap());
    assert_eq!(known.of(&mended).conclusion, Go, "{mended}");
    assert!(!answer(200, &mended).access("Googlebot").allows("/cart"));
}

#[test]
fn an_edited_line_is_one_finding_too_whether_it_comes_or_goes() {
    let known = Known {
        keys: "allowed /shop/a",
        list: &[("/shop/a", 4), ("/shop/b", 6)],
        sitemap: &["/shop/c"],
        log: &[("Googlebot", "/shop/d?token=1", 30)],
        ..NOTHING
    };
    let closed = format!("{SHOP}Disallow: /shop\n");
    let excepted = format!("{closed}Allow: /shop/\n");
    for (old, expected) in
        [(SHOP, "stop blocks +3 drop-line"), (&excepted, "stop blocks -4 restore-line")]
    {
        let lead = known.of_change(old, &closed);
        assert_eq!(brief(&lead), [expected]);
        let (listed, cost) = (Tally { urls: 2, clicks: 10 }, lead.findings[0].cost);
        assert_eq!(cost, Cost { key_urls: 1, listed, sitemap_urls: 1, sitemaps: 0, requests: 30 });
        assert_eq!((lead.headline, lead.draft), (LeadHeadline::Change, None));
    }
}

#[test]
fn a_closed_site_is_one_finding_whatever_else_it_blocks() {
    let closed = "User-agent: *\nDisallow: /\nSitemap: https://shop.test/map.xml\n";
    let known = Known { keys: "allowed /a", list: &[("/b", 3)], ..NOTHING };
    assert_eq!(brief(&known.of(closed)), ["stop site-closed +2 remove-line"]);
    let commented = format!("{closed}Crawl-delay: 2\n");
    let lead = known.of_change(closed, &commented);
    assert_eq!(brief(&lead), ["stop site-closed +2 remove-line"]);
    assert_eq!((lead.conclusion, lead.headline), (Stop, LeadHeadline::BesideChange));
    // Each engine may be shut out by a line of its own.
    let half = "User-agent: bingbot\nDisallow: /\n";
    let both = NOTHING.of_change(half, &format!("{half}User-agent: Googlebot\nDisallow: /\n"));
    assert_eq!(
        brief(&both)[..2],
        ["stop site-closed +4 drop-line", "stop site-closed +2 remove-line"]
    );
}

#[test]
fn a_group_of_its_own_is_one_finding_with_rules_or_real_urls() {
    let rules = String::from_iter((0..40).map(|at| format!("Disallow: /*filter{at}=\n")));
    let file = format!("User-agent: Googlebot\nDisallow: /old\n\nUser-agent: *\n{rules}");
    let lead = NOTHING.of(&file);
    assert_eq!(brief(&lead), ["check gap +1 repeat-rules"]);
    let finding = &lead.findings[0];
    assert_eq!((&finding.matter, &*finding.crawlers[0]), (&Matter::Gap { count: 40 }, "Googlebot"));
    assert_eq!((finding.examples.len(), &*finding.rules[0]), (0, "Disallow: /*filter0="));
    assert_eq!(NOTHING.of(&pasted(&file, finding.lines.as_ref().unwrap())).conclusion, Go);

    let known = Known {
        keys: "blocked /a?filter2=x",
        log: &[("Googlebot", "/b?filter1=me", 8)],
        ..NOTHING
    };
    let lead = known.of(&file);
    assert_eq!(brief(&lead), ["stop gap +1 repeat-rules"]);
    assert_eq!(lead.findings[0].examples, ["/a?filter2=x", "/b"]);
    assert_eq!(lead.findings[0].cost.requests, 8);
}

#[test]
fn no_lines_are_offered_that_would_block_clicks_or_a_sitemaps_urls() {
    let with_clicks = Known { list: &[("/sale/a", 50)], ..NOTHING };
    for known in [with_clicks, Known { sitemap: &["/sale/a"], ..NOTHING }] {
        let named = "User-agent: Googlebot\nUser-agent: bingbot\nDisallow: /old\n";
        let gap = known.of(&format!("{named}User-agent: *\nDisallow: /sale\n"));
        assert_eq!(brief(&gap), ["check gap +1 choose-rules-with-care"]);
        let slip = known.of("User-agent: *\nDisallow: sale/\n");
        assert_eq!(brief(&slip), ["check problem +2 correct-with-care"]);
        assert_eq!(slip.findings[0].examples, ["/sale/a"]);
        assert!(gap.findings[0].lines.is_none() && slip.findings[0].lines.is_none());
    }
}

#[test]
fn a_slip_joins_the_finding_that_it_explains() {
    let open =
        Known { keys: "blocked /private/a", ..NOTHING }.of("User-agent: *\nDisallow: private/\n");
    assert_eq!(brief(&open), ["stop key-urls-open +2 apply"]);
    assert!(matches!(open.findings[0].lines, Some(Lines::Edit { .. })));
    let joined =
        NOTHING.of("User-agent: Googlebot\nCrawl-delay: 5\n\nUser-agent: Evil\nDisallow: /\n");
    assert_eq!(brief(&joined), ["stop site-closed +1 apply"]);
    assert!(open.findings[0].because.is_some() && joined.findings[0].because.is_some());
}

#[test]
fn five_are_shown_by_their_clicks_and_the_rest_counted() {
    let file = String::from_iter((0..8).map(|at| format!("Disallow: /{at}\n")));
    let urls = Vec::from_iter((0..8).map(|at| format!("/{at}")));
    let list = &Vec::from_iter(urls.iter().map(String::as_str).zip(1..));
    let lead = Known { keys: "allowed /0", list, ..NOTHING }.of(&format!("User-agent: *\n{file}"));
    let firsts = Vec::from_iter(lead.findings.iter().map(|it| &*it.examples[0]));
    assert_eq!((firsts, lead.more, lead.conclusion), (vec!["/0", "/7", "/6", "/5", "/4"], 3, Stop));
}

#[test]
fn edited_lines_that_touch_no_known_url_are_one_finding_without_made_up_urls() {
    let lead =
        NOTHING.of_change(SHOP, &format!("{SHOP}Disallow: /*a=\nDisallow: /*b=\nDisallow: /c\n"));
    assert_eq!(brief(&lead), ["check paths-blocked +3 confirm"]);
    assert_eq!((lead.findings[0].other_lines, lead.findings[0].examples.len()), (2, 0));
    assert!(matches!(lead.draft, Some(Lines::Add { .. })));
    assert_eq!(lead.delivery.steps, [PublishStep::OpenFile, PublishStep::Append]);
}

#[test]
fn one_rule_in_several_groups_is_one_finding() {
    let file = |rule| format!("{SHOP}{rule}User-agent: Googlebot\nDisallow: /cart\n{rule}");
    let known = Known { list: &[("/gifts/a", 9)], ..NOTHING };
    let lead = known.of_change(&file(""), &file("Disallow: /gifts\n"));
    assert_eq!(brief(&lead), ["stop blocks +3 drop-line"]);
    let finding = &lead.findings[0];
    assert_eq!((&finding.also_on[..], finding.cost.listed.clicks), (&[6][..], 9));
    assert_eq!(finding.crawlers[..2], ["Googlebot", "bingbot"]);
}

#[test]
fn no_draft_is_handed_over_beside_the_advice_to_take_it_back() {
    let draft = format!("{SHOP}Disallow: /tag\n");
    let listed = Known { sitemap: &["/tag/a"], ..NOTHING }.of_change(SHOP, &draft);
    assert_eq!(
        (brief(&listed), listed.draft.is_some()),
        (vec!["check blocks +3 confirm".into()], true)
    );
    let faulty = NOTHING.of_change(SHOP, &format!("{SHOP}Alow: /cart/help\n"));
    assert_eq!((faulty.conclusion, faulty.draft), (Stop, None));
    assert_eq!(NOTHING.of_sites([&failed(), &answer(200, SHOP)]).draft, None);
}

#[test]
fn a_draft_that_removes_lines_is_handed_over_whole() {
    let lead = NOTHING.of_change(&format!("{SHOP}Disallow: /old\n"), SHOP);
    assert_eq!(pasted("", lead.draft.as_ref().unwrap()), SHOP);
    assert_eq!(lead.delivery.steps, [PublishStep::OpenFile, PublishStep::Replace]);
}

#[test]
fn an_unmet_goal_is_one_finding_that_takes_the_place_of_its_crawlers_gaps() {
    let file = format!("{SHOP}\nUser-agent: GPTBot\nDisallow: /old\n");
    assert_eq!(brief(&NOTHING.of(&file)), ["check gap +4 repeat-rules"]);
    let log = &[("GPTBot", "/a", 12), ("Googlebot", "/a", 5)];
    let known = Known { goal: Some(Goal::BlockTraining), log, ..NOTHING };
    let lead = known.of(&file);
    assert_eq!(brief(&lead), ["check goal-allows apply"]);
    assert_eq!(lead.findings[0].cost.requests, 12);
    assert_eq!(known.of(&pasted(&file, lead.findings[0].lines.as_ref().unwrap())).conclusion, Go);
}

#[test]
fn a_managed_line_takes_a_switch_and_squarespace_gets_no_lines() {
    let block = "# BEGIN Cloudflare Managed content\nUser-agent: GPTBot\nDisallow: /\n# END Cloudflare Managed Content\n";
    let lead = Known { keys: "[GPTBot]\nallowed /", ..NOTHING }.of(&format!("{block}{SHOP}"));
    assert_eq!(brief(&lead), ["stop blocks +3 use-switch"]);
    let lead =
        Known { keys: "allowed /cart", ..NOTHING }.of(&format!("# Squarespace Robots Txt\n{SHOP}"));
    assert!(lead.findings[0].lines.is_none());
    assert_eq!(lead.delivery.steps[0], PublishStep::SquarespaceFixed);
}

#[test]
fn what_was_not_seen_is_never_a_go_and_hides_no_stop() {
    let unseen = NOTHING.of_sites([&failed(), &failed()]);
    assert_eq!(brief(&unseen), ["unknown new-unseen check-again"]);
    assert_eq!(brief(&NOTHING.of_sites([&answer(503, ""); 2])), ["stop outage fix-server"]);
    assert_eq!(Known { keys: "indexable /a", ..NOTHING }.of(SHOP).conclusion, Unknown);
    let broken = Known { failed: &[Source::Logs], ..NOTHING };
    assert_eq!(broken.of(SHOP).conclusion, Unknown);
    assert_eq!(broken.of("User-agent: *\nDisallow: /").conclusion, Stop);
    assert_eq!(NOTHING.of_sites([&answer(404, ""); 2]).conclusion, Go);
}

#[test]
fn a_blocked_sitemap_is_filed_under_its_rule() {
    let lead = NOTHING.of("User-agent: *\nDisallow: /*.xml\nSitemap: https://shop.test/map.xml\n");
    assert_eq!(brief(&lead), ["check blocks +2 apply"]);
    let finding = &lead.findings[0];
    assert_eq!((finding.level, finding.cost.sitemaps, finding.action), (Check, 1, Action::Apply));
}

#[test]
fn a_block_that_a_key_url_asks_for_is_handed_over_whatever_its_clicks() {
    let blocked = &format!("{SHOP}Disallow: /*?colour=\n");
    let known = Known { list: &[("/a?colour=red", 21), ("/b?colour=red", 0)], ..NOTHING };
    assert_eq!(brief(&known.of_change(SHOP, blocked)), ["stop blocks +3 drop-line"]);
    for other in ["blocked /b?colour=red", "[bingbot]\nblocked /a?colour=red"] {
        assert_eq!(Known { keys: other, ..known }.of_change(SHOP, blocked).conclusion, Stop);
    }

    let meant = Known { keys: "blocked https://shop.test/a?colour=red", ..known };
    let lead = meant.of_change(SHOP, blocked);
    assert_eq!(brief(&lead), ["check paths-blocked +3 confirm"]);
    assert_eq!(lead.findings[0].cost.listed, Tally { urls: 2, clicks: 21 });
    assert!(lead.headline == LeadHeadline::Proposed && lead.draft.is_some());
    assert_eq!(meant.of(blocked).conclusion, Go);
}

#[test]
fn a_draft_is_not_handed_over_once_it_is_live_or_behind() {
    let draft = &format!("{SHOP}Disallow: /tmp/\n");
    let live = &pasted(SHOP, &NOTHING.of_change(SHOP, draft).draft.unwrap());
    assert_ne!(live, draft);
    let behind = Known { is_draft_behind: true, ..NOTHING };
    let lead = behind.of_change(live, draft);
    assert!(lead.is_draft_in_force && lead.draft.is_none() && !lead.covered.change);
    assert_eq!(lead.conclusion, Go);
    assert!(NOTHING.of_change(&format!("{SHOP}Crawl-delay: 9\n"), SHOP).draft.is_some());

    let lead = behind.of_change(&format!("{live}Disallow: /members/\n"), draft);
    assert_eq!(brief(&lead)[0], "unknown draft-behind update-draft");
    assert!(lead.draft.is_none());
}

#[test]
fn a_draft_that_is_behind_hides_no_harm_of_the_live_file() {
    let known = Known { is_draft_behind: true, list: &[("/shoes", 9)], ..NOTHING };
    let lead = known.of_change(&format!("{SHOP}Disallow: /\n"), SHOP);
    assert_eq!(
        brief(&lead),
        ["stop site-closed +3 remove-line", "unknown draft-behind update-draft"]
    );
    assert!(!lead.is_about_draft && lead.overrides_review && lead.draft.is_none());
    let lead = known.of_change(&format!("{SHOP}Disallow: /shoes\n"), SHOP);
    assert_eq!(brief(&lead)[1], "check blocks +3 allow-if-wanted");
}

#[test]
fn no_change_is_handed_over_without_a_list_that_was_lost() {
    let draft = &format!("{SHOP}Disallow: /products/\n");
    let lead = Known { is_list_lost: true, ..NOTHING }.of_change(SHOP, draft);
    assert_eq!((lead.conclusion, &lead.draft), (Unknown, &None));
    assert!(NOTHING.of_change(SHOP, draft).draft.is_some());
}

#[test]
fn shopifys_template_leaves_out_what_the_client_is_to_decide() {
    let in_template = |known: Known| {
        let lead = known.of(SHOPIFY);
        let template = format!("{:?}", lead.delivery.template.unwrap());
        (template.contains("Allow: /search/boots"), lead.delivery.has_optional_lines)
    };
    assert_eq!(in_template(Known { list: &[("/search/boots", 9)], ..NOTHING }), (false, true));
    assert_eq!(in_template(Known { keys: "allowed /search/boots", ..NOTHING }), (true, false));
}

#[test]
fn a_crawler_that_the_user_allows_behind_cloudflare_needs_its_switch() {
    let known = Known { goal: Some(Goal::BlockTraining), ..NOTHING };
    let block = "# BEGIN Cloudflare Managed content\nUser-agent: Google-Extended\nDisallow: /\n# END Cloudflare Managed Content\n";
    let live = &format!("{block}{SHOP}");
    let met = &pasted(live, known.of(live).findings[0].lines.as_ref().unwrap());
    assert_eq!(known.of(met).met_goal.unwrap()[0].kind, RemarkKind::CoversGemini);
    let lead = Known { welcome: &["Google-Extended"], ..known }.of(met);
    assert_eq!((brief(&lead), lead.met_goal), (vec!["check goal-blocks use-switch".into()], None));
}

#[test]
fn a_goal_that_is_met_keeps_its_limits_and_the_choice_of_gemini() {
    for also in [&[][..], &["keep-gemini"]] {
        let known = Known { goal: Some(Goal::BlockTraining), also, ..NOTHING };
        let before = known.of(SHOP);
        let after = known.of(&pasted(SHOP, before.findings[0].lines.as_ref().unwrap()));
        assert_eq!((before.met_goal, brief(&after)), (None, vec![]));
        assert_eq!(after.met_goal.as_ref(), Some(&before.findings[0].limits));
        assert_eq!(before.findings[0].limits[0].kind == RemarkKind::GeminiKept, !also.is_empty());
    }
    let block = "# BEGIN Cloudflare Managed content\nUser-agent: GPTBot\nDisallow: /\n# END Cloudflare Managed Content\n";
    let lead = Known { goal: Some(Goal::Open), ..NOTHING }.of(&format!("{block}{SHOP}"));
    assert_eq!(brief(&lead), ["check goal-blocks use-switch"]);
    assert!(lead.delivery.steps.is_empty());
}
