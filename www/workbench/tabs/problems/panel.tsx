import { Wrench } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { latestValue } from "../../../async/job";
import type { FindingView } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { AuditFindings } from "../../../problems/audit-findings";
import { Banner } from "../../../review/banner";
import { Failed } from "../../../ui/failed";
import type { PanelProps } from "../tab";
import { FixAllDialog } from "./fix-all";
import type { AuditModel, DraftAudit } from "./use-audit";

export function ProblemsPanel(props: PanelProps<AuditModel>): JSX.Element | undefined {
  const { answer } = props.model;
  const audit = latestValue(answer);
  if (answer.status === "failed") return <Failed retry={answer.retry} />;
  // The list can be long, so it is not kept drawn while hidden.
  return audit && props.active ? <AuditView {...props} audit={audit} /> : undefined;
}

function AuditView({ audit, ...props }: PanelProps<AuditModel> & { audit: DraftAudit }): JSX.Element {
  const t = useT();
  const [fixing, setFixing] = useState(false);
  const { model, files, actions, reviewContext, revealLine, testUrl, replaceDraft } = props;
  const { isClear, problems, hints, notes, fixes } = audit;
  const fix = (finding: FindingView): void => {
    const row = [...problems, ...hints, ...notes].find(({ code }) => code === finding.problem.code);
    if (row) model.fix(audit, row.code, row.findings.indexOf(finding));
  };
  return (
    <div class="stack" aria-busy={model.answer.status === "loading"}>
      {fixes && (
        <button type="button" class="button push" data-testid="fix-all" onClick={() => setFixing(true)}>
          <Wrench size={15} aria-hidden="true" />
          {t("editor.fixAll")}
        </button>
      )}
      {isClear && <Banner conclusion="go" title={t("audit.noFindings")} />}
      <AuditFindings
        audit={audit}
        platform={{ choice: files.platform, onChoice: actions.choosePlatform }}
        onReveal={revealLine}
        onFix={fix}
        onTest={testUrl}
      />
      {fixing && fixes && (
        <FixAllDialog
          {...{ files, actions, reviewContext, replaceDraft }}
          options={fixes}
          onClose={() => setFixing(false)}
        />
      )}
    </div>
  );
}
