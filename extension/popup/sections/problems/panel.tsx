import { CircleCheck, Wrench } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ProblemRow, Site } from "../../../../www/engine/core";
import { useT } from "../../../../www/i18n/context";
import { fixOptions } from "../../../../www/problems/correction";
import { FindingList } from "../../../../www/problems/finding-list";
import { GapList } from "../../../../www/problems/gap-list";
import { Notice } from "../../../../www/ui/notice";
import type { Check, CheckProps } from "../../check";
import { auditOf, isComplete, problemCount } from "./audit";
import { CorrectedFile } from "./corrected-file";
import "./problems.css";

export function ProblemsPanel({ check }: CheckProps): JSX.Element {
  const t = useT();
  const [correcting, setCorrecting] = useState<Site>();
  const [returned, setReturned] = useState(false);
  if (!check.site.hasFile) return <p class="empty">{t("problems.noFile")}</p>;
  if (correcting !== check.site) {
    return <ProblemList check={check} returned={returned} onCorrect={() => setCorrecting(check.site)} />;
  }
  const back = (): void => {
    setCorrecting(undefined);
    setReturned(true);
  };
  return <CorrectedFile check={check} onBack={back} />;
}

interface ProblemListProps extends CheckProps {
  /** The user came back from the corrected file, so the button that opened it takes the focus. */
  returned: boolean;
  onCorrect(): void;
}

function ProblemList({ check, returned, onCorrect }: ProblemListProps): JSX.Element {
  const t = useT();
  const audit = auditOf(check.site);
  const { problems, gaps } = audit;
  const urlNotes = useMemo(() => firstMatchRows(check), [check]);
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (returned) opener.current?.focus();
  }, [returned]);
  const count = problemCount(audit);
  const canFix = Object.values(fixOptions(problems, gaps)).includes(true);
  const rows = (notes: boolean): ProblemRow[] =>
    problems.rows.filter((row) => (row.severity === "note") === notes);
  return (
    <div class="problems" data-testid="problems">
      <div class="problems-bar">
        {!isComplete(audit) ? (
          <h2>{t("problems.countCutShort", { count })}</h2>
        ) : count > 0 ? (
          <h2>{t("problems.count", { count })}</h2>
        ) : (
          <h2 data-tone="good">
            <CircleCheck size={15} aria-hidden="true" />
            {t("problems.none")}
          </h2>
        )}
        {canFix && (
          <button ref={opener} type="button" class="button" data-testid="open-corrected" onClick={onCorrect}>
            <Wrench size={14} aria-hidden="true" />
            {t("correction.title")}
          </button>
        )}
      </div>
      {!problems.complete && <Notice tone="warning">{t("audit.cutShort")}</Notice>}
      <FindingList rows={rows(false)} onReveal={check.showLine} />
      <GapList
        gaps={gaps}
        onReveal={check.showLine}
        onTest={(path, crawler) => check.testUrl(new URL(check.url).origin + path, crawler)}
      />
      <FindingList rows={[...rows(true), ...urlNotes]} onReveal={check.showLine} />
    </div>
  );
}

function firstMatchRows({ site, url, crawler }: Check): ProblemRow[] {
  const note = site.firstMatchNote(url, crawler);
  return note ? [{ code: note.code, severity: note.severity, count: 1, findings: [note] }] : [];
}
