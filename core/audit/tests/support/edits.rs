//! Edits of a file on disk.
#![allow(dead_code, reason = "each test crate uses a part")]

use robotscope_audit::edit::fix::{self, FixChoice};
use robotscope_audit::edit::goal::{AiChoices, Goal, meet_goal};
use robotscope_audit::edit::{Original, Proposal, Undone};
use robotscope_audit::page::PageFacts;
use robotscope_audit::review::Context;
use robotscope_core::internal::fetch::Site;
use robotscope_core::{Budget, Robots};

pub const NOTHING_KNOWN: Context = Context::nothing_known("2027-06-01");

/// `robots` is the parse of `body`.
pub fn editing<T>(
    body: &[u8],
    robots: &Robots,
    context: Context,
    make: impl FnOnce(Original) -> T,
) -> T {
    make(Original {
        site: &Site::from_parsed(robots.clone(), body),
        context,
        budget: &Budget::default(),
    })
}

pub fn editing_file<T>(file: impl AsRef<[u8]>, make: impl FnOnce(Original) -> T) -> T {
    editing(file.as_ref(), &Robots::parse(file.as_ref()), NOTHING_KNOWN, make)
}

pub fn fix(body: &[u8], robots: &Robots, choice: &FixChoice) -> Proposal {
    editing(body, robots, NOTHING_KNOWN, |original| fix::fix(original, choice))
}

pub fn for_goal(goal: Goal) -> AiChoices {
    AiChoices { goal: Some(goal), ..AiChoices::default() }
}

pub fn by_crawler(block: &[&str], welcome: &[&str]) -> AiChoices {
    let owned = |names: &[&str]| names.iter().map(|name| name.to_string()).collect();
    AiChoices { block: owned(block), welcome: owned(welcome), ..AiChoices::default() }
}

/// Judged by the home page.
pub fn ai_edit(original: Original, choices: &AiChoices) -> Proposal {
    let page = &PageFacts { url: "/".to_owned(), ..PageFacts::default() };
    meet_goal(original, page, choices).unwrap().edit
}

pub fn generate(body: impl AsRef<[u8]>, choices: &AiChoices) -> Proposal {
    editing_file(body, |original| ai_edit(original, choices))
}

pub fn unchanged_crawlers(proposal: &Proposal) -> &[String] {
    let names = proposal.undone.iter().find_map(|it| match it {
        Undone::CrawlersUnchanged { names } => Some(&names[..]),
        _ => None,
    });
    names.unwrap_or_default()
}

pub fn restricted_crawlers(proposal: &Proposal) -> &[String] {
    let names = proposal.undone.iter().find_map(|it| match it {
        Undone::StillRestricted { names } => Some(&names[..]),
        _ => None,
    });
    names.unwrap_or_default()
}

pub fn has_all_fixes(proposal: &Proposal) -> bool {
    !proposal.undone.contains(&Undone::FixesLeftOut)
}
