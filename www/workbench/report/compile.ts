import type { LeadAnswer } from "../../engine/core";
import type { Translator } from "../../i18n/translator";
import { siteName } from "../../net/address";
import type { ReportSettings } from "../../record/report-settings";
import { sidesLines } from "../state/sides-text";
import type { WorkspaceState } from "../state/use-workspace";
import { onSite } from "./finding-text";
import { leadText } from "./lead-text";
import type { ReportDocument, ReportSection } from "./section";

/** One tab's part of the appendix. */
export type ReportPart =
  | { status: "loading" }
  | { status: "ready"; id: string; section: ReportSection | undefined }
  | { status: "failed"; id: string; title: string; retry(): void };

export interface OfferedSection {
  id: string;
  section: ReportSection;
}

/** Gives nothing until every part is in. A part that failed gets a section that says so. */
export function offeredSections(
  t: Translator,
  { host, files }: WorkspaceState,
  parts: ReportPart[],
): OfferedSection[] | undefined {
  const offered: OfferedSection[] = [];
  const plain = (title: string, paragraphs: string[]): ReportSection => ({ title, paragraphs, tables: [] });
  for (const part of parts) {
    if (part.status === "loading") return undefined;
    const section = part.status === "failed" ? plain(part.title, [t("view.failed")]) : part.section;
    if (section) offered.push({ id: part.id, section });
  }
  return [...offered, { id: "files", section: plain(t("report.files"), sidesLines(t, host, files.sides)) }];
}

export function labelsOf(t: Translator): ReportDocument["labels"] {
  return {
    line: t("lead.label.line"),
    cost: t("lead.label.cost"),
    action: t("lead.label.action"),
    appendix: t("report.appendix"),
    lines: t("report.lines"),
    inAppendix: t("report.inAppendix"),
  };
}

function withPaths(t: Translator, section: ReportSection, origin: string | undefined): ReportSection {
  const examples = [t("report.example"), t("report.examples")];
  const shortened = (cell: string): string =>
    cell
      .split("\n")
      .map((url) => onSite(url, origin))
      .join("\n");
  const tables = section.tables.map((table) => ({
    ...table,
    rows: table.rows.map((row) =>
      row.map((cell, at) => (examples.includes(table.header[at] ?? "") ? shortened(cell) : cell)),
    ),
  }));
  return { ...section, tables };
}

/** The choice of sections is no part of the lead, so it cannot hide a finding. */
export function compileReport(
  t: Translator,
  origin: string | undefined,
  answer: LeadAnswer,
  offered: OfferedSection[],
  { logo, omitted, ...texts }: ReportSettings,
): ReportDocument {
  const [agency, date] = [
    texts.agency.trim(),
    new Date().toLocaleDateString(t.language, { dateStyle: "long" }),
  ];
  const title = answer.lead.covered.staging ? "report.title.launch" : "report.title.site";
  return {
    title: origin ? t(title, { site: siteName(origin) }) : t("report.title"),
    made: agency ? t("report.madeBy", { agency, date }) : t("report.made", { date }),
    agency,
    logo,
    note: texts.note.trim(),
    lead: leadText(t, answer, origin),
    labels: labelsOf(t),
    sections: offered
      .filter(({ id }) => !omitted.includes(id))
      .map(({ section }) => withPaths(t, section, origin)),
  };
}
