import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { latestValue } from "../../../async/job";
import type { BulkSummary, RowChoice, RowFilter, RuleTotal, Show } from "../../../engine/core";
import type { HeldList } from "../../../engine/worker/lists";
import { useT } from "../../../i18n/context";
import { pageHeader } from "../../../pages/cells";
import { download } from "../../../ui/download";
import { Failed } from "../../../ui/failed";
import type { TabProps } from "../tab";
import { Counts, Impact } from "./counts";
import { Coverage } from "./coverage";
import { judgedText } from "./coverage-text";
import { GroupTable } from "./group-table";
import { HostMessages } from "./host-messages";
import { AddCrawler, IgnoreHosts } from "./options";
import { PagesDialog } from "./pages/dialog";
import { PageFindings } from "./pages/findings";
import { PageStatus } from "./pages/status";
import { PageTable } from "./pages/table";
import { csvLabels } from "./report-section";
import { ColumnSelect, FilterChip, RowActions } from "./row-actions";
import { HostTable, RuleTable, SkippedTable } from "./side-tables";
import { StatusLine } from "./status-line";
import { TableBar, type TableId } from "./table-bar";
import { ruleText } from "./text";
import { UrlTable } from "./url-table";
import { useFilter } from "./use-filter";
import type { ListTest } from "./use-list-test";
import "./results.css";

const SUMMING: TableId[] = ["rules", "parameter", "folder"];
/** A count that is clicked shows all that it counts, whatever was searched for before. */
const AFRESH = { rule: undefined, section: undefined, pages: undefined, text: "" };

interface ListResultsProps {
  tab: TabProps;
  test: ListTest;
  /** Give its id as the key too, so that another list starts with fresh filters. */
  list: HeldList;
  /** The name of the CSV file, without its ending. */
  exportName: string;
  /** The filter that is chosen at first. */
  firstShow: Show;
  /** The column that is the weight at first, in place of the clicks. It is shown too. */
  firstWeight?: number;
  /** The column that is shown at first, where that is not the weight. */
  firstColumn?: number;
  /** For the list of a sitemap walk. */
  sitemaps?: {
    message(summary: BulkSummary, open: () => void): ComponentChildren;
    table(summary: BulkSummary, crawler: number): ComponentChildren;
  };
}

/** A list's verdicts, which follow the draft. */
export function ListResults(props: ListResultsProps): JSX.Element {
  const { tab, test, list, sitemaps } = props;
  const { engine, revealLine } = tab;
  const { answer, options, setOptions, bulkOptions, hosts, run, pageCheck } = test;
  const { urls, skipped, skippedCount, clicksColumn } = list.view;
  const t = useT();
  const verdicts = latestValue(answer);
  const summary = verdicts?.summary;
  const {
    filter: chosenFilter,
    text,
    rule,
    pages: chosenPages,
    change,
  } = useFilter(summary, props.firstShow);
  const [chosenView, setView] = useState<TableId>(urls === 0 && sitemaps ? "sitemaps" : "urls");
  const [total, setTotal] = useState<number>();
  // The other hosts go when the draft is applied to them, and the pages with their comparison.
  const isGone =
    chosenView === "hosts"
      ? summary?.hosts.length === 0
      : chosenView === "pages" && !pageCheck.run && pageCheck.state.status !== "loading";
  const view = isGone ? "urls" : chosenView;
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set());
  const [column, setColumn] = useState(props.firstColumn ?? props.firstWeight);
  const [weight, setWeight] = useState(props.firstWeight ?? clicksColumn);
  const [toCheck, setToCheck] = useState<{ choice: RowChoice; count: number }>();
  const pages = verdicts?.pages?.result;
  const filter: RowFilter =
    view === "pages"
      ? { ...chosenFilter, pages: chosenFilter.pages ?? {}, byClicks: true }
      : { ...chosenFilter, pages: pages && chosenFilter.pages };
  if (answer.status === "failed") return <Failed retry={answer.retry} />;

  const exportCsv = async (summary: BulkSummary): Promise<void> => {
    const labels = csvLabels(t, list.view, summary, pages ? pageHeader(t, pages) : []);
    const csv = await engine.lists.csv(list.id, filter, labels, t.language);
    download(`${props.exportName}.csv`, csv, "text/csv;charset=utf-8");
  };
  const narrow = (choices: Parameters<typeof change>[0]): void => {
    change(choices);
    if (!SUMMING.includes(view) || choices.rule || choices.section) setView("urls");
  };
  const onRule = (rule: RuleTotal): void => narrow({ ...AFRESH, rule, show: "all" });
  const crawler = summary?.crawlers[filter.crawler]?.crawler ?? tab.crawler;
  const choice = ticked.size > 0 && view === "urls" ? { numbers: [...ticked] } : { filter };
  const clearTicks = (): void => setTicked(new Set());
  const count = "numbers" in choice ? ticked.size : (total ?? 0);
  // A healthy sitemap opens on its blocked URLs, of which there are none.
  const allRows = { choice: { filter: { ...filter, ...AFRESH, show: "all" as const } }, count: urls };
  const hasClicks = clicksColumn !== undefined;
  const counts: Partial<Record<TableId, number>> = {
    sitemaps: list.view.sitemaps.length,
    hosts: summary?.hosts.length ?? 0,
    skipped: skippedCount,
    pages: pages?.summary.read.urls ?? 0,
  };
  const hasRows = view === "urls" || view === "pages";
  const allUrls = t("bulk.urlCount", { count: urls });
  const someUrls =
    view === "urls" && total !== undefined && total < urls
      ? t("bulk.someOf", { shown: total, urls: allUrls })
      : allUrls;
  const idle =
    view === "skipped" && skipped.length < skippedCount
      ? t("bulk.firstSkipped", { shown: skipped.length, total: skippedCount })
      : verdicts
        ? judgedText(t, verdicts, someUrls)
        : someUrls;
  const runState = run.state.status === "ready" ? "current" : run.stopped ? "stopped" : "judging";
  const state = hosts.progress ? "judging" : runState;

  return (
    <div class="bulk-results" data-state={state} aria-busy={runState === "judging" && summary !== undefined}>
      {pages && (
        <PageFindings
          summary={pages.summary}
          onShow={(pages) => {
            change({ ...AFRESH, show: "all", pages });
            setView("pages");
          }}
          onExpected={tab.actions.toggleExpected}
          onUnblock={(pages) => {
            const choice = { filter: { ...allRows.choice.filter, pages } };
            tab.suggest({ list: list.id, choice, crawler: tab.crawler, verdict: "allowed" });
          }}
        />
      )}
      <PageStatus check={pageCheck} />
      {toCheck && (
        <PagesDialog
          tab={tab}
          view={list.view}
          count={toCheck.count}
          last={pageCheck.run?.choices}
          onStart={(choices) => {
            pageCheck.start?.(toCheck.choice, choices);
            change({ ...AFRESH, show: "all" });
            clearTicks();
            setView("pages");
          }}
          onClose={() => setToCheck(undefined)}
        />
      )}
      {verdicts && summary && view !== "pages" && (
        <>
          {sitemaps?.message(summary, () => setView("sitemaps"))}
          <HostMessages {...{ tab, summary, hosts }} />
          <Coverage {...{ verdicts, test }} origin={tab.project.origin} />
          <Counts
            {...{ summary, filter }}
            onShow={(at, show) => narrow({ ...AFRESH, crawler: summary.crawlers[at]?.crawler, show })}
            onRemove={(name) =>
              setOptions({ ...options, crawlers: options.crawlers.filter((other) => other !== name) })
            }
          />
          <Impact {...{ summary, hasClicks, onRule }} crawler={filter.crawler} />
        </>
      )}
      <TableBar
        {...{ view, counts, text }}
        onView={setView}
        onSearch={(text) => {
          change({ text });
          if (view !== "pages") setView("urls");
        }}
        onExport={state === "current" && summary ? () => exportCsv(summary) : undefined}
      />
      {summary && (hasRows || view === "parameter" || view === "folder") && (
        <div class="tool-row">
          {pages && chosenPages && (
            <FilterChip text={chosenPages.label} onClear={() => change({ pages: undefined })} />
          )}
          {rule && (
            <FilterChip text={ruleText(t, summary, rule)} onClear={() => change({ rule: undefined })} />
          )}
          {filter.section && (hasRows || (view === "folder" && filter.section.kind === view)) && (
            <FilterChip text={filter.section.name} onClear={() => change({ section: undefined })} />
          )}
          {hasRows ? (
            <>
              <RowActions
                isTicked={"numbers" in choice}
                count={count}
                isCurrent={state === "current"}
                onClear={clearTicks}
                onSuggest={(verdict) => tab.suggest({ list: list.id, choice, crawler, verdict }, clearTicks)}
                onRead={pageCheck.start && (() => setToCheck(count > 0 ? { choice, count } : allRows))}
              />
              <ColumnSelect
                label={t("bulk.showColumn")}
                testId="show-column"
                view={list.view}
                columns={[...list.view.columns.keys()].filter(
                  (at) => view === "urls" && at !== list.view.urlColumn && at !== clicksColumn,
                )}
                value={column}
                onChange={setColumn}
              />
            </>
          ) : (
            <ColumnSelect
              label={t("bulk.weight")}
              testId="weight"
              view={list.view}
              columns={list.view.numberColumns}
              value={weight}
              onChange={setWeight}
            />
          )}
        </div>
      )}
      <div class="bulk-frame">
        {pages && view === "pages" && (
          <PageTable {...{ tab, list, filter }} result={pages} onTotal={setTotal} />
        )}
        {summary && view === "urls" && (
          <UrlTable
            {...{ tab, list, summary, filter, column, ticked }}
            onTick={(number) => setTicked(ticked.symmetricDifference(new Set([number])))}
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
        {summary && (view === "parameter" || view === "folder") && (
          <GroupTable
            key={view}
            {...{ tab, list, summary, filter, weight }}
            by={view}
            isCurrent={state === "current"}
            onUrls={(section) => narrow({ section })}
            onFolder={(section) => change({ section })}
          />
        )}
        {summary && view === "sitemaps" && sitemaps?.table(summary, filter.crawler)}
        {summary && view === "hosts" && <HostTable summary={summary} />}
        {view === "skipped" && <SkippedTable view={list.view} />}
      </div>
      <div class="tool-row bulk-status">
        <StatusLine {...{ run, hosts, urls, idle }} />
        <span class="push" />
        {(options.ignoreHosts || counts.hosts !== 0) && <IgnoreHosts {...{ options, setOptions }} />}
        <AddCrawler
          engine={engine}
          crawlers={bulkOptions.crawlers}
          onAdd={(name) => setOptions({ ...options, crawlers: [...new Set([...options.crawlers, name])] })}
        />
      </div>
    </div>
  );
}
