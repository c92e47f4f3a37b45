//! Looks messages up and fills them in. Nothing is parsed until one is asked for.

use super::language::{language, language_index};
use crate::escape::printable;
use robotscope_locales::LANGUAGES;
use std::collections::HashMap;
use std::fmt::Display;
use std::sync::LazyLock;

pub type Params<'a> = &'a [(&'a str, &'a dyn Display)];

static MESSAGES: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    serde_json::from_str(LANGUAGES[language_index()].1).expect("a flat object of strings")
});

pub fn find(key: &str) -> Option<&'static str> {
    MESSAGES.get(key).map(String::as_str)
}

pub fn get(key: &str) -> &str {
    debug_assert!(find(key).is_some(), "no message {key}");
    find(key).unwrap_or(key)
}

/// The parameters may come from a site, so they are made safe to print.
pub fn fill(template: &str, params: Params) -> String {
    let mut pieces = template.split('{');
    let mut message = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
        let value = params.iter().find(|(given, _)| *given == name);
        debug_assert!(value.is_some(), "no {name} for {template}");
        message += &printable(&value.map(|(_, value)| value.to_string()).unwrap_or_default());
        message += rest;
    }
    message
}

/// The key of the form that goes with `count`.
pub fn plural_key(key: &str, count: usize) -> String {
    let is_one = count == 1 || (count == 0 && matches!(language(), "fr" | "pt-BR"));
    format!("{key}.{}", if is_one { "one" } else { "other" })
}
