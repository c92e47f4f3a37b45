import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { DIST } from "../../../www/tests/support/dist";
import type { FetchCase } from "./fetch-cases";

const words = JSON.parse(readFileSync(`${DIST}/chromium/locales/en.json`, "utf8"));

export const stalls = ({ behaviour }: FetchCase): boolean => behaviour?.startsWith("stall") ?? false;

/** What the popup must show for a case, in any browser. */
export function expectShown(
  card: { verdict: string; text: string },
  canCopyFile: boolean,
  { verdict, cause, status, redirects = 0, behaviour }: Omit<FetchCase, "name">,
): void {
  expect(card.verdict).toBe(verdict);
  if (cause) expect(card.text).toContain(words[`failure.${cause}`]);
  if (verdict === "blocked") expect(card.text).toContain("Disallow: /private");
  const givenUp = redirects > 5 || behaviour === "loop";
  if (givenUp) expect(card.text).toContain(words["basis.too-many-redirects"]);
  else if (status) expect(card.text).toContain(`HTTP ${status}`);
  if (redirects) expect(card.text).toContain(`${redirects} redirect`);
  expect(canCopyFile).toBe(status !== undefined && status < 300 && !cause && !givenUp);
}
