import type { Translator } from "../../../i18n/translator";
import type { ReportSection } from "../../report/section";
import { cappedTable, ruleText } from "../../report/tables";
import {
  amountText,
  answerText,
  claimText,
  crawlerFacts,
  lineCounts,
  noteText,
  savingsText,
  statusesText,
  totalsLines,
  violationFacts,
  violationGroups,
} from "./text";
import type { JudgedLog } from "./use-log";

/** It has no unread lines and no values of queries, since they hold visitors' addresses and tokens. */
export function logSection(t: Translator, log: JudgedLog): ReportSection {
  const { summary, savings, isJudgedByDraft, isStale } = log;
  const title = t("workbench.tab.logs");
  const answer = answerText(t, summary);
  const number = (number: number): string => t("bulk.number", { number });
  const findings = [
    ...totalsLines(t, summary),
    ...lineCounts(t, summary),
    isJudgedByDraft ? t("log.byDraft") : "",
    isStale ? t("log.stale") : "",
    savings ? savingsText(t, savings) : "",
  ];
  const crawlers = summary.crawlers.map((it) => [
    claimText(t, it.name, it.identities),
    amountText(t, it.amount),
    number(it.violations),
    [statusesText(t, it.statuses), ...crawlerFacts(t, it, savings)].filter(Boolean).join("\n"),
  ]);
  const violations = violationGroups(t, summary).flatMap(([heading, members]) =>
    cappedTable(
      t,
      heading,
      [t("log.crawler"), t("report.rule"), t("log.requests"), t("report.examples")],
      members.map((it) => [
        claimText(t, it.crawler, it.identities),
        ruleText(t, it.rule),
        [number(it.requests), ...violationFacts(t, it)].join("\n"),
        it.examplesWithoutValues.join("\n"),
      ]),
    ),
  );
  const header = [t("log.crawler"), t("log.requests"), t("log.view.violations"), t("report.result")];
  return {
    title,
    paragraphs: [
      answer,
      ...(summary.refusal ? [] : findings.filter(Boolean)),
      ...summary.notes.map((it) => noteText(t, it)),
    ],
    tables: [...violations, ...cappedTable(t, t("log.view.crawlers"), header, crawlers)],
  };
}
