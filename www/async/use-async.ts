import { type Inputs, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type JobState, latestValue, type Task } from "./job";
import { useJob } from "./use-job";

export type Async<T, Progress = never> = Exclude<JobState<T, Progress>, { status: "idle" }> & {
  retry(): void;
};

/** Runs `task` whenever `inputs` change. A result is `ready` only for the inputs that it was made from. */
export function useAsync<T, Progress = never>(task: Task<T, Progress>, inputs: Inputs): Async<T, Progress> {
  const job = useJob<T, Progress>();
  const [attempt, setAttempt] = useState(0);
  const request = useMemo(() => ({}), [...inputs, attempt]);
  const started = useRef<object>();
  useEffect(() => {
    started.current = request;
    void job.run(task);
  }, [request]);

  const { state } = job;
  const isCurrent = started.current === request;
  return useMemo(() => {
    const retry = (): void => setAttempt((last) => last + 1);
    if (isCurrent && state.status !== "idle") return { ...state, retry };
    return { status: "loading", previous: latestValue(state), retry };
  }, [state, isCurrent]);
}
