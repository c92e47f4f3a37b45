//! Rows for scripts, as JSON lines or CSV. Field names and codes are the same in every language.

use super::{Stdout, print_stderr};
use crate::escape::{is_unsafe, printable};
use crate::i18n::{number, t};
use robotscope_lists::CsvWriter;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;
use std::borrow::Cow;
use std::io::{self, Write};

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Jsonl,
    Csv,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Cell<'a> {
    Null,
    Text(Cow<'a, str>),
    Number(u64),
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<u64> for Cell<'_> {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Cell<'_> {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl Cell<'_> {
    fn to_csv(&self) -> Cow<'_, str> {
        match self {
            Self::Null => "".into(),
            Self::Text(text) => printable(text),
            Self::Number(number) => number.to_string().into(),
        }
    }
}

/// All of a row but its first cell, formatted once for the many rows that share it.
#[derive(Default)]
pub struct RowTail {
    /// The JSON line before and after the first cell's value.
    json: [Vec<u8>; 2],
    csv: Vec<String>,
}

enum Sink<W: Write> {
    Json(W),
    Csv(Box<CsvWriter<W>>),
}

pub struct Rows<W: Write> {
    sink: Sink<W>,
    fields: Vec<&'static str>,
}

pub type StdoutRows = Rows<io::BufWriter<Stdout>>;

impl StdoutRows {
    /// `None` for text, which each command writes in its own way.
    pub fn on_stdout(format: Format, fields: &[&'static str]) -> io::Result<Option<Self>> {
        let sink = match format {
            Format::Text => return Ok(None),
            Format::Jsonl => Sink::Json(Stdout::buffered()),
            // A byte order mark would end up in the name of a script's first field.
            Format::Csv => Sink::Csv(Box::new(CsvWriter::resume(Stdout::buffered(), b','))),
        };
        Self::start(sink, fields).map(Some)
    }
}

impl<W: Write> Rows<W> {
    pub fn for_spreadsheet(out: W, fields: &[&'static str]) -> io::Result<Self> {
        Self::start(Sink::Csv(Box::new(CsvWriter::new(out, b',')?)), fields)
    }

    fn start(mut sink: Sink<W>, fields: &[&'static str]) -> io::Result<Self> {
        if let Sink::Csv(csv) = &mut sink {
            csv.row(fields)?;
        }
        Ok(Self { sink, fields: fields.to_vec() })
    }

    pub fn write(&mut self, cells: &[Cell]) -> io::Result<()> {
        debug_assert_eq!(cells.len(), self.fields.len());
        match &mut self.sink {
            Sink::Json(out) => write_json_line(out, &self.fields, cells),
            Sink::Csv(csv) => csv.row(cells.iter().map(Cell::to_csv)),
        }
    }

    pub fn tail(&self, cells: &[Cell]) -> io::Result<RowTail> {
        debug_assert_eq!(cells.len() + 1, self.fields.len());
        let mut tail = RowTail::default();
        match self.sink {
            Sink::Json(_) => {
                let [before, after] = &mut tail.json;
                write!(before, "{{{}:", serde_json::to_string(self.fields[0])?)?;
                write_json_line(after, &self.fields[1..], cells)?;
                // The object is open already, so a comma takes the place of the brace.
                after[0] = b',';
            }
            Sink::Csv(_) => tail.csv.extend(cells.iter().map(|cell| cell.to_csv().into_owned())),
        }
        Ok(tail)
    }

    pub fn write_with_tail(&mut self, first: &str, tail: &RowTail) -> io::Result<()> {
        match &mut self.sink {
            Sink::Json(out) => {
                let [before, after] = &tail.json;
                out.write_all(before)?;
                write_json_string(out, first)?;
                out.write_all(after)
            }
            Sink::Csv(csv) => {
                csv.row([&*printable(first)].into_iter().chain(tail.csv.iter().map(String::as_str)))
            }
        }
    }

    /// Writes and finishes, up to a limit, since a hostile file can cause a row for each of its
    /// names times each of its paths. At the limit it prints a notice and returns false.
    pub fn write_all<'a, const N: usize>(
        mut self,
        rows: impl Iterator<Item = [Cell<'a>; N]>,
    ) -> io::Result<bool> {
        const MAX_ROWS: usize = 500_000;
        const MAX_BYTES: usize = 50 << 20;
        let size = |cell: &Cell| if let Cell::Text(text) = cell { text.len() } else { 0 };
        let mut bytes = 0;
        for (written, cells) in rows.enumerate() {
            bytes += cells.iter().map(size).sum::<usize>();
            if written == MAX_ROWS || bytes > MAX_BYTES {
                self.finish()?;
                print_stderr(t!("cli.rowsCutShort", rows = number(written)));
                return Ok(false);
            }
            self.write(&cells)?;
        }
        self.finish().map(|()| true)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        match &mut self.sink {
            Sink::Json(out) => out.flush(),
            Sink::Csv(csv) => csv.flush(),
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self.sink {
            Sink::Json(mut out) => out.flush(),
            Sink::Csv(csv) => csv.finish()?.flush(),
        }
    }
}

fn write_json_line(out: &mut impl Write, names: &[&str], cells: &[Cell]) -> io::Result<()> {
    json_to(&mut *out).collect_map(names.iter().zip(cells))?;
    out.write_all(b"\n")
}

fn write_json_string(out: &mut impl Write, text: &str) -> io::Result<()> {
    // Most URLs need no escape. This vectorised check takes 12 ns where serde_json takes 45 ns,
    // which would add about a tenth to `check`.
    let is_plain = |byte| matches!(byte, b' '..=b'~') & (byte != b'"') & (byte != b'\\');
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return [b"\"", text.as_bytes(), b"\""].iter().try_for_each(|part| out.write_all(part));
    }
    Ok(json_to(out).serialize_str(text)?)
}

fn json_to<W: Write>(out: W) -> serde_json::Serializer<W, TerminalSafe> {
    serde_json::Serializer::with_formatter(out, TerminalSafe)
}

/// Beyond what JSON demands, this escapes whatever a terminal or a line splitter would act on.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut copied = 0;
        for (at, c) in text.char_indices().filter(|&(_, c)| is_unsafe(c)) {
            write!(out, "{}\\u{:04x}", &text[copied..at], u32::from(c))?;
            copied = at + c.len_utf8();
        }
        out.write_all(&text.as_bytes()[copied..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_json_row_is_safe_to_print_with_or_without_a_shared_tail() {
        for (text, json) in [
            ("/plain", r#""/plain""#),
            ("\"\\é", r#""\"\\é""#),
            ("\n\u{1b}\u{7f}a\u{9b}\u{2028}\u{202e}b", r#""\n\u001b\u007fa\u009b\u2028\u202eb""#),
        ] {
            let mut out = Vec::new();
            let fields = ["url", "rule", "line", "group"];
            let mut rows = Rows::start(Sink::Json(&mut out), &fields).unwrap();
            let cells = [text.into(), text.into(), Cell::Number(7), Cell::Null];
            rows.write(&cells).unwrap();
            rows.write_with_tail(text, &rows.tail(&cells[1..]).unwrap()).unwrap();
            rows.finish().unwrap();
            let line = format!(r#"{{"url":{json},"rule":{json},"line":7,"group":null}}"#);
            assert_eq!(String::from_utf8(out).unwrap(), format!("{line}\n{line}\n"));
        }
    }
}
