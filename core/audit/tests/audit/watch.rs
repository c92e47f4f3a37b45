use crate::review::{answer, brief};
use crate::watch_host::{HOUR, Host, NO_ANSWER, NOINDEX, SHOP, Served};
use robotscope_audit::watch::{Condition, Update, read_export};
use robotscope_core::expectations::read_expectations;

const OPEN: &str = "User-agent: *\nDisallow: /cart\n";
const CLOSED: &str = "User-agent: *\nDisallow: /\n";
const SILENT: [&str; 0] = [];

fn file(status: u16, body: &str) -> Served {
    Served::default().with("/robots.txt", status, body)
}

fn open() -> Served {
    file(200, OPEN)
}

fn blocking(path: &str) -> Served {
    file(200, &format!("{OPEN}Disallow: {path}\n"))
}

fn canonical(url: &str) -> String {
    format!("<link rel=canonical href={url}>")
}

impl Host {
    fn expecting(key_urls: &str) -> Self {
        let mut host = Self::new(read_expectations(key_urls.as_bytes()).unwrap_or_default());
        host.update(&[&open()]);
        host
    }

    fn update(&mut self, served: &[&Served]) -> Update {
        let update = self.visit(served);
        self.store_state(&update);
        self.store_file(&update, served[served.len() - 1]);
        update
    }

    fn pass(&mut self, served: &Served) -> Vec<String> {
        let all = brief(&self.update(&[served]).findings);
        all.into_iter().filter(|it| !it.contains("ai-answer")).collect()
    }

    fn condition(&self) -> Condition {
        self.state.condition(self.now)
    }
}

#[test]
fn a_harm_and_its_end_are_each_reported_once() {
    use Condition::*;
    let (lost, recovered) = ("stop pages-lost", "info pages-recovered");
    for (broken, told, condition, tries, recovery) in [
        (
            file(200, CLOSED),
            "stop site-closed Googlebot +2",
            Closed,
            1,
            "check site-opened Googlebot -2",
        ),
        (
            blocking("/$"),
            "stop home-blocked Googlebot +3",
            HomeBlocked,
            1,
            "info unblocked Googlebot",
        ),
        (
            blocking("/*.css"),
            "stop assets-blocked Googlebot +3",
            AssetsBlocked,
            1,
            "info unblocked Googlebot",
        ),
        (file(503, ""), "stop outage", Outage, 2, "info answers-again"),
        (file(401, "").with("/", 401, ""), "stop new-unseen", Login, 2, "info answers-again"),
        (file(403, "").with("/", 403, ""), "check new-unseen", Refused, 2, "info answers-again"),
        (file(404, ""), "check file-gone", NoRules, 2, "info file-added"),
        (open().with("/", 200, NOINDEX), lost, HomeLost, 2, recovered),
        (open().with("/", 500, ""), lost, HomeLost, 2, recovered),
        (open().with("/", 503, ""), lost, HomeLost, 2, recovered),
        (open().with("/", 401, ""), lost, HomeLost, 2, recovered),
        (open().with("/", 302, "/login"), lost, HomeLost, 2, recovered),
        (open().with("/", 200, &canonical("https://staging.test/")), lost, HomeLost, 2, recovered),
        (open().with("/boots", 404, ""), lost, PagesLost, 2, recovered),
        (open().with("/boots", 302, "/sale"), "check pages-doubtful", PagesDoubtful, 2, recovered),
        (open().with("/boots", 429, ""), "check pages-unread", PagesUnread, 2, recovered),
    ] {
        let mut site = Host::expecting("allowed /boots");
        if condition == Closed {
            site.key_urls.clear();
        }
        assert_eq!(
            (&*site.pass(&broken)[0], site.condition(), site.tries),
            (told, condition, tries)
        );
        assert_eq!((site.pass(&broken), site.tries), (vec![], 1), "{told}");
        let ended = site.pass(&open());
        assert!(ended.contains(&recovery.into()), "{told}: {ended:?}");
        assert_eq!((site.pass(&open()).len(), site.condition()), (0, Open));
    }
}

#[test]
fn a_failure_counts_only_if_the_same_one_shows_twice() {
    let mut site = Host::expecting("allowed /boots");
    let [home, boots] = ["/", "/boots"].map(|path| open().with(path, 500, ""));
    assert!(site.update(&[&home, &boots, &open()]).findings.is_empty());
    assert_eq!(brief(&site.update(&[&file(503, ""), &home]).findings), ["stop pages-lost"]);
    assert_eq!(site.pass(&open().with("/", 502, "")), SILENT);
}

#[test]
fn a_site_that_is_still_closed_after_an_outage_says_so() {
    for status in [503, 403] {
        let mut site = Host::expecting("");
        site.pass(&file(200, CLOSED));
        site.pass(&file(status, ""));
        assert_eq!(site.condition(), Condition::Closed);
        assert_eq!(
            site.pass(&file(200, CLOSED)),
            ["stop site-closed Googlebot +2", "info answers-again"]
        );
    }
}

#[test]
fn a_key_url_that_takes_the_place_of_another_is_a_stop_and_a_recovery_leads() {
    let mut site = Host::expecting("allowed /a\nallowed /b\nallowed https://other.test/c");
    assert_eq!(site.pass(&blocking("/c"))[0], "check paths-blocked Googlebot +3");
    assert_eq!(site.pass(&blocking("/a"))[0], "stop key-urls-blocked Googlebot +3");
    let replaced = site.update(&[&blocking("/b")]).findings;
    assert_eq!(replaced[0].examples, ["/b"]);
    assert_eq!(site.pass(&open()), ["info key-urls-hold", "info paths-opened Googlebot -3"]);
    site.key_urls = read_expectations(b"allowed /cart").unwrap();
    assert_eq!(site.pass(&open()), ["stop key-urls-blocked Googlebot +2"]);
    site.key_urls.clear();
    assert_eq!((site.pass(&open()).len(), site.condition()), (0, Condition::Open));
}

#[test]
fn an_error_hides_a_noindex_and_does_not_end_it() {
    let mut site = Host::expecting("");
    site.pass(&open().with("/", 200, NOINDEX));
    assert_eq!(site.pass(&open().with("/", 500, "")), ["stop pages-lost"]);
    assert_eq!(site.pass(&open().with("/", 200, NOINDEX)), ["stop pages-lost", "info fault-ended"]);
}

#[test]
fn a_home_page_that_does_not_answer_twice_is_a_stop() {
    let (mut site, stalled) = (Host::expecting(""), open().with("/", NO_ANSWER, ""));
    let told = [(); 3].map(|()| site.pass(&stalled).join(","));
    assert_eq!(told, ["check pages-unread", "stop pages-lost", ""]);
}

#[test]
fn a_canonical_that_was_there_from_the_start_is_no_loss() {
    let served = open().with("/a", 200, &canonical("/b")).with("/app.js", 200, NOINDEX);
    let mut site = Host::new(read_expectations(b"allowed /a\nallowed /app.js").unwrap());
    assert_eq!([site.pass(&served), site.pass(&served)].concat(), SILENT);
    site.key_urls = read_expectations(b"indexable /a").unwrap();
    assert_eq!(site.pass(&served), ["stop pages-lost"]);
}

#[test]
fn only_twenty_key_urls_are_read_and_that_is_said() {
    let key_urls = String::from_iter((0..23).map(|n| format!("allowed /{n}\n")));
    let mut site = Host::new(read_expectations(key_urls.as_bytes()).unwrap());
    assert_eq!(site.pass(&open().with("/22", 404, "")), ["info key-urls-unread"]);
    assert_eq!((site.state.pages.len(), site.state.unread_key_urls), (21, 3));
    assert_eq!(site.pass(&blocking("/22"))[0], "stop key-urls-blocked Googlebot +3");
}

#[test]
fn paths_that_close_are_a_stop_if_the_sitemap_lists_any() {
    let urls =
        [format!("{SHOP}/blog/a"), format!("{SHOP}/blog/b"), "https://cdn.test/tag/a".into()];
    let listing = |path| Served { sitemap: urls.to_vec(), ..blocking(path) };
    let mut site = Host::expecting("");
    assert_eq!(site.pass(&listing("/tag/")), ["check paths-blocked Googlebot +3"]);
    let found = site.update(&[&listing("/blog/")]).findings;
    assert_eq!(
        serde_json::to_string(&found[0].kind).unwrap(),
        r#"{"code":"sitemap-urls-blocked","count":2}"#
    );
    assert_eq!(site.condition(), Condition::SitemapUrls);
    assert!(site.pass(&open()).contains(&"info unblocked Googlebot".into()));
}

#[test]
fn a_rule_that_is_narrowed_says_how_many_urls_of_the_sitemap_it_still_blocks() {
    let paths = ["a1", "a2", "a3", "a4", "z1", "z2", "old"];
    let listing = |rules: &str| Served {
        sitemap: paths.map(|it| format!("{SHOP}/blog/{it}")).into(),
        ..file(200, &format!("{OPEN}Disallow: /blog/old\n{rules}"))
    };
    let mut site = Host::new(Vec::new());
    site.pass(&listing(""));
    let mut lost = |rules| {
        let found = site.update(&[&listing(rules)]).findings;
        (serde_json::to_value(&found[0].kind).unwrap()["count"].as_u64(), site.condition())
    };
    assert_eq!(lost("Disallow: /blog/"), (Some(6), Condition::SitemapUrls));
    assert_eq!(lost("Disallow: /blog/z"), (Some(2), Condition::SitemapUrls));
    assert_eq!(lost(""), (None, Condition::Open));
}

#[test]
fn a_file_that_comes_back_is_as_harmful_as_it_was() {
    for (is_watched_from_before, condition) in
        [(false, Condition::Open), (true, Condition::AssetsBlocked)]
    {
        let mut site = Host::new(Vec::new());
        if is_watched_from_before {
            site.pass(&open());
        }
        for gone in [file(200, "<!doctype html><html><title>Shop</title></html>"), file(404, "")] {
            site.pass(&blocking("/*.css"));
            site.pass(&gone);
            site.pass(&gone);
            let told = site.pass(&blocking("/*.css"));
            assert_eq!(told[0].starts_with("stop"), is_watched_from_before, "{told:?}");
            assert_eq!(site.condition(), condition);
        }
    }
}

#[test]
fn a_repair_is_reviewed_against_the_file_that_worked() {
    let old = format!("{OPEN}Disallow: /scripts/\nDisallow: drafts/\n");
    let with_sitemap =
        |text: &str| Served { sitemap: vec![format!("{SHOP}/sale/a")], ..file(200, text) };
    let opened = "check site-opened Googlebot -2";
    for (accidents, recovery) in [
        (vec![file(200, CLOSED)], opened),
        (vec![file(404, ""), file(503, ""), file(200, CLOSED)], opened),
        (vec![file(200, CLOSED), file(404, "")], "info file-added"),
    ] {
        let mut site = Host::new(Vec::new());
        site.pass(&with_sitemap(&old));
        let mut repair = |text: &str| {
            accidents.iter().for_each(|it| drop(site.pass(it)));
            (site.pass(&with_sitemap(text)), site.condition())
        };
        assert_eq!(repair(&old), (vec![recovery.into()], Condition::Open));
        let loss = "stop sitemap-urls-blocked Googlebot +5".to_owned();
        let hurried = repair(&format!("{old}Disallow: /sale/\n"));
        assert_eq!(hurried, (vec![loss, recovery.into()], Condition::SitemapUrls));
        assert!(site.state.working_files.is_empty());
        let told = site.pass(&with_sitemap(&old));
        assert!(!told.is_empty() && told.iter().all(|it| it.starts_with("info")), "{told:?}");
    }
}

#[test]
fn a_web_page_that_returns_after_a_closure_is_only_the_end_of_that() {
    let page = file(200, &format!("<!doctype html><html>{}", "<p>Boots</p>\n".repeat(50_000)));
    let mut site = Host::new(Vec::new());
    site.pass(&page);
    site.pass(&file(200, CLOSED));
    assert_eq!(site.pass(&page), ["check site-opened Googlebot"]);
}

#[test]
fn a_repair_that_leaves_an_engine_out_is_a_stop() {
    for engine in ["Googlebot", "bingbot"] {
        let partial = file(200, &format!("{OPEN}User-agent: {engine}\nDisallow: /\n"));
        for first in [open(), file(200, CLOSED)] {
            let mut site = Host::new(Vec::new());
            site.pass(&first);
            site.pass(&file(200, CLOSED));
            let told = site.pass(&partial);
            assert!(told[0].starts_with(&format!("stop site-closed {engine}")), "{told:?}");
            assert_eq!(site.pass(&partial), SILENT);
            assert!(site.pass(&open()).iter().all(|it| !it.starts_with("stop")));
            assert_eq!(
                (site.condition(), site.state.working_files.is_empty()),
                (Condition::Open, true)
            );
        }
    }
}

#[test]
fn a_site_that_keeps_one_engine_out_has_its_repairs_reviewed_too() {
    let usual = format!("{CLOSED}User-agent: Googlebot\nAllow: /\nDisallow: /*.js$\n");
    let mut site = Host::new(read_expectations(b"allowed /boots").unwrap());
    let mut stops_after_closure = |repair: &str| {
        site.pass(&file(200, &usual));
        site.pass(&file(200, CLOSED));
        let told = site.pass(&file(200, repair));
        Vec::from_iter(told.into_iter().filter(|it| it.starts_with("stop")))
    };
    assert_eq!(stops_after_closure(&usual), ["stop site-closed bingbot +2"]);
    assert_eq!(
        stops_after_closure(&format!("{usual}Disallow: /boots\n")),
        ["stop site-closed bingbot +2", "stop key-urls-blocked Googlebot +6"]
    );
}

#[test]
fn a_harm_from_before_a_closure_hides_none_that_comes_with_the_repair() {
    let with_sitemap = |served| Served { sitemap: vec![format!("{SHOP}/sale/a")], ..served };
    let mut site = Host::expecting("");
    site.pass(&blocking("/*.css"));
    site.pass(&file(200, CLOSED));
    let told = site.pass(&with_sitemap(blocking("/*.css\nDisallow: /sale/")));
    let stops = ["stop assets-blocked Googlebot", "stop sitemap-urls-blocked Googlebot +4"];
    assert_eq!(told[..3], [stops[0], stops[1], "check site-opened Googlebot -2"]);
}

#[test]
fn the_end_of_the_home_pages_error_repeats_a_closure() {
    let without_bing = || file(200, &format!("{OPEN}User-agent: bingbot\nDisallow: /\n"));
    let mut site = Host::new(Vec::new());
    site.pass(&without_bing());
    assert_eq!(site.pass(&without_bing().with("/", 500, "")), ["stop pages-lost"]);
    assert_eq!(site.pass(&without_bing())[0], "stop site-closed bingbot +4");
}

#[test]
fn the_home_pages_own_scripts_tell_which_rule_blocks_assets() {
    let with_script = |served: Served| served.with("/", 200, "<script src=/zq/main.js></script>");
    let mut site = Host::new(Vec::new());
    site.pass(&with_script(open()));
    let found = site.update(&[&with_script(blocking("/zq/"))]).findings;
    assert_eq!(brief(&found)[0], "stop assets-blocked Googlebot +3");
    assert_eq!(found[0].examples, [format!("{SHOP}/zq/main.js")]);
    let closure = site.pass(&with_script(file(200, CLOSED)));
    assert!(closure.iter().all(|it| !it.starts_with("info")), "{closure:?}");
    assert!(site.pass(&with_script(open())).contains(&"info unblocked Googlebot".into()));
    assert_eq!(site.condition(), Condition::Open);
}

#[test]
fn a_home_page_that_fails_is_taken_to_load_what_it_did() {
    for (folder, is_stop) in [("/zq/", true), ("/wp-content/themes/", false)] {
        let mut site = Host::new(Vec::new());
        site.pass(&open().with("/", 200, "<script src=/zq/main.js></script>"));
        let told = site.pass(&blocking(folder).with("/", 500, ""));
        assert_eq!(told.contains(&"stop assets-blocked Googlebot +3".into()), is_stop, "{told:?}");
    }
}

#[test]
fn a_harm_that_ends_with_the_file_hides_none_in_the_next() {
    let mut site = Host::expecting("");
    for served in [blocking("/*.css"), file(404, ""), file(200, CLOSED)] {
        site.pass(&served);
    }
    let told = site.pass(&Served { sitemap: vec![format!("{SHOP}/sale/a")], ..blocking("/sale/") });
    assert_eq!(told[0], "stop sitemap-urls-blocked Googlebot +3");
}

#[test]
fn rules_that_return_after_a_month_are_new() {
    let mut site = Host::new(Vec::new());
    site.pass(&open());
    site.pass(&file(404, ""));
    site.now += 31 * 24 * HOUR;
    assert_eq!(site.pass(&open())[0], "check paths-blocked Googlebot +2");
}

#[test]
fn all_that_is_wrong_now_is_listed_with_its_urls() {
    let mut site = Host::expecting("allowed /boots\nallowed /hats\nallowed /sale");
    let broken = blocking("/sale").with("/boots", 404, "");
    site.pass(&broken);
    site.pass(&broken.with("/hats", 404, ""));
    let listed = site.state.open_harms().into_iter().map(|it| (it.condition, it.urls.join(" ")));
    assert_eq!(
        Vec::from_iter(listed),
        [
            (Condition::PagesLost, format!("{SHOP}/boots {SHOP}/hats")),
            (Condition::KeyUrls, "/sale".into())
        ]
    );
    site.pass(&open());
    assert_eq!(site.state.open_harms(), []);
}

#[test]
fn a_site_that_is_meant_to_be_closed_alerts_only_when_it_can_be_indexed() {
    let mut site = Host { is_meant_closed: true, ..Host::new(Vec::new()) };
    let login = file(401, "").with("/", 401, "");
    let closed =
        [file(200, CLOSED), open().with("/", 200, NOINDEX), login, open().with("/", 302, "/login")];
    for served in closed {
        site.pass(&served);
        assert_eq!((site.pass(&served).len(), site.condition()), (0, Condition::ClosedAsMeant));
        assert_eq!(site.pass(&file(403, "")), ["stop exposed"]);
        assert_eq!([site.pass(&open()), site.pass(&file(503, ""))].concat(), SILENT);
        assert_eq!(site.pass(&served), ["info closed-again"]);
    }
    let unseen = open().with("/", NO_ANSWER, "");
    assert_eq!((site.pass(&unseen).len(), site.condition()), (0, Condition::Unchecked));
}

#[test]
fn a_site_is_unreachable_after_two_passes_in_which_others_answer() {
    let (mut site, gone) = (Host::expecting(""), file(NO_ANSWER, ""));
    site.others_answer = false;
    let told = Vec::from_iter((0..30).map(|_| site.pass(&gone)));
    assert_eq!((told.concat(), told[23].len()), (vec!["check overdue".into()], 1));
    site.others_answer = true;
    assert_eq!([(); 3].map(|()| site.pass(&gone).join(",")), ["", "stop unreachable", ""]);
    assert_eq!(site.pass(&open()), ["info answers-again"]);
    assert_eq!((site.pass(&gone).len(), site.condition()), (0, Condition::Unchecked));
    assert_eq!(site.state.due_at(HOUR, site.now), site.now + HOUR / 6);
}

#[test]
fn it_recovers_from_a_clock_that_was_ahead_and_from_a_lost_file() {
    let mut site = Host { now: 9_000 * HOUR, others_answer: false, ..Host::expecting("") };
    site.pass(&open());
    site.now = HOUR;
    let told = Vec::from_iter((0..30).map(|_| site.pass(&file(NO_ANSWER, ""))));
    assert_eq!(told.concat(), ["info clock-set-back", "check overdue"]);
    site.pass(&open());
    site.last = None;
    assert_eq!(
        site.pass(&file(200, CLOSED)),
        ["stop site-closed Googlebot +2", "check earlier-file-lost"]
    );
}

#[test]
fn a_state_of_version_1_repeats_nothing() {
    let state = r#"{"firstTriedAt":0,"triedAt":0,"checkedAt":0,"status":200,"answer":"closed","failure":null,
        "brokenKeyUrls":1,"lostAssets":[],"isOverdueTold":false}"#;
    let (state, last) = (serde_json::from_str(state).unwrap(), Some(answer(200, CLOSED)));
    let mut site = Host { state, last, ..Host::expecting("allowed /a") };
    assert_eq!([site.pass(&file(NO_ANSWER, "")), site.pass(&file(200, CLOSED))].concat(), SILENT);
    assert!(site.pass(&open()).contains(&"info key-urls-hold".into()));
}

#[test]
fn a_large_change_keeps_few_findings() {
    let rules = String::from_iter((0..400).map(|n| format!("Disallow: /folder-{n}/\n")));
    let found = Host::expecting("").update(&[&file(200, &format!("{OPEN}{rules}"))]).findings;
    assert_eq!((found.len(), &*brief(&found)[50]), (51, "info unlisted"));
    assert!(found.iter().all(|it| it.changes.is_empty()));
}

#[test]
fn a_page_that_starts_to_redirect_to_another_website_is_a_stop() {
    let to = |url| open().with("/", 301, url);
    let mut host = Host::expecting("");
    assert_eq!(host.pass(&to("https://de.shop.test/")), SILENT);
    assert_eq!(host.pass(&to("https://othershop.test/")), ["stop pages-lost"]);
    assert_eq!(host.pass(&to("https://othershop.test/")), SILENT);
    assert_eq!(host.condition(), Condition::HomeLost);
    assert_eq!(host.pass(&open()), ["info pages-recovered"]);

    let mut alias = Host::new(Vec::new());
    assert_eq!(alias.pass(&to("https://othershop.test/")), ["check pages-doubtful"]);
    assert_eq!(alias.pass(&to("https://othershop.test/")), SILENT);
}

#[test]
fn a_home_page_that_ends_under_another_robots_txt_names_that_site_once() {
    let to_www = open().with("/", 301, "https://www.shop.test/");
    let mut host = Host::expecting("");
    assert_eq!(host.pass(&to_www), ["info home-elsewhere"]);
    host.pass(&open().with("/", 500, ""));
    assert_eq!(host.pass(&to_www), ["info pages-recovered"]);
}

#[test]
fn a_site_that_opens_with_its_noindex_still_on_is_no_all_clear() {
    let mut host = Host::expecting("");
    assert_eq!(host.pass(&open().with("/", 200, NOINDEX)), ["stop pages-lost"]);
    host.pass(&file(200, CLOSED).with("/", 200, NOINDEX));
    assert_eq!(host.pass(&open().with("/", 200, NOINDEX))[0], "stop pages-lost");
}

#[test]
fn a_sitemap_line_of_no_use_does_not_hide_the_sitemap() {
    for (declared, read) in [
        ("", "/sitemap.xml"),
        ("https://old.test/map.xml", "/sitemap.xml"),
        ("/map.xml", "/map.xml"),
        ("https://shop.test/map.xml", "/map.xml"),
    ] {
        let mut host = Host::expecting("");
        host.pass(&file(200, &format!("{OPEN}Disallow: /blog/\nSitemap: {declared}\n")));
        host.sitemaps.retain(|it| it.starts_with(SHOP));
        assert_eq!(host.sitemaps, [format!("{SHOP}{read}")], "{declared}");
    }
}

#[test]
fn a_watched_site_that_redirects_to_another_keeps_its_key_urls_to_itself() {
    let entry = |origin: &str, watch: &str| {
        let key_url =
            format!(r#"{{"url":"{origin}/a","crawler":"Googlebot","verdict":"allowed"}}"#);
        format!(r#"{{"origin":"{origin}","keyUrls":[{key_url}],"watch":{watch}}}"#)
    };
    let entries =
        [entry("https://old.test", "null"), entry(SHOP, "{}"), entry("https://b.test", "{}")];
    let file = r#"{"format":"robotscope-export","version":1,"sites":[{"entries":[ALL]}]}"#;
    let sites = read_export(&file.replace("ALL", &entries.join(","))).unwrap();
    let key_urls = sites.iter().map(|it| Vec::from_iter(it.key_urls.iter().map(|it| &*it.url)));
    assert_eq!(
        Vec::from_iter(key_urls),
        [["https://shop.test/a", "https://old.test/a"], ["https://b.test/a", "https://old.test/a"]]
    );
}
