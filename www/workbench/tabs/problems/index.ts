import { problemsBadge } from "../../../problems/badge";
import type { Tab } from "../tab";
import { ProblemsPanel } from "./panel";
import { problemsSection } from "./report-section";
import { type AuditModel, type DraftAudit, useAudit } from "./use-audit";

export const problemsTab: Tab<DraftAudit, AuditModel> = {
  id: "problems",
  label: "workbench.tab.problems",
  useModel: useAudit,
  Panel: ProblemsPanel,
  badge: (audit, t) => (audit.isClear ? undefined : problemsBadge(t, audit)),
  report: { position: 70, section: (audit, t) => problemsSection(t, audit) },
};
