//! Help, usage errors and languages. A debug build panics on a message that is missing.

use crate::run::{Folder, HAS_GAP, finish, run};

const COMMANDS: [&str; 11] = [
    "",
    "check",
    "lint",
    "gaps",
    "fix",
    "diff",
    "sitemap",
    "survey",
    "survey fetch",
    "survey report",
    "completions",
];

#[test]
fn every_command_has_help_in_the_chosen_language() {
    for command in COMMANDS {
        let english = run(&format!("{command} --help")).exits(0).prints("Usage: robotscope");
        let german = run(&format!("{command} --help --lang de")).exits(0).prints("Aufruf: ");
        let is_example = |line: &&str| line.is_empty() || line.starts_with("  robotscope");
        let mut prose = german.out.lines().filter(|line| !is_example(line));
        assert_eq!(prose.find(|line| english.out.lines().any(|same| same == *line)), None);
    }
}

#[test]
fn arguments_are_listed_in_the_order_in_which_they_are_typed() {
    for command in ["review", "diff"] {
        let help = run(&format!("{command} --help")).exits(0).out;
        let listed = help.lines().filter_map(|line| line.strip_prefix("  <")?.get(..3));
        assert_eq!(listed.collect::<Vec<_>>(), ["OLD", "NEW"]);
    }
}

#[test]
fn the_language_follows_the_environment_unless_one_is_given() {
    let folder = Folder::with(&[("robots.txt", HAS_GAP)]);
    let check = |more: &str| {
        let mut command = folder.command(&format!("check --robots robots.txt /private {more}"));
        finish(command.env("LANG", "nl_BE.UTF-8"))
    };
    if cfg!(target_os = "linux") {
        check("").prints("Geblokkeerd");
    }
    check("--lang pt").prints("Bloqueado");
    for format in ["jsonl", "csv"] {
        let rows = |language| check(&format!("--format {format} --lang {language}")).out;
        assert_eq!(rows("fr"), rows("en"));
    }
}

#[test]
fn a_mistake_is_named_in_the_users_language() {
    run("chek").exits(2).prints_stderr("Did you mean check?");
    run("lint --lang de").exits(2).prints_stderr("Es fehlt: <FILE|URL>");
    run("lint a --format xml").exits(2).prints_stderr("text, jsonl, csv");
    run("lint a --timeout 0").exits(2).prints_stderr("Give seconds");
    run("lint a --lang xx").exits(2).prints_stderr("pt-BR");
    run("check /a --expect b").exits(2).prints_stderr("cannot be used with");
    run("").exits(2).prints_stderr("Examples:");
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish"] {
        run(&format!("completions {shell}")).exits(0).prints("as-crawler");
    }
}
