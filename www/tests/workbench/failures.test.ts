import { expect, test } from "vitest";
import { setUpLab, shown } from "../lists/support";
import { accessibilityViolations } from "../support/axe";
import { clickOn } from "../support/click";
import {
  answered,
  click,
  downloaded,
  draftBytes,
  dropFile,
  hook,
  inEditor,
  reload,
  saved,
  setDraft,
  showTab,
  testUrl,
  textOf,
  typeAtEnd,
} from "./support";
import { expectText } from "./whole-job";
import { armTrap, injectFaults } from "./worker-faults";

const lab = setUpLab();

const DRAFT = "User-agent: *\nDisalow: /cart\nDisallow: /boots\n";
const LOG = '192.0.2.1 - - [01/Mar/2026:12:00:00 +0000] "GET /boots HTTP/1.1" 200 9 "-" "Googlebot"';
const FAILED = "Robotscope ran into an error, so there is no answer here.";
const FAILED_BADGE = "No answer, because of an error";
/** Part of each tab's good answer. A new tab fails these tests until it is listed. */
const ANSWERS = {
  changes: "become blocked",
  problems: "Disalow",
  expectations: "/boots/red",
  bulk: "Blocked 1",
  sitemaps: "Blocked 1",
  logs: "No known crawler violated",
  ai: "AI companies",
};

const panel = (id) => `[data-panel="${id}"]`;
const tabIds = (page) => page.$$eval("[data-panel]", (panels) => panels.map(({ dataset }) => dataset.panel));
const retry = (page, within) => clickOn(page, `${within} ${hook("failed")} button`);
const marksInEditor = (page) =>
  page.$$eval(
    `${hook("editor")} >>> :is(.cm-lint-marker, .token-disallow, .decides-blocked)`,
    (marks) => marks.length,
  );

async function openDraft(tab) {
  const site = await lab.site();
  const page = await lab.open(site, tab);
  await setDraft(page, DRAFT);
  return { site, page };
}

async function loadLists(page, site) {
  await showTab(page, "bulk");
  await dropFile(page, shown(".drop-zone"), "list.txt", "/boots/blue");
  await showTab(page, "sitemaps");
  await dropFile(page, shown(".drop-zone"), "map.txt", `${site.origin}/boots/green`);
  await showTab(page, "logs");
  await dropFile(page, shown(".drop-zone"), "access.log", LOG);
}

async function openWithAnswers() {
  const { site, page } = await openDraft("changes");
  await testUrl(page, "/boots/red");
  await expectText(page, hook("test-result"), "Blocked");
  await click(page, "pin");
  await loadLists(page, site);
  await expectAnswers(page);
  return { site, page };
}

async function reportText(page) {
  await click(page, "open-report");
  const { bytes } = await downloaded(page, () => click(page, "download-report"));
  await page.keyboard.press("Escape");
  return String(bytes);
}

async function expectAnswers(page) {
  expect(await tabIds(page)).toEqual(Object.keys(ANSWERS));
  for (const [id, answer] of Object.entries(ANSWERS)) {
    await showTab(page, id);
    await expectText(page, panel(id), answer);
  }
  await expectText(page, hook("test-result"), "Blocked Disallow: /boots");
  const report = await reportText(page);
  expect(report.slice(report.indexOf("## What changes")).match(/(?<=^## ).*/gm)).toEqual([
    "What changes",
    "Key URLs",
    "Bulk test: list.txt",
    "Sitemaps",
    "Logs",
    "Problems",
    "AI training, AI search and assistants",
    "The files that were checked",
  ]);
  expect(report).not.toContain(FAILED);
  expect(await page.$(hook("failed"))).toBeNull();
}

async function expectFailures(page, draft) {
  await expectText(page, ".url-test", FAILED);
  expect(await textOf(page, hook("test-result"))).toBe("");
  for (const id of await tabIds(page)) {
    await showTab(page, id);
    await expectText(page, panel(id), FAILED);
    await answered(page);
    expect(await textOf(page, panel(id))).not.toContain(ANSWERS[id]);
    await expectText(page, hook(`tab-${id}`), FAILED_BADGE);
  }
  await expect.poll(() => marksInEditor(page)).toBe(0);
  await click(page, "open-report");
  await expectText(page, "dialog", FAILED);
  await expect.poll(() => textOf(page, hook("report"))).toBe("");
  await page.keyboard.press("Escape");
  expect(await draftBytes(page)).toBe(draft);
  expect(await accessibilityViolations(page)).toEqual([]);
}

test("calls that throw show as a failure everywhere, and Try again recovers", {
  timeout: 120_000,
}, async () => {
  const { page } = await openWithAnswers();
  await injectFaults(page, { "*": "throw" });
  await typeAtEnd(page, "#");
  await expectFailures(page, `${DRAFT}#`);

  await injectFaults(page, { "*": "throw", lead: false, setBaseline: false, setDraft: false });
  await click(page, "open-report");
  await expect.poll(async () => (await textOf(page, hook("report"))).split(FAILED).length - 1).toBe(7);
  await injectFaults(page, {});
  await retry(page, "dialog");
  await expectText(page, hook("report"), "become blocked");
  await page.keyboard.press("Escape");
  await retry(page, ".url-test");
  await clickOn(page, `${hook("status-bar")} button`);
  await inEditor(page, ".token-disallow");
  await expectAnswers(page);
});

test("a trap shows as a failure everywhere, and a restart recovers", { timeout: 120_000 }, async () => {
  const { site, page } = await openWithAnswers();
  await armTrap(page);
  await typeAtEnd(page, "#");
  await expectText(page, ".toasts", "The engine has stopped");
  await expectFailures(page, `${DRAFT}#`);

  await retry(page, panel("ai"));
  await expectText(page, hook("test-result"), "Blocked");
  await loadLists(page, site);
  await expectAnswers(page);
});

test("a call that is pending when the worker crashes fails instead of hanging", async () => {
  const { page } = await openDraft("changes");
  await injectFaults(page, { outcomeOf: "hold" });
  await click(page, "fetch-live");
  await page.waitForSelector(`${hook("fetch-live")}:disabled`);
  await page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error("crash"))));
  await clickOn(page, ".toasts .link-button");
  await expectText(page, panel("changes"), ANSWERS.changes);
  await page.waitForSelector(`${hook("fetch-live")}:enabled`);
  await answered(page);
  expect(await textOf(page, panel("changes"))).toContain(FAILED);
});

test("a command that fails says so", { timeout: 120_000 }, async () => {
  const { page } = await openWithAnswers();
  const drop = () => dropFile(page, shown(".drop-zone"), "more.txt", "https://site.test/a");
  const press = (testId) => () => clickOn(page, shown(hook(testId)));
  for (const [tab, call, act, failures] of [
    ["changes", "outcomeOf", press("fetch-live"), 1],
    ["expectations", "writeExpectations", press("export-expectations"), 1],
    ["expectations", "importExpectations", drop, 2],
    ["bulk", "lists.csv", press("export-csv"), 1],
    ["bulk", "lists.page", () => page.type(shown(".bulk-search"), "b"), 2],
    ["bulk", "lists.read", drop, 1],
    ["logs", "logUrls", () => clickOn(page, "[data-urls]"), 1],
    ["logs", "stepLog", drop, 1],
    ["sitemaps", "lists.nextSitemap", drop, 1],
  ]) {
    await showTab(page, tab);
    await injectFaults(page, { [call]: "throw" });
    await act();
    await expect
      .poll(async () => (await page.$$(shown(hook("failed")))).length, { message: call })
      .toBe(failures);
  }
  expect(await page.$(".bulk-results")).toBeNull();

  await showTab(page, "problems");
  await injectFaults(page, { fix: "throw", fixOne: "throw" });
  await click(page, "apply-fix");
  await expectText(page, ".toasts", "so that was not done");
  await click(page, "fix-all");
  await expectText(page, "dialog", FAILED);
  await page.keyboard.press("Escape");
  expect(await draftBytes(page)).toBe(DRAFT);
});

test("an answer about another version of the file is not shown", async () => {
  const { page } = await openDraft("changes");
  await expectText(page, hook("test-result"), "Allowed");
  // The worker reports success, and still holds the earlier draft.
  await injectFaults(page, { setDraft: { as: "audit" } });
  await setDraft(page, "User-agent: *\nDisallow: /\n");
  await expectText(page, ".url-test", FAILED);
  await expectText(page, panel("changes"), FAILED);
  expect(await textOf(page, hook("test-result"))).toBe("");

  await injectFaults(page, {});
  await retry(page, ".url-test");
  await expectText(page, hook("test-result"), "Blocked Disallow: / line 2");
});

test("a fix for an earlier version of the file does not undo an edit", async () => {
  const { page } = await openDraft("problems");
  await expectText(page, panel("problems"), "Disalow");
  await injectFaults(page, { audit: "hold" });
  await typeAtEnd(page, "Disalow: /new");
  await click(page, "apply-fix");
  // Calls are answered in order, so the fix has come back once this verdict has.
  await testUrl(page, "/new");
  await expectText(page, hook("test-result"), "Blocked");
  expect(await draftBytes(page)).toBe(`${DRAFT}Disalow: /new`);
});

test("a tab that cannot be drawn leaves the others working", async () => {
  const { page } = await openDraft("changes");
  await injectFaults(page, { review: { as: "audit" } });
  await typeAtEnd(page, "#");
  await expectText(page, panel("changes"), FAILED);
  const report = await reportText(page);
  await expectText(page, hook("tab-changes"), FAILED_BADGE);
  expect(report).toContain(`## Findings\n\n${FAILED}`);
  expect(report).toContain("Disalow");

  await injectFaults(page, {});
  await retry(page, panel("changes"));
  await expectText(page, panel("changes"), ANSWERS.changes);
});

test("a workspace that cannot be drawn still saves the draft, offers it, and brings it back", async () => {
  const { page } = await openDraft("changes");
  await click(page, "pin");
  await injectFaults(page, { test: { as: "audit" } });
  await typeAtEnd(page, "#");
  await expectText(page, hook("workspace-failed"), "Your draft is intact");
  expect(await draftBytes(page)).toBe(`${DRAFT}#`);
  expect(await accessibilityViolations(page)).toEqual([]);
  await saved(page);

  await injectFaults(page, {});
  await click(page, "retry");
  const editor = await inEditor(page, ".cm-content");
  const lines = await editor.$$eval(".cm-line", (all) => all.map((line) => line.textContent));
  expect(lines.join("\n")).toBe(`${DRAFT}#`);
  await expectText(page, hook("tab-expectations"), "1");
  await reload(page);
  expect(await draftBytes(page)).toBe(`${DRAFT}#`);
});
