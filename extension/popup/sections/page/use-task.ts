import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Site } from "../../../../www/engine/core";
import type { Check } from "../../check";

/** `show` publishes a result so far. */
export type Work<T> = (show: (partial: T) => void) => Promise<T>;

export class Task<T> {
  value: T | undefined;
  state: "idle" | "busy" | "done" | "failed" = "idle";
  readonly listeners = new Set<() => void>();

  /** Does nothing while earlier work runs. */
  run(work: Work<T>): void {
    if (this.state === "busy") return;
    this.#set("busy", this.value);
    work((partial) => this.#set("busy", partial)).then(
      (value) => this.#set("done", value),
      (error: Error) => {
        if (error.name !== "AbortError") console.error(error);
        this.#set("failed", this.value);
      },
    );
  }

  #set(state: Task<T>["state"], value: T | undefined): void {
    this.state = state;
    this.value = value;
    for (const listener of this.listeners) listener();
  }
}

const tasks = new WeakMap<Site, Map<string, unknown>>();

/**
 * Work that all components share and that outlasts them, until robots.txt is fetched again.
 * `key` must hold all else that the result depends on, so that a late one is never shown for another.
 */
export function useTask<T>({ site }: Check, key: unknown[], atOnce?: Work<T>): Task<T> {
  const ofSite = tasks.get(site) ?? new Map<string, unknown>();
  const name = JSON.stringify(key);
  const task = (ofSite.get(name) ?? new Task()) as Task<T>;
  tasks.set(site, ofSite.set(name, task));
  const [, redraw] = useReducer<number, void>((renders) => renders + 1, 0);
  useLayoutEffect(() => {
    const listener = (): void => redraw();
    task.listeners.add(listener);
    return () => task.listeners.delete(listener);
  }, [task]);
  useLayoutEffect(() => {
    if (atOnce && task.state === "idle") task.run(atOnce);
  });
  return task;
}
