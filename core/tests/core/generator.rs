use crate::{blocks, parse};
use robotscope_core::Budget;
use robotscope_core::gaps::find_gaps;
use robotscope_core::generator::{Choices, Template, generate};

fn generated(base: &str, block: &[&str], welcome: &[&str]) -> String {
    let owned = |names: &[&str]| names.iter().map(|name| name.to_string()).collect();
    let choices = Choices { block: owned(block), welcome: owned(welcome) };
    let result = generate(base.as_bytes(), &choices, &mut Budget::default());
    assert!(result.complete);
    String::from_utf8(result.bytes).unwrap()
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
        "User-agent: *\r\nCrawl-delay: 5\r\nDisallow:\r\n\r\nUser-agent: GPTBot\r\nDisallow: /\r\n"
    );
}

#[test]
fn a_name_cannot_add_lines() {
    assert_eq!(generated("", &["a\nUser-agent: *"], &[]), "");
}
