//! What a webhook is told of one site in one pass. It is stored until it has been delivered.

use super::state::Time;
use crate::Level;
use crate::review::Finding;
use serde::{Deserialize, Serialize};

/// Enough for two passes in which every site changes.
const MAX_UNDELIVERED: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Alert {
    pub site: String,
    pub label: Option<String>,
    pub at: Time,
    /// The gravest first.
    pub rows: Vec<AlertRow>,
}

/// A finding in words, with the fields that the command line prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct AlertRow {
    pub level: Level,
    pub code: String,
    pub agent: Option<String>,
    pub line: Option<usize>,
    pub message: String,
    pub old_line: Option<usize>,
    pub agents: Option<String>,
    pub example: Option<String>,
    pub page_cause: Option<String>,
}

impl AlertRow {
    /// Its message is empty, for the host to word.
    pub fn of(finding: &Finding) -> Self {
        let line = |is_removed| finding.line.as_ref().filter(|it| it.is_removed == is_removed);
        Self {
            level: finding.level,
            code: code_of(&finding.kind),
            agent: finding.crawlers.first().cloned(),
            line: line(false).map(|it| it.number),
            message: String::new(),
            old_line: line(true).map(|it| it.number),
            agents: (!finding.crawlers.is_empty()).then(|| finding.crawlers.join(",")),
            example: finding.examples.first().cloned(),
            page_cause: finding.kind.fault().map(|it| code_of(&it.cause)),
        }
    }
}

fn code_of(value: &impl Serialize) -> String {
    let json = serde_json::to_value(value).unwrap_or_default();
    json["code"].as_str().unwrap_or_default().to_owned()
}

impl Alert {
    pub fn level(&self) -> Level {
        self.rows.first().map_or(Level::Info, |it| it.level)
    }

    /// For a short message. Beside a stop, the AI answers that change with it are only noise.
    pub(super) fn telling_rows(&self) -> impl Iterator<Item = &AlertRow> {
        self.rows.iter().filter(|it| self.level() != Level::Stop || it.code != "ai-answer")
    }
}

/// For a webhook that keeps failing. The slightest go first, and of those the oldest.
pub fn bounded_alerts(mut alerts: Vec<Alert>) -> Vec<Alert> {
    for level in [Level::Info, Level::Check, Level::Stop] {
        let mut spare = alerts.len().saturating_sub(MAX_UNDELIVERED);
        alerts.retain(|it| {
            let goes = spare > 0 && it.level() == level;
            spare -= usize::from(goes);
            !goes
        });
    }
    alerts
}
