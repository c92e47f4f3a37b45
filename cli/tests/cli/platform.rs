//! What the edit commands, `lint` and `review` do about a site's platform.

use crate::platforms::{CLOUDFLARE, SHOPIFY, SQUARESPACE};
use crate::run::{BLOCKS_PRIVATE, Folder};
use crate::server::Server;

#[test]
fn an_edit_prints_the_whole_file_and_names_the_platform_and_the_switch() {
    let file = format!("{CLOUDFLARE}\n{SHOPIFY}");
    let folder = Folder::with(&[("robots.txt", &file)]);
    let ran = folder.run("ai robots.txt --goal open --edit").exits(1);
    assert_eq!(ran.out, file);
    ran.prints_stderr("likely Shopify").prints_stderr("CCBot, GPTBot").prints_stderr("Bot traffic");
    folder.run("ai robots.txt --goal open").exits(1).prints("Bot traffic");
    let own = folder.run("ai robots.txt --goal open --edit --own-block --platform wix").exits(0);
    assert!(!own.prints_stderr("Platform: Wix").out.contains("GPTBot\nDisallow: /\n"));
}

#[test]
fn the_lines_to_add_give_the_verdicts_of_the_whole_edit() {
    let folder = Folder::with(&[("robots.txt", SHOPIFY)]);
    let edit =
        |more: &str| folder.run(&format!("ai robots.txt --goal block-training --edit {more}"));
    folder.write("whole.txt", edit("").exits(0).prints_stderr("robots.txt.liquid").out);
    let added = edit("--print added").exits(0).prints("# Keep the next line").out;
    folder.write("pasted.txt", format!("{SHOPIFY}{added}"));
    folder.run("diff whole.txt pasted.txt").exits(0);
    edit("--print template").exits(0).prints("robots.default_groups").prints(&added);
    assert_eq!(
        edit("--print added --platform squarespace").exits(2).prints_stderr("checkboxes").out,
        ""
    );
    edit("--print template --platform wix").exits(2);
    folder.run("ai robots.txt --goal open --print added").exits(2);
}

#[test]
fn a_file_without_the_block_is_reviewed_with_it() {
    let live = format!("{CLOUDFLARE}\n{BLOCKS_PRIVATE}");
    let folder = Folder::with(&[("live.txt", &live)]);
    let own = folder.run("fix live.txt --print own").exits(0).out;
    assert_eq!(own, BLOCKS_PRIVATE);
    folder.write("own.txt", own);
    let site = Server::answering(200, &live);
    let review = |old: &str| folder.run(&format!("review {old} own.txt --format jsonl"));
    assert_eq!(review(&site.origin).exits(0).prints_stderr("Cloudflare").out, "");
    review(&format!("--own-block {}", site.origin)).prints("GPTBot");
    review("live.txt").prints("GPTBot");
}

#[test]
fn lint_counts_no_stock_line() {
    let cancelled = format!("{CLOUDFLARE}User-agent: *\nDisallow: /\n");
    let folder = Folder::with(&[("robots.txt", SQUARESPACE), ("cancelled.txt", &cancelled)]);
    folder
        .run("lint robots.txt")
        .exits(0)
        .prints("2 findings come from the standard lines of Squarespace");
    assert_eq!(
        folder.run("lint robots.txt --format jsonl").exits(0).fields("severity"),
        ["note"; 2]
    );
    folder.run("lint robots.txt --platform other").exits(1);
    folder.run("lint cancelled.txt").exits(1).prints("cancels your").prints("Bot traffic");
}
