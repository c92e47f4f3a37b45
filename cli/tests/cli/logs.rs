use crate::run::{Folder, finish};
use crate::server::Server;
use std::fs;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/logs/tests/fixtures");
const LOGS: &str = "logs --robots robots.txt";

fn samples() -> (Folder, Vec<String>) {
    let folder = Folder::with(&[("open.txt", "")]);
    let names =
        fs::read_dir(FIXTURES).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.collect();
    names
        .iter()
        .for_each(|name| folder.write(name, fs::read(format!("{FIXTURES}/{name}")).unwrap()));
    names.retain(|name| !name.ends_with(".txt") && name != "common.log");
    (folder, names)
}

#[test]
fn every_format_gives_the_one_result() {
    let (folder, names) = samples();
    assert_eq!(names.len(), 17);
    for name in names {
        let ran =
            folder.run(&format!("{LOGS} {name} --draft draft-robots.txt --format jsonl")).exits(1);
        assert_eq!(
            ran.fields("agent requests bytes violations saved saved_bytes obeys inside"),
            [
                "GPTBot 2 5200 1 0 0 yes null",
                "Googlebot 1 7000 1 0 0 yes null",
                "bingbot 1 3000 0 1 3000 yes null"
            ],
            "{name}"
        );
    }
    let ran = folder.run(&format!("{LOGS} caddy.ndjson iis-w3c.log --format jsonl"));
    assert_eq!(ran.fields("requests saved"), ["4 null", "2 null", "2 null"]);
}

#[test]
fn the_text_names_claims_rules_and_examples_and_no_address() {
    let ran = samples().0.run(&format!("{LOGS} aws-alb.log --draft draft-robots.txt")).exits(1);
    let ran = ran
        .prints("2 requests violated robots.txt")
        .prints("Claims to be Googlebot  Disallow: /*?sort= (line 3)  1 request")
        .prints("/shop?sort=…&page=…")
        .prints("would have saved at most 1 request, 3,000 B");
    assert!(!ran.out.contains("198.51.100"));
}

#[test]
fn a_draft_that_changes_nothing_saves_nothing() {
    let ran = samples().0.run(&format!("{LOGS} aws-alb.log --draft robots.txt")).exits(1);
    ran.prints("would not have saved any request");
}

#[test]
fn only_a_log_that_was_seen_whole_passes() {
    let (folder, _) = samples();
    folder
        .run("logs nginx-combined.log --robots open.txt")
        .exits(0)
        .prints("No known crawler violated");
    let ran = folder
        .run(&format!("{LOGS} common.log"))
        .exits(2)
        .prints_stderr("crawlers cannot be identified");
    assert_eq!(ran.out, "");
    folder.write("cut.log", folder.read("nginx-combined.log") + "\u{1b}[2J192.0.2.1 - - [01/Mar");
    let ran = folder.run("logs cut.log --robots open.txt").exits(2).prints("not all requests");
    ran.prints_stderr("cut.log:7: \\u{1b}[2J192.0.2.1");
    folder.run(&format!("{LOGS} cut.log")).exits(1);
    folder
        .run(&format!("{LOGS} nginx-combined.log --since 2026-03-01"))
        .exits(2)
        .prints_stderr("later log");
    folder.run(&format!("{LOGS} nginx-combined.log gone.log")).exits(2).prints_stderr("gone.log");
    let down = Server::answering(503, "");
    assert_eq!(folder.run(&format!("logs iis-w3c.log --robots {}", down.origin)).exits(2).out, "");
    folder
        .run("check --robots robots.txt --urls nginx-combined.log")
        .exits(2)
        .prints_stderr("robotscope logs");
}

#[test]
fn a_host_is_asked_for_unless_the_site_or_the_log_settles_it() {
    let (folder, _) = samples();
    let site = Server::answering(200, &folder.read("robots.txt"));
    let vhosts = folder.read("apache-vhost-combined.log");
    let own = vhosts.replace("www.example.com:443", site.origin.trim_start_matches("http://"));
    let own = own.replace("127.0.0.1", "localhost");
    folder.write("both.log", format!("{vhosts}{own}{own}"));
    folder
        .run(&format!("{LOGS} both.log"))
        .exits(2)
        .prints_stderr("--host www.example.com  (6 requests)");
    let requests = |arguments: String| {
        folder.run(&format!("{arguments} --format jsonl")).exits(1).fields("requests")
    };
    assert_eq!(requests(format!("{LOGS} both.log --host www.example.com")), ["2", "1", "1"]);
    let by_site = format!("logs --robots {}", site.origin.replace("127.0.0.1", "localhost"));
    assert_eq!(requests(format!("{by_site} both.log")), ["4", "2", "2"]);
    assert_eq!(requests(format!("{by_site} caddy.ndjson")), ["2", "1", "1"]);
}

#[test]
fn addresses_are_checked_against_a_file_or_a_fetched_list() {
    let (folder, _) = samples();
    folder.write("openai.txt", "203.0.113.0/24");
    let feed = Server::answering(200, r#"{"prefixes":[{"ipv4Prefix":"198.51.100.0/24"}]}"#);
    let lists =
        format!("--addresses googlebot={}/list.json --addresses GPTBot=openai.txt", feed.origin);
    let mut command = folder.command(&format!("{LOGS} - {lists} --format jsonl"));
    let ran = finish(command.stdin(fs::File::open(folder.path("nginx-combined.log")).unwrap()));
    assert_eq!(
        ran.fields("agent inside outside"),
        ["GPTBot 0 2", "Googlebot 1 0", "bingbot null null"]
    );
    let gone = Server::answering(404, "192.0.2.0/24");
    for (list, message) in [("robots.txt", "not a list of IP addresses"), (&gone.origin, "404")] {
        folder
            .run(&format!("{LOGS} iis-w3c.log --addresses GPTBot={list}"))
            .exits(2)
            .prints_stderr(message);
    }
}

#[test]
fn a_log_without_crawlers_is_no_all_clear() {
    let line = r#"192.0.2.1 - - [01/Mar/2026:10:00:00 +0000] "GET /a HTTP/1.1" 200 5 "-" "Mozilla/5.0 Firefox/140.0""#;
    let folder =
        Folder::with(&[("robots.txt", "User-agent: *\nDisallow: /a\n"), ("access.log", line)]);
    folder.run("logs access.log --robots robots.txt").exits(2).prints("known crawler");
}

#[test]
fn each_shape_that_hosts_write_gives_its_result() {
    let shapes = format!("{FIXTURES}/../shapes");
    let read = |name: &str| fs::read_to_string(format!("{shapes}/{name}")).unwrap();
    let folder = Folder::with(&[("robots.txt", &read("robots.txt"))]);
    for case in serde_json::from_str::<Vec<serde_json::Value>>(&read("cases.json")).unwrap() {
        let name = case["file"].as_str().unwrap();
        folder.write(name, read(name));
        let exit = match case["code"].as_str().unwrap() {
            "obeyed" => 0,
            "violated" => 1,
            _ => 2,
        };
        let ran =
            folder.run(&format!("{LOGS} {name} --host shop.example --format jsonl")).exits(exit);
        let row = format!("Googlebot {} {}", case["requests"], case["violations"]);
        assert_eq!(
            ran.fields("agent requests violations"),
            Vec::from_iter((exit < 2).then_some(row)),
            "{name}"
        );
    }
}

#[test]
fn a_folder_stands_for_the_logs_within_it() {
    let (folder, _) = samples();
    fs::create_dir_all(folder.path("logs/old")).unwrap();
    folder.write("logs/.DS_Store", "\0\0\0");
    folder.write("logs/access.log", folder.read("apache-combined.log"));
    folder.run(&format!("{LOGS} logs")).exits(1).prints("2 requests violated");
    folder.write("logs/old/access.json", folder.read("caddy.ndjson"));
    folder
        .run(&format!("{LOGS} logs"))
        .exits(1)
        .prints("4 requests violated")
        .prints_stderr("counted twice");
}

#[test]
fn an_unknown_format_shows_its_fields_and_is_read_with_those_that_are_named() {
    let log = "HIT|1772366400|/a|Googlebot/2.1\n";
    let folder = Folder::with(&[("robots.txt", "User-agent: *\nDisallow: /a\n"), ("own.log", log)]);
    folder
        .run(&format!("{LOGS} own.log"))
        .exits(2)
        .prints_stderr("--fields")
        .prints_stderr("  3: /a");
    let ran = folder.run(&format!("{LOGS} own.log --fields url=3,agent=4,time=2")).exits(1);
    ran.prints("1 request violated").prints("2026-03-01 12:00");
    let mistyped = folder.run(&format!("{LOGS} own.log --fields url=path,agent=4")).exits(2);
    mistyped.prints_stderr("No line has the fields");
    folder.run(&format!("{LOGS} own.log --fields url=3")).exits(2).prints_stderr("url=4,agent=7");
}
