//! Whether a site now gives a draft's verdicts. Platforms reorder and reformat, so bytes do not tell.

use super::addition::{comparable, directives};
use robotscope_core::diff::diff;
use robotscope_core::internal::fetch::Site;
use robotscope_core::internal::lint::excerpt;
use robotscope_core::internal::parse::{Key, Line};
use robotscope_core::{Budget, Robots, Verdict};
use serde::Serialize;

/// The rest are counted.
const SHOWN: usize = 20;

/// Worded by the message `publish.live.<code>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum LiveState {
    Live,
    VerdictsDiffer,
    /// Every verdict agrees, but a line such as a Sitemap or a Content-Signal does not.
    LinesDiffer,
    NotSeen,
    TooComplex,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct LiveDifference {
    pub crawlers: Vec<String>,
    pub path: String,
    /// The site's. The draft gives the other.
    pub verdict: Verdict,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Liveness {
    pub state: LiveState,
    pub differences: Vec<LiveDifference>,
    pub unlisted: usize,
    /// Lines of the draft that decide no verdict, and that the site lacks.
    pub missing_lines: Vec<String>,
    /// Sitemaps that the site still lists, and the draft does not.
    pub leftover_lines: Vec<String>,
}

pub fn liveness(draft: &Robots, site: &Site, budget: &mut Budget) -> Liveness {
    let (differences, missing_lines, leftover_lines) = Default::default();
    let unseen = Liveness {
        state: LiveState::NotSeen,
        differences,
        unlisted: 0,
        missing_lines,
        leftover_lines,
    };
    let Some(live) = site.rules_to_analyse() else { return unseen };
    let found = diff(draft, &live, &[], budget);
    let changes = found.rows.iter().flat_map(|row| row.changes.iter().map(move |it| (row, it)));
    let differences = Vec::from_iter(changes.take(SHOWN).map(|(row, change)| LiveDifference {
        crawlers: row.crawlers.clone(),
        path: excerpt(change.path.as_bytes()),
        verdict: change.after,
    }));
    let missing_lines =
        lacking(&live, draft, |line| matches!(line.kind, Key::Sitemap | Key::Other));
    let is_sitemap = |line: &Line| line.kind == Key::Sitemap;
    let leftover_lines = lacking(draft, &live, is_sitemap);
    let state = match (found.count, found.complete, missing_lines.len() + leftover_lines.len()) {
        (1.., _, _) => LiveState::VerdictsDiffer,
        (0, false, _) => LiveState::TooComplex,
        (0, true, 1..) => LiveState::LinesDiffer,
        (0, true, 0) => LiveState::Live,
    };
    Liveness {
        state,
        unlisted: found.count - differences.len(),
        differences,
        missing_lines,
        leftover_lines,
    }
}

/// The first lines of a kind that `other` has and `file` lacks.
fn lacking(file: &Robots, other: &Robots, is_kind: fn(&Line) -> bool) -> Vec<String> {
    let (mut known, document) = (directives(file, is_kind), &other.document);
    let lines = document.lines.iter().filter(|line| is_kind(line));
    let lacked = lines.filter(|line| known.insert(comparable(document, line)));
    lacked.take(SHOWN).map(|line| excerpt(document.bytes(line.content()))).collect()
}
