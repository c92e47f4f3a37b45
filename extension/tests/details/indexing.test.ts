import { describe, expect, onTestFinished, test } from "vitest";
import { accessibilityViolations } from "../../../www/tests/support/axe";
import { clickOn } from "../../../www/tests/support/click";
import { verdictOf } from "../support/extension";
import { redirectTo } from "../support/fetch-cases";
import { answers, held, html, INDEXING, openAt, rules, shows } from "../support/pages";
import { byId, copyWith, openSection, pickCrawler, textOf, typeUrl } from "../support/popup";
import { useExtension } from "../support/suite";

const suite = useExtension();
const NOINDEX = { "x-robots-tag": "noindex" };
const signal = (popup, name) => textOf(popup, `${byId(`signal-${name}`)} dd`);

const NOINDEX_TAG = '<meta name="robots" content="noindex">';
const canonical = (href, attributes = "") => `<link rel="canonical" href="${href}" ${attributes}>`;
const REMOVED = `${NOINDEX_TAG}<script>document.querySelector("meta").remove()</script>`;
const requestPage = (popup) => clickOn(popup, `${INDEXING} ${byId("request-page")}`);

describe("the second answer", () => {
  const header = (value) => html("", { "x-robots-tag": value });
  const padding = `<style>/*${"x".repeat(2_100_000)}*/</style>`;
  test.each([
    ["a plain page", html(canonical("/page")), "indexable", "Nothing on the page prevents indexing"],
    ["a tag", html(NOINDEX_TAG), "not-indexable", "A meta robots tag says noindex"],
    ["an error", html("Gone", {}, 410), "not-indexable", "HTTP 410"],
    ["another canonical", html(canonical("/a")), "canonicalised", "another URL"],
    ["a semicolon", header("noindex; max-snippet:0"), "unknown", "A noindex may apply"],
    ["a misspelt setting", header("max-snipet:50, noindex"), "not-indexable", "X-Robots-Tag says noindex"],
    ["an unknown setting", header("ai-grounding:disallow, noindex"), "not-indexable", "X-Robots-Tag"],
    ["a noindex that a script removes", html(REMOVED), "not-indexable", "which JavaScript removes"],
    ...["hreflang=de", "lang=de", "media=print", "type=text/plain"].map((attribute) => [
      `a canonical with ${attribute}`,
      html(canonical("/page") + canonical("/a", attribute)),
      "indexable",
      "",
    ]),
    ["a noindex in noscript", html(`<noscript>${NOINDEX_TAG}</noscript>`), "unknown", "A noindex may apply"],
    [
      "a meta refresh",
      html('<meta http-equiv="Refresh" content="60; url=/a">'),
      "unknown",
      "A refresh leads",
    ],
    ["a Refresh header", html("", { refresh: "60; url=/a" }), "unknown", "A refresh leads"],
    ["a page that reloads itself", html('<meta http-equiv="refresh" content="60">'), "indexable", "Nothing"],
    ["a canonical past 2 MB", html(canonical("/page") + padding + canonical("/a")), "indexable", ""],
    ["two canonicals", html(canonical("/a") + canonical("/b")), "unknown", "conflicting canonicals"],
    [
      "a canonical in Latin-1",
      (_, response) =>
        response
          .setHeader("content-type", "text/html; charset=iso-8859-1")
          .end(Buffer.from(canonical("/café"), "latin1")),
      "canonicalised",
      "",
    ],
  ])("%s", async (_, page, state, reason) => {
    const site = await suite.site("", { "/page": page });
    const popup = await suite.extension.openPopup(`${site.origin}/page`);
    await answers(popup, state, reason);
    expect(site.requests.filter(({ url }) => url === "/page")).toHaveLength(1);
  });

  test("says when the HTML as served is not at hand, and compares it on request", async () => {
    const site = await suite.site("", { "/page": html(REMOVED, { "cache-control": "no-store" }) });
    const popup = await suite.extension.openPopup(`${site.origin}/page`);
    await answers(popup, "indexable", "Only the rendered HTML was checked");
    await requestPage(popup);
    await answers(popup, "not-indexable", "which JavaScript removes");
    await expect.poll(() => popup.evaluate(() => document.activeElement.tagName)).toBe("BUTTON");
  });

  test("is not taken from the answer to a form, and says when no script was run", async () => {
    const site = await suite.site("", {
      "/": html('<form method="post" action="/sent"><button>Send</button>'),
    });
    const { tab } = suite.extension;
    await tab.goto(site.origin);
    await Promise.all([tab.waitForNavigation(), tab.$eval("form", (form) => form.submit())]);
    const popup = await suite.extension.openPopup();
    await answers(popup, "unknown", "headers were not seen");
    await typeUrl(popup, "/other");
    await answers(popup, "unknown", "Not checked");
    await requestPage(popup);
    await answers(popup, "indexable", "JavaScript was not run");
  });

  test("names a canonical that is ignored in the overview", async () => {
    const site = await suite.site("", { "/page": html(`<img alt="">${canonical("/a")}`) });
    await shows(
      await suite.extension.openPopup(`${site.origin}/page`),
      byId("row-canonical"),
      "/a in <body>",
    );
  });

  test("is in the overview with each redirect's code, and in the report from any section", async () => {
    const site = await suite.site("", {
      "/a": (_, response) => response.writeHead(302, { location: "/b" }).end(),
      "/b": redirectTo("/page"),
      "/page": html(canonical("/page"), NOINDEX),
    });
    const popup = await openAt(suite.extension, "rules", `${site.origin}/a`);
    expect(await copyWith(popup, byId("copy-report"))).toContain(
      "Indexing: Not indexable · X-Robots-Tag says noindex · A redirect on the way here is temporary (302)\nPage: HTTP 302 → 301 → 200 · noindex\nCanonical: This URL\n",
    );
    await openSection(popup, "indexing");
    expect(await signal(popup, "redirects")).toMatch(/\/a\s+302\s+Allowed\s+\/b\s+301\s+Allowed/);
    await popup.keyboard.press("Enter");
    await expect.poll(() => popup.evaluate(() => document.activeElement.dataset.testid)).toBe("row-page");
  });
});

describe("indexing", () => {
  test("adds up repeated and crawler-scoped headers and tags, apart from crawling", async () => {
    const site = await suite.site("User-agent: *\nDisallow:\n", {
      "/report": html(
        '<meta name="ROBOTS" content="max-snippet:50"><p><meta name="bingbot" content="nosnippet">',
        {
          "x-robots-tag": ["otherbot: notranslate", "nofollow", "googlebot: noindex"],
          link: '</a,b>; rel="canonical"',
        },
      ),
    });
    // The navigation itself must wake it.
    await (await suite.extension.background()).close();
    const popup = await openAt(suite.extension, "indexing", `${site.origin}/report`);
    expect((await verdictOf(popup)).verdict).toBe("allowed");
    await answers(popup, "not-indexable");
    expect(await signal(popup, "status")).toBe("HTTP 200");
    expect(await signal(popup, "effect")).toMatch(/^noindex .*\s+nofollow .*\s+max-snippet: 50 .*$/);
    expect(await signal(popup, "canonical")).toMatch(/\/a,b\s+Allowed\s+in the Link header/);

    await pickCrawler(popup, "bingbot");
    await answers(popup, "canonicalised");
    expect(await signal(popup, "effect")).toMatch(/^nofollow .*\s+nosnippet .*$/);
    await pickCrawler(popup, "Googlebot");
    await answers(popup, "not-indexable");
    expect(site.requests.filter(({ url }) => url === "/report")).toHaveLength(1);
  });

  test.each([
    ["kept alive", {}],
    ["loaded again", { "cache-control": "no-store" }],
  ])("after Back to a page that is %s, shows that document's headers", async (_, caching) => {
    let visits = 0;
    const site = await suite.site("", {
      "/a": (request, response) =>
        html(`<p>${++visits}`, { ...caching, "x-robots-tag": `max-snippet:${visits}` })(request, response),
    });
    const { tab } = suite.extension;
    for (const path of ["/a", "/b", "/a"]) await tab.goto(site.origin + path);
    await tab.goBack();
    await tab.goBack();
    const popup = await openAt(suite.extension, "indexing");
    expect(await signal(popup, "headers")).toBe(`max-snippet:${await textOf(tab, "p")}`);
  });

  test("follows a reload under the open popup", async () => {
    const site = await suite.site("", { "/page": html("", NOINDEX) });
    const popup = await suite.extension.openPopup(`${site.origin}/page`);
    await answers(popup, "not-indexable");
    site.routes["/page"] = html(canonical("/a"));
    await suite.extension.tab.reload();
    await answers(popup, "canonicalised");
  });

  test.each(["prefetch", "prerender"])("sees the headers on both sides of a %s rule", async (action) => {
    const speculation = JSON.stringify({ [action]: [{ urls: ["/next"] }] });
    const site = await suite.site("", {
      "/page": html(`<script type="speculationrules">${speculation}</script><a href="/next">Next</a>`),
      "/next": html("", NOINDEX),
    });
    // The extension drives a tab of its own, since the driver loses one whose page is swapped in.
    const { browser, url } = suite.extension;
    const background = await suite.extension.background();
    const tabId = await background.evaluate(
      async (url) => (await chrome.tabs.create({ url })).id,
      `http://127.0.0.1:${site.port}/page`,
    );
    onTestFinished(() => background.evaluate((tabId) => chrome.tabs.remove(tabId), tabId));
    const answersThere = async (state) => {
      const earlier = new Set(browser.targets());
      await background.evaluate(() => chrome.action.openPopup());
      const opened = await browser.waitForTarget((it) => it.url() === url("popup.html") && !earlier.has(it));
      const popup = await opened.asPage();
      await verdictOf(popup);
      await answers(popup, state);
      await popup.close();
    };
    await expect.poll(() => site.requests.map(({ url }) => url)).toContain("/next");
    await answersThere("indexable");
    await background.evaluate(
      (tabId) => chrome.scripting.executeScript({ target: { tabId }, func: () => document.links[0].click() }),
      tabId,
    );
    await expect
      .poll(() => background.evaluate(async (tabId) => (await chrome.tabs.get(tabId)).url, tabId))
      .toContain("/next");
    await answersThere("not-indexable");
    expect(site.requests.filter(({ url }) => url === "/next")).toHaveLength(1);
  });

  test.each([
    ["header", html("", NOINDEX)],
    ["tag", html(NOINDEX_TAG)],
  ])("after pushState, cannot tell until a request shows the noindex %s", async (_, route) => {
    const site = await suite.site("", { "/route": route, "/shoes": html(canonical("/shoes")) });
    await suite.extension.tab.goto(`${site.origin}/shoes`);
    await suite.extension.tab.evaluate(() => history.pushState(null, "", "/route"));
    const popup = await openAt(suite.extension, "indexing");
    await answers(popup, "unknown", "without a page load");
    expect(await signal(popup, "headers")).toBe("Not seen");
    await clickOn(popup, `${byId("page-indexing")} ${byId("request-page")}`);
    await answers(popup, "not-indexable", "says noindex");
    expect(await signal(popup, "canonical")).toBe("None");
  });

  test("lends no headers to a service worker's answer", async () => {
    const site = await suite.site("", {
      "/worker.js": (_, response) =>
        response
          .setHeader("content-type", "text/javascript")
          .end(
            `onfetch = (event) => event.respondWith(new Response("<p>Made up", { headers: { "content-type": "text/html" } }))`,
          ),
    });
    const { tab, openPopup } = suite.extension;
    await tab.goto(`http://127.0.0.1:${site.port}/app`);
    await tab.evaluate(() =>
      navigator.serviceWorker.register("/worker.js").then(() => navigator.serviceWorker.ready),
    );
    await answers(await openPopup(), "indexable");
    await tab.reload();
    expect(await textOf(tab, "p")).toBe("Made up");
    await answers(await openPopup(), "unknown", "headers were not seen");
  });

  test("does not lose a noindex to a 304 that leaves it out", async () => {
    const site = await suite.site("", {
      "/page": (request, response) =>
        request.headers["if-none-match"]
          ? response.writeHead(304).end()
          : html("", { ...NOINDEX, etag: '"1"' })(request, response),
    });
    await suite.extension.tab.goto(`${site.origin}/page`);
    await suite.extension.tab.reload();
    expect(site.requests.some(({ headers }) => headers["if-none-match"])).toBe(true);
    const popup = await suite.extension.openPopup();
    await expect.poll(() => textOf(popup, INDEXING)).toMatch(/says noindex|not seen/);
  });

  test("requests a typed URL only when asked, and loads nothing that it refers to", async () => {
    const markup = '<noscript><img src="/pixel"></noscript><base href="/en/"><link rel="canonical" href="b">';
    const site = await suite.site("", { "/typed": html(markup, {}, 404), "/moved": redirectTo("/there") });
    const popup = await openAt(suite.extension, "indexing", `${site.origin}/`);
    const request = async (path) => {
      await typeUrl(popup, path);
      await answers(popup, "unknown", "Not checked for this URL");
      expect(site.requests.map(({ url }) => url)).not.toContain(path);
      await clickOn(popup, `${byId("page-indexing")} ${byId("request-page")}`);
    };
    await request("/typed");
    await answers(popup, "not-indexable", "HTTP 404");
    expect(await signal(popup, "canonical")).toMatch(/\/en\/b\s+Allowed\s+in <head>/);
    await request("/moved");
    await shows(popup, byId("page-indexing"), "/there");
    expect(site.requests.filter(({ url }) => /pixel|there/.test(url))).toEqual([]);
  });

  test("keeps the headers when session storage is full, and reads them from it after a restart", async () => {
    const site = await suite.site(rules("/go/"), {
      "/full": html("", NOINDEX),
      "/go/cart": redirectTo("/cart"),
      "/cart": html("", NOINDEX),
    });
    let popup = await suite.extension.openPopup(`${site.origin}/`);
    await popup.evaluate(async () => {
      await chrome.storage.session.clear();
      await chrome.storage.session.set({ filler: "x".repeat(chrome.storage.session.QUOTA_BYTES - 100) });
    });
    await answers(await suite.extension.openPopup(`${site.origin}/full`), "not-indexable");

    popup = await suite.extension.openPopup(`${site.origin}/`);
    await popup.evaluate(() => chrome.storage.session.clear());
    popup = await suite.extension.openPopup(`${site.origin}/go/cart`);
    const stored = () => popup.evaluate(async () => JSON.stringify(await chrome.storage.session.get(null)));
    await expect.poll(stored).toContain("/go/cart");
    await (await suite.extension.background()).close();
    popup = await openAt(suite.extension, "indexing");
    await shows(popup, byId("page-indexing"), "A redirect on the way here is blocked");
    expect(await signal(popup, "headers")).toBe("noindex");
    await answers(popup, "not-indexable");
  });
});

describe("conflicts", () => {
  test("noindex on a blocked URL is explained, under a strict content security policy", async () => {
    const site = await suite.site(rules("/thanks"), {
      "/thanks": html('<meta name="robots" content="noindex">', {
        "content-security-policy": "default-src 'none'",
      }),
    });
    const popup = await suite.extension.openPopup(`${site.origin}/thanks`);
    expect((await verdictOf(popup)).verdict).toBe("blocked");
    await answers(popup, "not-crawled", "This page says noindex, which Googlebot cannot see");
    await popup.focus(`${INDEXING} .icon-button`);
    await popup.keyboard.press("Enter");
    await shows(popup, byId("page-indexing"), "allow it in robots.txt and keep the noindex");
    expect(await textOf(popup, `${byId("signal-effect")} dt`)).toBe("Hidden by robots.txt");
    expect(await accessibilityViolations(popup)).toEqual([]);
  });

  test("a canonical and a redirect are judged by their own hosts, and move nothing as they arrive", async () => {
    const slow = held(rules("/go/", "/original"));
    const other = await suite.site(slow.route);
    const own = held("");
    const site = await suite.site(own.route, {
      "/copy": html(`<link rel="canonical" href="${other.origin}/original">`),
    });
    other.routes["/go/1"] = redirectTo(`${site.origin}/copy`);
    const popup = await suite.extension.click(`${other.origin}/go/1`);
    const tabsAt = async () => (await (await popup.waitForSelector('[role="tablist"]')).boundingBox()).y;
    const whileLoading = await tabsAt();
    own.release();
    await answers(popup, "canonicalised");
    slow.release();
    await shows(popup, byId("row-canonical"), `Blocked · ${other.origin}/original`);
    await shows(popup, byId("row-page"), "HTTP 301 (Blocked) → 200");
    expect(await tabsAt()).toBe(whileLoading);
    await clickOn(popup, byId("row-canonical"));
    await shows(popup, '[data-conflict="canonical-blocked"]', "Disallow: /original line 3");
    await shows(popup, '[data-conflict="redirect-blocked"]', `${other.origin}/go/1`);
  });
});
