//! A matcher too simple to be wrong, and random files over a tiny alphabet to try it on.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Whether it allows, and its pattern.
pub type Rule = (bool, String);

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9309), failure_persistence: None, ..Config::default() }
}

pub fn matches(pattern: &str, path: &str) -> bool {
    // The offsets that the pattern so far can end at.
    let mut ends = vec![0];
    let body = pattern.strip_suffix('$');
    for byte in body.unwrap_or(pattern).bytes() {
        ends = match (byte, ends.first()) {
            (b'*', Some(&first)) => (first..=path.len()).collect(),
            _ => ends
                .iter()
                .filter(|&&at| path.as_bytes().get(at) == Some(&byte))
                .map(|at| at + 1)
                .collect(),
        };
    }
    !pattern.is_empty() && ends.iter().any(|&end| body.is_none() || end == path.len())
}

/// The index of the deciding rule.
pub fn winner(rules: &[Rule], path: &str) -> Option<usize> {
    let matching = (0..rules.len()).filter(|&at| matches(&rules[at].1, path));
    matching.max_by_key(|&at| (rules[at].1.len(), rules[at].0, std::cmp::Reverse(at)))
}

pub fn allows(rules: &[Rule], path: &str) -> bool {
    winner(rules, path).is_none_or(|at| rules[at].0)
}

pub fn group(name: &str, rules: &[Rule]) -> String {
    let line = |(allow, pattern): &Rule| {
        format!("{}: {pattern}\n", if *allow { "Allow" } else { "Disallow" })
    };
    format!("User-agent: {name}\n{}", rules.iter().map(line).collect::<String>())
}

pub fn rule() -> impl Strategy<Value = Rule> {
    let start = prop::sample::select(&["/", "/", "/", "/", "*", ""][..]);
    let body =
        prop::collection::vec(prop::sample::select(&["a", "a", "b", "/", "*", "*"][..]), 0..4);
    let end = prop::sample::select(&["", "", "", "$"][..]);
    (any::<bool>(), start, body, end)
        .prop_map(|(allow, start, body, end)| (allow, format!("{start}{}{end}", body.concat())))
}

pub fn rules(most: usize) -> impl Strategy<Value = Vec<Rule>> {
    prop::collection::vec(rule(), 0..=most)
}

/// Every path of up to `length` characters after the slash. No rule holds `c`.
pub fn all_paths(length: usize) -> Vec<String> {
    let mut paths = vec!["/".to_owned()];
    let mut next = 0;
    while paths[next].len() <= length {
        paths.extend(["a", "b", "/", "c"].map(|letter| format!("{}{letter}", paths[next])));
        next += 1;
    }
    paths
}

/// With a host, so that a path starting `//` is not taken for one.
pub fn url(path: &str) -> String {
    format!("https://example.com{path}")
}
