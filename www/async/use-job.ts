import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { Job, type JobState } from "./job";

/** Draws the component again whenever the job's state changes. */
export function useJobState<T, Progress>(job: Job<T, Progress>): JobState<T, Progress> {
  const [, redraw] = useReducer<number, void>((draws) => draws + 1, 0);
  const { state } = job;
  useLayoutEffect(() => {
    if (job.state !== state) redraw();
    return job.subscribe(redraw);
  }, [job]);
  return state;
}

/** A job of the component's own, for work that the user starts. It is cancelled with the component. */
export function useJob<T, Progress = never>(): Job<T, Progress> {
  const [job] = useState(() => new Job<T, Progress>());
  useJobState(job);
  useLayoutEffect(() => () => job.cancel(), []);
  return job;
}
