import { Download, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useAnswer } from "../../async/use-answer";
import { useT } from "../../i18n/context";
import { dateAndTime } from "../../i18n/date";
import type { Translator } from "../../i18n/translator";
import { siteName } from "../../net/address";
import { CopyButton } from "../../ui/copy-button";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { comparedWith } from "../state/live-file-text";
import type { WorkspaceState } from "../state/use-workspace";
import { editedLines } from "../tabs/changes/edited-lines";
import { byStanding } from "../tabs/expectations/list";
import type { ReportSection } from "../tabs/tab";
import { type ReportDocument, toMarkdown } from "./markdown";
import { Printable } from "./printable";
import { changesSection, expectationsSection, problemsSection } from "./sections";
import "./report.css";

export type Contribution = () => ReportSection | Promise<ReportSection>;

interface ReportProps {
  workspace: WorkspaceState;
  crawler: string;
  contributions: Contribution[];
  onClose(): void;
}

async function compile(
  t: Translator,
  { workspace, crawler, contributions }: ReportProps,
): Promise<ReportDocument> {
  const { engine, project, draft, before } = workspace;
  const diff = await engine.changes();
  const judged = byStanding(await engine.judge(project.expectations), project.origin);
  const sections = [
    ...(diff ? [changesSection(t, diff, await editedLines(engine, before ?? "", draft), crawler)] : []),
    ...(judged.length > 0 ? [expectationsSection(t, judged)] : []),
    ...(await Promise.all(contributions.map((section) => section()))),
    problemsSection(t, await engine.problems(), await engine.gaps()),
  ];
  return {
    title: project.origin ? t("report.title.site", { site: siteName(project.origin) }) : t("report.title"),
    intro: [
      t("report.made", { date: dateAndTime(t, Date.now()) }),
      comparedWith(t, workspace) || t("compare.nothing"),
    ],
    sections,
  };
}

export function ReportDialog(props: ReportProps): JSX.Element {
  const t = useT();
  const report = useAnswer(() => compile(t, props), [props.workspace.revision]);
  const save = (): void => report && download("robots-report.md", toMarkdown(report), "text/markdown");
  return (
    <>
      <Dialog class="report-dialog" title={t("report.open")} onClose={props.onClose}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class="report-preview" data-testid="report" tabIndex={0}>
          {report ? <Printable report={report} /> : <p class="muted">{t("workbench.loading")}</p>}
        </div>
        <div class="tool-row">
          <CopyButton label={t("report.copy")} text={report && (() => toMarkdown(report))} />
          <button
            type="button"
            class="button"
            data-testid="download-report"
            disabled={!report}
            onClick={save}
          >
            <Download size={15} aria-hidden="true" />
            {t("report.download")}
          </button>
          <button type="button" class="button primary push" disabled={!report} onClick={() => print()}>
            <Printer size={15} aria-hidden="true" />
            {t("report.print")}
          </button>
        </div>
      </Dialog>
      {/* A dialog would print as one clipped page. */}
      <div class="printed">{report && <Printable report={report} />}</div>
    </>
  );
}
