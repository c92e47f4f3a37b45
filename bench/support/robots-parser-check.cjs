// What a user of robots-parser would write in place of `robotscope check --urls --format jsonl`.

const { readFileSync } = require("node:fs");
const robotsParser = require("robots-parser");

const [file, list] = process.argv.slice(2).map((path) => readFileSync(path, "utf8"));
const robots = robotsParser("https://example.com/robots.txt", file);
const agent = "Googlebot";
const rows = list.split("\n").map((url) => {
  const verdict = robots.isAllowed(url, agent) ? "allowed" : "blocked";
  return JSON.stringify({ url, agent, verdict });
});
process.stdout.write(`${rows.join("\n")}\n`);
