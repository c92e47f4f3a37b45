//! Words for people, in their language. Nothing is parsed until a message is asked for.

use crate::escape::printable;
use robotscope_locales::LANGUAGES;
use serde::Serialize;
use serde_json::Value;
use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{LazyLock, OnceLock};

pub type Params<'a> = &'a [(&'a str, &'a dyn Display)];

/// An index into [`LANGUAGES`].
static LANGUAGE: OnceLock<usize> = OnceLock::new();

static MESSAGES: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    serde_json::from_str(LANGUAGES[language_index()].1).expect("a flat object of strings")
});

/// The language that a tag such as `pt`, `de-CH` or `fr_FR.UTF-8` asks for, if we speak it.
pub fn find_language(tag: &str) -> Option<usize> {
    let base = |tag: &str| tag.split(['-', '_', '.', '@']).next().map(str::to_ascii_lowercase);
    LANGUAGES.iter().position(|(language, _)| base(language) == base(tag))
}

/// Has no effect once a message has been asked for.
pub fn choose_language(index: usize) {
    LANGUAGE.get_or_init(|| index);
}

pub fn language() -> &'static str {
    LANGUAGES[language_index()].0
}

fn language_index() -> usize {
    *LANGUAGE.get_or_init(|| {
        // The C locale is a choice of English, not a language to pass over.
        let choice =
            |tag: String| matches!(&*tag, "C" | "POSIX").then_some(0).or(find_language(&tag));
        sys_locale::get_locales().find_map(choice).unwrap_or(0)
    })
}

pub fn find(key: &str) -> Option<&'static str> {
    MESSAGES.get(key).map(String::as_str)
}

/// A message without parameters.
pub fn word(key: &str) -> &str {
    debug_assert!(find(key).is_some(), "no message {key}");
    find(key).unwrap_or(key)
}

/// The parameters may come from a site, so they are made safe to print.
pub fn say(key: &str, params: Params) -> String {
    let mut pieces = word(key).split('{');
    let mut message = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
        let value = params.iter().find(|(given, _)| *given == name);
        debug_assert!(value.is_some(), "no {name} for {key}");
        message += &printable(&value.map(|(_, value)| value.to_string()).unwrap_or_default());
        message += rest;
    }
    message
}

/// A message with plural forms, chosen by `{count}`.
pub fn say_count(key: &str, count: usize, params: Params) -> String {
    let is_one = count == 1 || (count == 0 && matches!(language(), "fr" | "pt-BR"));
    let key = format!("{key}.{}", if is_one { "one" } else { "other" });
    say(&key, &[&[("count", &number(count) as &dyn Display)], params].concat())
}

/// The name by which an enum's variant is serialised, which is also the end of its message's key.
pub fn code(variant: impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(Value::String(code)) => code,
        _ => unreachable!("codes are unit variants"),
    }
}

pub fn number(value: usize) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{}{}{:03}", number(value / 1000), word("cli.number.thousands"), value % 1000),
    }
}

/// To a tenth. There is no share of nothing.
pub fn percent(part: usize, whole: usize) -> String {
    let Some(tenths) = (part * 1000 + whole / 2).checked_div(whole) else { return "–".into() };
    say("cli.number.percent", &[("whole", &(tenths / 10)), ("tenth", &(tenths % 10))])
}

/// Words a value that serialises as a `code` beside its parameters, by the message `prefix.code`.
pub fn say_coded(prefix: &str, coded: impl Serialize) -> String {
    let fields = serde_json::to_value(coded).unwrap_or_default();
    let text = |value: &Value| match value {
        Value::String(text) => text.clone(),
        other => other.as_u64().map(|n| number(n as usize)).unwrap_or_default(),
    };
    // A line number is a name, not an amount, so it gets no thousands separator.
    let shown = |name: &str, v: &Value| if name == "otherLine" { v.to_string() } else { text(v) };
    let values = fields.as_object().into_iter().flatten();
    let values = values.map(|(name, v)| (name.as_str(), shown(name, v)));
    let count = fields["count"].as_u64().map(|count| count as usize);
    say_any(&format!("{prefix}.{}", text(&fields["code"])), count, &values.collect::<Vec<_>>())
}

/// For a message of which the caller does not know whether it has plural forms.
pub fn say_any(key: &str, count: Option<usize>, values: &[(&str, impl Display)]) -> String {
    let params: Vec<_> =
        values.iter().map(|(name, value)| (*name, value as &dyn Display)).collect();
    match count.filter(|_| find(key).is_none()) {
        Some(count) => say_count(key, count, &params),
        None => say(key, &params),
    }
}
