import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import { TabCount } from "../../../../www/ui/tabs";
import type { CheckProps } from "../../check";
import { auditOf, isComplete, problemCount } from "./audit";

export function ProblemsBadge({ check }: CheckProps): JSX.Element | null {
  const t = useT();
  if (!check.site.hasFile) return null;
  const audit = auditOf(check.site);
  const count = problemCount(audit);
  const complete = isComplete(audit);
  if (count === 0 && complete) return <TabCount label={t("problems.count", { count })}>0</TabCount>;
  const tone = audit.problems.rows[0]?.severity === "error" ? "error" : "warning";
  return (
    <TabCount tone={tone} label={t(complete ? "problems.count" : "problems.countCutShort", { count })}>
      {complete ? count : count > 0 ? `${count}+` : "?"}
    </TabCount>
  );
}
