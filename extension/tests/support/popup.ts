import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import type { Page } from "puppeteer-core";
import { expect, vi } from "vitest";
import { clickOn } from "../../../www/tests/support/click";

export const byId = (testId: string): string => `[data-testid="${testId}"]`;

const PANEL = '[role="tabpanel"]';

export async function textOf(page: Page, selector: string): Promise<string> {
  // Found and read in one step, since an answer may replace the element at any time.
  const found = await page.waitForFunction(
    (selector) => {
      const element = document.querySelector<HTMLElement>(selector);
      // biome-ignore lint/performance/useDomNodeTextContent: tests ask what is shown, not what is in the tree
      return element && [element.innerText];
    },
    { polling: "mutation" },
    selector,
  );
  return (await found.jsonValue())?.[0] ?? "";
}

/** The sections that have no tab, and a row of the overview that opens each. */
const ROWS: Record<string, string> = { indexing: "page", blocked: "blocked", file: "file", watch: "watch" };

/** Opens a section by its id, and gives the text that it starts with. */
export async function openSection(popup: Page, section: string): Promise<string> {
  const row = ROWS[section];
  const tab = row ? "overview" : section;
  await clickOn(popup, byId(`tab-${tab}`));
  if (row) await clickOn(popup, byId(`row-${row}`));
  await popup.waitForSelector(`[data-panel="${tab}"] > ${row ? ".page-block" : "*"}`);
  await sectionLoaded(popup);
  return textOf(popup, PANEL);
}

/** Some sections read the records or the page first, and only say that they are checking until then. */
export async function sectionLoaded(popup: Page): Promise<void> {
  await popup.waitForFunction(
    (selector) => !["", "Checking…"].includes(document.querySelector(selector)?.textContent ?? ""),
    { polling: "mutation" },
    PANEL,
  );
}

export function storedSettings(page: Page): Promise<Record<string, unknown>> {
  return page.evaluate(
    async () => (await chrome.storage.local.get("settings")).settings as Record<string, unknown>,
  );
}

/** Waits until the background has stored the choice, since the next popup reads it only once. */
export async function pickCrawler(popup: Page, crawler: string): Promise<void> {
  await popup.select(byId("agent"), crawler);
  const stored = async (): Promise<unknown> => (await storedSettings(popup)).picked ?? "Googlebot";
  await vi.waitFor(async () => expect(await stored()).toBe(crawler), 20_000);
}

export async function typeUrl(popup: Page, url: string): Promise<void> {
  await popup.$eval(byId("url"), (input) => {
    (input as HTMLInputElement).focus();
    (input as HTMLInputElement).select();
  });
  await popup.keyboard.sendCharacter(url);
  await popup.keyboard.press("Enter");
}

/** Clicks a `CopyButton`, and reads the real clipboard. */
export async function copyWith(page: Page, selector: string): Promise<string> {
  await page.waitForSelector(`[data-state="idle"] > ${selector}`);
  await clickOn(page, selector);
  await page.waitForSelector(`[data-state="copied"] > ${selector}`);
  return readClipboard(page);
}

/** By pasting, since reading it directly takes a permission that the extension lacks. */
export async function readClipboard(page: Page): Promise<string> {
  const paste = await page.evaluateHandle(() => ({
    text: new Promise<string>((resolve) => {
      const read = (event: ClipboardEvent): void => {
        event.preventDefault();
        resolve(event.clipboardData?.getData("text/plain") ?? "");
      };
      document.addEventListener("paste", read, { once: true });
    }),
  }));
  await page.keyboard.press("Insert", { commands: ["Paste"] });
  return paste.evaluate(({ text }) => text);
}

export async function setScheme(page: Page, scheme: "light" | "dark"): Promise<void> {
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
}

export async function screenshot(
  page: Page,
  path: `${string}.png`,
  scheme: "light" | "dark" = "light",
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await setScheme(page, scheme);
  await page.screenshot({ path, captureBeyondViewport: false });
}

/** Waits until the verdict and the open section are there, and the popup has stopped changing. */
export async function settled(popup: Page): Promise<void> {
  await popup.waitForSelector('[data-verdict="unsupported"], [data-testid="refresh"]');
  await popup.evaluate(
    (quietMs) =>
      new Promise<void>((resolve) => {
        let timer = setTimeout(resolve, quietMs);
        new MutationObserver(() => {
          clearTimeout(timer);
          timer = setTimeout(resolve, quietMs);
        }).observe(document.body, { childList: true, subtree: true });
      }),
    500,
  );
}
