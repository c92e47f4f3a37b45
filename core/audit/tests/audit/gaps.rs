use crate::naive::{self, Rule, all_paths, group, rules, seeded, url};
use crate::parse;
use proptest::prelude::*;
use robotscope_audit::edit::gaps::{Remedy, close_gaps};
use robotscope_core::gaps::find_gaps;
use robotscope_core::internal::edit::apply;
use robotscope_core::internal::gaps::wildcard_blocks_paths;
use robotscope_core::{Budget, Robots};

/// `crawler+crawler path line` for each gap.
fn gaps(file: &str) -> Vec<String> {
    let robots = parse(file);
    let found = find_gaps(&robots, &mut Budget::default());
    assert!(found.is_complete());
    let mut rows = Vec::new();
    for group in &found.groups {
        let names = group.crawlers.iter().map(|c| c.name()).collect::<Vec<_>>().join("+");
        rows.extend(group.gaps.iter().map(|g| format!("{names} {} {}", g.path, g.rule.line())));
    }
    rows
}

fn closed(file: &str, remedy: Remedy) -> String {
    let (robots, budget) = (parse(file), &mut Budget::default());
    let closing =
        close_gaps(&robots, &Default::default(), &find_gaps(&robots, budget), remedy, budget);
    String::from_utf8(apply(file.as_bytes(), &closing.edits)).unwrap()
}

#[test]
fn patterns_become_real_paths() {
    let file = "User-agent: *\nDisallow: */search/*\nDisallow: /n$\nUser-agent: gptbot\nAllow: /";
    assert_eq!(gaps(file), ["GPTBot /x/search/ 2", "GPTBot /n 3"]);
}

#[test]
fn a_specific_allow_is_a_decision_for_the_paths_it_matches() {
    let star = "User-agent: *\nDisallow: /a/\nUser-agent: Bot\n";
    assert!(gaps(&format!("{star}Allow: /a")).is_empty());
    assert_eq!(gaps(&format!("{star}Allow: /a/$")), ["Bot /a/x 2"]);
}

#[test]
fn a_rule_that_blocks_nothing_leaves_no_gap() {
    let file =
        "User-agent: *\nDisallow: /a\nAllow: /a\nDisallow: b\nDisallow: /c d\nUser-agent: Bot";
    assert!(gaps(file).is_empty());
    assert!(!wildcard_blocks_paths(&parse(file), &mut Budget::default()).unwrap());
}

#[test]
fn welcoming_a_crawler_to_a_closed_site_is_no_gap() {
    assert!(gaps("User-agent: *\nDisallow: /\nUser-agent: GPTBot\nAllow: /").is_empty());
    assert_eq!(gaps("User-agent: *\nDisallow: /\nDisallow: /a\nUser-agent: Bot"), ["Bot /a 3"]);
}

#[test]
fn ai_crawlers_come_first_and_those_that_ignore_the_wildcard_not_at_all() {
    let file = "User-agent: *\nDisallow: /a\nUser-agent: MJ12bot\nUser-agent: AdsBot-Google\n\
                Allow: /\nUser-agent: Web Copier/2\nUser-agent: CCBot\nAllow: /";
    assert_eq!(gaps(file), ["CCBot+Web Copier /a 2", "MJ12bot /a 2"]);
}

#[test]
fn nothing_is_spent_when_nobody_is_named() {
    let mut budget = Budget::of(0);
    assert!(find_gaps(&parse("User-agent: *\nDisallow: /a"), &mut budget).is_complete());
    assert_eq!(budget.spent(), 0);
}

#[test]
fn a_result_cut_short_says_so() {
    let robots = parse("User-agent: *\nDisallow: /a\nUser-agent: Bot");
    let found = find_gaps(&robots, &mut Budget::of(1));
    assert_eq!((found.is_complete(), found.checked, found.named), (false, 0, 1));
}

#[test]
fn repeating_keeps_comments_line_ends_and_exceptions() {
    let star =
        "User-agent: *\r\nDisallow: /a/\r\nAllow: /a/b\r\n\r\n# AI\r\nUser-agent: GPTBot\r\n";
    assert_eq!(
        closed(&format!("{star}Allow: / # yes"), Remedy::Repeat),
        format!("{star}Allow: / # yes\r\nDisallow: /a/\r\nAllow: /a/b")
    );
}

#[test]
fn repeating_leaves_others_in_a_shared_group_alone() {
    let shared = "# Ads\nUser-agent: AdsBot-Google\nUser-agent: GPTBot\nAllow: /\n";
    assert_eq!(
        closed(&format!("User-agent: *\nDisallow: /a\n{shared}"), Remedy::Repeat),
        format!("User-agent: *\nDisallow: /a\nUser-agent: GPTBot\nDisallow: /a\n\n{shared}")
    );
}

#[test]
fn a_welcome_is_deleted_only_if_the_crawler_then_obeys_the_wildcard() {
    let start = "User-agent: *\nDisallow: /a\nUser-agent: Googlebot\nDisallow: /\n";
    let with = |name| closed(&format!("{start}User-agent: {name}\nAllow: /\n"), Remedy::Delete);
    assert_eq!(with("GPTBot"), start);
    assert_eq!(with("Applebot"), format!("{start}User-agent: Applebot\nAllow: /\nDisallow: /a\n"));
}

fn matches_everything((_, pattern): &Rule) -> bool {
    ["/", "/c", "/ccccc"].iter().all(|path| naive::matches(pattern, path))
}

/// The index of the `*` rule that the path escapes, by the definition.
fn escaped(star: &[Rule], own: &[Rule], path: &str) -> Option<usize> {
    let decides =
        |rule: &Rule| naive::matches(&rule.1, path) && !(rule.0 && matches_everything(rule));
    naive::winner(star, path).filter(|&at| !star[at].0 && !own.iter().any(decides))
}

fn two_groups(star: &[Rule], own: &[Rule]) -> String {
    format!("{}Disallow:\n{}", group("*", star), group("Bot", own))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_gap_is_real_and_none_is_missed(star in rules(5), own in rules(3)) {
        let robots = parse(&two_groups(&star, &own));
        let found = find_gaps(&robots, &mut Budget::default());
        prop_assert!(found.is_complete());
        let gaps = found.groups.first().map_or(&[][..], |group| &group.gaps);
        for gap in gaps {
            prop_assert!(escaped(&star, &own, &gap.path).is_some(), "{}", gap.path);
            prop_assert!(naive::matches(&star[gap.rule.line() - 2].1, &gap.path));
        }
        for path in all_paths(4) {
            if let Some(at) = escaped(&star, &own, &path).filter(|&at| !matches_everything(&star[at])) {
                prop_assert!(gaps.iter().any(|gap| gap.rule.line() == at + 2), "{}", path);
            }
        }
    }

    #[test]
    fn closing_blocks_each_gap_and_opens_nothing(star in rules(5), own in rules(3), delete: bool) {
        let file = two_groups(&star, &own);
        let fixed = closed(&file, if delete { Remedy::Delete } else { Remedy::Repeat });
        prop_assert_eq!(gaps(&fixed), Vec::<String>::new());
        let (before, after) = (parse(&file), parse(&fixed));
        let access = |robots: &Robots| [robots.access("Bot"), robots.access("Other")];
        let ([bot_before, other_before], [bot_after, other_after]) = (access(&before), access(&after));
        for gap in find_gaps(&before, &mut Budget::default()).groups.iter().flat_map(|g| &g.gaps) {
            prop_assert!(!bot_after.allows(&url(&gap.path)), "{}\n{}", gap.path, fixed);
        }
        for url in all_paths(4).iter().map(|path| url(path)) {
            prop_assert!(bot_before.allows(&url) || !bot_after.allows(&url), "{}\n{}", url, fixed);
            prop_assert_eq!(other_before.allows(&url), other_after.allows(&url));
        }
    }
}
