import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Browser } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { accessibilityViolations } from "../support/axe";
import { launchChromium } from "../support/chromium";
import { clickOn } from "../support/click";
import { serve } from "../support/server";
import {
  answered,
  click,
  downloaded,
  draftBytes,
  dropFile,
  hook,
  inEditor,
  openWorkbench,
  type ServedWorkbench,
  saved,
  serveWorkbench,
  setDraft,
  showTab,
  testUrl,
  textOf,
  typeAtEnd,
  withCors,
} from "./support";
import { doWholeJob, expectText, LIVE } from "./whole-job";

let browser: Browser;
let workbench: ServedWorkbench;
const opened = [];

beforeAll(async () => {
  [browser, workbench] = await Promise.all([launchChromium(), serveWorkbench()]);
});
afterEach(() => Promise.all(opened.splice(0).map((thing) => thing.close())));
afterAll(() => Promise.all([browser.close(), workbench.close()]));

async function closing(promise) {
  const thing = await promise;
  opened.push(thing);
  return thing;
}

const siteWith = (robots) => closing(serve({ "/robots.txt": robots }));

async function open(robots, status = 200) {
  const site = await siteWith(withCors(robots, status));
  return closing(openWorkbench(browser, workbench.url, site.origin));
}

async function visit(suffix) {
  const page = await closing(browser.newPage());
  await page.goto(workbench.url + suffix);
  return page;
}

test("a whole job, from a sub-path", { timeout: 120_000 }, async () => {
  await doWholeJob(browser, workbench.url, await siteWith(withCors(LIVE)));
  const paths = workbench.requests.map((request) => request.url);
  expect(paths.filter((path) => !path.startsWith("/tools/robots/") && path !== "/favicon.ico")).toEqual([]);
});

test("a dead host is not put down to CORS", async () => {
  const site = await serve({});
  await site.close();
  await expectText(await visit(`?url=${site.origin}`), hook("start"), "The connection failed");
});

test("a redirect to www is followed to where the site lives", async () => {
  const site = await siteWith((request, response) => {
    const location = `http://www.site.test:${site.port}/robots.txt`;
    if (request.headers.host.startsWith("www.")) withCors(LIVE)(request, response);
    else response.writeHead(301, { location, "access-control-allow-origin": "*" }).end();
  });
  const page = await closing(openWorkbench(browser, workbench.url, site.origin));
  await testUrl(page, `www.site.test:${site.port}/nothing-blocks-this`);
  await expectText(page, hook("compared-with"), "1 redirect");
  await expectText(page, hook("test-result"), "Allowed");
});

test("CORS or a server error gives no verdict, and dropped files take over", async () => {
  const site = await siteWith(withCors("", 503));
  const page = await visit(`?url=${site.origin}`);
  await expectText(page, hook("start"), "HTTP 503. Try again.");
  site.routes["/robots.txt"] = LIVE;
  await page.reload();
  await expectText(page, hook("start"), "there is no verdict on it. The site answered");
  expect(await page.$(hook("test-result"))).toBeNull();
  expect(await accessibilityViolations(page)).toEqual([]);

  await dropFile(page, ".start-page", "new.txt", LIVE);
  await dropFile(page, '[data-panel="changes"] .drop-zone', "old.txt", "User-agent: *\nDisallow: /");
  await expectText(page, '[data-panel="changes"]', "Current file old.txt Opened");
  await expectText(page, hook("findings"), "other crawlers. Disallow: / was line 2");

  await dropFile(page, ".editor-pane", "huge.txt", "#".repeat(5_000_001));
  await expectText(page, ".toasts", "limit of 5 MB");
  await dropFile(page, ".editor-pane", "Pages.csv", "Top pages,Clicks");
  await expectText(page, ".toasts", "Pages.csv is not a robots.txt");
  expect(await draftBytes(page)).toBe(LIVE);
});

test("a byte order mark, CRLF and Latin-1 survive edits, fixes and undo", async () => {
  const live = "\xef\xbb\xbfUser-agent: *\r\nDisalow: /caf\xe9\r\n";
  const page = await open(Buffer.from(live, "latin1"));
  await expectText(page, hook("no-change"), "Edit the draft");
  await typeAtEnd(page, "# note\n");
  await expectText(page, hook("review"), "No verdict changes");
  await expect.poll(() => textOf(page, hook("edited-lines"))).toBe("Edited lines 3 + # note");

  // A new audit replaces the marks, and closes their tooltip.
  await showTab(page, "problems");
  await answered(page);
  await (await inEditor(page, ".cm-lint-marker-warning")).hover();
  await (await inEditor(page, ".cm-diagnosticAction")).click();
  const fixed = `${live.replace("Disalow", "Disallow")}# note\r\n`;
  await expect.poll(() => draftBytes(page)).toBe(fixed);

  await dropFile(page, ".editor-pane", "robots.txt", LIVE);
  await expect.poll(() => draftBytes(page)).toBe(LIVE);
  await clickOn(page, ".toasts .link-button");
  expect(await draftBytes(page)).toBe(fixed);
  await click(page, "discard");
  expect(await draftBytes(page)).toBe(live);
});

test("the AI tab and Fix all leave no gap", async () => {
  const page = await open("", 404);
  await showTab(page, "ai");
  await page.locator(hook("template")).fill("wordpress");
  await clickOn(page, '[data-purpose="ai-training"] [data-stance="block"]');
  await clickOn(page, '[data-purpose="ai-search"] [data-stance="welcome"]');
  await click(page, "use-goal-edit");
  await testUrl(page, "/wp-admin/x");
  await page.select(hook("agent"), "OAI-SearchBot");
  await expectText(page, hook("test-result"), "The OAI-SearchBot group applies");
  await expectText(page, hook("test-result"), "Blocked Disallow: /wp-admin/");
  expect(await draftBytes(page)).toContain("User-agent: GPTBot");
  expect(await accessibilityViolations(page)).toEqual([]);

  await setDraft(page, `${LIVE}User-agent: GPTBot\nDisallow: /x\n`);
  await showTab(page, "problems");
  await expectText(page, hook("gap"), "/cart");
  await click(page, "fix-all");
  await click(page, "use-corrected");
  await expectText(page, '[data-panel="problems"]', "No problems found");
});

test("the AI tab answers for the draft, and its goal edits the draft", async () => {
  const page = await open(LIVE);
  const states = () => page.$$eval(".ai-answer", (all) => all.map(({ dataset }) => dataset.state));
  await showTab(page, "ai");
  await expect.poll(states).toEqual(["open", "open", "open"]);
  await testUrl(page, "/cart");
  await expect.poll(states).toEqual(["closed", "closed", "closed"]);
  await testUrl(page, "/story");

  await page.select(hook("goal"), "no-training");
  await expectText(page, hook("goal-result"), "GPTBot");
  expect(await accessibilityViolations(page)).toEqual([]);
  await click(page, "use-goal-edit");
  await expect.poll(states).toEqual(["closed", "open", "open"]);
  await page.waitForSelector(".ai-met");
  expect(await draftBytes(page)).toContain("User-agent: __usage_ai-training");
  await click(page, "open-report");
  await expectText(page, hook("report"), "Training: all blocked");
});

test("a goal presets the choices, lifts no ban unasked, and can leave Gemini", async () => {
  const page = await open(`${LIVE}\nUser-agent: PerplexityBot\nDisallow: /\n`);
  await showTab(page, "ai");
  await page.locator(hook("goal")).fill("no-training");
  await page.waitForSelector('[data-purpose="ai-training"] [data-stance="block"] :checked');
  await expectText(page, hook("goal-result"), "Allow PerplexityBot");
  await clickOn(page, `${hook("offer")}::-p-text(Gemini)`);
  await expectText(page, hook("goal-result"), "User-agent: Google-Extended");
  await click(page, "use-goal-edit");
  const verdictFor = async (crawler, verdict) => {
    await page.select(hook("agent"), crawler);
    await expectText(page, hook("test-result"), `The ${crawler} group applies`);
    await expectText(page, hook("test-result"), verdict);
  };
  await verdictFor("PerplexityBot", "Blocked");
  await verdictFor("Google-Extended", "Allowed");
  await verdictFor("GPTBot", "Blocked");
});

test("key URLs are pasted from a spreadsheet, and text that is no URL stays in the field", async () => {
  const page = await open(LIVE);
  await showTab(page, "expectations");
  const field = '[data-panel="expectations"] textarea';
  const paste = async (text) => {
    await page.$eval(
      field,
      (it, value) => Object.assign(it, { value }).dispatchEvent(new Event("input")),
      text,
    );
    await clickOn(page, '[data-add="allowed"]');
  };
  await paste("Top pages");
  await expectText(page, '[data-panel="expectations"]', "Top pages: Type a full URL");
  await paste("Top pages\tClicks\n/boots\t40\n/hats\t2\n");
  await expect.poll(() => page.$$eval(".expectation", (all) => all.length)).toBe(2);
  expect(await textOf(page, ".expectations")).not.toMatch(/Top|40/);
  await paste("# Sale\n/sale # ends in May");
  await expect.poll(() => page.$$eval(".expectation", (all) => all.length)).toBe(3);
});

test("a template that was used does not replace what is typed afterwards", async () => {
  const page = await open("", 404);
  await showTab(page, "ai");
  await page.locator(hook("template")).fill("wordpress");
  await click(page, "use-goal-edit");
  await typeAtEnd(page, "Disallow: /mine\n");
  await answered(page);
  await clickOn(page, '[data-purpose="ai-training"] [data-stance="block"]');
  await expectText(page, hook("goal-result"), "User-agent: GPTBot");
  await page.waitForSelector(hook("template"), { hidden: true });
  await click(page, "use-goal-edit");
  expect(await draftBytes(page)).toMatch(/wp-admin.*\/mine.*GPTBot/s);
});

test("a fix that would close the site waits for consent", async () => {
  const file = "User-agent: *\nDisallw: /\n";
  const page = await open(file);
  await showTab(page, "problems");
  await click(page, "apply-fix");
  await expectText(page, ".toasts", "The whole site is blocked for Googlebot");
  expect(await draftBytes(page)).toBe(file);
  await clickOn(page, ".toasts .link-button");
  await expectText(page, hook("test-result"), "Blocked Disallow: /");
});

test("an error message in place of the file is no all-clear", async () => {
  const page = await open('{"error":"rate limited"}');
  await expectText(page, `${hook("test-result")}[data-tone="warning"]`, "may be an error message");
});

test("key URLs are imported, turn red, and are exported", async () => {
  const page = await open(LIVE);
  const panel = '[data-panel="expectations"]';
  await showTab(page, "expectations");
  const file = "robotscope-expect 1\n\n[bingbot]\nblocked /cart\nallowed https://other.example/\n";
  await dropFile(page, `${panel} .drop-zone`, "expect.txt", file);
  await expectText(page, '[data-state="met"]', "/cart");
  await expectText(page, `${panel} .expectations`, "other.example");
  await dropFile(page, `${panel} .drop-zone`, "bad.txt", "blocked /a\nmaybe /b");
  await expectText(page, `${panel} .message`, "Line 2 is “maybe /b”");
  await page.type(`${panel} textarea`, "/a \n\n/b");
  await clickOn(page, '[data-add="allowed"]');
  await setDraft(page, "User-agent: *\nDisallow:\n");
  await expectText(page, '[data-state="broken"]', "/cart Must stay blocked · bingbot");
  const { bytes } = await downloaded(page, () => click(page, "export-expectations"));
  // Outside its site, a bare path would count for any other.
  const own = /(?<=blocked )\S+(?=\/cart)/.exec(String(bytes))?.[0];
  expect(own).toMatch(/^http:\/\/[^/]+$/);
  expect(String(bytes).replaceAll(` ${own}/`, " /")).toBe(`${file}\n[Googlebot]\nallowed /a\nallowed /b\n`);
  expect(String(bytes)).not.toContain(" /");
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("a link of version 1 opens, and a cut, newer, huge or forged one is refused", async () => {
  const link = readFileSync("www/tests/workbench/fixtures/link-v1.txt", "utf8").trim();
  const page = await visit("");
  await page.locator(".address input").fill(`chrome-extension://elsewhere/workbench.html${link}`);
  await page.keyboard.press("Enter");
  await expectText(page, hook("test-result"), "Blocked Disallow: /cart line 2 Before: Allowed · No bingbot");
  const pack = (text) => `#share=1.${deflateSync(text).toString("base64url")}`;
  const work = { origin: "javascript:alert(1)", draft: "", expectations: [] };
  for (const [fragment, message] of [
    [link.slice(0, -3), "damaged or cut short"],
    [link.replace("=1.", "=3."), "newer version"],
    [pack(JSON.stringify({ work, testUrl: "/", crawler: "a" })), "damaged or cut short"],
    [pack(" ".repeat(13_000_000)), "over the limit"],
  ]) {
    await page.goto(workbench.url + fragment);
    await expectText(page, hook("start"), message);
  }
});

test("a crash and a full disk are said, and lose no draft", async () => {
  const page = await open(LIVE);
  await typeAtEnd(page, "Disallow: /");
  await saved(page);
  await page.workers()[0].evaluate(() => {
    TextDecoder.prototype.decode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.select(hook("agent"), "bingbot");
  await expectText(page, ".toasts", "The engine has stopped");
  await expect.poll(() => textOf(page, hook("test-result"))).toBe("");

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await typeAtEnd(page, "$");
  await expectText(page, ".toasts", "could not save your draft");
  await clickOn(page, ".toasts .link-button");
  await expectText(page, hook("test-result"), "Blocked Disallow: /$ line 3");
});

test("the privacy page and a narrow screen, in German", async () => {
  const page = await visit("privacy.html?lang=de");
  await expectText(page, "main", "Was Robotscope liest, bleibt auf Ihrem Gerät");
  await page.setViewport({ width: 360, height: 700 });
  await page.goto(`${workbench.url}?lang=de`);
  await click(page, "from-template");
  await page.waitForSelector(hook("use-goal-edit"));
  expect(
    await page.evaluate(() => [
      document.documentElement.lang,
      document.documentElement.scrollWidth <= innerWidth,
    ]),
  ).toEqual(["de", true]);
});

test("the address's crawler is found in a pasted header, or refused with the cause", async () => {
  const site = await siteWith(withCors("User-agent: GPTBot\nDisallow: /\nSitemap https://a.test/map.xml\n"));
  const visitAs = (agent) => visit(`?${new URLSearchParams({ url: site.origin, agent })}`);
  const chosen = async (page) => (await page.waitForSelector(hook("agent"))).evaluate(({ value }) => value);
  expect(await chosen(await visitAs("User-Agent: “GPTBot/1.2”"))).toBe("GPTBot");
  const page = await visitAs("Mozilla/5.0 (X11; Linux x86_64) Firefox/140.0");
  expect(await chosen(page)).toBe("Googlebot");
  expect(await textOf(page, ".toasts")).toContain("a browser’s User-Agent header");

  await showTab(page, "sitemaps");
  await page.waitForSelector(".sitemaps-declared li");
  expect(await textOf(page, ".sitemaps-declared")).toMatch(/^Sitemap https:\/\/a\.test\/map\.xml.*no colon/s);
});
