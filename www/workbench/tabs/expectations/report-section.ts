import type { ExpectationsReport } from "../../../engine/core";
import type { Translator } from "../../../i18n/translator";
import type { ReportSection } from "../../report/section";
import { cappedTable, ruleText } from "../../report/tables";
import { demandOf, pageText } from "./row";

export function expectationsSection(t: Translator, report: ExpectationsReport): ReportSection {
  const { rows: checked, broken, unknown } = report;
  const header = [t("report.result"), "URL", t("crawler.label"), t("report.expected"), t("report.rule")];
  const rows = checked.map((row) => {
    const { expectation, state, ruling, otherSite } = row;
    return [
      t(`expectations.${state}`),
      otherSite ? `${expectation.url} (${t("expectations.otherSite")})` : expectation.url,
      expectation.crawler,
      demandOf(t, expectation),
      [ruling && ruleText(t, ruling.rule), pageText(t, row)].filter(Boolean).join("\n"),
    ];
  });
  const title = t("workbench.tab.expectations");
  const [count, total] = [broken + unknown, checked.length];
  const text =
    count > 0 ? t("report.keyUrlsUnmet", { count, total }) : t("report.keyUrlsMet", { count: total });
  const tables = cappedTable(t, t("report.keyUrls"), header, rows);
  return { title, paragraphs: [text], tables };
}
