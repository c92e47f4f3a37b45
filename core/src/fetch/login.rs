//! Whether a site wants a login before it shows anything, as a staging site does.

use super::facts::FetchFacts;
use super::origins::is_robots_txt;
use crate::parse::{BodyKind, Document, holds_any};
use crate::url::{origin_of, split};

/// What the subdomain or path of a login page holds as a word of its own.
const ADDRESS_WORDS: [&str; 12] = [
    "login",
    "log-in",
    "logon",
    "signin",
    "sign-in",
    "sign_in",
    "password",
    "sso",
    "saml",
    "oauth",
    "auth",
    "authorize",
];

const PASSWORD_FIELDS: [&str; 3] = ["type=\"password\"", "type='password'", "type=password"];

/// A larger page with a password field is more likely a home page with a login box in a corner.
const MAX_FORM_BYTES: usize = 32_000;

/// `document` is the body of a 2xx, and empty otherwise.
pub(super) fn wants_login(facts: &FetchFacts, document: &Document) -> bool {
    let sent_to_login = facts.hops.iter().any(|hop| is_login_address(&hop.location));
    match facts.status {
        Some(401) => true,
        _ if !document.groups.is_empty() => false,
        _ if document.body_kind() != BodyKind::WebPage => {
            sent_to_login && !document.has_directives()
        }
        _ => {
            let page = document.file();
            sent_to_login || page.len() <= MAX_FORM_BYTES && holds_any(page, &PASSWORD_FIELDS)
        }
    }
}

/// The origin that wants the login, if redirects led from the requested robots.txt to another.
/// A login page does not count, since it is the site behind it that reads the cookie.
pub(super) fn redirected_login_origin(facts: &FetchFacts) -> Option<String> {
    origin_of(&facts.hops.iter().rfind(|hop| is_robots_txt(&hop.location))?.location)
}

/// Whether the login went to the origin that wants it, and not just to one on the way there.
pub(super) fn was_login_tried(facts: &FetchFacts) -> bool {
    redirected_login_origin(facts).map_or(facts.with_login, |it| facts.login_origins.contains(&it))
}

pub fn is_login_address(url: &str) -> bool {
    let (_, host, rest) = split(url);
    let path = rest.split('?').next().unwrap_or_default();
    // The last two labels are the site's own name, which may be any word.
    let mut subdomains = host.as_bytes().rsplit(|&byte| byte == b'.').skip(2);
    !path.ends_with("/robots.txt")
        && (has_login_word(path.as_bytes()) || subdomains.any(has_login_word))
}

/// As `wp-login.php` and `ServiceLogin` do, and `bloginsider` does not.
fn has_login_word(text: &[u8]) -> bool {
    let is_edge = |at: usize| match (text[..at].last(), text.get(at)) {
        (Some(before), Some(after)) if before.is_ascii_lowercase() => !after.is_ascii_lowercase(),
        (Some(before), Some(after)) => {
            !before.is_ascii_alphabetic() || !after.is_ascii_alphabetic()
        }
        _ => true,
    };
    (0..text.len()).filter(|&start| is_edge(start)).any(|start| {
        ADDRESS_WORDS.iter().any(|word| {
            let end = start + word.len();
            text.get(start..end).is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes()))
                && is_edge(end)
        })
    })
}
