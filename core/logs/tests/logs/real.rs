//! Real logs, against a count that shares no code with the reader.

use crate::support::*;
use flate2::read::MultiGzDecoder;
use robotscope_core::crawlers::CATALOGUE;
use std::collections::BTreeMap;

const REAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/logs/real");

/// The longest name that stands in the header as a word, or as the start of a variant's.
fn naive_sender(header: &str) -> Option<&'static str> {
    let header = header.to_lowercase();
    let words: Vec<_> = header.split([' ', ';', '(', ')', ',']).collect();
    let stands = |name: &&str| {
        let name = name.to_lowercase();
        let is_name = |word: &str| {
            let product = word.split('/').next().unwrap();
            product == name || product.starts_with(&format!("{name}-"))
        };
        let is_word =
            (0..words.len()).any(|at| is_name(words[at]) && words[at.max(1) - 1] != "like");
        is_word || name.contains(' ') && header.contains(&name)
    };
    CATALOGUE.iter().map(|it| it.name).filter(stands).max_by_key(|name| name.len())
}

#[test]
#[ignore = "needs ../shared/logs/real"]
fn real_logs_give_the_counts_of_a_naive_reading() {
    for name in ["apache-2015.log.gz", "apache-2023.log"] {
        let bytes = std::fs::read(format!("{REAL}/{name}")).unwrap();
        let text = match name.ends_with(".gz") {
            true => std::io::read_to_string(MultiGzDecoder::new(&bytes[..])).unwrap(),
            false => String::from_utf8(bytes.clone()).unwrap(),
        };
        let mut expected = BTreeMap::<_, [u64; 3]>::new();
        for line in text.lines() {
            let fields: Vec<_> = line.split('"').collect();
            let Some(crawler) = naive_sender(fields[5]) else { continue };
            let path = fields[1].split(' ').nth(1).unwrap();
            let [requests, bytes, violations] = expected.entry(crawler).or_default();
            *requests += 1;
            *bytes += fields[2].split_whitespace().nth(1).unwrap().parse().unwrap_or(0);
            *violations += u64::from(path.starts_with("/blog") || path.contains('?'));
        }
        let log = read(&bytes, by("Disallow: /blog\nDisallow: /*?"));
        let found = rows(&log).into_iter().map(|(name, a, b, c)| (name, [a, b, c]));
        println!("{name}: {expected:?}");
        assert_eq!(BTreeMap::from_iter(found), expected);
        assert!(expected.len() > 1);
        assert_eq!(
            (log.summary.amount.requests, log.summary.doubts),
            (text.lines().count() as u64, 0)
        );
    }
}
