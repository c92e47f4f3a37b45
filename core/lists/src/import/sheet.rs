//! What each reader returns, and how one sheet or file is chosen among several.

use crate::limits::MAX_PARTS;
use crate::table::Table;
use crate::{ListChoice, ListError, Note};

/// Excel's limit. Only a broken file is wider, and every exported row is as wide as the widest.
pub const MAX_COLUMNS: usize = 16_384;

/// The rows of one file or sheet.
#[derive(Default)]
pub struct Sheet {
    pub table: Table,
    /// Whether it was split at a character that URLs may hold.
    pub may_cut_urls: bool,
    pub notes: Vec<Note>,
    pub parts: Vec<String>,
    pub part: usize,
}

/// The part that the user named, or else the first of those that score best for URLs.
pub fn choose_part<Score: Ord>(
    parts: &[String],
    choice: &ListChoice,
    mut score: impl FnMut(usize) -> Score,
) -> Result<usize, ListError> {
    if parts.len() > MAX_PARTS {
        return Err(ListError::TooManyParts { limit: MAX_PARTS });
    }
    match &choice.part {
        Some(name) => (parts.iter().position(|part| part == name).or_else(|| find(parts, name)))
            .ok_or_else(|| ListError::NoSuchPart { name: name.clone() }),
        None => (0..parts.len()).rev().max_by_key(|&part| score(part)).ok_or(ListError::NoUrls),
    }
}

/// `wanted` is a name in any case, or a number from 1.
pub fn find(names: &[String], wanted: &str) -> Option<usize> {
    let number = wanted.parse::<usize>().ok().filter(|number| (1..=names.len()).contains(number));
    let wanted = wanted.trim().to_lowercase();
    number.map(|n| n - 1).or_else(|| names.iter().position(|name| name.to_lowercase() == wanted))
}
