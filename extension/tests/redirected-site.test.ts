import type { RequestListener } from "node:http";
import type { Page } from "puppeteer-core";
import { afterAll, expect, test } from "vitest";
import { click, expectReport, expectRows, expectText, LIVE, shown } from "../../www/tests/lists/support";
import { type Route, serve, type TestSite } from "../../www/tests/support/server";
import {
  dropFile,
  hook,
  openWorkbench,
  setDraft,
  showTab,
  testUrl,
  textOf,
} from "../../www/tests/workbench/support";
import { useExtension } from "./support/suite";

const suite = useExtension();
const sites: TestSite[] = [];
afterAll(() => Promise.all(sites.map((site) => site.close())));

const redirect =
  (location: string): RequestListener =>
  (_, response) =>
    response.writeHead(301, { location }).end();

async function site(host: string, routes: Record<string, Route>): Promise<TestSite> {
  const served = await serve(routes, host);
  sites.push(served);
  return served;
}

/** Opens `opened`, blocks `/blog/` in the draft, and drops an export of `listed`. */
async function testExport(opened: TestSite, listed: TestSite): Promise<Page> {
  const { extension } = suite;
  const page = await openWorkbench(extension.browser, extension.url("workbench.html"), opened.origin);
  await setDraft(page, `${LIVE}Disallow: /blog/\nSitemap: ${listed.origin}/maps/a.txt\n`);
  await showTab(page, "bulk");
  const rows = `Top pages,Clicks\n${listed.origin}/blog/a,1200\n${listed.origin}/boots,40`;
  await dropFile(page, shown(".drop-zone"), "Pages.csv", rows);
  return page;
}

test("a bare domain that redirects to www is followed there, in every tab", async () => {
  const www = await site("www.shop.test", { "/robots.txt": LIVE });
  www.routes["/maps/a.txt"] = `${www.origin}/blog/a`;
  const bare = await site("shop.test", { "/robots.txt": redirect(`${www.origin}/robots.txt`) });
  const page = await testExport(bare, www);
  await expectText(page, hook("impact"), "Line 4 newly blocks 1 URL that had 1,200 clicks");
  await expectText(page, ".bulk-status", "2 URLs, tested against the draft");
  await expectText(page, hook("coverage"), `The draft also applies to ${www.origin}`);

  await showTab(page, "sitemaps");
  await click(page, hook("load-declared"));
  await expectRows(page, ["1 /blog/a Blocked Disallow: /blog/ line 4"]);
  expect(await page.$(shown('[role="alert"]'))).toBeNull();

  await testUrl(page, `www.shop.test:${www.port}/blog/b`);
  await expect.poll(() => textOf(page, hook("test-result"))).toContain("Blocked");
  await showTab(page, "expectations");
  await page.type(shown("textarea"), `# ours\n${www.origin}/blog/c  # launch`);
  await click(page, '[data-add="allowed"]');
  await expectText(page, '.expectation[data-state="broken"]', `${www.origin}/blog/c Must stay allowed`);
  expect(await textOf(page, ".expectation")).not.toContain("on another site");
  await expectReport(page, "Line 4 newly blocks 1 URL that had 1,200 clicks");
});

test("a host that redirects to the open site's file is tested against the draft", async () => {
  const www = await site("www.shop.test", { "/robots.txt": LIVE });
  const bare = await site("shop.test", { "/robots.txt": redirect(`${www.origin}/robots.txt`) });
  await expectText(await testExport(www, bare), hook("impact"), "1 URL that had 1,200 clicks");
});

test("a host that only stores the file keeps its own robots.txt", async () => {
  const cdn = await site("cdn.test", { "/shop/robots.txt": LIVE, "/robots.txt": 404 });
  const shop = await site("shop.test", { "/robots.txt": redirect(`${cdn.origin}/shop/robots.txt`) });
  const page = await testExport(shop, cdn);
  await expectText(page, ".bulk-counts", "Blocked 0 Allowed 2");
  await expectText(page, hook("coverage"), "None of these URLs was tested against the draft");
});
