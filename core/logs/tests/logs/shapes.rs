//! The shapes that hosts write, and others of the same kinds.

use crate::support::*;
use robotscope_core::Robots;
use robotscope_logs::*;

const SHAPES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/shapes");
const NOON: i64 = 1_772_366_400;

fn shape(name: &str) -> Vec<u8> {
    std::fs::read(format!("{SHAPES}/{name}")).unwrap()
}

/// The command line and the workbench are held to this table too.
#[test]
fn each_sample_gives_its_result() {
    let cases: Vec<serde_json::Value> = serde_json::from_slice(&shape("cases.json")).unwrap();
    assert_eq!(cases.len(), 27);
    for case in cases {
        let name = case["file"].as_str().unwrap();
        let addresses = vec![("Googlebot".into(), AddressList::read(b"192.0.2.7").unwrap())];
        let options = LogOptions::new(Robots::parse(&shape("robots.txt")));
        let options = LogOptions { hosts: vec!["shop.example".into()], addresses, ..options };
        let log = read(shape(name), options);
        let [requests, violations] =
            ["requests", "violations"].map(|it| case[it].as_u64().unwrap());
        let bytes = if name == "cloudfront-few-fields.log" { 0 } else { 512 * requests };
        let expected =
            Vec::from_iter((requests > 0).then_some(("Googlebot", requests, bytes, violations)));
        assert_eq!(rows(&log), expected, "{name}");
        let summary = &log.summary;
        let code = summary
            .refusal
            .as_ref()
            .map_or(serde_json::json!(summary.answer), |it| serde_json::json!(it));
        assert_eq!((&code["code"], summary.doubts), (&case["code"], 0), "{name}");
        let day = summary.period.unwrap().first / 86_400;
        assert!(matches!(day, 20_788 | 20_801) && is_log(&shape(name)), "{name}");
        for crawler in &summary.crawlers {
            assert_eq!(crawler.statuses, [StatusCount { status: 200, requests }], "{name}");
            assert_eq!(crawler.identities.unwrap().inside, requests, "{name}");
        }
    }
}

/// Each is Googlebot's request for `shop.example/a?b=1` at noon, which got a 404 of 512 bytes.
const ALIKE: [&str; 38] = [
    r#"other.example-Mar-2026:shop.example:443 192.0.2.7 - - [STAMP] "GET /a?b=1 HTTP/1.1" 404 512 "-" "UA",,,"#,
    r#"{"content":"shop.example 192.0.2.7 - - [STAMP] \"GET /a?b=1 HTTP/1.1\" 404 512 \"-\" \"UA\""}"#,
    r#"{"created":"2026-03-01T12:00:00Z","PathAndQuery":"/a?b=1","Host":"shop.example","RemoteIp":"192.0.2.7","Status":404,"BytesSent":512,"UserAgent":"UA"}"#,
    "shop.example 192.0.2.7 - - [STAMP] \"GET /a?b=1 HTTP/1.1\" 404 512 \"-\" \"\x1b[01;31m\x1b[KGooglebot\x1b[m\x1b[K/2.1\"",
    r#"{"body":{"from":{"url":"/c"},"url":"/a?b=1","vhost":"https://shop.example","ip":"192.0.2.7","ts":1772366400,"status":404,"size":512,"ua":"UA"}}"#,
    r#"access.log:shop.example:443 192.0.2.7 - - [STAMP] "GET /a?b=1 HTTP/1.1" 404 512 "-" "UA""#,
    r#"./logs/other.example-ssl_log.2:17:shop.example 192.0.2.7 - - [STAMP] "GET /a?b=1 HTTP/1.1" 404 512 "-" "UA""#,
    r#"Mar  1 12:00:09 web1.host.example nginx: shop.example 192.0.2.7 - - [STAMP] "GET /a?b=1 HTTP/1.1" 404 512 "-" "UA""#,
    r#"192.0.2.7 - shop.example [STAMP] "GET /a?b=1 HTTP/1.1" 404 512 "-" "UA""#,
    r#"192.0.2.7 - ann.lee [STAMP] "GET /a?b=1 HTTP/1.1" 404 512 "other.example" "UA" shop.example"#,
    r#"192.0.2.7 - - [STAMP] shop.example "GET /a?b=1 HTTP/1.1" 404 512 "-" "UA""#,
    r#"192.0.2.7 - - [STAMP] "GET /a?b=1 HTTP/1.1" 404 512 "-" "UA" rt=0.1 upstream_host=app.internal host="shop.example""#,
    r#"192.0.2.7 - - [STAMP] "GET HTTPS://shop.example:443/a?b=1 HTTP/2" 404 512 "UA" "https://other.example/""#,
    r#"2026-03-01T12:00:09.1Z stdout F 192.0.2.7 shop.example - [STAMP] "GET /a?b=1 HTTP/1.1" 404 512 "-" "UA""#,
    r#"2026-03-01 13:00:00 +0100 192.0.2.7 shop.example GET /a?b=1 HTTP/1.1 404 512 UA 0.004"#,
    r#"[2026-03-01T12:00:00.000Z] "GET /a?b=1 HTTP/1.1" 404 NR route_not_found - "-" 0 512 4 - "192.0.2.7" "UA" "0f1e" "shop.example" "-""#,
    r#"2026-03-01T12:00:00.0Z shop 192.0.2.7:2817 10.0.0.1:80 0.1 0.1 0.1 404 404 0 512 "GET http://shop.example:80/a?b=1 HTTP/1.1" "UA" - -"#,
    r#""shop.example 192.0.2.7 - - [STAMP] ""GET /a?b=1 HTTP/1.1"" 404 512 ""-"" ""UA""",,,"#,
    r#""shop.example 192.0.2.7 - - [STAMP] ""GET /a?b=1 HTTP/1.1"" 404 512 ""-"" ""Mozilla/5.0 (compatible";" Googlebot/2.1)""";"#,
    r#""shop.example 192.0.2.7 - - [STAMP] \"GET /a?b=1 HTTP/1.1\" 404 512 \"-\" \"UA\"""#,
    r#"shop.example,192.0.2.7,-,-,[01/Mar/2026:12:00:00,+0000],GET /a?b=1 HTTP/1.1,404,512,-,"UA""#,
    r#"{"timestamp":1,"message":"shop.example 192.0.2.7 - - [STAMP] \"GET /a?b=1 HTTP/1.1\" 404 512 \"-\" \"UA\"","log":{"file":{"path":"/var/log/x"}},"level":"info"}"#,
    r#"{"log":"{\"url\":\"https://shop.example/a?b=1\",\"ip\":\"192.0.2.7\",\"status\":404,\"bytes\":512,\"ua\":\"UA\"}\n","time":"2026-03-01T12:00:00Z"}"#,
    r#"{"@timestamp":"2026-03-01T12:00:00Z","host":{"name":"web1"},"url":{"domain":"shop.example","path":"/a","query":"b=1"},"source":{"ip":"192.0.2.7"},"http":{"response":{"status_code":404,"body":{"bytes":512}}},"user_agent":{"name":"Other","original":"UA"}}"#,
    r#"{"time":1772366400000,"hostname":"web1.internal","req":{"url":"/a?b=1","remoteAddress":"192.0.2.7","headers":{"host":"shop.example","user-agent":"UA"}},"res":{"statusCode":404,"bytes":512}}"#,
    r#"{"time_local":"STAMP","remote_addr":"192.0.2.7","server_name":"shop.example","uri":"/index.php","request":"GET /a?b=1 HTTP/1.1","args":"q=/a","status":404,"request_time":0.1,"bytes_sent":512,"http_referer":"\x22","http_user_agent":"UA"}"#,
    r#"{"timestamp":1772366400000,"status":404,"size":512,"httpRequest":{"clientIp":"192.0.2.7","headers":[{"name":"Host","value":"shop.example"},{"name":"User-Agent","value":"UA"}],"uri":"/a","args":"b=1"}}"#,
    r#"{"TimeUTC":"2026-03-01 12:00:00","deploymentId":"d","requestPath":"shop.example/a","requestQueryString":"b=1","ip":"192.0.2.7","responseStatusCode":404,"bytes":512,"requestUserAgent":"UA"}"#,
    r#"{"records": [{"time":"2026-03-01T12:00:00Z","properties":"{\"CsHost\":\"shop.example\",\"CsUriStem\":\"/a\",\"CsUriQuery\":\"b=1&X-ARR-LOG-ID=0\",\"CIp\":\"192.0.2.7\",\"ScStatus\":404,\"ScBytes\":512,\"UserAgent\":\"UA\"}"}], "next": "x"}"#,
    r#"{"took":3,"hits":{"total":1,"hits":[{"_source":{"timestamp":"STAMP","vhost":"shop.example","request":"/a?b=1","clientip":"192.0.2.7","response":404,"bytes":512,"agent":"UA"}}]}}"#,
    r#"{"when":0,"ts":1772366400,"url":"https://shop.example/a?b=1","client":"192.0.2.7:80","code":404,"size":512,"who":"UA"}"#,
    r#"time=2026-03-01T12:00:00Z method=GET path="/a?b=1" host=shop.example fwd="192.0.2.7" status=404 bytes=512 user_agent="UA""#,
    "time:[STAMP]\thost:192.0.2.7\tvhost:shop.example\treq:GET /a?b=1 HTTP/1.1\tstatus:404\tsize:512\tua:UA",
    "URL,Timestamp,Remote Host,Response Code,Bytes,User Agent\nhttps://shop.example/a?b=1,\"Mar 1, 2026 12:00:00 PM\",192.0.2.7,404,512,\"UA\"",
    "sep=;\n\"Date\";\"Time\";\"IP\";\"Host\";\"Path\";\"Query\";\"Status\";\"Size\";\"User-Agent\";;\n1.3.2026;12:00;192.0.2.7;shop.example;/a;?b=1;404;512;\"UA\";;\n;;;;",
    "Referer\tClientIP\tClientRequestHost\tClientRequestURI\tEdgeStartTimestamp\tEdgeResponseStatus\tEdgeResponseBytes\tClientRequestUserAgent\tRayID\n\t192.0.2.7\tshop.example\t/a?b=1\t1772366400\t404\t512\tUA\t",
    "timestamp,message\n1772366400000,\"shop.example 192.0.2.7 - - [STAMP] \"\"GET /a?b=1 HTTP/1.1\"\" 404 512 \"\"-\"\" \"\"UA\"\"\"",
    "2026/03/01 12:00:00 [error] 7#7: *1 failed, request: \"GET /b HTTP/1.1\"\n\0\0shop.example 192.0.2.7 - - [STAMP] \"GET /a?b=1 HTTP/1.1\" 404 512 \"-\" \"UA\"",
];

#[test]
fn other_shapes_of_the_same_kinds_give_every_field() {
    for shape in ALIKE {
        let text = shape.replace("STAMP", "01/Mar/2026:12:00:00 +0000").replace("UA", GOOGLEBOT);
        let addresses = vec![("Googlebot".into(), AddressList::read(b"192.0.2.7").unwrap())];
        let log = read(&text, LogOptions { addresses, ..by("Disallow: /*?") });
        let summary = &log.summary;
        assert_eq!(
            (rows(&log), examples(&log)),
            (vec![("Googlebot", 1, 512, 1)], vec!["/a?b=1"]),
            "{shape}"
        );
        assert_eq!(
            (&summary.notes[..], &summary.judged_hosts[..]),
            (&[][..], &["shop.example".to_owned()][..]),
            "{shape}"
        );
        assert_eq!(summary.period.map(|it| it.first), Some(NOON), "{shape}");
        let crawler = &summary.crawlers[0];
        assert_eq!(
            (crawler.statuses[0].status, crawler.identities.unwrap().inside),
            (404, 1),
            "{shape}"
        );
    }
}

#[test]
fn a_record_that_may_hide_a_request_is_never_skipped() {
    for record in [
        r#"{"p":"/a","who":"UA"}"#,
        r#"{"level":"info","msg":"served","p":"/a","who":"Googlebot"}"#,
        r#"{"log":"a line of some other kind"}"#,
        r#"{"path":"/a","status":200,"who":"Googlebot"}"#,
        r#"{"batch":[{"url":"/b","ua":"UA"},{"url":"/a","ua":"UA"}]}"#,
        r#"2026-03-01 12:00:00 10.0.0.1 GET /b a=1 443 - 192.0.2.7 Googlebot - 200 0 0 15"#,
        r#"192.0.2.7 - - [01/Mar/2026:12:00:00 +0000] "shop.example GET /a" 200 5 "-" "UA""#,
    ] {
        let text = line(GOOGLEBOT, "/") + &record.replace("UA", GOOGLEBOT);
        assert_eq!(read(text, by("Disallow: /*a")).summary.answer, LogAnswer::Doubtful, "{record}");
    }
}

#[test]
fn json_without_user_agents_is_noticed_among_json_with_them() {
    let named = r#"{"uri":"/b","status":200,"size":1,"ts":1772366400,"ua":"Googlebot"}"#;
    let notes = |other: &str| read(format!("{named}\n{other}"), by("")).summary.notes;
    assert_eq!(notes(r#"{"uri":"/a","status":200}"#), []);
    assert_eq!(
        notes(r#"{"RequestPath":"/a","DownstreamStatus":200}"#),
        [LogNote::WithoutAgents { count: 1 }]
    );
}

#[test]
fn a_later_field_is_no_user_agent_unless_it_looks_like_one() {
    let with = |agent, rest| line(agent, "/a").replace('\n', rest);
    for router in
        [r#" 17 "googlebot@docker" "http://10.0.0.2" 4ms"#, r#" "robots-router" "0f1e-2d3c""#]
    {
        assert_eq!(read(with("-", router), by("")).summary.refusal, Some(LogRefusal::NoAgents));
    }
    let envoy = r#"[2026-03-01T12:00:00Z] "GET /a HTTP/2" 200 - 0 5 4 3 "-" "GoogleOther" "0f1e""#;
    assert_eq!(rows(&read(envoy, by(""))), [("GoogleOther", 1, 5, 0)]);
}

#[test]
fn a_date_that_could_be_either_is_not_guessed() {
    let table = |date| format!("Time,URL,User Agent\n{date},/a,Googlebot/2.1\n");
    let since = || LogOptions { since: Some("2026-01-20".into()), ..by("Disallow: /a") };
    let summary = read(table("01/02/2026 10:00"), since()).summary;
    assert_eq!((&summary.notes[0], summary.warnings), (&LogNote::SinceUnheeded { count: 1 }, 1));
    for date in ["14/01/2026 10:00", "1/14/2026 10:00:00 AM", "Wed 14 Jan 2026 11:00:00 +0100"] {
        assert_eq!(
            read(table(date), since()).summary.period.unwrap().first,
            1_768_384_800,
            "{date}"
        );
    }
}

#[test]
fn a_field_that_never_holds_a_query_leaves_rules_on_queries_in_doubt() {
    let record =
        |path| format!("{{\"uri\":\"{path}\",\"ua\":\"Googlebot\",\"ts\":{NOON},\"bytes\":1}}\n");
    let paths = record("/a").repeat(100);
    let notes = |text: &str, rules| read(text, by(rules)).summary.notes;
    assert_eq!(notes(&paths, "Disallow: /*?c"), [LogNote::WithoutQueries { count: 100 }]);
    assert_eq!(notes(&paths, "Disallow: /c"), []);
    assert_eq!(notes(&(paths + &record("/a?b")), "Disallow: /*?c"), []);
}
