use crate::support::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use robotscope_core::Robots;
use robotscope_core::crawlers::CATALOGUE;
use robotscope_logs::*;

fn sender(agent: &str) -> Option<&'static str> {
    rows(&read(line(agent, "/"), by(""))).first().map(|row| row.0)
}

#[test]
fn each_header_of_the_catalogue_names_its_crawler_and_a_lookalike_none() {
    for crawler in CATALOGUE {
        let Some(header) = crawler.user_agent else { continue };
        assert_eq!(sender(header), Some(crawler.name), "{header}");
    }
    for (header, name) in [
        (
            "Mozilla/5.0 (compatible; adidxbot/2.0; +http://www.bing.com/bingbot.htm)",
            Some("AdIdxBot"),
        ),
        ("Phone-E250/1.0 UP.Browser/6.2 (compatible; Googlebot/2.1)", Some("Googlebot")),
        ("Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com/)", Some("Slurp")),
        ("FreshRSS/1.11 (Linux; https://freshrss.org) like Googlebot", None),
        ("TelegramBot (like TwitterBot)", None),
        ("Feedly/1.0 (+http://www.feedly.com/fetcher.html; like FeedFetcher-Google)", None),
        ("OtherBot/1.0 (+https://example.com/Googlebot)", None),
        ("Mozilla/5.0 Safari/601.2.4 facebookexternalhit/1.1 Facebot Twitterbot/1.0", None),
        ("Google-Extended", None),
        (BROWSER, None),
    ] {
        assert_eq!(sender(header), name, "{header}");
    }
}

#[test]
fn a_variant_is_its_crawler_unless_the_file_addresses_it() {
    for (header, name) in [
        ("DuckDuckBot-Https/1.1; (+https://duckduckgo.com/duckduckbot)", "DuckDuckBot"),
        (
            "'Mozilla/5.0 (compatible; DuckDuckBot-Https/1.1; https://duckduckgo.com/duckduckbot)'",
            "DuckDuckBot",
        ),
        ("Mozilla/5.0 (compatible; Baiduspider-render/2.0)", "Baiduspider"),
        ("Mozilla/5.0 (compatible; Yeti-Mobile/0.1)", "Yeti"),
        (
            "DoCoMo/2.0 N905i(c100;TB;W24H16) (compatible; Googlebot-Mobile/2.1; +http://www.google.com/bot.html)",
            "Googlebot",
        ),
        ("AdsBot-Google-Mobile-Apps", "AdsBot-Google-Mobile"),
    ] {
        assert_eq!(sender(header), Some(name), "{header}");
    }
    let own_group = by("Disallow: /\nUser-agent: SemrushBot-BA\nAllow: /");
    let summary = read(line("Mozilla/5.0 (compatible; SemrushBot-BA)", "/"), own_group).summary;
    assert_eq!(
        summary.notes,
        [LogNote::UnknownCrawlers { count: 1, names: "SemrushBot-BA".into() }]
    );
}

#[test]
fn a_tool_that_adds_its_name_to_a_crawlers_header_is_not_that_crawler() {
    for (header, tool) in [
        (format!("{GOOGLEBOT} https://deepcrawl.com/bot"), "deepcrawl.com"),
        (format!("{GOOGLEBOT} Sitebulb/1.1"), "Sitebulb"),
        (format!("{GOOGLEBOT} Chrome-Lighthouse"), "Chrome-Lighthouse"),
        (format!("Auditor/2 {GOOGLEBOT}"), "Auditor"),
        (GOOGLEBOT.replace("2.1;", "2.1; Ryte;"), "Ryte"),
        ("Mozilla/5.0 (compatible; GPTBot/1.2; +https://openai.com/gptbot) +https://audit.example".into(), "audit.example"),
    ] {
        let notes = read(line(&header, "/"), by("")).summary.notes;
        assert_eq!(notes, [LogNote::UnknownCrawlers { count: 1, names: tool.into() }], "{header}");
    }
    assert_eq!(
        sender(&format!("{GOOGLEBOT} Screaming Frog SEO Spider/20.0")),
        Some("Screaming Frog SEO Spider")
    );
    for own in [" Chrome/140.0.0.0 Mobile Safari/537.36", ",gzip(gfe)"] {
        assert_eq!(sender(&format!("{GOOGLEBOT}{own}")), Some("Googlebot"), "{own}");
    }
}

#[test]
fn crawlers_outside_the_catalogue_are_named_and_not_judged() {
    let agents = ["NewBot/1.0", "Mozilla/5.0 (compatible; OtherSpider/2.0)", BROWSER];
    let text = [0, 1, 1, 2].map(|at| line(agents[at], "/")).concat();
    let summary = read(text, by("Disallow: /")).summary;
    let names = "OtherSpider, NewBot".into();
    assert_eq!(summary.notes, [LogNote::UnknownCrawlers { count: 3, names }]);
    assert_eq!(summary.answer, LogAnswer::NoCrawlers);
}

#[test]
fn fetching_robots_txt_is_no_violation_and_promises_are_kept_apart() {
    let text = [
        line("ChatGPT-User/1.0", "/a").repeat(3),
        line("AdsBot-Google", "/a"),
        line(GOOGLEBOT, "/robots.txt"),
        line(GOOGLEBOT, "/robots.txt?v=2").replace(" 200 ", " 404 "),
    ];
    let log = read(text.concat(), by("Disallow: /"));
    assert_eq!(log.summary.answer, LogAnswer::Disregarded { count: 3 });
    let got = Vec::from_iter(log.summary.crawlers[1].robots_txt.iter().map(|it| it.status));
    assert_eq!(got, [200, 404]);

    let attempt = line(GOOGLEBOT, "/robots.txt.bak").replace(" 200 ", " 403 ");
    let summary = read(text.concat() + &attempt, by("Disallow: /")).summary;
    let violations = summary.violations.iter().map(|it| (it.crawler, it.promises, it.refused));
    assert_eq!(Vec::from_iter(violations), [("Googlebot", true, 1), ("ChatGPT-User", false, 0)]);
}

#[test]
fn violations_count_once_crawlers_had_a_day_to_see_the_file() {
    let at = |time| line(GOOGLEBOT, "/a").replace("01/Mar/2026:12:00:00 +0000", time);
    let text =
        ["05/Mar/2026:00:00:00 +0000", "03/Mar/2026:00:59:59 +0100", "03/Mar/2026:00:00:00 +0000"];
    let since = |day: &str| LogOptions { since: Some(day.into()), ..by("Disallow: /a") };
    let summary = read(text.map(at).concat(), since("2026-03-01")).summary;
    assert_eq!(summary.notes, [LogNote::TooEarly { count: 1 }]);
    assert_eq!(
        summary.violations[0].period,
        Some(Period { first: 1_772_496_000, last: 1_772_668_800 })
    );
    let summary = read(text.map(at).concat(), since("2026-03-04")).summary;
    assert_eq!((&summary.notes[0], summary.answer), (&LogNote::AllTooEarly, LogAnswer::Doubtful));
}

#[test]
fn a_crawlers_urls_become_a_list_with_their_requests() {
    let text = ["/b", "/a,1", "/a,1", "/robots.txt"].map(|it| line(GOOGLEBOT, it)).concat();
    let log = read(text + &line("bingbot/2.0", "/c"), by(""));
    let csv = log
        .urls_csv("Googlebot", None, "https://shop.example", ["URL", "Requests", "Status"])
        .unwrap();
    let expected = "\u{FEFF}URL,Requests,Status\r\n\"https://shop.example/a,1\",2,200\r\nhttps://shop.example/b,1,200\r\n";
    assert_eq!(String::from_utf8(csv).unwrap(), expected);
}

#[test]
fn each_status_opens_the_urls_that_got_it() {
    let got = |path, status| line(GOOGLEBOT, path).replace(" 200 ", status);
    let text = [
        got("/a", " 404 "),
        got("/a", " 200 "),
        got("/b", " 404 ").repeat(2),
        got("/robots.txt", " 503 "),
    ];
    let log = read(text.concat(), by(""));
    assert_eq!(urls(&log, Some(404)), ["/b,2,404", "/a,1,200 · 404"]);
    assert_eq!(urls(&log, Some(503)), ["/robots.txt,1,503"]);
}

#[test]
fn a_crawler_has_as_long_as_its_operator_says_to_see_the_file() {
    let text = [GOOGLEBOT, "DuckAssistBot/1.2", "Amazonbot/0.1"].map(|it| line(it, "/a")).concat();
    let violators = |day: &str| {
        let log = read(&text, LogOptions { since: Some(day.into()), ..by("Disallow: /a") });
        Vec::from_iter(log.summary.violations.iter().map(|it| it.crawler))
    };
    assert_eq!(violators("2026-02-26"), ["Googlebot"]);
    assert_eq!(violators("2026-01-30"), ["DuckAssistBot", "Googlebot"]);
    assert_eq!(violators("2026-01-29"), ["Amazonbot", "DuckAssistBot", "Googlebot"]);
}

#[test]
fn examples_come_without_their_values_too() {
    let paths =
        ["/a?token=1&email=a@b.example&amp", "/a;jsessionid=9F?4f1e2d", "/a?token=2&email=c&amp"];
    let summary = read(paths.map(|it| line(GOOGLEBOT, it)).concat(), by("Disallow: /")).summary;
    assert_eq!(
        summary.violations[0].examples_without_values,
        ["/a?token=…&email=…&amp", "/a;jsessionid=…?…"]
    );
}

#[test]
fn past_the_limit_a_later_draft_says_what_it_leaves_out() {
    let text = ["/a", "/b", "/b", "/c"].map(|it| line(GOOGLEBOT, it)).concat();
    let log = read(text, LogOptions { max_urls: 1, ..by("Disallow: /c") });
    assert_eq!(log.summary.notes, [LogNote::UrlsNotKept { count: 3, limit: 1 }]);
    let savings = log.savings(&robots("Disallow: /"));
    assert_eq!((savings.total.requests, savings.left_out), (1, 2));
}

const AGENTS: [&str; 5] =
    ["Googlebot", "Googlebot-Image", "YandexBot", "AdsBot-Google", "ChatGPT-User"];

fn files() -> impl Strategy<Value = Robots> {
    let line =
        "(User-agent: (\\*|\\*|Googlebot|Yandex)|(Allow|Disallow|Disallow): /[ab*]{0,2}\\$?)\n";
    prop::collection::vec(line, 0..8).prop_map(|lines| robots(&lines.concat()))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_totals_are_those_of_judging_each_line_however_few_urls_are_kept(
        live in files(),
        draft in files(),
        requests in prop::collection::vec((prop::sample::select(&AGENTS[..]), "/[ab]{0,3}"), 1..40),
        max_urls in 0..12usize,
    ) {
        let text: String = requests.iter().map(|(agent, path)| line(agent, path)).collect();
        let options = LogOptions { draft: Some(draft.clone()), max_urls, ..LogOptions::new(live.clone()) };
        let log = read(text, options);
        let savings = log.savings(&draft);
        for (name, count, _, violations) in rows(&log) {
            let own = Vec::from_iter(requests.iter().filter(|it| it.0 == name).map(|it| &it.1));
            let (before, after) = (live.access(name), draft.access(name));
            let blocked = own.iter().filter(|it| !before.allows(it)).count();
            let saved = own.iter().filter(|it| before.allows(it) && !after.allows(it)).count();
            let saved = if name == "ChatGPT-User" { 0 } else { saved };
            let found = [count, violations, savings.of(name).requests, savings.left_out];
            prop_assert_eq!(found, [own.len(), blocked, saved, 0].map(|it| it as u64));
        }
        prop_assert_eq!(log.summary.crawler_requests, requests.len() as u64);
    }
}
