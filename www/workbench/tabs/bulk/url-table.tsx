// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot hold the track and its window
// biome-ignore-all lint/a11y/useFocusableInteractive: focus stays on the grid, whose rows come and go
import { ArrowDown } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { latestValue } from "../../../async/job";
import { useAsync } from "../../../async/use-async";
import type { BulkSummary, RowFilter, TableRow } from "../../../engine/core";
import type { HeldList } from "../../../engine/worker/lists";
import { useT } from "../../../i18n/context";
import { withoutOrigin } from "../../../net/address";
import { Failed } from "../../../ui/failed";
import { rowWindow, useViewport } from "../../../ui/row-window";
import { useSiteOrigins } from "../../state/site-origins";
import type { TabProps } from "../tab";
import { draftLineOf, JudgementCell } from "./judgement-cell";
import { columnName } from "./report-section";
import "./url-table.css";

const LINE_HEIGHT = 22;
const ROW_PADDING = 8;
const HEAD_HEIGHT = 32;
/** Below this, a row's verdicts go under its URL. */
const WIDTH_PER_COLUMN = 300;
const BLOCK_ROWS = 100;

interface UrlTableProps {
  tab: TabProps;
  list: HeldList;
  summary: BulkSummary;
  filter: RowFilter;
  /** One of the user's own columns. */
  column: number | undefined;
  /** By their numbers. */
  ticked: ReadonlySet<number>;
  onTick(number: number): void;
  onSort(byClicks: boolean): void;
  onTotal(total: number | undefined): void;
}

export function UrlTable(props: UrlTableProps): JSX.Element {
  const t = useT();
  const { tab, list, summary, filter, column, ticked, onTick, onSort, onTotal } = props;
  const siteOrigins = useSiteOrigins(tab.project.origin, tab.liveFile);
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const viewport = useViewport(scroller);
  const [total, setTotal] = useState(0);
  const [cursor, setCursor] = useState(0);
  const crawlers = summary.crawlers.map(({ crawler }) => crawler);
  const hasClicks = list.view.clicksColumn !== undefined;
  const stacked = viewport.width < WIDTH_PER_COLUMN * (crawlers.length + 1);
  const rowHeight = ROW_PADDING + LINE_HEIGHT * (stacked ? crawlers.length + 1 : 1);
  const height = Math.max(viewport.height - HEAD_HEIGHT, 0);
  const shown = rowWindow({ height, top: viewport.top }, total, rowHeight, (top) =>
    scroller.current?.scrollTo({ top }),
  );

  // Rows are loaded ahead and behind, so that scrolling seldom has to wait for the worker.
  const start = Math.max(Math.floor(shown.first / BLOCK_ROWS) - 1, 0) * BLOCK_ROWS;
  const count = 3 * BLOCK_ROWS + shown.visible;
  const filterKey = JSON.stringify(filter);
  const rows = useAsync(
    () => tab.engine.lists.page(list.id, filter, start, count),
    [summary, filterKey, start, count],
  );
  const page = latestValue(rows);
  useLayoutEffect(() => {
    if (page) setTotal(page.total);
    onTotal(page?.total);
  }, [page]);
  useLayoutEffect(() => {
    setCursor(0);
    scroller.current?.scrollTo({ top: 0 });
  }, [filterKey]);

  const indexes = Array.from(
    { length: Math.min(shown.visible, total - shown.first) },
    (_, at) => shown.first + at,
  );
  const rowAt = (index: number): TableRow | undefined => page?.rows[index - page.start];
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget) return;
    const screen = Math.max(shown.visible - 3, 1);
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: screen,
      PageUp: -screen,
      End: total,
      Home: -total,
    };
    const move = moves[event.key];
    const row = rowAt(cursor);
    const line = draftLineOf(row?.judgements[filter.crawler]);
    if (event.key === "Enter" && line) tab.revealLine(line);
    else if (event.key === " " && row) onTick(row.number);
    else if (move === undefined) return;
    event.preventDefault();
    const from = indexes.includes(cursor) ? cursor : shown.first;
    const next = Math.max(Math.min(from + (move ?? 0), total - 1), 0);
    setCursor(next);
    shown.scrollTo(next);
  };

  const style = {
    "--row-height": `${rowHeight}px`,
    "--crawlers": crawlers.length,
    "--digits": t("bulk.number", { number: list.view.urls }).length,
  };
  const failed = rows.status === "failed";
  return (
    <>
      {failed && <Failed retry={rows.retry} />}
      <div
        ref={scroller}
        hidden={failed}
        aria-busy={rows.status === "loading"}
        class="url-table"
        role="grid"
        tabIndex={0}
        aria-label={t("bulk.view.urls")}
        aria-rowcount={total + 1}
        aria-activedescendant={indexes.includes(cursor) ? `${id}-${cursor}` : undefined}
        data-stacked={stacked}
        data-clicks={hasClicks}
        data-column={column !== undefined}
        style={style}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: Math.max(HEAD_HEIGHT + shown.trackHeight, viewport.height) }}>
          <div class="url-window" style={{ height: viewport.height }}>
            <div class="url-row url-head" role="row" aria-rowindex={1} style={{ height: HEAD_HEIGHT }}>
              <span role="columnheader" class="url-number">
                {t("bulk.column.number")}
              </span>
              <span role="columnheader">{t("bulk.column.url")}</span>
              {column !== undefined && (
                <span role="columnheader" class="url-cell">
                  {columnName(t, list.view, column)}
                </span>
              )}
              {hasClicks && (
                <span
                  role="columnheader"
                  class="url-clicks"
                  aria-sort={filter.byClicks ? "descending" : "none"}
                >
                  <button
                    type="button"
                    class="link-button"
                    title={t("bulk.sort")}
                    onClick={() => onSort(!filter.byClicks)}
                  >
                    {filter.byClicks && <ArrowDown size={13} aria-hidden="true" />}
                    {t("bulk.column.clicks")}
                  </button>
                </span>
              )}
              {crawlers.map((crawler) => (
                <span key={crawler} role="columnheader" class={stacked ? "visually-hidden" : ""}>
                  {crawler}
                </span>
              ))}
            </div>
            <div role="rowgroup" style={{ translate: `0 ${-shown.shift}px` }}>
              {indexes.map((index) => {
                const row = rowAt(index);
                return (
                  <div
                    key={index}
                    id={`${id}-${index}`}
                    class="url-row"
                    role="row"
                    aria-rowindex={index + 2}
                    aria-selected={index === cursor}
                    onPointerDown={() => setCursor(index)}
                  >
                    <span role="gridcell" class="url-number">
                      {row && (
                        <label>
                          {t("bulk.number", { number: row.number })}
                          <input
                            type="checkbox"
                            tabIndex={-1}
                            data-tick={row.number}
                            aria-label={row.url}
                            checked={ticked.has(row.number)}
                            onChange={() => onTick(row.number)}
                          />
                        </label>
                      )}
                    </span>
                    <span
                      role="gridcell"
                      class="url-text"
                      title={row && [row.url, row.sitemap].filter(Boolean).join("\n")}
                    >
                      {row && withoutOrigin(row.url, siteOrigins)}
                    </span>
                    {column !== undefined && (
                      <span role="gridcell" class="url-cell" title={row?.cells[column]}>
                        {row?.cells[column]}
                      </span>
                    )}
                    {row?.clicks !== undefined && (
                      <span role="gridcell" class="url-clicks">
                        {t("bulk.number", { number: row.clicks })}
                      </span>
                    )}
                    {row?.judgements.map((judgement, at) => (
                      <span key={crawlers[at]} role="gridcell" class="url-verdict">
                        {stacked && crawlers.length > 1 && <span class="url-crawler">{crawlers[at]}</span>}
                        <JudgementCell {...{ judgement, summary }} revealLine={tab.revealLine} />
                      </span>
                    ))}
                  </div>
                );
              })}
            </div>
          </div>
        </div>
      </div>
    </>
  );
}
