/** One lead finding in words: what is wrong, what it costs, and what to do. */

import { remarkText } from "../../ai/text";
import type { FindingKind, LeadAnswer, LeadFinding, Remark, Source } from "../../engine/core";
import type { MessageKey } from "../../i18n/keys";
import type { Translator } from "../../i18n/translator";
import { problemText } from "../../problems/text";
import { switchText } from "../../proposal/publish-text";
import { kindText, placeText, someNames } from "../../review/text";
import { flawText, stateText } from "../tabs/sitemaps/statuses";
import { codeOf } from "./code-text";
import type { FindingText } from "./section";

export const SOURCE_LABELS: Record<Source, MessageKey> = {
  changes: "workbench.tab.changes",
  problems: "workbench.tab.problems",
  expectations: "workbench.tab.expectations",
  bulk: "workbench.tab.bulk",
  sitemaps: "workbench.tab.sitemaps",
  logs: "workbench.tab.logs",
  ai: "section.ai",
};

/** Such as "a, b and c". */
export function inWords(t: Translator, parts: (string | false)[]): string {
  return new Intl.ListFormat(t.language === "en" ? "en-GB" : t.language).format(
    parts.filter((it) => it !== false),
  );
}

/** The title names the site, so its own URLs need only their paths. */
export function onSite(url: string, origin: string | undefined): string {
  const path = origin && url.startsWith(`${origin}/`) ? url.slice(origin.length) : url;
  return path.startsWith("//") ? url : path;
}

export function findingTextOf(
  t: Translator,
  finding: LeadFinding,
  answer: LeadAnswer,
  origin: string | undefined,
): FindingText {
  const { level, line, because, losses, examples, rules, lines, block, action } = finding;
  const [title = "", ...detail] = matterSentences(t, finding, answer);
  const { keyUrls } = finding.cost;
  if (isAboutPages(finding) && keyUrls > 0) detail.push(t("lead.amongKeys", { count: keyUrls }));
  if (because) detail.push(problemText(t, because));
  detail.push(...losses.map((loss) => t(`loss.${loss}`)));
  detail.push(...limitSentences(t, finding.limits));
  if (examples.length > 0 && rules.length > 0) detail.push(t("lead.rules", { rules: rules.join(", ") }));
  const actions = [action !== "use-switch" && t(`lead.action.${action}`), block && switchText(t, block)];
  // The client pastes such a line at the end, so its number in the draft tells them nothing.
  const isAppended =
    answer.lead.draft?.kind === "add" && finding.isNew && !line?.isRemoved && finding.otherLines === 0;
  return {
    level,
    label: t(`level.${level === "go" ? "info" : level}`),
    title,
    detail: detail.join(" "),
    line: line && {
      text: title.includes(line.text) ? "" : line.text,
      place: isAppended ? "" : placeText(t, line),
      more: otherLinesText(t, finding),
      number: answer.lead.isAboutDraft && !line.isRemoved ? line.number : undefined,
    },
    cost: isAboutPages(finding) ? "" : costText(t, finding),
    examples: examples.length > 0 ? examples.map((url) => onSite(url, origin)) : rules,
    action: actions.filter(Boolean).join(" "),
    code: lines ? codeOf(t, lines) : [],
    source: finding.source,
  };
}

export function limitSentences(t: Translator, limits: Remark[]): string[] {
  return limits.map((limit) => remarkText(t, limit).replace(/\.?$/, "."));
}

/** The title of such a finding has its URLs and their clicks. */
function isAboutPages({ matter }: LeadFinding): boolean {
  return matter.code === "review" && "fault" in matter.kind;
}

function otherLinesText(t: Translator, { otherLines: count, alsoOn }: LeadFinding): string {
  if (alsoOn.length > 0) return t("lead.alsoOn", { count, numbers: alsoOn.join(", ") });
  return count > 0 ? t("lead.otherLines", { count }) : "";
}

/** The first sentence of a message is the finding's title. */
function sentences(text: string): string[] {
  const end = /[.!?] (?=\p{Lu})(?![^“„«]*[”»])/u.exec(text)?.index;
  return end === undefined ? [text] : [text.slice(0, end + 1), text.slice(end + 2)];
}

function matterSentences(
  t: Translator,
  finding: LeadFinding,
  { sitemapDefects, lead }: LeadAnswer,
): string[] {
  const { matter, crawlers, crawlerCount, isNew, cost, line, examples } = finding;
  const names =
    crawlers.length === crawlerCount && crawlerCount <= 3 && !crawlers.includes("*")
      ? inWords(t, crawlers)
      : someNames(t, crawlers, crawlerCount);
  const goal = lead.covered.goal ? [t("lead.goal", { goal: t(`goal.${lead.covered.goal}`) })] : [];
  switch (matter.code) {
    case "review":
      if (matter.kind.code === "paths-blocked" && line && !line.isRemoved)
        return [t("lead.pathsBlocked", { names, rule: line.text })];
      return [...sentences(kindText(t, matter.kind, names)), ...consequence(t, matter.kind, finding)];
    case "blocks": {
      const isOfSitemaps = cost.sitemaps > 0 && cost.keyUrls + cost.listed.urls + cost.sitemapUrls === 0;
      if (isOfSitemaps) return [t("finding.sitemaps-blocked", { count: cost.sitemaps, names })];
      const title =
        isNew || !line ? t("lead.blocks.new", { names }) : t("lead.blocks.rule", { names, rule: line.text });
      return [title, t("lead.blocks.result")];
    }
    case "gap":
      return [
        t(crawlerCount > 1 ? "lead.gaps" : "lead.gap", { names, count: matter.count }),
        t("lead.gap.result"),
      ];
    case "problem":
      return sentences(problemText(t, matter.problem));
    case "ai-answers":
      return [t("lead.aiAnswers"), ...matter.changes.flatMap((kind) => aiChange(t, kind))];
    case "goal-allows":
    case "goal-blocks":
      return [t(`lead.${matter.code}`, { names, count: crawlerCount }), ...goal];
    case "goal-unmet":
      return [t("lead.goal-unmet"), ...goal, `${remarkText(t, matter.remark)}.`];
    case "violations":
      return [
        t("lead.violations", { names }),
        t(matter.promises ? "lead.violations.promised" : "lead.violations.unpromised"),
      ];
    case "sitemaps": {
      const defect = sitemapDefects[matter.trouble];
      if (matter.count === 1 && defect?.state.code === "status") {
        const name = examples[0]?.split("/").findLast(Boolean) ?? "";
        return [t("sitemaps.answers", { name, status: defect.state.status }), t("lead.sitemaps.result")];
      }
      const title = t(defect?.flaw ? "lead.sitemaps.flawed" : "lead.sitemaps.unread", {
        count: matter.count,
      });
      const reason = defect && (defect.flaw ? flawText(t, defect.flaw) : stateText(t, defect.state));
      return reason ? [title, reason.replace(/\.?$/, ".")] : [title];
    }
    case "key-urls-unchecked":
      return [t("lead.key-urls-unchecked", { count: matter.count })];
    case "draft-behind":
      return sentences(t("drafts.behind"));
    case "failed":
    case "unfinished":
      return [t(`lead.${matter.code}`, { check: t(SOURCE_LABELS[finding.source]) })];
    default:
      return [t(`lead.${matter.code}`)];
  }
}

function consequence(t: Translator, { code }: FindingKind, { level }: LeadFinding): string[] {
  const closes = code === "site-closed" || code === "site-mostly-closed" || code === "home-blocked";
  return closes && level === "stop" ? [t("lead.blocks.result")] : [];
}

function aiChange(t: Translator, kind: FindingKind): string[] {
  if (kind.code !== "ai-answer") return [];
  const [before, after] = [kind.before, kind.after].map((state) => t(`ai.state.${state}`));
  return [
    `${t("ai.answer", { question: t(`ai.question.${kind.question}`), state: `${before} → ${after}` })}.`,
  ];
}

function costText(t: Translator, { cost, examples, rules }: LeadFinding): string {
  const { keyUrls, listed, sitemapUrls, sitemaps, requests } = cost;
  const urls = t("lead.count.listed", { count: listed.urls });
  const amounts = inWords(t, [
    keyUrls > 0 && t("lead.count.keyUrls", { count: keyUrls }),
    listed.urls > 0 && (listed.clicks > 0 ? t("lead.count.clicks", { urls, count: listed.clicks }) : urls),
    sitemapUrls > 0 && t("lead.count.sitemapUrls", { count: sitemapUrls }),
    sitemaps > 0 && t("sitemaps.count", { count: sitemaps }),
    requests > 0 && t("lead.count.requests", { count: requests }),
  ]);
  if (!amounts) return rules.length > 0 ? t("lead.cost.rules") : "";
  if (examples.length === 0) return `${amounts}.`;
  const areAllShown = requests === 0 && keyUrls + listed.urls + sitemapUrls + sitemaps <= examples.length;
  return t(areAllShown ? "lead.cost.all" : "lead.cost.examples", { amounts });
}
