import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import type { CheckProps } from "../../check";
import { aiCrawlers, countAllowed } from "./ai-crawlers";
import { CrawlerRow } from "./crawler-row";
import { Preferences } from "./preferences";
import "./ai.css";

const PURPOSES = ["ai-training", "ai-search", "ai-user"] as const;

export function AiPanel({ check }: CheckProps): JSX.Element {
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
              <span class="muted">{t("ai.allowedHere", countAllowed(members))}</span>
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
