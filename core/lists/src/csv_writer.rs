//! CSV for spreadsheets.

use std::io::{self, Write};

/// Writes CSV that Excel opens as it is meant, and in which no cell becomes a formula or is
/// shown in another order than it has.
pub struct CsvWriter<W: Write> {
    writer: csv::Writer<W>,
    escaped: String,
}

impl<W: Write> CsvWriter<W> {
    /// Starts a file. Without the byte order mark, Excel would not read it as UTF-8.
    pub fn new(mut out: W, separator: u8) -> io::Result<Self> {
        out.write_all("\u{FEFF}".as_bytes())?;
        Ok(Self::resume(out, separator))
    }

    /// Adds to a file that was started before.
    pub fn resume(out: W, separator: u8) -> Self {
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(separator).terminator(csv::Terminator::CRLF).flexible(true);
        Self { writer: builder.from_writer(out), escaped: String::new() }
    }

    pub fn row<Cell: AsRef<str>>(
        &mut self,
        cells: impl IntoIterator<Item = Cell>,
    ) -> io::Result<()> {
        for cell in cells {
            let mut cell = cell.as_ref();
            let is_formula = looks_like_formula(cell);
            if is_formula || has_hidden(cell) {
                self.escaped.clear();
                self.escaped.extend(is_formula.then_some('\''));
                for c in cell.chars() {
                    if is_hidden(c) {
                        self.escaped.extend(c.escape_unicode());
                    } else {
                        self.escaped.push(c);
                    }
                }
                cell = &self.escaped;
            }
            self.writer.write_field(cell).map_err(io_error)?;
        }
        self.writer.write_record(None::<&[u8]>).map_err(io_error)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }

    pub fn finish(self) -> io::Result<W> {
        self.writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

/// Keeps the kind, by which a caller tells a closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

/// A control character, or one that reorders what follows. A cell may hold tabs and line breaks,
/// and the direction marks of Hebrew and Arabic text.
fn is_hidden(c: char) -> bool {
    (c.is_control() && !matches!(c, '\t' | '\n' | '\r'))
        || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn has_hidden(cell: &str) -> bool {
    !cell.bytes().all(|byte| matches!(byte, b' '..=b'~')) && cell.contains(is_hidden)
}

fn looks_like_formula(cell: &str) -> bool {
    let is_number = |text: &str| text.bytes().all(|b| b.is_ascii_digit() || b".,%".contains(&b));
    let mut characters = cell.trim_start().chars();
    match characters.next() {
        Some('=' | '@' | '＝' | '＠' | '＋' | '－') => true,
        Some('+' | '-') => !is_number(characters.as_str()),
        _ => cell.starts_with(['\t', '\r']),
    }
}
