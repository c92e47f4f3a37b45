import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { BulkSummary, ListView, RuleTotal } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { siteName } from "../../../net/address";
import { VerdictLabel } from "../../../ui/verdict";
import { hostName, hostText, isAllClear, OWN_HOST, ruleText, showText } from "./text";

export const ROWS_AT_ONCE = 100;

interface PlainTableProps<Item> {
  label: string;
  header: string[];
  items: Item[];
  cells(item: Item, index: number): ComponentChildren;
  footnote?: string;
  /** For items that are loaded as they are needed. */
  onShown?(count: number): void;
}

/** A table for a few thousand rows at most, which draws more of them as it is scrolled. */
export function PlainTable<Item>({
  label,
  header,
  items,
  cells,
  footnote,
  onShown,
}: PlainTableProps<Item>): JSX.Element {
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const grow = ({ currentTarget: box }: JSX.TargetedEvent<HTMLElement>): void => {
    if (box.scrollTop + 2 * box.clientHeight <= box.scrollHeight) return;
    const shown = Math.min(limit, items.length) + ROWS_AT_ONCE;
    setLimit(shown);
    onShown?.(shown);
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="plain-table" aria-label={label} tabIndex={0} onScroll={grow}>
      <table aria-rowcount={items.length + 1}>
        <thead>
          <tr>
            {header.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.slice(0, limit).map((item, index) => (
            <tr key={index}>{cells(item, index)}</tr>
          ))}
        </tbody>
      </table>
      {footnote && <p class="muted bulk-footnote">{footnote}</p>}
    </section>
  );
}

interface RuleTableProps {
  summary: BulkSummary;
  crawler: number;
  hasClicks: boolean;
  onRule(rule: RuleTotal): void;
  revealLine(line: number): void;
}

export function RuleTable({ summary, crawler, hasClicks, onRule, revealLine }: RuleTableProps): JSX.Element {
  const t = useT();
  const { rules = [] } = summary.crawlers[crawler] ?? {};
  const place = ({ key: { host, line } }: RuleTotal): ComponentChildren => {
    const lineText = line > 0 && t("common.line", { line });
    if (host === OWN_HOST && line > 0) {
      return (
        <button type="button" class="link-button" onClick={() => revealLine(line)}>
          {lineText}
        </button>
      );
    }
    return (
      <span class="muted">
        {[siteName(hostName(t, summary, host, undefined)), lineText].filter(Boolean).join(" · ")}
      </span>
    );
  };
  const header = [t("bulk.column.rule"), t("bulk.column.verdict"), t("bulk.view.urls")];
  const cells = (total: RuleTotal): JSX.Element => (
    <>
      <td>
        {total.fileVerdict.rule ? <code>{total.fileVerdict.rule}</code> : ruleText(t, summary, total)}{" "}
        {place(total)}
        {total.longerWord && <p class="bulk-doubt">{t("bulk.longerWord", { url: total.longerWord })}</p>}
      </td>
      <td>
        <VerdictLabel verdict={total.fileVerdict.verdict} allClear={isAllClear(summary, total.key.host)} />
        {total.changed > 0 && (
          <p class="muted">
            {showText(t, total.fileVerdict.verdict === "blocked" ? "newly-blocked" : "newly-allowed")}:{" "}
            {t("bulk.number", { number: total.changed })}
          </p>
        )}
      </td>
      <td class="amount">
        <button type="button" class="link-button" onClick={() => onRule(total)}>
          {t("bulk.urlCount", { count: total.tally.urls })}
        </button>
      </td>
      {hasClicks && <td class="amount">{t("bulk.number", { number: total.tally.clicks })}</td>}
    </>
  );
  if (hasClicks) header.push(t("bulk.column.clicks"));
  return <PlainTable label={t("bulk.view.rules")} items={rules} {...{ header, cells }} />;
}

export function HostTable({ summary }: { summary: BulkSummary }): JSX.Element {
  const t = useT();
  return (
    <PlainTable
      label={t("bulk.view.hosts")}
      header={[t("bulk.column.host"), "robots.txt", t("bulk.view.urls")]}
      items={summary.hosts}
      cells={(host) => (
        <>
          <td>
            <code>{hostName(t, summary, host.id, undefined)}</code>
          </td>
          <td>{hostText(t, summary, host)}</td>
          <td class="amount">{t("bulk.number", { number: host.urls })}</td>
        </>
      )}
    />
  );
}

export function SkippedTable({ view }: { view: ListView }): JSX.Element {
  const t = useT();
  return (
    <PlainTable
      label={t("bulk.view.skipped")}
      header={[t("bulk.column.line"), t("bulk.column.content"), t("bulk.column.reason")]}
      items={view.skipped}
      cells={({ line, text, reason, sitemap }) => (
        <>
          <td>{line}</td>
          <td>
            <code>{text}</code>
            {sitemap && <div class="muted">{sitemap}</div>}
          </td>
          <td>{t(`list.skip.${reason.code}`, { ...reason })}</td>
        </>
      )}
    />
  );
}
