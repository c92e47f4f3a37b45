import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type DraftSlot, saveDraft } from "./draft-store";
import type { Storage } from "./host";
import type { Project } from "./project";

const DELAY_MS = 250;

export type SaveState = "saving" | "saved" | "failed";

export interface SaveStatus {
  /** Absent until there has been something to save. */
  state: SaveState | undefined;
  slot: DraftSlot;
}

/** Saves the latest project, one write at a time. */
class Autosaver {
  #unsaved: Project | undefined;
  #writing = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly storage: Storage,
    private slot: DraftSlot,
    private readonly onChange: (saved: SaveStatus) => void,
  ) {}

  get hasUnsaved(): boolean {
    return this.#unsaved !== undefined;
  }

  schedule(project: Project): void {
    if (!this.hasUnsaved) this.onChange({ state: "saving", slot: this.slot });
    this.#unsaved = project;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), DELAY_MS);
  }

  async flush(): Promise<void> {
    if (this.#writing || !this.#unsaved) return;
    this.#writing = true;
    try {
      while (this.#unsaved) {
        const project: Project = this.#unsaved;
        this.slot = await saveDraft(this.storage, this.slot, project);
        if (this.#unsaved === project) this.#unsaved = undefined;
      }
      this.onChange({ state: "saved", slot: this.slot });
    } catch {
      this.onChange({ state: "failed", slot: this.slot });
    } finally {
      this.#writing = false;
    }
  }
}

/** Saves `project` whenever it changes, unless it is still the `stored` one. */
export function useAutosave(
  storage: Storage,
  slot: DraftSlot,
  stored: Project | undefined,
  project: Project,
): SaveStatus {
  const [saved, setSaved] = useState<SaveStatus>({ state: slot.savedAt ? "saved" : undefined, slot });
  const [saver] = useState(() => new Autosaver(storage, slot, setSaved));
  useLayoutEffect(() => {
    if (project !== stored) saver.schedule(project);
  }, [project]);
  useEffect(() => {
    const leave = (event: BeforeUnloadEvent): void => {
      if (!saver.hasUnsaved) return;
      saver.flush();
      event.preventDefault();
    };
    addEventListener("beforeunload", leave);
    return () => {
      removeEventListener("beforeunload", leave);
      saver.flush();
    };
  }, [saver]);
  return saved;
}
