import type { JSX } from "preact";
import { ProblemCount } from "../../../../www/problems/problem-count";
import type { CheckProps } from "../../check";
import { auditOf } from "./audit";

export function ProblemsBadge({ check: { site } }: CheckProps): JSX.Element | null {
  return site.hasFile ? <ProblemCount audit={auditOf(site)} /> : null;
}
