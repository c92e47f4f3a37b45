import type { Storage } from "./host";
import { fieldsOf, isBlank, type Project, readProject } from "./project";

/** Version 1 stores `{ version, savedAt, work }`, where `work` is the project. */
const VERSION = 1;
const PREFIX = "draft:";

/** Where a project is kept. A site's draft has its origin for an id; any other has a random one. */
export interface Slot {
  id: string;
  /** Of the copy that this tab last read or wrote. */
  savedAt?: number;
}

export interface SavedDraft extends Slot {
  savedAt: number;
  project: Project;
}

export function newSlot(): Slot {
  return { id: crypto.getRandomValues(new Uint32Array(3)).join("-") };
}

function readDraft(id: string, stored: unknown): SavedDraft | undefined {
  const { version, savedAt, work } = fieldsOf(stored);
  const project = version === VERSION ? readProject(work) : undefined;
  return project && typeof savedAt === "number" ? { id, savedAt, project } : undefined;
}

/** `unreadable` is a draft of a newer version, or a damaged one. It is left as it is. */
export async function loadDraft(
  storage: Storage,
  id: string,
): Promise<SavedDraft | "unreadable" | undefined> {
  const stored = await storage.get(PREFIX + id);
  return stored === undefined ? undefined : (readDraft(id, stored) ?? "unreadable");
}

/** The latest first. */
export async function listDrafts(storage: Storage): Promise<SavedDraft[]> {
  const stored = (await storage.entries()).filter(([key]) => key.startsWith(PREFIX));
  const drafts = stored.flatMap(([key, value]) => readDraft(key.slice(PREFIX.length), value) ?? []);
  return drafts.sort((a, b) => b.savedAt - a.savedAt);
}

export function deleteDraft(storage: Storage, id: string): Promise<void> {
  return storage.delete(PREFIX + id);
}

/** Never overwrites what this tab has not seen: the project then goes to a new slot. */
export async function saveDraft(storage: Storage, slot: Slot, project: Project): Promise<Slot> {
  const key = PREFIX + slot.id;
  const isOurs = (stored: unknown): boolean =>
    stored === undefined || (slot.savedAt !== undefined && fieldsOf(stored).savedAt === slot.savedAt);
  if (isBlank(project) && slot.id === project.origin) {
    if (isOurs(await storage.get(key))) await storage.delete(key);
    return { id: slot.id };
  }
  const savedAt = Math.max(Date.now(), (slot.savedAt ?? 0) + 1);
  let written = false;
  await storage.update(key, (stored) => {
    written = isOurs(stored);
    return written ? { version: VERSION, savedAt, work: project } : stored;
  });
  return written ? { id: slot.id, savedAt } : saveDraft(storage, newSlot(), project);
}
