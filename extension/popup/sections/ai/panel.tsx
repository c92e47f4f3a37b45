import type { JSX } from "preact";
import type { AiCrawler, Site } from "../../../../www/engine/core";
import { useT } from "../../../../www/i18n/context";
import { TabCount } from "../../../../www/ui/tabs";
import type { Check, CheckProps } from "../../check";
import { CrawlerRow } from "./crawler-row";
import { Preferences } from "./preferences";
import "./ai.css";

const PURPOSES = ["ai-training", "ai-search", "ai-user"] as const;

/** The tab's count and the section ask the same question. */
const answers = new WeakMap<Site, { url: string; rows: AiCrawler[] }>();

/** None where the file could not be read, since each would only repeat the card. */
function aiCrawlers({ site, url, report }: Check): AiCrawler[] {
  if (report.verdict === "unknown" || report.verdict === "unavailable") return [];
  const known = answers.get(site);
  const rows = known?.url === url ? known.rows : site.aiCrawlers(url);
  answers.set(site, { url, rows });
  return rows;
}

function tally(rows: AiCrawler[]): { allowed: number; total: number } {
  return { allowed: rows.filter(({ ruling }) => ruling.verdict === "allowed").length, total: rows.length };
}

export function AiCount({ check }: CheckProps): JSX.Element | null {
  const t = useT();
  const { allowed, total } = tally(aiCrawlers(check));
  if (total === 0) return null;
  return (
    <TabCount label={t("ai.allowedHere", { allowed, total })}>
      {allowed}/{total}
    </TabCount>
  );
}

export function AiSection({ check }: CheckProps): JSX.Element {
  const t = useT();
  const rows = aiCrawlers(check);
  if (rows.length === 0) return <p class="empty">{t("ai.cannotTell")}</p>;
  return (
    <div class="ai">
      <Preferences check={check} rows={rows} />
      {PURPOSES.map((purpose) => {
        const members = rows.filter(({ crawler }) => crawler.purpose === purpose);
        return (
          <section key={purpose} data-purpose={purpose}>
            <div class="ai-heading">
              <h3>{t(`purpose.${purpose}`)}</h3>
              <span class="muted">{t("ai.allowedHere", tally(members))}</span>
            </div>
            <p class="footnote">{t(`ai.cost.${purpose}`)}</p>
            <ul>
              {members.map((row) => (
                <CrawlerRow key={row.crawler.name} check={check} row={row} />
              ))}
            </ul>
          </section>
        );
      })}
      <p class="footnote">{t("ai.unpublished")}</p>
    </div>
  );
}
