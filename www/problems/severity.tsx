import { CircleX, Info, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { Severity } from "../engine/core";
import { useT } from "../i18n/context";
import "./severity.css";

const ICONS = { error: CircleX, warning: TriangleAlert, note: Info };

/** A severity as word, icon and colour. */
export function SeverityLabel({ severity }: { severity: Severity }): JSX.Element {
  const t = useT();
  const Icon = ICONS[severity];
  return (
    <span class="severity-label" data-tone={severity}>
      <Icon size={14} aria-hidden="true" />
      {t(`severity.${severity}`)}
    </span>
  );
}
