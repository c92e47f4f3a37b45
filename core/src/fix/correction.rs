//! A corrected file cut down to what a screen can show, with the true counts.

use super::rounds::{AppliedFixes, Fixed};
use crate::diff::Diff;
use serde::Serialize;

const MAX_ROWS: usize = 20;
const MAX_CHANGES_A_ROW: usize = 100;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Correction {
    /// Absent if it is not UTF-8: as text it would have other rules than were compared.
    pub text: Option<String>,
    pub applied: Vec<AppliedFixes>,
    pub gaps_closed: usize,
    /// False if a fix was left out or a gap left open.
    pub complete: bool,
    pub changes: Diff,
    /// How many changes were cut from `changes`.
    pub unlisted: usize,
}

impl From<Fixed> for Correction {
    fn from(fixed: Fixed) -> Self {
        let complete = fixed.did_all();
        let mut changes = fixed.changes;
        changes.rows.truncate(MAX_ROWS);
        changes.rows.iter_mut().for_each(|row| row.changes.truncate(MAX_CHANGES_A_ROW));
        Self {
            text: String::from_utf8(fixed.body).ok(),
            applied: fixed.applied,
            gaps_closed: fixed.gaps_closed,
            complete,
            unlisted: changes.count
                - changes.rows.iter().map(|row| row.changes.len()).sum::<usize>(),
            changes,
        }
    }
}
