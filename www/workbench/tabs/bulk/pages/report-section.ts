import type { Translator } from "../../../../i18n/translator";
import { groupText, partText, totalText } from "../../../../pages/text";
import type { ReportSection } from "../../../report/section";
import { cappedTable } from "../../../report/tables";
import type { CheckedPages } from "../use-list-test";
import { coverageOfPages } from "./status";

/** The section of a list, with what its pages add. */
export function withPages(
  t: Translator,
  section: ReportSection,
  pages: CheckedPages | undefined,
): ReportSection {
  if (!pages) return section;
  const { result, run } = pages;
  const { apart, groups } = result.summary;
  const faults = groups.filter(({ group }) => group !== "fine");
  const rows = [...apart, ...faults.flatMap(({ parts }) => parts)].map((total) => [
    t(`level.${total.conclusion === "go" ? "info" : total.conclusion}`),
    partText(t, total),
    t("bulk.number", { number: total.tally.clicks }),
    total.examples.join("\n"),
  ]);
  const header = [t("report.level"), t("pages.answer"), t("bulk.column.clicks"), t("report.examples")];
  return {
    ...section,
    paragraphs: [
      ...apart.map((total) => totalText(t, total)),
      ...groups.map((total) => groupText(t, total)),
      ...(result.waiting > 0 ? [t("finding.pages-waiting", { count: result.waiting })] : []),
      coverageOfPages(t, result, run),
      ...section.paragraphs,
    ],
    tables: [...cappedTable(t, t("report.pages"), header, rows), ...section.tables],
  };
}
