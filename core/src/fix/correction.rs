//! A corrected file cut down to what a screen can show, with the true counts.

use super::rounds::Fixed;
use crate::diff::Diff;
use crate::lint::Params;
use serde::Serialize;

const MAX_ROWS: usize = 20;
const MAX_CHANGES_A_ROW: usize = 100;

/// The fixes made for one code, with the parameters of the first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct AppliedRow {
    pub code: &'static str,
    #[cfg_attr(feature = "ts", tsify(type = "Record<string, string | number>"))]
    pub params: Params,
    pub count: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Correction {
    /// Absent if it is not UTF-8: as text it would have other rules than were compared.
    pub text: Option<String>,
    pub applied: Vec<AppliedRow>,
    pub gaps_closed: usize,
    /// False if a fix was left out or a gap left open.
    pub complete: bool,
    pub changes: Diff,
    /// How many changes were cut from `changes`.
    pub unlisted: usize,
}

impl From<Fixed> for Correction {
    fn from(fixed: Fixed) -> Self {
        let mut applied: Vec<AppliedRow> = Vec::new();
        for fix in fixed.applied {
            match applied.iter_mut().rfind(|row| row.code == fix.code.name) {
                Some(row) => row.count += 1,
                None => {
                    applied.push(AppliedRow { code: fix.code.name, params: fix.params, count: 1 })
                }
            }
        }
        let mut changes = fixed.changes;
        let count = |diff: &Diff| diff.rows.iter().map(|row| row.changes.len()).sum::<usize>();
        let total = count(&changes);
        changes.rows.truncate(MAX_ROWS);
        changes.rows.iter_mut().for_each(|row| row.changes.truncate(MAX_CHANGES_A_ROW));
        Self {
            text: String::from_utf8(fixed.body).ok(),
            applied,
            gaps_closed: fixed.gaps_closed,
            complete: fixed.complete && fixed.left_open.is_empty(),
            unlisted: total - count(&changes),
            changes,
        }
    }
}
