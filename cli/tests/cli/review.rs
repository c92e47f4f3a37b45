use crate::run::{BLOCKS_PRIVATE, Folder};
use crate::server::{Server, refusing};

const CLOSED: &str = "User-agent: *\nDisallow: /\n";

fn editing(new: &str) -> Folder {
    Folder::with(&[("old.txt", BLOCKS_PRIVATE), ("new.txt", new)])
}

#[test]
fn only_a_stop_exits_with_1() {
    let rows = |new: &str, status| {
        let ran = editing(new).run("review old.txt new.txt --format jsonl").exits(status);
        ran.fields("level code agent line old_line")
    };
    assert_eq!(rows(CLOSED, 1)[0], "stop site-closed Googlebot 2 null");
    assert_eq!(rows("User-agent: *\nAllow: /", 0), ["check paths-opened Googlebot null 2"]);
    let other = format!("{BLOCKS_PRIVATE}User-agent: AhrefsBot\nDisallow: /");
    assert_eq!(rows(&other, 0), ["info site-closed AhrefsBot 4 null"]);
    assert!(rows(&format!("# new\n{BLOCKS_PRIVATE}"), 0).is_empty());
}

#[test]
fn a_side_that_was_not_seen_exits_with_2_and_an_outage_with_1() {
    let folder = editing("");
    let (login, down) = (Server::answering(401, ""), Server::answering(503, ""));
    for unseen in [&login.origin, &format!("http://{}", refusing())] {
        folder.run(&format!("review old.txt {unseen}")).exits(2).prints("Could not tell");
        folder.run(&format!("review {unseen} old.txt")).exits(2).prints("Could not tell");
    }
    folder.run(&format!("review old.txt {}", down.origin)).exits(1).prints("HTTP 503");
}

#[test]
fn clicks_and_key_urls_make_a_stop_and_name_their_urls() {
    let folder = editing(&format!("{BLOCKS_PRIVATE}Disallow: /sale"));
    folder.write(
        "Pages.csv",
        "Top pages,Clicks\nhttps://shop.test/sale/boots,1200\nhttps://shop.test/,9\n",
    );
    folder.write("keys", "robotscope-expect 1\n[bingbot]\nallowed /sale/\n");
    folder.run("review old.txt new.txt").exits(0);
    let ran =
        folder.run("review old.txt new.txt --urls Pages.csv --expect keys --format jsonl").exits(1);
    assert_eq!(
        ran.fields("code example"),
        ["key-urls-blocked /sale/", "clicks-blocked https://shop.test/sale/boots"]
    );
    ran.prints("1 URL that had 1,200 clicks");
}

#[test]
fn urls_of_other_hosts_count_only_if_the_list_has_none_of_the_sites_own() {
    let (live, folder) = (Server::answering(200, ""), editing(BLOCKS_PRIVATE));
    let review = format!("review {} new.txt --urls list.csv", live.origin);
    folder.write("list.csv", "URL,Clicks\nhttps://blog.test/private,5\n");
    folder.run(&review).exits(1);
    folder.write(
        "list.csv",
        format!("URL,Clicks\nhttps://blog.test/private,5\n{}/,1\n", live.origin),
    );
    folder.run(&review).exits(0).prints_stderr("1 URL of the list is on another host");
}

#[test]
fn rules_past_the_limit_are_seen_in_a_fetched_file() {
    let padding = "# padding\n".repeat(60_000);
    let folder = editing("");
    let harmless = Server::answering(200, &format!("{BLOCKS_PRIVATE}{padding}"));
    folder.run(&format!("review old.txt {}", harmless.origin)).exits(0);
    let slipped = Server::answering(200, &format!("{padding}{BLOCKS_PRIVATE}"));
    folder.run(&format!("review old.txt {}", slipped.origin)).exits(1).prints("500 KiB");
}

#[test]
fn markdown_keeps_a_sites_text_as_text() {
    let new = format!(
        "{BLOCKS_PRIVATE}Disallow: /a`b<img>\nDisallow: [x](http://e.test)@team\nUser-agent: _x_\nDisallow: /"
    );
    let ran = editing(&new).run("review old.txt new.txt --format markdown").exits(0);
    let ran = ran
        .prints("### ⚠️ Check that this is what you meant (robots.txt only)")
        .prints("`` Disallow: /a`b<img> `` (line 3)")
        .prints(r"\_x\_");
    let outside_code: String = ran.out.lines().filter(|line| !line.starts_with("  - ")).collect();
    assert!(!outside_code.contains("@team") && !outside_code.contains("://"), "{outside_code}");
}

#[test]
fn our_own_edits_are_reviewed_too() {
    let folder = editing("User-agent: *\nDisallow: cart\n");
    folder.run("fix new.txt").exits(0).prints_stderr("Check that this is what you meant");
    folder
        .run("ai old.txt --goal no-training --edit")
        .prints_stderr("Check that this is what you meant");
}
