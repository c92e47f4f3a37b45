import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import { problemsBadge } from "../../../../www/problems/badge";
import { TabCount } from "../../../../www/ui/tabs";
import type { CheckProps } from "../../check";
import { auditOf } from "./audit";
import { usePlatform } from "./use-platform";

export function ProblemsBadge({ check }: CheckProps): JSX.Element | null {
  const t = useT();
  const platform = usePlatform(check);
  if (!check.site.hasFile || !platform) return null;
  const { text, ...look } = problemsBadge(t, auditOf(check.site, platform.choice));
  return <TabCount {...look}>{text}</TabCount>;
}
