import { expect, test } from "vitest";
import { click, expectReport, expectRows, expectText, shown } from "../../../www/tests/lists/support";
import { clickOn } from "../../../www/tests/support/click";
import {
  answered,
  compareWith,
  downloaded,
  dropFile,
  hook,
  reload,
  setDraft,
  shareLink,
  showTab,
  textOf,
} from "../../../www/tests/workbench/support";
import { expectText as expectAnywhere } from "../../../www/tests/workbench/whole-job";
import { redirectTo } from "../support/fetch-cases";
import { logIn } from "../support/login";
import { html, rules } from "../support/pages";
import { useExtension } from "../support/suite";
import { dropList, startCheck, workbenchOf } from "./support";

const suite = useExtension();

const NOINDEX = '<meta name="robots" content="noindex">';
const STAGING = { "x-robots-tag": "noindex" };
const pagesOf = (site) => site.requests.map(({ url }) => url).filter((url) => url !== "/robots.txt");

async function concludes(page, conclusion) {
  await showTab(page, "changes");
  await answered(page);
  const read = () =>
    page.$eval(`[aria-busy="false"] > ${hook("review")}`, (it) => it.getAttribute("data-conclusion"));
  await expect.poll(read).toBe(conclusion);
}

async function addKeyUrl(page, demand, url) {
  await showTab(page, "expectations");
  await page.locator(shown("textarea")).fill(url);
  await click(page, `[data-add="${demand}"]`);
}

test("five faults on staging are a stop with their clicks, and a go once they are mended", async () => {
  const live = await suite.site("");
  const gated = (route) => (request, response) =>
    request.headers.cookie?.includes("session=1") ? route(request, response) : response.writeHead(401).end();
  const faults = {
    "/boots": html("", STAGING, 404),
    "/shoes": html(NOINDEX, STAGING),
    "/sale": redirectTo("/"),
    "/socks": html('<link rel="canonical" href="/boots">', STAGING),
    "/hats": redirectTo("/hats"),
  };
  const staging = await suite.site("", {
    "/login": logIn,
    "*": gated((request, response) => (faults[request.url] ?? html("", STAGING))(request, response)),
  });
  await suite.extension.tab.goto(`${staging.origin}/login`);
  const page = await workbenchOf(suite, live);
  const clicks = {
    "/": 50,
    "/hats": 100,
    "/socks": 200,
    "/sale": 3000,
    "/shoes": 5000,
    "/boots": 10100,
    "/caps": 7,
  };
  await dropList(
    page,
    `Top pages,Clicks\n${Object.entries(clicks)
      .map(([path, count]) => `${live.origin}${path},${count}\n`)
      .join("")}`,
  );
  await startCheck(page, { host: staging.origin, withLogin: true });
  await expectText(
    page,
    hook("page-findings"),
    "5 URLs that had 18,400 clicks cannot be indexed: 1 answers 404, 1 says noindex in a meta tag, 1 redirects to the home page",
  );
  expect(pagesOf(live)[0]).toBe("/boots");
  expect(live.requests.map(({ headers }) => headers.cookie).filter(Boolean)).toEqual([]);
  await click(page, '[data-cause="ends-at-home"]');
  await expectRows(page, ["/sale 3,000 301 → 200 This URL redirects to the home page. /"]);
  const csv = (await downloaded(page, () => click(page, hook("export-csv")))).bytes.toString().split("\r\n");
  expect(csv[0]).toContain("Status,Redirects,Final URL,Final status,Canonical,Indexing,Level,Answer");
  expect(csv[1]).toContain(`301,1,${staging.origin}/,200,,Not indexable,Stop,`);

  await concludes(page, "stop");
  for (const sentence of [
    "send noindex in X-Robots-Tag. This seems to affect the whole site.",
    "1 URL that had 10,100 clicks answers 404.",
    "1 URL that had 5,000 clicks says noindex in a meta tag.",
    "1 URL that had 3,000 clicks redirects to the home page.",
    "1 URL that had 200 clicks has a canonical that answers 404.",
    "1 URL that had 100 clicks redirects in a loop",
  ])
    await expectText(page, hook("findings"), sentence);
  await click(page, hook("expected"));
  await expectText(page, hook("findings"), "You expect this on staging");
  await expectReport(page, `Stop: do not launch ${staging.origin} yet`);
  await page.keyboard.press("Escape");

  for (const path of Object.keys(faults)) delete faults[path];
  await showTab(page, "bulk");
  await click(page, hook("check-again"));
  await expectText(page, hook("page-findings"), "7 URLs that had 18,457 clicks are fine");
  await concludes(page, "go");
  await expectReport(page, "Go, provided that the settings that are meant for staging alone are removed");
  await page.keyboard.press("Escape");

  faults["/caps"] = html("", STAGING, 410);
  await click(page, hook("fetch-live"));
  await expectText(page, hook("findings"), "1 URL that had 7 clicks answers 410.");
  const link = await shareLink(page);
  const recipient = await suite.extension.browser.newPage();
  await recipient.goto(link);
  await concludes(recipient, "unknown");
  await recipient.close();
  await page.bringToFront();
  await reload(page);
  await concludes(page, "unknown");
  await expectText(page, hook("review-pages"), "The results of your earlier page check were not kept");
  await click(page, hook("leave-out-pages"));
  await expectText(page, hook("lead"), "(robots.txt only)");
  await page.close();
});

test("a list counts for a launch once it is checked on staging, under every spelling of the site", async () => {
  const live = await suite.site("");
  const [staging, former] = await Promise.all([
    suite.site("", { "/returns": 404, "/delivery": 404 }),
    suite.site(redirectTo(`${live.origin}/robots.txt`)),
  ]);
  const www = live.origin.replace("//", "//www.");
  const page = await workbenchOf(suite, live);
  const urls = [`${live.origin}/boots`, `${www}/returns`, `${former.origin}/delivery`];
  await dropList(page, [...urls, `http://other.test:${live.port}/a`].join("\n"));
  await expectText(page, "", "The draft also applies to");
  await startCheck(page);
  await expectText(page, hook("page-findings"), "4 URLs are fine");

  await showTab(page, "changes");
  await compareWith(page, staging.origin, "new");
  await concludes(page, "unknown");
  await expectText(page, hook("review"), "checked on the live site, and not on the staging site");
  await showTab(page, "bulk");
  await startCheck(page);
  await expectText(page, hook("page-findings"), "2 URLs cannot be indexed: 2 answer 404");
  staging.routes["/returns"] = html("");
  await click(page, hook("check-again"));
  await expectText(page, hook("page-findings"), "1 URL cannot be indexed");
  await expectText(page, hook("pages-read"), "1 was left out");
  await concludes(page, "stop");
  await page.close();
});

test("a fault that the live site has too is not blamed on the launch", async () => {
  const [live, staging] = await Promise.all([0, 1].map(() => suite.site("", { "/contact": 404 })));
  const page = await workbenchOf(suite, live);
  await addKeyUrl(page, "indexable", "/contact");
  await dropList(page, "/boots");
  await showTab(page, "changes");
  await compareWith(page, staging.origin, "new");
  await concludes(page, "check");
  await expectText(page, hook("lead"), "the change does no harm, but something else needs fixing");
  await expectText(page, hook("lead"), "1 of those URLs was checked against robots.txt only");
  await page.close();
});

test("after a move to another domain, a key URL is requested where it was, and its redirect decides", async () => {
  const [old, next] = [await suite.site(""), await suite.site("", { "/boots": 404 })];
  const moved = next.origin.replace("site.test", "other.test");
  const page = await workbenchOf(suite, old);
  await addKeyUrl(page, "indexable", "/boots");
  await expectText(page, ".expectations", "This URL is indexable");

  for (const path of ["/", "/robots.txt"]) old.routes[path] = redirectTo(moved + path);
  old.routes["/boots"] = redirectTo(`${moved}/footwear`);
  await reload(page);
  await expectText(page, ".expectations", `${old.origin}/boots`);
  await concludes(page, "go");
  expect(pagesOf(next)).not.toContain("/boots");

  old.routes["/boots"] = 404;
  delete next.routes["/boots"];
  await page.close();
  const onNew = await workbenchOf(suite, { origin: moved });
  await concludes(onNew, "stop");
  await onNew.close();
});

test("a page counts once under all the site's spellings, also if a sitemap lists it too", async () => {
  const site = await suite.site("", { "/boots": 404, "/hats": 404 });
  const www = site.origin.replace("//", "//www.");
  site.routes["/robots.txt"] = `Sitemap: ${site.origin}/map.txt`;
  site.routes["/map.txt"] = `${site.origin}/boots\n`;
  const page = await workbenchOf(suite, site);
  await dropList(page, `${site.origin}/boots\n${www}/hats`);
  await startCheck(page);
  await expectText(page, hook("page-findings"), "2 answer 404");
  await showTab(page, "sitemaps");
  await click(page, hook("load-declared"));
  await startCheck(page);
  await expectText(page, hook("page-findings"), "1 answers 404");
  await concludes(page, "stop");
  await expectText(page, hook("review"), "2 URLs answer 404");

  site.routes["/boots"] = site.routes["/hats"] = html("");
  await showTab(page, "sitemaps");
  await click(page, hook("check-again"));
  await concludes(page, "go");
  await page.close();
});

test("a Stop on an export's pages is no Go after a look at the URLs of a log", async () => {
  const page = await workbenchOf(suite, await suite.site("", { "/boots": 404 }));
  await dropList(page, "Page,Clicks\n/boots,40\n");
  await startCheck(page);
  await concludes(page, "stop");
  await showTab(page, "logs");
  const line = '192.0.2.1 - - [01/Mar/2026:12:00:00 +0000] "GET /hats HTTP/1.1" 200 9 "-" "Googlebot"';
  await dropFile(page, shown(".drop-zone"), "access.log", line);
  await click(page, "[data-urls]");
  await expectText(page, ".bulk-source", "Requests from Googlebot");
  await click(page, ".message .link-button");
  await expectText(page, ".bulk-source", "Pages.csv");
  await concludes(page, "unknown");
  await expectText(page, hook("review"), "1 page of the list is not checked yet");
  await page.close();
});

test("canonicals on the domain that staging is to become can be marked as expected", async () => {
  const canonical = (request, response) =>
    html(`<link rel="canonical" href="http://nx.test${request.url}">`)(request, response);
  const [live, staging] = [await suite.site(""), await suite.site("", { "*": canonical })];
  const page = await workbenchOf(suite, live);
  await addKeyUrl(page, "indexable", "/boots");
  await showTab(page, "changes");
  await compareWith(page, staging.origin, "new");
  await concludes(page, "stop");
  await expectText(page, hook("review"), "2 URLs have a canonical on another host");
  await click(page, hook("expected"));
  await concludes(page, "go");
  await reload(page);
  await expectText(page, hook("review"), "You expect this on staging");

  staging.routes["/hats"] = html('<link rel="canonical" href="http://dev.nx.test/hats">');
  await addKeyUrl(page, "allowed", "/hats");
  await concludes(page, "stop");
  await expectText(page, hook("review"), "1 URL has a canonical on another host");
  await page.close();
});

test("a comparison reads the home page and key URLs each time, and a link carries them", async () => {
  const [live, staging] = [await suite.site(""), await suite.site("", { "*": html(NOINDEX) })];
  const page = await workbenchOf(suite, live);
  await addKeyUrl(page, "allowed", "/boots");
  await showTab(page, "changes");
  expect(pagesOf(live)).toEqual([]);
  await compareWith(page, staging.origin, "new");
  await concludes(page, "stop");
  await expectText(page, hook("review"), "2 URLs say noindex in a meta tag");
  await expectAnywhere(page, hook("tab-expectations"), "1 not as expected");

  const [link, requested] = [await shareLink(page), staging.requests.length];
  const recipient = await suite.extension.browser.newPage();
  await recipient.goto(link);
  await concludes(recipient, "stop");
  expect(staging.requests).toHaveLength(requested);
  await recipient.close();

  await click(page, hook("expected"));
  await concludes(page, "go");
  staging.routes["/boots"] = 404;
  await reload(page);
  await concludes(page, "stop");
  await expectText(page, hook("findings"), "You expect this on staging");
  delete staging.routes["/boots"];
  await click(page, hook("fetch-live"));
  await concludes(page, "go");
  await page.close();
});

test("a staging site that is closed on purpose is a go, and excuses nothing after the launch", async () => {
  const [live, staging] = [await suite.site(""), await suite.site(rules("/"))];
  const page = await workbenchOf(suite, live);
  await addKeyUrl(page, "indexable", "/boots");
  await showTab(page, "changes");
  await compareWith(page, staging.origin, "new");
  await concludes(page, "stop");
  await click(page, hook("expected"));
  await dropList(page, "URL,Clicks\n/boots,5\n/shoes,9");
  await startCheck(page);
  await expectText(page, hook("pages-read"), `on ${staging.origin}`);
  await expectReport(page, "Go, provided that the settings that are meant for staging alone are removed");
  expect(await textOf(page, "dialog")).toContain("It was not reviewed, and must not go live");
  await page.keyboard.press("Escape");

  live.routes["/shoes"] = html(NOINDEX);
  await showTab(page, "changes");
  await click(page, hook("compare-live"));
  await concludes(page, "go");
  await showTab(page, "bulk");
  await startCheck(page);
  await concludes(page, "stop");
  await page.close();
});

test("after a launch, the pages of a www site count in the key URLs and the report", async () => {
  const www = await suite.site("", { "/boots": html(NOINDEX) });
  const toWww = (request, response) => redirectTo(www.origin + request.url)(request, response);
  const brand = await suite.site(toWww, { "*": toWww });
  const page = await workbenchOf(suite, brand);
  await addKeyUrl(page, "allowed", "/boots");
  await expectReport(page, "(robots.txt only)");
  await page.keyboard.press("Escape");
  await dropList(page, "/boots\n/shoes");
  await startCheck(page);
  await expectRows(page, [
    "/boots 200 This URL says noindex in a meta tag.",
    "/shoes 200 This URL is indexable.",
  ]);
  expect(pagesOf(brand)).toEqual([]);
  await expectReport(page, "Stop: pages cannot be indexed");
  expect(await textOf(page, "dialog")).toContain("1 of 1 key URLs is not as expected");
  await page.close();
});

test("a key URL that must stay indexable is read without a list", async () => {
  const site = await suite.site("", { "/boots": html(NOINDEX) });
  const page = await workbenchOf(suite, site);
  await addKeyUrl(page, "indexable", "/boots");
  await expectText(page, '[data-state="broken"]', "says noindex");
  delete site.routes["/boots"];
  await reload(page);
  await expectText(page, '[data-state="met"]', "Must stay indexable");
  await page.close();
});

test("the answers follow the draft without a request, and an unread noindex can be unblocked", async () => {
  const site = await suite.site(rules("/old/"), { "/old/b": html(NOINDEX) });
  const page = await workbenchOf(suite, site);
  await dropList(page, "/old/a\n/old/b\n/new");
  await startCheck(page);
  await expectText(page, hook("page-findings"), "1 URL has a noindex that robots.txt hides from crawlers.");
  await click(page, `${hook("page-findings")} .link-button`);
  await expectAnywhere(page, hook("suggestion"), "Allow: /old/b");
  await clickOn(page, hook("use-suggestion"));
  await expectText(page, "tbody", "/old/b 200 This URL says noindex in a meta tag. /new");
  await setDraft(page, rules("/new"));
  await expectText(page, "tbody", "/new 200 This URL is blocked by robots.txt.");
  expect(pagesOf(site)).toHaveLength(3);
  await page.close();
});

test("a paused check is no go, and goes on where it was", async () => {
  const paths = Array.from({ length: 8 }, (_, at) => `/${at}`);
  const site = await suite.site("");
  const page = await workbenchOf(suite, site);
  await dropList(page, paths.join("\n"));
  await startCheck(page, { rate: "2" });
  await expectText(page, hook("page-findings"), "fine");
  await click(page, ".bulk-progress button");
  await expectText(page, ".message", "not checked yet");
  await concludes(page, "unknown");
  await showTab(page, "bulk");
  await click(page, ".message .link-button");
  await expectText(page, hook("pages-read"), "8 URLs were checked");
  expect(pagesOf(site).sort()).toEqual(paths);
  await page.close();
});
