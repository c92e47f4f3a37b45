import { expect, test } from "vitest";
import { LIVE, setUpLab, shown } from "../lists/support";
import { accessibilityViolations } from "../support/axe";
import { clickOn } from "../support/click";
import {
  click,
  compareWith,
  downloaded,
  draftBytes,
  dropFile,
  hook,
  reload,
  saved,
  setDraft,
  shareLink,
  showTab,
  textOf,
  withCors,
} from "./support";
import { expectText } from "./whole-job";

const lab = setUpLab();
const CLOSED = "User-agent: *\nDisallow: /\n";

const expectConclusion = (page, conclusion, within = shown("")) =>
  page.waitForSelector(`${within} ${hook("review")}[data-conclusion="${conclusion}"]`);

test("a staging site is compared with the live one, either way round", async () => {
  const [live, staging] = await Promise.all([
    lab.site(),
    lab.site(
      { "/robots.txt": withCors(CLOSED), "/some/page": withCors("<!doctype html><p>Hi") },
      "stage.test",
    ),
  ]);
  const page = await lab.open(live, "changes");
  await compareWith(page, `${staging.origin}/some/page`);
  await expectConclusion(page, "stop");
  await expectText(page, ".toasts", `is a web page, so ${staging.origin}/robots.txt was fetched`);
  expect(await draftBytes(page)).toBe(CLOSED);
  expect(await accessibilityViolations(page)).toEqual([]);

  const other = await lab.open(staging, "changes");
  await compareWith(other, live.origin, "current");
  await expectConclusion(other, "stop");
  await expectText(other, hook("compared-with"), `Current file ${live.origin}/robots.txt Fetched`);
});

test("from the staging side, the live site's clicks and key URLs count", async () => {
  const [live, staging] = await Promise.all([
    lab.site(),
    lab.site({ "/robots.txt": withCors(`${LIVE}Disallow: /$`) }, "stage.test"),
  ]);
  const pinning = await lab.open(live, "changes");
  await click(pinning, "pin");
  await saved(pinning);
  const page = await lab.open(staging, "bulk");
  await dropFile(page, shown(".drop-zone"), "Pages.csv", `Page,Clicks\n${live.origin}/,40\n`);
  await showTab(page, "changes");
  await expectText(page, hook("lead"), "Stop The home page is blocked");
  await compareWith(page, live.origin, "current");
  await expectText(page, hook("findings"), "1 URL that had 40 clicks");
  await expectText(page, hook("findings"), "A key URL that must stay allowed");
});

test("a list and its Stop outlast a reload and Back, or the list is missed", async () => {
  const [shop, other] = await Promise.all([lab.site(), lab.site({}, "other.test")]);
  const page = await lab.open(shop, "bulk");
  await dropFile(page, shown(".drop-zone"), "Pages.csv", "Page,Clicks\n/products/boots,40\n");
  await showTab(page, "changes");
  await setDraft(page, `${LIVE}Disallow: /products/\n`);
  const leadsWith = (conclusion) => page.waitForSelector(`${hook("lead")}[data-conclusion="${conclusion}"]`);
  await leadsWith("stop");
  await reload(page);
  await leadsWith("stop");
  await click(page, "open-publish");
  await expectConclusion(page, "stop", "dialog");
  await page.keyboard.press("Escape");
  const link = await shareLink(page);
  const recipient = await page.browser().newPage();
  await recipient.goto(link);
  await expectConclusion(recipient, "unknown");
  await recipient.close();
  await page.bringToFront();

  await page.goto(new URL(`?url=${other.origin}`, page.url()).href);
  await leadsWith("go");
  await page.goBack();
  await leadsWith("stop");
  await page.goto(new URL(`?url=${shop.origin}`, page.url()).href);
  await leadsWith("stop");

  await page.evaluate(() =>
    sessionStorage.removeItem(Object.keys(sessionStorage).find((it) => it.includes(".list."))),
  );
  await page.reload();
  await leadsWith("unknown");
  await expectConclusion(page, "unknown");
  await click(page, "open-publish");
  await expectText(page, "dialog", "The list of URLs is no longer loaded");
  await page.keyboard.press("Escape");
  await showTab(page, "bulk");
  await expectText(page, shown(".message"), "Pages.csv could not be kept");
  await clickOn(page, "::-p-text(Remove the list)");
  await showTab(page, "changes");
  await leadsWith("check");
});

test("a URL that shows no file changes nothing, unless the user insists on a 404", async () => {
  const [live, staging] = await Promise.all([
    lab.site(),
    lab.site({ "/robots.txt": withCors("", 401) }, "stage.test"),
  ]);
  const page = await lab.open(live, "changes");
  await compareWith(page, staging.origin);
  await expectText(page, "dialog", "The site requires a login");
  expect(await textOf(page, "dialog")).not.toContain("Compare anyway");
  staging.routes["/robots.txt"] = withCors("", 404);
  await click(page, "compare-url-done");
  await clickOn(page, "::-p-text(Compare anyway)");
  await expectText(page, hook("review"), "robots.txt is gone");
});

test("a live file that is no longer seen is no go", async () => {
  const site = await lab.site();
  const page = await lab.open(site, "changes");
  await setDraft(page, `${LIVE}# note\n`);
  await expectConclusion(page, "go");
  site.routes["/robots.txt"] = withCors("", 403);
  await click(page, "fetch-live");
  await expectConclusion(page, "unknown");
});

test("a template and the fixes are reviewed with the user's list", async () => {
  const site = await lab.site();
  const page = await lab.open(site, "bulk");
  await dropFile(page, shown(".drop-zone"), "Pages.csv", `Page,Clicks\n${site.origin}/sale/boots,40\n`);
  await setDraft(page, `${LIVE}Disallow: sale/\n`);
  await showTab(page, "problems");
  await click(page, "fix-all");
  await clickOn(page, `dialog ${hook("offer")}[data-effect="clicks-blocked"]`);
  await expectConclusion(page, "stop", "dialog");
  await expectText(page, "dialog", "1 URL that had 40 clicks");
  await page.keyboard.press("Escape");
  await setDraft(page, "");
  await showTab(page, "ai");
  await page.locator(hook("template")).fill("closed");
  await expectText(page, shown(hook("review")), "The whole site is blocked for");
});

test("the saved report stands alone, opens with the verdict, and keeps a site's text as text", async () => {
  const site = await lab.site();
  const page = await lab.open(site, "changes");
  await setDraft(page, `${CLOSED}Disallow: <script>document.title="ran"</script>\n`);
  await click(page, "open-report");
  const { name, bytes } = await downloaded(page, () => click(page, "save-report"));
  expect(name).toBe("robots-report.html");
  await page.goto(`${(await lab.site({ "/report": String(bytes) })).origin}/report`);
  expect(await textOf(page, "body")).toMatch(
    /^robots.txt report for .* Stop: this change is harmful \(robots.txt only\) This covers .*? Stop The whole site/,
  );
  expect(await textOf(page, "body")).toContain('<script>document.title="ran"</script>');
  expect(await page.$$("script, link, img, table:not(:has(caption))")).toEqual([]);
  expect(await page.$eval(".review-banner", (banner) => getComputedStyle(banner).display)).toBe("grid");
});
