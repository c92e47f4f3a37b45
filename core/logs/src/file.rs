//! Reads one file's requests, and keeps count of what else is in it.

use crate::formats::{Formats, LogFields, LogSample, Outcome};
use crate::records::Records;
use crate::request::Request;
use crate::text::Text;
use crate::unpacking::Content;
use robotscope_core::internal::url::MAX_URL_BYTES;
use robotscope_lists::limits::SHOWN_CHARACTERS;
use serde::Serialize;
use std::io;

const SHOWN_LINES: u64 = 20;

/// A line that gave no request for a page. It may hold an address, so it stays out of reports.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct UnreadLine {
    pub file: String,
    pub line: usize,
    /// Its start.
    pub text: String,
    /// It was read, and is not HTTP or asks for `*`.
    pub asks_for_no_page: bool,
}

/// What became of each line. In JSON that is not laid out in lines, a record counts as one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct LineCounts {
    pub read: u64,
    /// Those that are known to be no request for a page.
    pub skipped: u64,
    pub unread: u64,
}

/// Why a file was not read, or not to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    PackedOtherwise,
    Workbook,
    CutOff,
}

/// Requests, by what they say of their User-Agent.
#[derive(Clone, Copy, Default)]
struct Naming {
    dialect: &'static str,
    all: u64,
    named: u64,
    /// The format has no such field.
    unnamable: u64,
}

#[derive(Default)]
pub struct FileTally {
    pub name: String,
    pub lines: LineCounts,
    /// Among the skipped lines.
    pub without_page: u64,
    /// For each kind of record.
    naming: Vec<Naming>,
    pub shown: Vec<UnreadLine>,
    pub sample: Option<LogSample>,
    /// Used to recognise a second copy of the same file.
    pub first_request: Vec<u8>,
    pub fault: Option<Fault>,
}

pub struct LogFile {
    /// `None` once it has ended.
    text: Option<Text>,
    records: Records,
    formats: Formats,
    pub tally: FileTally,
}

impl LogFile {
    pub fn open(name: String, content: Content, picks: Vec<LogFields>) -> Self {
        let text = match content {
            Content::Text(bytes) => Text::open(bytes).or(Err(Fault::CutOff)),
            Content::PackedOtherwise => Err(Fault::PackedOtherwise),
            Content::Workbook => Err(Fault::Workbook),
            Content::Damaged => Err(Fault::CutOff),
        };
        let tally = FileTally { name, fault: text.as_ref().err().copied(), ..FileTally::default() };
        Self { text: text.ok(), records: Records::default(), formats: Formats::new(picks), tally }
    }

    /// Calls `take` with each request in the next piece, and its path. Returns whether more follows.
    pub fn step(&mut self, mut take: impl FnMut(&Request, &[u8])) -> bool {
        let Self { text, records, formats, tally } = self;
        let piece = text.as_mut().map_or(io::Result::Ok(None), Text::next_piece);
        if piece.is_err() {
            tally.fault = Some(Fault::CutOff);
        }
        let mut read = |line, record: &[u8]| {
            let outcome = formats.read(record, &mut |request| match request.path() {
                Some(path) if path.len() <= MAX_URL_BYTES => {
                    tally.count(request, record);
                    take(request, &path);
                }
                path => tally.pass_over(line, record, path.is_none()),
            });
            match outcome {
                Outcome::Read => {}
                Outcome::Skipped => tally.lines.skipped += 1,
                Outcome::Unread => tally.pass_over(line, record, false),
            }
        };
        if let Ok(Some(piece)) = piece {
            records.push(piece, &mut read);
            return true;
        }
        records.finish(&mut read);
        (*text, tally.sample) = (None, formats.take_sample());
        false
    }
}

impl FileTally {
    #[inline]
    fn count(&mut self, request: &Request, record: &[u8]) {
        if self.lines.read == 0 {
            self.first_request = record[..record.len().min(4096)].to_vec();
        }
        self.lines.read += 1;
        let Request { dialect, .. } = *request;
        let is_its =
            |it: &Naming| (it.dialect.is_empty() && dialect.is_empty()) || it.dialect == dialect;
        let at = self.naming.iter().position(is_its).unwrap_or_else(|| {
            self.naming.push(Naming { dialect, ..Naming::default() });
            self.naming.len() - 1
        });
        let naming = &mut self.naming[at];
        naming.all += 1;
        match request.agent.as_deref() {
            None if !dialect.is_empty() => {}
            // What a CDN sends its origin in place of the visitor's header.
            None | Some(b"Amazon CloudFront") => naming.unnamable += 1,
            Some(b"" | b"-") => {}
            Some(_) => naming.named += 1,
        }
    }

    fn pass_over(&mut self, line: usize, record: &[u8], asks_for_no_page: bool) {
        self.lines.skipped += u64::from(asks_for_no_page);
        let count = if asks_for_no_page { &mut self.without_page } else { &mut self.lines.unread };
        *count += 1;
        let start = &record[..record.len().min(SHOWN_CHARACTERS)];
        // The lines of a file that is no text tell the user nothing.
        if *count <= SHOWN_LINES && !start.contains(&0) {
            let text = String::from_utf8_lossy(start).into();
            self.shown.push(UnreadLine { file: self.name.clone(), line, text, asks_for_no_page });
        }
    }

    pub fn has_agents(&self) -> bool {
        self.naming.iter().any(|it| it.named > 0)
    }

    /// Some formats leave an absent header out, so only a whole file shows that none was logged.
    pub fn without_agents(&self) -> u64 {
        self.naming.iter().map(|it| if it.named == 0 { it.all } else { it.unnamable }).sum()
    }
}
