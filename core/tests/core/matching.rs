use crate::naive::{self, all_paths, group, rules, seeded, url};
use crate::{blocks, decided, parse};
use proptest::prelude::*;

fn decided_by(rules: &str, path: &str) -> isize {
    decided(format!("User-agent: *\n{rules}"), "Bot", path)
}

#[test]
fn the_longest_pattern_wins_and_allow_wins_a_tie() {
    assert_eq!(decided_by("Allow: /page\nDisallow: /*.htm", "/page.htm"), -3);
    assert_eq!(decided_by("Allow: /page\nDisallow: /*.ph", "/page.php5"), 2);
    assert_eq!(decided_by("Disallow: *\nAllow: /", "/x"), 3);
}

#[test]
fn trailing_stars_and_escapes_count_towards_the_length() {
    assert_eq!(decided_by("Allow: /page\nDisallow: /page*", "/page"), -3);
    assert_eq!(decided_by("Allow: /*****\nDisallow: /é", "/é"), -3);
}

#[test]
fn a_dollar_anchors_only_at_the_end() {
    assert_eq!(decided_by("Disallow: /a$b", "/a$b/c"), -2);
    assert_eq!(decided_by("Disallow: /a$$", "/a$"), -2);
    assert_eq!(decided_by("Disallow: /a$", "/a?"), 0);
}

#[test]
fn an_empty_rule_and_one_without_a_slash_match_nothing() {
    assert_eq!(decided_by("Disallow:\nDisallow: admin\nDisallow: $", "/admin"), 0);
}

#[test]
fn allowing_an_index_page_allows_exactly_its_directory() {
    let rules = "Disallow: /d/\nAllow: /d/index.html";
    assert_eq!(decided_by(rules, "/d/"), 3);
    assert_eq!(decided_by(rules, "/d/?x"), -2);
    assert_eq!(decided_by("Disallow: /d/\nAllow: /d/index.php", "/d/"), -2);
    assert_eq!(decided_by("Disallow: /d/index.html", "/d/"), 0);
}

#[test]
fn nothing_is_decoded() {
    assert_eq!(decided_by("Disallow: /%7Ea", "/~a"), 0);
    assert_eq!(decided_by("Disallow: /a b", "/a b"), 0);
    assert_eq!(decided_by("Disallow: /%c3%a9", "/%C3%a9"), -2);
}

#[test]
fn many_stars_open_at_once_in_the_index() {
    let rules: String = (0..100).map(|n| format!("Disallow: /*-{n}-*={n}$\n")).collect();
    let file = format!("User-agent: *\n{rules}");
    let pieces = (0..100).map(|n| format!("-{n}-")).collect::<String>().repeat(3);
    for n in 0..100 {
        assert_eq!(decided(&file, "Bot", &format!("/{pieces}={n}")), -(n + 2));
    }
    assert!(!blocks(&file, "Bot", &format!("/{pieces}=100")));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_the_scan_and_the_index_agree_with_the_naive_matcher(rules in rules(12)) {
        let robots = parse(&group("*", &rules));
        let indexed = robots.access("Bot");
        for path in all_paths(4) {
            let expected = naive::winner(&rules, &path).map(|at| at + 2);
            let fresh = robots.access("Bot");
            for access in [&fresh, &indexed] {
                let line = access.check(&url(&path)).rule.map(|rule| rule.line());
                prop_assert_eq!(line, expected, "{}", path);
            }
        }
    }

    #[test]
    fn long_paths_agree_too(
        rules in rules(12),
        letters in prop::collection::vec(prop::sample::select(&["a", "b", "/", "cccccccccc"][..]), 30..150),
    ) {
        let path = format!("/{}", letters.concat());
        let access = parse(&group("*", &rules)).access("Bot");
        let expected = naive::winner(&rules, &path).map(|at| at + 2);
        for _ in 0..20 {
            prop_assert_eq!(access.check(&url(&path)).rule.map(|rule| rule.line()), expected);
        }
    }

    #[test]
    fn order_never_matters(
        (rules, shuffled) in rules(8).prop_flat_map(|r| (Just(r.clone()), Just(r).prop_shuffle()))
    ) {
        let [one, other] = [rules, shuffled].map(|rules| parse(&group("*", &rules)).access("Bot"));
        for path in all_paths(3) {
            prop_assert_eq!(one.allows(&url(&path)), other.allows(&url(&path)), "{}", path);
        }
    }
}
