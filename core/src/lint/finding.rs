//! What the linter reports.

use crate::edit::Edit;
use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::fmt;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    /// The file, a group or the whole site is affected.
    Error,
    /// A line does not do what it says.
    Warning,
    /// Worth knowing, and often meant.
    Note,
}

impl Severity {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        }
    }
}

/// A kind of finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    /// In kebab case. Scripts rely on it, so it never changes.
    pub name: &'static str,
    pub severity: Severity,
}

impl Code {
    pub(super) const fn error(name: &'static str) -> Self {
        Self { name, severity: Severity::Error }
    }

    pub(super) const fn warning(name: &'static str) -> Self {
        Self { name, severity: Severity::Warning }
    }

    pub(super) const fn note(name: &'static str) -> Self {
        Self { name, severity: Severity::Note }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub code: Code,
    /// Counted from 1. `None` if it is about the whole file.
    pub line: Option<usize>,
    /// Bytes of the body, within that line. Empty without a line.
    pub span: Range<usize>,
    pub params: Params,
    pub fix: Option<Fix>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub edits: Vec<Edit>,
    /// It changes no verdict for any crawler, alone or together with other safe fixes.
    pub safe: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Param {
    /// May come from the file, so it must be shown as text.
    Text(String),
    Number(usize),
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// The values of a message's placeholders. They serialise as one flat object.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(pub Vec<(&'static str, Param)>);

impl Serialize for Params {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // As a map, it would reach JavaScript as a `Map`.
        let mut object = serializer.serialize_struct("Params", self.0.len())?;
        for (name, value) in &self.0 {
            object.serialize_field(name, value)?;
        }
        object.end()
    }
}

/// Enough of a text to recognise it. A line can be half a megabyte long.
pub(super) fn excerpt(bytes: &[u8]) -> String {
    const MAX_BYTES: usize = 160;
    if bytes.len() <= MAX_BYTES {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let start = String::from_utf8_lossy(&bytes[..MAX_BYTES]);
    [start.trim_end_matches(char::REPLACEMENT_CHARACTER), "…"].concat()
}
