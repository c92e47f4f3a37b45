import { beforeAll, describe, expect, test } from "vitest";
import { accessibilityViolations } from "../../../www/tests/support/axe";
import { verdictOf } from "../support/extension";
import { redirectTo } from "../support/fetch-cases";
import { held, html, openPageSection, rules, STRIP, sample, shows } from "../support/pages";
import { byId, openSection, textOf, typeUrl } from "../support/popup";
import { useExtension } from "../support/suite";

const suite = useExtension();
const NOINDEX = { "x-robots-tag": "noindex" };
const signal = (popup, name) => textOf(popup, `${byId(`signal-${name}`)} dd`);

// A page that loads before a newly installed extension has started goes unseen.
beforeAll(async () => {
  await suite.extension.openPopup((await suite.site("")).origin);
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
    const popup = await openPageSection(suite.extension, `${site.origin}/report`);
    expect((await verdictOf(popup)).verdict).toBe("allowed");
    await shows(popup, STRIP, "the page says noindex");
    expect(await signal(popup, "status")).toBe("HTTP 200");
    expect(await signal(popup, "effect")).toMatch(/^noindex .*\s+nofollow .*\s+max-snippet: 50 .*$/);
    expect(await signal(popup, "canonical")).toMatch(/\/a,b\s+Allowed\s+in the Link header/);

    await popup.select(byId("agent"), "bingbot");
    await shows(popup, STRIP, "the canonical is another URL");
    expect(await signal(popup, "effect")).toMatch(/^nofollow .*\s+nosnippet .*$/);
    await popup.select(byId("agent"), "Googlebot");
    await shows(popup, STRIP, "the page says noindex");
    expect(site.requests.filter(({ url }) => url === "/report")).toHaveLength(1);
  });

  test("after Back, never shows the headers of the page that was left", async () => {
    const site = await suite.site("", { "/first": html("", NOINDEX) });
    const { tab } = suite.extension;
    await tab.goto(`${site.origin}/first`);
    await tab.goto(`${site.origin}/second`);
    await tab.goBack();
    // Which of the two depends on whether the browser had kept the page alive.
    expect(await signal(await openPageSection(suite.extension), "headers")).toMatch(/^(Not seen|noindex)$/);
  });

  test("after pushState, says that the headers were not seen, and requests them on a click", async () => {
    const site = await suite.site("", { "/route": html("", NOINDEX) });
    await suite.extension.tab.goto(`${site.origin}/app`);
    await suite.extension.tab.evaluate(() => history.pushState(null, "", "/route"));
    const popup = await openPageSection(suite.extension);
    await shows(popup, STRIP, "headers were not seen");
    expect(await signal(popup, "headers")).toBe("Not seen");
    await popup.click(`${byId("page-indexing")} ${byId("request-page")}`);
    await shows(popup, STRIP, "the page says noindex");
    expect(await popup.evaluate(() => document.activeElement.dataset.testid)).toBe("request-page");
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
    await shows(await openPopup(), STRIP, "nothing on the page forbids it");
    await tab.reload();
    expect(await textOf(tab, "p")).toBe("Made up");
    await shows(await openPopup(), STRIP, "headers were not seen");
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
    expect(await textOf(await suite.extension.openPopup(), STRIP)).toMatch(/says noindex|not seen/);
  });

  test("requests a typed URL only when asked, and loads nothing that it refers to", async () => {
    const markup = '<noscript><img src="/pixel"></noscript><base href="/en/"><link rel="canonical" href="b">';
    const site = await suite.site("", { "/typed": html(markup, {}, 404), "/moved": redirectTo("/there") });
    const popup = await openPageSection(suite.extension, `${site.origin}/`);
    const request = async (path) => {
      await typeUrl(popup, path);
      await shows(popup, STRIP, "not checked for this URL");
      expect(site.requests.map(({ url }) => url)).not.toContain(path);
      await popup.click(`${byId("page-indexing")} ${byId("request-page")}`);
    };
    await request("/typed");
    await shows(popup, STRIP, "answers HTTP 404");
    expect(await signal(popup, "canonical")).toMatch(/\/en\/b\s+Allowed\s+in <head>/);
    await request("/moved");
    await shows(popup, byId("page-indexing"), "/there");
    expect(site.requests.filter(({ url }) => /pixel|there/.test(url))).toEqual([]);
  });

  test("keeps the headers when session storage is full, and reads them from it after a restart", async () => {
    const site = await suite.site(rules("/go/"), { "/full": html("", NOINDEX) });
    let popup = await suite.extension.openPopup(`${site.origin}/`);
    await popup.evaluate(async () => {
      await chrome.storage.session.clear();
      await chrome.storage.session.set({ filler: "x".repeat(chrome.storage.session.QUOTA_BYTES - 100) });
    });
    await shows(await suite.extension.openPopup(`${site.origin}/full`), STRIP, "says noindex");

    popup = await suite.extension.openPopup(`${site.origin}/cart`);
    await popup.evaluate(
      async (stored) => {
        const [{ id }] = await chrome.tabs.query({ active: true, currentWindow: true });
        await chrome.storage.session.clear();
        await chrome.storage.session.set({ [`navigation.v1:${id}`]: stored });
      },
      sample("navigation-v1", site.origin),
    );
    await (await suite.extension.background()).close();
    popup = await openPageSection(suite.extension);
    await shows(popup, STRIP, "A redirect on the way here is blocked");
    expect(await signal(popup, "headers")).toBe("noindex");
    await popup.click(`${STRIP} summary`);
    await shows(popup, STRIP, "the page says noindex");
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
    await shows(popup, STRIP, "This page says noindex, which Googlebot cannot see");
    await popup.focus(`${STRIP} summary`);
    await popup.keyboard.press("Enter");
    await shows(popup, STRIP, "allow it in robots.txt and keep the noindex");
    await openSection(popup, "page");
    await shows(popup, byId("page-resources"), "no resources");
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
    await shows(popup, STRIP, "the canonical is another URL");
    slow.release();
    await shows(popup, STRIP, "The canonical URL is blocked for Googlebot");
    expect(await tabsAt()).toBe(whileLoading);
    await popup.click(`${STRIP} summary`);
    await shows(popup, '[data-conflict="canonical-blocked"]', "Disallow: /original line 3");
    await shows(popup, '[data-conflict="redirect-blocked"]', `${other.origin}/go/1`);
  });
});
