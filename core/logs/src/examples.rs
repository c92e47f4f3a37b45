//! Example URLs that are safe to pass on.

/// A longer word that stands alone in a query is more likely a token than a name.
const MAX_LONE_NAME: usize = 12;

/// `/a?token=1&email=b` becomes `/a?token=…&email=…`. So does a session id behind a `;`.
pub fn without_values(path: &str) -> String {
    let hidden = |pair: &str| match pair.split_once('=') {
        Some((name, value)) if !value.is_empty() => format!("{name}=…"),
        Some(_) => pair.to_owned(),
        None if pair.len() > MAX_LONE_NAME || pair.contains(|c: char| !c.is_ascii_alphabetic()) => {
            "…".to_owned()
        }
        None => pair.to_owned(),
    };
    let Some(at) = path.find(['?', ';', '=']) else { return path.to_owned() };
    // A value in the path itself, as behind a `?` that was encoded.
    if path[at..].starts_with('=') {
        return hidden(path);
    }
    let (stem, rest) = path.split_at(at + 1);
    let rest = match rest.split_once('?').filter(|_| stem.ends_with(';')) {
        Some((parameter, query)) => hidden(parameter) + &without_values(&format!("?{query}")),
        None => Vec::from_iter(rest.split('&').map(hidden)).join("&"),
    };
    format!("{stem}{rest}")
}
