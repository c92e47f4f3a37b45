use crate::support::*;
use robotscope_core::Robots;
use robotscope_logs::*;

/// The same six requests, in each format that has user agents.
fn samples() -> Vec<(String, Vec<u8>)> {
    let files = std::fs::read_dir(FIXTURES).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let names = names.filter(|name| !name.ends_with(".txt") && name != "common.log");
    let samples: Vec<_> = names.map(|name| (name.clone(), fixture(&name))).collect();
    assert_eq!(samples.len(), 17);
    samples
}

fn in_force() -> LogOptions {
    LogOptions::new(Robots::parse(&fixture("robots.txt")))
}

fn assert_the_one_result(log: &Log, name: &str) {
    let summary = &log.summary;
    assert_eq!(summary.notes, [], "{name}");
    assert_eq!(summary.amount, Amount { requests: 6, bytes: 15_350 }, "{name}");
    assert_eq!(
        summary.period,
        Some(Period { first: 1_772_409_580, last: 1_772_409_630 }),
        "{name}"
    );
    assert_eq!(
        rows(log),
        [("GPTBot", 2, 5_200, 1), ("Googlebot", 1, 7_000, 1), ("bingbot", 1, 3_000, 0)],
        "{name}"
    );
    assert_eq!(examples(log), ["/blog/post", "/shop?sort=price&page=2"], "{name}");
    assert_eq!(
        summary.crawlers[0].robots_txt,
        [StatusCount { status: 200, requests: 1 }],
        "{name}"
    );
    assert_eq!(
        Vec::from_iter(summary.crawlers.iter().map(|it| &it.bars)),
        [&[2, 0], &[0, 1], &[0, 1]]
    );
    let savings = log.savings(&Robots::parse(&fixture("draft-robots.txt")));
    assert_eq!(
        [savings.total, savings.of("bingbot")],
        [Amount { requests: 1, bytes: 3_000 }; 2],
        "{name}"
    );
}

#[test]
fn every_format_gives_the_one_result_wherever_its_pieces_end() {
    for (name, bytes) in samples() {
        assert!(is_log(&bytes), "{name}");
        for piece in [1, 7, usize::MAX] {
            assert_the_one_result(&read_in_pieces(&[&bytes], in_force(), piece), &name);
        }
    }
}

#[test]
fn a_log_as_editors_and_shells_save_it_gives_the_same() {
    for (name, bytes) in samples().into_iter().filter(|(name, _)| !name.ends_with(".gz")) {
        let text = String::from_utf8(bytes).unwrap().replace("\r\n", "\n");
        let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved = [
            format!("\u{FEFF}{text}").into_bytes(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            format!("\n\n{}", text.replace('\n', " \n\n")).into_bytes(),
            text.trim_end().into(),
            utf16,
        ];
        for (at, bytes) in saved.iter().enumerate() {
            assert_the_one_result(
                &read_in_pieces(&[bytes], in_force(), 5),
                &format!("{name} {at}"),
            );
        }
    }
}

#[test]
fn json_may_be_laid_out_over_several_lines() {
    let pretty = |json: &[u8]| {
        let value: serde_json::Value = serde_json::from_slice(json).unwrap();
        serde_json::to_string_pretty(&value).unwrap() + "\n"
    };
    assert_the_one_result(&read(pretty(&fixture("vercel-array.json")), in_force()), "array");
    let lines = fixture("fastly.ndjson");
    let objects: String = lines.trim_ascii().split(|&byte| byte == b'\n').map(pretty).collect();
    assert_the_one_result(&read(&objects, in_force()), "objects");
    let after_a_cut = read(format!("{{\n  \"url\": \"/cut\n{objects}"), in_force()).summary;
    assert_eq!((after_a_cut.amount.requests, after_a_cut.unread[0].line), (6, 1));
}

#[test]
fn a_log_without_user_agents_names_no_crawlers() {
    let traefik = String::from_utf8(fixture("traefik.ndjson")).unwrap();
    let logs = [
        fixture("common.log"),
        traefik.replace("\"Mozilla/", "\"").replace("request_User-Agent", "other").into_bytes(),
        line("-", "/a").into_bytes(),
        line("Amazon CloudFront", "/a").into_bytes(),
    ];
    for log in logs {
        let summary = read(&log, in_force()).summary;
        assert_eq!(
            (summary.refusal, summary.answer),
            (Some(LogRefusal::NoAgents), LogAnswer::Doubtful)
        );
    }
    let files = [&fixture("common.log")[..], &line(GOOGLEBOT, "/").into_bytes()];
    let summary = read_in_pieces(&files, in_force(), 99).summary;
    assert_eq!(summary.notes, [LogNote::WithoutAgents { count: 6 }]);
    assert_eq!(summary.answer, LogAnswer::Doubtful);
}

#[test]
fn a_log_that_is_cut_anywhere_is_never_misread() {
    for (name, bytes) in samples() {
        for end in (0..bytes.len()).step_by(13) {
            let log = read(&bytes[..end], LogOptions::new(robots("Disallow: /")));
            let whole = ["/blog/post", "/shop?sort=price&page=2", "/menu/caf%C3%A9"];
            assert!(examples(&log).iter().all(|it| whole.contains(it)), "{name} at {end}");
        }
    }
    let packed = fixture("cpanel-example.com-ssl_log-Mar-2026.gz");
    let summary = read(&packed[..packed.len() - 40], by("")).summary;
    assert_eq!(summary.notes[0], LogNote::CutOff { name: "0.log".into() });
    assert_eq!(summary.answer, LogAnswer::Doubtful);
}

#[test]
fn lines_without_a_request_are_counted_and_shown() {
    let good = line(GOOGLEBOT, "/");
    let tls = good.replace("GET / HTTP/1.1", "\\x16\\x03\\x01");
    let endless = "x".repeat(3 << 20);
    let text =
        format!("{good}{tls}{}\r\n\r\n{endless}\n{}{good}", &good[..90], line("Apache", "*"));
    let summary = read_in_pieces(&[text.as_bytes()], by(""), 4096).summary;
    assert_eq!(
        summary.notes,
        [LogNote::Unreadable { count: 2 }, LogNote::WithoutPage { count: 2 }]
    );
    assert_eq!(Vec::from_iter(summary.unread.iter().map(|it| it.line)), [3, 5, 2, 6]);
    assert_eq!((summary.amount.requests, summary.answer), (2, LogAnswer::Doubtful));
    assert_eq!(read(format!("{good}{tls}"), by("")).summary.answer, LogAnswer::Obeyed);
}

#[test]
fn a_line_that_runs_into_the_next_hides_no_violation() {
    let (first, second) = (line(BROWSER, "/"), line(GOOGLEBOT, "/a"));
    for end in 0..first.len() {
        let text = format!("{second}{}{second}", &first[..end]).replacen("/a", "/b", 1);
        assert_ne!(read(&text, by("Disallow: /a")).summary.answer, LogAnswer::Obeyed, "{text}");
    }
}

#[test]
fn only_the_logs_own_escaping_is_undone() {
    for (logged, requested) in [
        ("/caf\\xc3\\xa9", "/caf%C3%A9"),
        ("/café", "/caf%C3%A9"),
        ("/caf%c3%a9%2F", "/caf%C3%A9%2F"),
        ("/a b\\\"c\\\\", "/a%20b\"c\\"),
        ("/\\xff#top", "/%FF%23top"),
        ("//example.com/a", "//example.com/a"),
        ("http://other.example?q", "/?q"),
    ] {
        assert_eq!(examples(&read(line(GOOGLEBOT, logged), by("Disallow: /"))), [requested]);
    }
}

#[test]
fn combined_lines_may_have_more_around_them() {
    let plain = line(GOOGLEBOT, "/a");
    for (text, hosts) in [
        (format!("Mar  1 12:00:00 web nginx[7]: {plain}"), 0),
        (format!("web-1  | {plain}"), 0),
        (format!("access.log.2:{plain}"), 0),
        (format!("198.51.100.7, {plain}"), 0),
        (plain.replace("- - [", "- Ann Example ["), 0),
        (plain.replace('\n', " \"-\" rt=0.004\n"), 0),
        (plain.replace("01/Mar/2026:12:00:00 +0000", "2026-03-01T13:00:00+01:00"), 0),
        (plain.replace(" 100 ", " 100 shop.example "), 1),
        (format!("Shop.Example {plain}"), 1),
        (plain.replace('\n', " \"TLSv1.3\" \"shop.example\"\n"), 1),
        (plain.replace("\"-\"", "\"-\" \"10.0.0.1\""), 0),
        (plain.replace("\"-\"", "\"-\" \"-\" \"shop.example\""), 1),
    ] {
        let log = read(&text, by("Disallow: /a"));
        assert_eq!(rows(&log), [("Googlebot", 1, 100, 1)], "{text}");
        assert_eq!(
            (log.summary.period.unwrap().first, log.summary.hosts.len()),
            (1_772_366_400, hosts)
        );
    }
}

#[test]
fn what_a_vendor_logs_twice_or_leaves_out_is_not_taken_at_face_value() {
    let text = |name| String::from_utf8(fixture(name)).unwrap();
    let fastly = text("fastly.ndjson");
    let shielded = fastly.replace("edge\":true", "edge\":false") + &fastly;
    assert_the_one_result(&read(shielded, in_force()), "shield");
    let caddy = text("caddy.ndjson");
    assert_the_one_result(
        &read(caddy.replace("log.access", "log.error") + &caddy, in_force()),
        "errors",
    );
    let iis = read(text("iis-w3c.log").replace("cs-uri-query", "other"), by("Disallow: /*?sort="));
    assert_eq!(iis.summary.notes, [LogNote::WithoutQueries { count: 4 }]);
    assert_eq!(iis.summary.answer, LogAnswer::Doubtful);
}

#[test]
fn other_files_are_refused_by_name() {
    let name = || "0.log".to_owned();
    for (file, note) in [
        (&b"7z\xBC\xAFrest"[..], LogNote::PackedOtherwise { name: name() }),
        (b"Page,Clicks\nhttps://shop.example/,3\n", LogNote::UnknownFormat { name: name() }),
        (b"{\"message\":\"started\"}\n", LogNote::UnknownFormat { name: name() }),
    ] {
        let summary = read(file, by("")).summary;
        assert_eq!((summary.refusal, &summary.notes[0]), (Some(LogRefusal::NoRequests), &note));
        assert!(!is_log(file));
    }
}

fn strict() -> LogOptions {
    LogOptions::new(Robots::parse(b"User-agent: *\nDisallow: /private/\nDisallow: /*?q=\n"))
}

#[test]
fn the_url_is_the_one_that_was_asked_for_with_its_query() {
    let json = |fields: &str| format!(r#"{{{fields},"status":200,"userAgent":"Googlebot/2.1"}}"#);
    let iis = "#Fields: cs-uri-stem cs-uri-query cs(User-Agent) sc-status X-Original-URL\n";
    for (log, asked) in [
        (json(r#""request":"/search","query":"?q=a""#), "/search?q=a"),
        (json(r#""path":"/search","query":{"q":"a","page":2}"#), "/search?q=a&page=2"),
        (json(r#""req":{"url":"/search","queryParams":{"q":"a"}}"#), "/search?q=a"),
        (json(r#""request":"GET /private/a HTTP/1.1","args":"q=rewritten""#), "/private/a"),
        (json(r#""uri":"/index.php","path":"/private/a""#), "/private/a"),
        (json(r#""uri":"/private/index.php","path":"/private/index.php""#), "/private/index.php"),
        (format!("{iis}/index.php - Googlebot/2.1 200 /private/a"), "/private/a"),
        (format!("{iis}/private/b - Googlebot/2.1 200 -"), "/private/b"),
    ] {
        assert_eq!(examples(&read(&log, strict())), [asked], "{log}");
    }
    let mixed = read(json(r#""path":"/search","params":{"q":"a"}"#), strict());
    assert_eq!(mixed.summary.answer, LogAnswer::Doubtful);
}

#[test]
fn a_value_in_a_path_is_left_out_of_the_examples() {
    let log = read(line("Googlebot/2.1", "/private/a%3Ftoken=1"), strict());
    assert_eq!(log.summary.violations[0].examples_without_values, ["/private/a%3Ftoken=…"]);
}

#[test]
fn the_host_that_was_asked_for_counts_before_the_hosters_name_for_it() {
    for prefix in ["", "Mar  2 00:00:00 web1 nginx: "] {
        let request = |host| {
            let line = line("Googlebot/2.1", "/private/a");
            format!("{prefix}{} vhost=shop.hoster.test host={host}\n", line.trim_end())
        };
        let options = LogOptions { hosts: vec!["shop.test".into()], ..strict() };
        let log = read(request("shop.test") + &request("other.test"), options);
        assert_eq!(log.summary.violations[0].requests, 1, "{prefix}");
    }
}

#[test]
fn a_picked_path_behind_its_method_may_lack_the_first_slash() {
    let fields = LogFields { url: "5".into(), agent: "6".into(), ..LogFields::default() };
    let options = LogOptions { fields: vec![fields], ..strict() };
    let log = read("1 200 shop.test GET private/a Googlebot/2.1\n", options);
    assert_eq!(examples(&log), ["/private/a"]);
}
