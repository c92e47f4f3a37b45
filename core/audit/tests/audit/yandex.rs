//! Yandex's crawlers get Yandex's reading, in every analysis.

use crate::edits::{by_crawler, generate};
use crate::naive::{self, all_paths, group, rules, seeded, url};
use crate::{blocks, decided, parse};
use proptest::prelude::*;
use proptest::sample::select;
use robotscope_audit::edit::gaps::{Remedy, close_gaps};
use robotscope_core::diff::diff;
use robotscope_core::gaps::find_gaps;
use robotscope_core::internal::edit::apply;
use robotscope_core::{Budget, MAX_BYTES, Robots};
use std::cmp::Reverse;

/// The deciding lines for Googlebot and for YandexBot.
fn both(file: &str, path: &str) -> [isize; 2] {
    ["Googlebot", "YandexBot"].map(|crawler| decided(file, crawler, path))
}

#[test]
fn an_empty_disallow_allows_and_is_quoted_as_written() {
    let file = "User-agent: *\nDisallow: /\nDisallow:\nDisallow: /a";
    assert_eq!((both(file, "/"), both(file, "/a")), ([-2, 3], [-4, -4]));
    let access = parse(file).access("YandexBot");
    assert_eq!(access.check("/").rule.unwrap().to_string(), "Disallow:");
}

#[test]
fn lines_that_only_google_forgives_are_skipped() {
    for line in ["Dissallow: /a", "Disallowed: /a", "Disallow /a"] {
        assert_eq!(both(&format!("User-agent: *\n{line}"), "/a"), [-2, 0], "{line}");
    }
    assert_eq!(both("User-agent: *\n DISALLOW :\t/a", "/a"), [-2, -2]);
    assert_eq!(both("User-agent: *\nAllow: /b\nUseragent: x\nDisallow: /a", "/a"), [0, -4]);
}

#[test]
fn names_are_compared_whole() {
    for (value, applies) in [("yandex # all", true), ("Yandex too", false), ("YandexBot/3", false)]
    {
        assert_eq!(blocks(format!("User-agent: {value}\nDisallow: /"), "YandexBot", "/"), applies);
    }
}

#[test]
fn only_a_comment_may_stand_between_names() {
    for (between, line) in [("", 0), ("Crawl-delay: 1", 0), (" # and", -4)] {
        let file = format!("User-agent: *\n{between}\nUser-agent: b\nDisallow: /");
        assert_eq!(both(&file, "/"), [-4, line], "{between}");
    }
}

#[test]
fn wildcards_add_no_length_and_an_index_page_is_only_a_page() {
    assert_eq!(both("User-agent: *\nAllow: /p\nDisallow: /p*", "/p"), [-3, 2]);
    assert_eq!(both("User-agent: *\nAllow: /p\nDisallow: /p$", "/p"), [-3, 2]);
    assert_eq!(both("User-agent: *\nAllow: /d/index.html\nDisallow: /", "/d/"), [2, -3]);
}

#[test]
fn a_file_over_the_size_limit_leaves_the_site_open() {
    let file = |size: usize| format!("User-agent: *\nDisallow: /\n{}", "#".repeat(size - 26));
    assert_eq!((both(&file(MAX_BYTES), "/"), both(&file(MAX_BYTES + 1), "/")), ([-2, -2], [-2, 0]));
}

#[test]
fn crawlers_outside_the_catalogue_get_the_reading_and_the_family_group() {
    for crawler in ["YandexNews", "Mozilla/5.0 (compatible; YandexVideo/3.0)", "Yandex"] {
        let file = "User-agent: Yandex\nDisallow: /a\nDisalow: /b";
        assert!(blocks(file, crawler, "/a") && !blocks(file, crawler, "/b"), "{crawler}");
    }
}

#[test]
fn a_change_that_only_yandex_sees_is_reported_and_a_shared_one_only_once() {
    let rows = |old: &str, new: &str| {
        let [old, new] = [old, new].map(|rules| parse(&format!("User-agent: *\n{rules}")));
        diff(&old, &new, &[], &mut Budget::default()).rows
    };
    let [row] = &rows("Disalow: /a", "Disallow: /a")[..] else { panic!() };
    assert!(row.crawlers.iter().all(|name| name.starts_with("Yandex")));
    let [row] = &rows("Disallow:", "Disallow: /*.pdf$")[..] else { panic!() };
    assert!(["Googlebot", "YandexBot"].iter().all(|name| row.crawlers.contains(&name.to_string())));
}

fn gap_owners(file: &str) -> Vec<String> {
    let robots = parse(file);
    let groups = find_gaps(&robots, &mut Budget::default()).groups;
    groups
        .iter()
        .map(|it| it.crawlers.iter().map(|c| c.name()).collect::<Vec<_>>().join("+"))
        .collect()
}

fn closed(file: &str, remedy: Remedy) -> (String, Vec<String>) {
    let (robots, budget) = (parse(file), &mut Budget::default());
    let closing =
        close_gaps(&robots, &Default::default(), &find_gaps(&robots, budget), remedy, budget);
    (String::from_utf8(apply(file.as_bytes(), &closing.edits)).unwrap(), closing.left_open)
}

#[test]
fn gaps_follow_the_reading_of_each_crawler() {
    let owners = |rest: &str| gap_owners(&format!("User-agent: *\nDisallow: /a\n{rest}"));
    assert_eq!(owners("User-agent: Yandex\nUser-agent: B\nAllow: /"), ["Yandex+B"]);
    assert_eq!(owners("User-agent: Yandex\nUser-agent: B\nDisalow: /a"), ["Yandex"]);
    assert_eq!(owners("User-agent: Yandex\n\nUser-agent: B\nDisallow: /"), ["Yandex"]);
    assert!(owners("User-agent: YandexBot/3.0\nAllow: /").is_empty());
}

#[test]
fn an_empty_disallow_gives_way_where_it_would_keep_a_gap_open() {
    let start = "User-agent: *\nDisallow: /$\nUser-agent: Yandex\n";
    assert_eq!(
        closed(&format!("{start}Disallow:\n"), Remedy::Repeat).0,
        format!("{start}Disallow: /$\n")
    );
}

#[test]
fn the_generator_does_not_open_a_closed_site_to_yandex() {
    let base = b"User-agent: *\nDisallow: /\n\nUser-agent: *\nCrawl-delay: 5\n";
    let file = generate(base, &by_crawler(&[], &["GPTBot"])).body;
    assert!(blocks(&file, "YandexBot", "/") && blocks(&file, "Googlebot", "/"));
}

/// Files with the lines on which the two readings differ.
fn file() -> impl Strategy<Value = String> {
    const NAMES: &[&str] = &["*", "*", "Yandex", "YandexBot", "Yandex x", "B"];
    const ODD: &[&str] =
        &["", "", "", "", "\n", "Disallow:\n", "Disalow: /a\n", "Allow /ab\n", "Disallow: /$\n"];
    let part = (select(NAMES), rules(3), select(ODD));
    let part = part.prop_map(|(name, rules, odd)| group(name, &rules) + odd);
    prop::collection::vec(part, 1..5).prop_map(|parts| parts.concat())
}

fn verdicts(robots: &Robots, crawler: &str) -> Vec<bool> {
    let access = robots.access(crawler);
    all_paths(4).iter().map(|path| access.allows(&url(path))).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn verdicts_agree_with_a_naive_reading(rules in rules(8)) {
        let access = parse(&group("Yandex", &rules)).access("YandexBot");
        let read = rules.iter().map(|(allow, pattern)| match pattern.as_str() {
            "" if !allow => (true, "/"),
            pattern => (*allow, pattern),
        });
        let length = |pattern: &str| pattern.replace(['*', '$'], "").len() + usize::from(pattern.starts_with('*'));
        for path in all_paths(4) {
            let matching = read.clone().filter(|(_, pattern)| naive::matches(pattern, &path));
            let winner = matching.min_by_key(|(allow, pattern)| Reverse((length(pattern), *allow)));
            prop_assert_eq!(access.allows(&url(&path)), winner.is_none_or(|(allow, _)| allow), "{}", path);
        }
    }

    #[test]
    fn every_change_is_real_and_none_is_missed(old in file(), added in file(), extend: bool) {
        let new = parse(&if extend { old.clone() + &added } else { added });
        let old = parse(&old);
        let crawlers = ["YandexBot", "B", "YandexImages"].map(String::from);
        let found = diff(&old, &new, &crawlers, &mut Budget::default());
        prop_assert!(found.complete);
        for crawler in &crawlers {
            let accesses = [old.access(crawler), new.access(crawler)];
            let lines = |path: &str| accesses.each_ref().map(|it| it.check(&url(path)).rule.map(|rule| rule.line()));
            let rows = found.rows.iter().filter(|row| row.crawlers.contains(crawler));
            let mut reported = Vec::new();
            for change in rows.flat_map(|row| &row.changes) {
                let verdicts = accesses.each_ref().map(|it| it.check(&url(&change.path)).verdict);
                prop_assert_eq!(verdicts, [change.before, change.after]);
                let pair = [&change.before_rule, &change.after_rule].map(|it| it.as_ref().map(|rule| rule.line));
                prop_assert_eq!(lines(&change.path), pair);
                reported.push(pair);
            }
            for path in all_paths(4) {
                let changes = accesses[0].allows(&url(&path)) != accesses[1].allows(&url(&path));
                prop_assert!(!changes || reported.contains(&lines(&path)), "{} {}", crawler, path);
            }
        }
    }

    #[test]
    fn gaps_are_real_and_closing_them_opens_nothing(star in rules(4), rest in file(), delete: bool) {
        let file = group("*", &star) + &rest;
        let (fixed, left_open) = closed(&file, if delete { Remedy::Delete } else { Remedy::Repeat });
        let (before, after) = (parse(&file), parse(&fixed));
        for group in find_gaps(&before, &mut Budget::default()).groups {
            for (name, gap) in group.crawlers.iter().flat_map(|c| group.gaps.iter().map(|gap| (c.name(), gap))) {
                let url = url(&gap.path);
                prop_assert!(before.access(name).allows(&url) && !before.access("*").allows(&url));
                let is_left = left_open.iter().any(|left| left == name);
                prop_assert!(is_left || !after.access(name).allows(&url), "{} {}\n{}", name, url, fixed);
            }
        }
        for crawler in ["YandexBot", "Yandex", "B"] {
            let mut pairs = verdicts(&before, crawler).into_iter().zip(verdicts(&after, crawler));
            prop_assert!(pairs.all(|(was, is)| was || !is), "{}\n{}", crawler, fixed);
        }
        prop_assert!(verdicts(&before, "Other") == verdicts(&after, "Other"), "{}", fixed);
    }
}
