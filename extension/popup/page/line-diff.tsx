import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Few } from "../../../www/changes/few";
import { useT } from "../../../www/i18n/context";
import { type LineChange, lineChanges } from "../../../www/worker/line-changes";

const MAX_LINE_LENGTH = 300;
/** Where a file repeats itself, aligning it costs its length for every edit, and the popup has no worker. */
const MAX_LINES = 50_000;

function changedLines(before: string[], after: string[]): LineChange[] | undefined {
  const text = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");
  return Math.max(before.length, after.length) > MAX_LINES
    ? undefined
    : lineChanges(text(before), text(after));
}

export function LineDiff({ before, after }: { before: string[]; after: string[] }): JSX.Element {
  const t = useT();
  const lines = useMemo(() => changedLines(before, after), [before, after]);
  if (!lines)
    return <p class="muted">{t("lines.tooMany", { before: before.length, after: after.length })}</p>;
  return (
    <div class="page-diff" data-testid="line-diff">
      <Few items={lines} first={12}>
        {({ added, line, text }) => {
          const Tag = added ? "ins" : "del";
          return (
            <Tag key={`${added} ${line}`}>
              <span class="muted">{line}</span>
              <span>{added ? "+" : "−"}</span>
              <code>{text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text}</code>
            </Tag>
          );
        }}
      </Few>
    </div>
  );
}
