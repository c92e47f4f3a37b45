import type { Page } from "puppeteer-core";
import { describe, expect, test } from "vitest";
import { accessibilityViolations } from "../../../www/tests/support/axe";
import { verdictOf } from "../support/extension";
import { INDEXING, shows } from "../support/pages";
import { byId, openSection, sectionLoaded, textOf, typeUrl } from "../support/popup";
import { inject, repair, shop, suite } from "./broken-extension";
import {
  ask,
  BLOCKS,
  block,
  expectBlocksRecover,
  expectCardRecovers,
  expectFailedBlock,
  expectFailedCard,
  expectFailedIndexing,
  FAILED,
  FAILURE_TEXT,
  press,
  tryAgain,
} from "./failed-popup";

const PANEL = '[role="tabpanel"]';
let popup: Page;

describe("when the core throws", () => {
  const ALL_BUT_THE_VERDICT = "^(site_(?!fetched|setUrl|outcome|report)|accessbyorigin_)";
  const counts = (): Promise<string[]> =>
    popup.$$eval(".count-slot", (slots) =>
      slots.map((slot) => slot.querySelector(".tab-count > *")?.textContent),
    );
  const sectionIds = (): Promise<string[]> =>
    popup.$$eval('[role="tab"]', (tabs) => tabs.map(({ id }) => id.replace("tab-", "")));

  test.each(["site_fetched", "site_outcome", "site_report"])("in %s, the card fails", async (core) => {
    await inject({ core });
    popup = await suite.extension.openPopup(await shop());
    await expectFailedCard(popup, "WebAssembly");
    await expectCardRecovers(popup);

    await inject({ core });
    await press(popup, "refresh");
    await expectFailedCard(popup, "WebAssembly");
    await expectCardRecovers(popup);
  });

  test.each(["from the start", "after an answer"])(
    "%s, every section, count and block fails",
    async (when) => {
      const url = await shop();
      if (when === "after an answer") {
        popup = await suite.extension.openPopup(url);
        await shows(popup, INDEXING, "noindex");
        await ask(popup, ["as-crawler", "spellings"]);
        for (const name of ["as-crawler", "spellings"]) await shows(popup, block(name), BLOCKS[name].answer);
      }
      await inject({ core: ALL_BUT_THE_VERDICT });
      if (when === "after an answer") await press(popup, "refresh");
      else popup = await suite.extension.openPopup(url);

      await expectFailedIndexing(popup);
      expect((await verdictOf(popup)).verdict).toBe("blocked");
      await expect.poll(counts).toEqual(["!", "!"]);
      await openSection(popup, "overview");
      // Whether the site is watched does not depend on its file.
      await expect
        .poll(() =>
          popup.$$eval(`.overview button:not(${byId("row-watch")})`, (rows) => [
            ...new Set(rows.map((row) => row.dataset.state)),
          ]),
        )
        .toEqual(["failed"]);
      for (const id of (await sectionIds()).slice(1)) {
        await inject({ core: ALL_BUT_THE_VERDICT });
        expect(await openSection(popup, id), id).toBe(FAILURE_TEXT);
        await repair();
        await tryAgain(popup, PANEL);
        await popup.waitForSelector(`${PANEL} > :not(${FAILED})`);
        await sectionLoaded(popup);
        expect(await popup.$$(`${PANEL} ${FAILED}`), id).toEqual([]);
        await expect.poll(counts).toEqual(["1", "0"]);
        await inject({ core: ALL_BUT_THE_VERDICT });
        await press(popup, "refresh");
        await expect.poll(counts).toEqual(["!", "!"]);
      }

      const names = Object.keys(BLOCKS);
      await ask(popup, names);
      for (const name of names) await expectFailedBlock(popup, name);
      expect(await accessibilityViolations(popup)).toEqual([]);
      await expectBlocksRecover(popup, names);
    },
  );

  test("for one URL, neither the last URL's answer nor the failure outstays it", async () => {
    popup = await suite.extension.openPopup(await shop());
    await openSection(popup, "ai");
    await shows(popup, PANEL, "Training");
    await inject({ core: "site_aiReport" });
    await typeUrl(popup, "/other");
    await expect.poll(() => textOf(popup, PANEL)).toBe(FAILURE_TEXT);
    await expect.poll(counts).toEqual(["1", "0"]);
    await repair();
    await typeUrl(popup, "/third");
    await shows(popup, PANEL, "Training");
    expect(await counts()).not.toContain("!");
  });

  test("for the list of crawlers, the popup and the options page say so", async () => {
    await inject({ core: "^crawlers$" });
    popup = await suite.extension.openPopup(await shop());
    await shows(popup, ".notices", "WebAssembly");
    const options = await suite.extension.browser.newPage();
    await options.goto(suite.extension.url("options.html"));
    await shows(options, '[role="alert"]', "WebAssembly");
    await options.close();
  });
});
