import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { accessibilityViolations } from "../support/axe";
import { clickOn } from "../support/click";
import { downloaded, dropFile, setDraft, showTab, withCors } from "../workbench/support";
import { click, dropPaths, expectRows, expectText, LIVE, setUpLab, shown } from "./support";

const lab = setUpLab();
const fixture = (name) => readFileSync(`core/lists/tests/fixtures/${name}`);
const drop = (page, name, content) => dropFile(page, shown(".drop-zone"), name, content);

test("a performance export shows the clicks at risk, follows the draft and is exported", async () => {
  const site = await lab.site();
  const page = await lab.open(site, "bulk");
  expect(await accessibilityViolations(page)).toEqual([]);
  await drop(page, "Pages.csv", String(fixture("pages.csv")).replaceAll("https://shop.example", site.origin));
  await expectText(page, ".bulk-counts", "All 5 Blocked 2 Allowed 3");

  await setDraft(page, "User-agent: *\nDisallow: /cart\nDisallow: /*s\n");
  await expectText(page, '[data-testid="impact"]', "Line 3 newly blocks 2 URLs that had 1,417 clicks");
  await click(page, '[data-testid="impact"] button');
  await expectRows(page, [
    "2 /boots/red,blue 1,400 Blocked Disallow: /*s line 3",
    "4 /größen/weite schuhe 17 Blocked Disallow: /*s line 3",
  ]);
  expect(await accessibilityViolations(page)).toEqual([]);

  await setDraft(page, "User-agent: *\n\nDisallow: /*s\n#\n");
  await expectText(
    page,
    '[data-testid="impact"]',
    "Line 3 of the old file no longer blocks 1 URL that had 0 clicks",
  );
  await page.type(shown(".bulk-search"), "RED");
  await expectText(page, ".bulk-status", "1 of 5 URLs, tested against the draft");
  const { name, bytes } = await downloaded(page, () => click(page, '[data-testid="export-csv"]'));
  expect([name, ...String(bytes).split("\r\n")]).toEqual([
    "Pages-robots.csv",
    expect.stringMatching(
      /^\uFEFFTop pages,Clicks,Impressions,CTR,Position,Googlebot: Verdict,.*,Googlebot: Change$/,
    ),
    `"${site.origin}/boots/red,blue",1400,70000,2%,4.5,Blocked,Disallow: /*s,3,Allowed,,,Newly blocked`,
    "",
  ]);

  await click(page, '[data-view="rules"]');
  await expectText(page, "tbody", "Disallow: /*s line 3 The rule also matches a longer word");
  await expectText(page, "tbody", "Blocked Newly blocked: 2 3 URLs 1,717");
  expect(await accessibilityViolations(page)).toEqual([]);

  await showTab(page, "changes");
  await setDraft(page, `${LIVE}Disallow: /$\n`);
  await page.waitForFunction(() =>
    document.querySelector('[data-panel="changes"]')?.textContent?.includes("/$"),
  );
  await clickOn(page, '[data-testid="open-report"]');
  await page.waitForFunction(() =>
    document
      .querySelector("dialog")
      ?.textContent?.includes("Line 4 newly blocks 1 URL that had 12,000 clicks"),
  );
});

test("each host is judged by its own file, for each crawler, and bad rows are shown", async () => {
  const [site, other, busy, closed] = await Promise.all([
    lab.site(),
    lab.site({ "/robots.txt": withCors("User-agent: bingbot\nDisallow: /") }, "other.test"),
    lab.site({ "/robots.txt": withCors("", 503) }, "busy.test"),
    lab.site({ "/robots.txt": "No CORS headers" }, "closed.test"),
  ]);
  const page = await lab.open(site, "bulk");
  const urls = ["", other.origin, busy.origin, closed.origin].map((origin) => `${origin}/cart`);
  await page.locator('[data-testid="bulk-text"]').fill([...urls, "<b>oops</b>"].join("\n"));
  await click(page, '[data-testid="bulk-run"]');
  await expectText(page, ".bulk-counts", "All 4 Blocked 1 Allowed 1 Unavailable 1 Could not tell 1");
  await expectText(page, ".message", "The robots.txt of 1 other host was not read");

  await click(page, '[data-testid="add-crawler"]');
  await click(page, '[data-testid="confirm-crawler"]');
  await expectText(page, '[data-crawler="bingbot"]', "Blocked 2 Allowed 0");
  expect(other.requests).toHaveLength(1);
  await page.setViewport({ width: 360, height: 700 });
  await expectText(page, '[aria-rowindex="3"]', "bingbot Blocked Disallow: / line 2");
  expect(await page.$eval('[data-panel="bulk"]', (panel) => panel.scrollWidth - panel.clientWidth)).toBe(0);
  expect(await accessibilityViolations(page)).toEqual([]);

  closed.routes["/robots.txt"] = withCors(LIVE);
  await click(page, ".message .link-button");
  await expectText(page, '[data-crawler="Googlebot"]', "Blocked 2");
  await click(page, '[data-testid="ignore-hosts"]');
  await expectText(page, '[data-crawler="Googlebot"]', "Blocked 4");
  await click(page, '[data-view="skipped"]');
  await expectRows(page, ["5 <b>oops</b> Not a URL, nor a path that starts with /"]);
});

test("the sheet and the column can be changed, and a bad file leaves the results", async () => {
  const page = await lab.open(await lab.site(), "bulk");
  await drop(page, "export.xlsx", fixture("performance.xlsx"));
  await click(page, '[data-testid="ignore-hosts"]');
  await expectText(page, ".bulk-counts", "All 5 Blocked 2");
  await page.select('[data-testid="part"]', "Queries");
  await expectText(page, ".bulk-counts", "All 1 Blocked 0");
  await drop(page, "crawl.csv", fixture("crawl.csv"));
  await expectText(page, ".bulk-counts", "All 5 Blocked 2");
  await page.select('[data-testid="column"]', "5");
  await expectText(page, ".bulk-counts", "All 5 Blocked 0");

  await drop(page, "latin.csv", Buffer.from("/größe", "latin1"));
  await expectText(page, '[role="alert"]', "latin.csv: The file is neither UTF-8 nor");
  await page.select('[data-testid="column"]', "3");
  await expectText(page, '[role="alert"]', "Line 3, “200”: Not a URL");
  await expectText(page, ".bulk-counts", "All 5 Blocked 0");
  expect(await page.$eval('[data-testid="column"]', (select) => select.value)).toBe("5");
});

test("a live file that could not be read is not taken for an empty one", async () => {
  const site = await lab.site();
  const page = await lab.open(site, "bulk");
  await drop(page, "list.txt", "/cart");
  await expectText(page, ".bulk-counts", "Blocked 1");
  site.routes["/robots.txt"] = withCors("", 503);
  await showTab(page, "changes");
  await click(page, '[data-testid="fetch-live"]');
  await showTab(page, "bulk");
  await expectText(page, ".bulk-status", "tested against the draft");
  await setDraft(page, "");
  await expectText(page, ".bulk-counts", "Blocked 0 Allowed 0 Unavailable 1");
});

test("a million URLs can be cancelled and scrolled to the last, and one more is refused", async () => {
  const page = await lab.open(await lab.site(), "bulk");
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const cancel = document.querySelector<HTMLElement>('.bulk-status [data-testid="cancel"]');
      if (cancel) observer.disconnect();
      cancel?.click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await dropPaths(page, 1_000_000);
  await expectText(page, ".bulk-status", "The test was cancelled");
  await click(page, '[data-testid="resume"]');
  await expectText(page, '[aria-rowindex="2"]', "/page/1 ");

  await page.focus(".url-table");
  await page.keyboard.press("End");
  await expectText(page, '[aria-selected="true"]', "1,000,000 /page/1000000 Allowed");
  const overhang = await page.$eval(
    '.url-row[aria-selected="true"]',
    (row) => row.getBoundingClientRect().bottom - row.closest(".url-table").getBoundingClientRect().bottom,
  );
  expect(overhang).toBeLessThan(2);
  await page.keyboard.press("ArrowUp");
  await expectText(page, '[aria-selected="true"]', "/page/999999 ");
  await page.$eval(".url-table", (table) =>
    table.scrollTo({ top: (table.scrollHeight - table.clientHeight) / 2 }),
  );
  await expectText(page, '[role="rowgroup"]', "/page/500000 ");
  expect((await page.$$(".url-row")).length).toBeLessThan(40);

  await dropPaths(page, 1_000_001);
  await expectText(page, '[role="alert"]', "longer than the limit of 1,000,000 URLs");
  await expectText(page, ".bulk-counts", "All 1,000,000");
});
