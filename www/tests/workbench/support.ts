import { readdirSync, readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { extname, join } from "node:path";
import type { Browser, ElementHandle, KeyInput, Page } from "puppeteer-core";
import { clickOn } from "../support/click";
import { DIST } from "../support/dist";
import { type Route, serve, type TestSite } from "../support/server";

export const EDITOR = '[data-testid="editor"] >>> .cm-content';

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface ServedWorkbench extends TestSite {
  /** Of its first page. */
  url: string;
}

/** Serves the built site from a sub-path, on an address that counts as a secure context. */
export async function serveWorkbench(): Promise<ServedWorkbench> {
  const routes: Record<string, Route> = { "*": 404 };
  for (const file of readdirSync(`${DIST}/www`, { recursive: true, encoding: "utf8" })) {
    const headers = { "content-type": TYPES[extname(file)] ?? "application/octet-stream" };
    routes[`/tools/robots/${file === "index.html" ? "" : file}`] = (_, response) =>
      response.writeHead(200, headers).end(readFileSync(join(`${DIST}/www`, file)));
  }
  const site = await serve(routes, "127.0.0.1");
  return { ...site, url: `${site.origin}/tools/robots/` };
}

/** A route that the static site may read. */
export function withCors(body: string | Uint8Array, status = 200): RequestListener {
  return (_, response) => response.writeHead(status, { "access-control-allow-origin": "*" }).end(body);
}

/** Opens the workbench at `pageUrl` with the live file of `siteUrl`. A draft of that site comes back. */
export async function openWorkbench(
  browser: Pick<Browser, "newPage">,
  pageUrl: string,
  siteUrl: string,
): Promise<Page> {
  const page = await browser.newPage();
  await page.setViewport({ width: 1360, height: 820 });
  await page.goto(`${pageUrl}?url=${encodeURIComponent(siteUrl)}`);
  await page.waitForSelector('[data-testid="workspace"]');
  return page;
}

export async function showTab(page: Page, id: string): Promise<void> {
  await click(page, `tab-${id}`);
  await page.waitForSelector(`[data-panel="${id}"]`, { visible: true });
}

/**
 * Waits until typing has paused and nothing in view is an earlier answer. Each part of a panel has a
 * call of its own, so one that is up to date says nothing about the others.
 */
export async function answered(page: Page): Promise<void> {
  await page.waitForFunction(
    () => ![...document.querySelectorAll('[aria-busy="true"]')].some((part) => part.checkVisibility()),
    { polling: "mutation" },
  );
}

/**
 * Types over what a field holds. The driver's `fill` empties it without an event, so that a redraw
 * before the first key puts the old text back.
 */
export async function typeOver(page: Page, selector: string, text: string): Promise<void> {
  const field = (await page.waitForSelector(selector, { visible: true })) as ElementHandle<HTMLInputElement>;
  await field.evaluate((input) => {
    input.focus();
    input.select();
  });
  await page.keyboard.type(text);
}

/** Waits for the verdict of the whole URL, since each keystroke gets one. */
export async function testUrl(page: Page, url: string): Promise<void> {
  await typeOver(page, hook("test-url"), url);
  await page.waitForSelector(`${hook("test-result")}[aria-busy="false"]`);
}

/** Replaces the draft, as selecting all and pasting would, and waits for the answers about it. */
export async function setDraft(page: Page, text: string): Promise<void> {
  await page.bringToFront();
  await page.focus(EDITOR);
  await press(page, "Control", "a");
  await page.$eval(
    EDITOR,
    (editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    text,
  );
  await answered(page);
  await saved(page);
}

/** Waits until the draft is stored. */
export async function saved(page: Page): Promise<void> {
  await page.waitForSelector('[data-save="saved"], [data-save="failed"]');
}

/** Waits for what a reload brings back, which is written after a pause. Unsaved work would raise a prompt. */
export async function reload(page: Page): Promise<void> {
  await page.waitForFunction(
    () =>
      !document.querySelector('[data-save="saving"]') &&
      document.querySelector(`[data-panel="${history.state?.tab || "changes"}"]:not([hidden])`),
    { polling: 20 },
  );
  await page.reload();
}

export async function press(page: Page, modifier: KeyInput, key: KeyInput): Promise<void> {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

export async function dropFile(
  page: Page,
  selector: string,
  name: string,
  content: string | Uint8Array,
): Promise<void> {
  const target = await page.waitForSelector(selector);
  await target?.evaluate(
    (element, name, base64) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    name,
    Buffer.from(content).toString("base64"),
  );
}

/** The file that `action` downloads. It is read from the link that saves it, and stays off the disk. */
export async function downloaded(
  page: Page,
  action: () => Promise<unknown>,
): Promise<{ name: string; bytes: Buffer }> {
  const capture = await page.evaluateHandle(() => {
    const blobs = new Map<string, Blob>();
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob: Blob) => {
      const url = createObjectURL(blob);
      blobs.set(url, blob);
      return url;
    };
    const file = new Promise<{ name: string; base64: string }>((resolve) => {
      HTMLAnchorElement.prototype.click = async function (this: HTMLAnchorElement) {
        resolve({ name: this.download, base64: (await blobs.get(this.href)?.bytes())?.toBase64() ?? "" });
      };
    });
    return { file };
  });
  await action();
  const { name, base64 } = await capture.evaluate(({ file }) => file);
  return { name, bytes: Buffer.from(base64, "base64") };
}

/** The text of the first match with white space folded, or `undefined`. Made for `expect.poll`. */
export function textOf(page: Page, selector: string): Promise<string | undefined> {
  return page.evaluate(
    // biome-ignore lint/performance/useDomNodeTextContent: a test should read what the user sees
    (selector) => document.querySelector<HTMLElement>(selector)?.innerText.replace(/\s+/g, " ").trim(),
    selector,
  );
}

export function hook(testId: string): string {
  return `[data-testid="${testId}"]`;
}

export function click(page: Page, testId: string): Promise<void> {
  return clickOn(page, hook(testId));
}

/** One character a byte, so that a test sees every one. */
export async function draftBytes(page: Page): Promise<string> {
  return (await downloaded(page, () => click(page, "download-draft"))).bytes.toString("latin1");
}

export async function typeAtEnd(page: Page, text: string): Promise<void> {
  await page.focus(EDITOR);
  await press(page, "Control", "End");
  await page.keyboard.type(text);
}

/** Waits frame by frame: a change inside the editor's shadow root wakes no other kind of wait. */
export async function inEditor(page: Page, selector: string): Promise<ElementHandle> {
  return (await page.waitForSelector(`${hook("editor")} >>> ${selector}`, {
    visible: true,
  })) as ElementHandle;
}

export async function compareWith(page: Page, url: string, role?: "new" | "current"): Promise<void> {
  await click(page, "compare-url");
  await typeOver(page, hook("compare-url-field"), url);
  if (role) await click(page, `compare-as-${role}`);
  await click(page, "compare-url-done");
}

export async function shareLink(page: Page): Promise<string> {
  await click(page, "open-share");
  const field = (await page.waitForSelector(hook("share-link"))) as ElementHandle<HTMLInputElement>;
  await page.waitForFunction((input) => input.value, {}, field);
  const link = await field.evaluate((input) => input.value);
  await page.keyboard.press("Escape");
  return link;
}
