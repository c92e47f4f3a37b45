//! For a format that we cannot read: some records to show, and the fields that the user picks.

use super::fields::Fields;
use super::named::{details, joined, query_in, status_in, with_slash};
use super::splitting::Splitter;
use super::syntax::{host_and_path, is_blank, is_method, plain_agent, target_in};
use super::table::Table;
use crate::request::{Query, Request};
use crate::time;
use robotscope_lists::limits::SHOWN_CHARACTERS;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

const SAMPLED_RECORDS: usize = 3;
const SAMPLED_FIELDS: usize = 100;
/// Later ones are left out of a shape, since a record may lack some.
const SHAPING_NAMES: usize = 3;

/// Which field holds what, by its name or by its place from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct LogFields {
    /// A [`LogSample`]'s, for picks that are only for files of that shape. Others come before all
    /// that we would read by ourselves.
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub shape: Option<String>,
    pub url: String,
    pub agent: String,
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub time: Option<String>,
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub host: Option<String>,
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub status: Option<String>,
    #[cfg_attr(feature = "ts", tsify(optional))]
    pub query: Option<String>,
}

/// A few records of one shape, cut into fields. They may hold addresses, so they stay out of reports.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LogSample {
    /// What other files of this format have in common with it.
    pub shape: String,
    pub fields: Vec<SampledField>,
    /// Some field holds a path or a URL.
    pub has_target: bool,
    /// Picked fields were found in some record of its file.
    pub is_picked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct SampledField {
    pub name: String,
    pub values: Vec<String>,
}

#[derive(Default)]
pub struct Picker {
    offered: Vec<LogFields>,
    /// The place among them of the one for this file.
    chosen: Option<usize>,
    pub sample: Option<LogSample>,
    splitter: Splitter,
}

impl Picker {
    pub fn new(offered: Vec<LogFields>) -> Self {
        let chosen = offered.iter().position(|it| it.shape.is_none());
        Self { offered, chosen, ..Self::default() }
    }

    pub fn comes_first(&self) -> bool {
        self.chosen.is_some_and(|at| self.offered[at].shape.is_none())
    }

    /// Takes a line that we could not read by ourselves. Returns whether the picks could.
    pub fn read(&mut self, line: &[u8], table: &Table, take: &mut dyn FnMut(&Request)) -> bool {
        if !self.wants_more() {
            return false;
        }
        let mut splitter = std::mem::take(&mut self.splitter);
        if splitter.name(line, table).is_none() {
            splitter.number(line);
        }
        self.notice(&splitter.fields);
        let is_read = self.request(&splitter.fields).map(|it| take(&it)).is_some();
        self.sample.iter_mut().for_each(|it| it.is_picked |= is_read);
        self.splitter = splitter;
        is_read
    }

    /// Whether another record would change anything.
    fn wants_more(&self) -> bool {
        let is_full =
            |it: &LogSample| it.has_target && it.fields[0].values.len() >= SAMPLED_RECORDS;
        !self.offered.is_empty() || !self.sample.as_ref().is_some_and(is_full)
    }

    fn notice(&mut self, fields: &Fields) {
        if fields.count() < 2 || fields.iter().any(|it| it.value.contains(&0)) {
            return;
        }
        let shape = shape_of(fields);
        let known = self.offered.iter().position(|it| it.shape.as_ref() == Some(&shape));
        self.chosen = known.or(self.chosen);
        let has_target = fields.iter().any(|it| located(it.value).is_some() || is_method(it.value));
        let shown =
            |text: &[u8]| String::from_utf8_lossy(&text[..text.len().min(SHOWN_CHARACTERS)]).into();
        self.sample.take_if(|it| has_target && !it.has_target);
        let sample = self.sample.get_or_insert_with(|| {
            let names = fields.iter().take(SAMPLED_FIELDS).map(|it| shown(it.name));
            let fields = names.map(|name| SampledField { name, values: Vec::new() }).collect();
            LogSample { shape: shape.clone(), fields, has_target, is_picked: false }
        });
        if sample.shape == shape && sample.fields[0].values.len() < SAMPLED_RECORDS {
            for SampledField { name, values } in &mut sample.fields {
                values.push(shown(picked(fields, name).unwrap_or_default()));
            }
        }
    }

    fn request<'a>(&self, fields: &'a Fields) -> Option<Request<'a>> {
        let picks = &self.offered[self.chosen?];
        // A field that was picked and is missing shows that this record is of another kind.
        let optional = |name: &Option<String>| match name {
            Some(name) => picked(fields, name).map(Some),
            None => Some(None),
        };
        let mut request = details(fields);
        request.agent = Some(plain_agent(picked(fields, &picks.agent)?));
        request.host = optional(&picks.host)?.unwrap_or(request.host);
        if let Some(code) = optional(&picks.status)? {
            request.status = if is_blank(code) { 0 } else { status_in(code)? };
        }
        if let Some(name) = &picks.time {
            request.time = time_in(fields, name);
        }
        let query = match &picks.query {
            Some(name) => Some(picked(fields, name).unwrap_or_default().into()),
            None => query_in(fields),
        };
        request.query = if query.is_some() { Query::Kept } else { Query::Unsure };
        let url = picked(fields, &picks.url)?;
        let target: Cow<[u8]> = match located(url) {
            Some((host, target)) => {
                request.host = host.unwrap_or(request.host);
                target.into()
            }
            // Akamai leaves out the first slash.
            _ if follows_method(fields, &picks.url) => with_slash(url).into(),
            _ => return None,
        };
        request.target = joined(target, &query.unwrap_or_default());
        Some(request)
    }
}

/// A target, and its host if that stands before it without a scheme.
fn located(value: &[u8]) -> Option<(Option<&[u8]>, &[u8])> {
    let with_host = || host_and_path(value).map(|(host, path)| (Some(host), path));
    target_in(value).map(|target| (None, target)).or_else(with_host)
}

fn follows_method(fields: &Fields, name: &str) -> bool {
    let before = place(fields, name).and_then(|at| fields.iter().nth(at.checked_sub(1)?));
    before.is_some_and(|it| is_method(it.value))
}

fn shape_of(fields: &Fields) -> String {
    let names = fields.iter().take(SHAPING_NAMES).map(|it| String::from_utf8_lossy(it.name));
    let names = Vec::from_iter(names);
    if names[0] == "1" { fields.count().to_string() } else { names.join(" ") }
}

fn place(fields: &Fields, name: &str) -> Option<usize> {
    let named = fields.iter().position(|it| it.name.eq_ignore_ascii_case(name.as_bytes()));
    named.or_else(|| name.parse::<usize>().ok()?.checked_sub(1))
}

fn picked<'a>(fields: &'a Fields, name: &str) -> Option<&'a [u8]> {
    Some(fields.iter().nth(place(fields, name)?)?.value)
}

/// The clock may stand in the field after the date, and the user may have picked either.
fn time_in(fields: &Fields, name: &str) -> Option<i64> {
    let at = place(fields, name)?;
    let value = |at: usize| fields.iter().nth(at).map_or(&b""[..], |it| it.value);
    let pair = |at: usize| time::of_date(&[value(at), b" ", value(at + 1)].concat());
    time::of_text(value(at)).or_else(|| pair(at)).or_else(|| pair(at.checked_sub(1)?))
}
