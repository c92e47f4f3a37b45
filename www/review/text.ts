/** A review's findings in words. */

import type { Basis, Conclusion, FileLine, Finding, FindingKind, Level, Review, Tally } from "../engine/core";
import type { Params, Translator } from "../i18n/translator";
import { basisText } from "../i18n/verdict-text";
import { faultText, urlsText } from "../pages/text";
import { problemText } from "../problems/text";

const NAMES_IN_A_SENTENCE = 3;

/** The order of a list, the gravest first. */
export const LEVELS = ["stop", "unknown", "check", "info", "go"] as const satisfies (Level | Conclusion)[];

type Tone = "error" | "warning" | "good" | "plain";

export const TONES = {
  stop: "error",
  unknown: "warning",
  check: "warning",
  info: "plain",
  go: "good",
} as const satisfies Record<Conclusion | Level, Tone>;

export function crawlerLabel(t: Translator, name: string): string {
  return name === "*" ? t("changes.unnamed") : name;
}

export function findingText(t: Translator, finding: Finding): string {
  const change = kindText(t, finding.kind, someNames(t, finding.crawlers, finding.crawlerCount));
  return finding.loss ? `${change} ${t(`loss.${finding.loss}`)}` : change;
}

export function kindText(t: Translator, kind: FindingKind, names: string): string {
  return t(`finding.${kind.code}`, { names, ...paramsOf(t, kind) });
}

/** For where the sentence stands alone. */
export function findingWithExamples(t: Translator, finding: Finding): string {
  const urls = finding.examples.join(", ");
  return [findingText(t, finding), urls && t("review.examples", { urls })].filter(Boolean).join(" ");
}

/** The first few of `crawlerCount` names. */
export function someNames(t: Translator, crawlers: string[], crawlerCount = crawlers.length): string {
  const shown = crawlerCount > NAMES_IN_A_SENTENCE ? NAMES_IN_A_SENTENCE - 1 : crawlerCount;
  const names = crawlers
    .slice(0, shown)
    .map((name) => crawlerLabel(t, name))
    .join(", ");
  return shown < crawlerCount ? t("gaps.andOthers", { names, count: crawlerCount - shown }) : names;
}

function paramsOf(t: Translator, kind: FindingKind): Params {
  switch (kind.code) {
    case "new-unseen":
    case "old-unseen":
    case "overdue":
    case "unreachable":
      return { reason: fetchResult(t, kind.basis, kind.status) };
    case "pages-lost":
    case "pages-unread":
    case "pages-doubtful":
    case "pages-expected":
    case "fault-ended":
      return { fault: faultText(t, kind.fault) };
    case "new-problem":
      return { count: kind.count, problem: problemText(t, kind.problem) };
    case "ai-answer":
      return {
        question: t(`ai.question.${kind.question}`),
        before: t(`ai.state.${kind.before}`),
        after: t(`ai.state.${kind.after}`),
      };
    default:
      return kind;
  }
}

function fetchResult(t: Translator, basis: Basis, status: number | undefined): string {
  const http = status === undefined ? [] : [t("fetch.status", { status })];
  return [...http, basisText(t, basis)].join(" · ");
}

export function placeText(t: Translator, { number: line, isRemoved }: FileLine): string {
  return t(isRemoved ? "review.oldLine" : "common.line", { line });
}

export function listedText(t: Translator, listed: Tally): string {
  return t("review.listed", { urls: urlsText(t, listed) });
}

const HEADLINES = {
  "old-problems": "review.check.existing",
  "pages-lost": "review.stop.pages",
  "pages-as-before": "review.go.pages",
  expected: "review.go.expected",
} as const;

/** The conclusion, with what it covers. */
export function reviewTitle(t: Translator, { conclusion, headline, pagesRead }: Review): string {
  const text = t(headline === "change" ? `review.conclusion.${conclusion}` : HEADLINES[headline]);
  return pagesRead === 0 ? t("review.robotsOnly", { conclusion: text }) : text;
}
