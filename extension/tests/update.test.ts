import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { clickOn } from "../../www/tests/support/click";
import { seedOldDatabase } from "../../www/tests/support/records";
import { click, downloaded, draftBytes, hook, showTab } from "../../www/tests/workbench/support";
import { expectText } from "../../www/tests/workbench/whole-job";
import { openAt, rules, sample } from "./support/pages";
import { robotsRequests, useExtension } from "./support/suite";

const suite = useExtension();

test("an update keeps the drafts, key URLs, history, watched sites and timelines of version 1", async () => {
  const { tab, url } = suite.extension;
  const site = await suite.site(rules("/"));
  const read = (path) =>
    JSON.parse(readFileSync(path, "utf8").replaceAll("https://shop.example", site.origin));
  await tab.goto(url("manifest.json"));
  const draft = read("www/tests/workbench/fixtures/draft-v1.json");
  await tab.evaluate(seedOldDatabase, "keyval-store", "keyval", { [`draft:${site.origin}`]: draft });
  await tab.evaluate(
    seedOldDatabase,
    "robotscope-watch",
    "entries",
    read("extension/tests/fixtures/watch-v1.json"),
  );
  await tab.evaluate(
    async (history) => {
      await chrome.storage.local.clear();
      await chrome.storage.local.set(history);
    },
    sample("history-v1", site.origin),
  );
  await (await suite.extension.background()).close();

  // The page and the background that it wakes both migrate.
  await tab.goto(url("watch.html"));
  await expect.poll(() => robotsRequests(site)).toBe(1);
  await clickOn(tab, "tbody th button");
  await expectText(
    tab,
    hook("timeline"),
    "blocked for Googlebot, bingbot and 94 other crawlers. Disallow: / line 2",
  );
  await expectText(tab, hook("timeline"), "A key URL that must stay allowed");
  expect(String((await downloaded(tab, () => click(tab, "earlier-file"))).bytes)).toBe(rules("/cart"));
  expect(await tab.$eval(hook("watch-interval"), (select) => select.value)).toBe("360");

  await tab.goto(url(`workbench.html?url=${site.origin}`));
  await expectText(tab, hook("compared-with"), "old.txt");
  expect(await draftBytes(tab)).toBe("\xef\xbb\xbfUser-agent: *\r\nDisallow: /caf\xe9\r\n");
  await showTab(tab, "expectations");
  await expectText(tab, '.expectation[data-state="met"]', "/ Must stay allowed");

  const popup = await openAt(suite.extension, "file", site.origin);
  await expectText(popup, hook("page-history"), "Changed between Feb 15, 2026");
  expect(await popup.evaluate(() => chrome.storage.local.get())).toEqual({
    settings: expect.objectContaining({ history: true }),
  });
});
