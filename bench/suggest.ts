/** Rules for 10,000 of 100,000 URLs, against loading and judging that list. Both are whole processes. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { costOf } from "./support/cost";
import { median } from "./support/timing";

const URLS = 100_000;
const RUNS = 9;

const urlOf = (at: number): string =>
  `https://shop.example/c${at % 400}/${at % 7 ? "p" : "old"}/${at}${at % 10 === 3 ? `?size=${at % 13}&sort=${at % 4}` : ""}`;

/** Each chooses a tenth of the list. */
const CHOICES: Record<string, (at: number) => boolean> = {
  "With one parameter": (at) => at % 10 === 3,
  "In 40 folders": (at) => at % 400 < 40,
  "With nothing in common": (at) => (Math.imul(at, 2654435761) >>> 8) % 10 === 0,
};

const folder = mkdtempSync(join(tmpdir(), "robotscope-suggest-"));
const write = (name: string, lines: string[]): void =>
  writeFileSync(join(folder, name), `${lines.join("\n")}\n`);

async function secondsOf(command: string, exitCode: number): Promise<number> {
  const cost = await costOf(`${command} --robots robots.txt --urls Pages.csv`, folder);
  if (cost.exitCode !== exitCode) throw new Error(`${command} ended with ${cost.exitCode}`);
  return cost.seconds;
}

try {
  const all = Array.from({ length: URLS }, (_, at) => at);
  write("robots.txt", [
    "User-agent: *",
    ...all.slice(0, 100).flatMap((at) => [`Disallow: /c${at}/old/`, `Disallow: /*?f${at}=`]),
  ]);
  write("Pages.csv", [
    "Top pages,Clicks,Impressions,CTR,Position",
    ...all.map((at) => `${urlOf(at)},${at % 90},900,1.39%,7.25`),
  ]);
  console.log("| URLs to block | `check` | `suggest` | Ratio |\n|---|--:|--:|--:|");
  for (const [name, isChosen] of Object.entries(CHOICES)) {
    write("wanted", [
      "robotscope-expect 1",
      "[Googlebot]",
      ...all.filter(isChosen).map((at) => `blocked ${urlOf(at)}`),
    ]);
    const [checks, suggestions]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      checks.push(await secondsOf("check --format csv", 1));
      suggestions.push(await secondsOf("suggest --expect wanted", 0));
    }
    const [check, suggest] = [median(checks), median(suggestions)];
    console.log(
      `| ${name} | ${(check * 1000).toFixed(0)} ms | ${(suggest * 1000).toFixed(0)} ms | ${(suggest / check).toFixed(2)}× |`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
