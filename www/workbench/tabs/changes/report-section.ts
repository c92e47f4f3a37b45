import type { LineChange } from "../../../changes/line-changes";
import { inReadingOrder } from "../../../changes/text";
import type { Diff } from "../../../engine/core";
import type { Translator } from "../../../i18n/translator";
import type { ReportSection } from "../../report/section";
import { cappedTable, namesText, ruleText } from "../../report/tables";

const MAX_TABLES = 20;

export function changesSection(
  t: Translator,
  diff: Diff,
  lines: LineChange[] | "too-many",
  crawler: string,
): ReportSection {
  const { rows, complete, checked, total } = diff;
  const paragraphs = [
    !complete && t("changes.incomplete", { checked, total }),
    complete && rows.length === 0 && t("changes.none"),
    rows.length > MAX_TABLES && t("report.moreCrawlers", { count: rows.length - MAX_TABLES }),
    lines === "too-many" && t("compare.lines.tooMany"),
  ].filter((text) => text !== false);
  const header = [t("report.change"), t("changes.example"), t("changes.before"), t("changes.after")];
  const tables = inReadingOrder(rows, crawler)
    .slice(0, MAX_TABLES)
    .flatMap(({ crawlers, changes }) => {
      const cells = changes.map(({ after, path, beforeRule, afterRule }) => [
        t(after === "blocked" ? "changes.blocked" : "changes.allowed"),
        path,
        ruleText(t, beforeRule),
        ruleText(t, afterRule),
      ]);
      return cappedTable(t, header, cells, namesText(t, crawlers));
    });
  const edits = (lines === "too-many" ? [] : lines).map(({ added, line, text }) => [
    t(added ? "compare.added" : "compare.removed"),
    String(line),
    text,
  ]);
  tables.push(
    ...cappedTable(t, [t("report.change"), t("report.line"), t("report.text")], edits, t("compare.lines")),
  );
  return { title: t("workbench.tab.changes"), paragraphs, tables };
}
