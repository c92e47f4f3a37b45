import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Audit, FindingView, ProblemRow } from "../engine/core";
import { useT } from "../i18n/context";
import { PlatformPicker, type PlatformProps } from "../proposal/platform-picker";
import { cancelledText, stockAuthors, switchText } from "../proposal/publish-text";
import type { RevealProps } from "../ui/line-button";
import { Notice } from "../ui/notice";
import { FindingList } from "./finding-list";
import { GapList } from "./gap-list";
import "../ui/collapsed-rest.css";

interface Props extends RevealProps {
  audit: Audit;
  platform: PlatformProps;
  /** A note on the URL that is being checked. */
  urlNote?: ProblemRow;
  onFix?(finding: FindingView): void;
  onTest?(path: string, crawler: string): void;
}

/** In the core's order: what counts, what may need action, and the rest behind one line. */
export function AuditFindings({ audit, platform, urlNote, onReveal, onFix, onTest }: Props): JSX.Element {
  const t = useT();
  const [showsNotes, setShowsNotes] = useState(false);
  const { lintComplete, problems, gaps, hints, notes, otherGaps, noteCount } = audit;
  const [showsStock, setShowsStock] = useState(false);
  const { hosting, stock, stockGaps, stockCount } = audit;
  const cancelled = cancelledText(t, hosting);
  const platformMatters =
    stockCount > 0 || hosting.managed || platform.choice.platform || platform.choice.ownsBlock;
  const findings = (rows: ProblemRow[]): JSX.Element => <FindingList {...{ rows, onReveal, onFix }} />;
  return (
    <>
      {!lintComplete && <Notice tone="warning">{t("audit.cutShort")}</Notice>}
      {cancelled && hosting.managed && (
        <Notice tone="warning">
          {cancelled} {switchText(t, hosting.managed.block)}
        </Notice>
      )}
      {findings(problems)}
      {!gaps.complete && (
        <Notice tone="warning">{t("gaps.cutShort", { checked: gaps.checked, named: gaps.named })}</Notice>
      )}
      <GapList tone="warning" {...{ gaps, onReveal, onTest }} />
      {findings(urlNote ? [...hints, urlNote] : hints)}
      {noteCount > 0 && (
        <details
          class="collapsed-rest audit-notes"
          data-testid="notes"
          onToggle={(event) => setShowsNotes(event.currentTarget.open)}
        >
          <summary>{t("problems.notes", { count: noteCount })}</summary>
          {showsNotes && (
            <div>
              {findings(notes)}
              {otherGaps.groupCount > 0 && <p class="muted">{t("gaps.others")}</p>}
              <GapList tone="note" gaps={otherGaps} {...{ onReveal, onTest }} />
            </div>
          )}
        </details>
      )}
      {stockCount > 0 && (
        <details
          class="collapsed-rest audit-notes audit-stock"
          data-testid="stock"
          onToggle={(event) => setShowsStock(event.currentTarget.open)}
        >
          <summary>{t("platform.stock", { count: stockCount, platform: stockAuthors(t, hosting) })}</summary>
          {showsStock && (
            <div>
              {findings(stock)}
              <GapList tone="note" gaps={stockGaps} {...{ onReveal, onTest }} />
            </div>
          )}
        </details>
      )}
      {platformMatters && <PlatformPicker hosting={hosting} {...platform} />}
    </>
  );
}
