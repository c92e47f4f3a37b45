//! A file under edit, which knows where each of its lines came from.

use crate::platform::Hosting;
use robotscope_core::Robots;
use robotscope_core::internal::edit::{Edit, in_order};
use robotscope_core::internal::fetch::Site;
use robotscope_core::internal::lint::excerpt;
use robotscope_core::internal::matching::addresses;
use robotscope_core::internal::parse::{Group, read_lines};
use serde::Serialize;
use std::collections::HashMap;
use std::ops::Range;

/// Stands for lines that had the same text at the last `set_roots`, and for whatever edits have made
/// of them since. It is the index of the first such line.
pub(crate) type Root = usize;

#[derive(Clone, Debug)]
struct Trace {
    span: Range<usize>,
    /// The index of the original's line that this one is, or that gave occasion for it.
    origin: usize,
    root: Root,
    /// No edit has touched it.
    is_kept: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Revision {
    /// The whole file, with any text past the size limit.
    pub body: Vec<u8>,
    pub robots: Robots,
    /// The original's. No edit changes its managed lines, so they keep their place.
    pub hosting: Hosting,
    lines: Vec<Trace>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct EditedLine {
    pub added: bool,
    /// In the new file if added, else in the old.
    pub line: usize,
    pub text: String,
}

/// A stretch of the new body, and the offset in the old one that it stands for.
struct Piece {
    start: usize,
    source: usize,
    is_copy: bool,
}

impl Revision {
    /// `robots` is the parse of `body`.
    pub fn new(body: &[u8], robots: &Robots, hosting: Hosting) -> Self {
        let trace = |(index, span)| Trace { span, origin: index, root: index, is_kept: true };
        let lines = spans(body).enumerate().map(trace).collect();
        Self { body: body.to_vec(), robots: robots.clone(), hosting, lines }
    }

    /// A site that serves this file.
    pub fn site(&self) -> Site {
        Site::from_parsed(self.robots.clone(), &self.body)
    }

    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> Self {
        self.edited_for_lines(&Vec::from_iter(edits.into_iter().map(|edit| (0, edit))))
    }

    /// Each edit comes with the index of the line that it mends, to which its new lines are traced.
    /// Every edit passes through here, and one that would touch a managed line is left out.
    pub fn edited_for_lines(&self, edits: &[(usize, Edit)]) -> Self {
        let (mut body, mut pieces, mut copied) = (Vec::new(), Vec::new(), 0);
        let is_managed =
            |edit: &Edit| self.hosting.managed.is_some_and(|it| it.is_touched_by(edit, &self.body));
        let edits = Vec::from_iter(edits.iter().filter(|(_, edit)| !is_managed(edit)));
        for (line, edit) in in_order(&edits, |(_, edit)| edit) {
            pieces.push(Piece { start: body.len(), source: copied, is_copy: true });
            body.extend_from_slice(&self.body[copied..edit.range.start]);
            let source = self.lines.get(*line).map_or(0, |line| line.span.start);
            pieces.push(Piece { start: body.len(), source, is_copy: false });
            body.extend_from_slice(&edit.text);
            copied = edit.range.end;
        }
        pieces.push(Piece { start: body.len(), source: copied, is_copy: true });
        body.extend_from_slice(&self.body[copied..]);
        let lines = spans(&body).map(|span| self.trace(span, &body, &pieces)).collect();
        Self { robots: self.robots.reparsed(&body), hosting: self.hosting, body, lines }
    }

    fn trace(&self, span: Range<usize>, body: &[u8], pieces: &[Piece]) -> Trace {
        let piece = &pieces[pieces.partition_point(|piece| piece.start <= span.start) - 1];
        let source = piece.source + if piece.is_copy { span.start - piece.start } else { 0 };
        let index = self.lines.partition_point(|line| line.span.start <= source);
        let Some(old) = self.lines.get(index.saturating_sub(1)) else {
            return Trace { span, origin: 0, root: 0, is_kept: false };
        };
        let is_same = piece.is_copy
            && source == old.span.start
            && body[span.clone()] == self.body[old.span.clone()];
        Trace { span, is_kept: old.is_kept && is_same, ..*old }
    }

    pub fn is_managed_group(&self, group: &Group) -> bool {
        self.hosting.is_managed(group.lines.start + 1)
    }

    /// Whether a managed group names the crawler.
    pub fn is_managed_crawler(&self, name: &str) -> bool {
        let document = &self.robots.document;
        let mut agents =
            document.agents.iter().take_while(|it| self.hosting.is_managed(it.line as usize + 1));
        agents.any(|&agent| addresses(document.agent_value(agent), name))
    }

    /// One mistake is often copied into several groups, and must be mended in all or in none.
    pub fn set_roots(&mut self) {
        let mut first_with_text = HashMap::new();
        for (index, line) in self.lines.iter_mut().enumerate() {
            let text = self.body[line.span.clone()].trim_ascii();
            line.root = *first_with_text.entry(text).or_insert(index);
        }
    }

    pub fn root_of(&self, index: usize) -> Root {
        self.lines.get(index).map_or(0, |line| line.root)
    }

    /// The number that a line has in the original.
    pub fn original_line(&self, index: usize) -> usize {
        self.lines.get(index).map_or(0, |line| line.origin) + 1
    }

    /// In file order. Between two lines that were kept, those removed come before those added.
    pub fn edited_lines(&self, original: &Self) -> Vec<EditedLine> {
        let listed = |file: &Self, added: bool, index: usize| EditedLine {
            added,
            line: index + 1,
            text: excerpt(&file.body[file.lines[index].span.clone()]),
        };
        let kept = self.lines.iter().enumerate().filter(|(_, line)| line.is_kept);
        let ends = [(self.lines.len(), original.lines.len())];
        let (mut edited, mut next_new, mut next_old) = (Vec::new(), 0, 0);
        for (new, old) in kept.map(|(index, line)| (index, line.origin)).chain(ends) {
            edited.extend((next_old..old).map(|index| listed(original, false, index)));
            edited.extend((next_new..new).map(|index| listed(self, true, index)));
            (next_new, next_old) = (new + 1, old + 1);
        }
        edited
    }
}

fn spans(body: &[u8]) -> impl Iterator<Item = Range<usize>> + use<> {
    read_lines(body).into_iter().map(|line| line.span.range())
}
