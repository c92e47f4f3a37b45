/** How a failure shows in the popup, and how it goes away. */

import type { Page } from "puppeteer-core";
import { expect } from "vitest";
import { clickOn } from "../../../www/tests/support/click";
import { VERDICT } from "../support/extension";
import { answers, INDEXING, shows } from "../support/pages";
import { byId, openSection, textOf } from "../support/popup";
import { fetchesHang, repair } from "./broken-extension";

export const FAILED = byId("failed");
export const FAILURE_TEXT = "Robotscope ran into an error, so there is no answer here. Try again";
export const block = (name: string): string => byId(`page-${name}`);

export const press = (popup: Page, testId: string, within = ""): Promise<void> =>
  clickOn(popup, `${within} ${byId(testId)}:not([aria-disabled="true"])`);
export const tryAgain = (popup: Page, within: string): Promise<void> =>
  clickOn(popup, `${within} ${FAILED} button`);

/** Waits for `selector`, without waiting for the deadline of a request that is never answered. */
async function appears(popup: Page, selector: string): Promise<void> {
  const isThere = (wanted: string, skipsWait: boolean): boolean => {
    if (skipsWait) globalThis.expireLongTimers();
    return document.querySelector(wanted) !== null;
  };
  await expect.poll(() => popup.evaluate(isThere, selector, fetchesHang), { message: selector }).toBe(true);
}

/** The block holds its heading and the failure, and nothing else. */
export async function expectFailedBlock(popup: Page, name: string): Promise<void> {
  await reveal(popup, name);
  await appears(popup, `${block(name)} ${FAILED}`);
  const texts = await popup.$$eval(`${block(name)} > :not(.page-heading)`, (all) =>
    all.map((it) => it.textContent),
  );
  expect(texts, name).toEqual([FAILURE_TEXT]);
}

export async function expectFailedIndexing(popup: Page): Promise<void> {
  await appears(popup, `${INDEXING} ${FAILED}`);
  await answers(popup, "unknown", "No answer, because of an error");
}

export async function expectFailedCard(popup: Page, explanation: string): Promise<void> {
  await appears(popup, `${VERDICT}[data-verdict="unknown"]`);
  expect(await textOf(popup, VERDICT)).toContain(explanation);
  expect(await textOf(popup, "main")).toBe(await textOf(popup, VERDICT));
  expect(await popup.$$("footer button:disabled")).toHaveLength(2);
}

export async function expectCardRecovers(popup: Page): Promise<void> {
  await repair();
  await press(popup, "refresh");
  await popup.waitForSelector(`${VERDICT}[data-verdict="blocked"]`);
  await shows(popup, INDEXING, "noindex");
}

/** Each block's section, what it says about `shop`, and the button that asks for that. */
export const BLOCKS: Record<string, { section: string; answer: string; button?: string }> = {
  indexing: { section: "indexing", answer: "noindex" },
  resources: { section: "blocked", answer: "Blocked: 1" },
  links: { section: "blocked", answer: "Blocked: " },
  history: { section: "file", answer: "seen" },
  "as-crawler": { section: "file", answer: "the same robots.txt", button: "fetch-as" },
  spellings: { section: "file", answer: "Same file", button: "compare-spellings" },
};

export async function reveal(popup: Page, name: string): Promise<void> {
  if (!(await popup.$(block(name)))) await openSection(popup, BLOCKS[name].section);
}

export async function ask(popup: Page, names: string[]): Promise<void> {
  for (const name of names) {
    await reveal(popup, name);
    const { button } = BLOCKS[name];
    if (button) await press(popup, button);
  }
}

export async function expectBlocksRecover(popup: Page, names: string[]): Promise<void> {
  await repair();
  for (const name of names) {
    await reveal(popup, name);
    await tryAgain(popup, block(name));
    await shows(popup, block(name), BLOCKS[name].answer);
  }
  expect(await popup.$$(FAILED)).toEqual([]);
}
