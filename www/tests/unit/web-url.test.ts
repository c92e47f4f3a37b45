import { expect, test, vi } from "vitest";
import { isMixedContent, pastedUrl, typedUrl } from "../../net/web-url";

test.each([
  [" https://Example.com:443/A?b#c ", "https://example.com/A?b"],
  ["HTTPS://me:secret@example.com", "https://example.com/"],
  ["https://example.com?q", "https://example.com/?q"],
  ["https://example.com/a b/café?", "https://example.com/a b/café?"],
  ["example.com/a", "https://example.com/a"],
  ["//example.com/a", "https://example.com/a"],
  ["münchen.example", "https://xn--mnchen-3ya.example/"],
  ["localhost:3000/a", "http://localhost:3000/a"],
  ["127.0.0.1:8080", "http://127.0.0.1:8080/"],
  ["shop.test/cart", "http://shop.test/cart"],
  ["/cart.html", "http://shop.test/cart.html"],
  ["cart/items", "http://shop.test/cart/items"],
  ["page.html", "http://shop.test/page.html"],
  ["Page.HTML#top", "http://shop.test/Page.HTML"],
  ["index.php?x=example.com", "http://shop.test/index.php?x=example.com"],
  ["index.php/blog/1", "http://shop.test/index.php/blog/1"],
  ["cart.jsp;jsessionid=1", "http://shop.test/cart.jsp;jsessionid=1"],
  ["sitemap.xml", "http://shop.test/sitemap.xml"],
  ["sitemap.xml.gz", "http://shop.test/sitemap.xml.gz"],
  ["robots.txt", "http://shop.test/robots.txt"],
  ["file.pdf", "http://shop.test/file.pdf"],
  ["price list.numbers", "http://shop.test/price list.numbers"],
  ["backup.zip", "http://shop.test/backup.zip"],
  ["backup.7z", "http://shop.test/backup.7z"],
  ["img/a.png", "http://shop.test/img/a.png"],
  ["./page.html", "http://shop.test/page.html"],
  [".well-known/security.txt", "http://shop.test/.well-known/security.txt"],
  ["v1.2/docs", "http://shop.test/v1.2/docs"],
  ["1.5", "http://shop.test/1.5"],
  ["shop.test", "http://shop.test/"],
  ["example.pl", "https://example.pl/"],
  ["example.md/a.html", "https://example.md/a.html"],
  ["example.zip/", "https://example.zip/"],
  ["example.com./a", "https://example.com./a"],
  ["html.example.com?q=a.pdf", "https://html.example.com/?q=a.pdf"],
  ["пример.рф", "https://xn--e1afmkfd.xn--p1ai/"],
  ["xn--e1afmkfd.xn--p1ai", "https://xn--e1afmkfd.xn--p1ai/"],
  ["192.168.1.2/a", "https://192.168.1.2/a"],
  ["[::1]:8080/a", "http://[::1]:8080/a"],
  ["staging:8080", "https://staging:8080/"],
  ["?page=2", "http://shop.test/list?page=2"],
  ["/go?to=https://example.com", "http://shop.test/go?to=https://example.com"],
  ["javascript:alert(1)", undefined],
  ["ftp://example.com/", undefined],
  ["https://", undefined],
  ["", undefined],
])("%j typed over http://shop.test/list is %s", (typed, expected) => {
  expect(typedUrl(typed, "http://shop.test/list?page=1")).toBe(expected);
});

test("a path means nothing without a site", () => {
  expect(typedUrl("/cart")).toBeUndefined();
  expect(typedUrl("page.html")).toBeUndefined();
});

test("a site whose name looks like a file stays itself", () => {
  expect(typedUrl("example.zip", "https://example.zip/a")).toBe("https://example.zip/");
  expect(typedUrl("example.zip")).toBe("https://example.zip/");
});

test.each([
  ["shop.test/robots.txt", "https://shop.test/robots.txt"],
  [" shop.test\r\n", "https://shop.test/"],
  ["http://shop.test/a", "http://shop.test/a"],
  ["localhost:3000", "http://localhost:3000/"],
  ["Disallow:/a.html", undefined],
  ["Crawl-delay:10", undefined],
  ["Sitemap:https://shop.test/map.xml", undefined],
  ["#shop.test", undefined],
  ["shop.test/robots.txt\nUser-agent: *", undefined],
])("%j pasted in place of a file is the address %s", (pasted, expected) => {
  expect(pastedUrl(pasted)).toBe(expected);
});

test.each([
  ["https:", "http://shop.test/robots.txt", true],
  ["https:", "https://shop.test/robots.txt", false],
  ["https:", "http://localhost:3000/robots.txt", false],
  ["http:", "http://shop.test/robots.txt", false],
])("from a page on %s, %s is mixed content: %s", (protocol, url, isMixed) => {
  vi.stubGlobal("location", { protocol });
  expect(isMixedContent(url)).toBe(isMixed);
});
