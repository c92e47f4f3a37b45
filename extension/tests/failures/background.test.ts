import type { Page } from "puppeteer-core";
import { describe, expect, test } from "vitest";
import { accessibilityViolations } from "../../../www/tests/support/axe";
import { VERDICT, verdictOf } from "../support/extension";
import { html, INDEXING, openAt, rules, shows } from "../support/pages";
import { byId, pickCrawler, textOf, typeUrl } from "../support/popup";
import { inject, repair, shop, suite } from "./broken-extension";
import {
  ask,
  block,
  expectBlocksRecover,
  expectCardRecovers,
  expectFailedBlock,
  expectFailedCard,
  expectFailedIndexing,
  press,
  reveal,
  tryAgain,
} from "./failed-popup";

let popup: Page;

describe.each(["rejects", "never answers"] as const)("when the background %s", (fault) => {
  const breakMessage = (type: string): Promise<void> => inject({}, { messages: { [type]: fault } });

  test("a request for robots.txt, the card fails and takes every answer with it", async () => {
    await breakMessage("robots");
    popup = await suite.extension.click(await shop());
    await popup.waitForSelector(VERDICT);
    await expectFailedCard(popup, "stopped the extension");
    await expectCardRecovers(popup);

    await breakMessage("robots");
    await press(popup, "refresh");
    await expectFailedCard(popup, "stopped the extension");
    await expectCardRecovers(popup);
  });

  test("a request for the first card, the popup finds the verdict itself", async () => {
    await breakMessage("card");
    expect((await verdictOf(await suite.extension.click(await shop()))).verdict).toBe("blocked");
  });

  test("a request for another host's robots.txt, whatever needs that file fails", async () => {
    popup = await suite.extension.openPopup(await shop());
    await shows(popup, INDEXING, "noindex");
    await breakMessage("robots");
    const names = ["resources", "links", "spellings"];
    await ask(popup, ["links"]);
    await press(popup, "check-hosts");
    await ask(popup, ["spellings"]);
    for (const name of names) await expectFailedBlock(popup, name);
    await expectBlocksRecover(popup, names);

    await breakMessage("robots");
    await ask(popup, ["spellings"]);
    await expectFailedBlock(popup, "spellings");
    await expectBlocksRecover(popup, ["spellings"]);
  });

  test("a request for the canonical's robots.txt, the indexing answer fails", async () => {
    const { origin: other } = await suite.site(rules("/"));
    const site = await suite.site("", { "/copy": html(`<link rel="canonical" href="${other}/original">`) });
    popup = await openAt(suite.extension, "indexing", `${site.origin}/`);
    await typeUrl(popup, "/copy");
    await shows(popup, INDEXING, "Not checked for this URL");
    await breakMessage("robots");
    await press(popup, "request-page", block("indexing"));
    await shows(popup, INDEXING, fault === "rejects" ? "No answer" : "another host");
    await expectFailedIndexing(popup);
    await expectFailedBlock(popup, "indexing");
    await repair();
    await tryAgain(popup, block("indexing"));
    await shows(popup, block("indexing"), "The canonical URL is blocked");
  });

  test("a fetch, the blocks that asked for it fail", async () => {
    const site = await suite.site("", { "/typed": html("", { "x-robots-tag": "noindex" }) });
    popup = await openAt(suite.extension, "indexing", `${site.origin}/`);
    await typeUrl(popup, "/typed");
    await shows(popup, INDEXING, "Not checked for this URL");
    for (const _ of ["at first", "after an answer"]) {
      await breakMessage("fetch");
      await reveal(popup, "indexing");
      await press(popup, "request-page", block("indexing"));
      await ask(popup, ["as-crawler"]);
      for (const name of ["indexing", "as-crawler"]) await expectFailedBlock(popup, name);
      await expectFailedIndexing(popup);
      await expectBlocksRecover(popup, ["indexing", "as-crawler"]);
      await shows(popup, INDEXING, "noindex");
    }
  });

  test("a request for the tab's response, the indexing answer fails and the tabs stay put", async () => {
    const site = await suite.site("", { "/a": html("", { "x-robots-tag": "noindex" }) });
    const tabsAt = () => popup.$eval('[role="tablist"]', (tabs) => tabs.getBoundingClientRect().y);
    await breakMessage("page");
    popup = await openAt(suite.extension, "indexing", `${site.origin}/a`);
    await expectFailedIndexing(popup);
    await expectFailedBlock(popup, "indexing");
    expect((await verdictOf(popup)).verdict).toBe("allowed");
    expect(await accessibilityViolations(popup)).toEqual([]);
    const whileFailed = await tabsAt();
    await repair();
    await tryAgain(popup, block("indexing"));
    await shows(popup, INDEXING, "noindex");
    await shows(popup, block("indexing"), "noindex");
    expect(await tabsAt()).toBe(whileFailed);

    await breakMessage("page");
    await press(popup, "refresh");
    await verdictOf(popup);
    await expectFailedIndexing(popup);
    await expectFailedBlock(popup, "indexing");
    await expectBlocksRecover(popup, ["indexing"]);
  });

  test("a change of the settings, the popup says that it was not saved", async () => {
    popup = await suite.extension.openPopup(await shop());
    await breakMessage("save-settings");
    await popup.select(byId("agent"), "bingbot");
    await shows(popup, ".notices", "Not saved");
    await repair();
    await pickCrawler(popup, "GPTBot");
    await expect.poll(() => textOf(popup, ".notices")).not.toContain("Not saved");
  });
});
