use crate::run::{BLOCKS_PRIVATE, Folder, Ran, finish};
use crate::server::{Server, refusing};

fn check(url: &str, variables: &[(&str, &str)]) -> Ran {
    let folder = Folder::with(&[]);
    finish(folder.command(&format!("check {url} --format jsonl")).envs(variables.iter().copied()))
}

#[test]
fn plain_http_is_forwarded_with_the_host_in_punycode() {
    let proxy = Server::answering(200, BLOCKS_PRIVATE);
    let address = format!("http://user:pass@{}", proxy.address);
    let urls = "http://bücher.test/private http://xn--bcher-kva.test:80/private";
    let ran = check(urls, &[("http_proxy", &address)]);
    assert_eq!(ran.fields("verdict"), ["blocked", "blocked"]);
    assert_eq!(proxy.targets(), ["http://xn--bcher-kva.test/robots.txt"]);
    assert_eq!(proxy.requests()[0].header("proxy-authorization"), Some("Basic dXNlcjpwYXNz"));
}

#[test]
fn https_asks_its_own_proxy_for_a_tunnel() {
    let (plain, secure) = (Server::answering(403, ""), Server::answering(403, ""));
    let variables = [("HTTP_PROXY", &*plain.origin), ("HTTPS_PROXY", &secure.origin)];
    assert_eq!(check("https://site.test/", &variables).fields("verdict"), ["unknown"]);
    assert_eq!((plain.targets(), secure.targets()), (vec![], vec!["site.test:443".to_owned()]));
}

#[test]
fn no_proxy_and_another_schemes_proxy_leave_a_request_direct() {
    let (site, proxy) = (Server::answering(200, ""), Server::answering(500, ""));
    check(&site.origin, &[("ALL_PROXY", &proxy.origin), ("NO_PROXY", "a.test, 127.0.0.1")])
        .exits(0);
    check(&site.origin, &[("HTTPS_PROXY", &proxy.origin)]).exits(0);
    check(&site.origin, &[("ALL_PROXY", &proxy.origin)]).exits(1);
    assert_eq!((site.requests().len(), proxy.requests().len()), (2, 1));
}

#[test]
fn a_proxys_failure_is_not_the_sites() {
    for address in [Server::answering(407, "").address, refusing()] {
        let proxy = format!("http://user:secret@{address}");
        let ran =
            check("http://site.test/", &[("http_proxy", &proxy)]).exits(2).prints_stderr(&address);
        assert_eq!(ran.fields("verdict cause"), ["unknown network"]);
        assert!(!ran.err.contains("secret"));
    }
    let ran = check("http://site.test/", &[("http_proxy", "gopher://user:secret@proxy.test")]);
    assert!(!ran.exits(2).prints_stderr("http_proxy").err.contains("secret"));
}
