use crate::outcomes::site;
use crate::parse;
use robotscope_core::ai::{Usage, ai_crawlers, preferences};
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
    let rows = ai_crawlers(&Site::from_file(file.as_bytes()), "/", &mut Budget::default());
    let reach =
        |name| rows.iter().find(|row| row.crawler.name == name).map(|row| row.reach.unwrap());
    assert_eq!(
        ["GPTBot", "CCBot", "anthropic-ai", "Claude-Web", "Googlebot"].map(reach),
        [Some(Reach::Closed), Some(Reach::Partial), Some(Reach::Open), None, None]
    );
}

#[test]
fn a_server_error_leaves_the_reach_untold() {
    let rows = ai_crawlers(&site(0, Some(503), None), "/", &mut Budget::default());
    assert!(!rows.is_empty() && rows.iter().all(|row| row.reach.is_none()));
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
