//! Messages for the variants of enums. Only here and in the help are keys put together at run time.

#[cfg(test)]
mod tests;

use super::messages::{fill, find, get, plural_key};
use super::names::names;
use super::numbers::number;
use robotscope_audit::ai::{
    Agreement, AiState, OperatorStatus, Question, RemarkKind, Stance, Support, Treatment,
};
use robotscope_audit::edit::publish::{Caution, LineNote, PublishStep};
use robotscope_audit::edit::suggest::Refusal;
use robotscope_audit::edit::{Done, OfferedEdit, Undone};
use robotscope_audit::inspect::{Cause, PageGroup};
use robotscope_audit::page::Caveat;
use robotscope_audit::platform::{ManagedBlock, Platform};
use robotscope_audit::review::Loss;
use robotscope_audit::survey::{ShareKind, SiteState};
use robotscope_audit::watch::ExportError;
use robotscope_audit::{Conclusion, Level};
use robotscope_core::crawlers::Purpose;
use robotscope_core::expectations::ExpectationsError;
use robotscope_core::internal::crawlers::NameFault;
use robotscope_core::internal::fetch::{NextStep, Notice, Outage};
use robotscope_core::internal::lint::{FixAction, Problem};
use robotscope_core::internal::matching::Reach;
use robotscope_core::lint::Severity;
use robotscope_core::{Failure, GroupMatch, Verdict};
use robotscope_lists::{Flaw, ListError, Note, SkipReason};
use robotscope_logs::{LogAnswer, LogNote, LogRefusal};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};
use std::fmt::Display;

/// A value that serialises as a code, or as a `code` beside its parameters. Its message is
/// `PREFIX.code`.
pub trait Localised: Serialize {
    const PREFIX: &'static str;

    fn text(&self) -> String {
        let (mut key, fields) = key_and_fields(self);
        if let Some(count) = fields.get("count").and_then(Value::as_u64)
            && find(&key).is_none()
        {
            key = plural_key(&key, count as usize);
        }
        let values: Vec<_> = fields.iter().map(|(name, it)| (name, field_text(name, it))).collect();
        let params: Vec<_> =
            values.iter().map(|(name, it)| (name.as_str(), it as &dyn Display)).collect();
        fill(get(&key), &params)
    }
}

/// Adds the parameters that the messages of a [`Caveat`] or [`GroupMatch`] need.
#[derive(Serialize)]
pub struct ForCrawler<'a, T> {
    pub code: T,
    pub crawler: &'a str,
    pub group: &'a str,
}

/// A finding's kind, with the parameters of its message in words.
#[derive(Serialize)]
pub struct Worded {
    pub code: String,
    pub names: String,
    #[serde(flatten)]
    pub params: Value,
}

/// For the messages that say something of `count` URLs, which `subject` names.
pub struct WithSubject<T> {
    pub of: T,
    pub count: usize,
    pub subject: String,
}

impl<T: Serialize> Serialize for WithSubject<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (code, mut fields) = code_and_fields(&self.of);
        let added =
            [("code", code), ("count", self.count.into()), ("subject", (&*self.subject).into())];
        fields.extend(added.map(|(name, value)| (name.to_owned(), value)));
        fields.serialize(serializer)
    }
}

/// What a share counts, and out of what.
#[derive(Serialize)]
pub struct ShareDefinition(pub ShareKind);

macro_rules! prefixes {
    ($($type:ty => $prefix:literal,)+) => {
        $(impl Localised for $type { const PREFIX: &'static str = $prefix; })+

        #[cfg(test)]
        const PREFIXES: &[&str] = &[$($prefix),+];
    };
}

prefixes! {
    Agreement => "server.agreement",
    AiState => "ai.state",
    Caution => "publish.caution",
    Conclusion => "review.conclusion",
    Done => "done",
    ExpectationsError => "expectations.fault",
    ExportError => "exportFault",
    Failure => "failure",
    FixAction => "fix",
    Flaw => "sitemaps.flaw",
    ForCrawler<'_, Caveat> => "caveat",
    ForCrawler<'_, GroupMatch> => "group",
    ForCrawler<'_, Outage> => "outage",
    Level => "level",
    LineNote => "publish.note",
    ListError => "list.error",
    LogAnswer => "log.answer",
    LogNote => "log.note",
    LogRefusal => "log.refusal",
    Loss => "loss",
    ManagedBlock => "platform.switch",
    NameFault => "crawlerFault",
    NextStep => "next",
    Note => "list.note",
    Notice => "notice",
    OfferedEdit => "offer",
    Platform => "platform.name",
    Problem => "lint",
    PublishStep => "publish.step",
    Purpose => "purpose",
    Question => "ai.question",
    Reach => "ai.reach",
    Refusal => "suggest.refusal",
    RemarkKind => "ai.remark",
    Severity => "severity",
    ShareDefinition => "cli.shareDefinition",
    ShareKind => "cli.share",
    SiteState => "cli.state",
    SkipReason => "list.skip",
    Stance => "ai.stance",
    OperatorStatus => "ai.status",
    Support => "ai.support",
    Treatment => "server.treatment",
    Undone => "undone",
    Verdict => "verdict",
    WithSubject<Cause> => "pageCause",
    WithSubject<PageGroup> => "pageGroup",
    Worded => "finding",
}

fn key_and_fields<T: Localised + ?Sized>(value: &T) -> (String, Map<String, Value>) {
    let (code, fields) = code_and_fields(value);
    (format!("{}.{}", T::PREFIX, code.as_str().unwrap_or_default()), fields)
}

fn code_and_fields(value: impl Serialize) -> (Value, Map<String, Value>) {
    match serde_json::to_value(value).unwrap_or_default() {
        Value::Object(mut fields) => (fields.remove("code").unwrap_or_default(), fields),
        code => (code, Map::new()),
    }
}

fn field_text(name: &str, value: &Value) -> String {
    match (value, value.as_u64()) {
        (Value::String(text), _) => text.clone(),
        (Value::Array(all), _) => names(&Vec::from_iter(all.iter().filter_map(Value::as_str)), 6),
        // Editors show line numbers without a thousands separator.
        (_, Some(amount)) if !matches!(name, "line" | "otherLine" | "status") => {
            number(amount as usize)
        }
        _ => value.to_string(),
    }
}
