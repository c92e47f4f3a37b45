//! The result for one URL and crawler.

use robotscope_core::Verdict;
use serde::Serialize;

/// What one file says about one URL.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct FileVerdict {
    pub verdict: Verdict,
    /// 0 if no rule decided.
    pub line: usize,
    pub rule: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum UrlChange {
    NewlyBlocked,
    NewlyAllowed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Judgement {
    /// Whose file it was. 0 is the own origin.
    pub host: u16,
    pub after: FileVerdict,
    /// Only on the own origin, and only when there is something to compare with.
    pub before: Option<FileVerdict>,
    /// Absent too when the verdict before could not be told.
    pub change: Option<UrlChange>,
}
