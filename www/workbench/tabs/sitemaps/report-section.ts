import type { Translator } from "../../../i18n/translator";
import type { ReportSection } from "../../report/section";
import { cappedTable } from "../../report/tables";
import { reportSection } from "../bulk/report-section";
import type { ListVerdicts } from "../bulk/use-verdicts";
import { hasProblem, incompleteText, repeatsText, sitemapStatuses, statusHeader } from "./statuses";
import type { LoadedSitemaps } from "./walk";

export function sitemapsSection(t: Translator, verdicts: ListVerdicts<LoadedSitemaps>): ReportSection {
  const { list, progress } = verdicts.source;
  const section = reportSection(t, t("workbench.tab.sitemaps"), verdicts);
  const rows = sitemapStatuses(t, list.view.sitemaps, verdicts.summary)
    .filter(hasProblem)
    .map(({ name, result, faults }) => [name, [result, ...faults].join(" · ")]);
  const problems = rows.length > 0 ? t("sitemaps.problems", { count: rows.length }) : undefined;
  const remarks = [incompleteText(t, progress), problems, repeatsText(t, progress)];
  section.paragraphs.push(...remarks.filter((remark) => remark !== undefined));
  section.tables.push(...cappedTable(t, t("report.sitemapProblems"), statusHeader(t), rows));
  return section;
}
