//! What a report on several analyses of one site concludes.

use crate::Conclusion;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ReportSubject {
    /// The review of a change.
    Change,
    /// The file's problems and its key URLs, which the review of a change has weighed already.
    File,
    /// A list, sitemaps or a log.
    Site,
    /// An analysis that could not be made.
    Failed,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ConcludedPart {
    pub subject: ReportSubject,
    pub conclusion: Conclusion,
    /// It rests on pages too, and not just on robots.txt.
    pub has_pages: bool,
}

/// What the conclusion is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ReportScope {
    Change,
    /// The change does no harm, and another part needs a look.
    BesideChange,
    /// There is no change, or the gravest finding is not about it.
    Site,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReportVerdict {
    pub conclusion: Conclusion,
    pub scope: ReportScope,
    pub has_pages: bool,
}

/// Where there is a change, no other analysis of robots.txt can stop it, and yet none is hidden
/// behind a go.
pub fn report_verdict(parts: &[ConcludedPart]) -> ReportVerdict {
    let gravest = |subjects: &[ReportSubject]| {
        let parts = parts.iter().map(|part| (subjects.contains(&part.subject), part.conclusion));
        Conclusion::gravest(parts)
    };
    let has_lost_pages =
        |part: &ConcludedPart| part.has_pages && part.conclusion == Conclusion::Stop;
    use ReportSubject::{Change, Failed, File, Site};
    let (conclusion, scope) = match gravest(&[Change, Failed]) {
        _ if parts.iter().all(|part| part.subject != Change) => {
            (gravest(&[File, Site, Failed]), ReportScope::Site)
        }
        // A page that cannot be indexed is no lesser matter because the file did not change it.
        _ if gravest(&[Change]) != Conclusion::Stop && parts.iter().any(has_lost_pages) => {
            (Conclusion::Stop, ReportScope::Site)
        }
        Conclusion::Go if gravest(&[Site]) != Conclusion::Go => {
            (Conclusion::Check, ReportScope::BesideChange)
        }
        of_change => (of_change, ReportScope::Change),
    };
    ReportVerdict { conclusion, scope, has_pages: parts.iter().any(|part| part.has_pages) }
}
