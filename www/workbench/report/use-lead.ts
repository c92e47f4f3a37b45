import { createContext } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { pause } from "../../async/pause";
import { type Async, useAsync } from "../../async/use-async";
import type { LeadAnswer, Source } from "../../engine/core";
import type { LeadEvidence } from "../../engine/worker/lead";
import { draftFailure, isBehind } from "../state/sides";
import type { TabProps } from "../tabs/tab";

/** An answer that took less is not worth putting off. */
const QUICK_MS = 100;
const MAX_WAIT_MS = 3000;

/** It stays `undefined` until something shows it. */
export type LeadState = Async<LeadAnswer | undefined>;

/** Not among the tabs' props, so that a new answer draws only what shows it. */
export const LeadContext = createContext<LeadState | undefined>(undefined);

/** Asks for the conclusion and the lead findings, but only while they are shown. */
export function useLead(
  {
    files,
    reviewContext,
    pages,
    reporting,
  }: Pick<TabProps, "files" | "reviewContext" | "pages" | "reporting">,
  evidence: LeadEvidence,
  failed: Source[],
  isShown: boolean,
): LeadState {
  const inputs = useMemo(() => ({}), [files, reviewContext, pages.read, evidence, failed.join()]);
  const last = useRef<{ inputs: object; answer: LeadAnswer; draft: string; took: number }>();
  const isDue =
    (isShown || reporting) && pages.reading.status !== "loading" && evidence.missingList !== "loading";
  return useAsync(
    async (signal) => {
      if (last.current?.inputs === inputs) return last.current.answer;
      if (!isDue) return undefined;
      // The editor shares the worker, so slow work waits for a longer pause in typing.
      const { draft = files.draft, took = 0 } = last.current ?? {};
      if (draft !== files.draft && took > QUICK_MS && !reporting)
        await pause(Math.min(4 * took, MAX_WAIT_MS));
      signal.throwIfAborted();
      const started = performance.now();
      const isOutdated = draftFailure(files.sides) !== undefined;
      const request = { ...evidence, failed, isOutdated, isDraftBehind: isBehind(files.sides) };
      const answer = await files.ask.lead(request, reviewContext, pages.read);
      last.current = { inputs, answer, draft: files.draft, took: performance.now() - started };
      return answer;
    },
    [isDue, inputs],
  );
}
