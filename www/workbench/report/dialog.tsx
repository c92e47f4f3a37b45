import { Download, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { latestValue } from "../../async/job";
import { useAsync } from "../../async/use-async";
import { useT } from "../../i18n/context";
import { changeReportSettings, type ReportSettings, reportSettings } from "../../record/report-settings";
import { CopyButton } from "../../ui/copy-button";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { Failed } from "../../ui/failed";
import type { WorkspaceState } from "../state/use-workspace";
import { compileReport, offeredSections, type ReportPart } from "./compile";
import { fitted } from "./fit";
import { toHtml } from "./html";
import { toMarkdown } from "./markdown";
import { ReportOptions } from "./options";
import { Printable } from "./printable";
import type { LeadState } from "./use-lead";
import "./report.css";

interface ReportDialogProps {
  workspace: WorkspaceState;
  /** Whose note the report has. */
  site: string;
  lead: LeadState;
  parts: ReportPart[];
  restartEngine(): void;
  onClose(): void;
}

export function ReportDialog(props: ReportDialogProps): JSX.Element {
  const t = useT();
  const { workspace, site, lead, parts, restartEngine, onClose } = props;
  const { origin } = workspace.project;
  const [lastChange, setLastChange] = useState<{ isStored: boolean }>();
  const settings = useMemo(() => reportSettings(site), [site, lastChange]);
  const change = (part: Partial<ReportSettings>): void =>
    setLastChange({ isStored: changeReportSettings(site, part, workspace.host.records.isPrivate) });

  const isSettled = workspace.files === workspace.settledFiles;
  const sections = useMemo(
    () => (isSettled ? offeredSections(t, workspace, parts) : undefined),
    [t, isSettled, workspace.files, ...parts],
  );
  const answer = lead.status === "ready" ? lead.value : undefined;
  const report = useMemo(
    () => answer && sections && compileReport(t, origin, answer, sections, settings),
    [answer, sections, settings],
  );
  // Not while drawing, since it measures by drawing.
  const fitting = useAsync(() => report && fitted(report), [report]);
  const shown = report && latestValue(fitting);
  const ready = fitting.status === "ready" ? fitting.value : undefined;
  const failures = [...parts, lead, fitting].filter((part) => part.status === "failed");
  const retry = (): void => {
    if (workspace.engine.crashed) restartEngine();
    else for (const failure of failures) failure.retry();
  };
  const saveMarkdown = (): void =>
    report && download("robots-report.md", toMarkdown(report), "text/markdown");
  const saveHtml = (): void =>
    ready && download("robots-report.html", toHtml(ready, t.language), "text/html");
  return (
    <>
      <Dialog class="report-dialog" title={t("report.open")} onClose={onClose}>
        {failures.length > 0 && <Failed retry={retry} />}
        <div class="report-columns">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div class="report-preview" data-testid="report" tabIndex={0}>
            {shown && <Printable report={shown} />}
            {!shown && lead.status !== "failed" && fitting.status !== "failed" && (
              <p class="muted">{t("workbench.loading")}</p>
            )}
          </div>
          <ReportOptions
            {...{ settings, change }}
            sections={sections ?? []}
            isUnsaved={lastChange?.isStored === false}
          />
        </div>
        <div class="tool-row">
          <CopyButton
            testId="copy-report"
            label={t("report.copy")}
            text={report ? () => toMarkdown(report) : "pending"}
          />
          <button
            type="button"
            class="button"
            data-testid="download-report"
            disabled={!report}
            onClick={saveMarkdown}
          >
            <Download size={15} aria-hidden="true" />
            {t("report.download")}
          </button>
          <button type="button" class="button push" disabled={!ready} onClick={() => print()}>
            <Printer size={15} aria-hidden="true" />
            {t("report.print")}
          </button>
          <button
            type="button"
            class="button primary"
            data-testid="save-report"
            disabled={!ready}
            onClick={saveHtml}
          >
            <Download size={15} aria-hidden="true" />
            {t("report.saveHtml")}
          </button>
        </div>
      </Dialog>
      {/* A dialog would print as one clipped page. */}
      <div class="printed">{shown && <Printable report={shown} />}</div>
    </>
  );
}
