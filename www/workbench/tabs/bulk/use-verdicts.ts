import { useMemo, useState } from "preact/hooks";
import { type Async, useAsync } from "../../../async/use-async";
import type { BulkOptions, BulkSummary, JudgedBy } from "../../../engine/core";
import type { TabProps } from "../tab";
import type { ListSource } from "./use-list-loader";

export interface ListVerdicts<Source = ListSource> {
  source: Source;
  summary: BulkSummary;
  judgedBy: JudgedBy;
  chosenOrigin: string | undefined;
}

export interface VerdictRun<Source = ListSource> {
  /** Ready with `undefined` if there is no list. Its progress is the number of URLs judged. */
  state: Async<ListVerdicts<Source> | undefined, number>;
  /** The user has stopped it. It stays `loading` until it is resumed or something changes. */
  stopped: boolean;
  stop(): void;
  resume(): void;
}

/** Judges a list whenever the files, the options or `hostRounds` change, but only while the verdicts are shown. */
export function useVerdicts<Source extends ListSource>(
  { engine, files, active, reporting, pages }: TabProps,
  source: Source | undefined,
  bulkOptions: BulkOptions,
  hostRounds: number,
): VerdictRun<Source> {
  // A staging site that is closed on purpose sets the draft aside.
  const { expected, keyPages } = pages.read;
  const inputs = useMemo(
    () => ({}),
    [source, files, bulkOptions, hostRounds, expected.length, expected.length && keyPages],
  );
  const [finished, setFinished] = useState<{ inputs: object; verdicts: ListVerdicts<Source> }>();
  const [stoppedAt, setStoppedAt] = useState<object>();
  const isFinished = finished?.inputs === inputs;
  const stopped = !isFinished && stoppedAt === inputs;
  const isDue = !isFinished && (reporting || (active && !stopped));

  const run = useAsync<void, number>(
    async (signal, reportProgress) => {
      if (!source || !isDue) return;
      const { id } = source.list;
      const { chosenOrigin } = bulkOptions;
      try {
        const judgedBy = await files.ask.lists.begin(id, bulkOptions, files.edited, pages.read);
        while (!signal.aborted) {
          const step = await engine.lists.step(id);
          if (step === undefined) throw new Error("No run was begun");
          // Kept even if the run was dropped meanwhile, since the worker's rows now belong to this summary.
          if (typeof step === "object")
            return setFinished({ inputs, verdicts: { source, summary: step, judgedBy, chosenOrigin } });
          reportProgress(step);
        }
      } catch (error) {
        if (!signal.aborted) setFinished(undefined);
        throw error;
      }
    },
    [inputs, isDue],
  );

  const { retry } = run;
  const verdicts = finished?.verdicts.source === source ? finished?.verdicts : undefined;
  const currentState = (): VerdictRun<Source>["state"] => {
    if (run.status === "failed") return run;
    if (!source || isFinished) return { status: "ready", value: verdicts, retry };
    return {
      status: "loading",
      previous: verdicts,
      progress: run.status === "loading" ? run.progress : undefined,
      retry,
    };
  };
  return {
    state: currentState(),
    stopped,
    stop: () => setStoppedAt(inputs),
    resume: () => setStoppedAt(undefined),
  };
}
