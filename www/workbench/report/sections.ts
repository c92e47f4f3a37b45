import type { LineChange } from "../../changes/line-changes";
import { crawlerLabel, inReadingOrder } from "../../changes/text";
import type { Diff, GapsView, Problems, RuleView } from "../../engine/core";
import type { JudgedExpectation } from "../../engine/worker/authoring";
import type { Translator } from "../../i18n/translator";
import { findingMessage } from "../../problems/text";
import type { Standing } from "../tabs/expectations/list";
import { demandOf } from "../tabs/expectations/row";
import type { ReportSection, ReportTable } from "../tabs/tab";

const MAX_ROWS = 100;
const MAX_TABLES = 20;
const MAX_NAMES = 12;

/** A table that says how many of its `total` rows it leaves out. None without rows. */
function table(
  t: Translator,
  header: string[],
  all: string[][],
  caption?: string,
  total = all.length,
): ReportTable[] {
  const rows = all.slice(0, MAX_ROWS);
  const more = t("changes.more", { count: total - rows.length });
  if (total > rows.length) rows.push(header.map((_, column) => (column === 0 ? more : "")));
  return total === 0 ? [] : [{ caption, header, rows }];
}

function ruleText(t: Translator, rule: RuleView | undefined): string {
  return rule ? `${rule.text} (${t("common.line", { line: rule.line })})` : t("changes.noRule");
}

function namesText(t: Translator, names: string[], total = names.length): string {
  const shown = names.slice(0, MAX_NAMES).map((name) => crawlerLabel(t, name));
  const more = total - shown.length;
  return [...shown, ...(more > 0 ? [t("changes.more", { count: more })] : [])].join(", ");
}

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
      return table(t, header, cells, namesText(t, crawlers));
    });
  const edits = (lines === "too-many" ? [] : lines).map(({ added, line, text }) => [
    t(added ? "compare.added" : "compare.removed"),
    String(line),
    text,
  ]);
  tables.push(
    ...table(t, [t("report.change"), t("report.line"), t("report.text")], edits, t("compare.lines")),
  );
  return { title: t("workbench.tab.changes"), paragraphs, tables };
}

export function expectationsSection(t: Translator, judged: [Standing, JudgedExpectation][]): ReportSection {
  const header = [t("report.result"), "URL", t("crawler.label"), t("report.expected"), t("report.rule")];
  const rows = judged.map(([standing, item]) => [
    t(`expectations.${standing}`),
    item.url,
    item.crawler,
    demandOf(t, item),
    standing === "elsewhere" ? "" : ruleText(t, item.ruling?.rule),
  ]);
  return { title: t("workbench.tab.expectations"), paragraphs: [], tables: table(t, header, rows) };
}

export function problemsSection(t: Translator, problems: Problems, gaps: GapsView): ReportSection {
  // A few of each kind, so that one kind cannot crowd out the rest.
  const findings = problems.rows.flatMap((row) => row.findings.slice(0, 10));
  const total = problems.rows.reduce((sum, row) => sum + row.count, 0);
  const rows = findings.map((finding) => [
    t(`severity.${finding.severity}`),
    String(finding.line ?? ""),
    findingMessage(t, finding),
  ]);
  const escapes = gaps.groups.flatMap((group) =>
    group.gaps.map((gap) => [
      namesText(t, group.crawlers, group.crawlerCount),
      gap.path,
      ruleText(t, gap.rule),
    ]),
  );
  const gapCount = gaps.groups.reduce(
    (sum, group) => sum + group.gapCount,
    gaps.groupCount - gaps.groups.length,
  );
  const complete = problems.complete && gaps.complete;
  const paragraphs = complete
    ? total + escapes.length === 0
      ? [t("editor.noProblems")]
      : []
    : [t("report.incomplete")];
  const tables = [
    ...table(t, [t("report.severity"), t("report.line"), t("report.problem")], rows, undefined, total),
    ...table(
      t,
      [t("crawler.label"), t("changes.example"), t("report.rule")],
      escapes,
      t("report.gaps"),
      gapCount,
    ),
  ];
  return { title: t("section.problems"), paragraphs, tables };
}
