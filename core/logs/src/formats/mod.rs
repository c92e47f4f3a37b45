//! Reads a record in any format. Each is recognised by itself, so a file may mix them.

mod balancer;
mod cells;
mod combined;
mod fields;
mod json;
mod named;
mod names;
mod pairs;
mod picking;
mod skipping;
mod splitting;
mod syntax;
mod table;
mod unnamed;
mod words;
mod wrapping;

pub use picking::{LogFields, LogSample, SampledField};

use crate::request::Request;
use crate::time;
use picking::Picker;
use splitting::Splitter;
use syntax::target_of;
use table::Table;

/// A spreadsheet's cell may hold Docker's JSON, which holds a line in quotes.
const MAX_WRAPPERS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The request was handed over.
    Read,
    /// A header, a message of the server's, or a request that is logged elsewhere too.
    Skipped,
    Unread,
}

/// What a line was wrapped in.
#[derive(Clone, Copy, Default)]
struct Wrappers {
    count: usize,
    time: Option<i64>,
}

type Take<'a> = &'a mut dyn FnMut(&Request);

/// Keeps what one record of a file says about the next.
#[derive(Default)]
pub struct Formats {
    minute: time::LastMinute,
    table: Table,
    echoes: skipping::Echoes,
    picker: Picker,
    splitter: Splitter,
    /// Something other than headers and notices has been seen.
    has_begun: bool,
}

impl Formats {
    pub fn new(picks: Vec<LogFields>) -> Self {
        Self { picker: Picker::new(picks), ..Self::default() }
    }

    /// Records that we could not read by ourselves.
    pub fn take_sample(&mut self) -> Option<LogSample> {
        self.picker.sample.take()
    }

    #[inline]
    pub fn read(&mut self, record: &[u8], take: &mut impl FnMut(&Request)) -> Outcome {
        let outcome = match &combined::read(record, &mut self.minute) {
            Some(request) if !self.picker.comes_first() => {
                take(request);
                Outcome::Read
            }
            _ => self.read_any(record, Wrappers::default(), take),
        };
        self.has_begun |= outcome != Outcome::Skipped;
        outcome
    }

    fn read_any(&mut self, line: &[u8], wrappers: Wrappers, take: Take) -> Outcome {
        let line = wrapping::without_colours(line);
        let line = wrapping::without_padding(&line);
        let line = if self.table.has_header() { line } else { wrapping::without_file_name(line) };
        if self.table.takes_directive(line) || skipping::is_notice(line) {
            return Outcome::Skipped;
        }
        if self.picker.comes_first() && self.picker.read(line, &self.table, take) {
            return Outcome::Read;
        }
        let prefix = self.splitter.name(line, &self.table);
        let is_json = prefix.is_some() && line.starts_with(b"{");
        let named = prefix.and_then(|prefix| self.read_named(line, prefix, wrappers, take));
        let outcome = named.or_else(|| (!is_json).then(|| self.read_text(line, wrappers, take))?);
        let is_first = !self.has_begun && !self.table.has_header() && wrappers.count == 0;
        match outcome {
            Some(outcome) => outcome,
            None if self.table.takes_header(line, is_first, &mut self.splitter.cells) => {
                Outcome::Skipped
            }
            None if self.picker.read(line, &self.table, take) => Outcome::Read,
            None => Outcome::Unread,
        }
    }

    /// The splitter holds the line's fields.
    fn read_named(
        &mut self,
        line: &[u8],
        prefix: &[u8],
        wrappers: Wrappers,
        take: Take,
    ) -> Option<Outcome> {
        let Self { splitter, table, picker, echoes, .. } = self;
        if echoes.is_echo(&splitter.fields, prefix) {
            return Some(Outcome::Skipped);
        }
        let time_around = || wrappers.time.or_else(|| time_in(prefix));
        if let Some(request) = named::read(&splitter.fields).filter(|it| it.agent.is_some()) {
            take(&Request { time: request.time.or_else(time_around), ..request });
            return Some(Outcome::Read);
        }
        let time = named::time_of(&splitter.fields).or_else(time_around);
        let messages = wrapping::lines_within(&splitter.fields);
        let is_message = skipping::is_message(&splitter.fields, prefix);
        if messages.is_empty() || is_message {
            let request = named::read(&splitter.fields).filter(|it| it.status > 0);
            let read = request.map(|it| hand_over(it, time, (line, table, picker), take));
            return read.or(is_message.then_some(Outcome::Skipped));
        }
        let wrappers = Wrappers { time, ..wrappers };
        messages.iter().find_map(|it| self.read_wrapped(it, wrappers, take)).or_else(|| {
            self.splitter.name(line, &self.table)?;
            let request = named::read(&self.splitter.fields).filter(|it| it.status > 0)?;
            Some(hand_over(request, time, (line, &self.table, &mut self.picker), take))
        })
    }

    fn read_text(&mut self, line: &[u8], wrappers: Wrappers, take: Take) -> Option<Outcome> {
        let unquoted = wrapping::unquoted(line, &mut self.splitter.cells);
        if let Some(outcome) = unquoted.and_then(|it| self.read_wrapped(&it, wrappers, take)) {
            return Some(outcome);
        }
        let Self { splitter: Splitter { cells, .. }, table, picker, .. } = self;
        let words = words::split(wrapping::without_empty_cells(line)).unwrap_or_default();
        let spaced = balancer::read(&words).or_else(|| unnamed::read(&words));
        let is_whole = spaced.as_ref().is_some_and(|it| it.agent.is_some());
        // Without the whole request line in one cell, the query may stand anywhere.
        let has_cells = !is_whole
            && cells.split_at_any(line).is_some()
            && cells.iter().any(|it| target_of(it).is_some() && syntax::contains(it, b" HTTP/"));
        let celled = has_cells.then(|| unnamed::read(&words::of_cells(cells.iter()))).flatten();
        let request = celled.filter(|it| it.agent.is_some()).or(spaced)?;
        Some(hand_over(request, wrappers.time, (line, table, picker), take))
    }

    fn read_wrapped(&mut self, line: &[u8], around: Wrappers, take: Take) -> Option<Outcome> {
        let wrappers = Wrappers { count: around.count + 1, ..around };
        let outcome = (wrappers.count <= MAX_WRAPPERS).then(|| self.read_any(line, wrappers, take));
        outcome.filter(|&it| it != Outcome::Unread)
    }
}

/// Where we found no User-Agent, the user may have picked one.
fn hand_over(
    request: Request,
    time: Option<i64>,
    (line, table, picker): (&[u8], &Table, &mut Picker),
    take: Take,
) -> Outcome {
    if request.agent.is_some() || !picker.read(line, table, take) {
        take(&Request { time: request.time.or(time), ..request });
    }
    Outcome::Read
}

/// Caddy's console format has the time before the JSON, and so has a syslog.
fn time_in(prefix: &[u8]) -> Option<i64> {
    let first = prefix.split(|&byte| byte == b'\t').next()?;
    time::of_text(first).or_else(|| first.split(|byte| b" >".contains(byte)).find_map(time::of_iso))
}
