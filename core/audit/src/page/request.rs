//! URLs as the browser gives them: absolute, with scheme and host already normalised.
//!
//! `crate::url::origin_of` takes typed URLs too, and its Unicode tables are too large for the popup.

use robotscope_core::internal::url::{path_of, split};

/// `None` unless the URL is http or https.
pub(crate) fn origin(url: &str) -> Option<String> {
    let (Some(scheme @ ("http" | "https")), ..) = split(url) else { return None };
    Some(format!("{scheme}://{}", host(url)))
}

/// With its port, if it has one.
pub(crate) fn host(url: &str) -> &str {
    let authority = split(url).1;
    authority.rsplit_once('@').map_or(authority, |(_, host)| host)
}

/// Whether the two are on one host, but for their schemes and a leading `www`.
pub fn is_same_site(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|url| host(url).trim_start_matches("www."));
    one == other
}

/// Also where one host is a subdomain of the other, or of the other without its `www`.
pub(crate) fn is_same_domain(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(host).map(|host| {
        let name = host.rsplit_once(':').filter(|_| !host.ends_with(']')).map_or(host, |it| it.0);
        format!(".{}", name.trim_start_matches("www."))
    });
    one.ends_with(&other) || other.ends_with(&one)
}

/// One spelling for all the ways to write a request.
pub(crate) fn as_requested(url: &str) -> Option<String> {
    Some(origin(url)? + &path_of(url))
}
