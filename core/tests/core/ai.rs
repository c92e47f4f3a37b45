use crate::outcomes::site;
use crate::parse;
use robotscope_core::ai::{Usage, ai_report, preferences};
use robotscope_core::fetch::Site;
use robotscope_core::{Budget, Reach};

fn stated(lines: &str, path: &str) -> Vec<(Usage, bool)> {
    let access = parse(&format!("User-agent: *\n{lines}")).access("GPTBot");
    preferences(&access, path).iter().map(|p| (p.usage, p.allowed)).collect()
}

#[test]
fn each_crawler_has_its_reach_and_retired_ones_appear_when_named() {
    let file =
        "User-agent: *\nDisallow: /a\nUser-agent: GPTBot\nDisallow: /\nUser-agent: anthropic-ai";
    let report = ai_report(&Site::from_file(file.as_bytes()), "/", &mut Budget::default()).unwrap();
    let rows: Vec<_> = report.groups.iter().flat_map(|group| &group.crawlers).collect();
    assert_eq!((report.total, report.allowed), (rows.len(), rows.len() - 1));
    let reach =
        |name| rows.iter().find(|row| row.crawler.name == name).map(|row| row.reach.unwrap());
    assert_eq!(
        ["GPTBot", "CCBot", "anthropic-ai", "Claude-Web", "Googlebot"].map(reach),
        [Some(Reach::Closed), Some(Reach::Partial), Some(Reach::Open), None, None]
    );
}

#[test]
fn there_is_no_report_on_a_file_that_was_not_seen() {
    let has_report =
        |status| ai_report(&site(0, Some(status), None), "/", &mut Budget::default()).is_some();
    assert_eq!([404, 403, 503].map(has_report), [true, false, false]);
}

#[test]
fn content_signals_tolerate_case_spaces_and_unknown_keys() {
    let line = "content-signal: Search=yes,ai-train = no, use=reference";
    assert_eq!(stated(line, "/"), [(Usage::Search, true), (Usage::AiTraining, false)]);
}

#[test]
fn the_longest_path_applies_and_no_wins_a_conflict() {
    let lines =
        "Content-Usage: /ok/ train-ai=y\nContent-Usage: train-ai=y\nContent-Usage: train-ai=n";
    assert_eq!(stated(lines, "/ok/1"), [(Usage::AiTraining, true)]);
    assert_eq!(stated(lines, "/other"), [(Usage::AiTraining, false)]);
    assert_eq!(stated(&format!("{lines}\nDisallow: /ok/"), "/ok/1"), []);
}
