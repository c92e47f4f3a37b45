import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import { problemsBadge } from "../../../../www/problems/badge";
import { TabCount } from "../../../../www/ui/tabs";
import type { CheckProps } from "../../check";
import { auditOf } from "./audit";

export function ProblemsBadge({ check: { site } }: CheckProps): JSX.Element | null {
  const t = useT();
  if (!site.hasFile) return null;
  const { text, ...look } = problemsBadge(t, auditOf(site));
  return <TabCount {...look}>{text}</TabCount>;
}
