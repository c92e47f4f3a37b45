import { afterAll, beforeAll, expect, test } from "vitest";
import { accessibilityViolations } from "../../www/tests/support/axe";
import { clickOn } from "../../www/tests/support/click";
import { serve } from "../../www/tests/support/server";
import { type Extension, launchExtension, resetSettings, VERDICT, verdictOf } from "./support/extension";
import { byId, copyWith, openSection, setScheme, textOf } from "./support/popup";

const FILE = `# Shop
User-agent: *
Disallow: /cart
Disallow: checkout
Disallow: /tmp/ # old
Noindex: /a
Noindex: /b
Noindex: <img src=x>

User-agent: Slurp
Dissallow: /own

User-agent: GPTBot
Allow: /
`;

let extension: Extension;
const sites = [];

beforeAll(async () => {
  extension = await launchExtension();
});

afterAll(async () => {
  await extension.close();
  await Promise.all(sites.map((site) => site.close()));
});

async function problemsOf(robots, path = "/") {
  const site = await serve({ "/robots.txt": robots });
  sites.push(site);
  const popup = await extension.openPopup(site.origin + path);
  return { popup, text: await openSection(popup, "problems") };
}

const problem = (code) => `${byId("problem")}[data-code="${code}"]`;

test("a problem has its line, consequence and fix, and repeats fold into one row", async () => {
  const { popup } = await problemsOf(FILE);
  expect(await textOf(popup, byId("tab-problems"))).toContain("6 problems");
  const slash = await textOf(popup, problem("no-leading-slash"));
  for (const part of ["Warning", "matches no URL", "Disallow: checkout", "line 4", "Change to /checkout"]) {
    expect(slash).toContain(part);
  }
  expect(await textOf(popup, problem("noindex"))).toContain("3 lines");
  await clickOn(popup, `${problem("noindex")} summary`);
  expect(await textOf(popup, `${problem("noindex")} details ul`)).toContain("Noindex: <img src=x>");
  for (const scheme of ["light", "dark"] as const) {
    await setScheme(popup, scheme);
    expect(await accessibilityViolations(popup)).toEqual([]);
  }
});

test("only the gaps that count are in view, and a click checks the path for that crawler", async () => {
  const { popup } = await problemsOf(FILE, "/cart");
  expect((await verdictOf(popup)).verdict).toBe("blocked");
  const names = () => popup.$$eval(".gap-names", (all) => all.map((element) => element.textContent));
  expect(await names()).toEqual(["GPTBot"]);
  await clickOn(popup, `${byId("notes")} summary`);
  await expect.poll(names).toEqual(["GPTBot", "Slurp"]);
  expect(await textOf(popup, byId("gap"))).toMatch(/2 rules there do not apply.*\/cart\s+line 3/s);
  await clickOn(popup, ".gap-path");
  await popup.waitForSelector(`${VERDICT}[data-verdict="allowed"]`);
  expect(await popup.$eval(byId("agent"), (select) => select.value)).toBe("GPTBot");
});

test("the corrected file is copied as chosen, beside the verdicts that it changes", async () => {
  const { popup } = await problemsOf(FILE);
  const safe = FILE.replace("Dissallow", "Disallow");
  const rules = "Disallow: /cart\nDisallow: /checkout\nDisallow: /tmp/\n";
  await clickOn(popup, byId("open-corrected"));
  expect(await textOf(popup, byId("findings"))).toMatch(/become blocked for GPTBot.*\/cart/s);
  expect(await accessibilityViolations(popup)).toEqual([]);
  const mended = safe.replace(" checkout", " /checkout") + rules;
  expect(await textOf(popup, byId("edited-lines"))).toMatch(
    /4.*Disallow: checkout.*4.*Disallow: \/checkout/s,
  );
  expect(await copyWith(popup, byId("copy-corrected"))).toBe(mended);

  expect(await textOf(popup, byId("offer"))).toMatch(/Close the gaps of Slurp.*become blocked for Slurp/s);
  await clickOn(popup, byId("offer"));
  expect(await copyWith(popup, byId("copy-corrected"))).toBe(mended.replace("/own\n", `/own\n${rules}`));

  await clickOn(popup, byId("fix-intent"));
  await clickOn(popup, byId("fix-gaps"));
  expect(await copyWith(popup, byId("copy-corrected"))).toBe(safe);
  expect(await textOf(popup, byId("review"))).toContain("No verdict changes");

  await clickOn(popup, byId("close-corrected"));
  await popup.waitForSelector(`${byId("open-corrected")}:focus`);
});

test("a file that was cut at the limit is not offered for copying", async () => {
  const { popup, text } = await problemsOf(`${FILE}#${"x".repeat(512_000)}`);
  expect(text).toContain("larger than 500 KiB");
  await clickOn(popup, byId("open-corrected"));
  await popup.waitForSelector(`${byId("copy-corrected")}:disabled`);
  expect(await textOf(popup, ".problems .notice")).toContain("would lose the rest");
});

test("a search that was cut short says how far it got", async () => {
  const rules = Array.from({ length: 9_000 }, (_, n) => `Disallow: /${n}/\n`);
  const groups = Array.from({ length: 5_000 }, (_, n) => `User-agent: Bot${n}\nDisallow: /\n`);
  const { text } = await problemsOf(`User-agent: *\n${rules.join("")}${groups.join("")}`);
  expect(text).toMatch(/fully checked [\d,]+ of the 5,000/);
  expect(text).not.toContain("No problems");
});

test("a sound file has no problems, and the note on first-match parsers is for a name of the user's own", async () => {
  const wordpress = "User-agent: *\nDisallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php\n";
  const { popup, text } = await problemsOf(wordpress, "/wp-admin/admin-ajax.php");
  expect(text).toBe("No problems found");
  await popup.evaluate(() => chrome.storage.local.set({ settings: { version: 1, crawler: "ShopBot" } }));
  await popup.reload();
  expect(await openSection(popup, "problems")).toContain("would block this URL for ShopBot");
  await popup.evaluate(resetSettings);
  expect((await problemsOf(404)).text).toBe("There is no file to check for problems.");
  expect((await problemsOf(503)).text).toBe("robots.txt could not be read, so nothing was analysed.");
});

test("a note that may need action is in view, and is no all-clear", async () => {
  const { popup, text } = await problemsOf("User-agent: *\nCrawl-delay: 1\nDisallow: /*?filter=\n");
  expect(text).toMatch(/1 note worth a look.*&filter=.*1 note that needs no action/s);
  expect(await popup.$('.problems [data-tone="good"]')).toBeNull();
});

test("a URL of another host is not cut to its path", async () => {
  const { popup } = await problemsOf("User-agent: *\nDisallow: https://other.test/products/\n");
  expect(await textOf(popup, problem("full-url"))).not.toContain("Fix:");
  expect(await popup.$(byId("open-corrected"))).toBeNull();
});

/** Runs before the popup's own script. */
function recordOrder() {
  const events = [];
  Object.assign(window, { events });
  // Resize observers are the last script to run before a frame is painted.
  const frames = new ResizeObserver(() => events.push("verdict painted"));
  const changes = new MutationObserver(() => {
    if (!document.querySelector('[data-testid="verdict"][data-verdict="allowed"]')) return;
    changes.disconnect();
    frames.observe(document.documentElement);
  });
  changes.observe(document, { subtree: true, childList: true, attributes: true });
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const { module, instance } = await instantiate(...args);
    const exports = { ...instance.exports };
    exports.site_audit = (...values) => {
      events.push("audit");
      return (instance.exports.site_audit as CallableFunction)(...values);
    };
    return { module, instance: { exports } };
  };
}

test("the verdict is painted before the audit starts, and the audit runs once", async () => {
  const { popup } = await problemsOf(FILE);
  await popup.evaluateOnNewDocument(recordOrder);
  await popup.reload();
  await openSection(popup, "problems");
  expect(await popup.evaluate("events")).toEqual(["verdict painted", "audit"]);
});
