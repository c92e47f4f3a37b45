//! Pages in words, for `inspect`, `review` and `watch`.

use super::terminal::{Tone, paint};
use crate::i18n::{Localised, WithSubject, number, plural, t};
use robotscope_audit::Tally;
use robotscope_audit::inspect::{Cause, CauseTotal, GroupTotal, Inspection, PageSummary};
use robotscope_audit::page::PageLevel;
use robotscope_audit::review::PageFault;

impl From<PageLevel> for Tone {
    fn from(level: PageLevel) -> Self {
        match level {
            PageLevel::Stop => Self::Bad,
            PageLevel::Check | PageLevel::Unknown => Self::Doubtful,
            PageLevel::Ok => Self::Good,
        }
    }
}

/// Such as "12 URLs that had 18,400 clicks".
pub fn urls_text(Tally { urls, clicks }: Tally) -> String {
    match clicks {
        0 => plural!("bulk.urlCount", urls),
        _ => plural!(
            "bulk.urlsWithClicks",
            urls,
            clicks = plural!("bulk.clickCount", clicks as usize)
        ),
    }
}

fn cause_text(cause: Cause, count: usize, subject: String) -> String {
    WithSubject { of: cause, count, subject }.text()
}

/// Such as "4 URLs that had 900 clicks answer HTTP 404."
pub fn fault_text(PageFault { cause, count, clicks, is_shared }: PageFault) -> String {
    let shared = if is_shared { format!(" {}", t!("pages.shared")) } else { String::new() };
    format!("{}.{shared}", cause_text(cause, count, urls_text(Tally { urls: count, clicks })))
}

/// A sentence for each of its causes.
pub fn message(inspection: &Inspection) -> String {
    let sentence = |&cause| format!("{}.", cause_text(cause, 1, t!("pages.thisUrl").into()));
    let failure = inspection.failure.map(|failure| format!("{}.", failure.text()));
    Vec::from_iter(inspection.causes.all.iter().map(sentence).chain(failure)).join(" ")
}

/// One line for each sentence.
pub fn summary_text(summary: &PageSummary) -> String {
    let apart = |&CauseTotal { cause, conclusion, tally, is_shared, .. }: &CauseTotal| {
        let fault = PageFault { cause, count: tally.urls, clicks: tally.clicks, is_shared };
        paint(conclusion, fault_text(fault))
    };
    let group = |total: &GroupTotal| {
        let lead = WithSubject {
            of: total.group,
            count: total.tally.urls,
            subject: urls_text(total.tally),
        };
        let part = |it: &CauseTotal| cause_text(it.cause, it.tally.urls, number(it.tally.urls));
        let parts = Vec::from_iter(total.parts.iter().map(part)).join(", ");
        let colon = if parts.is_empty() { "" } else { ": " };
        format!("{}{colon}{parts}.", paint(total.conclusion, lead.text()))
    };
    let lines = summary.apart.iter().map(apart).chain(summary.groups.iter().map(group));
    Vec::from_iter(lines.chain([t!("pages.asServed").into()])).join("\n")
}
