//! Which of a site's changes, and of the files before them, are kept.

use crate::Level;
use serde::{Deserialize, Serialize};

pub const MAX_CHANGES: usize = 20;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ChangeHead {
    /// Of its gravest finding.
    pub level: Level,
    pub is_seen: bool,
    pub has_earlier_file: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Kept {
    Whole,
    WithoutFile,
    Nothing,
}

/// For each of `changes`, which has the newest first. However many follow, a stop stays until it is
/// seen, and so do the files from before the latest stop and the first unseen one.
pub fn kept_changes(changes: &[ChangeHead]) -> Vec<Kept> {
    let has_good_file = |it: &ChangeHead| it.level == Level::Stop && it.has_earlier_file;
    let latest = changes.iter().position(has_good_file);
    let first_unseen = changes.iter().rposition(|it| has_good_file(it) && !it.is_seen);
    let kept = |(at, change): (usize, &ChangeHead)| match () {
        () if at < MAX_CHANGES || [latest, first_unseen].contains(&Some(at)) => Kept::Whole,
        () if change.level == Level::Stop && !change.is_seen => Kept::WithoutFile,
        () => Kept::Nothing,
    };
    changes.iter().enumerate().map(kept).collect()
}
