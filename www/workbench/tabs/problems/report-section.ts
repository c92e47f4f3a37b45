import type { Audit } from "../../../engine/core";
import { cappedList } from "../../../i18n/list-text";
import type { Translator } from "../../../i18n/translator";
import { problemText } from "../../../problems/text";
import type { ReportSection } from "../../report/section";
import { cappedTable, namesText } from "../../report/tables";

const MAX_RULES = 10;

export function problemsSection(t: Translator, audit: Audit): ReportSection {
  const { problems, hints, gaps, complete, isClear, noteCount } = audit;
  const all = [...problems, ...hints];
  // A few of each kind, so that one kind cannot crowd out the rest.
  const findings = all.flatMap((row) => row.findings.slice(0, 10));
  const total = all.reduce((sum, row) => sum + row.count, 0);
  const rows = findings.map((finding) => [
    t(`severity.${finding.severity}`),
    String(finding.line ?? ""),
    problemText(t, finding.problem),
  ]);
  const escapes = gaps.groups.map((group) => [
    namesText(t, group.crawlers, group.crawlerCount),
    String(group.line),
    cappedList(
      t,
      group.gaps.map(({ rule }) => rule.text),
      MAX_RULES,
      group.gapCount,
    ),
  ]);
  const paragraphs = [
    ...(complete ? [] : [t("report.incomplete")]),
    ...(isClear ? [t("audit.noFindings")] : []),
    ...(noteCount > 0 ? [t("problems.notes", { count: noteCount })] : []),
  ];
  const tables = [
    ...cappedTable(
      t,
      t("report.problems"),
      [t("report.severity"), t("report.line"), t("report.problem")],
      rows,
      total,
    ),
    ...cappedTable(
      t,
      t("report.gaps"),
      [t("crawler.label"), t("report.line"), t("report.ignoredRules")],
      escapes,
      gaps.groupCount,
    ),
  ];
  return { title: t("section.problems"), paragraphs, tables };
}
