import { openDB } from "idb";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Records } from "../../record/database";
import { deleteDraft, draftsOf, listDrafts, loadDraft, newSlot, saveDraft } from "../../record/drafts";
import { changeKeyUrls, keyUrlsOf } from "../../record/key-urls";
import { allSites, confirmSite, noteSighting, sightingOf, viewSite } from "../../record/sites";
import { timelineOf } from "../../record/timeline";
import {
  addVersion,
  clearVersions,
  extendVersion,
  historySize,
  MAX_SITES,
  readVersions,
} from "../../record/versions";
import {
  addWatched,
  readSchedule,
  readWatched,
  readWatchedFile,
  removeWatched,
  saveCheck,
} from "../../record/watches";
import { useNewProfile } from "../support/browser-apis";
import { NO_RECORDS, storedRecords } from "../support/records";
import sample from "./fixtures/records-v1.json";

const [BRAND, WWW, STAGING] = ["brand", "www.brand", "staging.brand"].map((name) => `https://${name}.test`);

let records: Records;
let clock = 0;
beforeEach(() => {
  useNewProfile();
  records = new Records([]);
});

const seen = (...chain) => sightingOf(chain[0], chain, true);
const see = (...chain) => noteSighting(records, seen(...chain));
const siteAt = (origin) => viewSite(records, sightingOf(origin, [], false));
const keyUrl = (url, verdict = "allowed") => ({ url, crawler: "Googlebot", verdict });
const add = (chain, ...added) => records.write((it) => changeKeyUrls(it, chain, { added, removed: [] }));
const keysAt = async (origin) =>
  keyUrlsOf(await siteAt(origin)).map(({ verdict, url }) => `${verdict} ${url}`);
const save = (chain, text, slot = newSlot()) =>
  records.write((it) => saveDraft(it, slot, { origin: chain[0], edit: { text }, expectations: [] }, chain));
const draftsAt = async (origin) => {
  const heads = draftsOf(await siteAt(origin));
  return Promise.all(
    heads.map(async ({ id }) => (await records.read((it) => loadDraft(it, id))).project.edit.text),
  );
};
const fileOf = (text) => ({ facts: { hops: [], status: 200 }, body: new TextEncoder().encode(text) });
const check = (origin, text) =>
  records.write((it) =>
    addVersion(it, [origin], { ...fileOf(text), origin, firstSeen: ++clock, lastSeen: clock }),
  );
const versionsAt = async (origin) => {
  const site = await siteAt(origin);
  return (await records.read((it) => readVersions(it, site))).map(({ body }) =>
    new TextDecoder().decode(body).trim(),
  );
};

describe("one site", () => {
  test("is one record from either origin, whichever is seen first", async () => {
    await add([BRAND, WWW], keyUrl("/a"));
    await save([BRAND, WWW], "draft");
    expect([await keysAt(WWW), await draftsAt(WWW)]).toEqual([["allowed /a"], ["draft"]]);
    expect((await storedRecords()).sites).toMatchObject([{ home: WWW, origins: [BRAND, WWW] }]);
  });

  test("keeps both drafts when two records merge, and gives each its own back when they part", async () => {
    await add([WWW], keyUrl("/"));
    await save([WWW], "live");
    await add([STAGING], keyUrl("/", "blocked"), keyUrl("/new"));
    await save([STAGING], "staging");
    await see(STAGING, WWW);
    expect(await draftsAt(STAGING)).toEqual(["live", "staging"]);
    expect(await keysAt(STAGING)).toEqual(["allowed /", "allowed /new"]);
    await add([STAGING, WWW], keyUrl("/both"));

    await see(STAGING);
    expect([await draftsAt(WWW), await keysAt(WWW)]).toEqual([["live"], ["allowed /", "allowed /both"]]);
    expect(await draftsAt(STAGING)).toEqual(["staging"]);
    expect(await keysAt(STAGING)).toEqual(["blocked /", "allowed /new", "allowed /both"]);
  });

  test("follows a redirect that is turned round, or that moves on", async () => {
    await add([BRAND, WWW], keyUrl("/a"));
    expect((await see(WWW, BRAND)).origins).toEqual([WWW, BRAND]);
    expect((await see(BRAND, STAGING)).origins).toEqual([WWW, BRAND, STAGING]);
    expect((await see(BRAND)).origins).toEqual([WWW, BRAND]);
    expect(await keysAt(STAGING)).toEqual([]);
  });

  test("learns nothing from a fetch that failed, or from the old chain of an open tab", async () => {
    await add([BRAND, WWW], keyUrl("/a"));
    await noteSighting(records, sightingOf(BRAND, [BRAND, STAGING], false));
    expect((await siteAt(BRAND)).origins).toEqual([BRAND, WWW]);
    await see(BRAND);
    await add([BRAND, WWW], keyUrl("/b"));
    expect(await keysAt(WWW)).toEqual(["allowed /a"]);
  });

  test("looks again only at an origin that brings something of its own", async () => {
    await add([BRAND, WWW], keyUrl("/a"));
    await add([STAGING], keyUrl("/", "blocked"));
    await see(STAGING, WWW);
    const look = vi.fn(async (origin) => seen(origin));
    expect(keyUrlsOf(await confirmSite(records, seen(WWW), look))).toEqual([keyUrl("/a")]);
    expect(look.mock.calls).toEqual([[STAGING]]);
  });

  test("keeps its key URLs when all else is deleted, and leaves no trace without them", async () => {
    await see(STAGING, "https://other.test");
    await add([BRAND, WWW], keyUrl("/a"));
    const { id } = await save([WWW], "draft");
    await check(WWW, "version");
    await records.write((it) => addWatched(it, [{ origin: BRAND }], {}));
    await records.write((it) => saveCheck(it, BRAND, { state: {}, file: fileOf("watched") }));
    await records.write((it) => deleteDraft(it, id));
    await records.write(clearVersions);
    await records.write((it) => removeWatched(it, BRAND));
    expect(await keysAt(BRAND)).toEqual(["allowed /a"]);
    await records.write((it) => changeKeyUrls(it, [WWW], { added: [], removed: [keyUrl("/a")] }));
    expect(await storedRecords()).toEqual(NO_RECORDS);
  });
});

test("two tabs on one draft keep both", async () => {
  const slot = await save([WWW], "first");
  await Promise.all([save([WWW], "one", slot), save([WWW], "two", slot)]);
  expect((await draftsAt(WWW)).sort()).toEqual(["one", "two"]);
});

test("a write that fails halfway changes nothing", async () => {
  const failing = records.write(async (it) => {
    await changeKeyUrls(it, [WWW], { added: [keyUrl("/a")], removed: [] });
    throw new Error("halfway");
  });
  await expect(failing).rejects.toThrow("halfway");
  expect(await storedRecords()).toEqual(NO_RECORDS);
});

test("records of version 1 open whole, and listing them reads no file", async () => {
  await records.read(allSites);
  const database = await openDB("robotscope", 1);
  for (const site of sample.sites) await database.put("sites", site);
  for (const draft of sample.drafts) await database.put("drafts", draft);
  for (const [key, file] of sample.files)
    await database.put("files", { ...file, body: fileOf(file.body).body }, key);
  await database.put("settings", sample.schedule, "schedule");

  const origin = "https://shop.example";
  const opened = vi.spyOn(IDBTransaction.prototype, "objectStore");
  onTestFinished(() => opened.mockRestore());
  expect(await records.read(readWatched)).toMatchObject([{ origin, state: { answer: "open" } }]);
  expect(await records.read(historySize)).toEqual({ sites: 1, bytes: 54 });
  expect(await keysAt(origin)).toEqual(["allowed /boots", "blocked /cart"]);
  expect(new Set(opened.mock.calls.flat())).toEqual(new Set(["sites"]));

  expect(await records.read(listDrafts)).toEqual(sample.drafts);
  expect(await draftsAt(origin)).toEqual(["User-agent: *\nDisallow: /boots\n"]);
  expect(await versionsAt(origin)).toEqual(["User-agent: *\nDisallow: /cart"]);
  expect((await records.read((it) => readWatchedFile(it, origin))).facts.hops).toHaveLength(1);
  expect((await records.read(readSchedule)).everyMinutes).toBe(360);
});

describe("the history", () => {
  const large = (n) => String(n).padEnd(512_000);

  test("keeps the last five versions, and drops the site that was checked longest ago", async () => {
    for (const text of "abcdef") await check("0", text);
    for (let n = 1; n < MAX_SITES; n++) await check(String(n), "a");
    await records.write((it) => extendVersion(it, "0", ++clock));
    await check("new", "a");
    expect(await Promise.all(["0", "1", "2"].map(versionsAt))).toEqual([[..."fedcb"], [], ["a"]]);
    expect((await storedRecords()).files).toHaveLength(MAX_SITES + 4);
  });

  test("makes large sites pay for their room, and keeps the latest change", async () => {
    for (let n = 0; n < 20; n++) await check(`small${n}`, "a".repeat(20_000));
    for (let n = 0; n < 40; n++) {
      await check(`large${n % 4}`, large(n));
      if (n >= 4) expect((await versionsAt(`large${n % 4}`)).slice(0, 2)).toEqual([`${n}`, `${n - 4}`]);
    }
    const { sites, files } = await storedRecords();
    expect(sites).toHaveLength(24);
    expect(files.reduce((sum, { body }) => sum + body.length, 0)).toBeLessThan(6_000_000);
  });

  test("joins the versions of one file, and never those of two", () => {
    const version = (origin, servedBy, text, firstSeen) => ({
      origin,
      servedBy,
      text,
      firstSeen,
      lastSeen: firstSeen,
    });
    const reader = { servedBy: (it) => it.servedBy, haveSameRules: (one, other) => one.text === other.text };
    const versions = [
      version(BRAND, WWW, "b", 4),
      version(BRAND, WWW, "a", 1),
      version(STAGING, WWW, "c", 7),
      version(STAGING, STAGING, "closed", 3),
      version(WWW, WWW, "c", 6),
      version(WWW, WWW, "b", 5),
    ];
    const shown = (origin) =>
      timelineOf(versions, origin, WWW, reader).map((it) => `${it.text} ${it.firstSeen}-${it.lastSeen}`);
    expect(shown(WWW)).toEqual(["c 6-7", "b 4-5", "a 1-1"]);
    expect(shown(BRAND)).toEqual(shown(WWW));
    expect(shown(STAGING)).toEqual(["c 7-7", "closed 3-3"]);
  });
});
