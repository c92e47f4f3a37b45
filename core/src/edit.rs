//! Changes to a file that leave every other byte as it was.

use crate::Rule;
use crate::parse::{Document, Group, Key, starts_with_ignoring_case};
use std::ops::Range;

/// Replaces a range of bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: Vec<u8>,
}

impl Edit {
    /// Removes a line and its terminator.
    pub fn delete_line(document: &Document, index: usize) -> Self {
        let start = document.lines[index].span.start as usize;
        let next = document.lines.get(index + 1).map(|line| line.span.start as usize);
        Self { range: start..next.unwrap_or(document.file().len()), text: Vec::new() }
    }

    pub fn insert_before(document: &Document, index: usize, lines: &[Vec<u8>]) -> Self {
        let at = document.lines[index].span.start as usize;
        let line_end = line_end(document);
        Self { range: at..at, text: [&lines.join(line_end), line_end].concat() }
    }

    pub fn insert_after(document: &Document, index: usize, lines: &[Vec<u8>]) -> Self {
        if index + 1 < document.lines.len() {
            return Self::insert_before(document, index + 1, lines);
        }
        let at = document.lines[index].span.end as usize;
        let line_end = line_end(document);
        Self { range: at..at, text: [line_end, &lines.join(line_end)].concat() }
    }

    /// Adds rules after the group's last one, or after its names if it has none.
    pub fn append_to_group(document: &Document, group: &Group, lines: &[Vec<u8>]) -> Self {
        let last = |kinds: &[Key]| {
            group.lines.clone().rfind(|&at| kinds.contains(&document.lines[at].kind))
        };
        let index = last(&[Key::Allow, Key::Disallow]).or(last(&[Key::UserAgent]));
        Self::insert_after(document, index.unwrap_or(group.lines.start), lines)
    }

    /// Adds a group above this one and the comments that head it. Whatever stands above a group
    /// ends in a rule, so the new one joins nothing there.
    pub fn group_above(document: &Document, group: &Group, mut lines: Vec<Vec<u8>>) -> Self {
        let is_comment = |at: &usize| {
            let text = document.bytes(document.lines[*at].span);
            // A mark such as `# END YOAST BLOCK` belongs to what stands above it.
            text.starts_with(b"#")
                && !starts_with_ignoring_case(text[1..].trim_ascii_start(), b"END ")
        };
        let heading = (1..group.lines.start).rev().take_while(is_comment).last();
        lines.push(Vec::new());
        Self::insert_before(document, heading.unwrap_or(group.lines.start), &lines)
    }
}

/// A copy of a rule's line, without its comment or any slip in its key.
pub fn rule_line(document: &Document, rule: Rule) -> Vec<u8> {
    let key: &[u8] = if rule.is_allow() { b"Allow: " } else { b"Disallow: " };
    [key, document.bytes(document.lines[rule.line() - 1].value)].concat()
}

/// The terminator of the file's first line.
pub fn line_end(document: &Document) -> &'static [u8] {
    match document.lines.first().map(|line| &document.file()[line.span.end as usize..]) {
        Some([b'\r', b'\n', ..]) => b"\r\n",
        Some([b'\r', ..]) => b"\r",
        _ => b"\n",
    }
}

/// Applies edits to the whole body, so that text past the size limit survives.
pub fn apply(body: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut result = Vec::with_capacity(body.len());
    let mut copied = 0;
    for edit in in_order(edits, |edit| edit) {
        result.extend_from_slice(&body[copied..edit.range.start]);
        result.extend_from_slice(&edit.text);
        copied = edit.range.end;
    }
    result.extend_from_slice(&body[copied..]);
    result
}

/// Of two edits that overlap or are the same, the later is left out.
pub fn in_order<T>(items: &[T], edit_of: fn(&T) -> &Edit) -> Vec<&T> {
    let mut ordered: Vec<&T> = items.iter().collect();
    ordered.sort_by_key(|item| (edit_of(item).range.start, edit_of(item).range.end));
    ordered.dedup_by_key(|item| edit_of(item));
    let mut reached = 0;
    ordered.retain(|item| {
        let range = &edit_of(item).range;
        let fits = range.start >= reached;
        reached = if fits { range.end } else { reached };
        fits
    });
    ordered
}
