import type { Browser, Page } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../support/chromium";
import { clickOn } from "../support/click";
import { serve } from "../support/server";
import {
  answered,
  click,
  downloaded,
  draftBytes,
  dropFile,
  EDITOR,
  hook,
  inEditor,
  openWorkbench,
  press,
  type ServedWorkbench,
  saved,
  serveWorkbench,
  showTab,
  testUrl,
  textOf,
  typeAtEnd,
  withCors,
} from "./support";
import { expectText } from "./whole-job";

const FAULTY = "User-agent: *\nDisalow: /cart # caf\xe9\n";
const FIXED = FAULTY.replace("Disalow", "Disallow");

let browser: Browser;
let workbench: ServedWorkbench;
const opened = [];

beforeAll(async () => {
  [browser, workbench] = await Promise.all([launchChromium(), serveWorkbench()]);
  await browser
    .defaultBrowserContext()
    .overridePermissions(workbench.origin, ["clipboard-read", "clipboard-sanitized-write"]);
});
afterEach(() => Promise.all(opened.splice(0).map((thing) => thing.close())));
afterAll(() => Promise.all([browser.close(), workbench.close()]));

async function open(robots: string | Uint8Array): Promise<Page> {
  const site = await serve({ "/robots.txt": withCors(robots) });
  const page = await openWorkbench(browser, workbench.url, site.origin);
  opened.push(site, page);
  return page;
}

async function pasteOnStartPage(text: string): Promise<Page> {
  const page = await browser.newPage();
  opened.push(page);
  await page.goto(workbench.url);
  await clickOn(page, ".start-box textarea");
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await press(page, "Control", "v");
  return page;
}

const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
/** Unlike a download, this moves no focus. */
const shown = (page: Page) => page.$eval(EDITOR, (editor) => editor.textContent);

test("Ctrl+Z undoes what a button did, wherever that left the focus", async () => {
  const page = await open(Buffer.from(FAULTY, "latin1"));
  const undoes = async (action: () => Promise<unknown>): Promise<void> => {
    const before = await shown(page);
    await action();
    await expect.poll(() => shown(page)).not.toBe(before);
    await press(page, "Control", "z");
    await expect.poll(() => shown(page)).toBe(before);
    await answered(page);
  };
  await showTab(page, "problems");
  await undoes(async () => {
    await click(page, "fix-all");
    await click(page, "use-corrected");
  });
  await press(page, "Control", "y");
  await expect.poll(() => draftBytes(page)).toBe(FIXED);
  await undoes(() => click(page, "discard"));
  await undoes(() => dropFile(page, ".editor-pane", "robots.txt", "# other"));
  await showTab(page, "ai");
  await page.locator(hook("goal")).fill("block-training");
  await undoes(() => click(page, "use-goal-edit"));
  expect(await draftBytes(page)).toBe(FIXED);

  await page.type(hook("test-url"), "x");
  await press(page, "Control", "z");
  expect(await page.$eval(hook("test-url"), (field) => field.value)).toBe("/");
  await click(page, "open-share");
  await press(page, "Control", "z");
  await page.keyboard.press("Escape");
  expect(await draftBytes(page)).toBe(FIXED);

  await click(page, "discard");
  await showTab(page, "problems");
  await answered(page);
  await undoes(() => clickOn(page, '[data-panel="problems"] button::-p-text(Disallow)'));
});

test("Copy gives the last keystroke, and refuses bytes that it would alter", async () => {
  const page = await open("User-agent: *\n");
  await typeAtEnd(page, "Disallow: /new");
  await click(page, "copy-draft");
  await expect.poll(() => clipboard(page)).toBe("User-agent: *\nDisallow: /new");
  await typeAtEnd(page, "er");
  await click(page, "open-report");
  await click(page, "copy-report");
  await expect.poll(() => clipboard(page)).toContain("Disallow: /newer");
  await page.keyboard.press("Escape");

  await dropFile(page, ".editor-pane", "robots.txt", Buffer.from(FAULTY, "latin1"));
  await expectText(page, hook("status-bar"), "Not UTF-8");
  await click(page, "copy-draft");
  await expectText(page, ".editor-tools", "Nothing was copied");
  const { bytes } = await downloaded(page, () => click(page, "download-instead"));
  expect(bytes.toString("latin1")).toBe(FAULTY);
  expect(await clipboard(page)).toContain("Disallow: /newer");

  await page.focus(EDITOR);
  await press(page, "Control", "a");
  await press(page, "Control", "c");
  await expectText(page, ".toasts", "bytes that the clipboard alters");
});

test("an address without a scheme, pasted on the start page, opens its site", async () => {
  const site = await serve({ "/robots.txt": withCors("User-agent: *\nDisallow: /page.html") }, "127.0.0.1");
  opened.push(site);
  const page = await pasteOnStartPage(`127.0.0.1:${site.port}/robots.txt\n`);
  await testUrl(page, "page.html");
  await expectText(page, hook("test-result"), "Blocked");

  await expectText(await pasteOnStartPage("nx.test"), hook("start"), "https://nx.test/robots.txt");
});

test("pasted drafts are told apart", async () => {
  await saved(await pasteOnStartPage("User-agent: *\nDisallow: /one"));
  const page = await pasteOnStartPage("User-agent: *\nDisallow: /two");
  await saved(page);
  await page.click(".brand");
  await expect
    .poll(() => textOf(page, ".saved-drafts"))
    .toMatch(/Pasted file · Disallow: \/two .* Pasted file · Disallow: \/one /);
});

test("a character that reorders text is spelled out in the tabs and the report", async () => {
  const page = await open("User-agent: *\n");
  await dropFile(page, ".editor-pane", "robots.txt", "User-agent: *\nDisallow: /\u202bfdp.exe\n");
  await expectText(page, hook("findings"), "Disallow: /‹U+202B›fdp.exe");
  await inEditor(page, '[title="U+202B"]');
  await click(page, "open-report");
  await expectText(page, hook("report"), "Disallow: /‹U+202B›fdp.exe");
  const { bytes } = await downloaded(page, () => click(page, "download-report"));
  expect(bytes.toString() + (await page.content())).not.toMatch(/\p{Bidi_Control}/u);
});
