import { useCallback, useState } from "preact/hooks";
import type { Source } from "../../engine/core";
import type { ReportPart } from "../report/compile";
import { TABS } from "../tabs";
import type { TabOutput } from "./tab-host";

const IN_REPORT_ORDER = TABS.flatMap(({ id, report }) =>
  report ? [{ id, position: report.position }] : [],
).sort((a, b) => a.position - b.position);

export interface TabOutputs {
  badgeOf(id: string): TabOutput["badge"];
  reportParts: ReportPart[];
  /** The tabs that have no answer, because of an error. */
  failed: Source[];
  onOutput(id: string, output: TabOutput): void;
}

/** Collects the tabs' badges and report parts, which are drawn outside their panels. */
export function useTabOutputs(): TabOutputs {
  const [outputs, setOutputs] = useState<Record<string, TabOutput>>({});
  return {
    badgeOf: (id) => outputs[id]?.badge,
    reportParts: IN_REPORT_ORDER.map(({ id }) => outputs[id]?.reportPart ?? { status: "loading" }),
    failed: TABS.map(({ id }) => id).filter((id) => outputs[id]?.badge === "failed"),
    onOutput: useCallback((id, output) => setOutputs((last) => ({ ...last, [id]: output })), []),
  };
}
