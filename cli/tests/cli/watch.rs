use crate::run::{BLOCKS_PRIVATE, Ran, finish, run, wait_until};
use crate::server::gzip;
use crate::watched_sites::{CLOSED, HANGS_UP, Hook, NOINDEX, STALLS, Watched, site};
use serde_json::json;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;

/// Each site with its gravest row, in the order of their names.
fn gravest(ran: &Ran) -> Vec<String> {
    let mut rows = ran.fields("site level code");
    rows.dedup_by_key(|row| row.split(' ').next().unwrap().to_owned());
    rows.sort();
    rows
}

fn row(number: usize, told: &str) -> String {
    format!("{} {told}", site(number))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path());
    paths.flat_map(|it| if it.is_dir() { files_in(&it) } else { vec![it] }).collect()
}

#[test]
fn five_of_forty_sites_break_and_recover_and_a_webhook_hears_of_each_once() {
    let (watched, hook) = (Watched::sites(40), Hook::start());
    watched.folder.write("keys.txt", format!("indexable {}/boots", site(14)));
    let options = &format!("--expect keys.txt --webhook {}", hook.address);
    watched.file(10, 200, CLOSED);
    watched.file(11, 503, "");
    watched.answers(12, "/", &[(200, NOINDEX)]);
    watched.answers(13, "/", &[(500, "")]);
    watched.answers(14, "/boots", &[(404, "")]);
    watched.file(5, 200, &format!("# deployed today\r\n{BLOCKS_PRIVATE}"));
    for (number, status) in [(6, 503), (7, 404), (8, HANGS_UP)] {
        watched.answers(number, "/robots.txt", &[(status, ""), (200, BLOCKS_PRIVATE)]);
    }
    watched.answers(9, "/", &[(500, ""), (200, "")]);
    let ran = watched.pass(options).exits(1);
    let lost = [12, 13, 14].map(|it| row(it, "stop pages-lost"));
    assert_eq!(
        gravest(&ran),
        [&[row(10, "stop site-closed"), row(11, "stop outage")][..], &lost].concat()
    );
    let messages = hook.messages();
    assert_eq!((messages.len(), &messages[0]["rows"]), (1, &json!(ran.rows())));
    assert!(messages[0]["text"].as_str().unwrap().contains("site-13.test · 1 URL answers 500."));
    watched.assert_silent(options, 0);
    assert_eq!((hook.messages().len(), watched.requests(&(site(0) + "/"))), (0, 3));

    watched.mend_all();
    let recovered = [12, 13, 14].map(|it| row(it, "info pages-recovered"));
    let opened = [row(10, "check site-opened"), row(11, "info answers-again")];
    assert_eq!(gravest(&watched.pass(options).exits(0)), [&opened[..], &recovered].concat());
    watched.assert_silent(options, 0);
    assert_eq!(
        (hook.messages().len(), files_in(&watched.folder.path("state/earlier")).len()),
        (1, 2)
    );
}

#[test]
fn a_failed_delivery_is_said_and_made_up_for_and_the_address_stays_secret() {
    let (watched, hook) = (Watched::sites(1), Hook::start());
    let pass = || finish(watched.command("").env("ROBOTSCOPE_WEBHOOK", &hook.address));
    hook.status.store(500, Relaxed);
    watched.file(0, 200, CLOSED);
    let failed =
        [pass().exits(1), pass().exits(2)].map(|it| it.prints_stderr("webhook: HTTP 500").err);
    assert!(!(failed.concat() + &watched.folder.read("state/watch.json")).contains("secret"));
    hook.status.store(204, Relaxed);
    assert_eq!([pass().exits(0).out, pass().exits(0).out].concat(), "");
    let codes = Vec::from_iter(hook.messages().into_iter().map(|it| it["rows"][0]["code"].clone()));
    assert_eq!(codes, ["site-closed"; 3]);

    run(&format!("watch --test-webhook --webhook {}", hook.address)).exits(0);
    assert_eq!(hook.messages()[0]["rows"], json!([]));
    let refused = watched.pass("--webhook hooks.test/secret").exits(2).prints_stderr("whole URL");
    assert!(!refused.err.contains("secret"));
}

#[test]
fn the_extensions_export_is_a_list_with_labels_key_urls_and_closed_sites() {
    let export = fs::read_to_string("tests/fixtures/export-v1.json").unwrap();
    let watched = Watched::listing(&format!("\u{FEFF}{export}"));
    watched.set("http://shop.example/boots", 404, "", "");
    assert_eq!(
        watched.pass("").exits(1).fields("site label code"),
        ["http://shop.example Boots & Co pages-lost", "http://staging.shop.example null exposed"]
    );
    for (text, message) in [
        (export.replacen("\"version\": 1", "\"version\": 2", 1), "newer Robotscope"),
        (format!("```json\n{export}```"), "damaged"),
        (export[..200].to_owned(), "damaged"),
    ] {
        watched.folder.write("sites.txt", text);
        watched.pass("").exits(2).prints_stderr(message);
    }
}

#[test]
fn a_site_that_stops_redirecting_says_that_the_others_key_urls_are_not_watched() {
    let export = r#"{"format":"robotscope-export","version":1,"sites":[{"entries":[
        {"origin":"http://shop.test","keyUrls":[],"watch":{}},
        {"origin":"http://www.shop.test","keyUrls":[{"url":"http://www.shop.test/a","crawler":"Googlebot","verdict":"allowed"}]}
    ]}]}"#;
    let watched = Watched::listing(export);
    watched.set(
        "http://shop.test/robots.txt",
        301,
        "Location: http://www.shop.test/robots.txt",
        "",
    );
    watched.assert_silent("", 0);
    watched.mend_all();
    assert_eq!(watched.pass("").exits(2).fields("level code"), ["check site-parted"]);
    watched.pass("").exits(2).prints_stderr("http://www.shop.test/a");
}

#[test]
fn after_a_move_to_another_domain_a_path_is_requested_on_the_listed_site() {
    let watched = Watched::listing("http://old.test");
    watched.folder.write("keys.txt", "indexable /boots");
    for (path, to) in [("/robots.txt", "/robots.txt"), ("/", "/"), ("/boots", "/footwear")] {
        watched.set(
            &format!("http://old.test{path}"),
            301,
            &format!("Location: http://new.test{to}"),
            "",
        );
    }
    watched.set("http://new.test/boots", 404, "", "");
    watched.pass("--expect keys.txt").exits(0);
    watched.set("http://old.test/boots", 404, "", "");
    let rows = watched.pass("--expect keys.txt").exits(1).fields("code example");
    assert_eq!(rows[0], "pages-lost http://old.test/boots");
}

#[test]
fn a_key_url_or_a_closed_site_that_is_not_listed_is_an_error() {
    let watched = Watched::sites(1);
    watched.set(&(site(0) + "/robots.txt"), 301, "Location: http://www.test/robots.txt", "");
    watched.folder.write("keys.txt", "allowed http://www.test/a\nallowed http://typo.test/a");
    watched
        .pass("--expect keys.txt")
        .exits(2)
        .prints_stderr("1 key URL is on no listed site")
        .prints_stderr("typo");
    watched.pass("--closed typo.test").exits(2).prints_stderr("typo.test");
    assert_eq!(
        watched.pass("--closed site-0.test --robots-only").exits(1).fields("code"),
        ["exposed"]
    );
}

#[test]
fn closed_paths_are_counted_in_the_sitemaps_of_the_sites_own_host() {
    let watched = Watched::sites(1);
    let sitemaps = format!("Sitemap: {}/index.xml\nSitemap: http://cdn.test/map.txt\n", site(0));
    let index =
        format!("<sitemapindex><sitemap><loc>{}/map.txt</loc></sitemap></sitemapindex>", site(0));
    watched.answers(0, "/index.xml", &[(200, &index)]);
    watched.answers(0, "/map.txt", &[(200, &format!("{0}/blog/a\n{0}/blog/b\n{0}/c", site(0)))]);
    watched.file(0, 200, &format!("{BLOCKS_PRIVATE}Disallow: /blog/\n{sitemaps}"));
    watched.pass("").exits(1).prints("2 URLs of the sitemap are now blocked");
    assert_eq!(watched.requests("http://cdn.test/map.txt"), 0);
}

#[test]
fn sites_that_share_a_failing_file_ask_for_it_once_a_try() {
    let watched = Watched::sites(3);
    let shared = site(0) + "/robots.txt";
    [1, 2].iter().for_each(|&it| {
        watched.set(&(site(it) + "/robots.txt"), 301, &format!("Location: {shared}"), "")
    });
    watched.file(0, 503, "");
    assert_eq!(watched.pass("").exits(1).fields("code"), ["outage"; 3]);
    assert_eq!(watched.requests(&shared), 1 + 2);
}

#[test]
fn a_lost_connection_is_a_stop_in_its_second_pass_and_keeps_the_last_file() {
    let watched = Watched::sites(2);
    watched.file(0, HANGS_UP, "");
    assert_eq!(watched.pass("").exits(2).prints_stderr("could not check").out, "");
    assert_eq!(watched.pass("").exits(1).fields("code"), ["unreachable"]);
    watched.assert_silent("", 2);
    watched.file(0, 200, &format!("{BLOCKS_PRIVATE}Disallow: /*.css"));
    assert_eq!(watched.pass("").exits(1).fields("code")[0], "assets-blocked");
}

#[test]
fn an_alert_that_nobody_read_is_repeated_and_a_refusal_is_no_success() {
    let watched = Watched::sites(1);
    watched.file(0, 200, CLOSED);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(watched.command("").stdout(writer).output().unwrap().status.code(), Some(2));
    assert_eq!(watched.pass("").exits(1).fields("code")[0], "site-closed");
    watched.file(0, 403, "");
    assert_eq!(watched.pass("").exits(2).fields("code"), ["new-unseen"]);
    watched.assert_silent("", 2);
}

#[test]
fn a_second_site_on_a_line_is_not_dropped_in_silence() {
    Watched::listing(&format!("{}, {}\n", site(0), site(1)))
        .pass("")
        .exits(2)
        .prints_stderr(&site(1));
}

#[test]
fn a_stop_is_printed_while_others_stall_and_a_kill_neither_loses_nor_repeats_it() {
    let watched = Watched::sites(3);
    watched.file(0, STALLS, "");
    watched.file(1, 200, CLOSED);
    watched.file(2, 200, &format!("{BLOCKS_PRIVATE}Disallow: /tag"));
    let out = File::create(watched.folder.path("out")).unwrap();
    let mut pass = watched.command("--timeout 60").stdout(out).spawn().unwrap();
    wait_until(&mut pass, || watched.folder.read("state/watch.json").contains("closure"));
    watched.pass("").exits(2).prints_stderr("Another run");
    pass.kill().unwrap();
    pass.wait().unwrap();
    assert!(watched.folder.read("out").contains("site-closed"));
    watched.file(0, 200, BLOCKS_PRIVATE);
    assert_eq!(gravest(&watched.pass("").exits(0)), [row(2, "check paths-blocked")]);
}

#[test]
fn neither_an_endless_body_nor_a_file_that_cannot_be_written_hides_another_sites_stop() {
    let watched = Watched::sites(3);
    // Each empty member of the inner stream takes time to read, and yields nothing.
    let endless = gzip(&gzip(&gzip(b"").repeat(100_000)).repeat(500));
    watched.set(&(site(0) + "/robots.txt"), 200, "Content-Encoding: gzip, gzip, gzip", endless);
    watched.folder.write("state/earlier", "a file where the folder belongs");
    [1, 2].iter().for_each(|&it| watched.file(it, 200, CLOSED));
    let ran = watched
        .pass("")
        .exits(1)
        .prints_stderr("earlier")
        .prints_stderr("site-0.test: could not check");
    assert_eq!(gravest(&ran), [1, 2].map(|it| row(it, "stop site-closed")));
}

#[test]
fn a_version_is_kept_only_for_a_finding_and_the_last_good_one_outlasts_the_others() {
    let watched = Watched::sites(1);
    let kept = || files_in(&watched.folder.path("state/earlier"));
    watched.file(0, 200, &format!("{BLOCKS_PRIVATE}# nonce"));
    watched.assert_silent("", 0);
    assert_eq!(kept().len(), 0);
    watched.file(0, 200, CLOSED);
    watched.pass("").exits(1);
    let good = kept().remove(0);
    for day in 10..40 {
        fs::write(good.with_file_name(format!("299901{day}.before-check.response")), "").unwrap();
    }
    watched.file(0, 200, &format!("{CLOSED}Sitemap: http://other.test/map.xml"));
    watched.pass("").exits(0);
    assert_eq!((kept().len(), fs::read_to_string(good).unwrap().ends_with("# nonce")), (21, true));
}

#[test]
fn a_site_without_a_scheme_is_found_on_http_and_says_that_it_is_closed() {
    let watched = Watched::listing("# clients\nsite-0.test\nsite-0.test/page\n");
    watched.file(0, 200, CLOSED);
    assert_eq!(watched.pass("").exits(1).fields("site code"), ["site-0.test site-closed"]);
    watched.assert_silent("", 0);
}

#[test]
fn it_recovers_from_damaged_files_and_says_so() {
    let watched = Watched::sites(1);
    let is_response = |it: &PathBuf| it.extension().is_some_and(|it| it == "response");
    let response = files_in(&watched.folder.path("state")).into_iter().find(is_response).unwrap();
    fs::write(&response, fs::read_to_string(&response).unwrap().replace("private", "pr\0\0ate"))
        .unwrap();
    assert_eq!(watched.pass("").exits(0).fields("code"), ["earlier-file-lost"]);
    watched.folder.write("state/watch.json", "{");
    watched.file(0, 200, CLOSED);
    assert_eq!(watched.pass("").exits(1).prints_stderr("damaged").fields("code")[0], "site-closed");
    assert_eq!(watched.folder.read("state/watch.json.damaged"), "{");
    watched.assert_silent("", 0);
}

#[test]
fn folders_of_each_version_open_and_repeat_nothing() {
    for version in [1, 2] {
        let watched = Watched::listing("http://shop.example\nhttp://closed.example\n");
        let sample = PathBuf::from(format!("tests/fixtures/watch-folder-v{version}"));
        for file in files_in(&sample) {
            let name = file.strip_prefix(&sample).unwrap().display();
            watched.folder.write(&format!("state/{name}"), fs::read(&file).unwrap());
        }
        watched.set("http://closed.example/robots.txt", 200, "", CLOSED);
        watched.set(
            "http://shop.example/robots.txt",
            200,
            "",
            "User-agent: *\nDisallow: /cart\nDisallow: /*.js",
        );
        let mut rows = watched.pass("").exits(1).fields("site code");
        // The samples' times are ahead of a clock that is set early.
        rows.retain(|it| !it.ends_with("clock-set-back") && !it.ends_with("new-problem"));
        assert_eq!(rows, ["http://shop.example assets-blocked"]);
        assert_eq!(files_in(&watched.folder.path("state/earlier")).len(), 2);
    }
}

#[test]
fn a_site_of_version_1_falls_overdue_and_a_folder_that_is_not_ours_to_write_is_left() {
    let watched = Watched::listing("https://shop.example");
    let state = include_str!("../fixtures/watch-v1.json");
    for (file, text, message) in [
        ("watch.json", r#"{"version":3}"#, "newer Robotscope"),
        ("watch.json", "{", "damaged"),
        ("survey.json", "{}", "contains a survey"),
    ] {
        watched.folder.write(&format!("state/{file}"), text);
        watched.pass("").exits(2).prints_stderr(message);
        assert_eq!(watched.folder.read(&format!("state/{file}")), text);
    }
    fs::remove_file(watched.folder.path("state/survey.json")).unwrap();
    watched.folder.write("state/watch.json", state);
    assert_eq!(watched.pass("").exits(2).fields("level code"), ["check overdue"]);
    assert!(watched.folder.read("state/watch.json").contains("https://gone.example"));
}
