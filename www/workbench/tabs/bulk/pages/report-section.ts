import type { Translator } from "../../../../i18n/translator";
import { groupText, partText, totalText } from "../../../../pages/text";
import type { ReportSection } from "../../../report/section";
import { cappedTable } from "../../../report/tables";
import type { TabProps } from "../../tab";
import type { CheckedPages } from "../use-list-test";
import { coverageOfPages } from "./status";

/** The section of a list, with what its pages add. */
export function withPages(
  t: Translator,
  section: ReportSection,
  pages: CheckedPages | undefined,
  { files }: TabProps,
): ReportSection {
  if (!pages) return section;
  const { result, run } = pages;
  const { apart, groups } = result.summary;
  const sentences = [
    ...apart.map((total) => ({ level: total.conclusion, text: totalText(t, total) })),
    ...groups.map((total) => ({ level: total.conclusion, text: groupText(t, total) })),
  ];
  const faults = groups.filter(({ group }) => group !== "fine");
  const rows = [...apart, ...faults.flatMap(({ parts }) => parts)].map((total) => [
    t(`level.${total.conclusion === "go" ? "info" : total.conclusion}`),
    partText(t, total),
    t("bulk.number", { number: total.tally.clicks }),
    total.examples.join("\n"),
  ]);
  const header = [t("report.level"), t("pages.answer"), t("bulk.column.clicks"), t("report.examples")];
  const unread =
    result.waiting > 0
      ? [{ level: "unknown" as const, text: t("finding.pages-waiting", { count: result.waiting }) }]
      : [];
  return {
    ...section,
    conclusions: [...section.conclusions, result.conclusion],
    hasPages: result.summary.read.urls > 0,
    // Where there is a review, that has said the same.
    points: [
      ...(files.before === undefined ? [...sentences.filter(({ level }) => level !== "go"), ...unread] : []),
      ...section.points,
    ],
    paragraphs: [
      ...sentences.map(({ text }) => text),
      coverageOfPages(t, result, run),
      ...section.paragraphs,
    ],
    tables: [...cappedTable(t, t("report.pages"), header, rows), ...section.tables],
  };
}
