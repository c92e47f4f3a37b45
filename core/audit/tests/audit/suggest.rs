use crate::edits::{NOTHING_KNOWN, editing, editing_file};
use crate::naive::{self, all_paths, group, rules, seeded};
use crate::parse;
use proptest::prelude::*;
use robotscope_audit::Conclusion;
use robotscope_audit::edit::suggest::{
    ChosenWhole, Refusal, SiteSection, SuggestRequest, WantedVerdict, suggest,
};
use robotscope_audit::edit::{Done, Offer, OfferedEdit, Original, Proposal, Undone};
use robotscope_audit::review::Context;
use robotscope_core::expectations::{Expectation, read_expectations};
use robotscope_core::gaps::find_gaps;
use robotscope_core::{Budget, Robots, Verdict};

const OPEN: &str = "User-agent: *\nDisallow: /cart\n";

/// Each demand is `+/path` to allow or `-/path` to block, after `Name` for another than Googlebot.
fn wanted(text: &str) -> Vec<WantedVerdict<'_>> {
    let demand = |word| {
        let at = str::find(word, ['+', '-']).unwrap();
        let verdict = if word[at..].starts_with('+') { Verdict::Allowed } else { Verdict::Blocked };
        WantedVerdict {
            url: &word[at + 1..],
            crawler: if at == 0 { "Googlebot" } else { &word[..at] },
            verdict,
        }
    };
    text.split(' ').map(demand).collect()
}

fn ask(file: &str, request: SuggestRequest) -> Result<Proposal, Refusal> {
    ask_knowing(file, request, &[], &[])
}

fn ask_knowing(
    file: &str,
    request: SuggestRequest,
    key_urls: &[Expectation],
    list: &[&str],
) -> Result<Proposal, Refusal> {
    let list = &Vec::from_iter(list.iter().map(|&url| (url, 0)));
    let context = Context { key_urls, list, ..NOTHING_KNOWN };
    editing(file.as_bytes(), &parse(file), context, |original| suggest(original, request))
}

fn text(file: &str, asked: &str) -> String {
    String::from_utf8(
        ask(file, SuggestRequest { wanted: &wanted(asked), ..SuggestRequest::default() })
            .unwrap()
            .body,
    )
    .unwrap()
}

/// The edited lines, as `+Disallow: /a`.
fn edit(file: &str, asked: &str, list: &str) -> Vec<String> {
    let list: Vec<_> = list.split_whitespace().collect();
    let request = SuggestRequest { wanted: &wanted(asked), ..SuggestRequest::default() };
    lines_of(&ask_knowing(file, request, &[], &list).unwrap())
}

fn lines_of(Proposal { lines, .. }: &Proposal) -> Vec<String> {
    lines.iter().map(|it| format!("{}{}", if it.added { '+' } else { '-' }, it.text)).collect()
}

/// The demand once for each of five words, which stand in for its `@`.
fn five(demand: &str) -> String {
    ["red", "blue", "green", "teal", "pink"].map(|word| demand.replace('@', word)).join(" ")
}

fn disallows(patterns: &str) -> Vec<String> {
    patterns.split(' ').map(|it| format!("+Disallow: {it}")).collect()
}

/// Each offer, with the lines that it comes to.
fn offers(file: &str, asked: &str) -> Vec<(OfferedEdit, Vec<String>)> {
    let request = SuggestRequest { wanted: &wanted(asked), ..SuggestRequest::default() };
    let usual = ask(file, request).unwrap();
    let taken_up = |offer: Offer| {
        let result = ask(file, SuggestRequest { also: &offer.ids, ..request }).unwrap();
        let example = &offer.effect.unwrap().examples[0];
        let [narrow, wide] =
            [&usual, &result].map(|it| Robots::parse(&it.body).access("Googlebot"));
        assert!(narrow.allows(example) != wide.allows(example), "{example}");
        (offer.edit, lines_of(&result))
    };
    usual.offers.iter().cloned().map(taken_up).collect()
}

#[test]
fn five_urls_are_evidence_for_what_they_share() {
    for (asked, list, patterns) in [
        (five("-/tag/@"), "/tags", "/tag/"),
        (five("-/tag/@") + " -/tag", "/tagline", "/tag$ /tag/"),
        (five("-/@?sort=@") + " -/b?x=2&sort=3", "/c?resort=1", "/*&sort= /*?sort="),
        (five("-/shop/@?sort=@"), "", "/shop/*&sort= /shop/*?sort="),
        (five("-/shop/@?sort=@"), "/shop/a?size=9&sort=1", "/shop/*?sort="),
        (five("-/@/x@.pdf"), "", "/*.pdf$"),
        (five("-/@/feed/"), "", "/*/feed/"),
        (five("-/blog/tag-@"), "/blog/post", "/blog/tag-"),
        (five("-/tag/@") + " -/login", "", "/login$ /tag/"),
        (five("-/größe/@"), "", "/gr%C3%B6%C3%9Fe/"),
        (
            ["es", "de", "fr", "it", "nl"].map(|it| format!("-/{it}/signout?t=1")).join(" "),
            "",
            "/*/signout",
        ),
    ] {
        assert_eq!(edit(OPEN, &asked, list), disallows(patterns), "{asked}");
    }
}

#[test]
fn fewer_get_a_rule_each() {
    for (asked, patterns) in [
        ("-/products/a -/products/b", "/products/a$ /products/b$"),
        ("-/assets/a.pdf -/assets/b.zip", "/assets/a.pdf$ /assets/b.zip$"),
        (
            "-/c/bags?brand=x -/c/dresses?size=38 -/c/shoes?color=red",
            "/c/bags?brand=x$ /c/dresses?size=38$ /c/shoes?color=red$",
        ),
        ("-/?p=123", "/?p=123$"),
    ] {
        assert_eq!(edit(OPEN, asked, ""), disallows(patterns), "{asked}");
    }
    let file = "User-agent: *\nDisallow: /account/\nDisallow: /*?\n";
    assert_eq!(
        edit(file, "+/account/login +/account/create", ""),
        ["+Allow: /account/create$", "+Allow: /account/login$"]
    );
    assert_eq!(
        edit(file, "+/a?x=1 +/b?y=2 +/c?z=3", ""),
        ["+Allow: /a?x=1$", "+Allow: /b?y=2$", "+Allow: /c?z=3$"]
    );
}

#[test]
fn old_versions_of_pages_are_blocked_without_the_current_ones() {
    let pages = ["v0.9", "v1.0", "v1.1", "v1.2", "v2.0"]
        .map(|it| format!("-/en/{it}/api.html -/en/{it}/install.html"));
    let access =
        parse(&text(OPEN, &format!("{} +/en/stable/", pages.join(" ")))).access("Googlebot");
    for current in ["/en/stable/api.html", "/en/latest/api.html", "/en/stable/install.html"] {
        assert!(access.allows(current), "{current}");
    }
}

#[test]
fn a_folder_is_blocked_around_its_own_page() {
    let asked =
        format!("+/deals/ {} {} {}", five("-/deals/@"), five("-/deals/old-@"), five("-/deals/@/2"));
    let mut lines = edit(OPEN, &asked, "");
    lines.sort();
    assert_eq!(lines, ["+Allow: /deals/$", "+Disallow: /deals/"]);
}

#[test]
fn wider_edits_are_offered_with_a_url_that_was_not_chosen() {
    let file = "User-agent: *\nDisallow: /account/\nDisallow: /cart\n";
    let deleting = OfferedEdit::DeleteFolderRule {
        rule: "Disallow: /account/".into(),
        folder: "/account/".into(),
    };
    assert_eq!(
        offers(file, "+/account/login +/account/create")[0],
        (deleting, vec!["-Disallow: /account/".into()])
    );
    let folder = OfferedEdit::BlockFolder { folder: "/products/".into() };
    assert_eq!(offers(file, "-/products/a -/products/b")[0], (folder, disallows("/products/")));
    let narrowed =
        ["-Disallow: /cart", "+Disallow: /cart$", "+Disallow: /cart/", "+Disallow: /cart?"];
    assert!(
        offers(file, "+/cartridges/a +/cartridges/b").iter().any(|(_, lines)| *lines == narrowed)
    );

    let two_rules = offers(file, "+/cartridges/a +/cartridges/b +/account/login");
    assert!(two_rules.iter().any(|(edit, _)| matches!(edit, OfferedEdit::NarrowRule { .. })));

    let asked = "+/ -/about -/blog -/contact -/faq -/jobs -/press -/team";
    assert_eq!(edit(OPEN, asked, "").len(), 7);
    let (edit, mut lines) = offers(OPEN, asked).remove(0);
    lines.sort();
    assert!(
        edit == OfferedEdit::AllButHome && lines == ["+Allow: /$", "+Disallow: /"],
        "{lines:?}"
    );
}

#[test]
fn the_default_is_no_stop_where_another_edit_would_do() {
    let request =
        |asked| ask(OPEN, SuggestRequest { wanted: &wanted(asked), ..SuggestRequest::default() });
    let documents = "-/assets/a.pdf -/assets/b.zip -/assets/c.doc -/assets/d.xls -/assets/e.csv";
    assert_eq!(request(documents).unwrap().review.conclusion, Conclusion::Check);
    assert_eq!(request("-/").unwrap().review.conclusion, Conclusion::Stop);
}

#[test]
fn a_few_pages_do_not_stand_for_a_whole_site() {
    for asked in [
        "-/login -/checkout -/account",
        "-/en/login -/en/checkout",
        "-/a.html -/b.html",
        "-/",
        "-/p?id=1",
    ] {
        let access = parse(&text(OPEN, asked)).access("Googlebot");
        assert!(
            ["/en/boots", "/boots.html", "/p?id=2"].iter().all(|it| access.allows(it)),
            "{asked}"
        );
    }
}

#[test]
fn a_disallow_is_deleted_only_if_the_user_chose_it() {
    let (file, asked) = ("User-agent: *\nDisallow: /blog/\nDisallow: /cart\n", &five("+/blog/@"));
    assert!(text(file, asked).contains("Disallow: /blog/\n"));
    assert!(!parse(&text(file, asked)).access("Googlebot").allows("/blog/draft"));
    assert_eq!(edit(file, &five("+/blog/2026/@"), ""), ["+Allow: /blog/2026/"]);
    let whole = Some(&ChosenWhole::Rule("Disallow: /blog/".into()));
    let request = SuggestRequest { wanted: &wanted(asked), whole, ..SuggestRequest::default() };
    assert_eq!(lines_of(&ask(file, request).unwrap()), ["-Disallow: /blog/"]);
}

#[test]
fn no_rule_rests_on_the_version_of_a_style_or_a_script() {
    let file = "User-agent: *\nDisallow: /app/\n";
    let asked = five("+/app/@/@.js?ver=1") + " +/app/c/z.css?ver=3";
    assert_eq!(edit(file, &asked, "/app/login"), ["+Allow: /app/*.js", "+Allow: /app/c/z.css?"]);
}

#[test]
fn exact_rules_reach_no_other_url_and_delete_no_wider_rule() {
    let file = "User-agent: *\nDisallow: /admin/\n";
    let wanted = &wanted("+/admin/help +/admin/faq -/blog/a -/blog/b");
    let body = ask(file, SuggestRequest { wanted, exact: true, ..SuggestRequest::default() })
        .unwrap()
        .body;
    let expected = "User-agent: *\nAllow: /admin/faq$\nAllow: /admin/help$\nDisallow: /admin/\n\
        Disallow: /blog/a$\nDisallow: /blog/b$\n";
    assert_eq!(String::from_utf8(body).unwrap(), expected);
}

#[test]
fn a_crawler_that_escapes_the_new_rule_is_named() {
    let file = format!("{OPEN}\nUser-agent: Twitterbot\nAllow: /\n");
    let result =
        ask(&file, SuggestRequest { wanted: &wanted("-/a"), ..SuggestRequest::default() }).unwrap();
    assert!(!result.done.iter().any(|it| matches!(it, Done::RulesRepeated { .. })));
    assert_eq!(result.undone, [Undone::StillAllowed { names: vec!["Twitterbot".into()] }]);
}

#[test]
fn comments_line_ends_and_groups_stay() {
    let file = "\u{FEFF}# Shop\r\nUser-agent: *\r\nDisallow: /a/$ # old\r\nDisallow: /b/$\r\n\r\nUser-agent: X\r\nDisallow: /";
    assert_eq!(
        text(file, "+/a/ +/b/ -/c"),
        file.replace("Disallow: /a/$ ", "").replace("/b/$", "/c$")
    );
    assert_eq!(
        text(file, "+/a/ +/b/"),
        file.replace("Disallow: /b/$\r\n", "").replace(" /a/$ ", " ")
    );
    assert_eq!(text("", "-/a"), "User-agent: *\nDisallow: /a$\n");
    assert_eq!(text("<!doctype html><p>Not found", "-/a"), text("", "-/a"));
    assert_eq!(text(OPEN, "-/cart/1"), OPEN);
}

#[test]
fn a_new_rule_of_the_wildcard_opens_no_gap() {
    let file =
        format!("{OPEN}\nUser-agent: GPTBot\nDisallow: /cart\n\nUser-agent: CCBot\nDisallow: /\n");
    let result =
        ask(&file, SuggestRequest { wanted: &wanted("-/a"), ..SuggestRequest::default() }).unwrap();
    assert!(find_gaps(&Robots::parse(&result.body), &mut Budget::default()).groups.is_empty());
    let [Done::AlsoAffects { names: affected }, Done::RulesRepeated { names }] = &result.done[..]
    else {
        panic!("{:?}", result.done)
    };
    assert_eq!((names, result.lines.len()), (&vec!["GPTBot".to_owned()], 2));
    assert!(affected.contains(&"bingbot"));
    assert!(parse(&text(&file, "-/a GPTBot+/a")).access("GPTBot").allows("/a"));
}

#[test]
fn a_crawler_gets_its_own_group_on_request_or_where_another_wants_otherwise() {
    let own = format!("{OPEN}\nUser-agent: bingbot\nDisallow: /cart\nDisallow: /a$\n");
    let result = ask(
        OPEN,
        SuggestRequest {
            wanted: &wanted("bingbot-/a"),
            own_group: true,
            ..SuggestRequest::default()
        },
    );
    assert_eq!(result.unwrap().body, own.as_bytes());
    assert_eq!(text(OPEN, "bingbot-/a +/a"), own);
    let split = parse(&text(OPEN, "-/a Applebot+/a"));
    assert!(split.access("Applebot").allows("/a") && !split.access("Googlebot").allows("/a"));
}

#[test]
fn what_the_user_pointed_at_is_tried_first() {
    let request = SuggestRequest {
        wanted: &wanted("-/shop?sort=1"),
        whole: Some(&ChosenWhole::Section(SiteSection::Parameter("sort".into()))),
        ..SuggestRequest::default()
    };
    assert!(
        !Robots::parse(&ask(OPEN, request).unwrap().body)
            .access("Googlebot")
            .allows("/b?a=1&sort=2")
    );
}

#[test]
fn wishes_that_cannot_hold_are_refused_by_name() {
    let refusal = |file: &str, request| ask(file, request).unwrap_err();
    let (both, one) = (wanted("+https://a.test/x -/x +/y"), wanted("-/x"));
    let contradiction =
        |urls: &str| Refusal::Contradiction { urls: urls.into(), crawler: "Googlebot".into() };
    assert_eq!(
        refusal(OPEN, SuggestRequest { wanted: &both, ..SuggestRequest::default() }),
        contradiction("/x, https://a.test/x")
    );
    let key_urls = &read_expectations(b"robotscope-expect 1\n[googlebot]\nallowed /x").unwrap();
    assert_eq!(
        ask_knowing(
            OPEN,
            SuggestRequest { wanted: &one, ..SuggestRequest::default() },
            key_urls,
            &[]
        )
        .unwrap_err(),
        contradiction("/x")
    );
    let request = SuggestRequest { wanted: &one, ..SuggestRequest::default() };
    assert_eq!(refusal(r#"{"error": "Not found"}"#, request), Refusal::NotRobots);
    assert_eq!(
        refusal(&format!("{OPEN}{}", "#".repeat(512_000 - OPEN.len())), request),
        Refusal::TooLarge
    );
    assert_eq!(
        editing_file("", |it| suggest(Original { budget: &Budget::of(1), ..it }, request))
            .unwrap_err(),
        Refusal::TooComplex
    );
}

#[test]
fn its_work_grows_with_the_list_and_not_with_its_square() {
    let fits = |count: usize, steps: u64| {
        let urls: Vec<_> = (0..count).map(|n| format!("/c{}/p{n}?s={}", n % 50, n % 7)).collect();
        let list: Vec<_> = urls.iter().map(String::as_str).collect();
        let chosen = list.iter().step_by(11).map(|url| WantedVerdict {
            url,
            crawler: "Googlebot",
            verdict: Verdict::Blocked,
        });
        let request =
            SuggestRequest { wanted: &Vec::from_iter(chosen), ..SuggestRequest::default() };
        let context =
            Context { list: &Vec::from_iter(list.iter().map(|&url| (url, 0))), ..NOTHING_KNOWN };
        editing_file("", |it| {
            suggest(Original { context, budget: &Budget::of(steps), ..it }, request)
        })
        .is_ok()
    };
    let limits = Vec::from_iter((1..=1_000).map(|thousands| thousands * 1_000));
    let needed = limits[limits.partition_point(|&steps| !fits(2_000, steps))];
    assert!(fits(20_000, 15 * needed));
}

const CRAWLERS: [&str; 4] = ["Googlebot", "Googlebot-Image", "bingbot", "YandexBot"];

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 20, ..seeded(400) })]

    #[test]
    fn the_chosen_get_their_verdicts_and_nothing_else_moves(
        groups in prop::collection::vec((prop::sample::select(&["*", "*", "Googlebot", "bingbot"][..]), rules(5)), 0..3),
        crawler in prop::sample::select(&CRAWLERS[..]),
        chosen in prop::collection::btree_map(0..85_usize, any::<bool>(), 1..8),
        keys in prop::collection::vec((0..85_usize, prop::sample::select(&CRAWLERS[..])), 0..4),
        listed in prop::collection::vec(0..85_usize, 0..40),
        own_group: bool,
        exact in prop::bool::weighted(0.2),
    ) {
        let file: String = groups.iter().map(|(name, rules)| group(name, rules)).collect();
        let (before, urls) = (parse(&file), Vec::from_iter(all_paths(3).iter().map(|it| naive::url(it))));
        let verdict = |allow| if allow { Verdict::Allowed } else { Verdict::Blocked };
        let wanted: Vec<_> = chosen.iter().map(|(&at, &allow)| WantedVerdict { url: &urls[at], crawler, verdict: verdict(allow) }).collect();
        let keys = keys.iter().filter(|(at, name)| *name != crawler || !chosen.contains_key(at));
        let keys = keys.map(|&(at, name)| format!("[{name}]\n{} {}\n", before.access(name).check(&urls[at]).verdict.as_str(), urls[at]));
        let key_urls = &read_expectations(format!("robotscope-expect 1\n{}", String::from_iter(keys)).as_bytes()).unwrap_or_default();
        let list: Vec<_> = listed.iter().map(|&at| urls[at].as_str()).collect();

        let result = ask_knowing(&file, SuggestRequest { wanted: &wanted, own_group, exact, ..SuggestRequest::default() }, key_urls, &list);
        // It takes stars to beat a longer rule, and now and then those catch another URL.
        prop_assume!(!matches!(result, Err(Refusal::Inseparable { .. })));
        let after = Robots::parse(&result.map_err(|it| TestCaseError::fail(format!("{it:?}")))?.body);
        for demand in wanted.iter().copied().chain(key_urls.iter().map(WantedVerdict::from)) {
            prop_assert_eq!(after.access(demand.crawler).check(demand.url).verdict, demand.verdict, "{:?}", demand);
        }
        for at in listed.into_iter().filter(|at| !chosen.contains_key(at)) {
            prop_assert_eq!(after.access(crawler).allows(&urls[at]), before.access(crawler).allows(&urls[at]));
        }
    }
}

#[test]
fn a_padded_allow_opens_nothing_under_or_beside_its_url() {
    for (rule, path, others) in [
        ("*/checkout/cart/*", "/checkout/cart/", "/checkout/cart/add/5/ /ch/checkout/cart/"),
        ("/*/account/*********", "/de/account/orders", "/de/account/orders/items"),
        ("/*?*colour=*********", "/a?colour=red", "/a?size=1&colour=red /b/a?colour=red"),
    ] {
        let edited = text(&format!("User-agent: *\nDisallow: {rule}\n"), &format!("+{path}"));
        let access = parse(&edited).access("Googlebot");
        assert!(access.allows(path) && !others.split(' ').any(|it| access.allows(it)), "{edited}");
    }
}
