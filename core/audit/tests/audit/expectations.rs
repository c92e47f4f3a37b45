use crate::parse;
use robotscope_audit::key_urls::check_expectations;
use robotscope_core::expectations::{
    Expectation, ExpectationState, ExpectationsError, read_expectations, write_expectations,
};
use robotscope_core::{Failure, Policy, Verdict};
use serde_json::{Value, json};

const VERSION_1: &str = "robotscope-expect 1\n\n[Googlebot]\nallowed https://shop.example/a b#top\n\n\
                         [Screaming Frog SEO Spider]\nblocked /cart\n";

#[test]
fn version_1_opens_whole_and_is_written_back_the_same() {
    let list = read_expectations(VERSION_1.as_bytes()).unwrap();
    assert_eq!(list[0].url, "https://shop.example/a b#top");
    assert_eq!(
        (&*list[1].crawler, list[1].verdict),
        ("Screaming Frog SEO Spider", Verdict::Blocked)
    );
    assert_eq!(write_expectations(&list), VERSION_1);
}

#[test]
fn a_typed_file_needs_no_header() {
    let list = read_expectations("\u{FEFF}# mine\r\n Blocked:\t/cart \r\n".as_bytes()).unwrap();
    assert_eq!((&*list[0].crawler, &*list[0].url), ("Googlebot", "/cart"));
}

#[test]
fn what_cannot_be_read_is_named() {
    let error = |text: &str| read_expectations(text.as_bytes()).unwrap_err();
    assert_eq!(
        error("robotscope-expect 2"),
        ExpectationsError::UnknownVersion { version: "2".into() }
    );
    assert_eq!(error("robotscope-expect 1"), ExpectationsError::Empty);
    assert_eq!(
        error("\nblocked cart"),
        ExpectationsError::BadLine { line: 2, text: "blocked cart".into() }
    );
}

#[test]
fn each_case_of_the_table_has_its_state_and_the_broken_come_first() {
    let table: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/expectation-cases.json"))
            .unwrap();
    let list: Vec<Expectation> = serde_json::from_value(table["cases"].clone()).unwrap();
    let robots = parse(table["file"].as_str().unwrap());
    let report = check_expectations(&robots, &["https://shop.example".into()], &list, None);
    for (case, expectation) in table["cases"].as_array().unwrap().iter().zip(&list) {
        let row = report.rows.iter().find(|row| row.expectation == *expectation).unwrap();
        assert_eq!(json!(row.state), case["state"], "{case}");
        assert!(row.other_site || !expectation.url.contains("www."), "{case}");
    }
    assert!(report.rows.is_sorted_by_key(|row| row.state));
    assert_eq!((report.broken, report.unknown), (3, 2));
}

#[test]
fn whatever_is_met_comes_back_from_its_export_unchanged() {
    let robots = parse("User-agent: *\nDisallow: /cart");
    let urls = [
        "/a",
        " /a",
        "/a ",
        "/a\nb",
        "a",
        "a.example",
        "a.example/b",
        "//a.example/b",
        "",
        "/a #b",
    ];
    let mut met = 0;
    for url in urls {
        for crawler in
            ["Googlebot", "", " a", "a\nb", "a]", "# a", "a #b", "a] #b", "a b", "a/1 [b]"]
        {
            let one = [Expectation::new(url, crawler, Verdict::Allowed)];
            if check_expectations(&robots, &[], &one, None).rows[0].state == ExpectationState::Met {
                assert_eq!(read_expectations(write_expectations(&one).as_bytes()).unwrap(), one);
                met += 1;
            }
        }
    }
    assert_eq!(met, 12);
}

#[test]
fn an_outage_breaks_an_expectation_and_a_failed_fetch_leaves_it_unknown() {
    let state = |policy: Policy| {
        Expectation::new("/", "Googlebot", Verdict::Allowed).state(&policy.access("Googlebot"))
    };
    assert_eq!(state(Policy::Unavailable), ExpectationState::Broken);
    assert_eq!(state(Policy::Unknown(Failure::Dns)), ExpectationState::Unknown);
}

#[test]
fn a_hash_after_white_space_starts_a_comment() {
    let text = "robotscope-expect 1 # ours\n[GPTBot]\t# see [1]\nallowed /a.pdf  # brochure\n\
                blocked /b#top #old";
    let expected = [("/a.pdf", Verdict::Allowed), ("/b#top", Verdict::Blocked)];
    let expected = expected.map(|(url, verdict)| Expectation::new(url, "GPTBot", verdict));
    assert_eq!(read_expectations(text.as_bytes()).unwrap(), expected);
    let report =
        check_expectations(&parse("User-agent: *\nDisallow: /*.pdf$"), &[], &expected[..1], None);
    assert_eq!(report.broken, 1);
}

#[test]
fn an_entry_with_other_text_after_its_url_is_not_met() {
    let entries =
        read_expectations(b"allowed /a.pdf,\nallowed /a.pdf // b\nallowed /a /b\nallowed /a b")
            .unwrap();
    let report =
        check_expectations(&parse("User-agent: *\nDisallow: /*.pdf$"), &[], &entries, None);
    assert_eq!((report.unknown, report.broken), (3, 0));
}

#[test]
fn a_url_of_any_origin_that_the_file_governs_is_of_no_other_site() {
    let origins = ["https://shop.example".into(), "https://www.shop.example".into()];
    let list = ["https://www.shop.example/", "https://cdn.example/"]
        .map(|url| Expectation::new(url, "Googlebot", Verdict::Allowed));
    let rows = check_expectations(&parse(""), &origins, &list, None).rows;
    assert_eq!([rows[0].other_site, rows[1].other_site], [false, true]);
}
