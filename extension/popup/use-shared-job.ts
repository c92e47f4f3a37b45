import { useLayoutEffect } from "preact/hooks";
import { Job, type JobState, latestValue, type Task } from "../../www/async/job";
import { useJobState } from "../../www/async/use-job";
import type { Site } from "../../www/engine/core";
import type { Check } from "./check";

export interface SharedJob<T> {
  status: JobState<T>["status"];
  /** The result or, while loading, the partial or the previous one. Never set after a failure. */
  value: T | undefined;
  /** Does nothing while a task is running. The task reports partial results as its progress. */
  run(task: Task<T, T>): void;
  /** Runs the last task again. */
  retry(): void;
}

interface Entry<T> {
  job: Job<T, T>;
  lastTask?: Task<T, T>;
}

const entriesBySite = new WeakMap<Site, Map<string, unknown>>();

function entryFor<T>({ site, signal }: Check, key: string): Entry<T> {
  const entries = entriesBySite.get(site) ?? new Map<string, unknown>();
  if (!entries.has(key)) {
    const job = new Job<T, T>();
    signal.addEventListener("abort", () => job.cancel());
    entriesBySite.set(site, entries.set(key, { job }));
  }
  return entries.get(key) as Entry<T>;
}

/**
 * A job that components share and that outlasts them, until robots.txt is fetched again.
 * `key` must hold everything else that the result depends on. `firstTask` starts without a click.
 */
export function useSharedJob<T>(check: Check, key: unknown[], firstTask?: Task<T, T>): SharedJob<T> {
  const entry = entryFor<T>(check, JSON.stringify(key));
  const { job } = entry;
  const state = useJobState(job);
  const run = (task: Task<T, T> | undefined): void => {
    if (!task || job.state.status === "loading" || check.signal.aborted) return;
    entry.lastTask = task;
    void job.run(task);
  };
  useLayoutEffect(() => {
    if (job.state.status === "idle") run(firstTask);
  });
  const partial = state.status === "loading" ? state.progress : undefined;
  return {
    status: state.status,
    value: partial ?? latestValue(state),
    run,
    retry: () => run(entry.lastTask),
  };
}
