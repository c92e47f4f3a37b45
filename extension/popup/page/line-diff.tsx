import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Few } from "../../../www/changes/few";
import { useT } from "../../../www/i18n/context";
import { changedLines } from "./changed-lines";

const MAX_LINE_LENGTH = 300;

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
