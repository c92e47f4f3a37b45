/** Reading a log: the command line against grep and GoAccess, and the workbench against that. */

import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../www/tests/support/chromium";
import { serve } from "../www/tests/support/server";
import { openWorkbench, serveWorkbench, showTab, withCors } from "../www/tests/workbench/support";
import { type Cost, costOf, costOfProgram } from "./support/cost";
import { costOfDrop, type Run } from "./support/drop";
import { median } from "./support/timing";

const URLS = 100_000;
const RUNS = 5;
const NOT_INSTALLED = 127;
const CRAWLERS = [
  "Googlebot",
  "Googlebot",
  "Googlebot",
  "bingbot",
  "bingbot",
  "GPTBot",
  "ClaudeBot",
  "AhrefsBot",
  "YandexBot",
  "Amazonbot",
];
const RULES = Array.from({ length: 100 }, (_, at) => `Disallow: /c${at}/old/\nDisallow: /*?f${at}=\n`).join(
  "",
);
const ROBOTS = `User-agent: *\n${RULES}\nUser-agent: GPTBot\nDisallow: /\n`;

let seed = 17;
function below(limit: number): number {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * limit);
}

/** Two in five are of crawlers, the rest of 2,000 browsers. All URLs are as likely, which is hardest on caches. */
function logLine(at: number, lines: number): string {
  const [url, crawler] = [below(URLS), CRAWLERS[below(CRAWLERS.length * 2.5)]];
  const path = `/c${url % 400}/${url % 7 ? "shop" : "old"}/boots-${url}${url % 5 ? "" : `?f${url % 150}=blue`}`;
  const agent = crawler
    ? `Mozilla/5.0 (compatible; ${crawler}/2.1; +https://crawler.example/bot.html)`
    : `Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.${below(2_000)}.0 Safari/537.36`;
  const time = new Date(Date.UTC(2026, 2, 1, 0, 0, (at / lines) * 30 * 86_400)).toISOString();
  const stamp = `${time.slice(8, 10)}/Mar/2026:${time.slice(11, 19)} +0000`;
  return `198.51.100.${below(250)} - - [${stamp}] "GET ${path} HTTP/1.1" ${below(20) ? 200 : 404} ${below(90_000)} "-" "${agent}"\n`;
}

/** The same request as nginx writes it with `escape=json`. */
function jsonLine(at: number, lines: number): string {
  const fields =
    /^(\S+) - - \[(.*)\] "(\S+) (\S+) \S+" (\d+) (\d+) "(.*)" "(.*)"/.exec(logLine(at, lines)) ?? [];
  const names =
    "remote_addr time_local request_method request_uri status body_bytes_sent http_referer http_user_agent";
  return `${JSON.stringify(Object.fromEntries(names.split(" ").map((name, at) => [name, fields[at + 1]])))}\n`;
}

function writeLog(name: string, lines: number, line = logLine): string {
  const file = join(folder, name);
  for (let start = 0; start < lines; start += 50_000) {
    appendFileSync(file, Array.from({ length: 50_000 }, (_, at) => line(start + at, lines)).join(""));
  }
  return `${(statSync(file).size / 1e6).toFixed(0)} MB`;
}

async function ours(files: string): Promise<Cost> {
  const cost = await costOf(`logs ${files} --robots robots.txt --format jsonl`, folder);
  if (cost.exitCode !== 1) throw new Error(`logs ended with ${cost.exitCode}`);
  return cost;
}

/** Into a file, since grep stops at its first match when its output goes nowhere. */
const peer = (command: string): Promise<Cost> =>
  costOfProgram(["sh", "-c", `exec ${command} > out`], folder, process.env);

async function inWorkbench(name: string): Promise<Run> {
  const [browser, workbench, site] = await Promise.all([
    launchChromium(),
    serveWorkbench(),
    serve({ "/robots.txt": withCors(ROBOTS) }),
  ]);
  try {
    const page = await openWorkbench(browser, workbench.url, site.origin);
    await showTab(page, "logs");
    return await costOfDrop(page, "log-file", join(folder, name), "[data-urls]");
  } finally {
    await Promise.all([browser.close(), workbench.close(), site.close()]);
  }
}

const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
const seconds = (amount: number): string => `${amount.toFixed(2)} s`;
const ratio = (a: number, b: number): string => `${(a / b).toFixed(1)}×`;
const peak = (costs: { megabytes: number }[]): string =>
  `${Math.max(...costs.map((it) => it.megabytes)).toFixed(0)} MB`;

/** Starts a table. Returns our CPU time. */
async function againstGrep(name: string, title: string): Promise<number> {
  const [own, grep]: [Cost[], Cost[]] = [[], []];
  while (own.length < RUNS) {
    own.push(await ours(name));
    grep.push(await peer(`grep -c Googlebot ${name}`));
  }
  const cpu = (costs: Cost[]): number => median(costs.map((it) => it.cpuSeconds));
  console.log(`\n| ${title} | CPU time | Against \`logs\` | Peak memory |\n|---|--:|--:|--:|`);
  row("`logs`", seconds(cpu(own)), "", peak(own));
  row("`grep -c Googlebot`", seconds(cpu(grep)), `${ratio(cpu(own), cpu(grep))} as fast`, peak(grep));
  return cpu(own);
}

const folder = mkdtempSync(join(tmpdir(), "robotscope-logs-"));
try {
  writeFileSync(join(folder, "robots.txt"), ROBOTS);
  const own = await againstGrep(
    "access.log",
    `Combined, 2 million lines, ${writeLog("access.log", 2_000_000)}`,
  );
  const goAccess = await peer(
    "goaccess access.log --log-format=COMBINED --crawlers-only --no-progress -o json",
  );
  if (goAccess.exitCode === 0)
    row(
      "GoAccess `--crawlers-only`",
      seconds(goAccess.cpuSeconds),
      `${ratio(goAccess.cpuSeconds, own)} as slow`,
      peak([goAccess]),
    );
  else if (goAccess.exitCode !== NOT_INSTALLED) throw new Error(`GoAccess ended with ${goAccess.exitCode}`);

  await againstGrep("access.json", `JSON, 1 million lines, ${writeLog("access.json", 1_000_000, jsonLine)}`);

  const largeSize = writeLog("large.log", 5_000_000);
  const [commands, tabs]: [Cost[], Run[]] = [[], []];
  while (tabs.length < 3) {
    commands.push(await ours("large.log"));
    tabs.push(await inWorkbench("large.log"));
  }
  const [command, tab] = [
    median(commands.map((it) => it.seconds)),
    median(tabs.map((it) => it.milliseconds)) / 1000,
  ];
  const fourfold = await ours(Array(4).fill("large.log").join(" "));
  console.log(
    `\n| 5 million lines, ${largeSize} | Time | Ratio | Peak memory | Longest stall |\n|---|--:|--:|--:|--:|`,
  );
  row("`logs`", seconds(command), "", peak(commands), "");
  row(
    "The workbench",
    seconds(tab),
    ratio(tab, command),
    peak(tabs),
    `${Math.max(...tabs.map((it) => it.stall)).toFixed(0)} ms`,
  );
  row(
    "`logs`, given it four times",
    seconds(fourfold.seconds),
    ratio(fourfold.seconds, command),
    peak([fourfold]),
    "",
  );
} finally {
  rmSync(folder, { recursive: true });
}
