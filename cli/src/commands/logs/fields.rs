//! `--fields`, and the sample that helps to write it.

use crate::commands::args::BadValue;
use crate::escape::clipped;
use crate::i18n::t;
use crate::output::print_stderr;
use robotscope_logs::{LogFields, LogSummary};

/// As `url=4,agent=7,time=1`.
pub fn parse(given: &str) -> Result<LogFields, BadValue> {
    let mut fields = LogFields::default();
    for pair in given.split(',') {
        let (role, name) = pair.split_once('=').ok_or(BadValue::LogFields)?;
        let name = name.trim().to_owned();
        match role.trim() {
            _ if name.is_empty() => return Err(BadValue::LogFields),
            "url" => fields.url = name,
            "agent" => fields.agent = name,
            "time" => fields.time = Some(name),
            "host" => fields.host = Some(name),
            "status" => fields.status = Some(name),
            "query" => fields.query = Some(name),
            _ => return Err(BadValue::LogFields),
        }
    }
    let is_whole = !fields.url.is_empty() && !fields.agent.is_empty();
    is_whole.then_some(fields).ok_or(BadValue::LogFields)
}

pub fn print_sample(summary: &LogSummary, were_picked: bool) {
    let Some(sample) = summary.sample.as_ref().filter(|it| it.has_target) else { return };
    match (were_picked, sample.is_picked) {
        (true, true) if summary.lines.unread == 0 => return,
        (true, false) => print_stderr(t!("cli.logs.fieldsNotFound")),
        _ => print_stderr(t!("cli.logs.pickFields")),
    }
    for field in &sample.fields {
        let value = field.values.first().map_or("", String::as_str);
        print_stderr(format_args!("  {}: {}", clipped(&field.name), clipped(value)));
    }
}
