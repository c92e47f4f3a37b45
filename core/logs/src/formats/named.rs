//! The request in a record whose fields have names.

use super::fields::Fields;
use super::names::{Meaning, Role};
use super::syntax::{
    contains, host_and_path, is_blank, is_host, is_target, number, plain_agent, split_once, status,
    target_in,
};
use crate::address::is_address_list;
use crate::request::{Query, Request};
use crate::time;
use percent_encoding::percent_decode;
use std::borrow::Cow;

/// Azure adds these to a query on its way to the site.
const ADDED_PARAMETERS: [&[u8]; 4] =
    [b"X-ARR-LOG-ID=", b"X-AzureApplicationGateway-", b"SERVER-ROUTED=", b"SERVER-STATUS="];

const QUERY_OBJECTS: [&[u8]; 6] = [
    b"query",
    b"queryParams",
    b"query_params",
    b"queryString",
    b"queryStringParameters",
    b"searchParams",
];

pub fn read(fields: &Fields) -> Option<Request<'_>> {
    let mut request = details(fields);
    let mut targets = fields.known().filter(|(it, _)| it.role.is_target());
    let found = targets.find_map(|(it, value)| {
        let path = target(it, value, &mut request)?;
        (!is_rewritten(it, &path, fields)).then_some((it, value, path))
    });
    let Some((meaning, value, path)) = found else {
        return asks_for_no_page(fields, &request).then_some(request);
    };
    // A name that recurs means a list of several requests, of which one must not stand for all.
    if targets.any(|(it, value)| it == meaning && target_in(value).is_some_and(|it| it != &*path)) {
        return None;
    }
    // Under this name, Apache's `%U` is as usual as a request line.
    let is_bare = matches!(meaning.name, "request" | "req") && value.starts_with(b"/");
    let role = if is_bare { Role::Path } else { meaning.role };
    let query = (role != Role::Target).then(|| query_in(fields)).flatten();
    request.dialect = meaning.name;
    request.query = match (role, &query) {
        (Role::Path, None) if !path.contains(&b'?') && has_parameters(fields) => Query::Lost,
        (Role::Path, None) => Query::Unsure,
        (Role::Stem, None) => Query::Lost,
        _ => Query::Kept,
    };
    request.target = joined(path, &query.unwrap_or_default());
    if meaning.name == "csuristem" && is_cloudfront(fields) {
        request.target = percent_decode(&request.target).collect();
    }
    Some(request)
}

/// nginx's `$uri` is the script that a request was handed to, where another field has the page.
fn is_rewritten(meaning: Meaning, path: &[u8], fields: &Fields) -> bool {
    let is_script = |path: &[u8]| path.ends_with(b"/index.php");
    let is_page = |(it, value): (Meaning, &[u8])| {
        it.role.is_target()
            && it.rank > meaning.rank
            && target_in(value).is_some_and(|it| !is_script(it))
    };
    meaning.role != Role::Target && is_script(path) && fields.known().any(is_page)
}

/// As one field, or as an object with a field for each parameter.
pub fn query_in(fields: &Fields) -> Option<Cow<'_, [u8]>> {
    let from_object = || {
        let pairs = fields.iter().filter_map(|it| {
            let name = within(it.name, &QUERY_OBJECTS)?;
            Some([name, b"=", it.value].concat())
        });
        Some(Vec::from_iter(pairs).join(&b'&')).filter(|it| !it.is_empty())
    };
    fields.values(Role::Query).next().map(Cow::from).or_else(|| from_object().map(Cow::from))
}

/// A framework mixes the query with the route's and the form's values there.
fn has_parameters(fields: &Fields) -> bool {
    fields.iter().any(|it| within(it.name, &[b"params"]).is_some())
}

/// The rest of a nested field's name, after one of these parents.
fn within<'a>(mut name: &'a [u8], parents: &[&[u8]]) -> Option<&'a [u8]> {
    loop {
        let (parent, rest) = split_once(name, b'.')?;
        if parents.iter().any(|it| it.eq_ignore_ascii_case(parent)) {
            return Some(rest);
        }
        name = rest;
    }
}

/// All but the target.
pub fn details(fields: &Fields) -> Request<'_> {
    let told = |role| fields.values(role).filter(|it| !is_blank(it));
    let agent = told(Role::Agent).next().or_else(|| fields.values(Role::Agent).next());
    let unnamed_agent = || fields.iter().map(|it| it.value).find(|it| it.starts_with(b"Mozilla/"));
    // CloudFront's `cs(Host)` is its own name, whichever was asked for.
    let host = told(Role::Host).find(|it| !it.ends_with(b".cloudfront.net") && *it != b"_");
    let server = || told(Role::Server).find(|it| is_host(it));
    let visitor = || fields.get("host").filter(|it| is_address_list(it));
    let peer = told(Role::Peer).find(|it| is_address_list(it));
    let has_other_peer = peer.is_some();
    Request {
        host: host.or_else(server).or(visitor().filter(|_| has_other_peer)).unwrap_or_default(),
        agent: agent.or_else(unnamed_agent).map(plain_agent),
        peer: peer.or_else(visitor).unwrap_or_default(),
        forwarded: told(Role::Forwarded).next().unwrap_or_default(),
        time: time_of(fields),
        status: told(Role::Status).find_map(status_in).unwrap_or_default(),
        bytes: told(Role::Bytes).find_map(size),
        dialect: "url",
        ..Request::default()
    }
}

pub fn time_of(fields: &Fields) -> Option<i64> {
    let in_parts = || {
        let (date, clock) = (fields.get("date")?, fields.get("time")?);
        time::of_parts(date, clock).or_else(|| time::of_date(&[date, b" ", clock].concat()))
    };
    let unnamed = || fields.iter().find_map(|it| time::of_iso(it.value));
    fields.values(Role::Time).find_map(time::of_text).or_else(in_parts).or_else(unnamed)
}

/// Also of `404 Not Found` and `404.0`.
pub fn status_in(value: &[u8]) -> Option<u16> {
    status(value.split(|byte| b" .".contains(byte)).next()?)
}

/// Without what a proxy added.
pub fn joined<'a>(path: Cow<'a, [u8]>, query: &[u8]) -> Cow<'a, [u8]> {
    let query = query.strip_prefix(b"?").unwrap_or(query);
    let is_whole = is_blank(query) || path.contains(&b'?');
    let target = if is_whole { path } else { [&path[..], b"?", query].concat().into() };
    let is_added = |pair: &&[u8]| ADDED_PARAMETERS.iter().any(|name| pair.starts_with(name));
    let Some((stem, query)) = split_once(&target, b'?') else { return target };
    let pairs = || query.split(|&byte| byte == b'&');
    if !pairs().any(|it| is_added(&it)) {
        return target;
    }
    match Vec::from_iter(pairs().filter(|it| !is_added(it))).join(&b'&') {
        own if own.is_empty() => stem.to_vec().into(),
        own => [stem, b"?", &own].concat().into(),
    }
}

fn target<'a>(
    meaning: Meaning,
    value: &'a [u8],
    request: &mut Request<'a>,
) -> Option<Cow<'a, [u8]>> {
    if let Some(target) = target_in(value) {
        return Some(target.into());
    }
    // Akamai leaves out the first slash.
    if meaning.name == "reqpath" && request.host.contains(&b'.') {
        return Some(with_slash(value).into());
    }
    let (host, path) = host_and_path(value)?;
    let is_its_host = request.host.is_empty() || request.host == host;
    is_its_host.then(|| {
        request.host = host;
        path.into()
    })
}

pub fn with_slash(path: &[u8]) -> Vec<u8> {
    [&b"/"[..], if is_blank(path) { b"" } else { path }].concat()
}

/// The server refused what was no HTTP. It names no browser then, and certainly no crawler.
fn asks_for_no_page(fields: &Fields, request: &Request) -> bool {
    let mut targets = fields.known().filter(|(it, _)| it.role.is_target()).peekable();
    let is_refused = request.status >= 400 && request.agent.as_deref().is_some_and(is_blank);
    targets.peek().is_some()
        && request.agent.is_some()
        && targets.all(|(_, it)| it == b"*" || (is_refused && !is_target(it)))
}

/// It encodes a URL once more, `%` included.
fn is_cloudfront(fields: &Fields) -> bool {
    fields.known().any(|(meaning, value)| match meaning.name {
        "xhostheader" | "xedgelocation" | "xedgeresulttype" | "xedgerequestid" => true,
        "cshost" => value.ends_with(b".cloudfront.net"),
        "csuseragent" => contains(value, b"%20") || contains(value, b"%2520"),
        _ => false,
    })
}

/// A spreadsheet may have grouped its digits, or added a fraction.
fn size(value: &[u8]) -> Option<u64> {
    number(value).or_else(|| {
        let mut groups = Vec::from_iter(value.split(|byte| !byte.is_ascii_digit()));
        groups.retain(|it| !it.is_empty());
        groups.pop_if(|last| matches!(**last, [b'0'] | [b'0', b'0']));
        let is_grouped = groups.iter().skip(1).all(|it| it.len() == 3);
        let is_plain = !value.starts_with(b"-") && !value.iter().any(u8::is_ascii_alphabetic);
        number(&groups.concat()).filter(|_| is_grouped && is_plain)
    })
}
