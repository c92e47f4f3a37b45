use crate::run::{BLOCKS_PRIVATE, Folder, OWN_USER_AGENT, run};
use crate::server::{Server, gzip, html, refusing, respond, status};
use std::io::Write;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

const NOINDEX: &str = r#"<meta name="robots" content="noindex">"#;

fn inspect(site: &Server, list: &str, options: &str) -> crate::run::Ran {
    let arguments = format!("inspect --urls list.csv --on {} --rate 0 {options}", site.origin);
    Folder::with(&[("list.csv", list)]).run(&arguments)
}

#[test]
fn a_row_tells_where_the_url_ends() {
    let site = Server::site(BLOCKS_PRIVATE, |path| match path {
        "/old" => status(301, "Location: /new\r\nSet-Cookie: id=1"),
        "/new" => html(r#"<link rel="canonical" href="/new">"#),
        _ => None,
    });
    let url = format!("{}/old", site.origin);
    let ran = run(&format!("inspect {url} --rate 0 --format jsonl"))
        .exits(0)
        .prints_stderr("JavaScript was not run");
    assert_eq!(
        ran.fields(
            "url verdict status redirects final_url final_status indexing canonical level code"
        ),
        [format!("{url} allowed 301 1 {0}/new 200 indexable {0}/new ok redirected", site.origin)]
    );
    assert_eq!(site.targets(), ["/robots.txt", "/old", "/new"]);
    assert!(
        site.requests()
            .iter()
            .all(|it| it.header("cookie").is_none() && it.user_agent() == OWN_USER_AGENT)
    );
}

#[test]
fn the_sentences_count_urls_and_clicks() {
    let site = Server::site("", |path| match path.get(..2)? {
        "/a" => status(404, ""),
        "/b" => html(NOINDEX),
        "/c" => status(301, "Location: /"),
        _ => None,
    });
    let list = "URL,Clicks\n/a1,9000\n/a2,9000\n/b1,300\n/c1,100\n/d1,5\n";
    inspect(&site, list, "").exits(1).prints(
        "4 URLs that had 18,400 clicks cannot be indexed: 2 answer 404, 1 says noindex in a meta tag, \
         1 redirects to the home page.\n1 URL that had 5 clicks is fine.",
    );
}

#[test]
fn what_all_pages_share_hides_nothing() {
    let site = Server::site("User-agent: *\nDisallow: /", |path| {
        let (code, _, body) = match path {
            "/gone" => status(404, ""),
            "/hidden" => html(NOINDEX),
            "/copy" => html(r#"<link rel="canonical" href="/gone">"#),
            _ => html(""),
        }?;
        Some((code, "X-Robots-Tag: noindex\r\n".into(), body))
    });
    let ran = inspect(&site, "/\n/gone\n/hidden\n/copy\n", "").exits(1);
    ran.prints("4 URLs are blocked by robots.txt. This seems to affect the whole site.")
        .prints("3 URLs send noindex in X-Robots-Tag. This seems to affect the whole site.")
        .prints("3 URLs cannot be indexed: 1 answers 404, 1 says noindex in a meta tag, 1 has a canonical that answers 404.")
        .prints("1 URL has no other problem");
}

#[test]
fn each_url_is_requested_once_and_a_blocked_canonical_never() {
    let site = Server::site(BLOCKS_PRIVATE, |path| match path {
        "/main" => None,
        "/odd" => html(r#"<link rel="canonical" href="/private">"#),
        _ => html(r#"<link rel="canonical" href="/main">"#),
    });
    let list = String::from_iter((0..30).map(|at| format!("/p{at}\n"))) + "/main\n/p0\n/odd";
    assert_eq!(inspect(&site, &list, "--format jsonl").exits(1).rows().len(), 33);
    let mut targets = site.targets();
    targets.sort();
    assert!(
        targets.windows(2).all(|pair| pair[0] != pair[1]) && targets.len() == 33,
        "{targets:?}"
    );
}

#[test]
fn a_failed_request_is_neither_fine_nor_a_stop() {
    let site = Server::site("", |path| match path {
        "/away" => status(302, &format!("Location: http://{}/", refusing())),
        "/denied" => {
            Some((403, String::new(), "<title>Attention Required! | Cloudflare</title>".into()))
        }
        _ => None,
    });
    let ran = inspect(&site, "/away\n/denied", "--format jsonl").exits(2);
    assert_eq!(
        ran.fields("level code cause"),
        ["unknown no-answer refused", "unknown bot-filter challenge"]
    );
    let gated = Server::answering(401, "");
    assert_eq!(
        inspect(&gated, "/", "--format jsonl").exits(2).fields("level code"),
        ["unknown refused"]
    );
}

#[test]
fn a_busy_server_is_asked_again_unless_it_wants_a_long_pause() {
    let tries = AtomicUsize::new(0);
    let busy = Server::site("", move |_| {
        status(503, "Retry-After: 0").filter(|_| tries.fetch_add(1, Relaxed) < 2)
    });
    inspect(&busy, "/", "").exits(0);
    assert_eq!(busy.targets().len(), 4);

    let closed = Server::site("", |_| status(429, "Retry-After: 3600"));
    let ran = inspect(&closed, "/a\n/b\n/c", "--concurrency 1 --format jsonl").exits(2);
    assert_eq!(ran.fields("status code"), ["429 throttled", "null throttled", "null throttled"]);
    assert_eq!(closed.targets(), ["/robots.txt", "/a"]);
}

#[test]
fn an_endless_page_ends_at_its_limit() {
    let site = Server::start(|request, stream| match request.target() {
        "/robots.txt" => respond(stream, 404, "", ""),
        // Half a gigabyte of gzip members that hold nothing, packed once more.
        "/packed" => {
            let empty_members = gzip(&gzip(b"").repeat(50_000));
            respond(stream, 200, "Content-Encoding: gzip, gzip\r\n", empty_members.repeat(500))
        }
        _ => {
            write!(stream, "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n{NOINDEX}")?;
            loop {
                stream.write_all(&[b' '; 65_536])?;
            }
        }
    });
    let ran = inspect(&site, "/endless\n/packed", "--timeout 600 --format jsonl").exits(1);
    assert_eq!(ran.fields("code cause"), ["noindex null", "no-answer undecodable"]);
}

#[test]
fn a_redirect_map_says_which_urls_end_elsewhere() {
    let site = Server::site("", |path| match path {
        "/a" | "/b" => status(301, "Location: /new-a"),
        "/c" => status(301, "Location: /"),
        _ => None,
    });
    let map =
        "Old URL,New URL\n/a,https://shop.test/new-a\n/b,https://shop.test/new-b\n/c,/\n/d,\n";
    let ran = inspect(&site, map, "--format jsonl").exits(0).prints_stderr("“New URL”");
    assert_eq!(
        ran.fields("url level code"),
        ["/a ok redirected", "/b check misses-target", "/c ok redirected", "/d ok indexable"]
    );
}

#[test]
fn unusable_input_is_named() {
    run("inspect").exits(2).prints_stderr("Give a URL");
    run("inspect /cart").exits(2).prints_stderr("--on");
    run("inspect /cart --on http://user:secret@127.0.0.1:9")
        .exits(2)
        .prints_stderr("Give a host alone");
    run("inspect http://127.0.0.1:9/ --rate nan").exits(2).prints_stderr("0 for no limit");
    assert!(!run("inspect /cart --on http://user:secret@127.0.0.1:9").err.contains("secret"));
}
