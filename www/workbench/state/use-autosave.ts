import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Slot, saveDraft } from "./draft-store";
import type { Storage } from "./host";
import type { Project } from "./project";

const DELAY_MS = 250;

export type SaveState = "saving" | "saved" | "failed";

interface Saved {
  /** Absent until there has been something to save. */
  state: SaveState | undefined;
  slot: Slot;
}

/** Saves the latest work, one write at a time. */
class Autosaver {
  #unsaved: Project | undefined;
  #writing = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly storage: Storage,
    private slot: Slot,
    private readonly tell: (saved: Saved) => void,
  ) {}

  get hasUnsaved(): boolean {
    return this.#unsaved !== undefined;
  }

  schedule(project: Project): void {
    if (!this.hasUnsaved) this.tell({ state: "saving", slot: this.slot });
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
      this.tell({ state: "saved", slot: this.slot });
    } catch {
      this.tell({ state: "failed", slot: this.slot });
    } finally {
      this.#writing = false;
    }
  }
}

/** Keeps `work` in storage whenever it is not `stored`, the work that was there at the start. */
export function useAutosave(
  storage: Storage,
  slot: Slot,
  stored: Project | undefined,
  project: Project,
): Saved {
  const [saved, setSaved] = useState<Saved>({ state: slot.savedAt ? "saved" : undefined, slot });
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
