use crate::support::*;
use robotscope_logs::*;

fn on(host: &str) -> String {
    format!("{host} {}", line(GOOGLEBOT, "/a"))
}

fn read_for(text: &str, hosts: &[&str], are_hosts_chosen: bool) -> LogSummary {
    let hosts = hosts.iter().map(|&host| host.into()).collect();
    read(text, LogOptions { hosts, are_hosts_chosen, ..by("Disallow: /b") }).summary
}

#[test]
fn a_log_of_several_hosts_asks_which() {
    let text = ["shop.example:443", "SHOP.example:80", "blog.example:443"].map(on).concat();
    for unanswered in [read_for(&text, &[], false), read_for(&text, &["other.example"], false)] {
        assert_eq!(
            (unanswered.refusal, unanswered.crawlers),
            (Some(LogRefusal::WhichHost), vec![])
        );
        assert_eq!(unanswered.hosts[0], LogHost { name: "shop.example".into(), requests: 2 });
    }
    let summary = read_for(&text, &["https://shop.example"], false);
    assert_eq!(
        (summary.crawler_requests, summary.notes),
        (2, vec![LogNote::OtherHosts { count: 1 }])
    );
}

#[test]
fn a_log_that_is_mostly_left_out_is_green_only_if_the_user_meant_it() {
    let (count, host) = (5, "www.shop.example".to_owned());
    let text = on("shop.example") + &on("blog.example") + &on(&host).repeat(4);
    for is_chosen in [false, true] {
        let summary = read_for(&text, &["shop.example"], is_chosen);
        let note = LogNote::MaybeWrongHost { count, host: host.clone() };
        assert_eq!((summary.answer, summary.notes), (LogAnswer::Doubtful, vec![note]));
    }
    let summary = read_for(&text, &["blog.example"], true);
    assert_eq!((summary.answer, summary.warnings), (LogAnswer::Obeyed, 1));
    assert_eq!(summary.notes, [LogNote::MostlyOtherHosts { count, host }]);
}

#[test]
fn a_chosen_host_is_never_ignored_without_a_word() {
    let text = line(GOOGLEBOT, "/a");
    assert_eq!(read_for(&text, &["shop.example"], true).notes, [LogNote::WithoutHost { count: 1 }]);
    assert_eq!(read_for(&text, &["shop.example"], false).notes, []);
}

#[test]
fn the_targets_of_scanners_and_the_names_of_visitors_ask_no_question() {
    let probes = ["http://a.example/", "http://b.example/"].map(|it| line(BROWSER, it)).concat();
    let named = line(BROWSER, "/").replace("192.0.2.1", "dsl-7.provider.example");
    let text = line(GOOGLEBOT, "/a").repeat(3)
        + &probes
        + &named
        + &line(BROWSER, "/").replace("- - ", "- ann.lee ");
    for hosts in [&[][..], &["shop.example"]] {
        assert_eq!(read_for(&text, hosts, false).answer, LogAnswer::Obeyed);
    }
    assert_eq!(read_for(&probes, &[], false).refusal, Some(LogRefusal::WhichHost));
}
