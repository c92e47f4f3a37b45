import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { clickOn } from "../../../www/tests/support/click";
import { badgeLook, setBadge } from "../support/badge";
import { redirectTo } from "../support/fetch-cases";
import { hasLevel, html, INDEXING, openAt, rules, shows } from "../support/pages";
import { byId, copyWith, openSection, pickCrawler, textOf, typeUrl } from "../support/popup";
import { useExtension } from "../support/suite";

const suite = useExtension();

const NOINDEX = '<meta name="robots" content="noindex">';
const NO_STORE = { "cache-control": "no-store" };
const canonical = (href) => `<link rel="canonical" href="${href}">`;
const found = (location) => (_, response) => response.writeHead(302, { location }).end();
const requestsFor = (site, path) => site.requests.filter(({ url }) => url === path);
const open = (url?: string) => suite.extension.openPopup(url);
const badgeIs = (look) => expect.poll(() => badgeLook(suite.extension)).toBe(look);
const click = (popup, id) => clickOn(popup, `${INDEXING} ${byId(id)}`);

/** Like an app that forgets to undo its tags after Back. */
const route = (path, script = "") =>
  suite.extension.tab.evaluate(`history.pushState(null, "", "${path}"); ${script}`);
const ADD_NOINDEX = `document.head.insertAdjacentHTML("beforeend", '${NOINDEX}')`;
const REMOVE_NOINDEX = 'document.querySelector("meta[name=robots]").remove()';
const CALL_API = 'fetch("/api/items").then((response) => response.text())';

describe("with the badge off", () => {
  test("a no-store page is fine, with a quiet note", async () => {
    const site = await suite.site("", { "/": html("", NO_STORE) });
    const popup = await open(site.origin);
    await hasLevel(popup, "ok", "Only the rendered HTML was checked");
    expect(await popup.$eval(INDEXING, (half) => half.dataset.tone)).toBe("good");
  });

  test("after pushState and Back, the other view's noindex and API calls are not this URL's", async () => {
    const site = await suite.site(rules("/api/"), { "/a": html("") });
    const { tab } = suite.extension;
    await tab.goto(`${site.origin}/a`);
    await route("/b", `${ADD_NOINDEX}; ${CALL_API}`);
    await tab.goBack();
    const popup = await open();
    await hasLevel(popup, "unknown", "without a page load");
    await shows(popup, byId("row-blocked"), "No resource or link");
    await tab.reload();
    await hasLevel(popup, "ok");
  });

  test("a routed view is fine once it is requested, and stays so in the next popup", async () => {
    const site = await suite.site("", { "*": html("") });
    await suite.extension.tab.goto(site.origin);
    await route("/b");
    const popup = await open();
    await hasLevel(popup, "unknown");
    expect(requestsFor(site, "/b")).toEqual([]);
    await click(popup, "request-page");
    await hasLevel(popup, "ok", "Nothing on the page prevents indexing");
    await hasLevel(await open(), "ok");
    expect(requestsFor(site, "/b")).toHaveLength(1);
  });

  test("opening the popup requests the canonical's target, without cookies, and says what it found", async () => {
    const site = await suite.site("", { "/page": html(canonical("/target"), { "set-cookie": "id=1" }) });
    await suite.extension.tab.goto(`${site.origin}/page`);
    expect(requestsFor(site, "/target")).toEqual([]);
    for (const [target, level, text] of [
      [404, "stop", "The canonical URL answers HTTP 404"],
      [html(NOINDEX), "stop", "The canonical URL says noindex"],
      [redirectTo("/"), "check", "The canonical URL redirects"],
      [html(""), "ok", "which is indexable"],
    ]) {
      site.routes["/target"] = target;
      await hasLevel(await open(), level, text);
    }
    expect(requestsFor(site, "/target").map(({ headers }) => headers.cookie)).toEqual(
      Array(4).fill(undefined),
    );
  });

  test("a chain shows each hop, those by meta refresh and by script too", async () => {
    const site = await suite.site("", {
      "/old/shoes": found("/b"),
      "/b": redirectTo("/c"),
      "/c": found("/"),
      "/refresh": html('<meta http-equiv="refresh" content="0; url=/script">'),
      "/script": html('<script>location.href = "/moved"</script>'),
      "/moved": redirectTo("/end"),
      "/end": html(`<button onclick="location.href = '/linked'">Next</button>`),
    });
    const { tab } = suite.extension;
    let popup = await open(`${site.origin}/old/shoes`);
    await hasLevel(popup, "check", "redirected to the home page");
    await shows(popup, byId("row-page"), "HTTP 302 → 301 → 302 → 200");
    await tab.reload();
    await hasLevel(popup, "ok");

    await tab.goto(`${site.origin}/refresh`);
    await expect.poll(() => tab.url()).toContain("/end");
    popup = await openAt(suite.extension, "indexing");
    expect(await textOf(popup, byId("signal-redirects"))).toMatch(
      /\/refresh\s+200 \(meta refresh or script\).*\/script\s+200 \(meta.*\/moved\s+301/s,
    );
    await popup.close();
    await Promise.all([tab.waitForNavigation(), tab.click("button")]);
    await shows(await open(), byId("row-page"), "HTTP 200 · No restricting");
  });

  test("a 204 is not indexable, and a heading that says not found may be a soft 404", async () => {
    const site = await suite.site("", { "/empty": 204, "/gone": html("<h1>Product not found</h1>") });
    const popup = await open(`${site.origin}/gone`);
    await hasLevel(popup, "check", "“Product not found”, so it may be a soft 404");
    await typeUrl(popup, "/empty");
    await click(popup, "request-page");
    await hasLevel(popup, "stop", "Not indexable");

    site.routes["/gone"] = 204;
    await suite.extension.tab.evaluate(() => location.reload());
    await expect.poll(() => requestsFor(site, "/gone")).toHaveLength(2);
    await hasLevel(await open(), "stop", "HTTP 204");
  });

  test("the page's own blocked scripts and API calls are on the card", async () => {
    const site = await suite.site(`${rules("/api/", "/app.js")}\nUser-agent: bingbot\nDisallow:\n`, {
      "/": html('<script src="/app.js"></script>'),
    });
    await suite.extension.tab.goto(site.origin);
    await suite.extension.tab.evaluate(CALL_API);
    const popup = await open();
    await hasLevel(popup, "check", "robots.txt blocks 2 of the page’s own JavaScript files");
    await pickCrawler(popup, "bingbot");
    await hasLevel(popup, "ok");
    await pickCrawler(popup, "Googlebot");
    await hasLevel(popup, "check");
  });

  test.each([
    ["a 403", html("", {}, 403), "Googlebot got a 403, and your browser got the page"],
    ["a meta noindex", html(NOINDEX + canonical("/")), "Googlebot got a noindex"],
    ["another canonical", html(canonical("/a")), "Googlebot got a different canonical"],
  ])("Fetch as Googlebot changes the card when Googlebot alone gets %s", async (_, cloaked, text) => {
    const site = await suite.site("", {
      "/": (request, response) =>
        (request.headers["user-agent"].includes("Googlebot") ? cloaked : html(canonical("/")))(
          request,
          response,
        ),
    });
    const popup = await open(site.origin);
    await hasLevel(popup, "ok");
    await click(popup, "card-fetch-as");
    await hasLevel(popup, "check", text);
    await pickCrawler(popup, "bingbot");
    await hasLevel(popup, "ok");
    await pickCrawler(popup, "Googlebot");
    await hasLevel(await open(), "check", text);
  });

  test("marks follow the crawler there and back, in SVG too", async () => {
    const site = await suite.site(`${rules("/g")}\nUser-agent: GPTBot\nDisallow: /ai\n`, {
      "/": html(
        '<a href="/g1">1</a><a href="/ai">2</a><svg><a xlink:href="/g2"><text y="20">3</text></a></svg>',
      ),
    });
    const marked = () =>
      suite.extension.tab.$$eval("[data-robotscope-blocked]", (all) =>
        all.map((it) => it.textContent).join(),
      );
    const popup = await openAt(suite.extension, "blocked", site.origin);
    await clickOn(popup, byId("mark-links"));
    await expect.poll(marked).toBe("1,3");
    await pickCrawler(popup, "GPTBot");
    await expect.poll(marked).toBe("2");
    await pickCrawler(popup, "Googlebot");
    await expect.poll(marked).toBe("1,3");
  });

  test("the browser's error page has no status, and a loop is a stop", async () => {
    const site = await suite.site("", { "/page": html("", NO_STORE), "/a": found("/b"), "/b": found("/a") });
    const { tab } = suite.extension;
    await tab.goto(`${site.origin}/page`);
    site.routes["/page"] = (request) => request.socket.destroy();
    await tab.reload().catch(() => undefined);
    const popup = await open();
    await hasLevel(popup, "unknown");
    expect(await textOf(popup, `${byId("row-page")}[data-state="ready"]`)).not.toContain("HTTP");
    await tab.goto(`${site.origin}/a`).catch(() => undefined);
    await hasLevel(await open(), "stop", "loop");
    site.routes["/page"] = (_, response) => response.writeHead(500).end();
    await tab.goto(`${site.origin}/page`).catch(() => undefined);
    await hasLevel(await open(), "stop", "HTTP 500");
  });

  test("leaves out what asks nothing of the reader, and makes room for a section", async () => {
    const sitemaps = "Sitemap: http://localhost/map.xml\n".repeat(3);
    const tags = '<meta name="robots" content="max-snippet:-1, max-image-preview:large, nofollow">';
    const site = await suite.site(sitemaps, {
      "/": html(`${tags.repeat(20)}${canonical("/")}<a href="http://other.test/">Away</a>`),
    });
    const popup = await open(site.origin);
    const report = await copyWith(popup, byId("copy-report"));
    expect(report).toContain("Page: HTTP 200 · nofollow\n");
    expect(report).not.toMatch(/History|First version|earlier versions|not checked/);
    await clickOn(popup, byId("row-canonical"));
    const boxOf = async (selector) => (await popup.waitForSelector(selector)).boundingBox();
    const row = await boxOf(`${byId("signal-canonical")} dd`);
    expect(row.y + row.height).toBeLessThanOrEqual((await boxOf("footer")).y);
    expect((await boxOf(".cards")).height).toBeLessThan(40);
    const listed = await openSection(popup, "sitemaps");
    expect(listed.match(/map\.xml/g)).toHaveLength(1);
    expect(listed).not.toContain("absolute");
  });
});

describe("with the badge on", () => {
  beforeAll(() => setBadge(suite.extension, true));
  afterAll(() => setBadge(suite.extension, false));

  test("a no-store page is seen in full without a request, as is a noindex that comes late", async () => {
    const site = await suite.site("", {
      "/": html("", NO_STORE),
      "/removed": html(`${NOINDEX}<script>${REMOVE_NOINDEX}</script>`, NO_STORE),
    });
    const { tab } = suite.extension;
    await tab.goto(`${site.origin}/removed`);
    await badgeIs("Ø red");
    await hasLevel(await open(site.origin), "ok", "Nothing on the page prevents indexing");
    await badgeIs("✓ green");
    await tab.evaluate(ADD_NOINDEX);
    await badgeIs("Ø red");
    expect([...requestsFor(site, "/"), ...requestsFor(site, "/removed")]).toHaveLength(2);
  });

  test("each view keeps its own noindex and API calls through pushState and Back", async () => {
    const site = await suite.site(rules("/api/"), {
      "/open": html("", NO_STORE),
      "/hidden": html(`<script>${ADD_NOINDEX}</script>`, NO_STORE),
    });
    const { tab } = suite.extension;
    await tab.goto(`${site.origin}/open`);
    await route("/calls", CALL_API);
    await badgeIs("! amber");
    await route("/missing", ADD_NOINDEX);
    await badgeIs("Ø red");
    await tab.evaluate(() => history.go(-2));
    await badgeIs("✓ green");
    await hasLevel(await open(), "ok");

    await tab.goto(`${site.origin}/hidden`);
    await route("/shown", REMOVE_NOINDEX);
    await badgeIs("? grey");
    await tab.goBack();
    await badgeIs("Ø red");
  });

  test("a filter that rewrites the query keeps its view's noindex and API calls", async () => {
    const site = await suite.site(rules("/api/"), { "*": html("") });
    const { tab } = suite.extension;
    const filter = (query) => tab.evaluate((it) => history.replaceState(null, "", it), query);
    await tab.goto(site.origin);
    await route("/calls", CALL_API);
    await badgeIs("! amber");
    await filter("?page=1");
    await hasLevel(await open(), "check");
    await route("/hidden", ADD_NOINDEX);
    await badgeIs("Ø red");
    await filter("?sort=asc");
    await hasLevel(await open(), "stop");
  });

  test("an open card follows a noindex that a script adds late", async () => {
    const site = await suite.site("", { "/": html("") });
    const popup = await open(site.origin);
    await hasLevel(popup, "ok");
    await suite.extension.tab.evaluate(ADD_NOINDEX);
    await hasLevel(popup, "stop");
  });

  test("a reload shows the badge an edited robots.txt", async () => {
    const site = await suite.site("", { "/": html("") });
    await suite.extension.tab.goto(site.origin);
    for (const [file, look] of [
      ["", "✓ green"],
      [rules("/"), "✕ red"],
      ["", "✓ green"],
    ]) {
      site.routes["/robots.txt"] = file;
      await suite.extension.tab.reload();
      await badgeIs(look);
    }
  });

  test("a canonical is clean, neutral or loud, and browsing requests none", async () => {
    // A popup that was left open would follow the tab, and make the requests.
    await (await open()).close();
    const staging = await suite.site(rules("/"));
    const site = await suite.site("", {
      "/shoes": html(canonical("/shoes")),
      "/copy": html(canonical("/gone")),
      "/gone": 404,
      "/launched": html(canonical(`${staging.origin}/launched`)),
    });
    const { tab } = suite.extension;
    await tab.goto(`${site.origin}/shoes?utm_source=mail&gclid=1`);
    await badgeIs("✓ green");
    await tab.goto(`${site.origin}/copy`);
    await badgeIs("→ neutral");
    expect([...requestsFor(site, "/shoes"), ...requestsFor(site, "/gone")]).toEqual([]);
    const popup = await open();
    await badgeIs("→ red");
    await popup.close();
    await tab.goto(`${site.origin}/launched`);
    await badgeIs("→ amber");
    expect(staging.requests).toEqual([]);
    await hasLevel(await open(), "stop", "The canonical URL is blocked");
    await badgeIs("→ red");
  });

  test("Always on this site answers routed views by itself, there alone, until it is turned off", async () => {
    const site = await suite.site("", { "/hidden": html("", { "x-robots-tag": "noindex" }) });
    const other = await suite.site("");
    const { tab } = suite.extension;
    await tab.goto(site.origin);
    await route("/a");
    let popup = await open();
    await click(popup, "request-always");
    await hasLevel(popup, "ok");
    await popup.close();
    await route("/hidden");
    await badgeIs("Ø red");
    await route("/b");
    await badgeIs("✓ green");
    popup = await openAt(suite.extension, "indexing");
    expect(requestsFor(site, "/b")).toHaveLength(1);
    await clickOn(popup, byId("stop-always"));
    await route("/c");
    await badgeIs("? grey");

    await tab.goto(other.origin);
    await route("/c");
    await badgeIs("? grey");
    expect([...requestsFor(site, "/c"), ...requestsFor(other, "/c")]).toEqual([]);
  });
});
