import { readFileSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { describe, expect, test } from "vitest";
import { accessibilityViolations } from "../../../www/tests/support/axe";
import { clickOn } from "../../../www/tests/support/click";
import { html, openAt, rules, shows } from "../support/pages";
import { byId, copyWith, openSection, setScheme, textOf } from "../support/popup";
import { useExtension } from "../support/suite";

const { cases } = JSON.parse(readFileSync("core/tests/fixtures/ai-cases.json", "utf8"));
const suite = useExtension();

const answer = (question) => `.ai-answer[data-question="${question}"]`;
const pairs = (popup, selector, key, value) =>
  popup.$$eval(
    selector,
    (all, key, value) => Object.fromEntries(all.map(({ dataset }) => [dataset[key], dataset[value]])),
    key,
    value,
  );
const summary = (popup) => pairs(popup, `${byId("ai-summary")} [data-purpose]`, "purpose", "state");

async function unfold(popup: Page, question: string): Promise<void> {
  await clickOn(popup, `${answer(question)} > summary`);
  await popup.waitForSelector(`${answer(question)} .ai-operator`);
}

async function travelTo(popup: Page, day: string): Promise<void> {
  await popup.waitForSelector(byId("ai-summary"));
  const earlier = await popup.$(byId("ai-summary"));
  await popup.evaluate((day) => {
    Date.now = () => Date.parse(`${day}T12:00Z`);
  }, day);
  await clickOn(popup, byId("refresh"));
  await popup.waitForFunction((summary) => !summary.isConnected, {}, earlier);
}

test.each(cases)("$name", async ({ file, status, path, head = "", headers, day, states, standings }) => {
  const site = await suite.site(status ?? file, { [path]: html(head, headers) });
  const popup = await suite.extension.openPopup(`${site.origin}${path}`);
  await travelTo(popup, day);
  await expect.poll(() => summary(popup)).toEqual(states);
  await openSection(popup, "ai");
  for (const question of new Set(Object.keys(standings).map((key) => key.split(" ")[0]))) {
    await unfold(popup, question);
  }
  for (const [key, standing] of Object.entries(standings)) {
    const [question, operator] = key.split(/ (.*)/);
    const shown = await pairs(popup, `${answer(question)} .ai-operator`, "operator", "status");
    expect(shown[operator], key).toBe(standing);
  }
});

const MIXED = `User-agent: *
Content-Signal: search=yes, ai-train=no
Disallow: /cart

User-agent: GPTBot
Disallow: /

User-agent: PerplexityBot
Allow: /
`;

test("the row tells who is blocked, and the tab opens with the large companies", async () => {
  const names = "CCBot Amazonbot meta-externalagent ClaudeBot Google-Extended GPTBot ChatGPT-User".split(" ");
  const site = await suite.site(`${names.map((name) => `User-agent: ${name}\n`).join("")}Disallow: /\n`);
  const popup = await suite.extension.openPopup(`${site.origin}/story`);
  await shows(popup, '[data-purpose="training"]', "Training: OpenAI, Google and 4 more are blocked");
  await shows(popup, '[data-purpose="assistants"]', "Assistants: OpenAI is blocked");
  expect(await copyWith(popup, byId("copy-report"))).toContain("OpenAI, Google, Anthropic and 3 more are");
  await openSection(popup, "ai");
  await shows(popup, byId("ai-grid"), "may ignore robots.txt");
  const cellsOf = (company) =>
    popup.$$eval(`[data-company="${company}"] td`, (cells) => cells.map((cell) => cell.textContent));
  expect(await cellsOf("OpenAI")).toEqual(["Blocked", "Allowed", "Blocked*"]);
  expect(await cellsOf("Apple")).toEqual(["Allowed", "Allowed", "–"]);
});

test("an answer opens to its operators, their lines and the gaps", async () => {
  const site = await suite.site(MIXED);
  const popup = await suite.extension.openPopup(`${site.origin}/story`);
  await popup.waitForSelector(byId("ai-summary"));
  expect(await copyWith(popup, byId("copy-report"))).toContain(
    "Training: OpenAI is blocked · AI search: allowed",
  );
  await openSection(popup, "ai");
  await unfold(popup, "training");
  expect(await textOf(popup, byId("preferences"))).toMatch(/Content-Signal: ai-train=no .* line 2/);
  const openAi = `${answer("training")} [data-operator="OpenAI"]`;
  expect(await textOf(popup, openAi)).toMatch(/GPTBot.* line 6/);
  await clickOn(popup, `${openAi} summary`);
  expect(await popup.$eval(`${openAi} a`, ({ host }) => host)).toContain("openai.com");
  for (const scheme of ["light", "dark"]) {
    await setScheme(popup, scheme);
    expect(await accessibilityViolations(popup), scheme).toEqual([]);
  }
  await clickOn(popup, `${openAi} .ai-spread button`);
  await shows(popup, byId("verdict"), "Blocked for GPTBot");
  await clickOn(popup, byId("show-gaps"));
  await shows(popup, byId("gap"), "PerplexityBot");
});

test("a goal lists what contradicts it, and its edit meets it", async () => {
  const site = await suite.site(MIXED);
  const popup = await openAt(suite.extension, "ai", `${site.origin}/story`);
  await popup.select(byId("goal"), "no-training");
  await shows(popup, ".ai-breaches", "ClaudeBot");
  expect(await textOf(popup, ".ai-breaches")).not.toContain("GPTBot");
  expect(await accessibilityViolations(popup)).toEqual([]);

  const edited = await copyWith(popup, byId("copy-goal-edit"));
  expect(edited).toContain(MIXED.slice(0, MIXED.indexOf("User-agent: Perplexity")));
  site.routes["/robots.txt"] = edited;
  await clickOn(popup, byId("refresh"));
  await openSection(popup, "overview");
  await expect.poll(() => summary(popup)).toEqual({ training: "closed", search: "open", assistants: "open" });
  await openSection(popup, "ai");
  await popup.select(byId("goal"), "no-training");
  await popup.waitForSelector(".ai-met");
});

describe("a server that refuses one crawler the page, but not robots.txt", () => {
  const agentOf = ({ headers }) => headers["user-agent"];
  const treatments = (popup) => pairs(popup, "tr[data-crawler]", "crawler", "treatment");
  const firewalled = (refused, robots) =>
    suite.site(robots, {
      "/story": (request, response) => {
        const agent = agentOf(request);
        if (agent.includes(refused)) return response.writeHead(403).end();
        if (agent.includes("Claude-User"))
          return html("", { "cf-mitigated": "challenge" })(request, response);
        return html(agent.includes("bingbot") ? "" : "Words. ".repeat(2000))(request, response);
      },
    });

  test("is found out by the AI section", async () => {
    const site = await firewalled("OAI-SearchBot", "User-agent: PerplexityBot\nDisallow: /\n");
    const popup = await openAt(suite.extension, "ai", `${site.origin}/story`);
    await clickOn(popup, byId("check-server"));
    await popup.waitForSelector(`${byId("server-table")}[data-agreement="refuses"]`, { timeout: 50_000 });
    const shown = await treatments(popup);
    expect(Object.entries(shown).filter(([, treatment]) => treatment !== "same")).toEqual([
      ["OAI-SearchBot", "refused"],
      ["Claude-User", "challenged"],
      ["bingbot", "other-size"],
    ]);
    expect(shown.Googlebot).toBe("same");
    expect(site.requests.map(agentOf).join()).not.toContain("PerplexityBot");
    await shows(popup, byId("page-server"), "recognises its IP address");
    expect(await accessibilityViolations(popup)).toEqual([]);
  }, 60_000);

  test("is found out by Fetch as", async () => {
    const site = await firewalled("Googlebot", rules("/cart"));
    const popup = await openAt(suite.extension, "file", `${site.origin}/story`);
    await clickOn(popup, byId("fetch-as"));
    await popup.waitForSelector(`${byId("server-table")}[data-agreement="refuses"]`);
    expect(await treatments(popup)).toEqual({ Googlebot: "refused" });
    expect(await textOf(popup, 'tr[data-crawler="Googlebot"]')).toContain("403");
  });
});
