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
import type { Desk } from "../state/use-workspace";
import { editedLines } from "../tabs/changes/edited-lines";
import { byStanding } from "../tabs/expectations/list";
import type { ReportSection } from "../tabs/tab";
import { type ReportDocument, toMarkdown } from "./markdown";
import { Printable } from "./printable";
import { changesSection, expectationsSection, problemsSection } from "./sections";
import "./report.css";

export type Contribution = () => ReportSection | Promise<ReportSection>;

interface ReportProps {
  desk: Desk;
  crawler: string;
  contributions: Contribution[];
  onClose(): void;
}

async function compile(
  t: Translator,
  { desk, crawler, contributions }: ReportProps,
): Promise<ReportDocument> {
  const { engine, work, draft, before } = desk;
  const diff = await engine.changes();
  const judged = byStanding(await engine.judge(work.expectations), work.origin);
  const sections = [
    ...(diff ? [changesSection(t, diff, await editedLines(engine, before ?? "", draft), crawler)] : []),
    ...(judged.length > 0 ? [expectationsSection(t, judged)] : []),
    ...(await Promise.all(contributions.map((section) => section()))),
    problemsSection(t, await engine.problems(), await engine.gaps()),
  ];
  return {
    title: work.origin ? t("handover.title.site", { site: siteName(work.origin) }) : t("handover.title"),
    intro: [
      t("handover.made", { date: dateAndTime(t, Date.now()) }),
      comparedWith(t, desk) || t("compare.nothing"),
    ],
    sections,
  };
}

export function ReportDialog(props: ReportProps): JSX.Element {
  const t = useT();
  const report = useAnswer(() => compile(t, props), [props.desk.revision]);
  const save = (): void => report && download("robots-report.md", toMarkdown(report), "text/markdown");
  return (
    <>
      <Dialog class="report-dialog" title={t("handover.open")} onClose={props.onClose}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class="report-preview" data-testid="report" tabIndex={0}>
          {report ? <Printable report={report} /> : <p class="muted">{t("workbench.loading")}</p>}
        </div>
        <div class="tool-row">
          <CopyButton label={t("handover.copy")} text={report && (() => toMarkdown(report))} />
          <button
            type="button"
            class="button"
            data-testid="download-report"
            disabled={!report}
            onClick={save}
          >
            <Download size={15} aria-hidden="true" />
            {t("handover.download")}
          </button>
          <button type="button" class="button primary push" disabled={!report} onClick={() => print()}>
            <Printer size={15} aria-hidden="true" />
            {t("handover.print")}
          </button>
        </div>
      </Dialog>
      {/* A dialog would print as one clipped page. */}
      <div class="printed">{report && <Printable report={report} />}</div>
    </>
  );
}
