import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { latestValue } from "../../../../async/job";
import { useAsync } from "../../../../async/use-async";
import type { Cause, PageResult, PageRow, RowFilter, TableRow } from "../../../../engine/core";
import type { HeldList } from "../../../../engine/worker/lists";
import { useT } from "../../../../i18n/context";
import { withoutOrigin } from "../../../../net/address";
import { statusText } from "../../../../pages/cells";
import { inspectionText } from "../../../../pages/text";
import { TONES } from "../../../../review/text";
import { Failed } from "../../../../ui/failed";
import type { TabProps } from "../../tab";
import { PlainTable, ROWS_AT_ONCE } from "../side-tables";
import "./pages.css";

interface PageTableProps {
  tab: TabProps;
  list: HeldList;
  result: PageResult;
  filter: RowFilter;
  onTotal(total: number): void;
}

/** The pages that were read, those with the most clicks first. */
export function PageTable({ tab, list, result, filter, onTotal }: PageTableProps): JSX.Element {
  const t = useT();
  const [count, setCount] = useState(2 * ROWS_AT_ONCE);
  const rows = useAsync(async () => {
    const page = await tab.engine.lists.page(list.id, filter, 0, count);
    onTotal(page?.total ?? 0);
    return page;
  }, [result, JSON.stringify(filter), count]);
  if (rows.status === "failed") return <Failed retry={rows.retry} />;

  const { old, new: next } = tab.pages.read.keyPages;
  const own = result.staging ? [result.staging] : next.origins.slice(-1);
  const hasClicks = list.view.clicksColumn !== undefined;
  const shared = result.summary.apart.filter(({ isShared }) => isShared).map(({ cause }) => cause.code);
  const answerOf = ({ inspection, outcome }: PageRow): string => {
    // What all pages share stands above the table, and would bury the rest here.
    const isShared = (code: Cause["code"]): boolean =>
      shared.includes(code === "noindex-unread" ? "blocked" : code);
    const rest = inspection.causes.all.filter(
      ({ code }) => !isShared(code) || (code === outcome.cause.code && outcome.group === "lost"),
    );
    if (rest.length > 0) return inspectionText(t, inspection, rest);
    return `${t("pageGroup.otherwise-fine", { count: 1, subject: t("pages.thisUrl") })}.`;
  };
  const cells = ({ url, clicks = 0, page }: TableRow): JSX.Element | undefined => {
    if (!page) return undefined;
    const { inspection, outcome } = page;
    const { finalUrl, canonical, redirects, level, indexing } = inspection;
    const isQuiet = outcome.conclusion === "go";
    return (
      <>
        <td title={url}>
          <code>{withoutOrigin(url, result.staging ? [...old.origins, ...next.origins] : own)}</code>
        </td>
        {hasClicks && <td class="page-clicks">{t("bulk.number", { number: clicks })}</td>}
        <td class="page-http">{statusText(inspection)}</td>
        <td
          data-level={level}
          data-indexing={indexing}
          data-tone={isQuiet ? undefined : TONES[outcome.conclusion]}
        >
          {answerOf(page)} {outcome.group === "as-before" && <span class="muted">{t("pages.asOnLive")}</span>}
        </td>
        <td>{redirects > 0 && <code>{withoutOrigin(finalUrl, own)}</code>}</td>
        <td>
          {canonical === finalUrl && redirects === 0 ? (
            <span class="muted">{t("canonical.itself")}</span>
          ) : (
            canonical && <code>{withoutOrigin(canonical, own)}</code>
          )}
        </td>
      </>
    );
  };
  const header = [
    t("bulk.column.url"),
    ...(hasClicks ? [t("bulk.column.clicks")] : []),
    ...(["status", "answer", "finalUrl", "canonical"] as const).map((name) => t(`pages.${name}`)),
  ];
  return (
    <div class="page-table" aria-busy={rows.status === "loading"}>
      <PlainTable
        key={JSON.stringify(filter)}
        {...{ header, cells }}
        label={t("bulk.view.pages")}
        items={latestValue(rows)?.rows ?? []}
        onShown={(shown) => setCount(Math.max(count, shown + ROWS_AT_ONCE))}
      />
    </div>
  );
}
