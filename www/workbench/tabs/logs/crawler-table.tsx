import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../../../async/use-job";
import type { CrawlerTraffic, LogSummary } from "../../../engine/core";
import { dayOf } from "../../../engine/today";
import { useT } from "../../../i18n/context";
import { dayText } from "../../../i18n/date";
import { Failed } from "../../../ui/failed";
import { useSiteOrigins } from "../../state/site-origins";
import { PlainTable } from "../bulk/side-tables";
import type { TabProps } from "../tab";
import { AddressDialog } from "./address-dialog";
import { Facts } from "./tables";
import { bytesText, claimText, crawlerFacts, statusText } from "./text";
import type { JudgedLog, LogSource } from "./use-log";

const REQUESTS_COLUMN = 1;
const STATUS_COLUMN = 2;
const DAY_MS = 86_400_000;

interface CrawlerTableProps {
  tab: TabProps;
  log: JudgedLog;
  onChange(source: LogSource): void;
  onViolations(): void;
}

export function CrawlerTable({ tab, log, onChange, onViolations }: CrawlerTableProps): JSX.Element {
  const t = useT();
  const { summary, savings, source } = log;
  const origin = useSiteOrigins(tab.project.origin, tab.liveFile).at(-1) ?? "";
  const opening = useJob<void>();
  const [checked, setChecked] = useState<CrawlerTraffic>();
  const openUrls = (crawler: string, status?: number): void =>
    void opening.run(async () => {
      const header = [t("bulk.column.url"), t("log.requests"), t("log.statusColumn")] as const;
      const csv = await tab.engine.logUrls(log.id, crawler, status, origin, ...header);
      const name = status
        ? t("log.statusListName", { crawler, status: t("fetch.status", { status }) })
        : t("log.listName", { crawler });
      tab.testUrl(tab.typedUrl, crawler);
      tab.handOver({
        tab: "bulk",
        files: [new File([csv], name)],
        weight: REQUESTS_COLUMN,
        column: status === undefined ? undefined : STATUS_COLUMN,
      });
    });
  const cells = (crawler: CrawlerTraffic): JSX.Element => (
    <>
      <td>
        <strong>{claimText(t, crawler.name, crawler.identities)}</strong>
        <p class="log-statuses">
          {crawler.statuses.map((it) => (
            <button
              key={it.status}
              type="button"
              class="link-button"
              data-status={`${crawler.name} ${it.status}`}
              title={t("log.openStatus")}
              onClick={() => openUrls(crawler.name, it.status)}
            >
              {statusText(t, it)}
            </button>
          ))}
        </p>
        <Facts facts={crawlerFacts(t, crawler, savings)} identities={crawler.identities} />
        <div class="tool-row log-actions">
          <button
            type="button"
            class="link-button"
            data-urls={crawler.name}
            onClick={() => openUrls(crawler.name)}
          >
            {t("log.openUrls")}
          </button>
          <button
            type="button"
            class="link-button"
            data-addresses={crawler.name}
            onClick={() => setChecked(crawler)}
          >
            {t("log.addresses.check")}
          </button>
        </div>
      </td>
      <td>
        <Chart bars={crawler.bars} summary={summary} />
      </td>
      <td class="amount">
        {t("bulk.number", { number: crawler.amount.requests })}
        <p class="muted log-line">{bytesText(t, crawler.amount.bytes)}</p>
      </td>
      <td class="amount">
        {crawler.violations === 0 ? (
          "0"
        ) : (
          <button
            type="button"
            class="link-button log-count"
            data-tone={crawler.obeys === "yes" ? "error" : "warning"}
            title={t(crawler.obeys === "yes" ? "log.violations.promised" : "log.violations.unpromised")}
            onClick={onViolations}
          >
            {t("bulk.number", { number: crawler.violations })}
          </button>
        )}
      </td>
    </>
  );
  const header = [
    t("log.crawler"),
    t("log.perBar", { count: summary.daysPerBar }),
    t("log.requests"),
    t("log.view.violations"),
  ];
  if (opening.state.status === "failed") return <Failed action retry={() => opening.cancel()} />;
  return (
    <>
      <PlainTable label={t("log.view.crawlers")} items={summary.crawlers} {...{ header, cells }} />
      {checked && (
        <AddressDialog
          tab={tab}
          crawler={checked}
          onClose={() => setChecked(undefined)}
          onLists={(lists) => {
            const others = source.addresses.filter(({ crawler }) => crawler !== checked.name);
            onChange({
              ...source,
              addresses: [...others, ...lists.map((list) => ({ crawler: checked.name, list }))],
            });
          }}
        />
      )}
    </>
  );
}

/** Each crawler has a scale of its own. */
function Chart({ bars, summary }: { bars: number[]; summary: LogSummary }): JSX.Element {
  const t = useT();
  const most = Math.max(...bars, 1);
  const start = (summary.period?.first ?? 0) * 1000;
  const labels = bars.map(
    (count, at) =>
      `${dayText(t, dayOf(start + at * summary.daysPerBar * DAY_MS))}: ${t("log.requestCount", { count })}`,
  );
  return (
    <div class="log-chart" role="img" aria-label={labels.join(", ")}>
      {bars.map((requests, at) => (
        <span
          key={at}
          title={labels[at]}
          style={{ "--height": requests > 0 ? `max(2px, ${(100 * requests) / most}%)` : "0px" }}
        />
      ))}
    </div>
  );
}
