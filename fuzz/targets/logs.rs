//! Any bytes are a log whose figures add up, wherever its pieces end and however few URLs are kept.

#![no_main]

use robotscope_core::Robots;
use robotscope_logs::{
    AddressList, LogFields, LogOptions, LogReader, LogSummary, Savings, Stream, is_log,
};
use std::io::{Cursor, Read};

fn read(bytes: &[u8], split: usize, max_urls: usize) -> (LogSummary, Savings) {
    let draft = Robots::parse(b"User-agent: *\nDisallow: /*a");
    let addresses =
        Vec::from_iter(AddressList::read(b"192.0.2.0/24").map(|it| ("GPTBot".into(), it)));
    let live = Robots::parse(b"User-agent: *\nDisallow: /*?\nDisallow: /b\nAllow: /*%C3");
    let picks = |shape: &str, url: &str, agent: &str| {
        let (shape, time) = (Some(shape.into()), Some("1".into()));
        LogFields { shape, url: url.into(), agent: agent.into(), time, ..LogFields::default() }
    };
    let fields = vec![picks("3", "2", "3"), picks("a b c", "b", "c")];
    let options = LogOptions { addresses, fields, max_urls, ..LogOptions::new(live) };
    let options = LogOptions { draft: Some(draft.clone()), ..options };
    let mut reader = LogReader::new(options);
    let [start, rest] = [&bytes[..split], &bytes[split..]].map(|it| Cursor::new(it.to_vec()));
    reader.open("log", Box::new(Stream(start.chain(rest))));
    while reader.step() {}
    let log = reader.finish();
    log.urls_csv("GPTBot", None, "", ["URL", "Requests", "Status"]).unwrap();
    let savings = log.savings(&draft);
    (log.summary, savings)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = (is_log(bytes), AddressList::read(bytes));
    let (whole, savings) = read(bytes, 0, usize::MAX);
    for crawler in &whole.crawlers {
        let requests = crawler.amount.requests;
        let outside = crawler.identities.map_or(0, |it| it.outside);
        assert_eq!(crawler.statuses.iter().map(|it| it.requests).sum::<u64>() + outside, requests);
        assert!(crawler.bars.iter().sum::<u64>() <= requests && crawler.bars.len() <= 60);
        assert!(crawler.violations + savings.of(crawler.name).requests <= requests);
    }
    // How much of a damaged archive comes out depends on the pieces.
    let marks: [&[u8]; 6] = [b"\x1F\x8B", b"BZh", b"\xB5\x2F", b"\x4D\x18", b"PK", b"ustar"];
    if !marks.iter().any(|mark| bytes.windows(mark.len()).any(|it| it == *mark)) {
        // JSON may have many records on a line, and zeros mean UTF-16 or padding.
        let starts_plainly = bytes.first().is_some_and(u8::is_ascii_alphanumeric);
        if starts_plainly && !bytes.iter().any(|byte| b"\0\r".contains(byte)) {
            let lines = bytes.split_inclusive(|&byte| byte == b'\n').count() as u64;
            assert_eq!(whole.lines.read + whole.lines.skipped + whole.lines.unread, lines);
        }
        let (split, split_savings) = read(bytes, bytes.len() / 2, 1);
        assert_eq!(
            (whole.crawlers, whole.violations, whole.lines, savings),
            (split.crawlers, split.violations, split.lines, split_savings)
        );
    }
});
