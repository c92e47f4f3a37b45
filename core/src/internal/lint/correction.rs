//! A corrected file cut down to what a screen can show, with the true counts.

use super::{Fixed, Params};
use crate::internal::diff::{Change, DiffRow};
use serde::Serialize;

const MAX_ROWS: usize = 20;
const MAX_CRAWLERS: usize = 50;
const MAX_CHANGES: usize = 50;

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
pub struct ChangedVerdicts {
    pub crawlers: Vec<String>,
    pub crawler_count: usize,
    /// They include every crawler that the file does not name.
    pub unnamed: bool,
    pub changes: Vec<Change>,
    pub change_count: usize,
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
    pub changed: Vec<ChangedVerdicts>,
    pub changed_count: usize,
    /// If not, more verdicts may change than are listed.
    pub compared_in_full: bool,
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
        let rows = fixed.changes.rows;
        Self {
            text: String::from_utf8(fixed.body).ok(),
            applied,
            gaps_closed: fixed.gaps_closed,
            complete: fixed.complete && fixed.left_open.is_empty(),
            changed_count: rows.len(),
            changed: rows.into_iter().take(MAX_ROWS).map(ChangedVerdicts::from).collect(),
            compared_in_full: fixed.changes.complete,
        }
    }
}

impl From<DiffRow> for ChangedVerdicts {
    fn from(DiffRow { mut crawlers, mut changes }: DiffRow) -> Self {
        let wildcard = crawlers.iter().position(|name| name == "*");
        let unnamed = wildcard.map(|at| crawlers.remove(at)).is_some();
        let (crawler_count, change_count) = (crawlers.len(), changes.len());
        crawlers.truncate(MAX_CRAWLERS);
        changes.truncate(MAX_CHANGES);
        Self { crawlers, crawler_count, unnamed, changes, change_count }
    }
}
