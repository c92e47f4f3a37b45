import { Key } from "selenium-webdriver";
import type { Driver } from "selenium-webdriver/firefox.js";
import { expect } from "vitest";
import { until } from "./until";

/**
 * A tab or the action popup. WebDriver has no handle for the popup, so commands go straight to the
 * actor that WebDriver itself uses. Its clicks and keys count as the user's. In a selector, ` >>> `
 * steps into a shadow root.
 */
export class View {
  constructor(
    private readonly driver: Driver,
    /** Firefox's `browserId`, which outlasts navigations. */
    private readonly id: number,
  ) {}

  private command<T>(body: string, ...args: unknown[]): Promise<T> {
    return this.driver.executeScript(
      `const context = BrowsingContext.getCurrentTopByBrowserId(${this.id});
      const actor = context.currentWindowGlobal.getActor("MarionetteCommands");
      const capabilities = { toJSON: () => ({ "moz:webdriverClick": true }) };
      const find = async (selector) => {
        const [outer, inner] = selector.split(" >>> ");
        const element = await actor.findElement("css selector", outer, {});
        if (!inner) return element;
        return actor.findElement("css selector", inner, { startNode: await actor.getShadowRoot(element) });
      };
      const args = [...arguments];
      return (async () => { ${body} })();`,
      ...args,
    );
  }

  evaluate<T>(script: (...args: never[]) => T, ...args: unknown[]): Promise<Awaited<T>> {
    return this.command(
      "return actor.executeScript(args[0], args.slice(1), { timeout: 20000 })",
      `return (${script})(...arguments)`,
      ...args,
    );
  }

  /** What each match shows, with white space folded. */
  texts(selector: string): Promise<string[]> {
    return this.evaluate(
      (outer: string, inner?: string) => {
        const root = inner ? document.querySelector(outer)?.shadowRoot : document;
        const matches = [...(root?.querySelectorAll<HTMLElement>(inner ?? outer) ?? [])];
        // biome-ignore lint/performance/useDomNodeTextContent: a test should read what the user sees
        return matches.map(({ innerText }) => innerText.replace(/\s+/g, " ").trim());
      },
      ...selector.split(" >>> "),
    );
  }

  async waitFor(selector: string): Promise<void> {
    await until(selector, async () => (await this.texts(selector)).length > 0);
  }

  async shows(selector: string, text: string): Promise<void> {
    await expect.poll(async () => (await this.texts(selector)).join("\n")).toContain(text);
  }

  /** Waits until it is enabled, since Firefox reports no error for a click that does nothing. */
  async click(selector: string): Promise<void> {
    await this.waitFor(`${selector}:not(:disabled)`);
    await this.command("await actor.clickElement(await find(args[0]), capabilities)", selector);
  }

  /** For a click that closes the popup, maybe before it is acknowledged. */
  async clickAway(selector: string): Promise<void> {
    await this.waitFor(selector);
    await this.command("actor.clickElement(await find(args[0]), capabilities).catch(() => {})", selector);
  }

  async type(selector: string, ...keys: string[]): Promise<void> {
    await this.waitFor(selector);
    await this.command(
      "await actor.sendKeysToElement(await find(args[0]), args[1], capabilities)",
      selector,
      keys.join(""),
    );
  }

  /** Types over what a field holds, and presses Enter. */
  async submit(selector: string, text: string): Promise<void> {
    const modifier = process.platform === "darwin" ? Key.COMMAND : Key.CONTROL;
    // One command's keys arrive with no rendering between them, and its modifier stays down.
    for (const keys of [`${modifier}a`, text, Key.ENTER]) await this.type(selector, keys);
  }
}
