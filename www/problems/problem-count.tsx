import type { JSX } from "preact";
import type { Audit } from "../engine/core";
import { useT } from "../i18n/context";
import { TabCount } from "../ui/tabs";

/** Beside the Problems tab's name, in the popup and the workbench. */
export function ProblemCount({ audit: { count, severity, complete } }: { audit: Audit }): JSX.Element {
  const t = useT();
  if (!complete) {
    return (
      <TabCount
        tone={severity === "error" ? "error" : "warning"}
        label={t("problems.countCutShort", { count })}
      >
        {count > 0 ? `${count}+` : "?"}
      </TabCount>
    );
  }
  return (
    <TabCount tone={severity === "note" ? undefined : severity} label={t("problems.count", { count })}>
      {count}
    </TabCount>
  );
}
