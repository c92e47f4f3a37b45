import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useVirtualRows } from "../../../www/components/use-virtual-rows";
import type { Report } from "../../../www/engine/core";
import { useT } from "../../../www/i18n/context";

export interface Line {
  line: number;
  text: string;
  /** Set for a rule that the crawler obeys. */
  allow: boolean | undefined;
}

interface Props {
  lines: Line[];
  report: Report;
  /** Where to scroll to, if not to the deciding rule. */
  target: { line?: number } | undefined;
}

const ROW_HEIGHT = 22;
/** Laying out a line of 500 KiB would freeze the popup. */
const MAX_SHOWN_LENGTH = 2_000;

export function LineList({ lines, report, target }: Props): JSX.Element {
  const t = useT();
  const scroller = useRef<HTMLElement>(null);
  const rows = useVirtualRows(scroller, lines.length, ROW_HEIGHT);
  const winner = report.rule?.line;
  useLayoutEffect(() => {
    const index = lines.findIndex(({ line }) => line === (target?.line ?? winner));
    const list = scroller.current;
    if (!list) return;
    const middle = (list.clientHeight - ROW_HEIGHT) / 2;
    const isInFirstScreen = (index + 1) * ROW_HEIGHT <= list.clientHeight;
    list.scrollTo(0, isInFirstScreen ? 0 : (index - Math.floor(middle / ROW_HEIGHT)) * ROW_HEIGHT);
  }, [lines, target, winner]);
  useLayoutEffect(() => {
    if (target?.line) scroller.current?.focus();
  }, [target]);

  const beaten = new Set(report.beaten.map(({ rule }) => rule.line));
  const digits = String(lines.at(-1)?.line).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the list
    <section class="lines" ref={scroller} tabIndex={0} aria-label={t("rules.lines")}>
      <ol style={{ height: rows.getTotalSize(), "--digits": digits }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const { line, text, allow } = lines[index] as Line;
          return (
            <li
              key={line}
              style={{ top: start }}
              data-line={line}
              data-verdict={line === winner ? report.verdict : undefined}
              aria-current={line === target?.line}
              aria-posinset={index + 1}
              aria-setsize={lines.length}
            >
              <span class="line-number">{line}</span>
              <LineText text={text} allow={allow} />
              {line === winner && <span class="line-mark">{t("rules.decides")}</span>}
              {beaten.has(line) && <span class="line-mark">{t("rules.alsoMatches")}</span>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** Only colours the text: what counts as a rule is the core's word, in `allow`. */
function LineText({ text, allow }: Omit<Line, "line">): JSX.Element {
  const shown = text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
  const [, key, value, comment] = /^([^:#]*:)?([^#]*)(.*)$/s.exec(shown) ?? [];
  return (
    <code>
      <span data-allow={allow}>{key}</span>
      {value}
      <span class="muted">{comment}</span>
    </code>
  );
}
