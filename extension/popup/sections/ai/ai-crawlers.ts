import type { AiCrawler, Site } from "../../../../www/engine/core";
import type { Check } from "../../check";

/** The badge and the panel need the same rows. */
const cache = new WeakMap<Site, { url: string; rows: AiCrawler[] }>();

/** None where the file could not be read, since each would only repeat the card. */
export function aiCrawlers({ site, url, report }: Check): AiCrawler[] {
  if (report.verdict === "unknown" || report.verdict === "unavailable") return [];
  const known = cache.get(site);
  const rows = known?.url === url ? known.rows : site.aiCrawlers(url);
  cache.set(site, { url, rows });
  return rows;
}

export function countAllowed(rows: AiCrawler[]): { allowed: number; total: number } {
  return { allowed: rows.filter(({ ruling }) => ruling.verdict === "allowed").length, total: rows.length };
}
