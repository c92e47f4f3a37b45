//! The lines of AWS's load balancers, whose fields only their order tells apart.

use super::syntax::{number, status, target_of, unescaped};
use super::words::{Kind, Word};
use crate::request::Request;
use crate::time;

/// From the time to the size.
const LEADING_FIELDS: usize = 11;

pub fn read<'a>(words: &[Word<'a>]) -> Option<Request<'a>> {
    let (start, rest) = words.split_at(words.iter().position(|it| it.kind == Kind::Quoted)?);
    let [stamp, _, client, _, _, _, _, code, _, _, sent] = start.last_chunk::<LEADING_FIELDS>()?;
    let [request_line, agent, ..] = rest else { return None };
    // What was no HTTP is logged as `- http://balancer:80- -`.
    let is_http = !request_line.text.starts_with(b"- ");
    // IPv6 has no brackets here.
    let (peer, port) = client.text.split_at(memchr::memrchr(b':', client.text)?);
    (agent.kind == Kind::Quoted && number(&port[1..]).is_some()).then_some(())?;
    Some(Request {
        target: unescaped(if is_http { target_of(request_line.text)? } else { b"" }),
        agent: Some(unescaped(agent.text)),
        peer,
        time: Some(time::of_iso(stamp.text)?),
        status: status(code.text)?,
        bytes: number(sent.text),
        ..Request::default()
    })
}
