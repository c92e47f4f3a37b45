import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";

const SAMPLE = readFileSync("www/tests/workbench/report-settings-v1.json", "utf8");
const SHOP = "https://shop.example";

async function opened(text: string) {
  const storage = { text, getItem: () => storage.text, setItem: (_, next) => (storage.text = next) };
  vi.stubGlobal("localStorage", storage);
  vi.resetModules();
  return { storage, ...(await import("../../record/report-settings")) };
}

afterEach(() => void vi.unstubAllGlobals());

test("version 1 opens whole, and a note stays with its site", async () => {
  const { reportSettings, changeReportSettings } = await opened(SAMPLE);
  const { agency, logo, omitted } = JSON.parse(SAMPLE);
  expect(reportSettings("https://other.example")).toEqual({ agency, logo, omitted, note: "" });
  expect(changeReportSettings("https://other.example", { note: "Another" }, false)).toBe(true);
  expect(reportSettings(SHOP)).toEqual({ agency, logo, omitted, note: "For the shop alone" });
});

test.each([
  ["a newer release's data", '{"version":2}', false],
  ["a private window", SAMPLE, true],
])("with %s nothing is written, and a note holds for the open page", async (_, text, isPrivate) => {
  const { storage, reportSettings, changeReportSettings } = await opened(text);
  expect(changeReportSettings(SHOP, { note: "New" }, isPrivate)).toBe(false);
  expect([storage.text, reportSettings(SHOP).note]).toEqual([text, "New"]);
});

test("a logo that would be loaded from elsewhere is dropped", async () => {
  const { reportSettings } = await opened('{"version":1,"logo":"https://shop.example/a.png"}');
  expect(reportSettings(SHOP).logo).toBeUndefined();
});
