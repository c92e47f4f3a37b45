//! `review`, where the new side is a site.

use crate::run::{BLOCKS_PRIVATE, Folder, Ran};
use crate::server::{Server, html, status};

const NOINDEX: &str = r#"<meta name="robots" content="noindex">"#;
const HEADER: &str = "X-Robots-Tag: noindex";

fn review(old: &str, new: &Server, keys: &str, options: &str) -> Ran {
    let folder = Folder::with(&[("keys", keys), ("old.txt", BLOCKS_PRIVATE)]);
    folder.run(&format!("review {old} {} --expect keys --rate 0 {options}", new.origin))
}

fn found(ran: Ran) -> Vec<String> {
    ran.fields("level code page_cause")
}

fn plain() -> Server {
    Server::site(BLOCKS_PRIVATE, |_| None)
}

#[test]
fn a_noindex_on_staging_is_a_stop_unless_only_robots_txt_is_read() {
    let (live, staging) = (plain(), Server::site(BLOCKS_PRIVATE, |_| html(NOINDEX)));
    review(&live.origin, &staging, "allowed /a", "--robots-only")
        .exits(0)
        .prints("robots.txt only");
    assert_eq!(staging.targets(), ["/robots.txt"]);
    for old in [&live.origin, "old.txt"] {
        let ran = review(old, &staging, "allowed /a\nblocked /private", "--format jsonl").exits(1);
        assert_eq!(found(ran), ["stop pages-lost noindex"]);
    }
    assert!(!staging.targets().contains(&"/private".into()));
    review(&live.origin, &plain(), "indexable /a", "").exits(0).prints("may crawl and index");
}

#[test]
fn what_is_expected_on_staging_hides_no_other_fault() {
    let staging = Server::site("User-agent: *\nDisallow: /", |path| {
        status(if path == "/a" { 404 } else { 200 }, HEADER)
    });
    let (live, marks) = (plain(), "--staging blocked --staging noindex-header --format jsonl");
    review(&live.origin, &staging, "allowed /b", "").exits(1).prints("--staging noindex-header");
    let expected = ["info closed-on-purpose null", "info pages-expected noindex-header"];
    assert_eq!(found(review(&live.origin, &staging, "allowed /b", marks).exits(0)), expected);
    assert_eq!(
        found(review(&live.origin, &staging, "allowed /a", marks).exits(1))[0],
        "stop pages-lost status"
    );

    let partly = Server::site(BLOCKS_PRIVATE, |path| status(200, HEADER).filter(|_| path == "/b"));
    assert_eq!(
        found(review(&live.origin, &partly, "allowed /b", marks).exits(1)),
        ["stop pages-lost noindex-header"]
    );
}

#[test]
fn an_old_fault_is_no_change_and_matters_if_the_page_must_be_indexable() {
    let [live, staging] = [(); 2]
        .map(|()| Server::site(BLOCKS_PRIVATE, |path| html(NOINDEX).filter(|_| path == "/a")));
    review(&live.origin, &staging, "allowed /a", "").exits(0).prints("Go:");
    review(&live.origin, &staging, "indexable /a", "")
        .exits(0)
        .prints("Check: nothing gets worse")
        .prints("Problems that existed before");
}

#[test]
fn a_changed_canonical_is_weighed_by_its_host() {
    let (live, third) = (plain(), plain());
    let naming = |url: String| {
        Server::site(BLOCKS_PRIVATE, move |path| {
            html(&format!("<link rel=canonical href={url}>")).filter(|_| path == "/a")
        })
    };
    for (canonical, key, expected) in [
        (format!("{}/a", third.origin), "allowed", "stop pages-lost canonical-other-host"),
        (format!("{}/a", live.origin), "indexable", "check pages-doubtful canonical-live"),
        ("/b".into(), "allowed", "check pages-doubtful canonicalised"),
        ("/b".into(), "indexable", "stop pages-lost canonicalised"),
    ] {
        let ran = review(&live.origin, &naming(canonical), &format!("{key} /a"), "--format jsonl");
        assert_eq!(found(ran), [expected]);
    }
}

#[test]
fn a_page_that_was_not_seen_is_no_go() {
    let live = plain();
    let origin = live.origin.clone();
    let leaving =
        Server::site(BLOCKS_PRIVATE, move |path| status(301, &format!("Location: {origin}{path}")));
    let filtered = Server::site(BLOCKS_PRIVATE, |_| status(403, "Cf-Mitigated: challenge"));
    for (staging, cause) in [(leaving, "ends-on-live"), (filtered, "bot-filter")] {
        let ran = review(&live.origin, &staging, "allowed /a", "--format jsonl").exits(2);
        assert_eq!(found(ran), [format!("check pages-unread {cause}")]);
    }
}

#[test]
fn the_home_pages_own_styles_and_scripts_tell_whether_assets_are_blocked() {
    let site = |rule: &str, script: &'static str| {
        Server::site(&format!("{BLOCKS_PRIVATE}{rule}"), move |_| {
            html(&format!("<script src={script}></script>"))
        })
    };
    let live = site("", "/b7/app.js");
    for (rule, script, expected) in [
        ("Disallow: /b7/", "/b7/app.js", "stop assets-blocked 3"),
        ("", "/private/app.js", "stop assets-blocked 2"),
        ("Disallow: /assets/", "/b7/app.js", "check paths-blocked 3"),
    ] {
        let ran = review(&live.origin, &site(rule, script), "allowed /", "--format jsonl");
        assert_eq!(ran.fields("level code line")[0], expected, "{ran:?}");
    }
}

#[test]
fn a_login_page_is_not_taken_for_the_pages_behind_it() {
    let gated = Server::site(BLOCKS_PRIVATE, |path| match path {
        "/wp-login.php" => html(NOINDEX),
        _ => status(302, "Location: /wp-login.php"),
    });
    let ran = review(&plain().origin, &gated, "allowed /a", "--staging noindex --format jsonl");
    assert_eq!(found(ran.exits(2)), ["check pages-unread ends-at-login"]);
    review("old.txt", &gated, "allowed /a", "--staging noindex").exits(1);
}

#[test]
fn a_site_that_is_compared_with_itself_is_not_excused() {
    let site = Server::site(BLOCKS_PRIVATE, |path| html(NOINDEX).filter(|_| path == "/a"));
    review(&site.origin, &site, "indexable /a", "")
        .exits(1)
        .prints("Stop: pages cannot be indexed");
}
