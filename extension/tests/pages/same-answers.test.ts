/** The table of pages that `inspect` is held to as well, against the popup and the workbench. */

import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { expectText, shown } from "../../../www/tests/lists/support";
import { hook } from "../../../www/tests/workbench/support";
import { html, INDEXING } from "../support/pages";
import { useExtension } from "../support/suite";
import { dropList, startCheck, workbenchOf } from "./support";

const table = JSON.parse(readFileSync("core/tests/fixtures/page-cases.json", "utf8"));
const cases = table.cases.map((it, dir) => ({ ...it, path: `/${dir}/${it.start ?? "page"}` }));
const suite = useExtension();
const sites = {};

function answer(request, response) {
  const [, dir, name] = request.url.split("?")[0].split("/");
  const { status, headers = [], body = "" } = cases[dir]?.pages[name] ?? {};
  const fill = (text) => text.replace(/\{(own|other|dir)\}/g, (_, key) => sites[key]?.origin ?? dir);
  const byName = {};
  for (const [name, value] of headers) byName[name] = [...(byName[name] ?? []), fill(value)];
  html(fill(body), byName, status)(request, response);
}

beforeAll(async () => {
  for (const host of ["own", "other"]) sites[host] = await suite.site(table.robots[host], { "*": answer });
});

test("in the workbench", async () => {
  const page = await workbenchOf(suite, sites.own);
  await dropList(page, cases.map(({ path }) => path).join("\n"));
  await startCheck(page);
  await expectText(page, hook("pages-read"), `${cases.length} URLs were checked`);
  const answers = async () => {
    const cells = await page.$$eval(shown("td[data-level]"), (all) => all.map((it) => ({ ...it.dataset })));
    return cells.map(({ indexing, level }, at) => [cases[at].name, indexing, level]);
  };
  await expect.poll(answers).toEqual(cases.map(({ name, indexing, level }) => [name, indexing, level]));
  await page.close();
});

test.each(cases)("in the popup: $name", async ({ path, pages, indexing, level }) => {
  const { tab } = suite.extension;
  // A loop ends in the browser's error page.
  await tab.goto(sites.own.origin + path).catch(() => undefined);
  if (pages.page?.body?.includes('content="0;')) await expect.poll(() => tab.url()).toContain("/end");
  const popup = await suite.extension.click();
  const read = () => popup.$eval(INDEXING, ({ dataset }) => [dataset.indexing, dataset.level]);
  await expect.poll(read).toEqual([indexing, level]);
  await popup.close();
});
