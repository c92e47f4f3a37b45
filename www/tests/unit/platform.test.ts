import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { Records } from "../../record/database";
import { exportRecords } from "../../record/export";
import { importRecords, isExport } from "../../record/import";
import { isPlatformChoice, platformOf, savePlatform } from "../../record/platform";
import { findSite } from "../../record/sites";
import sample from "./fixtures/platform-v1.json";

const SHOP = "https://shop.example";
const records = new Records([]);
const save = (choice) => records.write((it) => savePlatform(it, [SHOP], choice));
const stored = () => records.read((it) => findSite(it, SHOP));

test("a correction of the platform is exported and imported, and leaves no record once it is taken back", async () => {
  await save(sample);
  const file = JSON.parse(JSON.stringify(await records.read((it) => exportRecords(it, {}))));
  await save({ ownsBlock: false });
  expect(await stored()).toBeUndefined();

  expect(isExport(file, () => true)).toBe(true);
  await records.write((it) => importRecords(it, file));
  expect(platformOf(await stored())).toEqual(sample);
  await save({ platform: "wix" });
  await records.write((it) => importRecords(it, file));
  expect(platformOf(await stored())).toEqual({ platform: "wix" });
});

test.each([null, "wix", [], { platform: "nope" }, { ownsBlock: 1 }])("%j is no correction", (value) => {
  expect(isPlatformChoice(value)).toBe(false);
});
