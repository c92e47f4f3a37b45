import type { GapsView, Problems, Site } from "../../../../www/engine/core";

export interface Audit {
  problems: Problems;
  gaps: GapsView;
}

const FINDINGS_PER_CODE = 50;

const audits = new WeakMap<Site, Audit>();

/** Made once a file: the tab's count and the section share it, for every URL and crawler. */
export function auditOf(site: Site): Audit {
  const audit = audits.get(site) ?? { problems: site.problems(FINDINGS_PER_CODE), gaps: site.gaps() };
  audits.set(site, audit);
  return audit;
}

export function isComplete({ problems, gaps }: Audit): boolean {
  return problems.complete && gaps.complete;
}

/** The cards that ask for attention. Notes do not. */
export function problemCount({ problems, gaps }: Audit): number {
  return problems.rows.filter((row) => row.severity !== "note").length + gaps.groupCount;
}
