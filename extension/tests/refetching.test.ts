import { expect, test } from "vitest";
import { clickOn } from "../../www/tests/support/click";
import { verdictOf } from "./support/extension";
import { held, rules, shows } from "./support/pages";
import { byId, copyWith, readClipboard } from "./support/popup";
import { robotsRequests, useExtension } from "./support/suite";

const suite = useExtension();

/** Opens the popup on a site whose file is kept, and holds back the answer to its new request. */
async function reopenWith(file: string) {
  const site = await suite.site(rules("/cart"));
  const first = await suite.extension.openPopup(`${site.origin}/page`);
  await first.waitForSelector(byId("ai-summary"));
  const answer = held(file);
  site.routes["/robots.txt"] = answer.route;
  const popup = await suite.extension.openPopup(`${site.origin}/page`);
  await expect.poll(answer.waiting).toBe(1);
  await popup.waitForSelector(byId("ai-summary"));
  return { site, popup, release: answer.release };
}

test.each([
  ["copy-robots", rules("/page")],
  ["copy-report", "Disallow: /page"],
])("an edited file replaces the kept answer, and %s waits for it", async (button, copied) => {
  const { popup, release } = await reopenWith(rules("/page"));
  expect((await verdictOf(popup)).verdict).toBe("allowed");
  await clickOn(popup, byId(button));
  await popup.waitForSelector(`[data-state="waiting"] > ${byId(button)}`);
  release();
  await popup.waitForSelector(`[data-state="copied"] > ${byId(button)}`);
  expect((await verdictOf(popup)).verdict).toBe("blocked");
  expect(await readClipboard(popup)).toContain(copied);
});

test("a file that has not changed leaves the view as it is", async () => {
  const { site, popup, release } = await reopenWith(rules("/cart"));
  const row = await popup.$(byId("ai-summary"));
  release();
  expect(await copyWith(popup, byId("copy-robots"))).toBe(rules("/cart"));
  expect([await row.evaluate(({ isConnected }) => isConnected), robotsRequests(site)]).toEqual([true, 2]);
});

test("five refreshes on a 503 each reach the server, once Chromium's back-off allows it", async () => {
  const site = await suite.site(503);
  const popup = await suite.extension.openPopup(site.origin);
  const refresh = async () => {
    const button = await popup.waitForSelector(byId("refresh"));
    await clickOn(popup, byId("refresh"));
    await popup.waitForFunction((it) => !it.isConnected, {}, button);
    return (await verdictOf(popup)).verdict;
  };
  await popup.waitForSelector(byId("ai-summary"));
  for (let count = 1; count <= 5; count++) {
    expect([await refresh(), robotsRequests(site)]).toEqual(["unavailable", 1 + count]);
  }

  // A back-off that outlasts our patience takes minutes of errors to earn, so it is acted here.
  const background = await suite.extension.background();
  await background.evaluate(() => {
    globalThis.realFetch = fetch;
    globalThis.fetch = () => Promise.reject(new TypeError("Failed to fetch"));
  });
  expect([await refresh(), robotsRequests(site)]).toEqual(["unavailable", 6]);
  await background.evaluate(() => {
    globalThis.fetch = globalThis.realFetch;
  });
  site.routes["/robots.txt"] = rules("/");
  await refresh();
  await shows(popup, byId("verdict"), "Blocked");
});
