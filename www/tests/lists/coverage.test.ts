import type { Page } from "puppeteer-core";
import { expect, test } from "vitest";
import { accessibilityViolations } from "../support/axe";
import { dropFile, hook, setDraft, withCors } from "../workbench/support";
import { expectReport, expectText, LIVE, setUpLab, shown } from "./support";

const lab = setUpLab();
const drop = (page: Page, rows: string[]): Promise<void> =>
  dropFile(page, shown(".drop-zone"), "Pages.csv", ["URL,Clicks", ...rows].join("\n"));
const greenCount = async (page: Page): Promise<number> =>
  (await page.$$(shown(':is([data-tone="good"], .verdict-label[data-verdict="allowed"]:not([data-tone]))')))
    .length;

test("URLs that the draft did not judge are not green, until it is applied to their host", async () => {
  const other = await lab.site({}, "other.test");
  const page = await lab.open(await lab.site(), "bulk");
  await setDraft(page, `${LIVE}Disallow: /blog/\n`);
  await drop(page, [`${other.origin}/blog/a,30`, `${other.origin}/b,4`]);
  await expectText(page, ".bulk-counts", "Allowed 2");
  await expectText(page, '[role="rowgroup"]', "Allowed");
  await expectText(
    page,
    `${hook("coverage")} [role="alert"]`,
    "None of these URLs was tested against the draft",
  );
  await expectText(page, hook("coverage"), `follow their own robots.txt: ${other.origin} (2 URLs)`);
  expect(await greenCount(page)).toBe(0);
  expect(await page.$eval(shown(".bulk-status"), (line) => line.textContent)).not.toContain("draft");
  expect(await accessibilityViolations(page)).toEqual([]);
  await expectReport(page, "None of these URLs was tested against the draft");
  await page.keyboard.press("Escape");

  await page.select(hook("draft-host"), other.origin);
  await expectText(page, hook("impact"), "Line 4 newly blocks 1 URL that had 30 clicks");
  await expect.poll(() => greenCount(page)).toBe(2);
});

test("a host that refuses its robots.txt is pointed out", async () => {
  const other = await lab.site({ "/robots.txt": withCors("", 403) }, "other.test");
  const page = await lab.open(await lab.site(), "bulk");
  await drop(page, ["/a,1", "/b,1", `${other.origin}/c,1`]);
  await expectText(page, ".message", "1 other host did not show its robots.txt");
  await expectText(page, hook("coverage"), "The draft applies to 2 of 3 URLs");
});

test("a file without a site judges every host with a warning, and fetches nothing until one is chosen", async () => {
  const [shop, blog] = await Promise.all([lab.site({}, "shop.test"), lab.site({}, "blog.test")]);
  const page = await lab.openFile(LIVE, "bulk");
  await setDraft(page, `${LIVE}Disallow: /a\n`);
  await drop(page, [`${shop.origin}/a,30`, `${shop.origin}/b,4`, `${blog.origin}/a,5`]);
  await expectText(page, `${hook("coverage")} [role="alert"]`, "The URLs are on 2 hosts");
  await expectText(page, hook("impact"), "2 URLs that had 35 clicks");
  expect([...shop.requests, ...blog.requests]).toEqual([]);

  await page.select(hook("draft-host"), shop.origin);
  await expectText(page, hook("impact"), "1 URL that had 30 clicks");
  await expectText(page, ".bulk-counts", "All 3 Blocked 1 Allowed 2");
});
