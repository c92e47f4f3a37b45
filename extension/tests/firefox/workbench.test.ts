import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Key } from "selenium-webdriver";
import { expect, onTestFinished, test } from "vitest";
import { LIVE, shown } from "../../../www/tests/lists/support";
import { EDITOR } from "../../../www/tests/workbench/support";
import { redirectTo } from "../support/fetch-cases";
import { html } from "../support/pages";
import { byId } from "../support/popup";
import { siteWith } from "./support/sites";
import { cardOf, useFirefox } from "./support/suite";

const firefox = useFirefox();

async function openWorkbench(url) {
  const popup = await firefox.openPopup(url);
  await cardOf(popup);
  await popup.clickAway(byId("workbench"));
  const workbench = await firefox.tabAt("/workbench.html");
  await workbench.waitFor(EDITOR);
  return workbench;
}

async function drop(workbench, name, content) {
  await workbench.waitFor(shown(".drop-zone"));
  await workbench.evaluate(
    (zone, name, base64) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
      document.querySelector(zone).dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    shown(".drop-zone"),
    name,
    Buffer.from(content).toString("base64"),
  );
}

test("opens from the popup, shows what an edit changes, and keeps the draft", async () => {
  const site = await siteWith(redirectTo("/moved"), { "/moved": LIVE });
  let workbench = await openWorkbench(`${site.origin}/blog/post`);
  await expect.poll(() => firefox.hasPopup()).toBe(false);
  await workbench.shows(EDITOR, "Disallow: /search Disallow: /cart");
  await workbench.shows(byId("test-result"), "Allowed");
  await workbench.type(EDITOR, Key.PAGE_DOWN, "Disallow: /blog");
  await workbench.shows(byId("test-result"), "Disallow: /blog line 4");
  await workbench.click(byId("tab-changes"));
  await workbench.shows(byId("findings"), "Disallow: /blog");
  await workbench.waitFor('[data-save="saved"]');

  workbench = await openWorkbench(`${site.origin}/`);
  await workbench.shows(EDITOR, "Disallow: /cart Disallow: /blog");
});

test("judges a dropped list, and again after an edit", async () => {
  const site = await siteWith(LIVE);
  const workbench = await openWorkbench(`${site.origin}/`);
  await workbench.click(byId("tab-bulk"));
  const rows = ["/cart/1,5", "/größen,17", "/blog,1400"].map((row) => site.origin + row);
  await drop(workbench, "Pages.csv", ["Top pages,Clicks", ...rows].join("\r\n"));
  await workbench.shows(".bulk-counts", "All 3 Blocked 1 Allowed 2");
  await workbench.type(EDITOR, Key.PAGE_DOWN, "Disallow: /blog");
  await workbench.shows(byId("impact"), "Line 4 newly blocks 1 URL that had 1,400 clicks");
});

test("checks the pages of a list, through their redirects", async () => {
  const site = await siteWith(LIVE, {
    "/old": redirectTo("/new"),
    "/new": html("", { "x-robots-tag": "noindex" }),
  });
  const workbench = await openWorkbench(`${site.origin}/`);
  await workbench.click(byId("tab-bulk"));
  await drop(workbench, "list.txt", "/old\n/blog");
  await workbench.click(byId("read-pages"));
  await workbench.click(byId("pages-start"));
  await workbench.shows(
    "tbody",
    "/old 301 → 200 This URL sends noindex in X-Robots-Tag. /new /blog 200 This URL is indexable.",
  );
});

test("reads every member of a gzipped log", async () => {
  const site = await siteWith(LIVE);
  const workbench = await openWorkbench(`${site.origin}/`);
  await workbench.click(byId("tab-logs"));
  const line = '192.0.2.1 - - [02/Mar/2026:00:59:40 +0100] "GET /cart HTTP/1.1" 200 5 "-" "GPTBot/1.2"\n';
  await drop(workbench, "access.log.gz", Buffer.concat([gzipSync(line), gzipSync(line)]));
  await workbench.shows(byId("log-answer"), "2 requests violated robots.txt");
});

test("loads a gzipped sitemap from another host, and downloads its verdicts", async () => {
  const downloads = await mkdtemp(join(tmpdir(), "robotscope-"));
  onTestFinished(() => rm(downloads, { recursive: true }));
  await firefox.run(
    `Services.prefs.setIntPref("browser.download.folderList", 2);
    Services.prefs.setStringPref("browser.download.dir", arguments[0]);`,
    downloads,
  );
  const site = await siteWith("");
  const sitemap = `http://other.test:${site.port}/map.xml.gz`;
  site.routes["/robots.txt"] = `${LIVE}Sitemap: ${sitemap}\n`;
  site.routes["/map.xml.gz"] = gzipSync(`<urlset><url><loc>${site.origin}/cart</loc></url></urlset>`);

  const workbench = await openWorkbench(`${site.origin}/`);
  await workbench.click(byId("tab-sitemaps"));
  await workbench.click(byId("load-declared"));
  await workbench.shows(shown('[role="rowgroup"]'), "/cart Blocked Disallow: /cart line 3");
  await workbench.click(shown(byId("export-csv")));
  const saved = async () => readFile(join(downloads, (await readdir(downloads))[0]), "utf8");
  await expect.poll(saved).toContain(`${site.origin}/cart,${sitemap},Blocked,Disallow: /cart,3`);
});
