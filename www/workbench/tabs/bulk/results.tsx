import { Download, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { BulkSummary, RuleTotal, Show } from "../../../engine/workbench";
import type { HeldList } from "../../../engine/worker/lists";
import { useT } from "../../../i18n/context";
import { download } from "../../../ui/download";
import type { PanelProps, ReportSection } from "../tab";
import { Counts, Impact } from "./counts";
import { HostMessages } from "./host-messages";
import { AddCrawler, type ListOptions } from "./options";
import { csvLabels } from "./report-section";
import { HostTable, RuleTable, SkippedTable } from "./side-tables";
import { StatusLine } from "./status-line";
import { ruleText } from "./text";
import { UrlTable } from "./url-table";
import { useFilter } from "./use-filter";
import { useHosts } from "./use-hosts";
import { type Result, useJudging } from "./use-judging";
import "./results.css";

export type TableId = "urls" | "rules" | "sitemaps" | "hosts" | "skipped";

interface ListResultsProps {
  panel: PanelProps;
  /** Give it as the key too. It is released when this is unmounted. */
  list: HeldList;
  options: ListOptions;
  onOptions(options: ListOptions): void;
  /** Without its ending. */
  exportName: string;
  firstShow: Show;
  report(result: Result): ReportSection;
  /** For the list of a sitemap walk. */
  sitemaps?: {
    message(summary: BulkSummary, open: () => void): ComponentChildren;
    table(summary: BulkSummary, crawler: number): ComponentChildren;
  };
}

/** A list's verdicts, which follow the draft. */
export function ListResults(props: ListResultsProps): JSX.Element {
  const { panel, list, options, onOptions, sitemaps } = props;
  const { engine, revealLine } = panel;
  const { urls, skipped, skippedCount, clicksColumn } = list.view;
  const t = useT();
  const question = useMemo(
    () => ({ ...options, crawlers: [...new Set([panel.crawler, ...options.crawlers])] }),
    [panel.crawler, options],
  );
  const hosts = useHosts(panel, list);
  const judging = useJudging(panel, list.id, question, hosts.round);
  const { summary, judgedBy = "draft" } = judging.result ?? {};
  const { filter, text, rule, change } = useFilter(summary, props.firstShow);
  const [view, setView] = useState<TableId>(urls === 0 && sitemaps ? "sitemaps" : "urls");
  const [total, setTotal] = useState<number>();
  const [exporting, setExporting] = useState(false);

  useEffect(() => () => void engine.lists.release(list.id), []);
  useEffect(() => {
    panel.contribute(async () => {
      const result = await judging.current();
      return result ? props.report(result) : { title: t("bulk.stopped"), paragraphs: [], tables: [] };
    });
    return () => panel.contribute(undefined);
  });

  const exportCsv = async (): Promise<void> => {
    if (!summary) return;
    setExporting(true);
    const csv = await engine.lists.csv(list.id, filter, csvLabels(t, list.view, summary));
    download(`${props.exportName}.csv`, csv, "text/csv;charset=utf-8");
    setExporting(false);
  };
  const narrow = (choices: Parameters<typeof change>[0]): void => {
    change(choices);
    if (view !== "rules" || choices.rule) setView("urls");
  };
  const onRule = (rule: RuleTotal): void => narrow({ rule, show: "all" });
  const hasClicks = clicksColumn !== undefined;
  const counts: Partial<Record<TableId, number>> = {
    sitemaps: list.view.sitemaps.length,
    hosts: summary?.hosts.length ?? 0,
    skipped: skippedCount,
  };
  const views = (["urls", "rules", "sitemaps", "hosts", "skipped"] as const).filter((id) => counts[id] !== 0);
  const allUrls = t("bulk.urlCount", { count: urls });
  const someUrls =
    view === "urls" && total !== undefined && total < urls
      ? t("bulk.someOf", { shown: total, urls: allUrls })
      : allUrls;
  const idle =
    view === "skipped" && skipped.length < skippedCount
      ? t("bulk.firstSkipped", { shown: skipped.length, total: skippedCount })
      : t(`bulk.status.${judgedBy}`, { urls: someUrls });
  const state = hosts.progress ? "judging" : judging.state;

  return (
    <div class="bulk-results" data-state={state}>
      {summary && (
        <>
          {sitemaps?.message(summary, () => setView("sitemaps"))}
          {!options.ignoreHosts && <HostMessages {...{ panel, summary }} fetching={hosts} />}
          <Counts
            {...{ summary, filter }}
            onShow={(at, show) => narrow({ crawler: summary.crawlers[at]?.crawler, show, rule: undefined })}
            onRemove={(name) =>
              onOptions({ ...options, crawlers: options.crawlers.filter((other) => other !== name) })
            }
          />
          <Impact
            {...{ summary, hasClicks, onRule }}
            crawler={filter.crawler}
            onMore={() => setView("rules")}
          />
        </>
      )}
      <div class="tool-row">
        <div class="bulk-views">
          {views.map((id) => (
            <button
              key={id}
              type="button"
              data-view={id}
              data-tone={id === "skipped" ? "warning" : "plain"}
              aria-pressed={id === view}
              onClick={() => setView(id)}
            >
              {t(`bulk.view.${id}`)} {counts[id] && <b>{t("bulk.number", { number: counts[id] })}</b>}
            </button>
          ))}
        </div>
        <input
          type="search"
          class="field bulk-search"
          aria-label={t("bulk.search")}
          placeholder={t("bulk.search")}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => {
            change({ text: currentTarget.value });
            setView("urls");
          }}
        />
        <button
          type="button"
          class="button"
          data-testid="export-csv"
          title={t("bulk.export.hint")}
          disabled={state !== "current" || exporting}
          onClick={exportCsv}
        >
          <Download size={15} aria-hidden="true" />
          {t("bulk.export")}
        </button>
      </div>
      {summary && rule && view === "urls" && (
        <button
          type="button"
          class="bulk-chip bulk-rule"
          data-tone="plain"
          title={t("bulk.clearRule")}
          onClick={() => change({ rule: undefined })}
        >
          <span class="visually-hidden">{t("bulk.clearRule")}</span>
          <span class="url-text">{ruleText(t, summary, rule)}</span>
          <X size={13} aria-hidden="true" />
        </button>
      )}
      <div class="bulk-frame">
        {summary && view === "urls" && (
          <UrlTable
            {...{ panel, list, summary, filter }}
            onSort={(byClicks) => change({ byClicks })}
            onTotal={setTotal}
          />
        )}
        {view === "urls" && total === 0 && (
          <p class="bulk-none muted">
            {t(filter.show === "blocked" && !filter.text && urls > 0 ? "bulk.noneBlocked" : "bulk.noRows")}
          </p>
        )}
        {summary && view === "rules" && (
          <RuleTable {...{ summary, hasClicks, onRule, revealLine }} crawler={filter.crawler} />
        )}
        {summary && view === "sitemaps" && sitemaps?.table(summary, filter.crawler)}
        {summary && view === "hosts" && <HostTable summary={summary} />}
        {view === "skipped" && <SkippedTable view={list.view} />}
      </div>
      <div class="tool-row bulk-status">
        <StatusLine {...{ judging, hosts, urls, idle }} />
        <span class="push" />
        {list.hosts.length > 0 && (
          <label class="tool-row">
            <input
              type="checkbox"
              data-testid="ignore-hosts"
              checked={options.ignoreHosts}
              onChange={({ currentTarget }) => onOptions({ ...options, ignoreHosts: currentTarget.checked })}
            />
            {t("bulk.ignoreHosts")}
          </label>
        )}
        <AddCrawler
          engine={engine}
          crawlers={question.crawlers}
          onAdd={(name) => onOptions({ ...options, crawlers: [...new Set([...options.crawlers, name])] })}
        />
      </div>
    </div>
  );
}
