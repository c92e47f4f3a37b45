use crate::{blocks, decided};
use robotscope_core::{MAX_BYTES, Robots};

fn blocks_x(line: impl AsRef<[u8]>) -> bool {
    blocks([b"User-agent: *\n", line.as_ref()].concat(), "Bot", "/x")
}

#[test]
fn keys_are_matched_by_prefix_with_some_misspellings() {
    for key in
        ["DISALLOW", "Disallowed", "Dissallow", "dissalow", "Disalow", "diasllow", "disallaw"]
    {
        assert!(blocks_x(format!("{key}: /x")), "{key}");
    }
    assert!(!blocks_x("Dis-allow: /x"));
    assert!(blocks("User agent: *\nDisallow: /", "Bot", "/"));
    assert!(!blocks("User_agent: *\nDisallow: /", "Bot", "/"));
}

#[test]
fn a_colon_may_be_missing_between_exactly_two_words() {
    assert!(blocks_x("Disallow \t /x # comment"));
    assert!(!blocks_x("Disallow /x y"));
    assert!(blocks_x("Disallow /a:/x"));
}

#[test]
fn a_comment_or_a_nul_ends_the_value() {
    assert!(blocks_x("Disallow: /x#y"));
    assert!(blocks_x("Disallow: /x\0y"));
}

#[test]
fn a_no_break_space_is_not_trimmed() {
    assert!(blocks_x("\x0B Disallow \x0C: \t/x \x0B"));
    assert!(!blocks_x("Disallow:\u{A0}/x"));
}

#[test]
fn line_ends_may_be_mixed() {
    assert_eq!(decided("#\r\n#\n\rUser-agent: *\rDisallow: /", "Bot", "/"), -5);
}

#[test]
fn one_byte_order_mark_is_skipped_even_if_partial() {
    let blocks_after =
        |mark: &[u8]| blocks([mark, b"User-agent: *\nDisallow: /"].concat(), "Bot", "/");
    assert!(blocks_after(b"\xEF\xBB\xBF") && blocks_after(b"\xEF\xBB") && blocks_after(b"\xEF"));
    assert!(!blocks_after(b"\xEF\xBB\xBF\xEF\xBB\xBF") && !blocks_after(b"\xBB"));
}

#[test]
fn a_long_line_is_cut_and_still_used() {
    let kept = "a".repeat(16_663 - "Disallow: /".len());
    let file = format!("User-agent: *\nDisallow: /{kept}b");
    assert!(blocks(&file, "Bot", &format!("/{kept}")));
    assert!(!blocks(&file, "Bot", &format!("/{}", &kept[1..])));
}

#[test]
fn only_the_first_500_kib_count() {
    let rule = "Disallow: /x";
    let padding = "\n".repeat(MAX_BYTES - "User-agent: *".len() - rule.len());
    let file = format!("User-agent: *{padding}{rule}");
    assert!(!Robots::parse(file.as_bytes()).is_truncated());
    let longer = format!("{file}yz\nDisallow: /lost");
    assert!(Robots::parse(longer.as_bytes()).is_truncated());
    assert!(blocks(&longer, "Bot", "/x") && !blocks(&longer, "Bot", "/lost"));
}
