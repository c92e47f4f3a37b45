/** A survey of 1,000 loopback sites and a watch of them with their home pages, some of them stalled, and the report on 10,000 stored responses. */

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Route, serve } from "../www/tests/support/server";
import { type Cost, costOf } from "./support/cost";

const FETCHED_SITES = 1_000;
const STALLED_EVERY = 20;
const RUNS = 7;
const STORED_SITES = 10_000;
const AI_NAMES = ["GPTBot", "ClaudeBot", "CCBot", "Google-Extended", "PerplexityBot", "Bytespider"];

interface Summary {
  states: Record<string, number>;
  crawlers: unknown[];
}

/** Most files are small and a few are huge. A third name AI crawlers, and some of those leave gaps. */
function robotsOf(site: number): string {
  const count = site % 200 === 1 ? 10_000 : site % 10 === 1 ? 800 : 5 + (site % 90);
  const rule = (n: number): string =>
    n % 5 === 0 ? `Disallow: /*?filter-${n}=\n` : `Disallow: /catalogue/section-${n}/\n`;
  const rules = Array.from({ length: count }, (_, n) => rule(n)).join("");
  const own = site % 4 === 0 ? "Allow: /" : "Disallow: /";
  const groups = site % 3 === 0 ? AI_NAMES.map((name) => `\nUser-agent: ${name}\n${own}\n`) : [];
  return `User-agent: *\n${rules}${groups.join("")}`;
}

/** About 50 KB of HTML, with a head such as a shop's. */
const HOME_PAGE = `<!doctype html><html lang="en"><head><title>Shop</title><link rel="canonical" href="/">
${Array.from({ length: 20 }, (_, n) => `<script src="/assets/part-${n}.js"></script>`).join("")}</head><body><h1>Shop</h1>
${Array.from({ length: 500 }, (_, n) => `<li class="product"><a href="/product/${n}">Product ${n}</a><p>In stock, and sent today.</p></li>`).join("\n")}`;

const folder = mkdtempSync(join(tmpdir(), "robotscope-survey-"));

async function robotscope(command: string, env: Record<string, string> = {}, exitCode = 0): Promise<Cost> {
  const cost = await costOf(command, folder, env);
  if (cost.exitCode !== exitCode) throw new Error(`${command} ended with ${cost.exitCode}`);
  return cost;
}

async function report(survey: string, expected: Record<string, number>): Promise<[Cost, Summary]> {
  const cost = await robotscope(`survey report ${survey} --out report`);
  const summary: Summary = JSON.parse(readFileSync(join(folder, "report/summary.json"), "utf8"));
  if (Object.entries(expected).some(([state, count]) => summary.states[state] !== count)) {
    throw new Error(`the survey holds ${JSON.stringify(summary.states)}`);
  }
  return [cost, summary];
}

function print(job: string, { seconds, megabytes }: Cost): void {
  console.log(`| ${job} | ${seconds.toFixed(1)} s | ${megabytes.toFixed(0)} MB |`);
}

async function fetchWithStalls(): Promise<void> {
  const route = (site: number): Route => (site % STALLED_EVERY === 0 ? () => {} : robotsOf(site));
  const sites = await Promise.all(
    Array.from({ length: FETCHED_SITES }, (_, site) =>
      serve({ "/robots.txt": route(site), "/": HOME_PAGE }, "127.0.0.1"),
    ),
  );
  try {
    writeFileSync(join(folder, "sites.txt"), sites.map((site) => site.origin).join("\n"));
    const cost = await robotscope("survey fetch sites.txt --out fetched");
    const failed = FETCHED_SITES / STALLED_EVERY;
    await report("fetched", { file: FETCHED_SITES - failed, failed });
    print(`Fetch ${FETCHED_SITES.toLocaleString("en")} sites, of which ${failed} stall for 10 s`, cost);
    for (const pass of ["first", "second"]) {
      // In their second pass, the sites that stall are a stop.
      const watched = await robotscope("watch sites.txt --state stalled", {}, pass === "first" ? 2 : 1);
      print(`Watch them, ${pass} pass: ${(watched.seconds / cost.seconds).toFixed(2)}× the fetch`, watched);
    }
    sites.forEach((site, at) => {
      site.routes["/robots.txt"] = robotsOf(at);
    });
    await watchWithoutStalls();
  } finally {
    await Promise.all(sites.map((site) => site.close()));
  }
}

/** These take a second or so, so each is the median of several that take turns. */
async function watchWithoutStalls(): Promise<void> {
  const runs: Cost[][] = [];
  for (let run = 0; run < RUNS; run++) {
    const watch = `watch sites.txt --state watched-${run}`;
    runs.push([
      await robotscope(`survey fetch sites.txt --out all-${run}`),
      await robotscope(watch),
      await robotscope(watch),
    ]);
  }
  const medianOf = (job: number): Cost =>
    runs.map((costs) => costs[job] as Cost).sort((a, b) => a.seconds - b.seconds)[RUNS >> 1] as Cost;
  print("Fetch them when none stalls", medianOf(0));
  for (const [job, pass] of ["first", "second"].entries()) {
    const ratio = medianOf(job + 1).seconds / medianOf(0).seconds;
    print(`Watch them, ${pass} pass: ${ratio.toFixed(2)}× the fetch`, medianOf(job + 1));
  }
}

/** One server stands in for all these sites, as their proxy. */
async function reportOnStored(): Promise<void> {
  let bytes = 0;
  const answer: Route = (request, response) => {
    const robots = robotsOf(Number.parseInt(request.headers.host ?? "", 10));
    bytes += robots.length;
    response.end(robots);
  };
  const proxy = await serve({ "*": answer }, "127.0.0.1");
  try {
    const rows = Array.from({ length: STORED_SITES }, (_, site) => `${site + 1},http://${site}.test`);
    writeFileSync(join(folder, "ranked.csv"), ["rank,domain", ...rows].join("\n"));
    await robotscope("survey fetch ranked.csv --out stored", { http_proxy: proxy.origin });
  } finally {
    await proxy.close();
  }
  const [cost, { crawlers }] = await report("stored", { file: STORED_SITES });
  const size = `${(bytes / 1e6).toFixed(0)} MB`;
  print(
    `Report on ${STORED_SITES.toLocaleString("en")} files (${size}) for ${crawlers.length} crawlers`,
    cost,
  );
}

try {
  console.log("| Job | Time | Peak memory |\n|---|--:|--:|");
  await fetchWithStalls();
  await reportOnStored();
} finally {
  rmSync(folder, { recursive: true });
}
