import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import sample from "../../../cli/tests/fixtures/export-v1.json";
import { Records } from "../../record/database";
import { listDrafts } from "../../record/drafts";
import { exportRecords } from "../../record/export";
import { importRecords, isExport } from "../../record/import";
import { keyUrlsOf, watchedKeyUrlsOf } from "../../record/key-urls";
import { findSite } from "../../record/sites";
import { readWatched, readWatchedFile } from "../../record/watches";

const SHOP = "http://shop.example";
const records = new Records([]);
// Browsers have it, and Node 20 does not.
Uint8Array.fromBase64 ??= (text) => new Uint8Array(Buffer.from(text, "base64"));

test("an export of version 1 opens whole, and a colleague's adds to it without replacing anything", async () => {
  expect(isExport(sample, () => true)).toBe(true);
  await records.write((it) => importRecords(it, structuredClone(sample)));
  const other = structuredClone(sample);
  const [shop] = other.sites[0].entries;
  shop.keyUrls = ["/boots", "/cart"].map((path) => ({
    url: SHOP + path,
    crawler: "Googlebot",
    verdict: "blocked",
  }));
  shop.watch.label = "Another name";
  other.sites[0].entries.unshift({
    origin: "http://brand.example",
    redirectsTo: SHOP,
    keyUrls: [],
    versions: [],
  });
  other.drafts[0].project.edit.text = "# theirs";
  other.files[0].body = "";
  expect(await records.write((it) => importRecords(it, other))).toEqual({
    sites: 2,
    drafts: 1,
    conflicts: 2,
  });
  await records.write((it) => importRecords(it, other));

  const site = await records.read((it) => findSite(it, "http://brand.example"));
  expect(keyUrlsOf(site).map(({ verdict, url }) => `${verdict} ${url}`)).toEqual([
    `allowed ${SHOP}/boots`,
    `blocked ${SHOP}/cart`,
  ]);
  expect(await records.read(readWatched)).toMatchObject([{ label: "Boots & Co" }, { isMeantClosed: true }]);
  const texts = (await records.read(listDrafts)).map(({ project }) => project.edit.text);
  expect(texts.sort()).toEqual(["# theirs", "User-agent: *\nDisallow: /draft\n"]);
  const { body } = await records.read((it) => readWatchedFile(it, SHOP));
  expect(new TextDecoder().decode(body)).toContain("Disallow: /cart");
});

test("a file with a damaged part is refused", () => {
  const [site] = sample.sites;
  for (const damage of [
    { files: [{ ...sample.files[0], body: "%" }] },
    { sites: [{ entries: [{ ...site.entries[0], origin: "javascript:1" }] }] },
    { drafts: undefined },
  ])
    expect(isExport({ ...sample, ...damage }, () => true)).toBe(false);
});

test("a watched site that redirects to another keeps its key URLs to itself", () => {
  const entry = (origin, watch) => ({
    origin,
    watch,
    keyUrls: [{ url: `${origin}/a`, crawler: "Googlebot", verdict: "allowed" }],
  });
  const entries = [entry("http://old.example"), entry(SHOP, {}), entry("http://garage.example", {})];
  expect(watchedKeyUrlsOf({ entries }, "http://garage.example").map(({ url }) => url)).toEqual([
    "http://old.example/a",
    "http://garage.example/a",
  ]);
});

test.each([
  ["https://www.brand.example", "https://www.brand.example/boots"],
  ["https://parked.example", "http://brand.example/boots"],
])("the paths of a watched site that redirects to %s are exported as %s", async (home, url) => {
  const keyUrls = [{ url: "/boots", crawler: "Googlebot", verdict: "allowed" }];
  const entries = [
    { origin: "http://brand.example", redirectsTo: home, keyUrls, watch: {} },
    { origin: home, keyUrls: [] },
  ];
  const stores = { sites: [{ home, entries }] };
  const objectStore = (name) => ({ getAll: () => stores[name] ?? [], getAllKeys: () => [], get: () => {} });
  const { sites } = await exportRecords({ objectStore }, {});
  expect(sites[0].entries[0].keyUrls).toMatchObject([{ url }]);
});
