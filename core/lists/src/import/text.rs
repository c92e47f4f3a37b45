//! Plain lists and CSV, and telling them apart: a URL may hold commas and semicolons.

use super::layout::Layout;
use super::sheet::Sheet;
use crate::bytes::{LineCounter, numbered_lines};
use crate::lines::{read_lines, unquoted};
use crate::table::{SAMPLE_ROWS, Table};
use crate::{ListError, Note};

/// A tie goes to the later separator, since it is less likely to occur inside a cell.
const SEPARATORS: [u8; 4] = *b"|,;\t";
const SAMPLE_BYTES: usize = 1 << 20;

/// `split` says that the user knows there to be columns.
pub fn read(text: &str, split: bool) -> Result<Sheet, ListError> {
    let declared = declared_separator(text);
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let lines = read_lines(sample, SAMPLE_ROWS)?;
    let plain_layout = Layout::of(&lines);
    let candidates =
        SEPARATORS.into_iter().filter(|separator| sample.as_bytes().contains(separator));
    let candidates: Vec<_> =
        candidates.map(|it| Candidate::new(sample, it, &plain_layout)).collect();
    let likely =
        candidates.iter().filter(|it| it.convincing || split && (it.regular || it.possible));
    let separator = declared.or(likely.max_by_key(|it| it.evidence).map(|it| it.separator));

    let Some(separator) = separator else {
        let doubt = candidates.iter().rfind(|it| it.possible);
        let doubt = doubt.map(|it| Note::MaybeColumns { separator: it.separator.into() });
        let notes = doubt.or_else(|| several_on_a_line(&lines)).into_iter().collect();
        return Ok(Sheet { table: read_lines(text, usize::MAX)?, notes, ..Sheet::default() });
    };
    let mut table = Table::with_capacity(text.len());
    delimited(text, separator, usize::MAX, &mut table)?;
    Ok(Sheet { table, may_cut_urls: separator != b'\t', ..Sheet::default() })
}

/// How the start of a text reads when split at one separator.
struct Candidate {
    separator: u8,
    /// Every URL's row has the same number of cells, and more than one.
    regular: bool,
    /// It has the looks of a table whose columns have no names, but URLs may look the same.
    possible: bool,
    /// Reading each line as one URL would be wrong.
    convincing: bool,
    evidence: (usize, usize, usize),
}

impl Candidate {
    fn new(sample: &str, separator: u8, plain: &Layout) -> Self {
        let mut table = Table::default();
        // The sample may end inside quotes. A real fault shows when the whole text is read.
        let _ = delimited(sample, separator, SAMPLE_ROWS, &mut table);
        let layout = Layout::of(&table);
        let widths: Vec<usize> = layout.url_rows.iter().map(|&row| table.width(row)).collect();
        let regular = widths.first().is_some_and(|&w| w > 1 && widths.iter().all(|&it| it == w));
        let header_width = layout.header.map_or(0, |header| table.width(header));
        let like_header = widths.iter().filter(|&&width| width == header_width).count();
        let split_rows = widths.iter().filter(|&&width| width > 1).count();
        let mostly_split = split_rows * 2 > widths.len();
        let ends_in_number = |&row: &usize| {
            let last = table.cells(row).skip(1).last();
            last.is_some_and(|cell| cell.parse::<f64>().is_ok())
        };
        let numbered_rows = layout.url_rows.iter().filter(|row| ends_in_number(row)).count();
        let possible = match plain.header {
            Some(_) => regular && numbered_rows == widths.len(),
            None => mostly_split && widths.len() > 1 || numbered_rows * 4 > widths.len(),
        };

        let headed = header_width > 1
            && (layout.names_its_urls(&table) || mostly_split || plain.url_rows.is_empty());
        let finds_more = widths.len() > plain.url_rows.len() * if regular { 1 } else { 2 };
        let finds_more_by_tabs = separator == b'\t' && widths.len() > plain.url_rows.len();
        let convincing = headed || finds_more || finds_more_by_tabs;
        let like_header = if header_width > 1 { like_header } else { 0 };
        let evidence = (like_header, layout.score, header_width);
        Self { separator, regular, possible, convincing, evidence }
    }
}

/// Excel's `sep=;` on the first line.
fn declared_separator(text: &str) -> Option<u8> {
    let (_, first) = numbered_lines(text).next()?;
    match first.trim_matches(['"', ' ']).as_bytes() {
        [key @ .., separator] if key.eq_ignore_ascii_case(b"sep=") => Some(*separator),
        _ => None,
    }
}

fn delimited(
    text: &str,
    separator: u8,
    max_rows: usize,
    table: &mut Table,
) -> Result<(), ListError> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut lines = LineCounter::new(text);
    let mut is_declaration = declared_separator(text).is_some();
    let mut start = 0;
    while table.len() < max_rows
        && reader.read_record(&mut record).map_err(|_| ListError::NotText)?
    {
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches(['\r', '\n']);
        let line = lines.line_at(end - raw.len());
        start = end;
        if std::mem::take(&mut is_declaration) {
            continue;
        }
        let spans_lines = memchr::memchr2(b'\n', b'\r', raw.trim_ascii_end().as_bytes()).is_some();
        if spans_lines && raw.matches('"').count() % 2 == 1 {
            return Err(ListError::UnclosedQuote { line });
        }
        // The CSV reader leaves quotes in place when a space follows the separator.
        table.push(
            line,
            record.iter().map(|it| if it.starts_with(' ') { unquoted(it) } else { it.into() }),
        )?;
    }
    Ok(())
}

fn several_on_a_line(lines: &Table) -> Option<Note> {
    let has_second = |row: &usize| {
        let line = lines.cell(*row, 0);
        let mut starts = line.match_indices("https://").chain(line.match_indices("http://"));
        crate::check_url(line).is_ok()
            && starts.any(|(at, _)| line[..at].ends_with([' ', ',', ';']))
    };
    (0..lines.len()).find(has_second).map(|row| Note::SeveralOnALine { line: lines.line(row) })
}
