use crate::edits::{by_crawler, for_goal, generate, restricted_crawlers, unchanged_crawlers};
use crate::{blocks, parse};
use robotscope_audit::edit::goal::{AiChoices, Goal, Template};
use robotscope_audit::edit::{Done, Proposal};
use robotscope_core::crawlers::{CATALOGUE, Purpose};
use robotscope_core::gaps::find_gaps;
use robotscope_core::{Budget, Robots};

fn generated(base: &str, block: &[&str], welcome: &[&str]) -> String {
    let result = generate(base, &by_crawler(block, welcome));
    assert_eq!(unchanged_crawlers(&result), [""; 0]);
    String::from_utf8(result.body).unwrap()
}

#[test]
fn every_template_gives_a_file_without_gaps_that_is_stable() {
    for template in [Template::Open, Template::Wordpress, Template::Shop, Template::Closed] {
        let file = generated(template.text(), &["GPTBot", "CCBot"], &["OAI-SearchBot"]);
        assert!(blocks(&file, "CCBot", "/") && !blocks(&file, "OAI-SearchBot", "/"));
        assert!(find_gaps(&parse(&file), &mut Budget::default()).groups.is_empty());
        assert_eq!(generated(&file, &["GPTBot", "CCBot"], &["OAI-SearchBot"]), file);
    }
}

#[test]
fn earlier_groups_of_a_chosen_crawler_give_way() {
    let base = "User-agent: *\nDisallow: /a\n\nUser-agent: GPTBot\nAllow: /docs\n\n\
                User-agent: CCBot\nUser-agent: Bytespider\nDisallow: /\n";
    let file = generated(base, &["GPTBot"], &["CCBot"]);
    assert!(blocks(&file, "GPTBot", "/docs") && blocks(&file, "Bytespider", "/"));
    assert!(!blocks(&file, "CCBot", "/") && blocks(&file, "CCBot", "/a"));
}

#[test]
fn a_last_group_without_rules_does_not_join_the_blocked_ones() {
    let file = generated("User-agent: *\r\nCrawl-delay: 5", &["GPTBot"], &[]);
    assert_eq!(
        file,
        "User-agent: *\r\nCrawl-delay: 5\r\n# Keep the next line. Without it, the crawlers named last above would get the rules below.\r\n\
         Disallow:\r\n\r\nUser-agent: GPTBot\r\nDisallow: /\r\n"
    );
}

#[test]
fn a_name_cannot_add_lines() {
    assert_eq!(generated("", &["a\nUser-agent: *"], &[]), "");
}

#[test]
fn the_gaps_of_crawlers_that_were_not_chosen_stay() {
    let base = "User-agent: *\nDisallow: /a\n\nUser-agent: Googlebot\nDisallow: /b\n";
    assert_eq!(
        generated(base, &["GPTBot"], &[]),
        format!("{base}\nUser-agent: GPTBot\nDisallow: /\n")
    );
}

#[test]
fn a_crawler_with_only_a_few_open_paths_is_welcomed_and_one_with_own_limits_is_named() {
    let base = "User-agent: OAI-SearchBot\nAllow: /ads/\nDisallow: /\n\n\
                User-agent: PerplexityBot\nDisallow: /archive/\n";
    let result = generate(base, &by_crawler(&[], &["OAI-SearchBot", "PerplexityBot"]));
    assert!(Robots::parse(&result.body).access("OAI-SearchBot").allows("/news"));
    assert_eq!(restricted_crawlers(&result), ["PerplexityBot"]);
}

#[test]
fn a_wish_that_cannot_be_met_is_named() {
    let full = format!("User-agent: *\nDisallow: /a\n{}", "#".repeat(512_000));
    let result = generate(&full, &by_crawler(&["GPTBot"], &[]));
    assert!(result.body == full.as_bytes() && unchanged_crawlers(&result) == ["GPTBot"]);
}

fn text(proposal: &Proposal) -> &str {
    str::from_utf8(&proposal.body).unwrap()
}

#[test]
fn a_web_page_gives_way_to_a_new_file() {
    let page = "<!doctype html><p>Not found";
    let result = generate(page, &by_crawler(&["GPTBot"], &[]));
    assert_eq!(text(&result), "User-agent: GPTBot\nDisallow: /\n");
    assert_eq!(result.done, [Done::NewFile]);
    assert_eq!(text(&generate(page, &for_goal(Goal::Open))), page);
}

#[test]
fn a_template_replaces_nothing_that_was_written() {
    let choices = AiChoices { template: Some(Template::Wordpress), ..AiChoices::default() };
    assert_eq!(text(&generate("\n", &choices)), Template::Wordpress.text());
    assert_eq!(text(&generate("# Ours\n", &choices)), "# Ours\n");
}

const BANS: &str = "User-agent: *\nDisallow: /cart\n\n\
                    User-agent: PerplexityBot\nUser-agent: OAI-SearchBot\nDisallow: /\n";

#[test]
fn only_the_goal_open_lifts_a_ban_unasked() {
    let is_banned =
        |it: &Proposal| ["PerplexityBot", "OAI-SearchBot"].map(|name| blocks(text(it), name, "/"));
    for goal in [Goal::BlockTraining, Goal::NoTraining, Goal::NoAi] {
        let result = generate(BANS, &for_goal(goal));
        assert!(
            is_banned(&result) == [true; 2] && blocks(text(&result), "GPTBot", "/"),
            "{goal:?}"
        );
    }
    assert_eq!(is_banned(&generate(BANS, &for_goal(Goal::Open))), [false; 2]);
    let one = AiChoices { also: vec!["OAI-SearchBot".into()], ..for_goal(Goal::NoTraining) };
    assert_eq!(is_banned(&generate(BANS, &one)), [true, false]);
    assert!(generate(BANS, &for_goal(Goal::BlockTraining)).undone.is_empty());
}

#[test]
fn staying_in_geminis_answers_is_a_choice() {
    let usual = generate(BANS, &for_goal(Goal::BlockTraining));
    assert!(blocks(text(&usual), "Google-Extended", "/"));
    let also = usual.offers[0].ids.clone();
    let kept = generate(BANS, &AiChoices { also, ..for_goal(Goal::BlockTraining) });
    let verdicts = ["/", "/cart"].map(|path| blocks(text(&kept), "Google-Extended", path));
    assert!(
        verdicts == [false, true] && blocks(text(&kept), "GPTBot", "/") && kept.undone.is_empty()
    );
}

#[test]
fn a_choice_for_one_crawler_goes_before_the_goal() {
    let choices = AiChoices { leave: vec!["CCBot".into()], ..for_goal(Goal::BlockTraining) };
    let result = generate(BANS, &choices);
    assert!(blocks(text(&result), "GPTBot", "/") && !result.undone.is_empty());
    assert!(!blocks(text(&result), "CCBot", "/"));
}

#[test]
fn blocking_every_training_crawler_takes_back_the_yes_to_training() {
    let file = "User-agent: *\nContent-Signal: search=yes, ai-train=yes\nDisallow: /cart\n";
    let training = CATALOGUE.iter().filter(|it| it.purpose == Purpose::AiTraining);
    let training = Vec::from_iter(training.map(|it| it.name));
    assert!(generated(file, &training, &[]).contains("search=yes, ai-train=no"));
    assert!(generated(file, &["GPTBot"], &[]).contains("ai-train=yes"));
}
