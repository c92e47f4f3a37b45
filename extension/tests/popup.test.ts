import { readFileSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { afterEach, describe, expect, test } from "vitest";
import { LANGUAGES } from "../../www/i18n/languages";
import { accessibilityViolations } from "../../www/tests/support/axe";
import { clickOn } from "../../www/tests/support/click";
import { DIST } from "../../www/tests/support/dist";
import { resetSettings, verdictOf } from "./support/extension";
import { redirectTo } from "./support/fetch-cases";
import { askBackground } from "./support/messages";
import {
  byId,
  copyWith,
  openSection,
  pickCrawler,
  readClipboard,
  setScheme,
  storedSettings,
  textOf,
  typeUrl,
} from "./support/popup";
import { robotsRequests, useExtension } from "./support/suite";

const ROBOTS = `User-agent: *\r
Content-Signal: search=yes, ai-train=no
Crawl-delay: 2.5
Disallow: /shop
Allow: /shop/sale # café
Disallow: /*?q=

User-agent: GPTBot
User-agent: MyBot
Disallow: /
Sitemap: https://example.com/Maps/Index.xml
Sitemap: /map.xml
`;
const PANEL = '[role="tabpanel"]';

const suite = useExtension();
let popup: Page;

async function open(robots, path = "/", routes = {}) {
  const site = await suite.site(robots, routes);
  popup = await suite.extension.openPopup(site.origin + path);
  return site;
}
const card = async () => (await verdictOf(popup)).text;
const storeSettings = (settings) => popup.evaluate((items) => chrome.storage.local.set(items), { settings });

afterEach(() => popup.evaluate(() => chrome.storage.local.set({ settings: { version: 1 } })));

describe("the verdict", () => {
  test("names the crawler, rule, line, group and fetch, and says why the rule won", async () => {
    await open(ROBOTS, "/shop/sale#top");
    expect(await card()).toMatch(
      /^Allowed for GooglebotAllow: \/shop\/sale line 5No Googlebot group, so \* appliesrobots.txt · HTTP 200 · 242 B · as of \d\d:\d\d$/,
    );
    await openSection(popup, "rules");
    expect(await textOf(popup, byId("matching-rules"))).toMatch(
      /Disallow: \/shop\s+line 4\s+shorter: 5 characters against 10/,
    );
    expect(await textOf(popup, ".lines [data-verdict]")).toMatch(/^5\s+Allow: \/shop\/sale\s+decides$/);
    expect(await textOf(popup, PANEL)).toContain("Crawl-delay: 2.5 s");
    await openSection(popup, "overview");
    await clickOn(popup, ".card .link-button");
    expect(await textOf(popup, '.lines [aria-current="true"]')).toContain("# café");
  });

  test("a pasted header finds its crawler, and text that names none is refused and kept", async () => {
    await open(ROBOTS, "/");
    await popup.select(byId("agent"), "");
    await popup.type(byId("custom-agent"), "GPTBot, CCBot\n");
    expect(await textOf(popup, byId("agent-fault"))).toContain("several crawlers");
    expect(await card()).toContain("for Googlebot");
    for (const _ of ", CCBot") await popup.keyboard.press("Backspace");
    await popup.keyboard.type(" 1.2\n");
    await popup.waitForSelector(byId("custom-agent"), { hidden: true });
    expect(await card()).toContain("Blocked for GPTBot");
    await pickCrawler(popup, "Googlebot");
  });

  test("follows the dropdown and the URL field without a fetch, and the crawler is remembered", async () => {
    const site = await open(ROBOTS, "/");
    await typeUrl(popup, "  /find?q=a ");
    expect(await card()).toContain("Disallow: /*?q= line 6");
    await clickOn(popup, byId("back-to-tab"));
    expect(await card()).toContain("No rule matches");
    await typeUrl(popup, "mailto:me@example.com");
    expect(await textOf(popup, "#url-error")).toContain("not an http");

    await pickCrawler(popup, "GPTBot");
    expect(await card()).toContain("The whole site is blocked. The GPTBot group applies");
    await popup.select(byId("agent"), "");
    await popup.type(byId("custom-agent"), "MyBot/2.0\n");
    expect(await card()).toContain("Blocked for MyBot");
    await expect.poll(() => storedSettings(popup)).toMatchObject({ picked: "MyBot" });
    popup = await suite.extension.openPopup();
    expect(await card()).toContain("Blocked for MyBot");
    expect(
      await popup.$eval(byId("workbench"), ({ search }) => Object.fromEntries(new URLSearchParams(search))),
    ).toEqual({
      url: `${site.origin}/`,
      agent: "MyBot",
    });
    // One for each time that the popup was opened, and none for a change of crawler.
    await expect.poll(() => robotsRequests(site)).toBe(2);

    site.routes["/robots.txt"] = "";
    await popup.focus(byId("refresh"));
    await popup.keyboard.press("Enter");
    expect(await card()).toContain("Allowed for MyBot");
    expect(await popup.evaluate(() => document.activeElement.dataset.testid)).toBe("refresh");

    expect(await textOf(popup, "header")).toContain("Not your default crawler");
    await clickOn(popup, byId("default-crawler"));
    expect(await card()).toContain("Allowed for Googlebot");
    expect(await popup.$(byId("default-crawler"))).toBeNull();
    await expect.poll(() => storedSettings(popup)).toMatchObject({ crawler: "Googlebot", picked: null });
  });

  test("is painted before the popup's own core, from one request, even one that is not cached", async () => {
    const site = await open(503);
    await openSection(popup, "rules");
    expect(robotsRequests(site)).toBe(1);
    site.routes["/robots.txt"] = ROBOTS;
    await popup.evaluateOnNewDocument(() => {
      WebAssembly.instantiateStreaming = () => new Promise(() => {});
    });
    await popup.reload();
    expect(await card()).toContain("Allowed for Googlebot");
    expect(await popup.$(`${byId("agent")} [value="GPTBot"]`)).not.toBeNull();
    expect(await popup.$(`${byId("copy-robots")}:enabled`)).not.toBeNull();
  });

  test("does not depend on the page's content security policy", async () => {
    const strict = (_, response) =>
      response.setHeader("content-security-policy", "default-src 'none'").end("page");
    await open("User-agent: *\nDisallow: /tmp/\n", "/tmp/a", { "/tmp/a": strict });
    expect((await verdictOf(popup)).verdict).toBe("blocked");
  });

  test("explains a refusal, an HTML body, a server error and a redirect", async () => {
    await open(403);
    expect((await verdictOf(popup)).text).toContain("The server refused to show robots.txt");
    await typeUrl(popup, (await suite.site("<!doctype html><div id=root></div>")).origin);
    expect((await verdictOf(popup)).text).toContain("This is a web page");
    await typeUrl(popup, (await suite.site(503)).origin);
    await openSection(popup, "rules");
    expect(await textOf(popup, ".timeline")).toContain("First 12 hours");
    expect(await accessibilityViolations(popup)).toEqual([]);
    const target = await suite.site(ROBOTS);
    await typeUrl(popup, `${(await suite.site(redirectTo(`${target.origin}/robots.txt`))).origin}/shop`);
    expect(await textOf(popup, byId("redirects"))).toBe(`Redirected to ${target.origin}/robots.txt`);
  });

  test("is absent on a browser page, and when the engine fails", async () => {
    popup = await suite.extension.openPopup("chrome://version");
    expect((await verdictOf(popup)).verdict).toBe("unsupported");
    expect(await accessibilityViolations(popup)).toEqual([]);
    await popup.evaluateOnNewDocument(() => {
      WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError());
    });
    await popup.reload();
    await verdictOf(popup);
    await typeUrl(popup, (await suite.site(ROBOTS)).origin);
    expect(await verdictOf(popup)).toEqual({
      verdict: "unknown",
      text: expect.stringContaining("WebAssembly"),
    });
  });
});

describe("the sections", () => {
  test("list sitemaps and AI crawlers, by keyboard too, and pass axe in light and dark", async () => {
    const site = await open(ROBOTS, "/shop/sale");
    await openSection(popup, "rules");
    await popup.keyboard.press("ArrowRight");
    await clickOn(popup, '[data-question="training"] > summary');
    await clickOn(popup, '[data-operator="OpenAI"] > summary');
    await clickOn(popup, '[data-crawler="GPTBot"] .ai-spread button');
    expect(await card()).toContain("Blocked for GPTBot");
    expect(await storedSettings(popup)).toEqual({ version: 1 });

    expect(await openSection(popup, "sitemaps")).toContain(
      `The URL is relative. It resolves to ${site.origin}/map.xml`,
    );
    expect(await popup.$$eval(`${PANEL} a`, (links) => links.map(({ href }) => href))).toEqual([
      "https://example.com/Maps/Index.xml",
      "https://www.rfc-editor.org/rfc/rfc9309#section-2.2.4",
    ]);
    for (const scheme of ["light", "dark"]) {
      await setScheme(popup, scheme);
      for (const section of ["overview", "rules", "ai", "sitemaps"]) {
        await openSection(popup, section);
        expect(await accessibilityViolations(popup), `${section}, ${scheme}`).toEqual([]);
      }
    }
  });

  test("show markup and scripts from the site as text", async () => {
    const markup = "<img/src=x/onerror=alert(1)>";
    await open(
      `User-agent: *\nDisallow: /\nAllow: /${markup}\nSitemap: javascript:alert(1)\nSitemap: https://a.test/${markup}\n`,
    );
    const planted = () => popup.$$('img, a[href^="javascript"], a[href*="onerror"]');
    expect(await openSection(popup, "sitemaps")).toContain("javascript:alert(1)");
    expect(await planted()).toEqual([]);
    await openSection(popup, "rules");
    expect(await textOf(popup, '[data-line="3"]')).toContain(markup);
    expect(await planted()).toEqual([]);
  });

  test("draw only the visible part of 12,000 rules, scrolled to the winner", async () => {
    const rules = Array.from({ length: 12_000 }, (_, n) => `Disallow: /item-${n}/\n`).join("");
    await open(`User-agent: *\n${rules}`, "/item-9000/a");
    await openSection(popup, "rules");
    expect(await textOf(popup, ".lines [data-verdict]")).toContain("/item-9000/");
    expect(await (await popup.$(".lines [data-verdict]")).isIntersectingViewport()).toBe(true);
    await popup.$eval(".lines", (list) => list.scrollTo(0, list.scrollHeight));
    expect(await textOf(popup, '[data-line="12001"]')).toContain("/item-11999/");
    expect((await popup.$$(".lines li")).length).toBeLessThan(60);
  });
});

describe("copying", () => {
  test("gives the file as fetched, a report, and nothing of it after an error", async () => {
    await (await suite.extension.background()).evaluate(resetSettings);
    const site = await open(ROBOTS, "/shop");
    expect(await copyWith(popup, byId("copy-robots"))).toBe(ROBOTS);
    const report = await copyWith(popup, byId("copy-report"));
    expect(report.split("\n")).toEqual([
      `URL: ${site.origin}/shop`,
      "Crawler: Googlebot",
      "Verdict: Blocked",
      "Rule: Disallow: /shop (line 4)",
      "Group: No Googlebot group, so * applies",
      `File: ${site.origin}/robots.txt · HTTP 200 · 242 B`,
      expect.stringMatching(/^Fetched: [\d-]{10} [\d:]{8} UTC$/),
      "Indexing: Not crawled · A blocked URL can still be indexed",
      "Page: HTTP 200 · No restricting directives",
      "Canonical: None",
      expect.stringMatching(/^AI: /),
      "Blocked: No resource or link",
      "Sitemaps: 1 warning · /map.xml · The URL is relative.",
      "",
    ]);

    await typeUrl(popup, "http://nx.test/");
    await verdictOf(popup);
    await popup.click(byId("copy-robots"));
    expect(await readClipboard(popup)).toBe(report);
    const after = await copyWith(popup, byId("copy-report"));
    expect(after).toContain("Verdict: Could not tell\nReason: The host name was not found");
    expect(after).not.toContain("/shop");
  });

  test("says when the file was cut", async () => {
    await open("#".repeat(600_000));
    expect(await card()).toContain("over 500 KiB");
    expect(await copyWith(popup, byId("copy-robots"))).toHaveLength(512_000);
    expect(await textOf(popup, "footer")).toContain("Copied the first 500 KiB");
  });
});

test("a slow answer never replaces a later one, and a navigation clears the earlier page", async () => {
  const held = [];
  const slow = await suite.site((_, response) => held.push(response));
  await open(ROBOTS, "/shop");
  await suite.extension.tab.goto(`${slow.origin}/`);
  await popup.waitForSelector('[data-verdict="loading"]');
  expect(await textOf(popup, "body")).not.toContain("/shop");
  expect(await popup.$$("footer button:disabled")).toHaveLength(2);

  await typeUrl(popup, (await suite.site("# fast")).origin);
  await verdictOf(popup);
  // This joins the slow request, so its reply comes after the one that the popup is owed.
  const late = askBackground(popup, "robots", { url: slow.origin, incognito: false });
  await expect.poll(() => held.length).toBe(1);
  held[0].end("User-agent: *\nDisallow: /\n");
  await late;
  expect(await copyWith(popup, byId("copy-robots"))).toBe("# fast");
  expect((await verdictOf(popup)).verdict).toBe("allowed");
});

describe("settings", () => {
  test("every language can be chosen, and its tabs and footer fit", async () => {
    await open(ROBOTS, "/shop");
    await openSection(popup, "overview");
    for (const language of LANGUAGES.toReversed()) {
      const words = JSON.parse(readFileSync(`${DIST}/chromium/locales/${language}.json`, "utf8"));
      await popup.select(byId("language"), language);
      await popup.waitForSelector(`html[lang="${language}"]`);
      expect(await card()).toContain(words["verdict.blocked"]);
      const overflows = await popup.$$eval(".tab-list, .tab-label, .overview-label, footer", (bars) =>
        bars.map((bar) => bar.scrollWidth - bar.clientWidth),
      );
      expect(Math.max(...overflows), language).toBe(0);
    }
    // A change that is stored late would outlast the reset after this test.
    await expect.poll(() => storedSettings(popup)).toMatchObject({ language: LANGUAGES[0] });
  });

  test("the footer leads to the options page", async () => {
    await open(404);
    // The popup closes as the page opens, maybe before the click is acknowledged.
    await popup.click(byId("options")).catch(() => undefined);
    const { browser, url, openPopup } = suite.extension;
    const options = await (
      await browser.waitForTarget((target) => target.url() === url("options.html"))
    ).asPage();
    expect(await textOf(options, "h1")).not.toBe("");
    await options.close();
    popup = await openPopup();
  });

  test("version 1 is read, and a newer version is neither read nor overwritten", async () => {
    await open(ROBOTS);
    const sample = JSON.parse(readFileSync("extension/tests/fixtures/settings-v1.json", "utf8"));
    await storeSettings(sample);
    await popup.reload();
    expect(await card()).toContain("voor GPTBot");

    await storeSettings({ ...sample, version: 2 });
    await popup.reload();
    expect(await card()).toContain("for Googlebot");
    expect(await askBackground(popup, "save-settings", { crawler: "bingbot" })).toBe(false);
    expect(await storedSettings(popup)).toEqual({ ...sample, version: 2 });
  });
});
