//! CSV for spreadsheets.

use std::io::{self, Write};

/// Writes CSV that Excel opens as it is meant, and in which no cell becomes a formula.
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
            if looks_like_formula(cell) {
                self.escaped.clear();
                self.escaped.extend(["'", cell]);
                cell = &self.escaped;
            }
            self.writer.write_field(cell).map_err(io_error)?;
        }
        self.writer.write_record(None::<&[u8]>).map_err(io_error)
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

fn looks_like_formula(cell: &str) -> bool {
    let is_number = |text: &str| text.bytes().all(|b| b.is_ascii_digit() || b".,%".contains(&b));
    let mut characters = cell.trim_start().chars();
    match characters.next() {
        Some('=' | '@' | '＝' | '＠' | '＋' | '－') => true,
        Some('+' | '-') => !is_number(characters.as_str()),
        _ => cell.starts_with(['\t', '\r']),
    }
}
