use crate::run::{BLOCKS_PRIVATE, Folder, HAS_GAP};
use crate::server::{Server, refusing};

const EXPECTATIONS: &str = "robotscope-expect 1\nallowed /\n[GPTBot]\nblocked /private\n";

#[test]
fn a_blocked_url_passes_where_it_must_be_blocked() {
    let folder = Folder::with(&[("robots.txt", BLOCKS_PRIVATE), ("expect", EXPECTATIONS)]);
    let ran = folder.run("check --robots robots.txt --expect expect").exits(0);
    assert_eq!(ran.out, "All 2 key URLs are as expected\n");
}

#[test]
fn a_broken_key_url_fails_the_deploy() {
    let folder = Folder::with(&[("robots.txt", HAS_GAP), ("expect", EXPECTATIONS)]);
    folder.run("check --robots robots.txt --expect expect").exits(1).prints("Must stay blocked");
    let ran = folder.run("check --robots robots.txt --expect expect --format jsonl").exits(1);
    let rows = ["Googlebot allowed allowed", "GPTBot blocked allowed"];
    assert_eq!(ran.fields("agent expected verdict"), rows);
}

#[test]
fn a_live_site_passes_only_if_it_answers() {
    let folder = Folder::with(&[("expect", EXPECTATIONS)]);
    let against = |origin: &str| folder.run(&format!("check --expect expect --robots {origin}"));
    against(&Server::answering(200, BLOCKS_PRIVATE).origin).exits(0);
    against(&Server::answering(404, "").origin).exits(1);
    against(&Server::answering(503, "").origin).exits(1);
    against(&format!("http://{}", refusing())).exits(2);
}

#[test]
fn a_skipped_entry_leaves_the_others_their_own_expectations() {
    let site = Server::answering(200, BLOCKS_PRIVATE);
    let folder =
        Folder::with(&[("expect", &format!("allowed /\nblocked {}/private", site.origin))]);
    let ran = folder.run("check --expect expect --format jsonl").exits(2);
    assert_eq!(ran.fields("expected verdict"), ["blocked blocked"]);
}

#[test]
fn a_file_that_is_not_understood_is_refused() {
    let cases = [
        ("# nothing", "lists no URLs"),
        ("\nopen /a", "Line 2"),
        ("robotscope-expect 9", "version 9"),
    ];
    for (content, message) in cases {
        let folder = Folder::with(&[("robots.txt", ""), ("expect", content)]);
        folder.run("check --robots robots.txt --expect expect").exits(2).prints_stderr(message);
    }
}

#[test]
fn nothing_holds_on_a_site_that_hides_its_file() {
    let folder = Folder::with(&[("expect", "allowed /\n")]);
    for (status, exit) in [(404, 0), (401, 2), (403, 2), (405, 2), (202, 2), (503, 1)] {
        let site = Server::answering(status, "");
        let ran =
            folder.run(&format!("check --robots {} --expect expect", site.origin)).exits(exit);
        assert_eq!(ran.out.contains("Could not be checked: 1"), exit == 2, "{status}");
    }
}
