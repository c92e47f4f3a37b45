import { useEffect, useRef, useState } from "preact/hooks";
import type { JobState, Task } from "../../../async/job";
import { useJob } from "../../../async/use-job";
import type { Engine } from "../../../engine/engine";
import type { HeldList } from "../../../engine/worker/lists";

/** A list in the worker, with whatever a tab knows about where it came from. */
export interface ListSource {
  list: HeldList;
}

/** Gives the new list, a message that says why the input was refused, or nothing. */
export type LoadTask<Source, Progress> = Task<Source | string | undefined, Progress>;

export interface ListLoader<Source, Progress> {
  /** The last list that was loaded. It stays when an input is refused, and goes when loading fails. */
  source: Source | undefined;
  state: JobState<boolean, Progress>;
  refusal: string | undefined;
  setRefusal(message: string | undefined): void;
  /** Resolves to whether there is a new list. */
  load(task: LoadTask<Source, Progress>): Promise<boolean>;
  retry(): void;
  cancel(): void;
  clear(): void;
}

/** A failure is only logged: no answer depends on it, and a crashed worker holds nothing to free. */
export function release(engine: Engine, id: number): void {
  engine.lists.release(id).catch(console.warn);
}

/** Holds one list at a time, and frees it in the worker when it is replaced or no longer wanted. */
export function useListLoader<Source extends ListSource, Progress>(
  engine: Engine,
): ListLoader<Source, Progress> {
  const job = useJob<boolean, Progress>();
  const [held, setHeld] = useState<{ source: Source; engine: Engine }>();
  const [refusal, setRefusal] = useState<string>();
  const lastTask = useRef<LoadTask<Source, Progress>>();
  useEffect(() => () => held && release(held.engine, held.source.list.id), [held]);
  useEffect(() => () => job.cancel(), [engine.workerId]);

  const load = async (task: LoadTask<Source, Progress>): Promise<boolean> => {
    lastTask.current = task;
    setRefusal(undefined);
    const isNew = await job.run(async (signal, reportProgress) => {
      const loaded = await task(signal, reportProgress);
      if (signal.aborted && typeof loaded === "object") release(engine, loaded.list.id);
      signal.throwIfAborted();
      if (typeof loaded === "object") setHeld({ source: loaded, engine });
      else setRefusal(loaded);
      return typeof loaded === "object";
    });
    if (job.state.status === "failed") setHeld(undefined);
    return isNew ?? false;
  };
  return {
    // A restarted worker has lost the list.
    source: held?.engine.workerId === engine.workerId ? held.source : undefined,
    state: job.state,
    refusal,
    setRefusal,
    load,
    retry: () => void (lastTask.current && load(lastTask.current)),
    cancel: () => job.cancel(),
    clear: () => setHeld(undefined),
  };
}
