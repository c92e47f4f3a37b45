//! Lines whose fields have no names. Servers order them freely, so each is told by its content.

use super::syntax::{
    contains, is_blank, is_host, is_method, is_protocol, is_target, is_usual_status, number,
    plain_agent, split_once, status, target_of, unescaped,
};
use super::words::{Kind, Word};
use crate::address::is_address_list;
use crate::request::{Query, Request};
use crate::time;
use robotscope_core::crawlers::known_crawler;
use robotscope_core::internal::crawlers::sounds_like_a_crawler;
use std::borrow::Cow;
use std::ops::Range;

/// The words of a line, around those that say what was asked for.
struct Line<'w, 'a> {
    words: &'w [Word<'a>],
    asked: Range<usize>,
    /// Where the time stands.
    stamp: Option<usize>,
}

pub fn read<'a>(words: &[Word<'a>]) -> Option<Request<'a>> {
    // After a server crash, the next line may be joined to this one.
    if words.iter().any(|it| contains(it.text, b"] \"")) {
        return None;
    }
    let (asked, target) = what_was_asked(words)?;
    let time = (0..asked.start).rev().chain(asked.end..words.len()).find_map(|at| {
        let time = time_at(&words[at..])?;
        Some((at, time))
    });
    let line = Line { words, asked, stamp: time.map(|(at, _)| at) };
    if line.after().any(|at| at > line.asked.end + 1 && line.starts_another_line(at)) {
        return None;
    }
    let code = line.status()?;
    let slot = line.agent_slot(code);
    let agent = line.agent(slot);
    let (peer, forwarded) = line.addresses();
    let host = line.host(slot, agent);
    let is_split = line.asked.len() > 1 && !is_protocol(words[line.asked.end - 1].text);
    let request = Request {
        target: unescaped(target),
        host: host.map_or(b"", |at| words[at].text),
        is_host_unsure: host.is_some_and(|at| line.is_user_slot(at)),
        agent: match agent.map(|at| words[at]) {
            Some(word) if word.kind == Kind::Bare => Some(plain_agent(word.text)),
            Some(word) => Some(unescaped(word.text)),
            None => slot.map(|_| Cow::Borrowed(&b"-"[..])),
        },
        peer,
        forwarded,
        time: time.map(|(_, time)| time),
        status: status(words[code].text)?,
        bytes: line.bytes(code, agent),
        query: if is_split { Query::Unsure } else { Query::Kept },
        ..Request::default()
    };
    (request.time.is_some() || agent.is_some()).then_some(request)
}

/// The words and the target. That is empty for what was no HTTP.
fn what_was_asked<'a>(words: &[Word<'a>]) -> Option<(Range<usize>, &'a [u8])> {
    let quoted = || words.iter().enumerate().filter(|(_, it)| it.kind == Kind::Quoted);
    let whole = quoted().find_map(|(at, it)| Some((at..at + 1, target_of(it.text)?)));
    let split = || split_request(words, words.iter().position(|it| is_method(it.text))?);
    let without_method = || {
        let (at, word) = quoted().find(|&(at, it)| {
            it.text == b"<BADREQ>" || (at > 0 && time_at(&words[at - 1..at]).is_some())
        })?;
        let code = words.get(at + 1).map_or(Some(400), |it| status(it.text))?;
        // Anything else that was answered is a request in a form that we do not know.
        let is_no_page = !word.text.contains(&b'/') || matches!(code, 0 | 400..);
        let target =
            if word.text.starts_with(b"/") { word.text } else { is_no_page.then_some(b"")? };
        Some((at..at + 1, target))
    };
    whole.or_else(split).or_else(without_method)
}

/// `GET [https host] /a [HTTP/1.1]`
fn split_request<'a>(words: &[Word<'a>], method: usize) -> Option<(Range<usize>, &'a [u8])> {
    let is_between = |it: &&Word| matches!(it.text, b"http" | b"https") || is_host(it.text);
    let at = method + 1 + words[method + 1..].iter().take_while(is_between).count();
    let target = words.get(at).filter(|it| is_target(it.text))?.text;
    let end = match words.get(at + 1) {
        Some(next) if is_protocol(next.text) => at + 2,
        Some(next) if is_usual_status(next.text) || next.kind == Kind::Bracketed => at + 1,
        // It may be the query.
        _ => return None,
    };
    // Formats without quotes may have the query in a later field, as CloudFront has.
    let has_loose_query = words[end..].iter().any(|it| it.text.starts_with(b"?"))
        || (end == at + 1 && words[end..].iter().any(|it| !it.label.is_empty()));
    (!has_loose_query).then_some((method..end, target))
}

/// The time that these words start with.
fn time_at(words: &[Word]) -> Option<i64> {
    let first = words.first()?.text;
    let first = first.strip_prefix(b"[").unwrap_or(first);
    let is_dated = first.len() >= "1/1/2026".len()
        && first.iter().filter(|byte| b"/-. ".contains(byte)).count() > 1
        && (first[0].is_ascii_digit() || words[0].kind == Kind::Bracketed);
    if !is_dated {
        return None;
    }
    let is_rest = |it: &&Word| {
        matches!(it.text, [b'+' | b'-', _, _, _, _, ..] | [_, _, b':', _, _, ..] | b"AM" | b"PM")
    };
    match words[1..].iter().take(2).take_while(is_rest).count() {
        0 => time::of_date(first),
        count => {
            let parts = [first].into_iter().chain(words[1..=count].iter().map(|it| it.text));
            let text = Vec::from_iter(parts).join(&b' ');
            time::of_date(text.strip_suffix(b"]").unwrap_or(&text))
        }
    }
}

impl<'a> Line<'_, 'a> {
    fn before(&self) -> Range<usize> {
        0..self.asked.start
    }

    fn after(&self) -> Range<usize> {
        self.asked.end..self.words.len()
    }

    fn text(&self, at: usize) -> &'a [u8] {
        self.words.get(at).map_or(b"", |it| it.text)
    }

    fn is_quoted(&self, at: usize) -> bool {
        self.words.get(at).is_some_and(|it| it.kind == Kind::Quoted && it.label.is_empty())
    }

    fn starts_another_line(&self, at: usize) -> bool {
        self.words[at - 1].kind == Kind::Bracketed && target_of(self.text(at)).is_some()
    }

    /// As in Nginx Proxy Manager's `[Length 512]`.
    fn remark(&self, name: &[u8]) -> Option<&'a [u8]> {
        let mut remarks = self.words.iter().filter(|it| it.kind == Kind::Bracketed);
        remarks.find_map(|it| it.text.strip_prefix(name))
    }

    fn status(&self) -> Option<usize> {
        let next = self.asked.end;
        let is_usual = |at: &usize| is_usual_status(self.text(*at));
        if self.remark(b"Length ").is_some() {
            // The upstream's status comes first.
            return self.before().rfind(is_usual);
        }
        let is_next = status(self.text(next)).is_some() && !self.is_quoted(next);
        let elsewhere = || self.after().take(3).chain(self.before()).find(is_usual);
        let unanswered = || self.before().find(|&at| self.text(at) == b"-1");
        is_next.then_some(next).or_else(elsewhere).or_else(unanswered)
    }

    fn bytes(&self, code: usize, agent: Option<usize>) -> Option<u64> {
        let count = |at| number(self.text(at));
        // Envoy and S3 put a flag after the status, then two sizes and a duration.
        let after_flags = || {
            (!self.is_quoted(code + 2)).then_some(())?;
            let first = (code + 2..code + 6).find(|&at| count(at).is_some())?;
            count(first + 2).and(count(first + 1))
        };
        let unsent = || (self.text(code + 1) == b"-" && !self.is_quoted(code + 1)).then_some(0);
        let after_agent = || (agent? + 1..self.words.len()).find_map(count);
        let remarked = self.remark(b"Length ").and_then(number);
        remarked.or(count(code + 1)).or_else(after_flags).or_else(unsent).or_else(after_agent)
    }

    /// The second of two quoted fields in a row, which is where the combined format has the agent.
    fn agent_slot(&self, code: usize) -> Option<usize> {
        let start = self.asked.end.max(code + 1) + 1;
        (start..self.words.len()).find(|&at| self.is_quoted(at - 1) && self.is_quoted(at))
    }

    /// Later fields may hold a router's name or an id, so they count only if they look like one.
    fn agent(&self, slot: Option<usize>) -> Option<usize> {
        let others = || self.after().chain(self.before());
        let is_browser = |at: &usize| self.text(*at).starts_with(b"Mozilla/");
        let in_slot = slot.filter(|&at| {
            let text = self.text(at);
            let is_host = is_host(text) && self.is_quoted(at + 1);
            !(is_blank(text) || is_target(text) || is_address_list(text) || is_host)
        });
        let is_product =
            |at: &usize| self.words[*at].kind == Kind::Quoted && is_product(self.text(*at));
        let plain = in_slot.filter(|at| is_browser(at) || is_product(at));
        let later = || others().find(is_browser).or_else(|| others().find(is_product));
        plain.or_else(later).or(in_slot)
    }

    /// The one that connected, and those that proxies reported.
    fn addresses(&self) -> (&'a [u8], &'a [u8]) {
        let is_address = |text: &&[u8]| is_address_list(text);
        let start = self.stamp.filter(|&at| at < self.asked.start).unwrap_or(0);
        let mut leading = (0..start).map(|at| self.text(at)).filter(is_address);
        let later = (start..self.words.len()).map(|at| self.text(at));
        let mut later = self.remark(b"Client ").into_iter().chain(later).filter(is_address);
        let peer = leading.next_back().or_else(|| later.next());
        (peer.unwrap_or_default(), leading.next().or_else(|| later.next()).unwrap_or_default())
    }

    fn is_user_slot(&self, at: usize) -> bool {
        at > 1 && self.stamp == Some(at + 1) && self.text(at - 1) == b"-"
    }

    fn host(&self, slot: Option<usize>, agent: Option<usize>) -> Option<usize> {
        // A syslog's prefix names the machine, and Docker Compose's the container.
        let ends_prefix = |at: &usize| {
            let Word { text, kind, .. } = self.words[*at];
            kind == Kind::Bare && (text == b"|" || (text.ends_with(b":") && !text.ends_with(b"::")))
        };
        let is_syslog = matches!(self.text(0), [b'<', .., b'>', b'1']);
        let start =
            self.before().rfind(ends_prefix).map_or(4 * usize::from(is_syslog), |at| at + 1);
        // A server may log its visitor's name in place of the address.
        let has_address = self.before().any(|at| is_address_list(self.text(at)));
        let client = self.stamp.filter(|_| !has_address).and_then(|at| at.checked_sub(3));
        // S3 names its operation and the object's key before the request.
        let is_operation = |at: &usize| {
            [&b"REST."[..], b"WEBSITE."].iter().any(|it| self.text(*at).starts_with(it))
        };
        let operation = self.before().find(is_operation);
        let is_inner =
            |at: usize| operation.is_some_and(|start| at >= start) && at < self.asked.start;
        let referrer = slot.map(|at| if agent == Some(at - 1) { at } else { at - 1 });
        let is_other = |at| [client, referrer, agent].contains(&Some(at)) || is_inner(at);
        let mut hosts = (start..self.words.len()).filter(|&at| {
            let word = &self.words[at];
            let is_earlier_host = || is_host(word.text) && names_a_host(word.label);
            !is_other(at)
                && if at < self.asked.end { is_earlier_host() } else { is_later_host(word) }
        });
        let first = hosts.next()?;
        if self.is_user_slot(first) {
            return hosts.next().or(Some(first));
        }
        [first].into_iter().chain(hosts).min_by_key(|&at| is_hosters_name(&self.words[at]))
    }
}

/// After the request, a name may also be a backend's or a script's.
pub fn is_later_host(&Word { label, text, .. }: &Word) -> bool {
    is_host(text) && text.contains(&b'.') && !is_file(text) && names_a_host(label)
}

/// Beside `host=`, labels such as `vhost=` and `server=` have the hoster's own name for the site.
pub fn is_hosters_name(word: &Word) -> bool {
    ![&b""[..], b"host", b"http_host"].iter().any(|it| word.label.eq_ignore_ascii_case(it))
}

fn names_a_host(label: &[u8]) -> bool {
    let label = label.to_ascii_lowercase();
    let is_named =
        [&b"host"[..], b"server", b"domain", b"sn"].iter().any(|it| contains(&label, it));
    label.is_empty() || (is_named && !contains(&label, b"upstream"))
}

fn is_file(text: &[u8]) -> bool {
    [&b".php"[..], b".sock", b".html"].iter().any(|ending| text.ends_with(ending))
}

/// `Name/1.0`, or a crawler's bare name.
fn is_product(text: &[u8]) -> bool {
    let (name, version) = split_once(text, b'/').unwrap_or((text, b""));
    let Ok(name) = str::from_utf8(name) else { return false };
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !name.contains(['=', ':', '@'])
        && !matches!(name, "HTTP" | "http");
    let bare = name.split([' ', ';']).next().unwrap_or(name);
    is_name
        && (version.first().is_some_and(u8::is_ascii_digit)
            || known_crawler(bare).is_some()
            || (bare.len() == text.len() && !bare.contains('-') && sounds_like_a_crawler(bare)))
}
