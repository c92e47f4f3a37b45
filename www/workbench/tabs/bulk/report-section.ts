import type { BulkSummary, CsvLabels, ListView, RuleTotal } from "../../../engine/core";
import type { Translator } from "../../../i18n/translator";
import type { ReportSection, ReportTable } from "../../report/section";
import { cappedTable } from "../../report/tables";
import { coverageText, judgedText } from "./coverage-text";
import { changeText, hostName, hostText, reasonText, ruleText, showText } from "./text";
import type { ListVerdicts } from "./use-verdicts";

export function columnName(t: Translator, view: ListView, column: number): string {
  return view.columns[column] || t("bulk.column.unnamed", { number: column + 1 });
}

export function csvLabels(
  t: Translator,
  view: ListView,
  summary: BulkSummary,
  pageHeader: string[],
): CsvLabels {
  const theirs = view.columns.map((name, at) =>
    !name && at === view.urlColumn ? t("bulk.column.url") : columnName(t, view, at),
  );
  const verdictColumns = [t("bulk.column.verdict"), t("bulk.column.rule"), t("bulk.column.line")];
  const comparison = [
    ...verdictColumns.map((column) => t("bulk.column.before", { column })),
    t("bulk.column.change"),
  ];
  const ours = summary.crawlers.flatMap(({ crawler }) =>
    [...verdictColumns, ...(summary.compared ? comparison : [])].map((column) => `${crawler}: ${column}`),
  );
  const hosts = Math.max(0, ...summary.hosts.map(({ id }) => id)) + 1;
  return {
    // Where the comma is the decimal sign, Excel splits at semicolons.
    semicolons: (0.5).toLocaleString(t.language).includes(","),
    header: [
      ...theirs,
      ...(view.sitemaps.length > 0 ? [t("bulk.column.sitemap")] : []),
      ...ours,
      ...pageHeader,
    ],
    pageColumns: pageHeader.length,
    allowed: showText(t, "allowed"),
    blocked: showText(t, "blocked"),
    unavailable: showText(t, "unavailable"),
    unknown: showText(t, "unknown"),
    newlyBlocked: showText(t, "newly-blocked"),
    newlyAllowed: showText(t, "newly-allowed"),
    reasons: Array.from({ length: hosts }, (_, id) => reasonText(t, summary, id)),
  };
}

export function reportSection(t: Translator, title: string, verdicts: ListVerdicts): ReportSection {
  const { source, summary } = verdicts;
  const { view } = source.list;
  const hasClicks = view.clicksColumn !== undefined;
  const number = (number: number): string => t("bulk.number", { number });
  const amounts = [t("bulk.view.urls"), ...(hasClicks ? [t("bulk.column.clicks")] : [])];
  const amountsOf = ({ urls, clicks }: RuleTotal["tally"]): string[] =>
    [urls, clicks].slice(0, amounts.length).map(number);
  const paragraphs = [
    judgedText(t, verdicts, t("bulk.urlCount", { count: view.urls })),
    coverageText(t, verdicts),
    ...view.notes.map((note) => t(`list.note.${note.code}`, { ...note })),
  ].filter(Boolean);
  if (view.skippedCount > 0) paragraphs.push(t("bulk.skippedCount", { count: view.skippedCount }));

  const example = t("report.example");
  const tables = summary.crawlers.flatMap(({ crawler, shown, rules, changes }): ReportTable[] => {
    const blocking = rules.filter(({ fileVerdict }) => fileVerdict.verdict === "blocked");
    const ruleRow = (total: RuleTotal): string[] => [
      `${ruleText(t, summary, total)} (${t("common.line", { line: total.key.line })})`,
      total.example,
      ...amountsOf(total.tally),
    ];
    return [
      ...cappedTable(
        t,
        t("report.listChanges", { crawler }),
        [t("bulk.column.change"), t("bulk.column.rule"), example],
        changes.map((total) => [changeText(t, total, hasClicks), total.fileVerdict.rule, total.example]),
      ),
      ...cappedTable(
        t,
        t("report.listVerdicts", { crawler }),
        [t("bulk.column.verdict"), ...amounts],
        shown
          .filter(([, { urls }]) => urls > 0)
          .map(([show, tally]) => [showText(t, show), ...amountsOf(tally)]),
      ),
      ...cappedTable(
        t,
        t("report.listRules", { crawler }),
        [t("bulk.column.rule"), example, ...amounts],
        blocking.map(ruleRow),
      ),
    ];
  });
  const hosts = summary.hosts.map((host) => [
    hostName(t, summary, host.id, undefined),
    hostText(t, summary, host),
    number(host.urls),
  ]);
  tables.push(
    ...cappedTable(
      t,
      t("report.otherHosts"),
      [t("bulk.column.host"), "robots.txt", t("bulk.view.urls")],
      hosts,
    ),
  );
  return { title, paragraphs, tables };
}
