import { Key } from "selenium-webdriver";
import { describe, expect, test } from "vitest";
import { VERDICT } from "../support/extension";
import { redirectTo } from "../support/fetch-cases";
import { html, INDEXING, rules } from "../support/pages";
import { byId } from "../support/popup";
import { robotsRequests } from "../support/suite";
import { siteWith } from "./support/sites";
import { cardOf, useFirefox } from "./support/suite";

const ROBOTS = `User-agent: *
Disallow: /shop
Allow: /shop/sale # café

User-agent: GPTBot
User-agent: MyBot
Disallow: /
`;

const NOINDEX = '<meta name="robots" content="noindex">';

const firefox = useFirefox();
const choose = (popup, crawler) => popup.click(`${byId("agent")} option[value="${crawler}"]`);

async function openRow(row, url) {
  const popup = await firefox.openPopup(url);
  await popup.click(`${byId(`row-${row}`)}[data-state="ready"]`);
  return popup;
}

describe("the popup", () => {
  test("opens at its full size, with the verdict and the rule for the tab's URL", async () => {
    const site = await siteWith(ROBOTS);
    const popup = await firefox.openPopup(`${site.origin}/shop/sale`);
    expect((await cardOf(popup)).text).toContain("Allowed for GooglebotAllow: /shop/sale line 3");
    await expect.poll(() => popup.evaluate(() => [innerWidth, innerHeight])).toEqual([440, 600]);
    const blocked = await cardOf(await firefox.openPopup(`${site.origin}/shop/cart`));
    expect(blocked.text).toContain("Blocked for GooglebotDisallow: /shop line 2");
    expect((await cardOf(await firefox.openPopup("about:blank"))).verdict).toBe("unsupported");
  });

  test("follows the dropdown without a fetch, and remembers the crawler", async () => {
    const site = await siteWith(ROBOTS);
    let popup = await firefox.openPopup(`${site.origin}/`);
    const picked = () => popup.evaluate(async () => (await chrome.storage.local.get()).settings.picked);
    await choose(popup, "GPTBot");
    await popup.shows(VERDICT, "Blocked for GPTBot");
    await choose(popup, "");
    await popup.type(byId("custom-agent"), "MyBot/2.0", Key.ENTER);
    await popup.shows(VERDICT, "Blocked for MyBot");
    await expect.poll(picked).toBe("MyBot");
    popup = await firefox.openPopup();
    await popup.shows(VERDICT, "Blocked for MyBot");
    await choose(popup, "Googlebot");
    await popup.shows(VERDICT, "Allowed for Googlebot");
    await expect.poll(picked).toBeNull();
    await expect.poll(() => robotsRequests(site)).toBe(2);
  });

  test("copies the file and a report", async () => {
    const site = await siteWith(ROBOTS);
    const popup = await firefox.openPopup(`${site.origin}/shop`);
    await popup.click(`${byId("copy-robots")}:enabled`);
    await expect.poll(() => firefox.clipboard()).toBe(ROBOTS);
    await popup.shows("footer", "Copied");
    await popup.click(byId("copy-report"));
    await expect
      .poll(() => firefox.clipboard())
      .toContain(
        `URL: ${site.origin}/shop\nCrawler: Googlebot\nVerdict: Blocked\nRule: Disallow: /shop (line 2)\n`,
      );
  });

  test("copies the report of a typed URL once its site has answered", async () => {
    const held = [];
    const other = await siteWith((_, response) => held.push(response));
    const popup = await firefox.openPopup(`${(await siteWith(ROBOTS)).origin}/`);
    await popup.shows(VERDICT, "Allowed");
    await popup.evaluate(() => document.querySelector("input").select());
    await popup.type(byId("url"), `${other.origin}/shop`);
    await popup.click(byId("copy-report"));
    await popup.shows("footer", "Not copied yet");
    await expect.poll(() => held.length).toBe(1);
    held[0].end(ROBOTS);
    await expect.poll(() => firefox.clipboard()).toContain(`URL: ${other.origin}/shop\n`);
  });

  test("explains withdrawn site access, and has it granted from the card", async () => {
    const site = await siteWith(redirectTo("/moved"), { "/moved": ROBOTS });
    await firefox.run(`await ChromeUtils.importESModule("resource://gre/modules/ExtensionPermissions.sys.mjs")
      .ExtensionPermissions.remove(extension.id, { permissions: [], origins: extension.manifest.host_permissions }, extension)`);
    const popup = await firefox.openPopup(`${site.origin}/shop`);
    await popup.shows(VERDICT, "did not allow Robotscope");
    await popup.click(byId("grant-access"));
    await popup.shows(VERDICT, "Blocked for Googlebot");
  });
});

describe("the page", () => {
  test.each([
    ["indexable", html(""), "prevents indexing"],
    ["not-indexable", html("Gone", {}, 404), "HTTP 404"],
    [
      "not-indexable",
      html(`${NOINDEX}<script>document.querySelector("meta").remove()</script>`),
      "JavaScript removes",
    ],
    ["canonicalised", html('<link rel="canonical" href="/a">'), "another URL"],
  ])("is %s on the card, with no second request", async (state, page, reason) => {
    const site = await siteWith("", { "/page": page, "/old": redirectTo("/page") });
    const popup = await firefox.openPopup(`${site.origin}/old`);
    await popup.shows(`${INDEXING}[data-indexing="${state}"]`, reason);
    await popup.shows(byId("row-page"), "HTTP 301 → ");
    expect(site.requests.filter(({ url }) => url === "/page")).toHaveLength(1);
  });

  test("reads the headers that Firefox joined, and doubts what the joining made ambiguous", async () => {
    const site = await siteWith("", {
      "/clear": html("", { "x-robots-tag": ["nofollow", "googlebot: noindex"] }),
      "/ambiguous": html("", { "x-robots-tag": ["otherbot: nofollow", "noindex"] }),
    });
    let popup = await openRow("page", `${site.origin}/clear`);
    await popup.shows(INDEXING, "X-Robots-Tag says noindex");
    expect(await popup.texts(`${byId("signal-effect")} code`)).toEqual(["noindex", "nofollow"]);
    expect(site.requests.filter(({ url }) => url === "/clear")).toHaveLength(1);

    popup = await openRow("page", `${site.origin}/ambiguous`);
    await popup.shows(byId("page-indexing"), "joins repeated headers, so “noindex” may be for every crawler");
  });

  test("does not lose a noindex to the cache, and requests the page after pushState", async () => {
    const page = html("", { "x-robots-tag": "noindex", "cache-control": "max-age=600" });
    const site = await siteWith("", { "/cached": page, "/route": page });
    for (const path of ["/cached", "/other"]) await firefox.goto(site.origin + path);
    const popup = await openRow("page", `${site.origin}/cached`);
    // Firefox does not always report an answer from its cache.
    expect((await popup.texts(INDEXING))[0]).toMatch(/says noindex|not seen/);
    expect(site.requests.filter(({ url }) => url === "/cached")).toHaveLength(1);

    await (await firefox.tabAt(site.origin)).evaluate(() => history.pushState(null, "", "/route"));
    await popup.shows(INDEXING, "without a page load");
    await popup.click(`${byId("page-indexing")} ${byId("request-page")}`);
    await popup.shows(INDEXING, "X-Robots-Tag says noindex");
  });

  test("records a hop by meta refresh, each time", async () => {
    const site = await siteWith("", {
      "/refresh": html('<meta http-equiv="refresh" content="0; url=/moved">'),
      "/moved": redirectTo("/end"),
    });
    for (const start of ["/first", "/second"]) {
      const tab = await firefox.goto(site.origin + start);
      await tab.evaluate(() => void setTimeout(() => location.assign("/refresh")));
      await firefox.tabAt("/end");
      await (await firefox.openPopup()).shows(byId("row-page"), "script) → 301 → 200");
    }
  });

  test("reads tags and marks links under a strict content security policy", async () => {
    const site = await siteWith(rules("/thanks"), {
      "/thanks": html('<meta name="robots" content="noindex"><a href="/thanks/2">a</a><a href="/">b</a>', {
        "content-security-policy": "default-src 'none'",
      }),
    });
    const popup = await openRow("blocked", `${site.origin}/thanks`);
    await popup.shows(INDEXING, "This page says noindex, which Googlebot cannot see");
    await popup.click(`${byId("mark-links")}[aria-disabled="false"]`);
    await popup.shows(byId("page-links"), "are outlined");
    const tab = await firefox.tabAt(site.origin);
    const outlines = () => [...document.links].map((link) => getComputedStyle(link).outlineStyle);
    expect(await tab.evaluate(outlines)).toEqual(["dashed", "none"]);
    await tab.evaluate(() => document.links[1].setAttribute("href", "/thanks/3"));
    await expect.poll(() => tab.evaluate(outlines)).toEqual(["dashed", "dashed"]);
  });

  test("judges resources by the robots.txt of their own hosts", async () => {
    const cdn = await siteWith(rules("/lib/"));
    const site = await siteWith(rules("/img/"), {
      "/": html(
        `<img src="/img/1.png"><img src="/lib/2.png"><script src="${cdn.origin}/lib/app.js"></script>`,
      ),
    });
    const popup = await openRow("blocked", `${site.origin}/`);
    await popup.shows(byId("page-resources"), "Blocked: 2");
    expect(await popup.texts(`${byId("resource-group")} code`)).toEqual([
      "Disallow: /lib/",
      "Disallow: /img/",
    ]);
  });

  test("fetches as the crawler, while the page's own requests keep their User-Agent", async () => {
    const held = [];
    const isBot = ({ headers }) => headers["user-agent"].includes("Googlebot");
    const site = await siteWith(redirectTo("/moved"), {
      "/moved": (request, response) => (isBot(request) ? held.push(response) : response.end(rules("/"))),
    });
    const popup = await openRow("file", `${site.origin}/`);
    await popup.click(byId("fetch-as"));
    await expect.poll(() => held.length).toBe(1);
    const tab = await firefox.tabAt(site.origin);
    const own = await tab.evaluate(() => window.fetch("/robots.txt?page").then(() => navigator.userAgent));
    held[0].writeHead(403).end();

    await popup.shows(byId("page-as-crawler"), "a different robots.txt response");
    await popup.shows('[data-differs="true"]', "HTTP 403");
    expect(site.requests.find(({ url }) => url.endsWith("?page")).headers["user-agent"]).toBe(own);
    expect(site.requests.filter(isBot).map(({ url }) => url)).toEqual(["/robots.txt", "/moved", "/"]);
  });
});

describe("a stopped background", () => {
  test("is woken by a navigation, and keeps the headers and the file over the next stop", async () => {
    const site = await siteWith(rules("/private"), { "/": html("", { "x-robots-tag": "noindex" }) });
    await firefox.goto("about:blank");
    expect(await firefox.stopBackground()).toBe("stopped");
    await (await firefox.openPopup(`${site.origin}/`)).shows(INDEXING, "X-Robots-Tag says noindex");
    await firefox.closePopup();
    expect(await firefox.stopBackground()).toBe("stopped");
    // The server stops answering, so the verdict can only come from the kept file.
    site.routes["/robots.txt"] = () => {};
    const popup = await firefox.openPopup();
    await popup.shows(INDEXING, "X-Robots-Tag says noindex");
    await popup.shows(VERDICT, "Allowed");
  });

  test("is asked again when it dies in mid-fetch, and still sees redirects", async () => {
    const site = await siteWith(() => {}, { "/moved": rules("/") });
    const popup = await firefox.openPopup(`${site.origin}/`);
    await expect.poll(() => robotsRequests(site)).toBe(1);
    site.routes["/robots.txt"] = redirectTo("/moved");
    await firefox.stopBackground();
    expect(await cardOf(popup)).toEqual({ verdict: "blocked", text: expect.stringContaining("1 redirect") });
  });
});

test("the badge is turned on in the options, and follows navigation and pushState", async () => {
  const site = await siteWith(rules("/private"), { "/hidden": html(NOINDEX) });
  const popup = await firefox.openPopup("about:blank");
  await popup.clickAway(byId("options"));
  const options = await firefox.tabAt("/options.html");
  await expect.poll(() => firefox.hasPopup()).toBe(false);
  await options.click(byId("badge"));
  // The next step closes the page, which may not have stored the choice yet.
  const stored = () => options.evaluate(async () => (await chrome.storage.local.get()).settings);
  await expect.poll(stored).toMatchObject({ badge: true });
  const tab = await firefox.goto(`${site.origin}/private`);
  await expect.poll(() => firefox.badge()).toMatch(/^✕ Robotscope: Blocked for Googlebot\s+Not crawled/);
  await firefox.stopBackground();
  await tab.evaluate(() => history.pushState(null, "", "/open"));
  await expect.poll(() => firefox.badge()).toMatch(/^\? Robotscope: Allowed for Googlebot\s+Could not tell/);
  await firefox.goto(`${site.origin}/hidden`);
  await expect.poll(() => firefox.badge()).toMatch(/^Ø .*\s+Not indexable · A meta robots tag says noindex$/);
  await firefox.goto(`${site.origin}/`);
  await expect.poll(() => firefox.badge()).toMatch(/^✓ .*\s+Indexable/);
  await firefox.goto("about:blank");
  await expect.poll(() => firefox.badge()).toBe("Robotscope");
});

test("with the badge on, the tag watcher sees a removed noindex and each view's own tags", async () => {
  const noStore = { "cache-control": "no-store" };
  const site = await siteWith("", {
    "/removed": html(`${NOINDEX}<script>document.querySelector("meta").remove()</script>`, noStore),
    "/open": html("", noStore),
  });
  await firefox.goto(`${site.origin}/removed`);
  await expect.poll(() => firefox.badge()).toMatch(/^Ø .*which JavaScript removes$/s);
  const tab = await firefox.goto(`${site.origin}/open`);
  await expect.poll(() => firefox.badge()).toMatch(/^✓ .*Nothing on the page prevents indexing$/s);
  await tab.evaluate((tag: string) => {
    history.pushState(null, "", "/missing");
    document.head.insertAdjacentHTML("beforeend", tag);
  }, NOINDEX);
  await expect.poll(() => firefox.badge()).toMatch(/^Ø .*A meta robots tag says noindex$/s);
  await tab.evaluate(() => history.back());
  await expect.poll(() => firefox.badge()).toMatch(/^✓ /);
  expect(site.requests.map(({ url }) => url).filter((url) => /open|removed|missing/.test(url))).toEqual([
    "/removed",
    "/open",
  ]);
});
