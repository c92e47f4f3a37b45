use crate::run::{BLOCKS_PRIVATE, Folder, run};
use crate::server::{Server, respond};
use serde_json::Value;

#[test]
fn each_case_of_the_table_has_its_three_answers() {
    let table = include_str!("../../../core/tests/fixtures/ai-cases.json");
    for case in serde_json::from_str::<Value>(table).unwrap()["cases"].as_array().unwrap() {
        let served = case.clone();
        let server = Server::start(move |request, stream| {
            let text = |name: &str| served[name].as_str().unwrap_or_default();
            if request.target() == "/robots.txt" {
                let status = served["status"].as_u64().unwrap_or(200) as u16;
                return respond(stream, status, "", text("file"));
            }
            let headers = served["headers"].as_object().into_iter().flatten();
            let headers =
                headers.map(|(name, value)| format!("{name}: {}\r\n", value.as_str().unwrap()));
            respond(
                stream,
                200,
                &String::from_iter(headers),
                format!("<!doctype html>{}", text("head")),
            )
        });
        let [path, day, name] = ["path", "day", "name"].map(|key| case[key].as_str().unwrap());
        let ran = run(&format!("ai {}{path} --date {day} --format jsonl", server.origin));
        let ran = ran.exits(if case["states"]["training"] == "unknown" { 2 } else { 0 });
        let mut states = ran.fields("purpose state");
        states.dedup();
        let expected = ["training", "search", "assistants"]
            .map(|purpose| format!("{purpose} {}", case["states"][purpose].as_str().unwrap()));
        assert_eq!(states, expected, "{name}");
        for (operator, standing) in case["standings"].as_object().unwrap() {
            let row = format!("{operator} {}", standing.as_str().unwrap());
            assert!(ran.fields("purpose operator standing").contains(&row), "{name}: {row}");
        }
    }
}

#[test]
fn a_file_is_judged_for_a_path_and_says_that_no_page_was_read() {
    let folder = Folder::with(&[("robots.txt", BLOCKS_PRIVATE)]);
    folder
        .run("ai robots.txt")
        .exits(0)
        .prints("Training: allowed")
        .prints_stderr("based on robots.txt only");
    folder
        .run("ai robots.txt --url /private/a")
        .prints("Training: not allowed")
        .prints("Blocked: GPTBot (line 2)");
    folder.run("ai robots.txt --url private").exits(2).prints_stderr("starts with /");
    folder.run("ai robots.txt --date 2027-02-30").exits(2).prints_stderr("Give a day");
}

#[test]
fn the_noindex_of_a_bot_filter_s_page_is_not_the_site_s() {
    let server = Server::start(|request, stream| match request.target() {
        "/robots.txt" => respond(stream, 200, "", BLOCKS_PRIVATE),
        _ => respond(stream, 200, "", "<meta name=robots content=noindex>Your support ID is 7"),
    });
    let ran = run(&format!("ai {}/story", server.origin));
    ran.prints("AI search: allowed").prints_stderr("A bot filter answered");
}

#[test]
fn a_goal_fails_until_its_edit_is_made() {
    let folder = Folder::with(&[("robots.txt", BLOCKS_PRIVATE)]);
    folder.run("ai robots.txt --goal open").exits(0).prints("Nothing in robots.txt conflicts");
    let ran = folder.run("ai robots.txt --goal no-training --format jsonl").exits(1);
    assert_eq!(ran.fields("purpose code"), ["training still-let-in", "training token-missing"]);
    let edit = folder.run("ai robots.txt --goal no-training --edit").exits(0);
    folder.write("edited.txt", edit.prints_stderr("+ User-agent: GPTBot").out);
    folder.run("ai edited.txt --goal no-training").exits(0);
    folder.run("ai edited.txt --goal open").exits(1).prints("Blocked from the whole site");
}

#[test]
fn the_check_accepts_an_edit_that_keeps_gemini_only_if_told_so() {
    let folder = Folder::with(&[("robots.txt", BLOCKS_PRIVATE)]);
    let check = "ai robots.txt --goal block-training";
    folder.run(&format!("{check} --also keep-gemini")).exits(1);
    folder.run(&format!("{check} --also keep-gemini --edit --write")).exits(0);
    folder.run(&format!("{check} --also keep-gemini")).exits(0);
    folder.run(check).exits(1).prints("Google-Extended");
}

#[test]
fn a_page_that_redirects_is_judged_where_it_ends() {
    let server = Server::start(|request, stream| match request.target() {
        "/robots.txt" => respond(stream, 200, "", BLOCKS_PRIVATE),
        "/old" if request.user_agent().contains("Chrome/140") => respond(stream, 200, "", "Page"),
        "/old" => respond(stream, 302, "Location: /private/new\r\n", ""),
        _ => respond(stream, 200, "", "Page"),
    });
    let url = format!("{}/old", server.origin);
    run(&format!("ai {url}")).prints("AI search: not allowed").prints_stderr("/private/new");
    run(&format!("ai {url} --fetch --agent PerplexityBot")).exits(1).prints("Redirected elsewhere");
}

fn refusing_page(is_refused: fn(&str) -> bool) -> Server {
    Server::start(move |request, stream| match request.target() {
        "/robots.txt" => respond(stream, 200, "", BLOCKS_PRIVATE),
        _ => respond(stream, if is_refused(request.user_agent()) { 403 } else { 200 }, "", "Page"),
    })
}

#[test]
fn a_goal_is_not_met_by_a_page_that_was_refused() {
    let origin = refusing_page(|_| true).origin;
    run(&format!("ai {origin}/story --goal open")).exits(2).prints_stderr("HTTP 403");
    run(&format!("ai {origin}/robots.txt --goal open")).exits(0);
}

#[test]
fn fetching_finds_the_crawler_that_the_server_refuses() {
    let fetch = |server: Server, agents: &str| {
        run(&format!("ai {}/story --fetch {agents} --format jsonl", server.origin))
    };
    let refuses_one = || refusing_page(|agent| agent.contains("PerplexityBot"));
    assert_eq!(
        fetch(refuses_one(), "--agent OAI-SearchBot --agent PerplexityBot")
            .exits(1)
            .fields("agent status treatment"),
        ["null 200 same", "PerplexityBot 403 refused", "OAI-SearchBot 200 same"]
    );
    fetch(refuses_one(), "--agent OAI-SearchBot").exits(0);
    fetch(refusing_page(|_| true), "--agent OAI-SearchBot").exits(2);
    Folder::with(&[("robots.txt", "")])
        .run("ai robots.txt --fetch")
        .exits(2)
        .prints_stderr("full URL");
}
