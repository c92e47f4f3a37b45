import type { Tab } from "../tab";
import { ProblemsPanel } from "./panel";
import { problemsSection } from "./report-section";
import { type Audit, type AuditModel, useAudit } from "./use-audit";

export const problemsTab: Tab<Audit, AuditModel> = {
  id: "problems",
  label: "workbench.tab.problems",
  useModel: useAudit,
  Panel: ProblemsPanel,
  badge({ problems, gaps }) {
    const faults = problems.rows.filter((row) => row.severity !== "note");
    const count = faults.reduce((sum, row) => sum + row.count, gaps.groupCount);
    return count > 0
      ? { text: count, tone: faults[0]?.severity === "error" ? "error" : "warning" }
      : undefined;
  },
  report: { position: 90, section: ({ problems, gaps }, t) => problemsSection(t, problems, gaps) },
};
