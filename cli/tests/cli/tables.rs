//! The tables that the popup and the workbench are held to as well.

use crate::fetch_cases::origin_for;
use crate::run::{Folder, run};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::{fs, thread};

fn table(name: &str) -> Value {
    let path = format!("{}/../core/tests/fixtures/{name}-cases.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn cases(table: &Value) -> &[Value] {
    let cases = table["cases"].as_array().unwrap();
    assert!(!cases.is_empty());
    cases
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn lint_and_gaps_count_what_the_audit_counts() {
    for case in cases(&table("audit")) {
        let (folder, name) = (Folder::with(&[("robots.txt", text(&case["file"]))]), &case["name"]);
        let lint = folder.run("lint robots.txt --format jsonl");
        let count = |level: &str| lint.fields("severity").iter().filter(|it| *it == level).count();
        assert_eq!(case["errors"], count("error"), "{name}");
        assert_eq!(case["warnings"], count("warning"), "{name}");
        assert_eq!(lint.status, i32::from(case["errors"] != 0 || case["warnings"] != 0), "{name}");

        // Only the text shows which crawlers share a group. Rows are by crawler.
        let gaps = folder.run("gaps robots.txt");
        assert_eq!(case["gaps"], gaps.out.matches("ignores the * group").count(), "{name}");
        let rows = folder.run("gaps robots.txt --format jsonl");
        assert_eq!(rows.out.is_empty(), case["gaps"] == 0, "{name}");
        assert_eq!([gaps.status, rows.status], [i32::from(case["gaps"] != 0); 2], "{name}");
    }
}

#[test]
fn a_key_urls_state_is_the_exit_status() {
    let table = table("expectation");
    for case in cases(&table) {
        let [crawler, verdict, url] = ["crawler", "verdict", "url"].map(|it| text(&case[it]));
        let list = format!("robotscope-expect 1\n[{crawler}]\n{verdict} {url}\n");
        let folder = Folder::with(&[("robots.txt", text(&table["file"])), ("expect", &list)]);
        let ran = folder.run("check --robots robots.txt --expect expect");
        let status = match text(&case["state"]) {
            "met" => 0,
            "broken" => 1,
            "unknown" => 2,
            other => panic!("no state {other}"),
        };
        assert_eq!(ran.status, status, "{}: {ran:?}", case["name"]);
        // The summary shows that the file was read, so a 2 is not an error of another kind.
        ran.prints(if status == 0 { "1 key URL is as expected" } else { "as expected: 0 of 1" });
    }
}

#[test]
fn check_gives_each_fetch_its_verdict() {
    let table = table("fetch");
    // Side by side, so that the stalled ones wait out the deadline together.
    thread::scope(|scope| {
        for case in cases(&table) {
            scope.spawn(move || {
                let ran = run(&format!("check {}/private --format jsonl", origin_for(case)));
                let (row, name) = (&ran.rows()[0], &case["name"]);
                assert_eq!(
                    (&row["verdict"], &row["cause"]),
                    (&case["verdict"], &cause(case)),
                    "{name}"
                );
                assert_eq!(advice_in(&ran.err), advice_of(case), "{name}: {ran:?}");
                if case["status"].is_number() && cause(case) != "too-many-redirects" {
                    assert_eq!(row["status"], case["status"], "{name}");
                }
                let status = match case["verdict"].as_str().unwrap() {
                    "allowed" => 0,
                    "unknown" => 2,
                    _ => 1,
                };
                ran.exits(status);
            });
        }
    });
}

fn advice_of(case: &Value) -> Vec<String> {
    let key = |kind: &str| Some(format!("{kind}.{}", case[kind].as_str()?));
    ["next", "notice"].into_iter().filter_map(key).collect()
}

/// The keys of the next steps and notices that this output holds.
fn advice_in(output: &str) -> Vec<String> {
    let (_, english) =
        robotscope_locales::LANGUAGES.iter().find(|(code, _)| *code == "en").unwrap();
    let messages: BTreeMap<String, String> = serde_json::from_str(english).unwrap();
    let is_advice = |key: &str| key.starts_with("next.") || key.starts_with("notice.");
    let shown = messages.into_iter().filter(|(key, text)| is_advice(key) && output.contains(text));
    shown.map(|(key, _)| key).collect()
}

fn cause(case: &Value) -> Value {
    let gives_up = case["redirects"].as_u64() > Some(5) || case["behaviour"] == "loop";
    if gives_up { json!("too-many-redirects") } else { case["cause"].clone() }
}

#[test]
fn only_a_file_that_was_seen_is_analysed() {
    let (table, folder) =
        (table("fetch"), &Folder::with(&[("closed.txt", "User-agent: *\nDisallow: /\n")]));
    thread::scope(|scope| {
        for case in cases(&table) {
            for command in ["lint", "gaps", "diff closed.txt"] {
                scope.spawn(move || {
                    let ran = folder.run(&format!("{command} {}", origin_for(case)));
                    let seen = case["seen"].as_bool().unwrap();
                    let refusal =
                        (ran.status == 2, ran.err.contains("robots.txt could not be read"));
                    assert_eq!(refusal, (!seen, !seen), "{command} {}: {ran:?}", case["name"]);
                    assert_eq!(advice_in(&ran.err), advice_of(case), "{command} {}", case["name"]);
                    assert!(seen || ran.out.is_empty(), "{command} {}: {ran:?}", case["name"]);
                });
            }
        }
    });
}

#[test]
fn a_survey_counts_apart_what_was_not_seen() {
    let table = table("fetch");
    let cases = cases(&table);
    let origins: Vec<_> = cases.iter().map(origin_for).collect();
    let folder = Folder::with(&[("sites.txt", &origins.join("\n"))]);
    folder.run("survey fetch sites.txt --out survey").exits(0);
    let ran = folder.run("survey report survey --agent Googlebot --out report --format jsonl");
    assert_eq!(ran.fields("site"), origins);
    let counts = |case: &Value| {
        case["seen"] == true && case["notice"] != "binary" && case["notice"] != "other-text"
    };
    for (case, row) in cases.iter().zip(ran.exits(0).rows()) {
        assert_eq!(counts(case), !row["verdict"].is_null(), "{}: {row}", case["name"]);
    }
    let summary: Value = serde_json::from_str(&folder.read("report/summary.json")).unwrap();
    assert_eq!(summary["sites"], cases.len());
    assert_eq!(summary["answered"], cases.iter().filter(|case| counts(case)).count());
}
