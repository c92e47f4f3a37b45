import { expect, test } from "vitest";
import { listDrafts, loadDraft, saveDraft } from "../../workbench/state/draft-store";
import { toBytes } from "../../workbench/state/file-text";
import sample from "../workbench/fixtures/draft-v1.json";

const ORIGIN = "https://shop.example";
const KEY = `draft:${ORIGIN}`;

function storageWith(stored) {
  const map = new Map([[KEY, stored]]);
  return {
    get: async (key) => map.get(key),
    update: async (key, change) => void map.set(key, change(map.get(key))),
    delete: async (key) => void map.delete(key),
    entries: async () => [...map],
  };
}

test("a draft of version 1 opens, byte for byte", async () => {
  const { project } = await loadDraft(storageWith(sample), ORIGIN);
  expect(project).toEqual(sample.work);
  expect(Buffer.from(toBytes(project.draft)).toString("latin1")).toBe(
    "\xef\xbb\xbfUser-agent: *\r\nDisallow: /caf\xe9\r\n",
  );
});

test("a draft of a newer version is neither read, overwritten nor deleted", async () => {
  const newer = { ...sample, version: 2 };
  const storage = storageWith(newer);
  expect(await loadDraft(storage, ORIGIN)).toBe("unreadable");
  expect((await saveDraft(storage, { id: ORIGIN }, sample.work)).id).not.toBe(ORIGIN);
  await saveDraft(storage, { id: ORIGIN }, { origin: ORIGIN, expectations: [], shared: false });
  expect(await storage.get(KEY)).toBe(newer);
});

test("two tabs on one site keep both drafts", async () => {
  const storage = storageWith(sample);
  const slot = await loadDraft(storage, ORIGIN);
  await saveDraft(storage, slot, { ...slot.project, draft: "one" });
  await saveDraft(storage, slot, { ...slot.project, draft: "two" });
  expect((await listDrafts(storage)).map(({ project }) => project.draft).sort()).toEqual(["one", "two"]);
});
