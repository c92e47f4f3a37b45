import { json } from "node:stream/consumers";
import type { Page } from "puppeteer-core";
import { afterEach, beforeAll, expect, test } from "vitest";
import { accessibilityViolations } from "../../../www/tests/support/axe";
import { clickOn } from "../../../www/tests/support/click";
import { deleteRecords, storedRecords, upgradeRecords } from "../../../www/tests/support/records";
import {
  click,
  downloaded,
  hook,
  openWorkbench,
  saved,
  setDraft,
} from "../../../www/tests/workbench/support";
import { expectText } from "../../../www/tests/workbench/whole-job";
import { redirectTo } from "../support/fetch-cases";
import { rules } from "../support/pages";
import { openSection } from "../support/popup";
import { robotsRequests, useExtension } from "../support/suite";
import { buildThatMayNotify, editDatabase } from "./support";

const suite = useExtension(undefined, buildThatMayNotify());
const OPEN = rules("/cart");
/** An extension page that is not the watch's, through which the tests reach the browser. */
let probe: Page;

beforeAll(async () => {
  probe = await suite.extension.browser.newPage();
  await probe.goto(suite.extension.url("options.html"));
});

afterEach(async () => {
  await suite.extension.tab.goto("about:blank");
  await passEnded();
  await probe.evaluate(deleteRecords);
});

const stored = () => probe.evaluate(editDatabase, 0);
const passEnded = () => probe.evaluate(() => navigator.locks.request("watch", () => undefined));
const title = () => probe.evaluate(() => chrome.action.getTitle({}));
const notifications = () =>
  probe.evaluate(async () => Object.keys(await chrome.notifications.getAll()).length);
const dismissNotifications = () =>
  probe.evaluate(async () => {
    for (const id of Object.keys(await chrome.notifications.getAll())) await chrome.notifications.clear(id);
  });
const rows = (page) =>
  page.$$eval("tbody", (all) =>
    all.map((row) => [
      row.dataset.origin,
      row.querySelector("[data-condition]").dataset.condition,
      row.querySelector(".watch-change")?.dataset.level,
    ]),
  );

async function openPage() {
  const { tab, url } = suite.extension;
  await tab.goto(url("watch.html"));
  await tab.bringToFront();
  return tab;
}

/** With a label, the sites are meant to be closed. */
async function watch(list: string[], label?: string) {
  const page = await openPage();
  await click(page, "add-sites");
  await page.focus(hook("site-list"));
  await page.keyboard.sendCharacter(list.join("\n"));
  if (label) {
    await page.type(hook("site-label"), label);
    await click(page, "meant-closed");
  }
  await click(page, "watch-these");
  return page;
}

/** As when the hours have gone by, and the browser has long stopped the background. */
async function startPassAfter(hours: number): Promise<number> {
  await suite.extension.tab.goto("about:blank");
  await passEnded();
  await probe.evaluate(editDatabase, hours);
  await (await suite.extension.background()).close();
  const now = Date.now();
  await probe.evaluate(() => chrome.alarms.create("watch", { when: Date.now() + 200 }));
  return now;
}

async function passAfter(hours: number): Promise<void> {
  const now = await startPassAfter(hours);
  await expect.poll(async () => (await stored()).every(({ state }) => state.triedAt >= now)).toBe(true);
  await passEnded();
}

const inTurn =
  (...answers) =>
  (_, response) => {
    const answer = answers.length > 1 ? answers.shift() : answers[0];
    typeof answer === "number" ? response.writeHead(answer).end() : response.end(answer);
  };

/** A webhook that keeps what it is sent, and answers with its `status`. */
async function connectWebhook(page: Page) {
  const webhook = { status: 200, messages: [] };
  const { origin } = await suite.site(404, {
    "/secret": async (request, response) => {
      webhook.messages.push(await json(request));
      response.writeHead(webhook.status).end();
    },
  });
  await click(page, "webhook");
  await page.type(hook("webhook-address"), `${origin}/secret`);
  await click(page, "save-webhook");
  await click(page, "test-webhook");
  await expectText(page, "dialog", "The webhook accepted the test message");
  expect(webhook.messages.splice(0)).toEqual([{ text: expect.stringContaining("test"), rows: [] }]);
  await page.keyboard.press("Escape");
  return webhook;
}

/** Each site's gravest row. */
const toldIn = ({ rows }) => Object.fromEntries(rows.toReversed().map(({ site, code }) => [site, code]));

test("five of forty sites break and recover, and each is told once", { timeout: 120_000 }, async () => {
  const sites = await Promise.all(Array.from({ length: 40 }, () => suite.site(OPEN)));
  const [closed, down, hidden, failing, moved, stamped, flaky] = sites;
  let page = await watch(sites.map(({ origin }) => origin));
  await expectText(page, hook("watch-status"), "40 sites");
  const webhook = await connectWebhook(page);
  closed.routes["/robots.txt"] = rules("/");
  down.routes["/robots.txt"] = 503;
  hidden.routes["/"] = '<!doctype html><meta name="robots" content="noindex">';
  failing.routes["/"] = 500;
  moved.routes["/"] =
    `<!doctype html><link rel="canonical" href="${stamped.origin.replace("site.", "other.")}/">`;
  stamped.routes["/robots.txt"] = `# deployed today\n${OPEN}`;
  flaky.routes["/robots.txt"] = inTurn(503, OPEN);
  webhook.status = 500;
  await passAfter(1);
  expect([await title(), await notifications()]).toEqual(["5 watched sites need attention", 1]);
  await dismissNotifications();
  const alarm = await probe.evaluate(() => chrome.alarms.get("watch"));
  expect(Math.round((alarm.scheduledTime - Date.now()) / 600_000)).toBe(6);
  const popup = await suite.extension.openPopup(stamped.origin);
  await expectText(popup, `${hook("row-watch")}[data-tone="error"]`, "5 watched sites need attention");

  page = await openPage();
  await expectText(page, "main", "Alerts were not delivered to the webhook: HTTP 500");
  const lost = [hidden, failing, moved].map(({ origin }) => origin);
  await expect.poll(async () => (await rows(page)).length).toBeGreaterThan(5);
  const worst = (await rows(page)).slice(0, 6);
  expect(worst.slice(0, 2)).toEqual([
    [closed.origin, "closed", "stop"],
    [down.origin, "outage", "stop"],
  ]);
  expect(worst.slice(2, 5).sort()).toEqual(lost.sort().map((origin) => [origin, "home-lost", "stop"]));
  expect(worst[5].slice(1)).toEqual(["open", null]);
  await expect.poll(title).toBe("Robotscope");
  await clickOn(page, "tbody th button");
  await expectText(page, hook("open-harms"), "Blocked for Google or Bing");
  expect(String((await downloaded(page, () => click(page, "earlier-file"))).bytes)).toBe(OPEN);
  expect(await accessibilityViolations(page)).toEqual([]);

  await passEnded();
  Object.assign(webhook, { status: 200, messages: [] });
  await passAfter(1);
  const each = (code) => Object.fromEntries(lost.map((origin) => [origin, code]));
  expect(webhook.messages.splice(0).map(toldIn)).toEqual([
    { [closed.origin]: "site-closed", [down.origin]: "outage", ...each("pages-lost") },
  ]);
  for (const { routes } of sites) Object.assign(routes, { "/robots.txt": OPEN, "/": undefined });
  await passAfter(1);
  expect(webhook.messages.map(toldIn)).toEqual([
    { [closed.origin]: "site-opened", [down.origin]: "answers-again", ...each("pages-recovered") },
  ]);
  expect((await stored()).flatMap(({ changes }) => changes)).toHaveLength(10);
  expect([await title(), await notifications(), robotsRequests(sites[39])]).toEqual(["Robotscope", 0, 4]);
});

test("a stop is announced while another site stalls, and is not seen until the user moves", async () => {
  const [shared, stalled] = [await suite.site(OPEN), await suite.site(OPEN)];
  const brands = await Promise.all(
    [1, 2, 3].map(() => suite.site(redirectTo(`${shared.origin}/robots.txt`))),
  );
  const page = await watch([...brands, stalled].map(({ origin }) => origin));
  await expectText(page, hook("watch-status"), "4 sites");
  await passEnded();
  const held = [];
  stalled.routes["/robots.txt"] = (_, response) => held.push(response);
  shared.routes["/robots.txt"] = 503;
  shared.requests.length = 0;
  await probe.evaluate(editDatabase, 1);
  await probe.evaluate(() => chrome.alarms.create("watch", { when: Date.now() + 200 }));
  await expect.poll(title).toBe("3 watched sites need attention");
  await expect.poll(notifications).toBe(1);
  await expect.poll(() => held.length).toBe(1);
  expect([robotsRequests(shared), await page.evaluate(() => document.hasFocus())]).toEqual([2, true]);
  held[0].end(OPEN);
  await expect.poll(async () => (await rows(page)).filter(([, now]) => now === "outage").length).toBe(3);
  await page.keyboard.press("Shift");
  await expect.poll(title).toBe("Robotscope");
  await passEnded();
  await dismissNotifications();
});

test("everything is exported and merged back: labels, a closed site that serves only http, key URLs and drafts", async () => {
  const { browser, url } = suite.extension;
  const [shop, staging] = [await suite.site(OPEN), await suite.site(rules("/"))];
  const workbench = await openWorkbench(browser, url("workbench.html"), `${shop.origin}/boots`);
  await click(workbench, "pin");
  await setDraft(workbench, rules("/draft"));
  await saved(workbench);
  await workbench.close();
  await expectText(await watch([shop.origin]), hook("watched-sites"), "Allowed for Google and Bing");
  const page = await watch([new URL(staging.origin).host], "Boots & Co");
  await expectText(page, hook("watched-sites"), "Hidden from search, as intended");
  await connectWebhook(page);
  await page.type(hook("watch-filter"), "boots");
  await expect.poll(() => rows(page)).toEqual([[staging.origin, "closed-as-meant", null]]);
  const exportAll = async () =>
    String((await downloaded(page, () => click(page, "export-everything"))).bytes);
  const exported = await exportAll();
  expect(exported).toContain(`"url":"${shop.origin}/boots"`);
  expect(exported).toContain("/draft");
  expect(exported).not.toContain("secret");

  await suite.extension.tab.goto("about:blank");
  await passEnded();
  await probe.evaluate(deleteRecords);
  await openPage();
  const importAll = async (text: string, said: string) => {
    const input = await page.waitForSelector(hook("import-everything"));
    await input.evaluate((field, content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "export.json"));
      field.files = transfer.files;
      field.dispatchEvent(new Event("change"));
    }, text);
    await expectText(page, "main", said);
  };
  await importAll(exported, "Sites: 2. Drafts: 1.");
  await importAll(exported.slice(0, -9), "The file is damaged");
  await importAll(`\uFEFF${exported}`, "Sites: 2. Drafts: 1.");
  expect(JSON.parse(await exportAll())).toEqual(JSON.parse(exported));

  staging.routes["/robots.txt"] = OPEN;
  await click(page, "check-now");
  await expect.poll(async () => (await rows(page))[0]).toEqual([staging.origin, "exposed", "stop"]);
});

test("a pass that is stopped halfway is taken up again, and a lost connection is no change", async () => {
  const [site, slow] = [await suite.site(OPEN), await suite.site(OPEN)];
  await expectText(await watch([site.origin, slow.origin]), hook("watch-status"), "2 sites");
  site.routes["/robots.txt"] = rules("/");
  slow.routes["/robots.txt"] = () => {};
  await startPassAfter(25);
  await expect.poll(async () => (await stored()).flatMap(({ changes }) => changes).length).toBe(1);
  await (await suite.extension.background()).close();
  const alarm = await probe.evaluate(() => chrome.alarms.get("watch"));
  expect(alarm.scheduledTime - Date.now()).toBeLessThanOrEqual(60_000);

  slow.routes["/robots.txt"] = ({ socket }) => socket.destroy();
  await probe.evaluate(() => chrome.alarms.create("watch", { when: Date.now() + 200 }));
  await expect.poll(title).toBe("A watched site needs attention");
  const page = await openPage();
  await expect
    .poll(() => rows(page))
    .toEqual([
      [site.origin, "closed", "stop"],
      [slow.origin, "overdue", "check"],
    ]);
  expect(robotsRequests(site)).toBe(2);
});

test("the popup watches a site, which is shown as closed if it is, and the workbench's key URLs count", async () => {
  const { browser, url, openPopup } = suite.extension;
  const [closed, shop] = [await suite.site(rules("/")), await suite.site(OPEN)];
  const workbench = await openWorkbench(browser, url("workbench.html"), `${shop.origin}/boots`);
  await click(workbench, "pin");
  await saved(workbench);
  await workbench.close();
  for (const [site, condition] of [
    [closed, "Blocked for Google or Bing"],
    [shop, "Allowed for Google and Bing"],
  ]) {
    const popup = await openPopup(site.origin);
    await openSection(popup, "watch");
    await click(popup, "toggle-watch");
    await expectText(popup, hook("page-watch"), condition);
  }
  shop.routes["/robots.txt"] = rules("/boots");
  const page = await openPage();
  await click(page, "check-now");
  await expect
    .poll(() => rows(page))
    .toEqual([
      [closed.origin, "closed", "stop"],
      [shop.origin, "key-urls", "stop"],
    ]);
});

test("a site that redirects to www is watched there too, with key URLs that were added there", async () => {
  const { browser, url, openPopup } = suite.extension;
  const www = await suite.site(OPEN);
  const brand = await suite.site(redirectTo(`${www.origin}/robots.txt`));
  await expectText(await watch([brand.origin]), hook("watched-sites"), "Allowed for Google and Bing");
  const popup = await openPopup(www.origin);
  await openSection(popup, "watch");
  await expectText(popup, hook("page-watch"), `This site is watched as ${brand.origin}`);

  const workbench = await openWorkbench(browser, url("workbench.html"), `${www.origin}/boots`);
  await click(workbench, "pin");
  await saved(workbench);
  await workbench.close();
  www.routes["/robots.txt"] = rules("/boots");
  const page = await openPage();
  await click(page, "check-now");
  await expect.poll(() => rows(page)).toEqual([[brand.origin, "key-urls", "stop"]]);

  // Once the redirect has gone, www and its key URLs are watched by themselves.
  brand.routes["/robots.txt"] = rules("/boots");
  await passEnded();
  await click(page, "check-now");
  await expect
    .poll(() => rows(page))
    .toEqual([
      [www.origin, "key-urls", null],
      [brand.origin, "open", "check"],
    ]);
  await expectText(page, hook("watched-sites"), `no longer redirects to ${www.origin}`);
  www.routes["/robots.txt"] = OPEN;
  await passAfter(1);
  const [{ changes }] = (await stored()).filter(({ origin }) => origin === www.origin);
  expect(changes[0].findings.map(({ kind }) => kind.code)).toContain("key-urls-hold");
});

test("where only the pages redirect to www, that is watched too", async () => {
  const site = await suite.site(OPEN);
  const www = site.origin.replace("//", "//www.");
  site.routes["/"] = (request, response) =>
    request.headers.host.startsWith("www.") ? response.end() : redirectTo(`${www}/`)(request, response);
  const page = await watch([site.origin]);
  await expect
    .poll(async () => (await rows(page)).map(([origin]) => origin).sort())
    .toEqual([site.origin, www]);
});

test("a list is exported and imported, and lines that name no site stay in the field", async () => {
  const site = await suite.site(OPEN);
  const page = await watch(["Domain", `${site.origin}/a`, "# clients", `${site.origin}/b`, "not a site"]);
  await expectText(page, "dialog", "Sites added: 1");
  expect(await page.$eval(hook("site-list"), (field) => field.value)).toBe("not a site");
  await page.keyboard.press("Escape");
  const exported = String((await downloaded(page, () => click(page, "export-sites"))).bytes);
  expect(exported).toBe(`# robotscope-sites 1\n${site.origin}\n`);

  await watch(Array.from({ length: 500 }, (_, n) => `http://site-${n}.test:${site.port}`));
  await expectText(page, "dialog", "At most 500 sites");
  await openPage();
  await clickOn(page, "tbody th button");
  await click(page, "stop-watching");
  await expectText(page, "main", "No site is watched yet");
  await watch([exported]);
  await expect.poll(() => rows(page)).toEqual([[site.origin, "open", null]]);
});

test("the records of a newer release are left alone", async () => {
  const site = await suite.site(OPEN);
  await expectText(await watch([site.origin]), hook("watched-sites"), "Allowed for Google and Bing");
  await passEnded();
  await probe.evaluate(editDatabase, 7);
  await probe.evaluate(upgradeRecords);
  const before = await probe.evaluate(storedRecords);
  await expectText(await openPage(), "main", "A newer version of Robotscope");
  await passEnded();
  expect(await probe.evaluate(storedRecords)).toEqual(before);
});
