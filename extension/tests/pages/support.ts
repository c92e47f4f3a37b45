import type { Page } from "puppeteer-core";
import { shown } from "../../../www/tests/lists/support";
import { clickOn } from "../../../www/tests/support/click";
import {
  click,
  dropFile,
  hook,
  openWorkbench,
  showTab,
  typeOver,
} from "../../../www/tests/workbench/support";
import type { Suite } from "../support/suite";

export const workbenchOf = ({ extension }: Suite, site: { origin: string }): Promise<Page> =>
  openWorkbench(extension.browser, extension.url("workbench.html"), site.origin);

export async function dropList(page: Page, text: string): Promise<void> {
  await showTab(page, "bulk");
  await dropFile(page, '[data-panel="bulk"] .drop-zone', "Pages.csv", text);
}

/** Fills in the dialog, and starts. */
export async function startCheck(
  page: Page,
  { host = "", withLogin = false, rate = "100" } = {},
): Promise<void> {
  await clickOn(page, shown(hook("read-pages")));
  if (host) await typeOver(page, hook("pages-host"), host);
  if (withLogin) await click(page, "pages-login");
  await typeOver(page, hook("pages-rate"), rate);
  await click(page, "pages-start");
}
