//! Records that are known to be no visitor's request. In doubt, a record is not one of them.

use super::fields::Fields;
use super::json::EMPTY_LIST;
use super::names::Role;
use super::syntax::{contains, is_blank, number, split_once, target_of};
use crate::records::BATCH_NAMES;
use robotscope_core::internal::crawlers::sender;
use std::collections::HashSet;

/// Vercel repeats a request among its neighbours, so the latest are enough to remember.
const REMEMBERED_IDS: usize = 50_000;

/// An empty row, a line that a tool puts between files, or a message of nginx or Apache.
pub fn is_notice(line: &[u8]) -> bool {
    let first_word = line.split(|&byte| byte == b' ').next().unwrap_or_default();
    line.iter().all(|byte| b",;\t\"- ".contains(byte))
        || (line.starts_with(b"==> ") && line.ends_with(b" <=="))
        || (line.starts_with(b"sep=") && line.len() <= "sep=;".len())
        || first_word.ends_with(b".sh:")
        || is_error_message(line)
}

/// `2026/03/01 12:00:00 [error] 7#7: …` or `[Sun Mar 01 12:00:00 2026] [core:error] [pid 7] …`
fn is_error_message(line: &[u8]) -> bool {
    let after_bracket = |text| split_once(text, b']').map(|(_, rest): (_, &[u8])| rest);
    let Some(rest) = after_bracket(&line[..line.len().min(160)]) else { return false };
    let process = rest.trim_ascii_start().split(|&byte| byte == b':').next();
    let ids = process.and_then(|it| split_once(it, b'#'));
    ids.is_some_and(|(process, thread)| number(process).and(number(thread)).is_some())
        || after_bracket(rest).is_some_and(|it| it.starts_with(b" [pid "))
}

/// A program's message, or what is left of a batch once its records are taken out.
pub fn is_message(fields: &Fields, prefix: &[u8]) -> bool {
    let has = |role| fields.values(role).next().is_some();
    let has_level = ["level", "severity", "loglevel"].iter().any(|it| fields.get(it).is_some());
    let is_of_console = contains(prefix, b"\tINFO\t") || contains(prefix, b"\tWARN\t");
    let is_batch = fields.iter().any(|it| {
        let name = it.name.rsplit(|&byte| byte == b'.').next().unwrap_or_default();
        it.value == EMPTY_LIST && BATCH_NAMES.contains(&name)
    });
    let tells_of_request = |value: &[u8]| {
        [&b"GET "[..], b"HEAD ", b" HTTP/", b"Mozilla/"].iter().any(|it| contains(value, it))
            || target_of(value).is_some()
            || sender(&String::from_utf8_lossy(&value[..value.len().min(1024)])).is_some()
    };
    let has_request = has(Role::Agent) || fields.get("method").is_some();
    let is_message = (is_of_console || (has_level && has(Role::Message))) && !has(Role::Status);
    (is_batch || is_message) && !has_request && !fields.iter().any(|it| tells_of_request(it.value))
}

/// What vendors log beside their visitors' requests, or a second time.
#[derive(Default)]
pub struct Echoes {
    /// The latest, and those before them.
    ids: [HashSet<Vec<u8>>; 2],
}

impl Echoes {
    /// `prefix` is what stands before the record on its line.
    pub fn is_echo(&mut self, fields: &Fields, prefix: &[u8]) -> bool {
        let is_marked = fields.known().any(|(meaning, value)| match meaning.name {
            _ if meaning.role != Role::Mark || is_blank(value) => false,
            // Cloudflare's workers and other services ask on a visitor's behalf.
            "clientrequestsource" => !matches!(value, b"eyeball" | b"1"),
            "workersubrequest" => value.eq_ignore_ascii_case(b"true"),
            "parentrayid" => value.iter().any(|&byte| byte != b'0'),
            // The shields of Fastly and Front Door log a request a second time.
            "fastlyisedge" | "isreceivedfromclient" => {
                value.eq_ignore_ascii_case(b"false") || value == b"0"
            }
            // Caddy's errors hold the request too.
            "logger" => value.starts_with(b"http.log.error") || value.starts_with(b"http.handlers"),
            "logtype" => matches!(value, b"functions" | b"edge-functions" | b"deploys"),
            "category" => value.ends_with(b"FirewallLog") || value.ends_with(b"HealthProbeLog"),
            _ => false,
        });
        is_marked
            || contains(prefix, b"\thttp.log.error")
            || (fields.get("deploymentid").is_some() && self.is_vercels_own(fields))
    }

    /// A build's message, its own refreshing of a page, or another line about the same request.
    fn is_vercels_own(&mut self, fields: &Fields) -> bool {
        let has_visitor = fields.get("proxypath").or(fields.values(Role::Agent).next()).is_some();
        if !has_visitor || fields.values(Role::Status).next() == Some(b"-1") {
            return true;
        }
        let Some(id) = fields.get("requestid").filter(|it| !is_blank(it)) else { return false };
        let [latest, earlier] = &mut self.ids;
        if latest.len() == REMEMBERED_IDS {
            *earlier = std::mem::take(latest);
        }
        earlier.contains(id) || !latest.insert(id.to_vec())
    }
}
