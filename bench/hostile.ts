/** Files of up to 500 KiB made to be slow: the popup's audit in WebAssembly, and each command. */

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { initSync, Site } from "../www/engine/core";
import { costOf } from "./support/cost";
import { race } from "./support/timing";

const lines = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => `${line(n)}\n`).join("");
const letters = (n: number): string =>
  String(n).replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)));
const binary = (n: number, separator: string): string => [...letters(Number(n.toString(2)))].join(separator);

const START = "User-agent: GPTBot\nAllow: /\n\nUser-agent: *\n";
const FILES: Record<string, string> = {
  "A rule of 88 stars": `${START}Allow: /*.css$\nDisallow: ${"/*".repeat(88)}x\n`,
  "One group of 12,308 rules":
    START + lines(12_308, (n) => `Disallow: /catalogue/item-${10_000 + n}/details`),
  "20 groups beside 12,000 rules":
    lines(20, (n) => `User-agent: bot-${letters(n)}\nDisallow: /own-${n}`) +
    START +
    lines(12_000, (n) => `Disallow: /section-${n}/`),
  "20 groups of 600 rules": lines(
    20,
    (group) =>
      `User-agent: ${group ? `bot-${letters(group)}` : "*"}\n${lines(600, (n) => `Disallow: /catalogue/${group}/item-${n}/`)}`,
  ),
  "24,000 wildcard rules": START + lines(24_000, (n) => `${n % 2 ? "Allow" : "Disallow"}: /*${n}*z$`),
  "Wildcard rules that all overlap":
    START + lines(13_000, (n) => `${n % 2 ? "Allow" : "Disallow"}: /*${binary(n + 2, "*")}*z`),
  "14,000 names on one group":
    `${START}Disallow: /x\n` +
    lines(14_000, (n) => `User-agent: ${letters(n)}`) +
    lines(14_000, (n) => `Disallow: /${n}/`),
  "One endless line": `${START}Disallow: /${"*a".repeat(255_000)}`,
};

const LONG_URLS = lines(100, (n) => `https://example.com/${`ab${n}`.repeat(8_000)}`);
const COMMANDS = {
  "check, 100 URLs of up to 32 KB": "check --robots robots.txt --urls urls.txt --format jsonl",
  lint: "lint robots.txt",
  gaps: "gaps robots.txt",
  fix: "fix robots.txt",
  diff: "diff half.txt robots.txt",
};

/** What the popup computes for its Problems section, the parse included. */
function audit(body: Uint8Array): string {
  let complete = true;
  const run = (): void => {
    const site = Site.fromFile(body);
    complete = site.audit({}).complete;
    site.free();
  };
  const [time = 0] = race([run], 5);
  return `${time.toFixed(0)} ms${complete ? "" : " (cut short)"}`;
}

initSync({ module: readFileSync("dist/chromium/core.wasm") });
const folder = mkdtempSync(join(tmpdir(), "robotscope-hostile-"));
try {
  writeFileSync(join(folder, "urls.txt"), LONG_URLS);
  const titles = ["File", "Audit in WebAssembly", ...Object.keys(COMMANDS), "Most memory"];
  console.log(`| ${titles.join(" | ")} |\n|---|${"--:|".repeat(titles.length - 1)}`);
  for (const [name, text] of Object.entries(FILES)) {
    writeFileSync(join(folder, "robots.txt"), text);
    const isKept = (line: string, at: number): boolean => line.startsWith("User-agent") || at % 4 < 2;
    writeFileSync(join(folder, "half.txt"), text.split("\n").filter(isKept).join("\n"));
    const cells = [name, audit(Buffer.from(text))];
    let megabytes = 0;
    for (const command of Object.values(COMMANDS)) {
      const cost = await costOf(command, folder);
      if (cost.exitCode > 2) throw new Error(`${command} crashed on: ${name}`);
      cells.push(`${cost.seconds.toFixed(2)} s${cost.exitCode === 2 ? " (cut short)" : ""}`);
      megabytes = Math.max(megabytes, cost.megabytes);
    }
    console.log(`| ${cells.join(" | ")} | ${megabytes.toFixed(0)} MB |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
