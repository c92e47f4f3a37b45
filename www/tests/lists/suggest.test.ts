import { expect, test } from "vitest";
import { accessibilityViolations } from "../support/axe";
import { clickOn } from "../support/click";
import {
  draftBytes,
  dropFile,
  hook,
  click as press,
  setDraft,
  showTab,
  testUrl,
  textOf,
} from "../workbench/support";
import { expectText as expectAnywhere } from "../workbench/whole-job";
import { click, expectRows, expectText, LIVE, setUpLab, shown } from "./support";

const lab = setUpLab();

const EXPORT = `URL,Last crawled,Requests
/cartridges/black,2026-11-02,5
/cartridges/cyan,2026-11-03,7
/cart/1,2026-11-04,1
/boots?sort=price,2026-11-05,900
/sale/boots?size=9&sort=new&sort=new,2026-11-06,400
/sale/boots?size=9,2026-11-07,2
/sale/kids/hats,2026-11-08,3
`;

async function openExport() {
  const site = await lab.site();
  const page = await lab.open(site, "bulk");
  await dropFile(page, shown(".drop-zone"), "Table.csv", EXPORT.replaceAll("\n/", `\n${site.origin}/`));
  await expectText(page, hook("chosen"), "7 URLs shown");
  return page;
}

async function apply(page, line) {
  await expectAnywhere(page, hook("suggestion"), line);
  await press(page, "use-suggestion");
  await page.waitForSelector("dialog", { hidden: true });
}

test("from a dropped export to a downloaded file, without typing a rule", async () => {
  const page = await openExport();
  await click(page, '[data-view="rules"]');
  await expectText(page, "tbody", "The rule also matches a longer word");
  await click(page, '[data-view="urls"]');
  await page.locator(shown('input[type="search"]')).fill("cartridges");
  await expectText(page, hook("chosen"), "2 URLs shown");
  await click(page, hook("unblock-rows"));
  await expectAnywhere(page, hook("suggestion"), "Paths become allowed for Googlebot");
  await expectAnywhere(page, hook("suggestion"), "Allow: /cartridges/black$");
  expect(await accessibilityViolations(page)).toEqual([]);
  await clickOn(page, `${hook("offer")}::-p-text(Narrow)`);
  await apply(page, "Disallow: /cart$");
  await expectText(page, hook("impact"), "no longer blocks 2 URLs");

  await click(page, '[data-show="all"]');
  await click(page, '[data-view="parameter"]');
  await page.select(shown(hook("weight")), "2");
  await expectRows(page, ["sort 2 URLs 2 0% 1,300 Block", "size 2 URLs 1 0% 402 Block"]);
  await click(page, '[data-suggest="sort"]');
  await apply(page, "Disallow: /*?sort=");
  await expectRows(page, ["sort 2 URLs 2 100% 1,300 Unblock", "size 2 URLs 1 50% 402 Block"]);
  expect(await accessibilityViolations(page)).toEqual([]);
  const cart = "Disallow: /cart$\nDisallow: /cart/\nDisallow: /cart?\n";
  expect(await draftBytes(page)).toBe(
    `${LIVE.replace("Disallow: /cart\n", cart)}Disallow: /*&sort=\nDisallow: /*?sort=\n`,
  );
});

test("ticked rows are blocked in a group of their own and kept as key URLs, and one undo takes all back", async () => {
  const page = await openExport();
  await click(page, '[data-tick="7"]');
  await click(page, hook("block-rows"));
  await expectAnywhere(page, hook("suggestion"), "The same rules also apply to");
  await expectAnywhere(page, hook("suggestion"), "Disallow: /sale/kids/hats$");
  await press(page, "own-group");
  await press(page, "keep-key-urls");
  await apply(page, "User-agent: Googlebot");
  await expectAnywhere(page, hook("tab-expectations"), "1");
  await expectText(page, hook("chosen"), "URLs shown");
  await clickOn(page, ".toasts ::-p-text(Undo)");
  await expect.poll(() => textOf(page, hook("tab-expectations"))).toBe("Key URLs");
  expect(await draftBytes(page)).toBe(LIVE);
});

test("a broken key URL is made to hold, and one that holds is not overruled", async () => {
  const page = await openExport();
  await testUrl(page, "/sale/kids/hats");
  await expectAnywhere(page, hook("test-result"), "Allowed");
  await press(page, "pin");
  await click(page, hook("block-rows"));
  await expectAnywhere(page, hook("suggestion"), "both allowed and blocked for Googlebot");
  await page.keyboard.press("Escape");
  await setDraft(page, `${LIVE}Disallow: /sale/\n`);
  await showTab(page, "expectations");
  await click(page, hook("make-hold"));
  await apply(page, "Allow: /sale/kids/hats");
  await page.waitForSelector(shown('.expectation[data-state="met"]'));
});

test("folders open to their own folders and URLs, and the user's columns can be shown", async () => {
  const page = await openExport();
  await click(page, '[data-view="folder"]');
  await expectRows(page, [
    "/sale/ 3 URLs 2 0% Block",
    "/cartridges/ 2 URLs 2 100% Unblock",
    "/cart/ 1 URL 1 100% Unblock",
  ]);
  await expectText(page, ".bulk-footnote", "have no row here: 1.");
  await click(page, ".bulk-folder");
  await expectRows(page, ["/sale/kids/ 1 URL 1 0% Block"]);
  await expectText(page, ".bulk-footnote", "have no row here: 2.");
  await click(page, "tbody .amount .link-button");
  await page.waitForSelector(shown(hook("show-column")));
  await page.select(shown(hook("show-column")), "1");
  await expectRows(page, [expect.stringContaining("/sale/kids/hats 2026-11-08 Allowed")]);
});

test("a clicked sentence shows its URLs whatever was searched for, and By rule lists them once", async () => {
  const page = await openExport();
  await setDraft(page, `${LIVE}Disallow: /sale/\n`);
  await page.locator(shown('input[type="search"]')).fill("nothing like it");
  await expectText(page, hook("chosen"), "0 URLs shown");
  await click(page, `${hook("impact")} button`);
  await expectText(page, hook("chosen"), "3 URLs shown");
  await click(page, '[data-view="rules"]');
  await expectText(page, "tbody", "Disallow: /sale/ line 4 Blocked Newly blocked: 3 3 URLs");
  expect((await textOf(page, shown("tbody")))?.split("Disallow: /sale/")).toHaveLength(2);
});
