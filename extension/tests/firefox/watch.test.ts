import { json } from "node:stream/consumers";
import { By } from "selenium-webdriver";
import { Context } from "selenium-webdriver/firefox.js";
import { expect, test } from "vitest";
import { rules } from "../support/pages";
import { byId } from "../support/popup";
import { editDatabase } from "../watch/support";
import { siteWith } from "./support/sites";
import { cardOf, useFirefox } from "./support/suite";

const firefox = useFirefox();

test("an alarm wakes the stopped background, which finds a watched site closed", async () => {
  const site = await siteWith(rules("/cart"));
  const popup = await firefox.openPopup(`${site.origin}/`);
  await cardOf(popup);
  await popup.click(byId("row-watch"));
  await popup.click(byId("toggle-watch"));
  await popup.shows(byId("page-watch"), "Allowed for Google and Bing");
  await firefox.closePopup();

  site.routes["/robots.txt"] = rules("/");
  const options = await firefox.openPage("options.html");
  await options.waitFor(byId("badge"));
  await options.evaluate(editDatabase, 1);
  await firefox.stopBackground();
  await options.evaluate(() => chrome.alarms.create("watch", { when: Date.now() + 200 }));
  await expect.poll(() => firefox.badge()).toBe("A watched site needs attention");
  await (await firefox.openPage("watch.html")).shows(byId("watched-sites"), "Blocked for Google or Bing");
});

test("the watch goes on after the add-on was turned off and on, and posts once the user has agreed", async () => {
  const [site, posts] = [await siteWith(rules("/cart")), []];
  site.routes["/hook"] = async (request, response) => response.end(String(posts.push(await json(request))));
  const page = await firefox.goto(await firefox.run("return extension.getURL('watch.html')"));
  const enter = async (opener: string, field: string, text: string, button: string) => {
    await page.waitFor(byId(opener));
    await page.evaluate((it) => document.querySelector(it).click(), byId(opener));
    await page.waitFor(byId(field));
    await page.evaluate(
      (it, value) => Object.assign(document.querySelector(it), { value }).dispatchEvent(new Event("input")),
      byId(field),
      text,
    );
    await page.waitFor(`${byId(button)}:enabled`);
    // Firefox asks for consent only after a real click.
    await firefox.driver.setContext(Context.CONTENT);
    await firefox.driver.findElement(By.css(byId(button))).click();
    await firefox.driver.setContext(Context.CHROME);
  };
  await enter("add-sites", "site-list", site.origin, "watch-these");
  await page.shows(byId("watched-sites"), "Allowed for Google and Bing");
  await enter("webhook", "webhook-address", `${site.origin}/hook`, "save-webhook");
  await page.waitFor(byId("test-webhook"));
  await page.evaluate(() => navigator.locks.request("watch", () => undefined));
  await page.evaluate(editDatabase, 1);
  await firefox.goto("about:blank");

  site.routes["/robots.txt"] = rules("/");
  await firefox.run(`const addon = await AddonManager.getAddonByID(extension.id);
    await addon.disable();
    await addon.enable();`);
  await expect.poll(() => posts[0]?.rows[0]).toMatchObject({ site: site.origin, code: "site-closed" });
});
