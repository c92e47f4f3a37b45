import { Key } from "selenium-webdriver";
import { expect, onTestFinished, test } from "vitest";
import { EDITOR } from "../../../www/tests/workbench/support";
import { rules } from "../support/pages";
import { byId } from "../support/popup";
import { ADDON_ID } from "./support/launch";
import { siteWith } from "./support/sites";
import { cardOf, useFirefox } from "./support/suite";
import { until } from "./support/until";

const firefox = useFirefox();

async function switchToPrivateWindow(): Promise<void> {
  const { driver } = firefox;
  await firefox.run(`const { ExtensionPermissions } = ChromeUtils.importESModule("resource://gre/modules/ExtensionPermissions.sys.mjs");
    await ExtensionPermissions.add("${ADDON_ID}", { permissions: ["internal:privateBrowsingAllowed"], origins: [] });
    await (await AddonManager.getAddonByID("${ADDON_ID}")).reload();`);
  const earlier = await driver.getAllWindowHandles();
  await driver.executeScript(`const opened = OpenBrowserWindow({ private: true });
    return new Promise((resolve) => opened.addEventListener("load", () => resolve(opened.delayedStartupPromise)))`);
  const isNew = (handle) => !earlier.includes(handle);
  await driver
    .switchTo()
    .window(await until("the window", async () => (await driver.getAllWindowHandles()).find(isNew)));
  expect(await firefox.run("return PrivateBrowsingUtils.isWindowPrivate(window)")).toBe(true);
}

test("in a private window, every page works or says what is not kept there", async () => {
  const site = await siteWith(rules("/cart"));
  await switchToPrivateWindow();
  await firefox.run("openTrustedLinkIn(arguments[0], 'current')", `${site.origin}/cart`);
  await (await firefox.tabAt("/cart")).waitFor("h1");
  const popup = await firefox.openPopup();
  expect((await cardOf(popup)).verdict).toBe("blocked");
  for (const row of ["row-file", "row-watch"])
    await popup.shows(byId(row), "Nothing is kept in a private window");
  await popup.click(byId("row-watch"));
  await popup.shows(byId("page-watch"), "A private window cannot show or add watched sites");
  await popup.clickAway(byId("workbench"));

  const workbench = await firefox.tabAt("/workbench.html");
  // It asks before unsaved work is left, which would keep the browser from quitting.
  onTestFinished(() =>
    firefox.run("gBrowser.removeAllTabsBut(gBrowser.tabs[0], { skipPermitUnload: true })"),
  );
  await workbench.shows(".toasts", "drafts and key URLs are neither loaded nor saved");
  await workbench.type(EDITOR, Key.PAGE_DOWN, "Disallow: /");
  await workbench.shows(byId("review"), "The whole site is blocked for");
  await workbench.shows(byId("status-bar"), "Not saved in a private window");
  const watch = await firefox.openPage("watch.html");
  await watch.shows("main", "A private window cannot show or add watched sites");
  const options = await firefox.openPage("options.html");
  await options.shows(byId("stored"), "Nothing is kept in a private window");
  for (const page of [workbench, watch, options]) {
    expect(await page.texts(`${byId("failed")}, .message[role="alert"]`)).toEqual([]);
  }
});
