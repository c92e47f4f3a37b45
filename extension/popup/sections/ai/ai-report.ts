import type { AiReport, Site } from "../../../../www/engine/core";
import type { Check } from "../../check";

/** The badge and the panel need the same report. */
const cache = new WeakMap<Site, { url: string; report: AiReport | undefined }>();

/** `undefined` where the file was not seen. */
export function aiReportOf({ site, url }: Check): AiReport | undefined {
  const known = cache.get(site);
  const report = known?.url === url ? known.report : site.aiReport(url);
  cache.set(site, { url, report });
  return report;
}
