/** `cargo xtask pictures`: retakes the pictures of the README and the guide, on the demo shop. */

import type { RequestListener } from "node:http";
import type { Page } from "puppeteer-core";
import { click, dropFile, hook, saved, setDraft, showTab } from "../../www/tests/workbench/support";
import { startCheck } from "../tests/pages/support";
import { launchExtension } from "../tests/support/extension";
import { redirectTo } from "../tests/support/fetch-cases";
import { html } from "../tests/support/pages";
import { openSection, screenshot, settled } from "../tests/support/popup";
import { SHOP_START, serveShop, shopRobots } from "./shop";

const ORIGIN = "http://shop.example";
const STAGING = "http://staging.shop.example";
const EXPORT = `Top pages,Clicks,Impressions
${ORIGIN}/,5200,91000
${ORIGIN}/boots/ranger,3100,48000
${ORIGIN}/sale/winter,1840,26000
${ORIGIN}/sale/last-pairs,960,15500
${ORIGIN}/boots?sort=price,310,8800
${ORIGIN}/care/leather-guide.pdf,120,4100
${ORIGIN}/account/login,85,900
`;

/** Four weeks in which GPTBot takes to ignoring its rule. */
function accessLog(): string {
  const paths = ["/", "/boots/ranger", "/sale/winter", "/boots/ranger?colour=red", "/sale/last-pairs"];
  const requestsOn: Record<string, (day: number) => number> = {
    Googlebot: (day) => 40 + ((day * 37) % 31),
    bingbot: (day) => 8 + ((day * 11) % 13),
    GPTBot: (day) => (day > 20 ? 9 + day : 1),
  };
  const line = (crawler: string, day: number, at: number): string => {
    const path = at === 0 ? "/robots.txt" : paths[at % paths.length];
    const time = `${String(day).padStart(2, "0")}/Feb/2026:12:00:00 +0000`;
    return `192.0.2.1 - - [${time}] "GET ${path} HTTP/1.1" ${at % 23 === 22 ? 404 : 200} 48000 "-" "${crawler}/2.1"\n`;
  };
  const days = Array.from({ length: 28 }, (_, at) => at + 1);
  return Object.entries(requestsOn)
    .flatMap(([crawler, count]) =>
      days.flatMap((day) => Array.from({ length: count(day) }, (_, at) => line(crawler, day, at))),
    )
    .join("");
}

async function take(page: Page, name: string, scheme: "light" | "dark" = "light"): Promise<void> {
  await screenshot(page, `docs/images/${name}.png`, scheme);
}

async function takePopup(popup: Page): Promise<void> {
  await settled(popup);
  await take(popup, "popup");
  await take(popup, "popup-dark", "dark");
  for (const section of ["ai", "indexing", "problems"]) {
    await openSection(popup, section);
    if (section === "ai") await popup.locator('[data-question="training"] > summary').click();
    await settled(popup);
    await take(popup, `popup-${section}`);
  }
}

async function takeWorkbench(page: Page): Promise<void> {
  const ready = (selector: string): Promise<unknown> =>
    page.waitForSelector(`.panels[aria-busy="false"] ${selector}`, { visible: true });
  await page.waitForSelector(hook("workspace"));
  const live = shopRobots(ORIGIN);
  await setDraft(page, live.replace("Disallow: /*.pdf$", "Disallow: /sale/"));
  await page.locator(hook("test-url")).fill("/sale/winter");
  await saved(page);

  await showTab(page, "bulk");
  await dropFile(page, '[data-panel="bulk"] .drop-zone', "Pages.csv", EXPORT);
  await ready(hook("impact"));
  await ready("[role=gridcell]");
  await take(page, "workbench-bulk");

  await showTab(page, "logs");
  await dropFile(page, '[data-panel="logs"] .drop-zone', "access.log", accessLog());
  await ready(`${hook("log")}[aria-busy="false"]`);
  await take(page, "workbench-logs");

  await showTab(page, "changes");
  await ready('[data-conclusion="stop"]');
  await take(page, "workbench");

  await showTab(page, "ai");
  await page.locator(hook("goal")).fill("block-training");
  await ready(`${hook("use-goal-edit")}:enabled`);
  await page.$eval(hook("goal"), (goal) => goal.parentElement?.scrollIntoView());
  await take(page, "workbench-ai");
}

/** Of the live file, with the list, the log and the goal that the workbench has by now. */
async function takeReport(page: Page): Promise<void> {
  await setDraft(page, shopRobots(ORIGIN));
  await click(page, "open-report");
  await page.waitForSelector(`${hook("save-report")}:enabled`);
  await take(page, "report");
  await page.keyboard.press("Escape");
}

async function takePages(page: Page): Promise<void> {
  await showTab(page, "bulk");
  await startCheck(page, { host: STAGING });
  await page.waitForSelector(`${hook("pages-read")}[aria-busy="false"]`);
  await page.waitForSelector('.page-table[aria-busy="false"] td');
  await take(page, "workbench-pages");
}

/** The shop has every page, and its staging site has lost some. */
function servePages(): void {
  const lost: Record<string, RequestListener> = {
    "/boots/ranger": html("", {}, 404),
    "/sale/winter": html('<meta name="robots" content="noindex">'),
    "/sale/last-pairs": redirectTo("/"),
  };
  shop.routes["*"] = (request, response) => {
    const isStaging = `http://${request.headers.host}` === STAGING;
    if (isStaging) response.setHeader("x-robots-tag", "noindex");
    ((isStaging && lost[request.url ?? ""]) || html(""))(request, response);
  };
}

async function takeWatch(page: Page): Promise<void> {
  const others = ["blog", "docs", "outlet", "press"].map((name) => `http://${name}.shop.example`);
  const passEnded = (): Promise<unknown> =>
    page.waitForSelector(`${hook("watch-status")}::-p-text(${others.length + 1} sites)`);
  await click(page, "add-sites");
  await page.type(hook("site-list"), [ORIGIN, ...others].join("\n"));
  await page.type(hook("site-label"), "Boot shop");
  await click(page, "watch-these");
  await passEnded();
  const broken: Record<string, string> = {
    "outlet.shop.example": "User-agent: *\nDisallow: /\n",
    "blog.shop.example": shopRobots(ORIGIN).replace("Disallow: /cart", "Disallow: /tag/\nDisallow: /cart"),
  };
  shop.routes["/robots.txt"] = ({ headers }, response) =>
    response.end(broken[headers.host ?? ""] ?? shopRobots(ORIGIN));
  await click(page, "check-now");
  await page.waitForSelector('[data-condition="closed"]');
  await passEnded();
  await page.click("tbody th button");
  await take(page, "watch");
}

const shop = await serveShop();
shop.routes["/robots.txt"] = shopRobots(ORIGIN);
const extension = await launchExtension([
  `--host-resolver-rules=MAP *shop.example 127.0.0.1:${shop.port}, MAP * ~NOTFOUND`,
  "--screen-info={2560x1800 devicePixelRatio=2}",
]);
try {
  await takePopup(await extension.openPopup(ORIGIN + SHOP_START));
  const workbench = await extension.browser.newPage();
  await workbench.setViewport({ width: 1280, height: 720, deviceScaleFactor: 1.5 });
  await workbench.goto(extension.url(`workbench.html?url=${ORIGIN}`));
  await takeWorkbench(workbench);
  await takeReport(workbench);
  servePages();
  await takePages(workbench);
  await workbench.goto(extension.url("watch.html"));
  await takeWatch(workbench);
} finally {
  await extension.close();
  await shop.close();
}
