//! Numbers as the language writes them.

use super::keys::t;

pub fn number(value: usize) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{}{}{:03}", number(value / 1000), t!("cli.number.thousands"), value % 1000),
    }
}

/// Rounded to a tenth, and a dash if `whole` is 0.
pub fn percent(part: usize, whole: usize) -> String {
    let Some(tenths) = (part * 1000 + whole / 2).checked_div(whole) else { return "–".into() };
    t!("cli.number.percent", whole = (tenths / 10), tenth = (tenths % 10))
}
