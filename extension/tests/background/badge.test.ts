import type { Page } from "puppeteer-core";
import { beforeAll, expect, test } from "vitest";
import { clickOn } from "../../../www/tests/support/click";
import { askBackground } from "../support/messages";
import { answers, held, html, rules } from "../support/pages";
import { byId } from "../support/popup";
import { robotsRequests, useExtension } from "../support/suite";

const suite = useExtension();
let options: Page;

beforeAll(async () => {
  options = await suite.extension.browser.newPage();
  await options.goto(suite.extension.url("options.html"));
  await options.waitForSelector(byId("badge"));
});

const badgeOf = (page) =>
  options.evaluate(async (url) => {
    const { id: tabId } = (await chrome.tabs.query({})).find((tab) => tab.url === url);
    return `${await chrome.action.getBadgeText({ tabId })} ${await chrome.action.getTitle({ tabId })}`.trim();
  }, page.url());
const becomes = (page, badge) => expect.poll(() => badgeOf(page)).toBe(badge);
const toggle = () => options.$eval(byId("badge"), (box) => box.click());
/** Resolves once the background has the site's file, and has had its turn to act on it. */
const lookedUp = async ({ origin }) => {
  const lookUp = () => askBackground(options, "robots", { url: origin, incognito: false });
  await lookUp();
  await lookUp();
};

const NONE = "Robotscope";
const allowed = (sign, indexing) => `${sign} Robotscope: Allowed for Googlebot\n${indexing}`;
const ALLOWED = allowed("✓", "Indexable · Nothing on the page prevents indexing");
const BLOCKED = "✕ Robotscope: Blocked for Googlebot\nNot crawled · A blocked URL can still be indexed";
const NO_VERDICT = "Could not tell · The page allows indexing, but robots.txt could not be read";

test("fetches nothing until it is turned on, then follows navigation, pushState and a refresh", async () => {
  const { tab } = suite.extension;
  const [unvisited, site] = [await suite.site(""), await suite.site(rules("/private"))];
  await tab.bringToFront();
  await tab.goto(unvisited.origin);
  await tab.goto(`${site.origin}/private`);
  expect(await badgeOf(tab)).toBe(NONE);
  await toggle();
  await becomes(tab, BLOCKED);
  expect(robotsRequests(unvisited)).toBe(0);

  await tab.evaluate(() => history.pushState(null, "", "/open"));
  await becomes(tab, allowed("?", "Could not tell · You reached this URL without a page load"));
  expect(robotsRequests(site)).toBe(1);
  await tab.reload();
  await becomes(tab, ALLOWED);
  expect(robotsRequests(site)).toBe(2);

  const popup = await suite.extension.openPopup();
  await answers(popup, "indexable");
  site.routes["/robots.txt"] = 503;
  await clickOn(popup, byId("refresh"));
  await becomes(tab, `! Robotscope: Unavailable for Googlebot\n${NO_VERDICT}`);
  await popup.close();
});

test("follows the card once the page has been requested", async () => {
  const site = await suite.site("", { "/view": html("", { "x-robots-tag": "noindex" }) });
  const { tab } = suite.extension;
  await tab.goto(site.origin);
  await tab.evaluate(() => history.pushState(null, "", "/view"));
  const popup = await suite.extension.openPopup();
  await clickOn(popup, byId("request-page"));
  await becomes(tab, allowed("Ø", "Not indexable · X-Robots-Tag says noindex"));
  await popup.close();
});

test("shows the gravest of robots.txt, status, noindex and canonical, each by a sign of its own", async () => {
  const { tab } = suite.extension;
  const [noindex, canonical] = ['<meta name="robots" content="noindex">', '<link rel="canonical" href="/a">'];
  const site = await suite.site(rules("/private"), {
    "/private": html(noindex + canonical, {}, 404),
    "/missing": html(noindex + canonical, {}, 404),
    "/hidden": html(noindex + canonical),
    "/copy": html(canonical),
    "/late": html(
      `<script>setTimeout(() => document.head.insertAdjacentHTML("beforeend", '${noindex}'), 500)</script>`,
    ),
  });
  for (const [path, badge] of [
    ["/private", BLOCKED],
    ["/missing", allowed("404", "Not indexable · The page answers HTTP 404")],
    ["/hidden", allowed("Ø", "Not indexable · A meta robots tag says noindex")],
    ["/copy", allowed("→", "Canonicalised · The canonical is another URL, which is not checked yet")],
    ["/late", allowed("Ø", "Not indexable · A meta robots tag says noindex")],
  ]) {
    await tab.goto(site.origin + path);
    await becomes(tab, badge);
    expect(site.requests.filter(({ url }) => url === path)).toHaveLength(1);
  }
});

test("a slow answer marks neither the fast tab nor the page that its own tab moved on to", async () => {
  const { tab, browser } = suite.extension;
  const [first, second] = [held(rules("/")), held(rules("/"))];
  const [slow, slower, fast] = [
    await suite.site(first.route),
    await suite.site(second.route),
    await suite.site(""),
  ];
  const other = await browser.newPage();
  await other.goto(`${fast.origin}/other`);
  await tab.goto(slow.origin);
  await expect.poll(first.waiting).toBe(1);
  for (const page of [tab, other, tab, other]) await page.bringToFront();
  await becomes(other, ALLOWED);
  expect(await badgeOf(tab)).toBe(NONE);
  first.release();
  await becomes(tab, BLOCKED);
  expect(await badgeOf(other)).toBe(ALLOWED);

  await tab.goto(slower.origin);
  await expect.poll(second.waiting).toBe(1);
  await tab.goto(`${fast.origin}/newer`);
  await becomes(tab, ALLOWED);
  second.release();
  await lookedUp(slower);
  // The other tab's badge takes the same steps as a late one would, and starts after it.
  await other.goto(slower.origin);
  await becomes(other, BLOCKED);
  expect(await badgeOf(tab)).toBe(ALLOWED);
});

test("a failed fetch is no verdict, and turning it off removes every mark", async () => {
  const { tab } = suite.extension;
  const site = await suite.site((request) => request.socket.destroy());
  await tab.goto(site.origin);
  await becomes(tab, `? Robotscope: Could not tell for Googlebot\n${NO_VERDICT}`);
  await toggle();
  await becomes(tab, NONE);
});
