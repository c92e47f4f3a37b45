import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { accessibilityViolations } from "../support/axe";
import { downloaded, dropFile, setDraft, withCors } from "../workbench/support";
import { click, expectReport, expectRows, expectText, LIVE, setUpLab, shown } from "./support";

const lab = setUpLab();
const XMLNS = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';
const xml = (root, entry) => (origin, paths) =>
  `<${root} ${XMLNS}>${paths.map((path) => `<${entry}><loc>${origin}${path}</loc></${entry}>`).join("")}</${root}>`;
const index = xml("sitemapindex", "sitemap");
const pages = xml("urlset", "url");

test("declared sitemaps are followed, and what is blocked or unreachable is listed", async () => {
  const site = await lab.site();
  const { origin } = site;
  Object.assign(site.routes, {
    "/robots.txt": withCors(`${LIVE}Sitemap: ${origin}/index.xml\n`),
    "/index.xml": withCors(index(origin, ["/pages.xml.gz", "/search.txt", "/gone.xml", "/index.xml"])),
    "/pages.xml.gz": withCors(gzipSync(pages(origin, ["/", "/cart?a&amp;b"]))),
    "/search.txt": withCors(`${origin}/boots\n`),
  });
  const page = await lab.open(site, "sitemaps");
  await expectText(page, ".drop-box", "Load 1 declared sitemap");
  expect(await accessibilityViolations(page)).toEqual([]);
  await click(page, '[data-testid="load-declared"]');
  await expectRows(page, ["2 /cart?a&b Blocked Disallow: /cart line 3"]);
  const { bytes } = await downloaded(page, () => click(page, '[data-testid="export-csv"]'));
  expect(String(bytes).split("\r\n")[1]).toBe(
    `${origin}/cart?a&b,${origin}/pages.xml.gz,Blocked,Disallow: /cart,3`,
  );

  await click(page, ".message .link-button");
  await expectRows(page, [
    `${origin}/index.xml Index of 4 sitemaps It lists itself, or an index that leads back to it`,
    `${origin}/search.txt 1 URL The sitemap itself is blocked for Googlebot by Disallow: /search (line 2)`,
    `${origin}/gone.xml Unreachable: HTTP 404`,
    `${origin}/pages.xml.gz 2 URLs`,
  ]);
  expect(await accessibilityViolations(page)).toEqual([]);

  await setDraft(page, "User-agent: *\nDisallow: /boots\n");
  await expectText(page, ".message", "1 more sitemap has a problem");
  await expectText(page, '[data-testid="impact"]', "Line 2 newly blocks 1 URL");
  expect(site.requests.filter(({ url }) => url === "/index.xml")).toHaveLength(1);
});

test("a cancelled walk keeps what was read, and a bad file keeps the results", async () => {
  const site = await lab.site({ "/stalls.xml": () => {} });
  const quick = ["/1.xml", "/2.xml", "/3.xml", "/4.xml", "/5.xml"];
  for (const path of quick) site.routes[path] = withCors(pages(site.origin, ["/cart"]));
  const page = await lab.open(site, "sitemaps");
  await dropFile(page, shown(".drop-zone"), "index.xml", index(site.origin, ["/stalls.xml", ...quick]));
  await expectText(page, ".bulk-progress", "Sitemaps: 6 of 7, with 1 URL");
  await click(page, '[data-testid="cancel"]');
  await expectText(page, ".message", "Loading was cancelled. The results are incomplete.");
  await expectText(page, ".bulk-panel", "4 entries repeat a URL");

  const entities = '<!DOCTYPE urlset [<!ENTITY a "ha">]><urlset>&a;</urlset>';
  await dropFile(page, shown(".drop-zone"), "bad.xml", entities);
  await expectText(page, '[role="alert"]', "bad.xml: The XML declares entities");
  await expectRows(page, ["1 /cart Blocked Disallow: /cart line 3"]);
});

test("a sitemap that the page may not read gives no verdict", async () => {
  const page = await lab.open(await lab.site({ "/map.xml": "<urlset/>" }), "sitemaps");
  await page.type('[data-testid="sitemap-address"]', "map.xml\n");
  await expectRows(page, [expect.stringMatching(/\/map.xml The browser did not allow Robotscope/)]);
  await expectText(page, ".message", "(CORS)");
});

test("what Search Console calls errors is listed, in the report too", async () => {
  const site = await lab.site();
  const sound = pages(site.origin, ["/a"]);
  const faulty = `${sound.replace("</urlset>", "\n<url/><url><lastmod>&nbsp;</lastmod></url></urlset>")}Cached`;
  site.routes["/map.xml"] = withCors(gzipSync(gzipSync(faulty)));
  const page = await lab.open(site, "sitemaps");
  await page.type('[data-testid="sitemap-address"]', "map.xml\n");
  await click(page, ".message .link-button");
  const missing = "An entry has no URL in <loc>, or in a feed’s <link> (2 times, first on line 2)";
  for (const text of [missing, "&nbsp; (line 2)", "Text follows the end", "with gzip more than once"])
    await expectText(page, "tbody", text);
  await expectReport(page, missing);
});
