use crate::run::{BLOCKS_PRIVATE, Folder, run};
use crate::server::{Server, gzip, respond};

fn site(declared: &'static [&str]) -> Server {
    Server::start(move |request, stream| {
        let origin = format!("http://{}", request.header("host").unwrap());
        let xml = |root: &str, entry: &str, paths: &[&str]| {
            let entries =
                paths.iter().map(|p| format!("<{entry}><loc>{origin}{p}</loc></{entry}>"));
            format!("<{root}>{}</{root}>", entries.collect::<String>()).into_bytes()
        };
        let lines: String =
            declared.iter().map(|path| format!("Sitemap: {origin}{path}\n")).collect();
        let body = match request.target() {
            "/robots.txt" => format!("{BLOCKS_PRIVATE}{lines}").into_bytes(),
            "/index.xml" => xml("sitemapindex", "sitemap", &["/private.xml.gz", "/index.xml"]),
            "/private.xml.gz" => gzip(&xml("urlset", "url", &["/open", "/private/page"])),
            "/sitemap.xml" => xml("urlset", "url", &["/open"]),
            _ => return respond(stream, 404, "", ""),
        };
        respond(stream, 200, "", body)
    })
}

#[test]
fn blocked_pages_and_sitemaps_are_listed_and_nothing_is_fetched_twice() {
    let site = site(&["/index.xml"]);
    let ran = run(&format!("sitemap {} --format jsonl", site.origin)).exits(1);
    let rows = ran.fields("url sitemap line").join("\n").replace(&site.origin, "");
    assert_eq!(rows, "/private.xml.gz /index.xml 2\n/private/page /private.xml.gz 2");
    assert_eq!(site.targets(), ["/robots.txt", "/index.xml", "/private.xml.gz"]);
}

#[test]
fn an_unreachable_sitemap_makes_the_answer_incomplete() {
    let site = site(&["/gone.xml", "/index.xml"]);
    run(&format!("sitemap {}", site.origin))
        .exits(2)
        .prints_stderr("/gone.xml: HTTP 404")
        .prints("/private/page");
}

#[test]
fn without_a_sitemap_line_the_usual_place_is_tried() {
    let ran =
        run(&format!("sitemap {}", site(&[]).origin)).exits(0).prints_stderr("declares no sitemap");
    ran.prints("1 sitemap read · 1 URL · No URL was found to be blocked");
}

#[test]
fn a_sitemap_on_disk_is_judged_by_a_draft() {
    let urls = "https://a.test/open\nhttps://a.test/private\n";
    let folder = Folder::with(&[("robots.txt", BLOCKS_PRIVATE), ("map.txt", urls)]);
    let ran = folder.run("sitemap map.txt --robots robots.txt --format jsonl").exits(1);
    assert_eq!(ran.fields("url"), ["https://a.test/private"]);
}
