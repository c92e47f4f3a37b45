/** `inspect` against `curl --parallel` on a slow server, and its memory on a long list and on endless pages. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../www/tests/support/server";
import { type Cost, costOf, costOfProgram } from "./support/cost";
import { median } from "./support/timing";

const PAGE_MS = 50;
const PAGES_A_WORKER = 60;
const RUNS = 5;
const LONG_LIST = 100_000;
const ENDLESS_PAGES = 100;

const SCRIPTS = Array.from({ length: 20 }, (_, at) => `<script src="/assets/part-${at}.js"></script>`).join(
  "",
);
const CARD =
  '<li class="card"><a href="/boots/ranger"><img src="/ranger.webp" alt="Ranger boot">Ranger boot</a></li>\n';

/** Each names another canonical, which is the most that has to be remembered. */
const pageAt = (path: string, cards: number): string =>
  `<!doctype html><title>Boots</title><link rel="canonical" href="${path.split("?")[0]}">${SCRIPTS}<h1>Boots</h1><ul>${CARD.repeat(cards)}</ul>`;

const answer =
  (cards: number, delay: number): RequestListener =>
  ({ url = "" }, response) => {
    const send = (): unknown =>
      response.writeHead(200, { "content-type": "text/html" }).end(pageAt(url, cards));
    if (delay > 0) setTimeout(send, delay);
    else send();
  };

const endless: RequestListener = (_, response) => {
  const pour = (): void => {
    while (!response.destroyed && response.write(CARD.repeat(500)));
  };
  response.writeHead(200, { "content-type": "text/html" }).on("drain", pour);
  pour();
};

const folder = mkdtempSync(join(tmpdir(), "robotscope-inspect-"));
const site = await serve({ "/robots.txt": "User-agent: *\nDisallow: /cart\n" }, "127.0.0.1");

function writeList(count: number, query = ""): void {
  const urls = Array.from({ length: count }, (_, at) => `${site.origin}/boots/ranger-${at}${query}`);
  writeFileSync(join(folder, "urls.txt"), urls.join("\n"));
  writeFileSync(join(folder, "curl.txt"), urls.map((url) => `url = "${url}"\n`).join(""));
}

function succeeded(cost: Cost): Cost {
  if (cost.exitCode !== 0) throw new Error(`A run ended with ${cost.exitCode}`);
  site.requests.length = 0;
  return cost;
}

const inspect = async (concurrency: number): Promise<Cost> =>
  succeeded(
    await costOf(`inspect --urls urls.txt --rate 0 --concurrency ${concurrency} --format jsonl`, folder),
  );

async function curl(concurrency: number): Promise<Cost> {
  const options = `--silent --parallel --parallel-immediate --parallel-max ${concurrency} --config curl.txt`;
  return succeeded(await costOfProgram(["curl", ...options.split(" ")], folder, { PATH: process.env.PATH }));
}

try {
  site.routes["*"] = answer(500, PAGE_MS);
  console.log("| At once | Pages | `inspect` | `curl --parallel` | Ratio |\n|--:|--:|--:|--:|--:|");
  for (const concurrency of [10, 50]) {
    writeList(concurrency * PAGES_A_WORKER);
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      ours.push((await inspect(concurrency)).seconds);
      theirs.push((await curl(concurrency)).seconds);
    }
    const [own, other] = [median(ours), median(theirs)];
    console.log(
      `| ${concurrency} | ${concurrency * PAGES_A_WORKER} | ${own.toFixed(2)} s | ${other.toFixed(2)} s | ${(own / other).toFixed(2)}× |`,
    );
  }

  console.log("\n| List | Time | Peak memory |\n|---|--:|--:|");
  const print = (name: string, { seconds, megabytes }: Cost): void =>
    console.log(`| ${name} | ${seconds.toFixed(1)} s | ${megabytes.toFixed(0)} MB |`);
  site.routes["*"] = answer(5, 0);
  writeList(LONG_LIST, "?colour=red");
  print(`${LONG_LIST.toLocaleString("en")} URLs, each with another canonical`, await inspect(10));
  site.routes["*"] = endless;
  writeList(ENDLESS_PAGES);
  print(`${ENDLESS_PAGES} endless pages`, await inspect(10));
} finally {
  await site.close();
  rmSync(folder, { recursive: true });
}
