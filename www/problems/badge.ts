import type { Audit } from "../engine/core";
import type { Translator } from "../i18n/translator";
import type { Badge } from "../ui/tabs";

/** For the Problems tab, in the popup and the workbench. */
export function problemsBadge(t: Translator, { count, severity, complete }: Audit): Badge {
  const tone = severity === "error" ? "error" : "warning";
  if (complete) return { text: count, tone: severity && tone, label: t("problems.count", { count }) };
  return { text: count > 0 ? `${count}+` : "?", tone, label: t("problems.countCutShort", { count }) };
}
