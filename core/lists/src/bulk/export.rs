//! The result as CSV: the user's columns, then ours.

use super::{BulkTest, FileVerdict, Judgement, PageRow, RowFilter, UrlChange};
use crate::CsvWriter;
use robotscope_core::Verdict;
use serde::Deserialize;
use std::borrow::Cow;
use std::io;

/// The words of an export, in the user's language.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CsvLabels {
    pub semicolons: bool,
    /// The list's columns, the sitemap if there is one, and for each crawler verdict, rule and
    /// line. In a comparison, the same three from before and the change follow them.
    pub header: Vec<String>,
    /// How many columns at the end of the header are about the page.
    #[serde(default)]
    pub page_columns: usize,
    pub allowed: String,
    pub blocked: String,
    pub unavailable: String,
    pub unknown: String,
    pub newly_blocked: String,
    pub newly_allowed: String,
    /// By host: what stands in place of a rule when none decided.
    pub reasons: Vec<String>,
}

impl BulkTest {
    /// A range of the rows that pass. It has the header if `start` is 0, and is empty past the end.
    pub fn csv(
        &mut self,
        filter: &RowFilter,
        labels: &CsvLabels,
        page_cells: &dyn Fn(&PageRow) -> Vec<String>,
        start: usize,
        count: usize,
    ) -> io::Result<Vec<u8>> {
        let separator = if labels.semicolons { b';' } else { b',' };
        let mut writer = match start {
            0 => CsvWriter::new(Vec::new(), separator)?,
            _ => CsvWriter::resume(Vec::new(), separator),
        };
        if start == 0 {
            writer.row(&labels.header)?;
        }
        let (_, indexes) = self.select(filter, start, count);
        let Some(run) = &self.finished else { return writer.finish() };
        for index in indexes {
            let theirs = self.list.cells(index).chain(self.list.source(index)).map(Cow::Borrowed);
            let ours = run.judgements(index).zip(&run.crawlers);
            let ours =
                ours.flat_map(|(it, crawler)| labels.cells(it, crawler.verdicts.is_compared()));
            let page = self.pages.row(index).iter().flat_map(page_cells).collect::<Vec<_>>();
            let page = page.into_iter().map(Cow::Owned).chain(std::iter::repeat("".into()));
            writer.row(theirs.chain(ours).chain(page.take(labels.page_columns)))?;
        }
        writer.finish()
    }
}

impl CsvLabels {
    fn cells<'a>(
        &'a self,
        it: &'a Judgement,
        compared: bool,
    ) -> impl Iterator<Item = Cow<'a, str>> {
        let reason = self.reasons.get(usize::from(it.host)).map_or("", String::as_str);
        let before = it
            .before
            .as_ref()
            .map(|file_verdict| self.file_verdict(file_verdict, ""))
            .unwrap_or_default();
        let change = match it.change {
            Some(UrlChange::NewlyBlocked) => &self.newly_blocked,
            Some(UrlChange::NewlyAllowed) => &self.newly_allowed,
            None => "",
        };
        let comparison = before.into_iter().chain([change.into()]).filter(move |_| compared);
        self.file_verdict(&it.after, reason).into_iter().chain(comparison)
    }

    fn file_verdict<'a>(
        &'a self,
        file_verdict: &'a FileVerdict,
        reason: &'a str,
    ) -> [Cow<'a, str>; 3] {
        let verdict = match file_verdict.verdict {
            Verdict::Allowed => &self.allowed,
            Verdict::Blocked => &self.blocked,
            Verdict::Unavailable => &self.unavailable,
            Verdict::Unknown => &self.unknown,
        };
        match file_verdict.line {
            0 => [verdict.into(), reason.into(), "".into()],
            line => [verdict.into(), file_verdict.rule.as_str().into(), line.to_string().into()],
        }
    }
}
