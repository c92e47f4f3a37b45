//! The manual's tables of codes, against the codes that have a message. Other tests hold those
//! messages to the enums, and the table of the linter's codes to the linter.

use crate::run::run;
use std::collections::{BTreeMap, BTreeSet};

fn page(name: &str) -> String {
    std::fs::read_to_string(format!("../docs/reference/{name}.md")).unwrap()
}

fn quoted(text: &str) -> impl Iterator<Item = String> {
    text.split('`').skip(1).step_by(2).map(String::from)
}

/// What stands in backticks in the first column of each table with this first heading.
fn listed(name: &str, heading: &str) -> BTreeSet<String> {
    let (text, start) = (page(name), format!("| {heading} |"));
    let tables = text.split("\n\n").filter(|block| block.starts_with(&start));
    tables.flat_map(str::lines).flat_map(|row| quoted(row.split(" | ").next().unwrap())).collect()
}

fn codes(family: &str) -> BTreeSet<String> {
    let messages: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../locales/en.json")).unwrap();
    let rests = messages.keys().filter_map(|key| key.strip_prefix(family)?.strip_prefix('.'));
    rests.map(|rest| rest.split('.').next().unwrap().to_owned()).collect()
}

#[test]
fn each_table_has_every_code_of_its_family_and_no_other() {
    for (name, heading, family) in [
        ("ai", "Answer", "ai.state"),
        ("ai", "An operator is", "ai.status"),
        ("ai", "Treatment", "server.treatment"),
        ("checking-pages", "Code", "pageCause"),
        ("review", "Code", "finding"),
        ("surveys", "Share", "cli.share"),
        ("surveys", "State", "cli.state"),
    ] {
        assert_eq!(listed(name, heading), codes(family), "{name}.md, {heading}");
    }
}

#[test]
fn the_causes_of_a_failed_fetch_are_listed() {
    let text = page("command-line");
    let row = text.lines().find_map(|row| row.strip_prefix("| | `cause` |")).unwrap();
    let mut expected = codes("failure");
    // Only a browser withholds a response.
    assert!(expected.remove("permission"));
    expected.insert("too-many-redirects".into());
    assert_eq!(BTreeSet::from_iter(quoted(row)), expected);
}

#[test]
fn every_command_is_listed() {
    let first_word = |text: &str| text.split_whitespace().next().unwrap().to_owned();
    let help = run("--help").out;
    let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = commands.take_while(|line| !line.is_empty()).map(first_word);
    let in_manual = listed("command-line", "Command").into_iter().map(|it| first_word(&it));
    assert_eq!(BTreeSet::from_iter(in_manual), commands.filter(|it| it != "help").collect());
}
