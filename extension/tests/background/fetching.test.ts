import { readFileSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { beforeAll, describe, expect, test } from "vitest";
import { clickOn } from "../../../www/tests/support/click";
import { verdictOf } from "../support/extension";
import { redirectTo } from "../support/fetch-cases";
import { askBackground } from "../support/messages";
import { byId, textOf, typeUrl } from "../support/popup";
import { robotsRequests, useExtension } from "../support/suite";

const BLOCK_ALL = "User-agent: *\nDisallow: /\n";
const suite = useExtension();
let page: Page;

beforeAll(async () => {
  page = await suite.extension.browser.newPage();
  await page.goto(suite.extension.url("manifest.json"));
});

async function ask(type, request) {
  const value = await askBackground(page, type, request);
  return { ...value, text: Buffer.from(value.body, "base64").toString("latin1") };
}
const lookUp = (site, options = {}) =>
  ask("robots", { url: `${site.origin}/page`, incognito: false, ...options });
const session = () => page.evaluate(() => chrome.storage.session.get(null));
const stopBackground = async () => (await suite.extension.background()).close();

describe("fetching", () => {
  test("keeps raw bytes, and sends neither cookies nor credentials", async () => {
    const site = await suite.site(Uint8Array.of(0xff, 0xfe, 0, 0xe9), {
      "/login": (_, response) => response.writeHead(200, { "set-cookie": "id=1" }).end("in"),
    });
    await suite.extension.tab.goto(`${site.origin}/login`);
    const { text, url } = await ask("robots", {
      url: site.origin.replace("//", "//me:secret@"),
      incognito: false,
    });
    expect([text, url]).toEqual(["\xff\xfe\0\xe9", `${site.origin}/robots.txt`]);
    const { headers } = site.requests.findLast((request) => request.url === "/robots.txt");
    expect([headers.cookie, headers.authorization]).toEqual([undefined, undefined]);
  });

  test("stops at the limit and keeps repeated headers apart", async () => {
    const site = await suite.site((_, response) =>
      response.setHeader("X-Robots-Tag", ["a, b", "c"]).end("0123456789"),
    );
    const { text, facts } = await ask("fetch", { url: `${site.origin}/robots.txt`, limit: 4 });
    expect(text).toBe("0123");
    expect(facts.headers.filter(({ name }) => name === "x-robots-tag").map(({ value }) => value)).toEqual([
      "a, b",
      "c",
    ]);
  });

  test("changes the User-Agent of that request alone, on every hop", async () => {
    const site = await suite.site("", {
      "/end": (request, response) => response.end(request.headers["user-agent"]),
    });
    site.routes["/start"] = redirectTo(`http://other.test:${site.port}/end#own-fragment`);
    const agents = ["BotA", undefined, "Bøt\r\nB"];
    const answers = await Promise.all(
      agents.map((userAgent) => ask("fetch", { url: `${site.origin}/start`, limit: 500, userAgent })),
    );
    expect(answers.map(({ text }) => text)).toEqual([
      "BotA",
      expect.stringContaining("Chrome"),
      "B%C3%B8t%0D%0AB",
    ]);
    expect(await page.evaluate(() => chrome.declarativeNetRequest.getSessionRules())).toEqual([]);
  });

  test.each(["ftp://site.test/robots.txt", "http://", "data:,Disallow"])(
    "does not follow a redirect to %s",
    async (to) => {
      expect((await lookUp(await suite.site(redirectTo(to)))).facts.failure).toBe("bad-redirect");
    },
  );

  test("follows a redirect that has credentials or raw UTF-8", async () => {
    const site = await suite.site("", { "/caf%C3%A9": BLOCK_ALL });
    site.routes["/robots.txt"] = redirectTo(
      Buffer.from(`http://me:secret@site.test:${site.port}/café`).toString("latin1"),
    );
    const { facts, text } = await lookUp(site);
    expect([facts.hops, text]).toMatchObject([
      [{ status: 301, location: `${site.origin}/caf%C3%A9` }],
      BLOCK_ALL,
    ]);
  });

  test("gives no answer for a redirect that the browser did not report", async () => {
    const site = await suite.site(redirectTo("/moved"), { "/moved": BLOCK_ALL });
    await (await suite.extension.background()).evaluate(() => {
      const realFetch = fetch;
      // Without its tag, the request's events are not recognised.
      globalThis.fetch = (url, options) => realFetch(url.split("#")[0], options);
    });
    const { facts } = await lookUp(site);
    await stopBackground();
    expect(facts).toMatchObject({ hops: [], failure: "bad-redirect" });
  });

  test("refuses other schemes", async () => {
    await expect(ask("fetch", { url: suite.extension.url("manifest.json"), limit: 9 })).rejects.toThrow(
      "not an http",
    );
  });
});

describe("the cache", () => {
  test("shares one request, outlives the background, and yields to a refresh", async () => {
    const site = await suite.site((_, response) =>
      response.setHeader("cache-control", "max-age=600").end(BLOCK_ALL),
    );
    await Promise.all([lookUp(site), lookUp(site), lookUp(site)]);
    await expect.poll(session).toHaveProperty([`robots.v1:${site.origin}/robots.txt`]);
    await stopBackground();
    expect((await lookUp(site)).text).toBe(BLOCK_ALL);
    expect(robotsRequests(site)).toBe(1);
    await lookUp(site, { fresh: true });
    expect(robotsRequests(site)).toBe(2);
  });

  test.each([
    [290, "# stored\n"],
    [301, BLOCK_ALL],
    [-60, BLOCK_ALL],
  ])("given a version-1 entry %i s old, answers %j", async (age, expected) => {
    const site = await suite.site(BLOCK_ALL);
    const sample = JSON.parse(readFileSync("extension/tests/fixtures/robots-cache-v1.json", "utf8"));
    const url = `${site.origin}/robots.txt`;
    const entry = { ...sample, url, fetchedAt: Date.now() - age * 1000 };
    await page.evaluate((items) => chrome.storage.session.set(items), { [`robots.v1:${url}`]: entry });
    expect((await lookUp(site)).text).toBe(expected);
  });

  test("keeps neither a failure nor what came before it", async () => {
    const site = await suite.site(BLOCK_ALL);
    await lookUp(site);
    site.routes["/robots.txt"] = (request) => request.socket.destroy();
    expect((await lookUp(site, { fresh: true })).facts.failure).toBe("network");
    site.routes["/robots.txt"] = "# back";
    expect((await lookUp(site)).text).toBe("# back");
  });

  test.each([
    ["a 401", 401],
    ["a 403", 403],
    ["a 429", 429],
    ["a 503", 503],
    ["a challenge", (_, response) => response.setHeader("cf-mitigated", "challenge").end("Wait")],
  ])("asks again after %s", async (_, answer) => {
    const site = await suite.site(answer);
    await lookUp(site);
    site.routes["/robots.txt"] = "# back";
    expect((await lookUp(site)).text).toBe("# back");
  });

  test("keeps a refresh's answer when an older request ends later", async () => {
    const held = [];
    const site = await suite.site((_, response) => held.push(response));
    const slow = lookUp(site);
    await expect.poll(() => held.length).toBe(1);
    site.routes["/robots.txt"] = "# new";
    await lookUp(site, { fresh: true });
    held[0].end("# old");
    await slow;
    expect((await lookUp(site)).text).toBe("# new");
  });

  test("stores nothing of a private window", async () => {
    const [secret, open] = [await suite.site(BLOCK_ALL), await suite.site(BLOCK_ALL)];
    expect((await lookUp(secret, { incognito: true })).text).toBe(BLOCK_ALL);
    await lookUp(open);
    await expect.poll(async () => JSON.stringify(await session())).toContain(open.origin);
    expect(JSON.stringify(await session())).not.toContain(secret.origin);
  });

  test("evicts the oldest when full, and answers even when the storage has no room", async () => {
    const site = await suite.site("#".repeat(500_000));
    const hostAt = (n) => ({ origin: `http://host-${n}.test:${site.port}` });
    for (const n of [0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 5]) await lookUp(hostAt(n));
    expect(robotsRequests(site)).toBe(9);
    await lookUp(hostAt(0));
    expect(robotsRequests(site)).toBe(10);

    await lookUp(hostAt(0));
    await page.evaluate(async () => {
      await chrome.storage.session.clear();
      await chrome.storage.session.set({ filler: "x".repeat(chrome.storage.session.QUOTA_BYTES - 100_000) });
    });
    for (const n of [20, 20]) expect((await lookUp(hostAt(n))).text).toHaveLength(500_000);
    await page.evaluate(() => chrome.storage.session.clear());
  });
});

test("a background killed in mid-fetch is asked again, and a second death is reported", async () => {
  const site = await suite.site(() => {});
  const popup = await suite.extension.click(`${site.origin}/`);
  // Until then only the first card has been asked for, whose loss does not count.
  await popup.waitForSelector('[role="tablist"]');
  for (const attempt of [1, 2]) {
    await expect.poll(() => robotsRequests(site)).toBe(attempt);
    await stopBackground();
  }
  expect(await verdictOf(popup)).toEqual({
    verdict: "unknown",
    text: expect.stringContaining("stopped the extension"),
  });
  site.routes["/robots.txt"] = BLOCK_ALL;
  await clickOn(popup, byId("refresh"));
  expect((await verdictOf(popup)).verdict).toBe("blocked");
});

test("withdrawn site access is explained, and can be granted from the card", async () => {
  const { browser, id, openPopup } = suite.extension;
  const site = await suite.site(redirectTo("/moved"), { "/moved": BLOCK_ALL });
  const manager = await browser.newPage();
  await manager.goto("chrome://extensions");
  const setAccess = (hostAccess) =>
    manager.evaluate((change) => chrome.developerPrivate.updateExtensionConfiguration(change), {
      extensionId: id,
      hostAccess,
    });
  await setAccess("ON_CLICK");
  await stopBackground();
  const popup = await openPopup("about:blank");
  await typeUrl(popup, `${site.origin}/page`);
  expect(await verdictOf(popup)).toEqual({
    verdict: "unknown",
    text: expect.stringContaining("did not allow Robotscope"),
  });
  expect(await textOf(popup, byId("grant-access"))).toBe("Grant site access");

  // A headless browser cannot answer the prompt, so the answer is given beforehand.
  await setAccess("ON_ALL_SITES");
  await clickOn(popup, byId("grant-access"));
  await expect
    .poll(() => verdictOf(popup))
    .toEqual({ verdict: "blocked", text: expect.stringContaining("1 redirect") });
});

test("a script in a web page may ask which links are blocked, and nothing else", async () => {
  const [site, other] = [await suite.site(BLOCK_ALL), await suite.site(BLOCK_ALL)];
  await suite.extension.tab.goto(`${site.origin}/page`);
  const sendFromSite = (type, data) =>
    page.evaluate(
      async (url, message) => {
        const { id: tabId } = (await chrome.tabs.query({})).find((tab) => tab.url === url);
        const func = (sent) => chrome.runtime.sendMessage(sent);
        return (await chrome.scripting.executeScript({ target: { tabId }, func, args: [message] }))[0].result;
      },
      `${site.origin}/page`,
      { type, data, timestamp: Date.now() },
    );
  const urls = [`${site.origin}/a`];
  expect(await sendFromSite("blocked-links", { urls, crawler: "Googlebot" })).toEqual({ res: urls });
  const refusal = await sendFromSite("fetch", { url: other.origin, limit: 100 });
  expect([refusal.err.message, other.requests]).toEqual(['a web page may not send "fetch"', []]);
});
