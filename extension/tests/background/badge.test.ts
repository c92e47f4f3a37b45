import type { Page } from "puppeteer-core";
import { beforeAll, expect, test } from "vitest";
import { held, rules, STRIP } from "../support/pages";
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
  const lookUp = (url) => chrome.runtime.sendMessage({ type: "robots", request: { url, incognito: false } });
  await options.evaluate(lookUp, origin);
  await options.evaluate(lookUp, origin);
};

const NONE = "Robotscope";
const ALLOWED = "✓ Robotscope: Allowed for Googlebot";
const BLOCKED = "✕ Robotscope: Blocked for Googlebot";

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
  await becomes(tab, ALLOWED);
  await tab.reload();
  await becomes(tab, ALLOWED);
  expect(robotsRequests(site)).toBe(1);

  const popup = await suite.extension.openPopup();
  await popup.waitForSelector(STRIP);
  site.routes["/robots.txt"] = 503;
  await popup.click(byId("refresh"));
  await becomes(tab, "! Robotscope: Unavailable for Googlebot");
  await popup.close();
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
  await becomes(tab, "? Robotscope: Could not tell for Googlebot");
  await toggle();
  await becomes(tab, NONE);
});
