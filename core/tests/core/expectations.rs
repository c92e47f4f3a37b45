use robotscope_core::Verdict;
use robotscope_core::expectations::{ExpectationsError, read_expectations, write_expectations};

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
