use crate::checks;
use crate::edits::has_all_fixes;
use crate::naive::seeded;
use crate::platforms::{CLOUDFLARE, PREFERENCE_SYNC};
use crate::publishing::appends_alike;
use proptest::prelude::*;
use proptest::sample::select;
use robotscope_core::Robots;

const NAMES: &[&str] = &[
    "*",
    "*",
    "*",
    "Googlebot",
    "Googlebot-Image",
    "bingbot",
    "GPTBot",
    "OAI-SearchBot",
    "Applebot",
    "anthropic-ai",
    "ClaudeBot",
    "Twitterbot",
    "Yandex",
    "__usage_ai-training",
    "GPTBot/1.2",
    "GPTBot, CCBot",
    "Google\u{2011}Extended",
    "CCBot Disallow: /",
];
const KEYS: &[&str] = &[
    "Disallow: ",
    "Disallow: ",
    "Disallow: ",
    "Allow: ",
    "Allow: ",
    "Disalow: ",
    "Disallw: ",
    "Disallow ",
];
const PATTERNS: &[&str] = &[
    "",
    "/",
    "/",
    "/$",
    "/cart",
    "/cart/",
    "/cart/open",
    "cart",
    "/js/",
    "js/",
    "App_Themes/",
    "lib/books/",
    "/*.css$",
    ".js",
    "/*?sort=",
    "/a b",
    "/cart /js/",
    "/cart/\\n",
    "https://shop.test/js/",
    "/(a|b)/",
    "/cart#top",
];
const OTHERS: &[&str] = &[
    "",
    "",
    "Crawl-delay: 5",
    "Crawl-delay: 5",
    "# note",
    "Content-Signal: ai-train=yes, ai-input=no",
    "Sitemap: https://shop.test/m.xml",
];

fn file() -> impl Strategy<Value = String> {
    let name = select(NAMES).prop_map(|name| format!("User-agent: {name}"));
    let rule = (select(KEYS), select(PATTERNS)).prop_map(|(key, value)| format!("{key}{value}"));
    let line = prop_oneof![4 => name, 6 => rule, 2 => select(OTHERS).prop_map(String::from)];
    prop::collection::vec(line, 0..14).prop_map(|lines| lines.join("\n"))
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn the_default_correction_keeps_its_promises(file in file()) {
        let fixed = checks::correction(file.as_bytes(), &Robots::parse(file.as_bytes()));
        prop_assert!(has_all_fixes(&fixed.map_err(TestCaseError::fail)?));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_proposal_keeps_its_promises_behind_cloudflare(
        block in select(&[CLOUDFLARE, PREFERENCE_SYNC][..]),
        line_end in select(&["\n", "\r\n"][..]),
        file in file(),
    ) {
        let file = format!("{block}{file}").replace('\n', line_end);
        let (body, robots) = (file.as_bytes(), &Robots::parse(file.as_bytes()));
        checks::correction(body, robots).map_err(TestCaseError::fail)?;
        checks::no_default_is_a_stop(body, robots).map_err(TestCaseError::fail)?;
        checks::generator(body, robots).map_err(TestCaseError::fail)?;
        checks::goals(body, robots).map_err(TestCaseError::fail)?;
    }

    #[test]
    fn the_lines_to_add_give_the_verdicts_of_any_draft(file in file(), more in file(), cut in 0..4usize) {
        let kept = Vec::from_iter(file.lines().skip(cut)).join("\n");
        let (body, draft) = (file.as_bytes(), format!("{more}\n{kept}"));
        appends_alike(body, &Robots::parse(body), draft.as_bytes()).map_err(TestCaseError::fail)?;
    }

    #[test]
    fn no_default_proposal_is_a_stop(file in file()) {
        checks::no_default_is_a_stop(file.as_bytes(), &Robots::parse(file.as_bytes())).map_err(TestCaseError::fail)?;
    }

    #[test]
    fn the_generator_keeps_its_promise(file in file()) {
        checks::generator(file.as_bytes(), &Robots::parse(file.as_bytes())).map_err(TestCaseError::fail)?;
    }

    #[test]
    fn the_edit_for_a_goal_changes_only_the_crawlers_that_it_names(file in file()) {
        checks::goals(file.as_bytes(), &Robots::parse(file.as_bytes())).map_err(TestCaseError::fail)?;
    }
}
