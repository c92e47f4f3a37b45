import type { Page } from "puppeteer-core";
import { describe, expect, test } from "vitest";
import { clickOn } from "../../../www/tests/support/click";
import { VERDICT, verdictOf } from "../support/extension";
import { shows } from "../support/pages";
import { byId, storedSettings, textOf } from "../support/popup";
import { inject, repair, shop, suite } from "./broken-extension";
import {
  expectBlocksRecover,
  expectCardRecovers,
  expectFailedBlock,
  expectFailedCard,
  FAILED,
  FAILURE_TEXT,
  tryAgain,
} from "./failed-popup";

let popup: Page;

describe("when the browser fails", () => {
  test("to name the active tab, the card fails", async () => {
    await inject({ apis: ["chrome.tabs.query"] });
    popup = await suite.extension.openPopup(await shop());
    await expectFailedCard(popup, "ran into an error");
    await expectCardRecovers(popup);
  });

  test("to load a language, English stands in, and without any the page still says so", async () => {
    await inject({ files: "locales/de" });
    popup = await suite.extension.openPopup(await shop());
    await popup.select(byId("language"), "fr");
    await popup.waitForSelector('html[lang="fr"]');
    await popup.select(byId("language"), "de");
    await shows(popup, VERDICT, "Blocked for Googlebot");
    await expect.poll(() => storedSettings(popup)).toMatchObject({ language: "de" });

    await inject({ files: "locales/" });
    popup = await suite.extension.click();
    expect(await textOf(popup, FAILED)).toBe(FAILURE_TEXT);
    await repair();
    await tryAgain(popup, "body");
    await popup.waitForSelector(`html[lang="de"] ${VERDICT}[data-verdict="blocked"]`);
  });

  test("to read its storage, the history and the options page fail, and the verdict stands", async () => {
    await inject({ apis: ["chrome.storage.local.get"] });
    popup = await suite.extension.openPopup((await suite.site("")).origin);
    await shows(popup, byId("row-file"), "No answer");
    await expectFailedBlock(popup, "history");
    expect((await verdictOf(popup)).verdict).toBe("allowed");
    await expectBlocksRecover(popup, ["history"]);

    await inject({ apis: ["chrome.storage.local.get"] });
    const options = await suite.extension.browser.newPage();
    await options.goto(suite.extension.url("options.html"));
    expect(await textOf(options, FAILED)).toBe(FAILURE_TEXT);
    await repair();
    await clickOn(options, `${FAILED} button`);
    await shows(options, byId("stored"), "1 site");
    await inject({ apis: ["chrome.storage.local.get"] });
    await clickOn(options, byId("clear-history"));
    await shows(options, byId("stored"), "so that was not done");
    await repair();
    await clickOn(options, `${FAILED} button`);
    await shows(options, byId("stored"), "No versions");
    await options.close();
  });
});
