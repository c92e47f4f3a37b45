import type { Audit, Site } from "../../../../www/engine/core";

const audits = new WeakMap<Site, Audit>();

/** Made once a file: the tab's count and the section share it, for every URL and crawler. */
export function auditOf(site: Site): Audit {
  const audit = audits.get(site) ?? site.audit({});
  audits.set(site, audit);
  return audit;
}
