import { answerText, remarkText } from "../../../ai/text";
import type { AiReport, Goal, GoalReport, OperatorStatus, Remark } from "../../../engine/core";
import type { Translator } from "../../../i18n/translator";
import type { ReportSection, ReportTable } from "../../report/section";
import type { DraftAnswers } from "./use-ai";

const BLOCKED: (OperatorStatus | undefined)[] = ["kept-out", "opted-out", "may-ignore"];

export function aiSection(t: Translator, { report, goal, plan }: DraftAnswers): ReportSection {
  const { answers, grid } = report;
  const contradictions = answers.flatMap((answer) => answer.contradictions);
  return {
    title: t("ai.reportTitle"),
    paragraphs: [
      `${answers.map((answer) => `${answerText(t, answer)}.`).join(" ")} ${t("ai.pageNotSeen")}`,
      ...new Set(contradictions.map((remark) => withLine(t, remark))),
      ...(goal && plan?.now ? goalParagraphs(t, goal, plan.now) : []),
    ],
    tables: grid.length > 0 ? [gridTable(t, report)] : [],
  };
}

function withLine(t: Translator, remark: Remark): string {
  const [text, line] = [remarkText(t, remark), remark.line];
  return line === undefined ? text : `${text} (${t("common.line", { line })})`;
}

function gridTable(t: Translator, { grid, answers }: AiReport): ReportTable {
  const rows = grid.map(({ statuses }) => answers.map((_, column) => statuses[column] ?? undefined));
  const cell = (status: OperatorStatus | undefined): string => (status ? t(`ai.status.${status}`) : "–");
  return {
    caption: t("report.aiGrid"),
    header: [t("ai.operator"), ...answers.map(({ question }) => t(`ai.question.${question}`))],
    rows: grid.map(({ name }, at) => [name, ...(rows[at] ?? []).map(cell)]),
    marked: rows.map((statuses) => [false, ...statuses.map((status) => BLOCKED.includes(status))]),
  };
}

function goalParagraphs(t: Translator, goal: Goal, { breaches, limits, complete }: GoalReport): string[] {
  const count = breaches.length;
  const unbreached = t(complete ? "goal.metByFile" : "report.incomplete");
  return [
    `${t(`goal.${goal}`)} · ${count > 0 ? t("goal.breaches", { count }) : unbreached}`,
    ...[...breaches.map(({ remark }) => remark), ...limits].map((it) => withLine(t, it)),
  ];
}
