import { expect, onTestFinished, test } from "vitest";
import { accessibilityViolations } from "../../www/tests/support/axe";
import { clickOn } from "../../www/tests/support/click";
import { NO_RECORDS, storedRecords } from "../../www/tests/support/records";
import { serve } from "../../www/tests/support/server";
import { installExtension, resetSettings, verdictOf } from "./support/extension";
import { answers, html, openAt, rules, shows } from "./support/pages";
import { byId, storedSettings } from "./support/popup";

async function install() {
  const site = await serve({
    "/robots.txt": rules("/cart"),
    "/hidden": html("", { "x-robots-tag": "noindex" }),
  });
  const extension = await installExtension();
  onTestFinished(() => extension.close().then(site.close));
  return { site, extension };
}

test("a new user is told what is read, and has neither badge nor history before choosing them", async () => {
  const { site, extension } = await install();
  const { welcome } = extension;
  await shows(welcome, byId("disclosure"), "The address, status, redirects and indexing headers");
  await shows(welcome, "main", "Or press Alt+Shift+O.");
  expect(await welcome.$$eval("[type=checkbox]", (boxes) => boxes.map((box) => box.checked))).toEqual([
    false,
    false,
  ]);
  expect(await accessibilityViolations(welcome)).toEqual([]);
  await shows(await openAt(extension, "file", site.origin), byId("page-history"), "History is turned off");
  expect(await welcome.evaluate(storedRecords)).toEqual(NO_RECORDS);

  await welcome.bringToFront();
  await clickOn(welcome, byId("history"));
  await expect.poll(() => storedSettings(welcome)).toMatchObject({ history: true });
  await extension.openPopup();
  await expect.poll(() => welcome.evaluate(storedRecords)).not.toEqual(NO_RECORDS);
});

test("no page's response is noted before the user agrees, or after they take that back", async () => {
  const { site, extension } = await install();
  const { welcome, tab } = extension;
  const noted = () => welcome.evaluate(async () => JSON.stringify(await chrome.storage.session.get()));
  let popup = await extension.openPopup(`${site.origin}/hidden`);
  expect((await verdictOf(popup)).verdict).toBe("allowed");
  await answers(popup, "unknown", "must note the address and headers of each page");
  expect(await noted()).not.toContain("/hidden");

  await clickOn(popup, byId("agree"));
  await answers(popup, "unknown", "Reload the page");
  await shows(welcome, byId("agree"), "You have agreed");
  await tab.reload();
  await answers(await extension.openPopup(), "not-indexable", "X-Robots-Tag");
  await expect.poll(noted).toContain("/hidden");

  await welcome.bringToFront();
  await welcome.goto(extension.url("options.html"));
  await clickOn(welcome, byId("recordsPages"));
  await expect.poll(noted).not.toContain("/hidden");
  popup = await extension.openPopup(`${site.origin}/hidden`);
  await answers(popup, "unknown", "must note the address");

  await welcome.bringToFront();
  await welcome.goto(extension.url("options.html?welcome"));
  await clickOn(welcome, byId("agree"));
  await shows(welcome, byId("agree"), "You have agreed");
  await answers(await extension.openPopup(`${site.origin}/hidden`), "not-indexable");
});

test("an update opens no page, and keeps the history on only for a user who has had it", async () => {
  const { site, extension } = await install();
  const background = await extension.background();
  const afterUpdate = (before) =>
    background.evaluate(async (before) => {
      await chrome.storage.local.clear();
      await chrome.storage.local.set(before);
      chrome.runtime.onInstalled.dispatch({ reason: "update" });
      // The update has asked for this lock already, so it has finished when ours is granted.
      return navigator.locks.request("settings", async () => (await chrome.storage.local.get()).settings);
    }, before);
  expect(await afterUpdate({})).toMatchObject({ version: 1, history: true, recordsPages: false });
  expect(await afterUpdate({ settings: { version: 1, badge: true } })).toMatchObject({
    badge: true,
    history: true,
    recordsPages: true,
  });
  for (const settings of [{ version: 1, history: false }, "damaged", { version: 2 }]) {
    expect(await afterUpdate({ settings })).toEqual(settings);
  }
  expect(await background.evaluate(async () => (await chrome.tabs.query({})).length)).toBe(2);
  await shows(await openAt(extension, "file", site.origin), byId("page-history"), "History is turned off");
});

test("“Check this link” opens the popup on the link, once", async () => {
  const { site, extension } = await install();
  await extension.welcome.evaluate(resetSettings);
  await extension.tab.goto(site.origin);
  await extension.tab.bringToFront();
  await (await extension.background()).evaluate(async (linkUrl) => {
    // It rejects unless the item exists.
    await chrome.contextMenus.update("check-link", {});
    const [tab] = await chrome.tabs.query({ active: true });
    chrome.contextMenus.onClicked.dispatch({ linkUrl }, tab);
  }, `${site.origin}/cart?a=1&b=2`);
  const popup = await (
    await extension.browser.waitForTarget((it) => it.url().includes("popup.html?"))
  ).asPage();
  expect((await verdictOf(popup)).verdict).toBe("blocked");
  expect(await popup.$eval(byId("url"), (field) => field.value)).toBe(`${site.origin}/cart?a=1&b=2`);
  await clickOn(popup, byId("back-to-tab"));
  await answers(popup, "indexable");
  await popup.close();
  expect((await verdictOf(await extension.openPopup())).verdict).toBe("allowed");
});
