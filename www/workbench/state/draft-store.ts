import type { Storage } from "./host";
import { fieldsOf, isBlank, type Project, readProject } from "./project";

/** Version 1 stores `{ version, savedAt, work }`, where `work` is the project. */
const VERSION = 1;
const PREFIX = "draft:";

/** Where a project is kept. A site's draft has its origin for an id; any other has a random one. */
export interface DraftSlot {
  id: string;
  /** When the copy that this browser tab last read or wrote was saved. */
  savedAt?: number;
}

export interface SavedDraft extends DraftSlot {
  savedAt: number;
  project: Project;
}

export function newSlot(): DraftSlot {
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

/** If another browser tab has written to the slot since, the project goes to a new slot so that both survive. */
export async function saveDraft(storage: Storage, slot: DraftSlot, project: Project): Promise<DraftSlot> {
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
