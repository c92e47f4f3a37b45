//! Content-Signal and Content-Usage: two vocabularies for preferences about the use of content.

use crate::Access;
use crate::edit::Edit;
use crate::parse::{Document, Line};
use crate::url::{origin_of, split};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Search,
    AiInput,
    AiTraining,
}

#[derive(Debug, PartialEq)]
pub struct Vocabulary {
    pub key: &'static str,
    /// For each [`Usage`].
    usages: [&'static str; 3],
    /// No, then yes.
    answers: [&'static str; 2],
    ignores_case: bool,
    /// Words that are defined, or once were, and that no answer of ours rests on.
    other_words: &'static [&'static str],
}

pub const CONTENT_SIGNAL: &Vocabulary = &Vocabulary {
    key: "Content-Signal",
    usages: ["search", "ai-input", "ai-train"],
    answers: ["no", "yes"],
    ignores_case: true,
    other_words: &["use"],
};

pub const CONTENT_USAGE: &Vocabulary = &Vocabulary {
    key: "Content-Usage",
    usages: ["search", "ai-use", "train-ai"],
    answers: ["n", "y"],
    ignores_case: false,
    other_words: &["ai", "ai-output", "all", "bots", "genai", "tdm", "train-genai"],
};

const BOTH: [&Vocabulary; 2] = [CONTENT_SIGNAL, CONTENT_USAGE];
pub const USAGES: [Usage; 3] = [Usage::Search, Usage::AiInput, Usage::AiTraining];

/// Such as `ai-train=no`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub usage: Usage,
    pub allows: bool,
}

impl Item {
    /// What two words mean, in either vocabulary or from memory.
    pub fn meant_by(usage: &str, answer: &str) -> Option<Self> {
        let usage = match usage.to_ascii_lowercase().replace(['-', '_'], "").as_str() {
            "search" => Usage::Search,
            "aiinput" | "aiuse" => Usage::AiInput,
            "aitrain" | "aitraining" | "trainai" | "train" | "training" => Usage::AiTraining,
            _ => return None,
        };
        let allows = match answer.to_ascii_lowercase().as_str() {
            "y" | "yes" | "true" | "1" | "allow" => true,
            "n" | "no" | "false" | "0" | "disallow" | "deny" => false,
            _ => return None,
        };
        Some(Self { usage, allows })
    }
}

impl Vocabulary {
    pub fn of_line(document: &Document, line: &Line) -> Option<&'static Self> {
        BOTH.into_iter().find(|vocabulary| document.has_key(line, vocabulary.key))
    }

    /// `None` for unknown words, as both vocabularies are still growing.
    pub fn read(&self, text: &str) -> Option<Item> {
        let (usage, answer) = text.split(';').next()?.split_once('=')?;
        let position = |words: &[&str], given: &str| {
            let given = given.trim_ascii();
            words
                .iter()
                .position(|it| *it == given || self.ignores_case && it.eq_ignore_ascii_case(given))
        };
        let usage = USAGES[position(&self.usages, usage)?];
        Some(Item { usage, allows: position(&self.answers, answer)? == 1 })
    }

    /// Whether anybody defines the item, even if it is none that we read.
    pub fn defines(&self, text: &str) -> bool {
        let word = text.split('=').next().unwrap_or(text).trim_ascii();
        self.read(text).is_some() || self.other_words.iter().any(|it| it.eq_ignore_ascii_case(word))
    }

    pub fn write(&self, Item { usage, allows }: Item) -> String {
        format!("{}={}", self.usages[usage as usize], self.answers[usize::from(allows)])
    }

    pub fn quote(&self, item: Item) -> String {
        format!("{}: {}", self.key, self.write(item))
    }

    /// The items of a line or a header.
    pub fn items<'a>(&'a self, value: &'a str) -> impl Iterator<Item = Item> + 'a {
        item_texts(value).filter_map(|text| self.read(text))
    }
}

/// The path that a value starts with, if any, and the rest.
pub fn split_path(value: &str) -> (&str, &str) {
    let end = value.find([' ', '\t']).unwrap_or(value.len());
    value.split_at(if value.starts_with('/') { end } else { 0 })
}

/// Each with its parameters, which follow a semicolon.
fn item_texts(value: &str) -> impl Iterator<Item = &str> {
    split_path(value).1.split(',').map(str::trim_ascii)
}

/// Each item of a line as it is written.
pub fn written_items<'a>(
    document: &'a Document,
    line: &Line,
) -> impl Iterator<Item = WrittenItem<'a>> {
    let value = str::from_utf8(document.bytes(line.value)).unwrap_or_default();
    let start = line.value.start as usize;
    item_texts(value).map(move |text| WrittenItem {
        text,
        start: start + (text.as_ptr().addr() - value.as_ptr().addr()),
    })
}

pub struct WrittenItem<'a> {
    pub text: &'a str,
    start: usize,
}

impl WrittenItem<'_> {
    pub fn replace(&self, text: String) -> Edit {
        Edit { range: self.start..self.start + self.text.len(), text: text.into_bytes() }
    }
}

/// The indexes of the lines in a crawler's groups that may state a preference.
pub fn own_lines(access: &Access) -> impl Iterator<Item = usize> {
    let document = access.rules.document();
    access.selection.groups().into_iter().flat_map(|group| {
        let (lines, others) = (&document.groups[group as usize].lines, &document.other_lines);
        let [start, end] =
            [lines.start, lines.end].map(|line| others.partition_point(|&it| it < line));
        others[start..end].iter().copied()
    })
}

/// RSL takes nothing but a full URL.
pub fn is_licence_url(value: &str) -> bool {
    split(value).0.is_some() && origin_of(value).is_some()
}
