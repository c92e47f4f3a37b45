import type { ReportVerdict } from "../../engine/core";
import { dateAndTime } from "../../i18n/date";
import type { Translator } from "../../i18n/translator";
import { siteName } from "../../net/address";
import { LEVELS } from "../../review/text";
import { sidesLines } from "../state/sides-text";
import type { WorkspaceState } from "../state/use-workspace";
import type { ReportDocument, ReportPoint, ReportSection } from "./section";

/** One tab's part of the report. */
export type ReportPart =
  | { status: "loading" }
  | { status: "ready"; section: ReportSection | undefined }
  | { status: "failed"; title: string; retry(): void };

/** Gives nothing until every part is in. A part that failed gets a section that says so. */
export async function compileReport(
  t: Translator,
  { host, engine, project, files }: WorkspaceState,
  parts: ReportPart[],
): Promise<ReportDocument | undefined> {
  const sections: ReportSection[] = [];
  for (const part of parts) {
    if (part.status === "loading") return undefined;
    if (part.status === "failed") sections.push(failedSection(t, part.title));
    else if (part.section) sections.push(part.section);
  }
  const points = LEVELS.flatMap((level) =>
    sections.flatMap((it) => it.points).filter((it) => it.level === level),
  );
  const verdict = await engine.reportVerdict(
    sections.flatMap(({ subject, conclusions, hasPages = false }) =>
      conclusions.map((conclusion) => ({ subject, conclusion, hasPages })),
    ),
  );
  return {
    title: project.origin ? t("report.title.site", { site: siteName(project.origin) }) : t("report.title"),
    intro: [t("report.made", { date: dateAndTime(t, Date.now()) }), ...sidesLines(t, host, files.sides)],
    verdict: { conclusion: verdict.conclusion, text: verdictText(t, verdict, sections) },
    points: points.map((point) => ({
      ...point,
      label: t(`level.${point.level === "go" ? "info" : point.level}`),
    })),
    sections,
  };
}

function failedSection(t: Translator, title: string): ReportSection {
  const points: ReportPoint[] = [{ level: "unknown", text: `${title}: ${t("view.failed.short")}` }];
  return {
    title,
    subject: "failed",
    conclusions: ["unknown"],
    points,
    paragraphs: [t("view.failed")],
    tables: [],
  };
}

function verdictText(t: Translator, verdict: ReportVerdict, sections: ReportSection[]): string {
  const { conclusion, scope, hasPages } = verdict;
  const covering = (text: string): string => (hasPages ? text : t("review.robotsOnly", { conclusion: text }));
  if (scope === "beside-change") return covering(t("report.verdict.besideChange"));
  if (scope === "site") return covering(t(`report.verdict.${conclusion}`));
  const review = sections.find((it) => it.verdictText && it.conclusions.includes(conclusion));
  return review?.verdictText ?? covering(t(`review.conclusion.${conclusion}`));
}
