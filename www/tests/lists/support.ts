import type { Browser, Page } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "../support/chromium";
import { clickOn } from "../support/click";
import { type Route, serve, type TestSite } from "../support/server";
import {
  dropFile,
  openWorkbench,
  type ServedWorkbench,
  serveWorkbench,
  showTab,
  textOf,
  withCors,
} from "../workbench/support";

export const LIVE = "User-agent: *\nDisallow: /search\nDisallow: /cart\n";

const PATIENTLY = { timeout: 30_000 };

export interface Lab {
  /** A site whose robots.txt is `LIVE` unless the routes say otherwise. */
  site(routes?: Record<string, Route>, host?: string): Promise<TestSite>;
  open(site: TestSite, tab: string): Promise<Page>;
  /** Opens the workbench with the fragment of `link`, for another user. */
  openElsewhere(link: string): Promise<Page>;
  /** Opens a file that belongs to no site. */
  openFile(text: string, tab: string): Promise<Page>;
}

/** One browser for the file. Pages and sites go with each test. */
export function setUpLab(): Lab {
  let browser: Browser;
  let workbench: ServedWorkbench;
  const opened: { close(): Promise<void> }[] = [];
  beforeAll(async () => {
    [browser, workbench] = await Promise.all([launchChromium(), serveWorkbench()]);
  });
  afterEach(() => Promise.all(opened.splice(0).map((thing) => thing.close())));
  afterAll(() => Promise.all([browser.close(), workbench.close()]));
  return {
    async site(routes, host) {
      const site = await serve({ "/robots.txt": withCors(LIVE), "*": withCors("", 404), ...routes }, host);
      opened.push(site);
      return site;
    },
    async open(site, tab) {
      const page = await openWorkbench(browser, workbench.url, site.origin);
      opened.push(page);
      await showTab(page, tab);
      return page;
    },
    async openElsewhere(link) {
      const profile = await browser.createBrowserContext();
      opened.push(profile);
      const page = await profile.newPage();
      await page.setViewport({ width: 1360, height: 820 });
      await page.goto(workbench.url + link.replace(/^[^#]*/, ""));
      return page;
    },
    async openFile(text, tab) {
      const page = await browser.newPage();
      opened.push(page);
      await page.setViewport({ width: 1360, height: 820 });
      await page.goto(workbench.url);
      await dropFile(page, ".drop-zone", "robots.txt", text);
      await showTab(page, tab);
      return page;
    },
  };
}

/** Within the tab that is shown. */
export function shown(selector: string): string {
  return `[data-panel]:not([hidden]) ${selector}`;
}

export function click(page: Page, selector: string): Promise<void> {
  return clickOn(page, shown(selector));
}

export function expectText(page: Page, selector: string, text: string): Promise<void> {
  return expect.poll(async () => (await textOf(page, shown(selector))) ?? "", PATIENTLY).toContain(text);
}

export async function expectReport(page: Page, text: string): Promise<void> {
  await clickOn(page, '[data-testid="open-report"]');
  await expect.poll(async () => (await textOf(page, "dialog")) ?? "", PATIENTLY).toContain(text);
}

/** Of whichever table is shown. */
export function expectRows(page: Page, rows: unknown[]): Promise<void> {
  const read = (): Promise<string[]> =>
    page.$$eval(shown(':is([role="rowgroup"] > *, tbody > tr)'), (rows) =>
      // biome-ignore lint/performance/useDomNodeTextContent: a test should read what the user sees
      rows.map((row) => (row as HTMLElement).innerText.replace(/\s+/g, " ").trim()),
    );
  return expect.poll(read, PATIENTLY).toEqual(rows);
}

/** Drops paths from `/page/1` on, made in the page because sending them there is slow. */
export async function dropPaths(page: Page, count: number): Promise<void> {
  await page.$eval(
    shown(".drop-zone"),
    (zone, length) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Array.from({ length }, (_, at) => `/page/${at + 1}`).join("\n")], "long.txt"),
      );
      zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    count,
  );
}
