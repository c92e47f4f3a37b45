//! Changes to a file that leave every other byte as it was.

use crate::parse::Document;
use std::ops::Range;

/// Replaces a range of bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: Vec<u8>,
}

impl Edit {
    /// Removes a line and its terminator.
    pub(crate) fn delete_line(document: &Document, index: usize) -> Self {
        let start = document.lines[index].span.start as usize;
        let next = document.lines.get(index + 1).map(|line| line.span.start as usize);
        Self { range: start..next.unwrap_or(document.file().len()), text: Vec::new() }
    }

    pub(crate) fn insert_before(document: &Document, index: usize, lines: &[Vec<u8>]) -> Self {
        let at = document.lines[index].span.start as usize;
        let line_end = line_end(document);
        Self { range: at..at, text: [&lines.join(line_end), line_end].concat() }
    }

    pub(crate) fn insert_after(document: &Document, index: usize, lines: &[Vec<u8>]) -> Self {
        if index + 1 < document.lines.len() {
            return Self::insert_before(document, index + 1, lines);
        }
        let at = document.lines[index].span.end as usize;
        let line_end = line_end(document);
        Self { range: at..at, text: [line_end, &lines.join(line_end)].concat() }
    }
}

/// The terminator of the file's first line.
pub(crate) fn line_end(document: &Document) -> &'static [u8] {
    match document.lines.first().map(|line| &document.file()[line.span.end as usize..]) {
        Some([b'\r', b'\n', ..]) => b"\r\n",
        Some([b'\r', ..]) => b"\r",
        _ => b"\n",
    }
}

/// Applies edits to the whole body, so that text past the size limit survives. Of two edits that
/// overlap, the later is left out.
pub fn apply(body: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut ordered: Vec<&Edit> = edits.iter().collect();
    ordered.sort_by_key(|edit| (edit.range.start, edit.range.end));
    let mut result = Vec::with_capacity(body.len());
    let mut copied = 0;
    for edit in ordered {
        if edit.range.start >= copied {
            result.extend_from_slice(&body[copied..edit.range.start]);
            result.extend_from_slice(&edit.text);
            copied = edit.range.end;
        }
    }
    result.extend_from_slice(&body[copied..]);
    result
}
