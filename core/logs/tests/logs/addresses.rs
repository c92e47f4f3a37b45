use crate::support::*;
use robotscope_logs::*;

const LIST: &str = r#"{"creationTime": "2026-03-20T10:00:00.000000",
  "prefixes": [{"ipv4Prefix": "198.51.100.0/27"}, {"ipv6Prefix": "2001:db8::/64"}]}"#;

/// Inside, outside and not checkable.
fn identities(list: &str, text: impl AsRef<[u8]>, crawler: &str) -> Option<[u64; 3]> {
    let addresses = vec![(crawler.into(), AddressList::read(list.as_bytes()).unwrap())];
    let summary = read(text, LogOptions { addresses, ..by("Disallow: /") }).summary;
    let found = summary.crawlers.iter().find(|it| it.name == crawler)?.identities?;
    let violation = summary.violations.iter().find(|it| it.crawler == crawler)?;
    assert_eq!(violation.identities, Some(found));
    Some([found.inside, found.outside, found.uncheckable])
}

#[test]
fn a_request_is_inside_outside_or_not_checkable() {
    let (inside, outside, open) = ([1, 0, 0], [0, 1, 0], [0, 0, 1]);
    for (peer, forwarded, expected) in [
        ("198.51.100.31", "-", inside),
        ("::ffff:198.51.100.0", "-", inside),
        ("2001:db8::5", "-", inside),
        ("198.51.100.32", "-", outside),
        ("10.0.0.7", "-", open),
        ("172.70.1.1", "-", open),
        ("crawl.example", "-", open),
        ("10.0.0.7", "198.51.100.1", inside),
        ("10.0.0.7", "198.51.100.1, 172.70.1.1, 10.0.0.8", inside),
        ("10.0.0.7", "203.0.113.9", outside),
        // The sender may have made up the left end.
        ("10.0.0.7", "198.51.100.1, 203.0.113.9", open),
        ("203.0.113.9", "198.51.100.1", open),
    ] {
        let text = line(GOOGLEBOT, "/")
            .replace("192.0.2.1", peer)
            .replace('\n', &format!(" \"{forwarded}\""));
        assert_eq!(identities(LIST, text, "Googlebot"), Some(expected), "{peer} {forwarded}");
    }
    let much_newer = LIST.replace("2026-03", "2026-09");
    assert_eq!(identities(&much_newer, line(GOOGLEBOT, "/"), "Googlebot"), Some(open));
    assert_eq!(read(line(GOOGLEBOT, "/"), by("")).summary.crawlers[0].identities, None);
}

#[test]
fn every_format_gives_its_clients_address() {
    for name in [
        "apache-vhost-combined.log",
        "iis-w3c.log",
        "cloudfront.log",
        "aws-alb.log",
        "caddy.ndjson",
        "cloudflare-logpush.ndjson",
        "fastly.ndjson",
        "traefik.ndjson",
        "vercel.ndjson",
    ] {
        assert_eq!(identities("2001:db8::30", fixture(name), "bingbot"), Some([1, 0, 0]), "{name}");
        assert_eq!(identities("2001:db8::31", fixture(name), "bingbot"), Some([0, 1, 0]), "{name}");
    }
}

#[test]
fn a_list_may_be_json_within_a_page_or_plain_lines() {
    for list in [
        "<code>{&quot;ip_prefix&quot;: &quot;192.0.2.1&quot;}</code>",
        "[\"192.0.2.0\\/24\"]",
        "\u{FEFF}# ours\r\n192.0.0.0/16 # all\r\n192.0.1.0/24\r\n",
    ] {
        assert_eq!(identities(list, line(GOOGLEBOT, "/"), "Googlebot"), Some([1, 0, 0]), "{list}");
    }
    for other in ["", "<style>a::before{}</style> Version 1.2.3.4 is out", &line(BROWSER, "/")] {
        assert!(AddressList::read(other.as_bytes()).is_none(), "{other}");
    }
}

fn from(address: &str, agent: &str, target: &str) -> String {
    line(agent, target).replace("192.0.2.1", address)
}

fn with_googles_list(max_urls: usize) -> LogOptions {
    let addresses = vec![("Googlebot".into(), AddressList::read(LIST.as_bytes()).unwrap())];
    LogOptions { addresses, draft: Some(robots("Disallow: /")), max_urls, ..by("") }
}

#[test]
fn a_false_crawler_stays_out_of_the_savings_the_statuses_and_the_urls() {
    let fake = from("203.0.113.9", GOOGLEBOT, "/fake").replace(" 200 ", " 404 ");
    let text =
        from("198.51.100.1", GOOGLEBOT, "/true") + &fake + &from("203.0.113.9", BROWSER, "/");
    for max_urls in [0, 9] {
        let log = read(&text, with_googles_list(max_urls));
        assert_eq!(log.savings(&robots("Disallow: /")).total.requests, 1);
        assert_eq!(log.summary.crawlers[0].statuses, [StatusCount { status: 200, requests: 1 }]);
    }
    assert_eq!(urls(&read(&text, with_googles_list(9)), None), ["/true,1,200"]);
}

#[test]
fn behind_an_unknown_proxy_nobody_is_known_to_be_false() {
    let text = [GOOGLEBOT, BROWSER].map(|agent| from("203.0.113.1", agent, "/a")).concat();
    let log = read(text, with_googles_list(9));
    let expected = Identities { inside: 0, outside: 0, uncheckable: 1 };
    assert_eq!(log.summary.crawlers[0].identities, Some(expected));
    assert_eq!(log.summary.notes, [LogNote::BehindProxy]);
    assert_eq!(
        (log.savings(&robots("Disallow: /")).total.requests, urls(&log, None).len()),
        (1, 1)
    );
}

#[test]
fn one_list_serves_the_crawlers_that_share_it() {
    let text = ["Googlebot-Image/1.0", "GoogleOther", "AdsBot-Google", "bingbot/2.0"];
    let text = text.map(|agent| from("198.51.100.1", agent, "/")).concat();
    let crawlers = read(text, with_googles_list(9)).summary.crawlers;
    let checked = crawlers.iter().filter(|it| it.identities.is_some()).map(|it| it.name);
    assert_eq!(Vec::from_iter(checked), ["GoogleOther", "Googlebot-Image"]);
}
