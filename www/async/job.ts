export type JobState<T, Progress = never> =
  | { status: "idle" }
  | {
      status: "loading";
      /** The last result, for a view that marks it as out of date. A failure clears it. */
      previous?: T;
      progress?: Progress;
    }
  | { status: "ready"; value: T }
  | { status: "failed"; error: unknown };

/** `signal` aborts when the task is cancelled or replaced, even after it has finished. */
export type Task<T, Progress = never> = (
  signal: AbortSignal,
  reportProgress: (progress: Progress) => void,
) => T | Promise<T>;

/** Runs one task at a time. Only the latest may change the state, and its failure is never lost. */
export class Job<T, Progress = never> {
  #state: JobState<T, Progress> = { status: "idle" };
  #controller: AbortController | undefined;
  readonly #listeners = new Set<() => void>();

  get state(): JobState<T, Progress> {
    return this.#state;
  }

  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Replaces the earlier task. Resolves to the result, or to `undefined` if it failed or was dropped. */
  async run(task: Task<T, Progress>): Promise<T | undefined> {
    const earlier = this.#controller;
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const previous = latestValue(this.#state);
    this.#set({ status: "loading", previous });
    earlier?.abort();
    const reportProgress = (progress: Progress): void => {
      if (!signal.aborted && this.#state.status === "loading") {
        this.#set({ status: "loading", previous, progress });
      }
    };
    try {
      const value = await task(signal, reportProgress);
      if (signal.aborted) return undefined;
      this.#set({ status: "ready", value });
      return value;
    } catch (error) {
      if (signal.aborted) return undefined;
      console.error(error);
      this.#set({ status: "failed", error });
      return undefined;
    }
  }

  /** Drops the task, and its result with it. */
  cancel(): void {
    const controller = this.#controller;
    this.#controller = undefined;
    if (this.#state.status !== "idle") this.#set({ status: "idle" });
    controller?.abort();
  }

  #set(state: JobState<T, Progress>): void {
    this.#state = state;
    for (const listener of this.#listeners) listener();
  }
}

/** The result or, while the next one is loading, the one before. */
export function latestValue<T, Progress>(state: JobState<T, Progress>): T | undefined {
  if (state.status === "loading") return state.previous;
  return state.status === "ready" ? state.value : undefined;
}
