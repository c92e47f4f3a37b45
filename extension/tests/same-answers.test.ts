/** The tables that the command line is held to as well, against the popup and the workbench. */

import { readFileSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { clickOn } from "../../www/tests/support/click";
import {
  answered,
  dropFile,
  hook,
  openWorkbench,
  showTab,
  testUrl,
  textOf,
} from "../../www/tests/workbench/support";
import { expectText } from "../../www/tests/workbench/whole-job";
import { verdictOf } from "./support/extension";
import { fetchCasesOf, serveCase } from "./support/fetch-cases";
import { stalls, words } from "./support/fetch-outcome";
import { openSection, typeUrl } from "./support/popup";
import { useExtension } from "./support/suite";

const table = (name) => JSON.parse(readFileSync(`core/tests/fixtures/${name}-cases.json`, "utf8"));
const suite = useExtension();
const workbenchOf = ({ origin }) =>
  openWorkbench(suite.extension.browser, suite.extension.url("workbench.html"), origin);

test.each(table("audit").cases)(
  "$name has one count of problems",
  async ({ file, errors, warnings, gaps }) => {
    const count = errors + warnings + gaps;
    const expectCount = async (page) => {
      await expectText(page, hook("tab-problems"), count === 1 ? "1 problem" : `${count} problems`);
      const tone = await page.$eval(`${hook("tab-problems")} .tab-count`, ({ dataset }) => dataset.tone);
      expect(tone).toBe(errors > 0 ? "error" : count > 0 ? "warning" : "note");
    };
    const site = await suite.site(file);
    await expectCount(await suite.extension.openPopup(site.origin));

    const workbench = await workbenchOf(site);
    await showTab(workbench, "problems");
    if (count > 0) await expectCount(workbench);
    else await expectText(workbench, '[data-panel="problems"]', "No problems found");
    await workbench.close();
  },
);

test("each key URL has one state", async () => {
  const { file, cases } = table("expectation");
  const workbench = await workbenchOf(await suite.site(file));
  await showTab(workbench, "expectations");
  const entries = cases.map(({ crawler, verdict, url }) => `[${crawler}]\n${verdict} ${url}\n`);
  await dropFile(workbench, '[data-panel="expectations"] .drop-zone', "expect.txt", entries.join(""));
  const states = () =>
    workbench.$$eval(".expectation", (rows) =>
      Object.fromEntries(rows.map((row) => [row.querySelector("code").textContent, row.dataset.state])),
    );
  await expect.poll(states).toEqual(Object.fromEntries(cases.map(({ url, state }) => [url, state])));
  await workbench.close();
});

describe("only a fetch that saw the site's rules is analysed", () => {
  // A stall ends like any other failure, after ten seconds that fetch-cases.test.ts spends already.
  const quick = fetchCasesOf("chromium").filter((fetchCase) => !stalls(fetchCase));
  // One of each outcome, since that test also shows that each response comes to its own.
  const outcomeOf = ({ verdict, cause, basis, notice, next }) => [verdict, cause, basis, notice, next].join();
  const cases = [...new Map(quick.map((fetchCase) => [outcomeOf(fetchCase), fetchCase])).values()];
  const sites = new Map();
  beforeAll(async () => {
    for (const fetchCase of cases) sites.set(fetchCase, await serveCase(fetchCase));
  });
  afterAll(() => Promise.all([...sites.values()].map((site) => site.close())));

  describe("in the popup", () => {
    let popup: Page;
    beforeAll(async () => {
      popup = await suite.extension.openPopup("about:blank");
    });
    test.each(cases)("$name", async (fetchCase) => {
      await typeUrl(popup, `${sites.get(fetchCase).origin}/private`);
      await verdictOf(popup);
      const problems = await openSection(popup, "problems");
      expect(!problems.includes("robots.txt could not be read"), problems).toBe(fetchCase.seen);
      await openSection(popup, "overview");
      await popup.waitForSelector(hook("ai-summary"));
      expect((await popup.$$('[data-purpose][data-state="unknown"]')).length).toBe(fetchCase.seen ? 0 : 3);
    });
  });

  test.each(cases)("in the workbench: $name", async (fetchCase) => {
    const { tab, url } = suite.extension;
    await tab.bringToFront();
    await tab.goto(url(`workbench.html?url=${sites.get(fetchCase).origin}`));
    await tab.waitForSelector(`${hook("workspace")}, ${hook("start")}`);
    await expect
      .poll(async () => (await textOf(tab, hook("compared-with"))) !== undefined)
      .toBe(fetchCase.seen);
    if (fetchCase.notice) await expectText(tab, "main", words[`notice.${fetchCase.notice}`]);
    if (fetchCase.next) await expectText(tab, "main", words[`next.${fetchCase.next}`]);
  });

  test("a saved draft is not compared with an empty file once the site refuses", async () => {
    const site = await suite.site("User-agent: *\nDisallow: /cart\n");
    const workbench = await workbenchOf(site);
    site.routes["/robots.txt"] = 403;
    await clickOn(workbench, hook("fetch-live"));
    await expectText(workbench, '[data-panel="changes"]', "The server refused to show robots.txt");
    await testUrl(workbench, "/cart");
    await expectText(workbench, hook("test-result"), "Blocked");
    await answered(workbench);
    expect(await textOf(workbench, hook("test-result"))).not.toContain("Before");
    expect(await textOf(workbench, '[data-panel="changes"]')).toContain("so nothing was compared");
    expect(await textOf(workbench, hook("tab-changes"))).toContain("Could not tell");
    await workbench.close();
  });
});
