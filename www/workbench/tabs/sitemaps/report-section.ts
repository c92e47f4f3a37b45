import type { Translator } from "../../../i18n/translator";
import type { ReportSection } from "../../report/section";
import { reportSection } from "../bulk/report-section";
import type { ListVerdicts } from "../bulk/use-verdicts";
import { hasProblem, incompleteText, sitemapStatuses, statusHeader } from "./statuses";
import type { LoadedSitemaps } from "./walk";

export function sitemapsSection(
  t: Translator,
  verdicts: ListVerdicts<LoadedSitemaps>,
  origin: string | undefined,
): ReportSection {
  const { list, progress } = verdicts.source;
  const section = reportSection(t, t("workbench.tab.sitemaps"), verdicts, origin);
  const incomplete = incompleteText(t, progress);
  const rows = sitemapStatuses(t, list.view.sitemaps, verdicts.summary)
    .filter(hasProblem)
    .map(({ name, result, faults }) => [name, [result, ...faults].join(" · ")]);
  if (incomplete) section.paragraphs.push(incomplete);
  if (rows.length > 0) section.tables.push({ header: statusHeader(t), rows });
  return section;
}
