import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Report } from "../../../../www/engine/core";
import { useT } from "../../../../www/i18n/context";
import { rowWindow, scrollScale, useViewport } from "../../../../www/ui/row-window";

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
/** Rows drawn beyond each edge, so that scrolling shows no blanks. */
const OVERSCAN = 10;
/** Laying out a line of 500 KiB would freeze the popup. */
const MAX_SHOWN_LENGTH = 2_000;

export function LineList({ lines, report, target }: Props): JSX.Element {
  const t = useT();
  const scroller = useRef<HTMLElement>(null);
  const viewport = useViewport(scroller);
  const rows = rowWindow(viewport, lines.length, ROW_HEIGHT, (top) => scroller.current?.scrollTo(0, top));
  const from = Math.max(rows.first - OVERSCAN, 0);
  const winner = report.rule?.line;
  useLayoutEffect(() => {
    const index = lines.findIndex(({ line }) => line === (target?.line ?? winner));
    const list = scroller.current;
    if (!list) return;
    const middle = (list.clientHeight - ROW_HEIGHT) / 2;
    const isInFirstScreen = (index + 1) * ROW_HEIGHT <= list.clientHeight;
    const top = isInFirstScreen ? 0 : (index - Math.floor(middle / ROW_HEIGHT)) * ROW_HEIGHT;
    list.scrollTo(0, top / scrollScale(lines.length, ROW_HEIGHT, list.clientHeight));
  }, [lines, target, winner]);
  useLayoutEffect(() => {
    if (target?.line) scroller.current?.focus();
  }, [target]);

  const beaten = new Set(report.beaten.map(({ rule }) => rule.line));
  const digits = String(lines.at(-1)?.line).length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the list
    <section class="lines" ref={scroller} tabIndex={0} aria-label={t("rules.lines")}>
      <ol style={{ height: rows.trackHeight, "--digits": digits }}>
        {lines.slice(from, rows.first + rows.visible + OVERSCAN).map(({ line, text, allow }, at) => {
          const index = from + at;
          return (
            <li
              key={line}
              style={{ top: viewport.top - rows.shift + (index - rows.first) * ROW_HEIGHT }}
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

/** Splits the text only to colour it. The core decides what is a rule, and `allow` carries that. */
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
