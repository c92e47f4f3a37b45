import { expect, test } from "vitest";
import { CLOUDFLARE, SHOPIFY, SQUARESPACE } from "../../www/tests/support/platforms";
import { storedRecords } from "../../www/tests/support/records";
import { byId, copyWith, openSection, textOf } from "./support/popup";
import { useExtension } from "./support/suite";

const suite = useExtension();

test("stock lines count only once the user has named another platform, which is remembered", async () => {
  const site = await suite.site(SQUARESPACE);
  let popup = await suite.extension.openPopup(site.origin);
  await openSection(popup, "problems");
  expect(await textOf(popup, byId("problems"))).toMatch(/standard lines of Squarespace/);
  expect(await popup.$(byId("problem"))).toBeNull();
  await popup.select(byId("platform"), "other");
  await popup.waitForSelector(byId("problem"));
  await expect
    .poll(async () => JSON.stringify(await popup.evaluate(storedRecords)))
    .toContain('"platform":"other"');
  popup = await suite.extension.openPopup(site.origin);
  await expect.poll(() => textOf(popup, byId("tab-problems"))).toContain("1");
});

test("a goal's edit is copied without Cloudflare's lines, or as the lines to add", async () => {
  const popup = await suite.extension.openPopup((await suite.site(CLOUDFLARE + SHOPIFY)).origin);
  await openSection(popup, "ai");
  await popup.locator(byId("goal")).fill("block-training");
  expect(await copyWith(popup, byId("copy-added"))).toMatch(/^\n# .*\n# Keep the next line.*\nDisallow:\n/);
  expect((await copyWith(popup, byId("copy-goal-edit"))).startsWith(SHOPIFY)).toBe(true);
  await popup.select(byId("goal"), "open");
  expect(await textOf(popup, byId("undone"))).toMatch(/GPTBot.*Bot traffic/s);
});
