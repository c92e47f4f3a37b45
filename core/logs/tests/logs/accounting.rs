//! No line is lost, and none is counted twice unnoticed.

use crate::support::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use robotscope_logs::*;

/// Every line of every sample that is laid out in lines.
fn sample_lines() -> Vec<String> {
    let shapes = format!("{FIXTURES}/../shapes");
    let files = [FIXTURES, &shapes].into_iter().flat_map(|it| std::fs::read_dir(it).unwrap());
    let mut paths = Vec::from_iter(files.map(|it| it.unwrap().path()));
    paths.retain(|it| it.extension().is_some_and(|it| it == "log" || it == "ndjson"));
    paths.sort();
    let texts = paths.iter().map(|it| std::fs::read_to_string(it).unwrap());
    texts.flat_map(|text| Vec::from_iter(text.lines().map(String::from))).collect()
}

/// Whole, or with a piece replaced.
fn any_line() -> impl Strategy<Value = String> {
    let damage = prop::option::of((0..400usize, 0..400usize, "[ \",;{}\\[\\]\t:=#a/\\\\]{0,3}"));
    (prop::sample::select(sample_lines()), damage).prop_map(|(line, damage)| {
        let Some((from, length, filling)) = damage else { return line };
        let (start, rest) = (line.chars().take(from), line.chars().skip(from + length));
        start.chain(filling.chars()).chain(rest).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 256,
        rng_seed: RngSeed::Fixed(26),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn read_skipped_and_unread_lines_add_up_to_those_given(
        lines in prop::collection::vec(any_line(), 0..20),
        end in "\n|\r\n",
        piece in 1..5000usize,
    ) {
        let text = line(BROWSER, "/") + &String::from_iter(lines.iter().map(|it| it.clone() + &end));
        let summary = read_in_pieces(&[text.as_bytes()], by(""), piece).summary;
        let LineCounts { read, skipped, unread } = summary.lines;
        prop_assert_eq!(read + skipped + unread, lines.len() as u64 + 1);
        prop_assert_eq!(read, summary.amount.requests);
        prop_assert!(unread == 0 || summary.answer != LogAnswer::Obeyed);
    }

    #[test]
    fn the_short_cut_for_combined_lines_reads_what_the_general_reader_does(
        start in "(shop\\.example(:443)? )?(192\\.0\\.2\\.7|2001:db8::1|::1)",
        target in "/[ab ?=%]{0,4}a|https://blog\\.example/a|\\*",
        rest in "(200|404|000) (-|0|512) \"(-||https://a\\.example/|android-app://b|b)\"",
        agent in prop::sample::select(&[GOOGLEBOT, BROWSER, "-", "", "GoogleOther", "Sogou web spider/4.0"][..]),
        forwarded in "( \"(-|192\\.0\\.2\\.9|192\\.0\\.2\\.7, 10\\.0\\.0\\.1)\")?( (0\\.004|17|rt=1|blog\\.example|host=\"a\\.example\"|app\\.sock|\\[x\\])){0,4}",
    ) {
        let text = format!("{start} - - [01/Mar/2026:12:00:00 +0100] \"GET {target} HTTP/1.1\" {rest} \"{agent}\"{forwarded}");
        let summary = |text: String| {
            let addresses = vec![("Googlebot".into(), AddressList::read(b"192.0.2.7").unwrap())];
            let it = read(text, LogOptions { addresses, ..by("Disallow: /") }).summary;
            (it.refusal, it.notes, it.lines, it.hosts, it.amount, it.period, it.crawlers, it.violations)
        };
        prop_assert_eq!(summary(text.replacen("] ", "]  ", 1)), summary(text));
    }
}

fn day(seconds: std::ops::Range<u32>, status: &str) -> String {
    let at = |second| format!("{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60);
    let request =
        |second| line(GOOGLEBOT, "/a").replace("12:00:00", &at(second)).replace("200", status);
    seconds.map(request).collect()
}

#[test]
fn files_that_share_requests_are_named_wherever_they_overlap() {
    let warnings = |one: &str, other: &str| {
        let summary = read_in_pieces(&[one.as_bytes(), other.as_bytes()], by(""), 1 << 16).summary;
        summary.notes[..summary.warnings].to_vec()
    };
    let overlap = [LogNote::Overlap { name: "1.log".into(), other: "0.log".into() }];
    for (one, other) in
        [(0..9, 0..9), (0..9, 8..20), (8..20, 0..9), (5..9, 0..20), (0..40_000, 900..950)]
    {
        assert_eq!(warnings(&day(one, "200"), &day(other, "200")), overlap);
    }
    assert_eq!(warnings(&day(0..9, "200"), &day(9..20, "200")), []);
    assert_eq!(warnings(&day(0..9, "301"), &day(0..9, "200")), []);
    let by_chance = day(20..22, "200") + &day(5..6, "200") + &day(22..24, "200");
    assert_eq!(warnings(&day(0..9, "200"), &by_chance), []);
    let text = |name| String::from_utf8(fixture(name)).unwrap();
    assert_eq!(warnings(&text("caddy.ndjson"), &text("iis-w3c.log")), overlap);
}

#[test]
fn every_unknown_crawlers_request_is_counted_past_the_limit_on_names() {
    let text = String::from_iter((0..1_200).map(|at| line(&format!("Some{at}Bot/1.0"), "/")));
    let notes = read(text, by("")).summary.notes;
    assert!(
        matches!(&notes[..], [LogNote::UnknownCrawlers { count: 1_200, names }] if names.ends_with('…'))
    );
}
