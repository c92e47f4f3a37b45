import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BulkSummary, Question } from "../../../engine/workbench";
import type { PanelProps } from "../tab";

export interface Result {
  summary: BulkSummary;
  judgedBy: "live" | "draft";
}

export interface Judging {
  /** The last complete one, which may be for an earlier draft. */
  result: Result | undefined;
  state: "current" | "judging" | "stopped";
  judged: number;
  cancel(): void;
  resume(): void;
  /** The result for the present draft, even while the tab is hidden. */
  current(): Promise<Result | undefined>;
}

interface Run {
  wanted: object;
  /** Nothing if the run was dropped. */
  result?: Promise<Result | undefined>;
}

/** Judges a list whenever the draft, the question or `round` changes. */
export function useJudging(panel: PanelProps, id: number, question: Question, round: number): Judging {
  const { engine, revision, edited, active } = panel;
  const wanted = useMemo(() => ({}), [revision, edited, question, round]);
  const [answered, setAnswered] = useState<{ wanted: object; result: Result }>();
  const [stopped, setStopped] = useState<object>();
  const [judged, setJudged] = useState(0);
  const latestRun = useRef<Run>();

  const judge = async (run: Run): Promise<Result | undefined> => {
    setJudged(0);
    const judgedBy = await engine.lists.begin(id, question, edited);
    while (latestRun.current === run) {
      const step = await engine.lists.step(id);
      if (step === undefined) break;
      if (typeof step === "number") {
        setJudged(step);
        continue;
      }
      // Even after a cancel: the rows that the worker now hands out belong to this summary.
      const result = { summary: step, judgedBy };
      setAnswered({ wanted, result });
      return result;
    }
    return undefined;
  };

  const join = (): Run["result"] => {
    if (latestRun.current?.wanted !== wanted) {
      const run: Run = { wanted };
      latestRun.current = run;
      run.result = judge(run);
    }
    return latestRun.current.result;
  };
  const latestJoin = useRef<typeof join>();
  latestJoin.current = join;
  useEffect(
    () => () => {
      latestJoin.current = undefined;
    },
    [],
  );
  const current = async (): Promise<Result | undefined> => {
    let result = answered?.wanted === wanted ? answered.result : undefined;
    // An edit or a change of tab drops the run.
    while (!result && latestJoin.current) result = await latestJoin.current();
    return result ?? answered?.result;
  };

  const state = answered?.wanted === wanted ? "current" : stopped === wanted ? "stopped" : "judging";
  useEffect(() => {
    if (state !== "judging" || !active) return;
    join();
    return () => {
      latestRun.current = undefined;
    };
  }, [wanted, state, active]);

  return {
    result: answered?.result,
    state,
    judged,
    cancel: () => setStopped(wanted),
    resume: () => setStopped(undefined),
    current,
  };
}
