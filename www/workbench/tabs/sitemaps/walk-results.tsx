import type { ComponentChildren, JSX } from "preact";
import type { BulkSummary } from "../../../engine/workbench";
import { useT } from "../../../i18n/context";
import { Message } from "../../../ui/message";
import type { ListOptions } from "../bulk/options";
import { reportSection } from "../bulk/report-section";
import { ListResults } from "../bulk/results";
import { PlainTable } from "../bulk/side-tables";
import { errorText } from "../bulk/text";
import type { Result } from "../bulk/use-judging";
import type { PanelProps, ReportSection } from "../tab";
import { hasProblem, sitemapStatuses } from "./statuses";
import type { LoadedSitemaps } from "./use-walk";
import "./sitemaps.css";

interface WalkResultsProps {
  panel: PanelProps;
  walked: LoadedSitemaps;
  options: ListOptions;
  onOptions(options: ListOptions): void;
}

export function WalkResults({
  panel,
  walked: { list, progress },
  options,
  onOptions,
}: WalkResultsProps): JSX.Element {
  const t = useT();
  const { sitemaps } = list.view;
  const header = [t("bulk.column.sitemap"), t("sitemaps.column.result")];
  const cause = progress.limit
    ? errorText(t, progress.limit)
    : progress.read < progress.known && t("sitemaps.cancelled");
  const incomplete = cause && `${cause} ${t("sitemaps.incomplete")}`;
  const needsExtension =
    panel.host.kind === "site" &&
    sitemaps.some(({ outcome }) => outcome.code === "failed" && outcome.cause === "permission");

  const message = (summary: BulkSummary, open: () => void): ComponentChildren => {
    const count = sitemapStatuses(t, sitemaps, summary).filter(hasProblem).length;
    const problems = count > 0 && t("sitemaps.problems", { count });
    const text = [incomplete, problems, needsExtension && t("bulk.cors")].filter(Boolean).join(" ");
    return (
      text && (
        <Message tone="warning" action={{ label: t("sitemaps.show"), run: open }}>
          {text}
        </Message>
      )
    );
  };
  const table = (summary: BulkSummary): ComponentChildren => (
    <PlainTable
      label={t("sitemaps.table")}
      header={header}
      items={sitemapStatuses(t, sitemaps, summary)}
      cells={({ name, outcome, read, faults }) => (
        <>
          <td>
            <code>{name}</code>
          </td>
          <td>
            <div class={read ? "" : "sitemap-fault"}>{outcome}</div>
            {faults.map((fault) => (
              <div key={fault} class="sitemap-fault">
                {fault}
              </div>
            ))}
          </td>
        </>
      )}
    />
  );
  const report = (result: Result): ReportSection => {
    const section = reportSection(t, t("workbench.tab.sitemaps"), list.view, result, panel.origin);
    const rows = sitemapStatuses(t, sitemaps, result.summary)
      .filter(hasProblem)
      .map(({ name, outcome, faults }) => [name, [outcome, ...faults].join(" · ")]);
    if (incomplete) section.paragraphs.push(incomplete);
    if (rows.length > 0) section.tables.push({ header, rows });
    return section;
  };
  return (
    <ListResults
      {...{ panel, list, options, onOptions, report }}
      exportName="sitemaps-robots"
      firstShow="blocked"
      sitemaps={{ message, table }}
    />
  );
}
