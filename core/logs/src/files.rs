//! The logs within what the user gave, one after the other.

use crate::file::{FileTally, LogFile};
use crate::formats::LogFields;
use crate::request::Request;
use crate::unpacking::{Source, Unpacker};
use std::io::Cursor;

#[derive(Default)]
pub struct Files {
    picks: Vec<LogFields>,
    unpacker: Unpacker,
    file: Option<LogFile>,
    pub ended: Vec<FileTally>,
}

impl Files {
    pub fn new(picks: Vec<LogFields>) -> Self {
        Self { picks, ..Self::default() }
    }

    pub fn open(&mut self, name: &str, source: Box<dyn Source>) {
        let content = self.unpacker.open(name, source);
        self.file = content.map(|it| LogFile::open(name.to_owned(), it, self.picks.clone()));
    }

    /// Calls `take` with the requests of one piece of one log. Returns whether more follows.
    pub fn step(&mut self, take: impl FnMut(&Request, &[u8])) -> bool {
        if self.file.is_none() {
            let next = self.unpacker.next();
            self.file =
                next.map(|(name, content)| LogFile::open(name, content, self.picks.clone()));
        }
        let ended = self.file.take_if(|file| !file.step(take));
        self.ended.extend(ended.map(|file| file.tally));
        self.file.is_some() || self.unpacker.has_more()
    }
}

/// Whether a file is an access log, or an archive that starts with one. Little of it is read.
pub fn is_log_file(source: Box<dyn Source>) -> bool {
    const ENOUGH_LINES: u64 = 100;
    // A small packed file can unpack to any number of blank lines.
    const MAX_STEPS: usize = 40;
    let mut files = Files::default();
    files.open("", source);
    let mut requests = 0;
    for _ in 0..MAX_STEPS {
        // A crawler's export has URLs and statuses too, and ours has user agents.
        let is_logged =
            |it: &Request| it.time.is_some() && (it.agent.is_some() || it.dialect.is_empty());
        let has_more = files.step(|it, _| requests += u64::from(is_logged(it)));
        let lines = files.file.as_ref().map(|it| it.tally.lines).unwrap_or_default();
        if !has_more || lines.read + lines.unread >= ENOUGH_LINES {
            break;
        }
    }
    let tallies = files.ended.iter().chain(files.file.as_ref().map(|it| &it.tally));
    let unread = tallies.filter(|it| it.lines.read > 0).map(|it| it.lines.unread).sum();
    requests > 0 && requests >= unread
}

/// As [`is_log_file`], for a file in memory.
pub fn is_log(bytes: &[u8]) -> bool {
    is_log_file(Box::new(Cursor::new(bytes.to_vec())))
}
