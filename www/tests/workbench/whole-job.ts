import { readFileSync } from "node:fs";
import type { Browser, Page } from "puppeteer-core";
import { expect } from "vitest";
import { accessibilityViolations } from "../support/axe";
import type { TestSite } from "../support/server";
import {
  click,
  downloaded,
  draftBytes,
  dropFile,
  hook,
  inEditor,
  openWorkbench,
  saved,
  shareLink,
  showTab,
  textOf,
  typeAtEnd,
} from "./support";

export const LIVE = "User-agent: *\nDisallow: /cart\n";

export function expectText(page: Page, selector: string, text: string): Promise<void> {
  return expect.poll(async () => (await textOf(page, selector)) ?? "").toContain(text);
}

/** Load, edit, see the change, drop an export, export the result, reload, open a share link. */
export async function doWholeJob(browser: Browser, pageUrl: string, site: TestSite): Promise<void> {
  const page = await openWorkbench(browser, pageUrl, `${site.origin}/boots/red`);
  await expectText(page, hook("test-result"), "Allowed No rule matches");
  await click(page, "pin");

  const edited = `${LIVE}Disallow: /boots`;
  await typeAtEnd(page, "Disallow: /boots");
  await expectText(page, hook("test-result"), "Blocked Disallow: /boots line 3 Before: Allowed");
  const lit = await inEditor(page, ".decides-blocked.obeyed:has(.token-disallow)");
  expect(await lit.evaluate((line) => line.textContent)).toBe("Disallow: /boots");
  const change = "Disallow: /boots line 3 Crawlers and rules";
  await expectText(page, hook("findings"), change);
  await expectText(
    page,
    hook("review"),
    "Stop: this change is harmful (robots.txt only) A key URL that must stay allowed",
  );
  await expectText(page, hook("tab-expectations"), "1 not as expected");
  expect(await accessibilityViolations(page)).toEqual([]);

  await showTab(page, "bulk");
  const pages = readFileSync("core/lists/tests/fixtures/pages.csv", "utf8").replaceAll(
    "https://shop.example",
    site.origin,
  );
  await dropFile(page, '[data-panel="bulk"] .drop-zone', "Pages.csv", pages);
  await expectText(page, hook("impact"), "Line 3 newly blocks 1 URL that had 1,400 clicks");
  await showTab(page, "changes");
  await expectText(
    page,
    hook("findings"),
    `1 URL that had 1,400 clicks. Example ${site.origin}/boots/red,blue`,
  );
  await showTab(page, "bulk");
  const csv = await downloaded(page, () => click(page, "export-csv"));
  expect(String(csv.bytes)).toContain('/boots/red,blue",1400,70000,2%,4.5,Blocked,Disallow: /boots,3');

  await click(page, "open-report");
  const report = String((await downloaded(page, () => click(page, "download-report"))).bytes);
  expect(report).toMatch(
    /\*\*Stop: this change is harmful \(robots.txt only\)\*\*\n\nThis covers .*\n\n## 1\. Stop: The change blocks Googlebot/,
  );
  expect(report).toMatch(
    /\| Stop \| URLs that had clicks .* \| Disallow: \/boots \(line 3\) \| .*\/boots\/red,blue \|/,
  );
  expect(report).toContain("| Not as expected | /boots/red | Googlebot | Must stay allowed |");
  expect(report).toContain("**Affected:** 1 key URL and 1 listed URL with 1,400 clicks");
  await page.keyboard.press("Escape");

  await saved(page);
  await page.reload();
  expect(await draftBytes(page)).toBe(edited);
  await expectText(page, hook("tab-expectations"), "1 not as expected");

  const link = await shareLink(page);
  const requests = site.requests.length;
  await page.goto("about:blank");
  await page.goto(link);
  await expectText(page, hook("findings"), change);
  await expectText(page, hook("test-result"), "Blocked Disallow: /boots");
  await typeAtEnd(page, "/x");
  await saved(page);
  await page.reload();
  expect(await draftBytes(page)).toBe(`${edited}/x`);
  expect(site.requests).toHaveLength(requests);

  await page.goto(`${pageUrl}?url=${site.origin}&agent=GPTBot`);
  await expectText(page, ".toasts", "This is your saved draft");
  await expectText(page, hook("test-result"), "No GPTBot group");
  expect(await draftBytes(page)).toBe(edited);
  await page.close();
}
