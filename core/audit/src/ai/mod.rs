//! Who may train on a page, cite it in AI search, and read it for a user.

mod answer;
mod delays;
mod operator;
mod overview;
mod preferences;
mod promises;
mod question;
mod remark;
mod server;
mod stated;

pub(crate) use answer::GEMINI;
pub use answer::{AiAnswer, AiReport, AiState, ai_report, gap_crawlers};
pub use delays::days_to_notice_a_change;
pub use operator::{AiCrawler, Operator, OperatorStatus};
pub use overview::{CompanyRow, Headline, HeadlineKind};
pub use preferences::{Preference, Stance};
pub use promises::{Backing, Signal, Support};
pub use question::{Inquiry, Question};
pub use remark::{Remark, RemarkKind};
pub use server::{
    Agreement, PageResponse, ServerReport, ServerRow, Treatment, VISIT_LIMITS, Visit, VisitLimits,
    server_report, visitors,
};
pub(crate) use {
    answer::out_of_reach,
    operator::{Reaches, is_also_used_for_training, operators},
    preferences::preferences_for,
    remark::joined,
    stated::speaks_to,
};
