import { CircleCheck, Wrench } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FindingView } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { fixOptions } from "../../../problems/correction";
import { FindingList } from "../../../problems/finding-list";
import { GapList } from "../../../problems/gap-list";
import { Notice } from "../../../ui/notice";
import type { WorkspaceState } from "../../state/use-workspace";
import { FixAllDialog } from "./fix-all";
import type { Audit } from "./use-audit";

interface ProblemsProps {
  workspace: WorkspaceState;
  audit: Audit;
  crawler: string;
  revealLine(line: number): void;
  onTest(path: string, crawler: string): void;
  onReplace(text: string): void;
}

export function ProblemsPanel({
  workspace,
  audit,
  crawler,
  revealLine,
  onTest,
  onReplace,
}: ProblemsProps): JSX.Element {
  const t = useT();
  const [fixing, setFixing] = useState(false);
  const { problems, gaps } = audit;
  const { faults = [], notes = [] } = Object.groupBy(problems.rows, (row) =>
    row.severity === "note" ? "notes" : "faults",
  );
  const options = fixOptions(problems, gaps);
  const fix = (finding: FindingView): void => {
    const row = problems.rows.find(({ code }) => code === finding.code);
    if (row) audit.fix(row.code, row.findings.indexOf(finding));
  };
  return (
    <div class="stack">
      {Object.values(options).includes(true) && (
        <button type="button" class="button push" data-testid="fix-all" onClick={() => setFixing(true)}>
          <Wrench size={15} aria-hidden="true" />
          {t("editor.fixAll")}
        </button>
      )}
      {!problems.complete && <Notice tone="warning">{t("audit.cutShort")}</Notice>}
      {problems.complete && gaps.complete && faults.length + gaps.groupCount === 0 && (
        <p class="diff-note" data-tone="good">
          <CircleCheck size={16} aria-hidden="true" />
          {t("problems.none")}
        </p>
      )}
      <FindingList rows={faults} onReveal={revealLine} onFix={fix} />
      <GapList gaps={gaps} onReveal={revealLine} onTest={onTest} />
      <FindingList rows={notes} onReveal={revealLine} onFix={fix} />
      {fixing && (
        <FixAllDialog {...{ workspace, options, crawler, onReplace }} onClose={() => setFixing(false)} />
      )}
    </div>
  );
}
