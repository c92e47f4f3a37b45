import { afterEach, expect, test } from "vitest";
import { accessibilityViolations } from "../../../www/tests/support/axe";
import { clickOn } from "../../../www/tests/support/click";
import { deleteRecords, NO_RECORDS, storedRecords, upgradeRecords } from "../../../www/tests/support/records";
import { click, dropFile, openWorkbench, saved, showTab } from "../../../www/tests/workbench/support";
import { resetSettings, verdictOf } from "../support/extension";
import { openAt, rules, sample, shows } from "../support/pages";
import { byId, openSection, storedSettings, textOf } from "../support/popup";
import { useExtension } from "../support/suite";

const suite = useExtension();
const HISTORY = byId("page-history");

const inBackground = async (work, ...args) => (await suite.extension.background()).evaluate(work, ...args);
const stored = () => inBackground(storedRecords);
const store = (items) => inBackground((given) => chrome.storage.local.set(given), items);
afterEach(async () => {
  await inBackground(() => chrome.storage.local.clear());
  await inBackground(resetSettings);
  await inBackground(deleteRecords);
});

async function rowText(popup) {
  await openSection(popup, "overview");
  const text = await textOf(popup, `${byId("row-file")}[data-state="ready"]`);
  await openSection(popup, "file");
  return text;
}

async function refreshTo(popup, site, robots) {
  const before = await popup.waitForSelector(HISTORY);
  site.routes["/robots.txt"] = robots;
  await clickOn(popup, byId("refresh"));
  await popup.waitForFunction((old) => !old.isConnected, {}, before);
  await expect.poll(() => textOf(popup, HISTORY)).not.toContain("Checking");
}

test("shows when the file changed, which lines, this URL's verdict and each crawler's", async () => {
  const site = await suite.site(rules("/cart"));
  const popup = await openAt(suite.extension, "file", `${site.origin}/sale`);
  await shows(popup, HISTORY, "first version seen");
  for (const status of [503, 403]) {
    await refreshTo(popup, site, status);
    expect(await textOf(popup, HISTORY)).toContain("Could not compare");
    expect(await rowText(popup)).toContain("Could not compare");
  }
  await refreshTo(popup, site, rules("/cart").replaceAll("\n", "\r\n"));
  expect(await textOf(popup, HISTORY)).toContain("No change seen since");

  await refreshTo(popup, site, `${rules("/sale")}\nUser-agent: GPTBot\nDisallow: /<b>\n`);
  expect(await rowText(popup)).toMatch(/This URL: Allowed → Blocked · Check: .* · Change seen /);
  await shows(popup, HISTORY, "Changed between");
  expect(await textOf(popup, byId("verdict-change"))).toMatch(/changed:\s+Allowed\s+→\s+Blocked/);
  expect(await popup.$$eval(".edited-line", (all) => all.map((line) => line.textContent))).toEqual([
    "2−Disallow: /cart",
    "2+Disallow: /sale",
    "3+",
    "4+User-agent: GPTBot",
    "5+Disallow: /<b>",
  ]);
  expect(await textOf(popup, byId("findings"))).toMatch(/Googlebot.*\/sale.*\/cart.*GPTBot.*\/<b>/s);
  expect(await accessibilityViolations(popup)).toEqual([]);

  await refreshTo(popup, site, rules("/"));
  expect(await textOf(popup, `${HISTORY} summary`)).toMatch(/^Stop Changed between/);
  await openSection(popup, "overview");
  await shows(
    popup,
    `${byId("row-file")}[data-tone="error"]`,
    "Stop: The whole site is blocked for Googlebot",
  );
  await openSection(popup, "file");

  await refreshTo(popup, site, `${rules("/sale")}${"#\n".repeat(2_000)}`);
  await shows(popup, HISTORY, "Too many lines differ");
});

test("the workbench offers the day of the last change for judging a log", async () => {
  const site = await suite.site(rules("/cart"));
  const popup = await openAt(suite.extension, "file", site.origin);
  await shows(popup, HISTORY, "first version seen");
  await refreshTo(popup, site, rules("/sale"));
  const page = await openWorkbench(
    suite.extension.browser,
    suite.extension.url("workbench.html"),
    site.origin,
  );
  await showTab(page, "logs");
  const log = '192.0.2.1 - - [01/Mar/2020:12:00:00 +0000] "GET /sale HTTP/1.1" 200 9 "-" "Googlebot"';
  await dropFile(page, '[data-panel="logs"] .drop-zone', "access.log", log);
  await shows(page, byId("log-answer"), "1 request violated");
  await clickOn(page, byId("log-history"));
  await shows(page, byId("log"), "The log ends before");
  await page.close();
});

test("a change is reviewed with the site's key URLs, which outlast the history", async () => {
  const { browser, url } = suite.extension;
  const site = await suite.site(rules("/cart"));
  const workbench = await openWorkbench(browser, url("workbench.html"), `${site.origin}/sale/boots`);
  await click(workbench, "pin");
  await saved(workbench);
  const popup = await openAt(suite.extension, "file", site.origin);
  await shows(popup, HISTORY, "first version seen");
  await refreshTo(popup, site, rules("/sale"));
  await shows(popup, byId("findings"), "A key URL that must stay allowed");
  expect(await rowText(popup)).toContain("Stop: A key URL");

  await workbench.bringToFront();
  await workbench.goto(url("options.html"));
  await click(workbench, "clear-history");
  await shows(workbench, byId("stored"), "No versions");
  expect(await stored()).toMatchObject({
    files: [],
    sites: [{ entries: [{ keyUrls: [{ url: "/sale/boots" }] }] }],
  });
  await workbench.close();
});

test("a timestamp in a comment is no new version, and pushes no change out", async () => {
  const site = await suite.site(rules("/old"));
  const popup = await openAt(suite.extension, "file", site.origin);
  await shows(popup, HISTORY, "first version seen");
  for (let second = 0; second < 6; second++) {
    await refreshTo(popup, site, `# 09:14:0${second}\n${rules("/new")}<!-- cached at ${second} -->`);
  }
  expect(await popup.$$(`${HISTORY} .page-fold > summary`)).toHaveLength(1);
  await shows(popup, byId("line-diff"), "Disallow: /old");
});

test("opens a version-1 history, and leaves the records of a newer release alone", async () => {
  const site = await suite.site(rules("/cart"));
  await store(sample("history-v1", site.origin));
  const popup = await openAt(suite.extension, "file", `${site.origin}/cart`);
  await shows(popup, HISTORY, "Changed between Feb 15, 2026");
  expect(await rowText(popup)).toContain("Change seen");
  await clickOn(popup, `${HISTORY} summary`);
  await shows(popup, HISTORY, "HTTP 404 → HTTP 200");

  await inBackground(upgradeRecords);
  const before = await stored();
  await refreshTo(popup, site, rules("/"));
  await shows(popup, HISTORY, "A newer version of Robotscope");
  expect(await stored()).toEqual(before);
});

test("with storage full, still shows the change and loses nothing", async () => {
  const site = await suite.site(rules("/a"));
  const popup = await openAt(suite.extension, "file", `${site.origin}/a`);
  await shows(popup, HISTORY, "first version seen");
  const kept = await stored();
  // Only a full disk limits the storage.
  await popup.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await refreshTo(popup, site, rules("/b"));
  expect((await verdictOf(popup)).verdict).toBe("allowed");
  await shows(popup, HISTORY, "storage is full");
  await shows(popup, byId("line-diff"), "Disallow: /b");
  expect(await stored()).toEqual(kept);
});

test("the options page sets language and crawler, clears the history and turns it off", async () => {
  const site = await suite.site(rules("/a"));
  await store(sample("history-v1", site.origin));
  const options = await suite.extension.browser.newPage();
  await options.goto(suite.extension.url("options.html"));
  await shows(options, byId("stored"), "1 site");
  expect(await accessibilityViolations(options)).toEqual([]);
  await clickOn(options, byId("history"));
  await options.select(byId("agent"), "GPTBot");
  await clickOn(options, byId("clear-history"));
  await options.select(byId("language"), "de");
  await shows(options, byId("stored"), "keine Versionen");
  await expect
    .poll(() => storedSettings(options))
    .toMatchObject({ history: false, crawler: "GPTBot", language: "de" });

  const popup = await openAt(suite.extension, "file", `${site.origin}/a`);
  expect((await verdictOf(popup)).text).toContain("Blockiert für GPTBot");
  await shows(popup, HISTORY, "ausgeschaltet");
  expect(Object.keys(await inBackground(() => chrome.storage.local.get(null)))).toEqual(["settings"]);
  expect(await stored()).toEqual(NO_RECORDS);

  await options.bringToFront();
  await store({ settings: { version: 2 } });
  await shows(options, "h1", "Robotscope settings");
  await clickOn(options, byId("badge"));
  await shows(options, '[role="alert"]', "Not saved");
  expect(await options.$eval(byId("badge"), (box) => box.checked)).toBe(false);
  await options.close();
});
