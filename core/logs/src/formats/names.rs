//! What the usual names of fields mean.

use foldhash::HashMap;
use std::sync::LazyLock;

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The target as it was requested, alone or in its request line.
    Target,
    /// The same, though a field beside it may hold the query.
    Url,
    /// With its query in some logs, and without it in others.
    Path,
    /// Always without its query.
    Stem,
    Query,
    Agent,
    Host,
    /// The host, or else the machine that wrote the log, or the visitor.
    Server,
    Peer,
    Forwarded,
    Time,
    Status,
    Bytes,
    /// May wrap a whole line of another log.
    Message,
    /// Says what kind of record this is.
    Mark,
}

/// In lower case and without punctuation. Within a role, the better names come first.
const NAMES: [(Role, &str); 15] = [
    (
        Role::Target,
        "originalrequesturiwithargs proxypath clientrequesturi requesturi requestline \
        urloriginal xoriginalurl originalurl originaluri httptarget requesttarget urlfull fullurl request \
        pathandquery fullpath httprequest req firstline",
    ),
    (Role::Url, "requesturl requrl httpurl csuri url requestedurl pageurl"),
    (Role::Path, "requestpath httpuri requri uri httppath reqpath urlpath path page"),
    (Role::Stem, "csuristem clientrequestpath uristem uripath pathname"),
    (
        Role::Query,
        "csuriquery requestquerystring requestquery urlquery uriquery querystring querystr \
        requestargs args query qs",
    ),
    (
        Role::Agent,
        "clientrequestuseragent requestuseragent httpuseragent csuseragent useragentoriginal \
        useragent useragentstring clientuseragent clientua requa httpua ua httpagent agent",
    ),
    (
        Role::Host,
        "xhostheader clientrequesthost proxyhost originalhost httphost requesthost reqhost \
        headershost headerhost hostheader cshost urldomain urlhost httpauthority authority vhost \
        virtualhost",
    ),
    (Role::Server, "host domain servername hostname serveraddress site"),
    (
        Role::Peer,
        "clientip clientaddress clienthost cip cliip remoteaddr remoteip remoteaddress \
        downstreamremoteaddress remotehost clientaddr sourceip sourceaddress srcip requestip \
        ipaddress ip client remote fwd",
    ),
    (
        Role::Forwarded,
        "httpcfconnectingip cfconnectingip trueclientip httpxforwardedfor csxforwardedfor \
        xforwardedfor forwardedfor xff httpxrealip xrealip",
    ),
    (
        Role::Time,
        "edgestarttimestamp proxytimestamp startutc timeiso8601 timestampiso8601 timelocal \
        reqtimesec starttime timestampinms timestampms timestamp datetime timeutc ts time msec \
        eventtime eventtimestamp timegenerated edgeendtimestamp startlocal start requesttime date",
    ),
    (
        Role::Status,
        "edgeresponsestatus downstreamstatus proxystatuscode scstatus responsestatuscode \
        httpstatuscode responsestatus httpstatus statuscode responsecode httpcode status response \
        code",
    ),
    (
        Role::Bytes,
        "edgeresponsebytes edgeresponsebodybytes downstreamcontentsize responsebytesize scbytes \
        bodybytessent bodysentbytes responsebodybytes responsebodysize bytessent sentbytes \
        responsebytes responsesize responselength byteswritten bytesout bytes size",
    ),
    (Role::Message, "log message textpayload raw line msg"),
    (
        Role::Mark,
        "clientrequestsource workersubrequest parentrayid fastlyisedge isreceivedfromclient \
        logger logtype category deploymentid requestid level severity loglevel method \
        xedgelocation xedgeresulttype xedgerequestid",
    ),
];

/// What stands within these is about something else than the request.
const FOREIGN_PARENTS: &str = "referer referrer upstream origin respheaders responseheaders file \
    kubernetes resource labels cookies cookie query params agent geo geoip tls process";

const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meaning {
    pub role: Role,
    /// Lower is better.
    pub rank: usize,
    /// The usual name that the field's own comes down to.
    pub name: &'static str,
}

/// Of a name such as `http_user_agent`, or of the way to a nested field, as `request.headers.Host`.
pub fn meaning(name: &[u8]) -> Option<Meaning> {
    let plain = |part: &[u8]| -> String {
        let kept = part.iter().filter(|byte| byte.is_ascii_alphanumeric());
        kept.map(|byte| char::from(byte.to_ascii_lowercase())).collect()
    };
    // A spreadsheet's heading may end in a unit or a zone.
    let name = memchr::memmem::find(name, b" (").map_or(name, |at| &name[..at]);
    let parts = Vec::from_iter(name.split(|&byte| byte == b'.').map(plain));
    // The longest ending counts, so that `url.path` is told from `file.path`.
    let (at, meaning) =
        (0..parts.len()).find_map(|at| Some((at, usual(&parts[at..].concat())?)))?;
    let is_foreign = |part: &String| FOREIGN_PARENTS.split_whitespace().any(|it| it == part);
    let is_content = parts[..at].windows(2).any(|it| match it[1].as_str() {
        "headers" => it[0].starts_with("res"),
        "body" => it[0].starts_with("re"),
        _ => false,
    });
    // Of two fields with one name, the outer one is the better.
    let rank = meaning.rank * MAX_DEPTH + at.min(MAX_DEPTH - 1);
    (!parts[..at].iter().any(is_foreign) && !is_content).then_some(Meaning { rank, ..meaning })
}

fn usual(name: &str) -> Option<Meaning> {
    static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
        let each = |(role, names): (Role, &'static str)| {
            names.split_whitespace().map(move |it| (role, it))
        };
        let all = NAMES.into_iter().flat_map(each).enumerate();
        all.map(|(rank, (role, name))| (name, Meaning { role, rank, name })).collect()
    });
    MEANINGS.get(name).copied()
}

impl Role {
    pub fn is_target(self) -> bool {
        matches!(self, Self::Target | Self::Url | Self::Path | Self::Stem)
    }
}
