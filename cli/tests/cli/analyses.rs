//! `lint`, `gaps`, `diff` and `fix`.

use crate::run::{BLOCKS_PRIVATE, Folder, HAS_GAP, OWN_USER_AGENT, run};
use crate::server::{Server, refusing, respond};

fn on(robots: &str) -> Folder {
    Folder::with(&[("robots.txt", robots), ("plain.txt", BLOCKS_PRIVATE)])
}

#[test]
fn lint_marks_the_place_in_the_line() {
    let folder = on("\u{FEFF}User-agent: *\r\n\tDisalow: /café\r\n");
    let ran = folder.run("lint robots.txt").exits(1).prints("--> robots.txt:2:2");
    ran.prints("2 |  Disalow: /café\n  |  ^^^^^^^\n").prints("Fix: ");
    let ran = folder.run("lint robots.txt --format jsonl").exits(1);
    assert_eq!(ran.fields("code severity line"), ["misspelt-key warning 2"]);
    assert!(ran.fields("message")[0].contains("Disalow"));
    folder.run("lint plain.txt").exits(0).prints("No problems");
    on("User-agent: *\nCrawl-delay: 5\n").run("lint robots.txt").exits(0).prints("Notes: 1");
}

#[test]
fn lint_text_stays_short_on_thousands_of_findings_and_endless_lines() {
    let lines: String = (0..3000).map(|n| format!("Disalow: /{n}/\n")).collect();
    let folder = on(&format!("User-agent: *\n{lines}Disallow: {}", "é".repeat(200_000)));
    assert!(folder.run("lint robots.txt").exits(1).prints("2,995 more").out.len() < 10_000);
    let codes = folder.run("lint robots.txt --format jsonl").fields("code");
    assert_eq!(codes.iter().filter(|code| *code == "misspelt-key").count(), 3000);
}

#[test]
fn gaps_name_the_crawler_the_path_and_the_line() {
    let folder = on(HAS_GAP);
    let ran = folder.run("gaps robots.txt --format jsonl").exits(1);
    assert_eq!(ran.fields("agent path line"), ["GPTBot /private 2"]);
    folder
        .run("gaps robots.txt")
        .prints("GPTBot (line 4)\n  A crawler with its own group ignores the * group, so 1 rule");
    folder.run("gaps plain.txt").exits(0).prints("No inheritance gaps");
}

#[test]
fn names_times_gaps_is_cut_short_and_says_so() {
    let long = "x".repeat(8_000);
    let rules: String = (0..20).map(|n| format!("Disallow: /{n}/{long}\n")).collect();
    let names: String = (0..400).map(|n| format!("User-agent: bot{n}\n")).collect();
    let folder = on(&format!("User-agent: *\n{rules}{names}Allow: /\n"));
    let mut command = folder.command("gaps robots.txt --format jsonl");
    crate::run::finish(command.stdout(std::process::Stdio::null()))
        .exits(2)
        .prints_stderr("cut short");
    assert!(folder.run("gaps robots.txt").exits(1).out.len() < 20_000);
}

#[test]
fn diff_lists_each_crawler_whose_verdict_changes() {
    let folder = on(HAS_GAP);
    let ran = folder.run("diff plain.txt robots.txt --format jsonl").exits(1);
    let fields = "agent path before after before_line after_line";
    assert_eq!(ran.fields(fields), ["GPTBot /private blocked allowed 2 5"]);
    folder.run("diff robots.txt plain.txt").prints("GPTBot\n  Becomes blocked\n    /private");
    folder.run("diff plain.txt robots.txt --agent Googlebot").exits(0).prints("No verdict changes");
}

#[test]
fn diff_fetches_as_the_users_own_crawler() {
    let site = Server::start(|request, stream| {
        respond(stream, 200, "", if request.user_agent() == "MyBot" { "" } else { BLOCKS_PRIVATE })
    });
    let agents = "--agent Googlebot --agent MyBot --agent GPTBot";
    let ran = on("").run(&format!("diff {}/a/page plain.txt {agents} --format jsonl", site.origin));
    assert_eq!(ran.fields("agent after"), ["MyBot blocked"]);
    assert_eq!(site.targets(), ["/robots.txt", "/robots.txt"]);
}

#[test]
fn fix_prints_the_file_and_what_changes() {
    let folder = on(
        "# ours\r\nUser-agent: *\r\nDisallow: /private\r\nSite-map: https://a.test/m\r\n\r\nUser-agent: GPTBot\r\nAllow: /\r\n",
    );
    let safe = folder.run("fix robots.txt --safe").exits(0).prints_stderr("No verdict changes");
    assert_eq!(safe.out, folder.read("robots.txt").replace("Site-map", "Sitemap"));
    for gaps in ["repeat", "delete"] {
        let ran =
            folder.run(&format!("fix robots.txt --gaps {gaps}")).exits(0).prints("# ours\r\n");
        assert_eq!(ran.out.contains("GPTBot"), gaps == "repeat");
        folder.write("fixed.txt", ran.prints_stderr("GPTBot\n  Becomes blocked").out);
        folder.run("gaps fixed.txt").exits(0);
    }
    assert_eq!(folder.run("fix plain.txt").prints_stderr("stays as it is").out, BLOCKS_PRIVATE);
}

#[test]
fn fix_keeps_the_tail_past_the_size_limit_or_prints_nothing() {
    let padded =
        |lines| format!("{BLOCKS_PRIVATE}{}# the end\n", format!("#{:999}\n", "").repeat(lines));
    let site = Server::answering(200, &padded(600));
    assert!(run(&format!("fix {}", site.origin)).out == padded(600));
    assert_eq!(on(&padded(22_000)).run("fix robots.txt").exits(2).prints_stderr("20 MB").out, "");
}

#[test]
fn a_site_without_a_file_has_no_rules() {
    let origin = Server::answering(404, "").origin;
    for (command, status) in [("lint", 0), ("gaps", 0), ("diff plain.txt", 1), ("fix", 2)] {
        on("").run(&format!("{command} {origin}")).exits(status).prints_stderr("HTTP 404");
    }
}

#[test]
fn a_file_that_could_not_be_seen_gets_no_pass() {
    let sites = [
        (Server::answering(503, "").origin, "HTTP 503"),
        (Server::answering(403, "").origin, OWN_USER_AGENT),
        (format!("http://{}", refusing()), "refused the connection"),
    ];
    for (origin, reason) in sites {
        for command in ["lint", "gaps", "diff plain.txt", "fix"] {
            assert_eq!(
                on("").run(&format!("{command} {origin}")).exits(2).prints_stderr(reason).out,
                ""
            );
        }
    }
}

#[test]
fn fix_says_that_there_is_no_file_only_if_the_site_does() {
    let fix = |status| run(&format!("fix {}", Server::answering(status, "").origin)).exits(2);
    fix(404).prints_stderr("no file");
    for status in [403, 503] {
        let ran = fix(status).prints_stderr("robots.txt could not be read");
        assert!(!ran.err.contains("no file to") && !ran.err.contains("no robots.txt"), "{ran:?}");
    }
}

#[test]
fn edits_are_reviewed_with_the_key_urls() {
    let file = "User-agent: *\nDisallow: products/\n";
    let keys = "allowed /products/boots\n[GPTBot]\nallowed /docs/\n";
    let folder = Folder::with(&[("robots.txt", file), ("keys", keys)]);
    let held = folder.run("fix robots.txt --expect keys").exits(0);
    assert_eq!(
        held.prints_stderr("A key URL that must stay allowed").prints_stderr("--also 2").out,
        file
    );
    folder.run("fix robots.txt --expect keys --also 2").prints("/products/").prints_stderr("Stop:");

    let goal = "ai robots.txt --goal no-training --edit --expect keys";
    assert!(!folder.run(goal).exits(1).prints_stderr("--also GPTBot").out.contains("GPTBot"));
    folder.run(&format!("{goal} --also GPTBot")).prints("GPTBot").prints_stderr("Stop:");
    folder.run("ai robots.txt --expect keys").exits(2);
}
