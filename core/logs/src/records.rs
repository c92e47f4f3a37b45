//! Cuts a log's text into records: its lines, or the objects of JSON that is laid out otherwise.

use memchr::memmem;
use robotscope_lists::limits::MEGABYTE;

/// A longer record is cut, and so cannot be read.
const MAX_RECORD_BYTES: usize = MEGABYTE;

/// The lists in which services deliver their records, as in `{"records": [{…}, {…}]}`.
pub const BATCH_NAMES: [&[u8]; 10] = [
    b"records",
    b"Records",
    b"events",
    b"logEvents",
    b"hits",
    b"logs",
    b"entries",
    b"results",
    b"data",
    b"value",
];

#[derive(Default)]
pub struct Records {
    /// The start of a record that the next piece goes on with.
    pending: Vec<u8>,
    lines_ended: usize,
    follows_return: bool,
    layout: Layout,
    /// The objects stand in a list, so they are records and no batches.
    is_list: bool,
    /// The start of the object whose batch is being read, and how deep the batch lies in it.
    envelope: Option<(Vec<u8>, usize)>,
}

#[derive(Default)]
enum Layout {
    #[default]
    Undecided,
    Lines,
    Objects(Nesting),
}

#[derive(Default)]
struct Nesting {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
    starts_line: bool,
    first_line: usize,
}

impl Records {
    /// Calls `take` with each whole record, and the number of its first line.
    pub fn push(&mut self, piece: &[u8], take: &mut impl FnMut(usize, &[u8])) {
        match self.layout {
            Layout::Lines => self.push_lines(piece, take),
            Layout::Objects(_) => piece.iter().for_each(|&byte| self.push_of_object(byte, take)),
            Layout::Undecided => {
                self.pending.extend_from_slice(piece);
                if self.pending.trim_ascii_start().contains(&b'\n')
                    || self.pending.len() > MAX_RECORD_BYTES
                {
                    self.decide(take);
                }
            }
        }
    }

    pub fn finish(&mut self, take: &mut impl FnMut(usize, &[u8])) {
        if matches!(self.layout, Layout::Undecided) {
            self.decide(take);
        }
        let line = match &self.layout {
            Layout::Objects(nesting) => nesting.first_line,
            _ => self.lines_ended + 1,
        };
        flush(&mut self.pending, line, take);
        // A batch that was cut off between two records.
        self.envelope.take().iter().for_each(|(start, _)| take(line, start));
    }

    fn decide(&mut self, take: &mut impl FnMut(usize, &[u8])) {
        let start = std::mem::take(&mut self.pending);
        let text = start.trim_ascii_start();
        let first_line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let has_objects = match first_line.trim_ascii_end() {
            [b'[', ..] => text[1..].trim_ascii_start().first().is_none_or(|&next| next == b'{'),
            line @ [b'{', .., b'}'] => {
                memmem::find(line, b"}{\"").is_some()
                    || memchr::memchr_iter(b'[', line).any(|at| opens_batch(&line[..=at]))
            }
            line => line.starts_with(b"{"),
        };
        self.is_list = text.starts_with(b"[");
        self.layout = if has_objects { Layout::Objects(Nesting::default()) } else { Layout::Lines };
        self.push(&start, take);
    }

    fn push_lines(&mut self, piece: &[u8], take: &mut impl FnMut(usize, &[u8])) {
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', piece) {
            let line = &piece[start..end];
            let is_second_half = self.follows_return && line.is_empty() && piece[end] == b'\n';
            self.lines_ended += usize::from(!is_second_half);
            (start, self.follows_return) = (end + 1, piece[end] == b'\r');
            if !self.pending.is_empty() {
                self.keep(line);
                flush(&mut self.pending, self.lines_ended, take);
            } else if !is_second_half {
                take(self.lines_ended, trimmed(line));
            }
        }
        self.follows_return &= start == piece.len();
        self.keep(&piece[start..]);
    }

    fn keep(&mut self, bytes: &[u8]) {
        let room = MAX_RECORD_BYTES - self.pending.len();
        self.pending.extend_from_slice(&bytes[..bytes.len().min(room)]);
    }

    fn push_of_object(&mut self, byte: u8, take: &mut impl FnMut(usize, &[u8])) {
        let Layout::Objects(nesting) = &mut self.layout else { return };
        // Valid JSON has no line break in a string, and inner objects are indented. So either sign
        // means that the record before it was cut off.
        let is_over = match byte {
            b'\n' => nesting.is_in_string || nesting.depth == 0,
            b'{' => nesting.starts_line || nesting.depth == 0,
            _ => false,
        };
        if is_over {
            flush(&mut self.pending, nesting.first_line, take);
            *nesting = Nesting::default();
        }
        nesting.starts_line = byte == b'\n';
        self.lines_ended += usize::from(byte == b'\n');
        if self.pending.is_empty() {
            if let Some((start, depth)) = self.envelope.take_if(|_| byte == b']') {
                (self.pending, nesting.depth) = (start, depth);
            } else if byte.is_ascii_whitespace() || b"[],".contains(&byte) {
                return;
            }
            nesting.first_line = self.lines_ended + 1;
        }
        if self.pending.len() < MAX_RECORD_BYTES {
            self.pending.push(byte);
        }
        let is_escaped = std::mem::take(&mut nesting.is_escaped);
        match (byte, nesting.is_in_string) {
            _ if is_escaped => {}
            (b'\\', true) => nesting.is_escaped = true,
            (b'"', _) => nesting.is_in_string = !nesting.is_in_string,
            (b'{', false) => nesting.depth += 1,
            (b'[', false)
                if !self.is_list && self.envelope.is_none() && opens_batch(&self.pending) =>
            {
                self.envelope = Some((std::mem::take(&mut self.pending), nesting.depth));
                nesting.depth = 0;
            }
            (b'}', false) if nesting.depth > 1 => nesting.depth -= 1,
            (b'}', false) => {
                nesting.depth = 0;
                flush(&mut self.pending, nesting.first_line, take);
            }
            _ => {}
        }
    }
}

fn flush(pending: &mut Vec<u8>, line: usize, take: &mut impl FnMut(usize, &[u8])) {
    if !pending.is_empty() {
        take(line, trimmed(pending));
    }
    pending.clear();
}

/// Whether this ends in `"records": [`, and is no request that has such a list among its fields.
fn opens_batch(start: &[u8]) -> bool {
    const MAX_ENVELOPE_BYTES: usize = 4096;
    let name = || {
        let key = start.strip_suffix(b"[")?.trim_ascii_end().strip_suffix(b":")?.trim_ascii_end();
        key.strip_suffix(b"\"")?.rsplit(|&byte| byte == b'"').next()
    };
    start.len() < MAX_ENVELOPE_BYTES
        && name().is_some_and(|name| BATCH_NAMES.contains(&name))
        && memmem::find(start, b"Mozilla/").is_none()
}

/// Tabs stay, since they may part a table's empty cells.
#[inline]
pub fn trimmed(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\r' | b'\n', rest @ ..] | [rest @ .., b' ' | b'\r' | b'\n'] = text {
        text = rest;
    }
    text
}
