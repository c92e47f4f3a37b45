use robotscope_core::Robots;
use robotscope_logs::*;
use std::io::{Cursor, Read};

pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
pub const GOOGLEBOT: &str =
    "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)";
pub const BROWSER: &str = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{FIXTURES}/{name}")).unwrap()
}

pub fn robots(rules: &str) -> Robots {
    Robots::parse(format!("User-agent: *\n{rules}").as_bytes())
}

pub fn by(rules: &str) -> LogOptions {
    LogOptions::new(robots(rules))
}

/// At noon on 1 March 2026, with status 200 and 100 bytes.
pub fn line(agent: &str, target: &str) -> String {
    format!(
        "192.0.2.1 - - [01/Mar/2026:12:00:00 +0000] \"GET {target} HTTP/1.1\" 200 100 \"-\" \"{agent}\"\n"
    )
}

/// Gives a few bytes at a time.
struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

pub fn read_in_pieces(files: &[&[u8]], options: LogOptions, piece: usize) -> Log {
    let mut reader = LogReader::new(options);
    for (at, file) in files.iter().enumerate() {
        reader.open(
            &format!("{at}.log"),
            Box::new(Stream(Trickle(Cursor::new(file.to_vec()), piece))),
        );
        while reader.step() {}
    }
    reader.finish()
}

pub fn read(file: impl AsRef<[u8]>, options: LogOptions) -> Log {
    read_in_pieces(&[file.as_ref()], options, usize::MAX)
}

/// Name, requests, bytes and violations.
pub fn rows(log: &Log) -> Vec<(&'static str, u64, u64, u64)> {
    let row = |it: &CrawlerTraffic| (it.name, it.amount.requests, it.amount.bytes, it.violations);
    log.summary.crawlers.iter().map(row).collect()
}

pub fn examples(log: &Log) -> Vec<&str> {
    log.summary.violations.iter().flat_map(|it| &it.examples).map(String::as_str).collect()
}

/// The rows of Googlebot's list of URLs.
pub fn urls(log: &Log, status: Option<u16>) -> Vec<String> {
    let csv = log.urls_csv("Googlebot", status, "", ["URL", "Requests", "Status"]).unwrap();
    String::from_utf8(csv).unwrap().lines().skip(1).map(String::from).collect()
}
