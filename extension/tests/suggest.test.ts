import { expect, test } from "vitest";
import { clickOn } from "../../www/tests/support/click";
import { draftBytes, hook } from "../../www/tests/workbench/support";
import { expectText as expectAnywhere } from "../../www/tests/workbench/whole-job";
import { rules } from "./support/pages";
import { openSection } from "./support/popup";
import { useExtension } from "./support/suite";

const suite = useExtension();

test("the popup's URL is unblocked by way of the workbench", async () => {
  const site = await suite.site(rules("/help/"));
  const popup = await suite.extension.openPopup(`${site.origin}/help/returns`);
  await openSection(popup, "rules");
  await popup.$eval(hook("suggest-rule"), (link) => setTimeout(() => link.click()));
  const page = await (
    await suite.extension.browser.waitForTarget((it) => it.url().includes("workbench"))
  ).asPage();
  await expectAnywhere(page, hook("suggestion"), "Allow: /help/returns");
  await clickOn(page, hook("use-suggestion"));
  expect(await draftBytes(page)).toBe("User-agent: *\nAllow: /help/returns$\nDisallow: /help/\n");
  await page.close();
});
