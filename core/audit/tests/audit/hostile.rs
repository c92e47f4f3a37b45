//! Large and nasty files are analysed in full, within a counted amount of work.

use crate::parse;
use robotscope_audit::edit::gaps::{Remedy, close_gaps};
use robotscope_core::diff::diff;
use robotscope_core::gaps::find_gaps;
use robotscope_core::{Budget, MAX_BYTES};

const WELCOME: &str = "User-agent: GPTBot\nAllow: /\n";

fn repeat(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|n| line(n) + "\n").collect()
}

/// Names of letters alone, which no cut makes equal.
fn name(n: usize) -> String {
    n.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
}

fn gaps_within(steps: u64, file: &str) -> usize {
    assert!(file.len() <= MAX_BYTES, "{}", file.len());
    let robots = parse(file);
    let gaps = find_gaps(&robots, &mut Budget::of(steps));
    assert!(gaps.is_complete());
    gaps.groups.iter().map(|group| group.crawlers.len() * group.gaps.len()).sum()
}

fn changes_within(steps: u64, old: &str, new: &str) -> usize {
    let diff = diff(&parse(old), &parse(new), &[], &mut Budget::of(steps));
    assert!(diff.complete);
    diff.rows.iter().map(|row| row.changes.len()).sum()
}

#[test]
fn a_rule_of_88_stars() {
    let old = format!("{WELCOME}User-agent: *\nAllow: /*a*b*.css$\n");
    let new = format!("{old}Disallow: {}x\n", "/*".repeat(88));
    assert_eq!(gaps_within(10_000, &new), 1);
    assert_eq!(changes_within(50_000, &old, &new), 2);
}

#[test]
fn a_group_of_12_308_rules() {
    let rules = repeat(12_308, |n| format!("Disallow: /catalogue/item-{n:05}/details"));
    let file = format!("{WELCOME}User-agent: *\n{rules}");
    assert_eq!(gaps_within(4_000_000, &file), 12_308);
    assert_eq!(changes_within(5_000_000, &file, &format!("{file}Disallow: /*?x")), 1);
}

#[test]
fn twenty_groups_beside_12_000_rules() {
    let groups = repeat(20, |n| format!("User-agent: {}\nDisallow: /own{n}", name(n)));
    let file =
        format!("{groups}User-agent: *\n{}", repeat(12_000, |n| format!("Disallow: /p{n}/")));
    assert_eq!(gaps_within(20_000_000, &file), 240_000);

    let (robots, budget) = (parse(&file), &mut Budget::default());
    let closing = close_gaps(
        &robots,
        &Default::default(),
        &find_gaps(&robots, budget),
        Remedy::Repeat,
        budget,
    );
    assert_eq!(closing.left_open.len(), 19, "repeats must not push rules past the size limit");
}

#[test]
fn wildcard_rules_by_the_24_000() {
    let rules = repeat(24_000, |n| format!("Disallow:/*{n}*z$"));
    let file = format!("{WELCOME}User-agent: *\n{rules}");
    assert_eq!(gaps_within(20_000_000, &file), 24_000);
    assert_eq!(changes_within(60_000_000, WELCOME, &file), 24_000);
}

#[test]
fn names_by_the_14_000_on_one_large_group() {
    for name in [name, |n| format!("b{n}")] {
        let names = repeat(14_000, |n| format!("User-agent: {}", name(n)));
        let rules = repeat(12_000, |n| format!("Disallow: /{n}/"));
        let file = format!("User-agent: *\nDisallow: /x\n{names}{rules}");
        assert_eq!(gaps_within(2_000_000, &file), 14_000);
        assert_eq!(changes_within(4_000_000, &file, &format!("{file}Disallow: /y")), 1);
    }
}

#[test]
fn a_long_path_is_not_passed_over_once_for_each_star() {
    let stars = |n: usize| format!("{n:b}").replace('0', "*a").replace('1', "*b");
    let rules = repeat(2_000, |n| format!("Disallow: /{}*b$", stars(n)));
    let long = format!("User-agent: *\nDisallow: /{}c\n", "ab".repeat(8_000));
    assert_eq!(gaps_within(2_000_000, &format!("{long}User-agent: GPTBot\n{rules}")), 1);
}

#[test]
fn one_endless_line() {
    let file = format!("{WELCOME}User-agent: *\nDisallow: /{}", "*a".repeat(250_000));
    assert_eq!(gaps_within(1_000_000, &file), 1);
    assert!(parse(&file).access("Bot").allows(&format!("/{}", "a".repeat(8_000))));
    assert!(!parse(&file).access("Bot").allows(&format!("/{}", "a".repeat(32_000))));
}
