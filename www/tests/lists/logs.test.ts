import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { accessibilityViolations } from "../support/axe";
import {
  downloaded,
  dropFile,
  hook,
  click as press,
  setDraft,
  showTab,
  textOf,
  typeOver,
  withCors,
} from "../workbench/support";
import { expectText as expectAnywhere } from "../workbench/whole-job";
import { injectFaults } from "../workbench/worker-faults";
import { click, expectRows, expectText, setUpLab, shown } from "./support";

const lab = setUpLab();

const FIXTURES = "core/logs/tests/fixtures";
const sample = (name) => readFileSync(`${FIXTURES}/${name}`, "utf8");
const drop = (page, name, text = sample(name)) => dropFile(page, shown(".drop-zone"), name, text);
const choose = async (page, ...names) =>
  (await page.$(hook("log-file"))).uploadFile(...names.map((name) => `${FIXTURES}/${name}`));

async function openSite(tab = "logs") {
  const site = await lab.site({
    "/robots.txt": withCors(sample("robots.txt")),
    "/google.json": withCors('{"prefixes":[{"ipv4Prefix":"198.51.100.0/24"}]}'),
  });
  return { site, page: await lab.open(site, tab) };
}

test("every format gives the one result", async () => {
  const page = await lab.openFile(sample("robots.txt"), "logs");
  const names = readdirSync(FIXTURES).filter((name) => !name.endsWith(".txt") && name !== "common.log");
  expect(names).toHaveLength(17);
  await setDraft(page, sample("draft-robots.txt"));
  for (const name of names) {
    await choose(page, name);
    await expectText(page, "h2", name);
    await expectText(
      page,
      hook("log-answer"),
      "2 requests violated robots.txt The log has 6 requests, 15 KiB. Requests from known crawlers: 4.",
    );
    await expectText(page, hook("log"), "would have saved at most 1 request, 3,000 B");
    await expectRows(page, [
      expect.stringMatching(
        /^Claims to be GPTBot .* Its requests for robots.txt: 1 × HTTP 200 .* 2 5,200 B 1$/,
      ),
      expect.stringMatching(/^Claims to be Googlebot .* 1 7,000 B 1$/),
      expect.stringMatching(/^Claims to be bingbot .* would save at most 1 request.* 1 3,000 B 0$/),
    ]);
  }
  await choose(page, "common.log");
  await expectText(page, hook("log-answer"), "crawlers cannot be identified");
  await choose(page, "caddy.ndjson", "iis-w3c.log");
  await expectText(page, hook("log-answer"), "4 requests violated");
});

test("a log dropped on the bulk test goes to its tab, and the savings follow edits without reading it again", async () => {
  const { page } = await openSite("bulk");
  await drop(page, "access.log", `${sample("apache-combined.log")}203.0.113.99 - - [01/Mar`);
  await expectText(page, hook("log"), "Lines that could not be read: 1.");
  await injectFaults(page, { startLog: "throw" });
  await setDraft(page, sample("draft-robots.txt"));
  await expectText(page, hook("log"), "would have saved at most 1 request, 3,000 B");
  for (const [view, text] of [
    ["crawlers", "Claims to be GPTBot"],
    ["violations", "/shop?sort=price&page=2"],
    ["unread", "203.0.113.99"],
  ]) {
    await click(page, `[data-view="${view}"]`);
    await expectText(page, hook("log"), text);
    expect(await accessibilityViolations(page)).toEqual([]);
  }
  await press(page, "open-report");
  const report = String((await downloaded(page, () => press(page, "download-report"))).bytes);
  expect(report).toContain("Violations by crawlers that promise to obey");
  expect(report).toContain("/shop?sort=…");
  expect(report).not.toMatch(/price|203\.0\.113|198\.51\.100|192\.0\.2|2001:db8/);
});

test("a crawler's URLs open in the bulk test, weighted by requests, where a parameter is blocked", async () => {
  const { page } = await openSite();
  const line = sample("apache-combined.log").split("\n")[3];
  const requests = ["/a?size=9", "/a?size=9", "/b?size=8", "/c"].map((path) =>
    line.replace(/\/menu\S+/, path),
  );
  await drop(page, "access.log", requests.join("\n"));
  await expectText(page, hook("log-answer"), "No known crawler violated");
  await click(page, '[data-urls="bingbot"]');
  await expectRows(page, Array(3).fill(expect.stringContaining("Allowed")));
  await click(page, '[data-view="parameter"]');
  await expectRows(page, ["size 2 URLs 2 0% 3 Block"]);
  await click(page, '[data-suggest="size"]');
  await expectAnywhere(page, hook("suggestion"), "To block 2 URLs for bingbot");
  await press(page, "use-suggestion");
  await showTab(page, "logs");
  await expectText(page, hook("log"), "would have saved at most 3 requests");
});

test("an export whose place a crawler's URLs take is named, and can be opened again", async () => {
  const { site, page } = await openSite("bulk");
  await drop(page, "Pages.csv", `Page,Clicks\n${site.origin}/boots,40\n`);
  await expectText(page, ".bulk-source", "Pages.csv");
  await showTab(page, "logs");
  await drop(page, "apache-combined.log");
  for (const crawler of ["bingbot", "Googlebot"]) {
    await showTab(page, "logs");
    await click(page, `[data-urls="${crawler}"]`);
    await expectText(page, ".bulk-source", `Requests from ${crawler}`);
    await expectText(page, ".message", "not checked against the clicks in Pages.csv");
  }
  await showTab(page, "changes");
  await expectText(page, hook("lead"), "The list of URLs is no longer loaded");
  await showTab(page, "bulk");
  await click(page, ".message .link-button");
  await expectText(page, ".bulk-source", "Pages.csv");
  expect(await page.$(shown(".message"))).toBeNull();
  await setDraft(page, "User-agent: *\nDisallow: /boots\n");
  await expectText(page, hook("impact"), "40 clicks");
});

test("the host and the date are asked for, and addresses are checked against a fetched or a dropped list", async () => {
  const { site, page } = await openSite();
  const vhosts = sample("apache-vhost-combined.log");
  await drop(page, "both.log", vhosts + vhosts.replaceAll("www.", "blog."));
  await expectText(page, hook("log-answer"), "Which host");
  await page.select(hook("log-host"), "www.example.com");
  await expectText(page, hook("log-answer"), "2 requests violated");

  await click(page, '[data-addresses="Googlebot"]');
  await typeOver(page, hook("address-feed"), `${site.origin}/missing.json`);
  await press(page, "fetch-addresses");
  await expectAnywhere(page, "dialog", "HTTP 404");
  await typeOver(page, hook("address-feed"), `${site.origin}/google.json`);
  await press(page, "fetch-addresses");
  await expectText(page, "tbody", "1 verified, 0 not on the crawler’s list");
  expect(await textOf(page, shown("tbody"))).not.toContain("Claims to be Googlebot");
  await click(page, '[data-addresses="GPTBot"]');
  await dropFile(page, "dialog .drop-zone", "list.txt", "203.0.113.0/24");
  await expectText(page, "tbody", "0 verified, 2 not on the crawler’s list");

  await page.locator(hook("log-since")).fill("2026-03-01");
  await expectText(page, hook("log"), "The log ends before crawlers had time to notice this robots.txt");
});

test("each shape that hosts write gives its result", async () => {
  const shape = (name) => sample(`../shapes/${name}`);
  const page = await lab.openFile(shape("robots.txt"), "logs");
  const answers = {
    obeyed: "No known crawler violated",
    "no-crawlers": "No request in",
    "no-agents": "no user agents",
  };
  for (const { file, requests, violations, code } of JSON.parse(shape("cases.json"))) {
    await choose(page, `../shapes/${file}`);
    await expectText(page, "h2", file);
    if (file.startsWith("host-")) {
      await expectText(page, hook("log-answer"), "Which host");
      await page.select(hook("log-host"), "shop.example");
    }
    await expectText(page, hook("log-answer"), answers[code] ?? "violated robots.txt");
    if (requests > 0)
      await expectRows(page, [expect.stringMatching(` ${requests} [\\d,]+ B ${violations}$`)]);
  }
});

test("archives are read, from the bulk test too, and so is a dropped folder", async () => {
  const { page } = await openSite("bulk");
  await (await page.$(hook("bulk-file"))).uploadFile(`${FIXTURES}/../archives/logs.zip`);
  await expectText(page, hook("log-answer"), "2 requests violated robots.txt The log has 6 requests");

  const folder = mkdtempSync(join(tmpdir(), "robotscope-logs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "old"));
  for (const name of ["access.log", "old/copy.log"])
    writeFileSync(join(folder, name), sample("apache-combined.log"));
  const { x, y } = await (await page.$(shown(hook("log-answer")))).boundingBox();
  const session = await page.createCDPSession();
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await session.send("Input.dispatchDragEvent", { type, x: x + 9, y: y + 9, data });
  }
  await expectText(page, hook("log-answer"), "old/copy.log and");
});

test("the fields of an unknown format are picked once, and remembered", async () => {
  const { site, page } = await openSite();
  const log = (path) => `HIT|1772366400|${path}|Googlebot/2.1\n`;
  await drop(page, "own.log", log("/private/a"));
  await click(page, `${hook("log-fields")} .link-button`);
  await expectAnywhere(page, "dialog", "/private/a");
  expect(await accessibilityViolations(page)).toEqual([]);
  for (const [role, field] of [
    ["url", "3"],
    ["agent", "4"],
    ["time", "2"],
  ])
    await page.select(hook(`field-${role}`), field);
  await press(page, "use-fields");
  await expectText(page, hook("log-answer"), "1 request violated");
  const stored = await page.evaluate(() => localStorage.getItem("robotscope.logFields"));
  expect(stored).toBe(readFileSync("www/tests/lists/log-fields-v1.json", "utf8").replace(/\s/g, ""));

  const later = await lab.open(site, "logs");
  await drop(later, "next.log", log("/private/a") + log("/private/b"));
  await expectText(later, hook("log-answer"), "2 requests violated");
  await click(later, `${hook("log-fields")} .link-button`);
  await press(later, "forget-fields");
  await expectText(later, hook("log-answer"), "No request could be read");
});

test("a status opens its URLs in the bulk test, and a log dropped there keeps the date", async () => {
  const { page } = await openSite();
  const line = sample("apache-combined.log").split("\n")[2];
  const log = [line, line.replace(/\/shop\S+/, "/gone").replace(" 200 ", " 404 ")].join("\n");
  await drop(page, "access.log", log);
  await page.locator(hook("log-since")).fill("2026-03-01");
  await expectText(page, hook("log"), "The log ends before");
  await click(page, '[data-status="Googlebot 404"]');
  await expectText(page, ".bulk-source", "Requests from Googlebot: HTTP 404");
  await expectRows(page, [expect.stringMatching(/\/gone.* 404/)]);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("Googlebot");
  await drop(page, "next.log", log);
  await expectText(page, "h2", "next.log");
  await expectText(page, hook("log"), "The log ends before");
});

test("cancelling a reading goes back to the log before it, if there is one", async () => {
  const { page } = await openSite();
  const cancelled = async (name) => {
    await injectFaults(page, { stepLog: "hold" });
    await drop(page, name);
    await click(page, hook("cancel"));
    await injectFaults(page, {});
  };
  await cancelled("apache-combined.log");
  await expectText(page, ".drop-box", "Do crawlers obey robots.txt?");
  await drop(page, "apache-combined.log");
  await expectText(page, hook("log-answer"), "2 requests violated");
  await cancelled("common.log");
  await expectText(page, "h2", "apache-combined.log");
  await setDraft(page, sample("draft-robots.txt"));
  await expectText(page, hook("log"), "would have saved at most 1 request");
});
