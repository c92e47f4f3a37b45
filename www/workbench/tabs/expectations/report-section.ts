import type { JudgedExpectation } from "../../../engine/worker/authoring";
import type { Translator } from "../../../i18n/translator";
import type { ReportSection } from "../../report/section";
import { cappedTable, ruleText } from "../../report/tables";
import type { Standing } from "./list";
import { demandOf } from "./row";

export function expectationsSection(t: Translator, judged: [Standing, JudgedExpectation][]): ReportSection {
  const header = [t("report.result"), "URL", t("crawler.label"), t("report.expected"), t("report.rule")];
  const rows = judged.map(([standing, item]) => [
    t(`expectations.${standing}`),
    item.url,
    item.crawler,
    demandOf(t, item),
    standing === "elsewhere" ? "" : ruleText(t, item.ruling?.rule),
  ]);
  return { title: t("workbench.tab.expectations"), paragraphs: [], tables: cappedTable(t, header, rows) };
}
