import type { Page } from "puppeteer-core";
import { describe, expect, test } from "vitest";
import { accessibilityViolations } from "../../www/tests/support/axe";
import { downloaded } from "../../www/tests/workbench/support";
import { verdictOf } from "./support/extension";
import { byId, copyWith, openSection, pickCrawler, readClipboard, textOf, typeUrl } from "./support/popup";
import { useExtension } from "./support/suite";

const ROBOTS = "User-agent: *\nDisallow: /cart\n";
const suite = useExtension();
let popup: Page;

async function open(robots, path = "/") {
  const site = await suite.site(robots);
  popup = await suite.extension.openPopup(site.origin + path);
  return site;
}

/** Types over the field, and presses no Enter. */
async function type(text: string): Promise<void> {
  await popup.click(byId("url"), { count: 3 });
  await popup.keyboard.type(text);
}

/** The button is held as a hand holds it, so that the popup is drawn again before it comes up. */
const press = (testId: string) => popup.click(byId(testId), { delay: 80 });
const feedback = (testId: string, state: string) =>
  textOf(popup, `[data-state="${state}"] > ${byId(testId)} + [role="status"]`);

async function slowSite() {
  const held = [];
  const site = await suite.site((_, response) => held.push(response));
  const answer = async (status, body) => {
    await expect.poll(() => held.length).toBe(1);
    held[0].writeHead(status).end(body);
  };
  return { origin: site.origin, answer };
}

describe("a click straight after typing", () => {
  test("copies the report of the typed path, or of the typed crawler", async () => {
    const site = await open(ROBOTS);
    await type("cart.html");
    await press("copy-report");
    await feedback("copy-report", "copied");
    expect(await readClipboard(popup)).toContain(
      `URL: ${site.origin}/cart.html\nCrawler: Googlebot\nVerdict: Blocked`,
    );

    await popup.select(byId("agent"), "");
    await popup.type(byId("custom-agent"), "MyBot");
    await press("copy-report");
    await feedback("copy-report", "copied");
    expect(await readClipboard(popup)).toContain("Crawler: MyBot");
    await pickCrawler(popup, "Googlebot");
  });

  test.each([
    ["copy-report", "/cart\nCrawler: Googlebot\nVerdict: Blocked"],
    ["copy-robots", ROBOTS],
  ])("%s waits for another site's answer", async (button, expected) => {
    await open(404);
    const other = await slowSite();
    await type(`${other.origin}/cart`);
    await press(button);
    expect(await feedback(button, "waiting")).toContain("Not copied yet");
    await other.answer(200, ROBOTS);
    await feedback(button, "copied");
    expect(await readClipboard(popup)).toContain(expected);
  });

  test("says that nothing was copied for no URL, no file, or a URL that was left", async () => {
    await open(ROBOTS);
    const before = await copyWith(popup, byId("copy-report"));
    await type("ftp://site.test/");
    await press("copy-report");
    expect(await feedback("copy-report", "failed")).toMatch(/Nothing was copied\s+That is not an http/);
    await press("workbench");
    expect(await textOf(popup, "#url-error")).toContain("not an http");

    const missing = await slowSite();
    await type(missing.origin);
    await press("copy-robots");
    await missing.answer(404, "");
    expect(await feedback("copy-robots", "failed")).toContain("No robots.txt came");

    await type((await slowSite()).origin);
    await press("copy-report");
    await feedback("copy-report", "waiting");
    await press("back-to-tab");
    expect(await feedback("copy-report", "failed")).toContain("changed before the check had finished");
    await verdictOf(popup);
    expect(await readClipboard(popup)).toBe(before);
  });

  test("opens the workbench on the typed path", async () => {
    const site = await open(ROBOTS);
    await type("/cart");
    // The popup closes as the page opens, maybe before the click is acknowledged.
    await press("workbench").catch(() => undefined);
    const target = await suite.extension.browser.waitForTarget((it) => it.url().includes("workbench.html"));
    expect(new URL(target.url()).searchParams.get("url")).toBe(`${site.origin}/cart`);
    await (await target.page())?.close();
  });
});

describe("a file that text cannot hold", () => {
  const instead = async () => (await downloaded(popup, () => press("download-instead"))).bytes;

  test.each([
    ["not UTF-8", Buffer.from("User-agent: *\nDisallow: /café\n", "latin1")],
    ["Google finds no rule", Buffer.from(`\ufeff${ROBOTS}`, "utf16le")],
    ["NUL bytes", Buffer.from(`# \0\n${ROBOTS}`)],
  ])("is downloaded and not copied: %s", async (reason, bytes) => {
    await open(bytes);
    const before = await copyWith(popup, byId("copy-report"));
    await press("copy-robots");
    expect(await feedback("copy-robots", "failed")).toContain(reason);
    expect(await accessibilityViolations(popup)).toEqual([]);
    expect(await instead()).toEqual(bytes);
    expect(await readClipboard(popup)).toBe(before);
  });

  test("is corrected byte for byte, and UTF-16 is converted", async () => {
    const correct = async (bytes) => {
      await open(bytes);
      await openSection(popup, "problems");
      await press("open-corrected");
    };
    await correct(Buffer.from("User-agent: *\nDisalow: /a # café\n", "latin1"));
    await press("copy-corrected");
    await feedback("copy-corrected", "failed");
    expect((await instead()).toString("latin1")).toBe("User-agent: *\nDisallow: /a # café\n");

    await correct(Buffer.from(`\ufeff${ROBOTS}`, "utf16le"));
    expect(await copyWith(popup, byId("copy-corrected"))).toBe(ROBOTS);
  });
});

test("no section draws a character that reorders text", async () => {
  await open("User-agent: *\nDisallow: /\u202efdp\nUser-agent: GPTBot\nAllow: /a\nSitemap: /\u2067x\n");
  await typeUrl(popup, "/%E2%80%AEfdp");
  await expect.poll(async () => (await verdictOf(popup)).text).toContain("Disallow: /‹U+202E›fdp");
  for (const section of ["overview", "rules", "ai", "sitemaps", "indexing", "file", "problems"]) {
    await openSection(popup, section);
    expect(await popup.content(), section).not.toMatch(/\p{Bidi_Control}/u);
  }
});
