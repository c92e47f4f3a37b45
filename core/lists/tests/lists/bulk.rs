use crate::support::*;
use robotscope_core::Verdict::{self, *};
use robotscope_core::internal::fetch::{FetchFacts, Site};
use robotscope_lists::Walk;
use robotscope_lists::bulk::*;
use robotscope_lists::limits::MAX_HOSTS;

const OWN: Option<&str> = Some("https://shop.example");
const LIVE: &str = "Disallow: /search\nDisallow: /cart";
const DRAFT: &str =
    "Disallow: /cart\nDisallow: /gr\nDisallow: /boots\n\nUser-agent: GPTBot\nDisallow: /";

fn site(rules: &str) -> Site {
    Site::from_file(format!("User-agent: *\n{rules}").as_bytes())
}

fn options(crawlers: &[&str], ignore_hosts: bool) -> BulkOptions {
    let crawlers = crawlers.iter().map(|&name| name.into()).collect();
    BulkOptions { crawlers, ignore_hosts, ..BulkOptions::default() }
}

fn finish(test: &mut BulkTest, options: BulkOptions, after: &Site, before: Option<&Site>) {
    test.begin(options, after, before);
    while test.step(2).is_some() {}
}

fn compared() -> BulkTest {
    let mut test = BulkTest::of_list(read(fixture("pages.csv")), OWN);
    finish(&mut test, options(&["Googlebot", "GPTBot"], false), &site(DRAFT), Some(&site(LIVE)));
    test
}

fn verdicts(test: &mut BulkTest) -> Vec<Verdict> {
    let page = test.page(&RowFilter::default(), 0, usize::MAX);
    page.rows.iter().map(|row| row.judgements[0].after.verdict).collect()
}

#[test]
fn clicks_at_risk_name_the_costliest_line_first() {
    let summary = compared().summary().unwrap();
    let changes = summary.crawlers[0].changes.iter();
    let changes: Vec<_> = changes
        .map(|it| (it.change.unwrap(), it.key.line, it.key.in_live, it.tally.clicks))
        .collect();
    use UrlChange::*;
    assert_eq!(
        changes,
        [
            (NewlyBlocked, 4, false, 1_400),
            (NewlyBlocked, 3, false, 17),
            (NewlyAllowed, 2, true, 300)
        ]
    );
    assert!(
        summary.crawlers[1]
            .shown
            .contains(&(Show::NewlyBlocked, Tally { urls: 3, clicks: 13_417 }))
    );
}

#[test]
fn every_total_is_what_its_filter_shows() {
    let mut test = compared();
    for (crawler, totals) in test.summary().unwrap().crawlers.into_iter().enumerate() {
        let all = RowFilter { crawler, ..RowFilter::default() };
        let by_show =
            totals.shown.iter().map(|&(show, tally)| (RowFilter { show, ..all.clone() }, tally));
        let by_rule = totals.rules.iter().chain(&totals.changes);
        let by_rule = by_rule.map(|it| (RowFilter { rule: Some(it.key), ..all.clone() }, it.tally));
        for (filter, tally) in by_show.chain(by_rule) {
            let page = test.page(&filter, 0, 9);
            let clicks = page.rows.iter().map(|row| u64::from(row.clicks.unwrap())).sum();
            assert_eq!(Tally { urls: page.total, clicks }, tally, "{filter:?}");
        }
    }
}

#[test]
fn rows_are_searched_sorted_and_paged() {
    let mut test = BulkTest::of_list(read("URL,Clicks\n/Ü/a,1\n/b,9\n/ü/c,5\n/ü/d,3"), OWN);
    finish(&mut test, options(&["Googlebot"], false), &site(""), None);
    let page =
        test.page(&RowFilter { text: " /Ü".into(), by_clicks: true, ..RowFilter::default() }, 1, 5);
    assert_eq!((page.total, page.rows.iter().map(|row| row.number).collect()), (3, vec![4, 1]));
}

#[test]
fn each_host_is_judged_by_its_own_file() {
    let urls = "/cart\nHTTPS://Shop.example:443/cart\nshop.example/cart\nhttp://shop.example/cart\n\
        https://b.example/cart\nhttps://c.example/cart\nhttps://alias.example/cart";
    let mut test = BulkTest::of_list(read(urls), OWN);
    let hosts = test.hosts();
    assert_eq!((hosts.len(), hosts[0].origin.as_deref()), (4, Some("http://shop.example")));
    test.settle_host(hosts[0].id, Some(site("")));
    test.settle_host(
        hosts[1].id,
        Some(Site::fetched(FetchFacts { status: Some(503), ..FetchFacts::default() }, b"")),
    );
    test.settle_host(hosts[3].id, None);
    finish(&mut test, options(&["Googlebot"], false), &site(LIVE), None);
    assert_eq!(
        verdicts(&mut test),
        [Blocked, Blocked, Blocked, Allowed, Unavailable, Unknown, Blocked]
    );
    finish(&mut test, options(&["Googlebot"], true), &site(LIVE), None);
    assert_eq!(verdicts(&mut test), [Blocked; 7]);
}

#[test]
fn hosts_past_the_limit_are_unknown_but_the_own_one_is_not() {
    let urls: String =
        (0..MAX_HOSTS + 2).map(|number| format!("https://h{number}.example/\n")).collect();
    let mut test = BulkTest::of_list(read(urls + "https://shop.example/cart"), OWN);
    for host in test.hosts().iter().filter(|host| host.origin.is_some()) {
        test.settle_host(host.id, Some(site("")));
    }
    finish(&mut test, options(&["Googlebot"], false), &site(LIVE), None);
    assert_eq!(verdicts(&mut test)[MAX_HOSTS - 1..], [Allowed, Unknown, Unknown, Blocked]);
}

#[test]
fn a_live_file_that_could_not_be_read_changes_nothing() {
    let mut test = compared();
    let failed = Site::fetched(FetchFacts::default(), b"");
    finish(&mut test, options(&["Googlebot"], false), &site(DRAFT), Some(&failed));
    assert!(test.summary().unwrap().crawlers[0].changes.is_empty());
}

#[test]
fn the_last_result_stays_until_the_next_is_complete() {
    let mut test = compared();
    test.begin(options(&["Googlebot"], false), &site("Disallow: /"), None);
    assert_eq!((test.step(4), verdicts(&mut test)[0]), (Some(4), Allowed));
    assert_eq!((test.step(4), verdicts(&mut test)[0]), (None, Blocked));
}

#[test]
fn an_export_in_chunks_keeps_the_users_columns() {
    let mut test =
        BulkTest::of_list(read("Note,URL\n=1+1,/boots\nx,/cart\n,https://b.example/"), OWN);
    finish(&mut test, options(&["Googlebot"], false), &site(DRAFT), Some(&site(LIVE)));
    let labels = CsvLabels {
        header: vec!["head".into()],
        allowed: "yes".into(),
        blocked: "no".into(),
        unknown: "?".into(),
        newly_blocked: "new".into(),
        reasons: vec![String::new(), String::new(), "unfetched".into()],
        ..CsvLabels::default()
    };
    let chunks = [0, 2, 4]
        .map(|start| test.csv(&RowFilter::default(), &labels, &|_| Vec::new(), start, 2).unwrap());
    let expected = "\u{FEFF}head\r\n'=1+1,/boots,no,Disallow: /boots,4,yes,,,new\r\n\
        x,/cart,no,Disallow: /cart,2,no,Disallow: /cart,3,\r\n,https://b.example/,?,unfetched,,,,,\r\n";
    assert_eq!(String::from_utf8(chunks.concat()).unwrap(), expected);
}

#[test]
fn a_sitemaps_own_url_is_judged_and_not_counted() {
    let mut walk = Walk::default();
    walk.add_file("file", b"https://shop.example/a");
    walk.add_url("https://shop.example/cart.xml");
    let mut test = BulkTest::of_walk(walk, OWN);
    finish(&mut test, options(&["Googlebot"], false), &site(LIVE), None);
    let summary = test.summary().unwrap();
    assert_eq!((summary.sitemaps[0].len(), summary.sitemaps[1][0].after.verdict), (0, Blocked));
    assert_eq!((summary.crawlers[0].rules.len(), verdicts(&mut test)), (1, vec![Allowed]));
}

#[test]
fn a_draft_is_compared_only_with_a_live_file_that_was_seen() {
    let (draft, empty) = (site(DRAFT), Site::from_file(b""));
    let choose = |draft, status, is_edited| {
        let live = Site::fetched(FetchFacts { status: Some(status), ..Default::default() }, b"");
        let files = OwnFiles::choose(draft, Some(&live), is_edited);
        (files.judged_by, files.before.is_some())
    };
    assert_eq!(choose(&draft, 200, false), (JudgedBy::Live, false));
    assert_eq!(choose(&draft, 404, true), (JudgedBy::Draft, true));
    assert_eq!(choose(&draft, 403, true), (JudgedBy::Draft, false));
    assert_eq!(choose(&empty, 200, true), (JudgedBy::Draft, true));
    assert_eq!(choose(&empty, 503, true), (JudgedBy::Live, false));
}
