import { Context, type Driver } from "selenium-webdriver/firefox.js";
import { afterAll, beforeAll } from "vitest";
import { VERDICT } from "../../support/extension";
import { byId } from "../../support/popup";
import { ADDON_ID, launchFirefox } from "./launch";
import { until } from "./until";
import { View } from "./view";

const PRELUDE = `const { extension } = WebExtensionPolicy.getByID("${ADDON_ID}");
  const action = ChromeUtils.importESModule("resource://gre/modules/ExtensionParent.sys.mjs")
    .ExtensionParent.apiManager.global.browserActionFor(extension);
  const popup = document.querySelector("browser.webextension-popup-browser");`;

/** The toolbar, the tabs and the clipboard, through Firefox's internals. */
export class Firefox {
  driver!: Driver;

  run<T>(body: string, ...args: unknown[]): Promise<T> {
    return this.driver.executeScript(`${PRELUDE} return (async () => { ${body} })();`, ...args);
  }

  /** Takes the first tab to `url`, and closes the popup and the other tabs. */
  async goto(url: string): Promise<View> {
    await this.closePopup();
    // A workbench that has yet to save its last edit would ask first, and the driver would hang.
    await this.run("gBrowser.removeAllTabsBut(gBrowser.tabs[0], { animate: false, skipPermitUnload: true })");
    await this.driver.setContext(Context.CONTENT);
    const arrival = this.driver.get(url).then(() => this.driver.getCurrentUrl());
    return this.tabAt(await arrival.finally(() => this.driver.setContext(Context.CHROME)));
  }

  /** Waits for a tab whose address contains `part`. */
  async tabAt(part: string): Promise<View> {
    const find =
      "return gBrowser.browsers.find((it) => it.currentURI.spec.includes(arguments[0]))?.browserId";
    return new View(this.driver, await until(part, () => this.run(find, part)));
  }

  /** Opens one of the extension's pages behind the current tab. */
  async openPage(path: string): Promise<View> {
    const open = "return gBrowser.addTrustedTab(extension.getURL(arguments[0])).linkedBrowser.browserId";
    return new View(this.driver, await this.run(open, path));
  }

  /** Closes the last popup, goes to `url` if given, and clicks the toolbar button. */
  async openPopup(url?: string): Promise<View> {
    await (url ? this.goto(url) : this.closePopup());
    await this.run("action.triggerAction(window)");
    const find = `return popup?.closest("panel").state === "open" && popup.browserId`;
    const popup = new View(this.driver, await until("the popup", () => this.run(find)));
    await popup.waitFor(VERDICT);
    return popup;
  }

  async closePopup(): Promise<void> {
    await until("the popup to close", () => this.run(`popup?.closest("panel").hidePopup(); return !popup`));
  }

  hasPopup(): Promise<boolean> {
    return this.run("return popup !== null");
  }

  stopBackground(): Promise<string> {
    return this.run(`await extension.terminateBackground({ disableResetIdleForTest: true });
      return extension.backgroundState`);
  }

  /** The mark and the tooltip of the toolbar button. */
  badge(): Promise<string> {
    return this.run(`const button = action.widget.forWindow(window).node.querySelector("toolbarbutton");
      return [button.getAttribute("badge"), button.getAttribute("tooltiptext")].join(" ").trim()`);
  }

  clipboard(): Promise<string> {
    return this.run("return navigator.clipboard.readText()");
  }
}

/** One browser for all the tests of a file. */
export function useFirefox(): Firefox {
  const firefox = new Firefox();
  beforeAll(async () => {
    firefox.driver = await launchFirefox();
    // It also shows that the background listens. A page loaded before that would have its headers missed.
    const welcome = await firefox.tabAt("?welcome");
    await welcome.click(byId("agree"));
    await welcome.waitFor(`${byId("agree")}[aria-disabled="true"]`);
  });
  afterAll(() => firefox.driver?.quit());
  return firefox;
}

/** Waits until the card has stopped loading. */
export async function cardOf(popup: View): Promise<{ verdict: string; text: string }> {
  await popup.waitFor(`${VERDICT}:not([data-verdict="loading"])`);
  return popup.evaluate((selector: string) => {
    const { dataset, textContent } = document.querySelector(selector) as HTMLElement;
    return { verdict: dataset.verdict as string, text: textContent };
  }, VERDICT);
}
