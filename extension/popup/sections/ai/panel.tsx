import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import type { CheckProps } from "../../check";
import { aiReportOf } from "./ai-report";
import { CrawlerRow } from "./crawler-row";
import { Preferences } from "./preferences";
import "./ai.css";

export function AiPanel({ check }: CheckProps): JSX.Element {
  const t = useT();
  const report = aiReportOf(check);
  if (!report) return <p class="empty">{t("ai.cannotTell")}</p>;
  return (
    <div class="ai">
      <Preferences check={check} rows={report.groups.flatMap(({ crawlers }) => crawlers)} />
      {report.groups.map(({ purpose, crawlers, allowed }) => (
        <section key={purpose} data-purpose={purpose}>
          <div class="ai-heading">
            <h3>{t(`purpose.${purpose}`)}</h3>
            <span class="muted">{t("ai.allowedHere", { allowed, total: crawlers.length })}</span>
          </div>
          <p class="footnote">{t(`ai.cost.${purpose}`)}</p>
          <ul>
            {crawlers.map((row) => (
              <CrawlerRow key={row.crawler.name} check={check} row={row} />
            ))}
          </ul>
        </section>
      ))}
      <p class="footnote">{t("ai.unpublished")}</p>
    </div>
  );
}
