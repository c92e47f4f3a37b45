import type { Page } from "puppeteer-core";
import { expect, test } from "vitest";
import { setUpLab } from "../lists/support";
import { accessibilityViolations } from "../support/axe";
import { click, downloaded, dropFile, hook, press, setDraft, showTab, textOf, withCors } from "./support";
import { expectText } from "./whole-job";

const lab = setUpLab();

const FOLDERS = Array.from({ length: 40 }, (_, at) => `/a-folder-with-a-long-name-${at}/`);
const RULES = `User-agent: *\n${FOLDERS.map((path) => `Disallow: ${path}\n`).join("")}`;
const FILE = `${RULES}\nUser-agent: GPTBot\nDisallow: /old\n`;
const LIST = `URL,Clicks\n${FOLDERS.slice(0, 4)
  .flatMap((path, at) => ["a", "b", "c"].map((it) => `${path}${it},${at + 1}\n`))
  .join("")}`;

const titles = (page: Page, within: string): Promise<string[]> =>
  page.$$eval(`${within} .lead-title`, (all) => all.map((it) => it.textContent));

async function openShop() {
  const site = await lab.site({ "/robots.txt": withCors(FILE), "/map.xml": withCors("", 404) });
  const page = await lab.open(site, "changes");
  await expectText(page, hook("lead"), "GPTBot has its own group, and so ignores 40 rules");
  await showTab(page, "bulk");
  await dropFile(page, '[data-panel="bulk"] .drop-zone', "Pages.csv", LIST);
  await showTab(page, "changes");
  await expectText(page, hook("lead"), "3 listed URLs with 12 clicks");
  return { site, page };
}

async function chooseLogo(page: Page, name: string, type: string, content: string | number): Promise<void> {
  await page.$eval(
    hook("report-logo"),
    (input, name, type, content) => {
      const transfer = new DataTransfer();
      const bytes = typeof content === "number" ? new Uint8Array(content) : content;
      transfer.items.add(new File([bytes], name, { type }));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change"));
    },
    name,
    type,
    content,
  );
}

test("the workbench opens on the report's findings, which follow an edit and its undoing", async () => {
  const { site, page } = await openShop();
  const opening = await titles(page, hook("lead"));
  expect(opening).toHaveLength(5);
  expect(await accessibilityViolations(page)).toEqual([]);
  await click(page, "open-report");
  await expect.poll(() => titles(page, hook("report"))).toEqual(opening);
  await page.keyboard.press("Escape");

  await setDraft(page, `${FILE}User-agent: *\nDisallow: /\n`);
  await expectText(page, `${hook("lead")}[data-conclusion="stop"]`, "The whole site is blocked");
  await press(page, "Control", "z");
  await expect.poll(() => titles(page, hook("lead"))).toEqual(opening);

  await showTab(page, "sitemaps");
  await page.locator(hook("sitemap-address")).fill(`${site.origin}/map.xml`);
  await page.keyboard.press("Enter");
  await showTab(page, "changes");
  await expectText(page, hook("lead"), "There is 1 more finding.");
  await click(page, "lead-tab");
  await page.waitForSelector('[data-panel="bulk"]', { visible: true });
});

test("a report with a note and a logo has one first page, loads nothing, and keeps the note to its site", async () => {
  const { site, page } = await openShop();
  await click(page, "open-report");
  await page.locator(hook("report-note")).fill("<b>Start</b> with the first.");
  await page.locator(hook("report-agency")).fill("Example SEO");
  await chooseLogo(page, "huge.png", "image/png", 2 * 2 ** 20 + 1);
  await expectText(page, "dialog", "huge.png is larger than 2 MB.");
  await chooseLogo(page, "notes.png", "image/png", "text");
  await expectText(page, "dialog", "notes.png could not be read as an image.");
  const parts = `<script>fetch("${site.origin}/ran")</script><image href="${site.origin}/loaded"/><circle r="9"/>`;
  await chooseLogo(
    page,
    "logo.svg",
    "image/svg+xml",
    `<svg xmlns="http://www.w3.org/2000/svg">${parts}</svg>`,
  );
  await page.waitForSelector(`${hook("report")} img`);
  await click(page, "report-section-bulk");
  await expect.poll(() => textOf(page, hook("report"))).not.toContain("Pages.csv");
  expect(await titles(page, hook("report"))).toHaveLength(5);
  expect(await accessibilityViolations(page)).toEqual([]);

  await page.keyboard.press("Escape");
  await click(page, "open-report");
  await expectText(page, hook("report"), "<b>Start</b> with the first.");
  const file = String((await downloaded(page, () => click(page, "save-report"))).bytes);
  expect(file.match(/ (src|href)="[^,]*/g)).toEqual([' src="data:image/png;base64']);
  const other = await lab.site({ "/report": file });
  await page.goto(`${other.origin}/report`);
  expect(await page.$eval("img", (logo) => logo.naturalWidth)).toBeGreaterThan(0);
  await page.$eval(".report-appendix", (appendix) => appendix.remove());
  for (const format of ["a4", "letter"] as const) {
    const pdf = Buffer.from(await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await page.setViewport({ width: 360, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect(site.requests.filter(({ url }) => url !== "/robots.txt")).toEqual([]);

  const next = await lab.open(other, "changes");
  await click(next, "open-report");
  await expectText(next, hook("report"), "Example SEO");
  expect(await textOf(next, hook("report"))).not.toContain("with the first");
});

test("other hosts and the log count in the findings, without the values of a query", async () => {
  const [site, other] = [await lab.site({ "/robots.txt": withCors(FILE) }), await lab.site({}, "other.test")];
  const page = await lab.open(site, "bulk");
  const list = `URL,Clicks\n${other.origin}/cart/a,30\n${other.origin}/b,4\nhttp://nx.test/c,1\n`;
  await dropFile(page, '[data-panel="bulk"] .drop-zone', "Pages.csv", list);
  await showTab(page, "logs");
  const request = `"GET ${FOLDERS[0]}?mail=secret HTTP/1.1" 200 9 "-" "GPTBot"`;
  const log = `192.0.2.1 - - [01/Mar/2026:12:00:00 +0000] ${request}\n`;
  await dropFile(page, '[data-panel="logs"] .drop-zone', "access.log", log);
  await showTab(page, "changes");
  const lead = `${hook("lead")}[data-conclusion="unknown"]`;
  await expectText(page, lead, `1 listed URL with 30 clicks: ${other.origin}/cart/a`);
  await expectText(page, lead, "could not be read. Affected: 1 listed URL with 1 click.");
  await expectText(page, lead, `1 request in the log, such as ${FOLDERS[0]}?mail=…`);
});
