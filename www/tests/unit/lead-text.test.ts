import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createTranslator } from "../../i18n/translator";
import { leadText } from "../../workbench/report/lead-text";

const t = createTranslator("en", JSON.parse(readFileSync("locales/en.json", "utf8")));

test.each([
  [{ platform: "other", managed: {} }, "Cloudflare"],
  [{ platform: "shopify" }, "Shopify"],
  [{ platform: "wix", managed: {} }, "Cloudflare, Wix"],
])("the report names who wrote the stock lines: %j", (hosting, names) => {
  const lead = {
    conclusion: "go",
    headline: "site",
    covered: {},
    findings: [],
    delivery: { steps: [], cautions: [] },
  };
  const { remarks } = leadText(t, { lead: { ...lead, hosting, stock: 1 } }, undefined);
  expect(remarks).toEqual([expect.stringContaining(`The standard lines of ${names} have`)]);
});
