import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import { TabCount } from "../../../../www/ui/tabs";
import type { CheckProps } from "../../check";
import { aiCrawlers, countAllowed } from "./ai-crawlers";

export function AiBadge({ check }: CheckProps): JSX.Element | null {
  const t = useT();
  const { allowed, total } = countAllowed(aiCrawlers(check));
  if (total === 0) return null;
  return (
    <TabCount label={t("ai.allowedHere", { allowed, total })}>
      {allowed}/{total}
    </TabCount>
  );
}
