import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { LIVE, setUpLab, shown } from "../lists/support";
import { accessibilityViolations } from "../support/axe";
import { clickOn } from "../support/click";
import { storedRecords } from "../support/records";
import {
  click,
  compareWith,
  draftBytes,
  hook,
  press,
  reload,
  saved,
  setDraft,
  shareLink,
  showTab,
  testUrl,
  textOf,
  withCors,
} from "./support";
import { expectText } from "./whole-job";

const lab = setUpLab();
const CLOSED = "User-agent: *\nDisallow: /\n";
const CHANGES = '[data-panel="changes"]';

const expectConclusion = (page, conclusion) =>
  page.waitForSelector(`${hook("review")}[data-conclusion="${conclusion}"]`);
const robots = ({ origin }) => `${origin}/robots.txt`;

/** By way of another page, since going to the same address is a reload. */
async function reopen(page, { origin }) {
  const [workbench] = page.url().split(/[?#]/);
  await page.goto("about:blank");
  await page.goto(`${workbench}?url=${origin}`);
}

async function addKeyUrl(page, url) {
  await page.bringToFront();
  await showTab(page, "expectations");
  await page.type(shown("textarea"), url);
  await clickOn(page, '[data-add="allowed"]');
  await expectText(page, shown(".expectations"), url);
  await saved(page);
}

async function brandAndWww() {
  const www = await lab.site({}, "www.brand.test");
  const headers = { location: robots(www), "access-control-allow-origin": "*" };
  const redirect = (_, response) => response.writeHead(301, headers).end();
  return [await lab.site({ "/robots.txt": redirect }, "brand.test"), www];
}

/** Gives the link's content too. */
async function openAsRecipient(page) {
  const link = await shareLink(page);
  const recipient = await lab.openElsewhere(link);
  return [recipient, String(inflateSync(Buffer.from(link.split("share=2.")[1], "base64url")))];
}

test("an unedited staging file is fetched again on a reload, on reopening and on comparing again", async () => {
  const [live, staging] = [
    await lab.site(),
    await lab.site({ "/robots.txt": withCors(`${LIVE}#\n`) }, "stage.test"),
  ];
  const serve = (file) => Object.assign(staging.routes, { "/robots.txt": withCors(file) });
  const page = await lab.open(staging, "changes");
  await compareWith(page, live.origin, "current");
  await expectConclusion(page, "go");
  await saved(page);
  serve(CLOSED);
  await reload(page);
  await expectConclusion(page, "stop");
  serve(`${LIVE}#\n`);
  await compareWith(page, live.origin, "current");
  await expectConclusion(page, "go");
  await saved(page);
  serve(CLOSED);
  await reopen(page, staging);
  await expectConclusion(page, "stop");
  await expectText(page, hook("compared-with"), `Current file ${robots(live)} Fetched`);
  await expectText(page, hook("draft-source"), `Draft ${robots(staging)} Fetched`);
  expect(JSON.stringify(await page.evaluate(storedRecords))).not.toContain("User-agent");
  expect(await accessibilityViolations(page)).toEqual([]);

  await setDraft(page, `${LIVE}# mine\n`);
  await reload(page);
  await expectConclusion(page, "go");
  await click(page, "open-report");
  await expectText(page, hook("report"), `Current file: ${robots(live)} · Fetched`);
  await expectText(page, hook("report"), `Draft: Edited copy of ${robots(staging)} · Last edited`);
});

test("undo and redo keep a draft's source, and one that stops answering is compared with nothing", async () => {
  const [live, staging] = [
    await lab.site(),
    await lab.site({ "/robots.txt": withCors(CLOSED) }, "stage.test"),
  ];
  const page = await lab.open(live, "changes");
  await compareWith(page, staging.origin);
  await expectConclusion(page, "stop");
  await page.waitForSelector("dialog", { hidden: true });
  await press(page, "Control", "z");
  await expectText(page, hook("draft-source"), `Draft ${robots(live)}`);
  await press(page, "Control", "y");
  await expectText(page, hook("draft-source"), `Draft ${robots(staging)}`);
  await saved(page);

  staging.routes["/robots.txt"] = withCors("", 503);
  await click(page, "fetch-live");
  await expectText(page, CHANGES, "The draft could not be fetched again");
  expect(await page.$(hook("review"))).toBeNull();
  await click(page, "open-report");
  await expectText(page, `${hook("report")} .review-banner`, "Not everything could be checked");
  await reload(page);
  await clickOn(page, "::-p-text(Open the live file instead)");
  await expectText(page, hook("no-change"), "Edit the draft");
});

test("a site that redirects to www has the same draft and key URLs there, and in a link", async () => {
  const [brand, www] = await brandAndWww();
  const page = await lab.open(brand, "changes");
  await setDraft(page, CLOSED);
  for (const { origin } of [brand, www]) await addKeyUrl(page, `${origin}/boots`);
  await testUrl(page, `${www.origin}/boots`);
  const [recipient] = await openAsRecipient(page);
  await expectText(recipient, hook("test-result"), "Blocked");
  await reopen(page, www);
  for (const tab of [page, recipient]) {
    await showTab(tab, "expectations");
    await expectText(tab, hook("tab-expectations"), "2 not as expected");
    expect(await textOf(tab, shown(".expectations"))).not.toContain("on another site");
    expect(await draftBytes(tab)).toBe(CLOSED);
  }

  await addKeyUrl(recipient, "/theirs");
  expect(await recipient.evaluate(storedRecords)).toMatchObject({ sites: [], drafts: [{}] });
});

test("two drafts that turn out to be of one site are both kept, and part again with the redirect", async () => {
  const [brand, www] = await brandAndWww();
  const redirect = brand.routes["/robots.txt"];
  brand.routes["/robots.txt"] = withCors(LIVE);
  const page = await lab.open(www, "changes");
  await setDraft(page, "# www");
  await reopen(page, brand);
  await page.waitForSelector(hook("workspace"));
  await setDraft(page, "# brand");
  brand.routes["/robots.txt"] = redirect;
  await reopen(page, brand);
  expect(await draftBytes(page)).toBe("# www");
  await clickOn(page, `${CHANGES} ::-p-text(Open it)`);
  await expectText(page, hook("draft-source"), `Edited copy of ${robots(brand)}`);

  brand.routes["/robots.txt"] = withCors(LIVE);
  await reopen(page, www);
  expect(await draftBytes(page)).toBe("# www");
  expect(await textOf(page, CHANGES)).not.toContain("another draft");
});

test("a link made during an outage shows the outage, and none of the sender's headers", async () => {
  const site = await lab.site();
  const page = await lab.open(site, "changes");
  await setDraft(page, `${LIVE}# note\n`);
  const headers = { "access-control-allow-origin": "*", "content-language": "secret" };
  site.routes["/robots.txt"] = (_, response) => response.writeHead(503, headers).end("secret");
  await click(page, "fetch-live");
  await expectConclusion(page, "unknown");
  const [recipient, content] = await openAsRecipient(page);
  await expectConclusion(recipient, "unknown");
  for (const side of [page, recipient]) await side.waitForSelector(`${hook("lead")}[aria-busy="false"]`);
  expect(await textOf(recipient, CHANGES)).toBe(await textOf(page, CHANGES));
  expect(content).not.toContain("secret");
  await click(recipient, "open-report");
  await expectText(recipient, hook("report"), "HTTP 503");
  expect(await textOf(recipient, hook("report"))).not.toContain("Nothing was found that needs fixing");
});

test("a link of version 2 opens with both sides and their sources", async () => {
  const page = await lab.openElsewhere(
    readFileSync("www/tests/workbench/fixtures/link-v2.txt", "utf8").trim(),
  );
  await expectText(page, hook("review"), "The whole site is blocked for");
  await expectText(page, hook("compared-with"), "https://shop.example/robots.txt Fetched Dec 25, 2026");
  await expectText(page, hook("draft-source"), "https://staging.shop.example/robots.txt");
  await expectText(page, hook("tab-expectations"), "1 not as expected");
});

test("a staging site with the same file says so", async () => {
  const page = await lab.open(await lab.site(), "changes");
  await compareWith(page, (await lab.site({}, "stage.test")).origin);
  await expectText(page, CHANGES, "The two files are the same");
  await click(page, "compare-live");
  await expectText(page, hook("no-change"), "Edit the draft");
});

test("a URL with a path and a query is that very file, and is never swapped for another unasked", async () => {
  const preview = (request, response) =>
    withCors(request.url.endsWith("?v=2") ? CLOSED : LIVE)(request, response);
  const site = await lab.site({ "/preview/robots.txt": preview });
  const page = await lab.open(site, "changes");
  await compareWith(page, "/preview/robots.txt?v=2");
  await expectConclusion(page, "stop");
  await expectText(page, hook("draft-source"), `${site.origin}/preview/robots.txt?v=2`);

  await compareWith(page, `${site.origin}/preview/gone`);
  await expectText(page, "dialog", `${site.origin}/preview/gone did not return a normal robots.txt`);
  await clickOn(page, "::-p-text(Compare with that file)");
  await expectText(page, hook("no-change"), "Edit the draft");
});

test("two tabs keep each other's key URLs, which outlast the draft until they are deleted", async () => {
  const site = await lab.site();
  const [one, two] = [await lab.open(site, "changes"), await lab.open(site, "changes")];
  await addKeyUrl(one, "/one");
  await addKeyUrl(two, "/two");
  await setDraft(one, CLOSED);
  await expectText(one, hook("tab-expectations"), "2 not as expected");

  one.on("dialog", (dialog) => dialog.accept());
  await one.click(".brand");
  const remove = (row) => clickOn(one, `${hook(row)} + [aria-label*="${site.port}"]`);
  await remove("saved-draft");
  await one.waitForSelector(`${hook("saved-draft")}::-p-text(${site.port})`, { hidden: true });
  await expectText(two, hook("tab-expectations"), "2");
  await remove("saved-site");
  await expectText(two, '[data-panel="expectations"]', "Keep track of the URLs that matter");
});

test("an untouched template is no saved draft", async () => {
  const page = await lab.openElsewhere("");
  await click(page, "from-template");
  await page.waitForSelector(hook("use-goal-edit"));
  await page.click(".brand");
  await page.waitForSelector(hook("start"));
  expect((await page.evaluate(storedRecords)).drafts).toEqual([]);
});
