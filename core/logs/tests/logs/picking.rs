use crate::support::*;
use robotscope_logs::*;

fn picks([url, agent, time, host]: [&str; 4], shape: Option<&str>) -> LogOptions {
    let [time, host] = [time, host].map(|it| Some(it.to_owned()));
    let (url, agent, shape) = (url.into(), agent.into(), shape.map(String::from));
    let fields = vec![LogFields { shape, url, agent, time, host, ..LogFields::default() }];
    LogOptions { fields, ..by("Disallow: /a") }
}

#[test]
fn an_unknown_format_is_sampled_and_then_read_by_the_picked_fields() {
    for (text, fields) in [
        ("HIT|1772366400000|https://shop.example/a|UA|shop.example", ["3", "4", "2", "5"]),
        ("1772366400|shop.example/a|UA|shop.example", ["2", "3", "1", "4"]),
        ("2026-03-01 12:00:00 shop.example /a UA", ["4", "5", "1", "3"]),
        (
            r#"{"t":1772366400,"r":{"p":"/a","h":"shop.example"},"b":"Googlebot"}"#,
            ["r.p", "b", "t", "r.h"],
        ),
        (
            "Zeit;Seite;Programm;Rechner\n1.3.2026 12:00;/a;\"UA\";shop.example",
            ["Seite", "Programm", "Zeit", "Rechner"],
        ),
        (r#"{"log":"x|1772366400|/a|Googlebot|shop.example"}"#, ["3", "4", "2", "5"]),
    ] {
        let text = text.replace("UA", GOOGLEBOT);
        let unread = read(&text, by("")).summary;
        assert_eq!(unread.refusal, Some(LogRefusal::NoRequests), "{text}");
        let sample = unread.sample.unwrap();
        let url = sample.fields.iter().find(|it| it.name == fields[0]).unwrap();
        assert!(url.values[0].ends_with("/a"), "{text}");
        for shape in [None, Some(&*sample.shape)] {
            let log = read(&text, picks(fields, shape));
            assert_eq!(
                (rows(&log), log.summary.doubts),
                (vec![("Googlebot", 1, 0, 1)], 0),
                "{text}"
            );
            assert_eq!(log.summary.period.unwrap().first, 1_772_366_400, "{text}");
            assert_eq!(log.summary.judged_hosts, ["shop.example"]);
        }
    }
}

#[test]
fn remembered_picks_leave_other_formats_alone() {
    let remembered = || picks(["5", "2", "4", "1"], Some("9"));
    assert_eq!(rows(&read(line(GOOGLEBOT, "/a"), remembered())), [("Googlebot", 1, 100, 1)]);
    let other = read("a|b|c|d|/a|f", remembered()).summary;
    assert_eq!(other.refusal, Some(LogRefusal::NoRequests));
}

#[test]
fn a_user_agent_under_an_unusual_name_can_be_picked() {
    let text = r#"{"url":"/a","status":200,"bytes":7,"who":"Googlebot","ts":1772366400,"h":"shop.example"}"#;
    let unnamed = read(text, by("")).summary;
    assert_eq!(unnamed.refusal, Some(LogRefusal::NoAgents));
    let log = read(text, picks(["url", "who", "ts", "h"], Some(&unnamed.sample.unwrap().shape)));
    assert_eq!(rows(&log), [("Googlebot", 1, 7, 1)]);
}
