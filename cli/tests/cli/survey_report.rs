use crate::run::{BLOCKS_PRIVATE, Folder, HAS_GAP, finish};
use serde_json::{Value, json};
use std::fs;

fn collection() -> Folder {
    Folder::with(&[
        ("files/a.test.txt", HAS_GAP),
        ("files/b.test.robots.txt", &format!("{BLOCKS_PRIVATE}User-agent: GPTBot\nDisallow: /\n")),
        ("files/c.test/robots.txt", "User-agent: *\nDisallow: /\nUser-agent: GPTBot\nAllow: /\n"),
        ("files/d.test.txt", &format!("{BLOCKS_PRIVATE}User-agent: Googlebot\nAllow: /\n")),
        ("files/e.test.txt", ""),
    ])
}

#[test]
fn rows_spell_out_how_each_crawler_matched() {
    let ran =
        collection().run("survey report files --agent GPTBot --agent Applebot --format jsonl");
    let rows = [
        "a.test GPTBot named allowed open 1",
        "a.test Applebot wildcard allowed partial 0",
        "b.test GPTBot named blocked closed 0",
        "b.test Applebot wildcard allowed partial 0",
        "c.test GPTBot named allowed open 0",
        "c.test Applebot wildcard blocked closed 0",
        "d.test GPTBot wildcard allowed partial 0",
        "d.test Applebot fallback allowed open 0",
        "e.test GPTBot none allowed open 0",
        "e.test Applebot none allowed open 0",
    ];
    assert_eq!(ran.exits(0).fields("site agent match verdict reach gaps"), rows);
}

#[test]
fn each_share_has_its_numerator_denominator_and_definition() {
    let folder = collection();
    let ran = folder.run("survey report files --agent GPTBot --out report").exits(0);
    ran.prints("gap for an AI crawler: 50.0% (1 of 2)\n  Files in which").prints("60.0% (3 of 5)");
    let summary: Value = serde_json::from_str(&folder.read("report/summary.json")).unwrap();
    let share = |it: &Value| json!([it["share"], it["numerator"], it["denominator"]]);
    let shares: Value = summary["shares"].as_array().unwrap().iter().map(share).collect();
    let expected = json!([
        ["has-file", 5, 5],
        ["names-ai", 3, 5],
        ["closed-to-training", 2, 5],
        ["gaps", 1, 2]
    ]);
    assert_eq!(shares, expected);
    let crawler = json!({
        "agent": "GPTBot", "closed": 1, "partial": 1, "open": 3,
        "named": 3, "fallback": 0, "wildcard": 1, "none": 1, "with_gaps": 1,
    });
    assert_eq!(summary["crawlers"], json!([crawler]));
}

#[test]
fn the_report_gives_the_same_bytes_each_time() {
    let folder = collection();
    (0..600).for_each(|n| folder.write(&format!("files/{n}.test.txt"), &HAS_GAP[n % 2..]));
    let report = |out: &str| {
        let printed = folder.run(&format!("survey report files --agent GPTBot --out {out}")).out;
        ["report.html", "rows.csv", "summary.json"]
            .map(|f| folder.read(&format!("{out}/{f}")))
            .concat()
            + &printed
    };
    assert!(report("one") == report("two"));
    assert_eq!(folder.read("one/rows.csv").lines().count(), 606);
}

#[test]
fn the_page_is_self_contained_and_a_sites_text_stays_text() {
    let folder = Folder::with(&[("files/a&b.txt", &HAS_GAP.replace("private", "<script>"))]);
    folder.run("survey report files --out report --lang de").exits(0);
    let page = folder.read("report/report.html");
    for expected in ["lang=\"de\"", "a&#38;b", "Disallow: /&#60;script&#62;", "<svg"] {
        assert!(page.contains(expected), "{expected}");
    }
    for unwanted in ["<script", "src=", "href=", "url("] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn an_analysis_cut_short_is_counted_apart() {
    let rules: String = (0..10_000).map(|n| format!("Disallow: /{n}/\n")).collect();
    let groups: String = (0..8_000).map(|n| format!("User-agent: b{n}\nAllow: /{n}\n")).collect();
    let folder = collection();
    folder.write(
        "files/f.test.txt",
        format!("User-agent: *\n{rules}User-agent: GPTBot\nAllow: /\n{groups}"),
    );
    let ran = folder.run("survey report files").exits(2).prints("1  Analysis cut short");
    ran.prints("(1 of 2)").prints("Out of 5 sites");
}

#[test]
fn a_version_1_folder_opens() {
    let folder = Folder::with(&[]);
    let mut command = folder.command("survey report --agent GPTBot --format jsonl");
    let ran = finish(command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/survey-v1")));
    let rows = ["shop.example 1 file 200 null 1", "gone.example 2 failed null dns null"];
    assert_eq!(ran.exits(0).fields("site rank state status cause gaps"), rows);
}

#[test]
fn a_folder_without_files_is_refused() {
    let folder = Folder::with(&[("files/notes.md", "")]);
    folder.run("survey report files").exits(2).prints_stderr("neither a survey nor");
    folder.run("survey report missing").exits(2).prints_stderr("Cannot read missing");
}

#[test]
fn a_failed_write_names_its_file_and_leaves_the_last_report_whole() {
    let folder = collection();
    folder.run("survey report files --out report").exits(0);
    let read_all =
        || ["rows.csv", "summary.json"].map(|name| folder.read(&format!("report/{name}")));
    let before = read_all();
    folder.write("files/f.test.txt", HAS_GAP);
    fs::remove_file(folder.path("report/report.html")).unwrap();
    fs::create_dir(folder.path("report/report.html")).unwrap();
    folder.run("survey report files --out report").exits(2).prints_stderr("report.html");
    assert_eq!(read_all(), before);
    assert_eq!(fs::read_dir(folder.path("report")).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn a_report_keeps_the_permissions_and_symlinks_of_the_last() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = collection();
    folder.write("report/rows.csv", "old");
    folder.write("public/index.html", "old");
    fs::set_permissions(folder.path("report/rows.csv"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("../public/index.html", folder.path("report/report.html")).unwrap();
    symlink("../public/not-yet.json", folder.path("report/summary.json")).unwrap();
    folder.run("survey report files --out report").exits(0);
    let mode = fs::metadata(folder.path("report/rows.csv")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o640);
    for (file, text) in [
        ("report/rows.csv", "site,"),
        ("public/index.html", "<html"),
        ("public/not-yet.json", "sites"),
    ] {
        assert!(folder.read(file).contains(text), "{file}");
    }
    assert!(folder.path("report/report.html").is_symlink());
}
