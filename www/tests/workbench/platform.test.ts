import { expect, test } from "vitest";
import { LIVE, setUpLab, shown } from "../lists/support";
import { accessibilityViolations } from "../support/axe";
import { clickOn } from "../support/click";
import { CLOUDFLARE, SHOPIFY } from "../support/platforms";
import { storedRecords } from "../support/records";
import {
  answered,
  click,
  draftBytes,
  EDITOR,
  hook,
  inEditor,
  press,
  reload,
  saved,
  setDraft,
  showTab,
  textOf,
  typeAtEnd,
  withCors,
} from "./support";
import { expectText } from "./whole-job";

const lab = setUpLab();
const shaded = (page) => page.$$eval(`${hook("editor")} >>> .managed`, (lines) => lines.length);

test("Cloudflare's lines are shaded and locked, left out of the download, and put back when that is pasted", async () => {
  const page = await lab.open(await lab.site({ "/robots.txt": withCors(CLOUDFLARE + LIVE) }), "changes");
  await expect.poll(() => shaded(page)).toBe(10);
  await page.focus(EDITOR);
  await press(page, "Control", "Home");
  await page.keyboard.type("x");
  await expectText(page, ".toasts", "cannot be edited here");
  expect(await draftBytes(page)).toBe(LIVE);

  const closed = "User-agent: *\nDisallow: /\n";
  await setDraft(page, closed);
  await expectText(page, hook("managed-bar"), "cancels your “Disallow: /” on line 13");
  expect(await draftBytes(page)).toBe(closed);
  await page.focus(EDITOR);
  await press(page, "Control", "z");
  await answered(page);
  await click(page, "serve-draft");
  await inEditor(page, ".managed");
  await saved(page);

  await click(page, "open-publish");
  await click(page, "owns-block");
  await expect.poll(() => shaded(page)).toBe(0);
  await expect.poll(async () => JSON.stringify(await page.evaluate(storedRecords))).toContain("ownsBlock");
  await reload(page);
  expect(await draftBytes(page)).toBe(CLOUDFLARE + closed);
});

test("the lines to add hold every edit since the live file, and the site is live once it has them", async () => {
  const site = await lab.site({ "/robots.txt": withCors(SHOPIFY) });
  const page = await lab.open(site, "ai");
  await typeAtEnd(page, "Disallow: /pins\n");
  await answered(page);
  await page.locator(shown(hook("goal"))).fill("block-training");
  await expectText(page, shown(hook("added-lines")), "User-agent: Pinterest Disallow: /pins");
  await click(page, "use-goal-edit");
  await page.waitForSelector(".ai-met");

  await click(page, "open-publish");
  await expectText(page, `dialog ${hook("publish")}`, "robots.txt.liquid");
  const added = await page.$eval(`dialog ${hook("added-lines")}`, (lines) => lines.textContent);
  await click(page, "is-it-live");
  await page.waitForSelector('[data-state="verdicts-differ"]');
  expect(await textOf(page, hook("liveness"))).toContain("The site allows URLs such as /pins for Pinterest");
  expect(await accessibilityViolations(page)).toEqual([]);

  site.routes["/robots.txt"] = withCors(SHOPIFY + added);
  await click(page, "is-it-live");
  await page.waitForSelector('[data-state="live"]');
  expect(site.requests.at(-1)?.headers["cache-control"]).toBe("no-cache");

  await page.keyboard.press("Escape");
  // The draft catches up with the site a frame after the answer is drawn.
  await expect.poll(() => page.$$eval(".message[role=alert]", (all) => all.length)).toBe(0);
  await saved(page);
  await reload(page);
  await showTab(page, "changes");
  await expectText(page, hook("lead"), "there is no draft to publish. robots.txt meets the AI goal");
  expect(await page.$(".message[role=alert]")).toBeNull();

  site.routes["/robots.txt"] = withCors(`${SHOPIFY + added}\nUser-agent: *\nDisallow: /members/\n`);
  await reload(page);
  await showTab(page, "changes");
  await expectText(
    page,
    `${hook("lead")}[data-conclusion="unknown"]`,
    "has changed since this draft was begun",
  );
  await clickOn(page, ".message[role=alert] button");
  await page.waitForSelector(`${hook("lead")}[data-conclusion="check"]`);
});
