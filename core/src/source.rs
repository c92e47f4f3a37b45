//! The file as text, for showing it.

use crate::Robots;
use std::borrow::Cow;

pub fn line_count(robots: &Robots) -> usize {
    robots.document.lines.len()
}

/// The lines as Google numbers them, without terminators.
pub fn lines(robots: &Robots) -> impl Iterator<Item = Cow<'_, str>> {
    robots.document.lines.iter().map(|line| robots.document.text(line.span))
}

/// The bytes that were read: the body, up to the size limit.
pub fn bytes(robots: &Robots) -> &[u8] {
    robots.document.file()
}
