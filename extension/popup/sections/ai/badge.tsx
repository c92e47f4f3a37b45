import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import { TabCount } from "../../../../www/ui/tabs";
import type { CheckProps } from "../../check";
import { aiReportOf } from "./ai-report";

export function AiBadge({ check }: CheckProps): JSX.Element | null {
  const t = useT();
  const report = aiReportOf(check);
  if (!report) return null;
  const { allowed, total } = report;
  return (
    <TabCount label={t("ai.allowedHere", { allowed, total })}>
      {allowed}/{total}
    </TabCount>
  );
}
