//! Gaps and changes are real, and safe fixes change nothing. A `~` parts two files.

#![no_main]

use robotscope_audit::Conclusion;
use robotscope_audit::edit::fix::{FixChoice, GapScope, fix};
use robotscope_audit::edit::gaps::Remedy;
use robotscope_audit::edit::goal::{AiChoices, meet_goal};
use robotscope_audit::edit::suggest::{SuggestRequest, WantedVerdict, suggest};
use robotscope_audit::edit::{Original, Undone};
use robotscope_audit::page::PageFacts;
use robotscope_audit::problems::ProblemRow;
use robotscope_audit::review::{Context, review};
use robotscope_core::diff::diff;
use robotscope_core::gaps::find_gaps;
use robotscope_core::internal::fetch::Site;
use robotscope_core::internal::lint::first_match_note;
use robotscope_core::lint::lint;
use robotscope_core::{Budget, Robots, Verdict};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (body, other) =
        input.split_at(input.iter().position(|&b| b == b'~').unwrap_or(input.len()));
    let (old, new) = (Robots::parse(body), Robots::parse(other.get(1..).unwrap_or_default()));
    let budget = || Budget::of(300_000);
    let verdict = |robots: &Robots, crawler: &str, path: &str| {
        robots.access(crawler).check(&format!("https://example.com{path}")).verdict
    };

    for row in diff(&old, &new, &[], &mut budget()).rows {
        let crawler = &row.crawlers[row.crawlers.len() - 1];
        for change in row.changes {
            assert_eq!(verdict(&old, crawler, &change.path), change.before, "{crawler}");
            assert_eq!(verdict(&new, crawler, &change.path), change.after, "{crawler}");
        }
    }
    let context =
        Context { list: &[("/a", 1), ("/a.js?b", 0)], ..Context::nothing_known("2026-12-29") };
    let [before, after] = [&old, &new].map(|file| Site::from_file(file.bytes()));
    let conclusion = review(&before, &after, context, &budget()).conclusion;
    let is_same = |path| verdict(&old, "Googlebot", path) == verdict(&new, "Googlebot", path);
    assert!(conclusion != Conclusion::Go || is_same("/") && is_same("/a"));
    for group in find_gaps(&old, &mut budget()).groups {
        for gap in group.gaps {
            assert_eq!(verdict(&old, "*", &gap.path).as_str(), "blocked");
            assert_eq!(verdict(&old, group.crawlers[0].name(), &gap.path).as_str(), "allowed");
        }
    }

    let wanted =
        [("/a/b?c=1", Verdict::Blocked), ("/a/c?c=2", Verdict::Blocked), ("/a", Verdict::Allowed)];
    let wanted = &wanted.map(|(url, verdict)| WantedVerdict { url, crawler: "Googlebot", verdict });
    let context =
        Context { list: &[("/a/d", 0), ("/", 0)], ..Context::nothing_known("2027-06-01") };
    let original = Original { site: &Site::from_file(body), context, budget: &budget() };
    if let Ok(suggestion) =
        suggest(original, SuggestRequest { wanted, ..SuggestRequest::default() })
    {
        let edited = Robots::parse(&suggestion.body);
        assert!(wanted.iter().all(|it| verdict(&edited, it.crawler, it.url) == it.verdict));
        assert_eq!(verdict(&edited, "Googlebot", "/a/d"), verdict(&old, "Googlebot", "/a/d"));
    }

    for row in lint(&old, &mut budget()).rows {
        ProblemRow::new(&old, &row);
    }
    first_match_note(&old, "/a%2f?b", "ShopBot");
    let safe = FixChoice { safe_only: true, gaps: GapScope::None, ..Default::default() };
    let safely_fixed = fix(original, &safe);
    let changes = diff(&old, &Robots::parse(&safely_fixed.body), &[], &mut budget());
    assert!(changes.rows.is_empty(), "{changes:?}");
    let fixed = fix(original, &FixChoice { remedy: Remedy::Delete, ..Default::default() });
    assert_ne!(fixed.review.conclusion, Conclusion::Stop);

    let (block, welcome) = (vec!["GPTBot".into()], vec!["Applebot".into()]);
    let choices = AiChoices { block, welcome, ..AiChoices::default() };
    let generated =
        meet_goal(original, &PageFacts::default(), &choices).expect("a file is seen").edit;
    let is_blocked = verdict(&Robots::parse(&generated.body), "GPTBot", "/").as_str() == "blocked";
    let admits = |it: &Undone| matches!(it, Undone::CrawlersUnchanged { names } if names.contains(&choices.block[0]));
    assert!(is_blocked || generated.undone.iter().any(admits));
});
