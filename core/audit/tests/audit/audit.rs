use crate::edits::editing_file;
use crate::parse;
use robotscope_audit::edit::fix::fix_one;
use robotscope_audit::problems::audit;
use robotscope_core::lint::{Code, Severity};
use serde_json::Value;

#[test]
fn each_case_of_the_table_has_its_count_and_severity() {
    let table: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/audit-cases.json")).unwrap();
    for case in table["cases"].as_array().unwrap() {
        let [errors, warnings, gaps] =
            ["errors", "warnings", "gaps"].map(|key| case[key].as_u64().unwrap() as usize);
        let severity = match (errors, warnings + gaps) {
            (0, 0) => None,
            (0, _) => Some(Severity::Warning),
            _ => Some(Severity::Error),
        };
        let found = audit(&parse(case["file"].as_str().unwrap()), Default::default());
        assert_eq!((found.count, found.severity), (errors + warnings + gaps, severity), "{case}");
    }
}

#[test]
fn findings_that_are_not_listed_still_count() {
    let rules: String = (0..300).map(|n| format!("Disallow: a{n}\n")).collect();
    let found = audit(&parse(&format!("User-agent: *\n{rules}")), Default::default());
    assert_eq!((found.count, found.problems[0].findings.len()), (300, 200));
}

#[test]
fn only_the_fixes_that_apply_are_on_offer() {
    assert!(audit(&parse("User-agent: *\nDisallow: /a"), Default::default()).fixes.is_none());
    let fixes = audit(&parse("Useragent: Bot\nDisallow: /a"), Default::default()).fixes.unwrap();
    assert_eq!((fixes.intent, fixes.ai_gaps, fixes.deletion), (false, false, false));
}

#[test]
fn one_finding_is_fixed_and_the_others_stay() {
    let file = "User-agent: *\nDisallow: a\nDisallow: b";
    let fixed = editing_file(file, |original| fix_one(original, Code::NoLeadingSlash, 1));
    assert_eq!(fixed.unwrap().body, b"User-agent: *\nDisallow: a\nDisallow: /b");
}

#[test]
fn the_gaps_of_ai_crawlers_and_the_two_engines_count_with_the_largest_first() {
    let found = audit(
        &parse(
            "User-agent: *\nDisallow: /a\nDisallow: /b\nUser-agent: GPTBot\nDisallow: /a\n\
         User-agent: bingbot\nDisallow: /c\nUser-agent: Twitterbot\nAllow: /\n\
         User-agent: Pinterest\nDisallow: /d",
        ),
        Default::default(),
    );
    let names: Vec<_> = found.gaps.groups.iter().map(|group| &*group.crawlers[0]).collect();
    assert_eq!((names, found.count), (vec!["bingbot", "GPTBot"], 2));
    assert_eq!((found.other_gaps.group_count, found.note_count), (2, 1));
}
