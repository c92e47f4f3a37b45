import type { Audit, PlatformChoice, Site } from "../../../../www/engine/core";

const audits = new WeakMap<Site, { choice: PlatformChoice; audit: Audit }>();

/** Made once for a file and its platform: the tab's count and the section share it, for every URL and crawler. */
export function auditOf(site: Site, choice: PlatformChoice): Audit {
  const known = audits.get(site);
  const audit = known?.choice === choice ? known.audit : site.audit(choice);
  audits.set(site, { choice, audit });
  return audit;
}
