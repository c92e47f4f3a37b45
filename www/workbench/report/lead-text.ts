/** The core's conclusion and lead findings in words. */

import type { Covered, Lead, LeadAnswer } from "../../engine/core";
import type { Translator } from "../../i18n/translator";
import { siteName } from "../../net/address";
import { stockAuthors } from "../../proposal/publish-text";
import { codeOf, listedLines } from "./code-text";
import { findingTextOf, inWords, limitSentences } from "./finding-text";
import type { FindingText, LeadText } from "./section";

export function leadText(t: Translator, answer: LeadAnswer, origin: string | undefined): LeadText {
  const { lead } = answer;
  const { draft, delivery, hosting, more, moreStops, stock } = lead;
  const platform = t(`platform.name.${hosting.platform}`);
  const isWholeFile = draft?.kind === "file";
  return {
    conclusion: lead.conclusion,
    title: headlineText(t, lead),
    covers: coversText(t, lead.covered),
    findings: withoutRepeats(
      t,
      lead.findings.map((finding) => findingTextOf(t, finding, answer, origin)),
    ),
    outcome: [...(lead.isDraftInForce ? [t("lead.draftInForce")] : []), ...metGoalText(t, lead)].join(" "),
    remarks: [
      more > 0 && t("lead.more", { count: more }),
      moreStops > 0 && t("lead.moreStops", { count: moreStops }),
      stock > 0 && t("lead.stock", { platform: stockAuthors(t, hosting) }),
    ].filter((text) => text !== false),
    draft: draft && {
      title: t("lead.draft"),
      text: t(isWholeFile ? "lead.draft.file" : "lead.draft.lines"),
      code: isWholeFile ? [] : codeOf(t, draft),
    },
    delivery:
      delivery.steps.length === 0
        ? undefined
        : {
            title: hosting.platform === "other" ? t("lead.where") : t("lead.where.platform", { platform }),
            steps: delivery.steps.map((step) => t(`publish.step.${step}`)),
            cautions: [
              ...(delivery.template ? [t("lead.template")] : []),
              ...(delivery.hasOptionalLines ? [t("lead.template.optional")] : []),
              ...delivery.cautions.map((caution) => t(`publish.caution.${caution}`)),
            ],
          },
    files: [
      ...(isWholeFile ? codeOf(t, draft) : []),
      ...(delivery.template
        ? [{ caption: "robots.txt.liquid", lines: listedLines(t, delivery.template) }]
        : []),
    ],
  };
}

function metGoalText(t: Translator, { metGoal, covered: { goal, change } }: Lead): string[] {
  if (!metGoal || !goal) return [];
  const met = t(change ? "lead.goalMet.byChange" : "lead.goalMet", { goal: t(`goal.${goal}`) });
  return [met, ...limitSentences(t, metGoal)];
}

/** What follows from a finding is said once for all of its kind. */
function withoutRepeats(t: Translator, findings: FindingText[]): FindingText[] {
  const general = [t("lead.blocks.result"), t("lead.gap.result"), t("lead.sitemaps.result")];
  const isRepeat = (text: string, at: number): boolean =>
    general.includes(text) && findings.findIndex(({ detail }) => detail === text) < at;
  return findings.map((it, at) => (isRepeat(it.detail, at) ? { ...it, detail: "" } : it));
}

function headlineText(t: Translator, { conclusion, headline, covered }: Lead): string {
  const covering = (text: string): string =>
    covered.pages > 0 ? text : t("review.robotsOnly", { conclusion: text });
  switch (headline) {
    case "pages-lost":
      return t("review.stop.pages");
    case "pages-as-before":
      return t("review.go.pages");
    case "expected":
      return t("review.go.expected");
    case "no-launch":
      return t("lead.noLaunch", { site: siteName(covered.staging ?? "") });
    case "proposed":
      return covering(t("lead.proposed"));
    case "change":
      return covering(t(`review.conclusion.${conclusion}`));
    case "beside-change":
      return covering(t(conclusion === "stop" ? "lead.besideChange.stop" : "lead.besideChange.check"));
    case "site":
      return covering(t(`lead.site.${conclusion}`));
  }
}

function coversText(t: Translator, covered: Covered): string {
  const { change, staging, keyUrls, listedUrls, sitemapUrls, unreadUrls, pages, requests, goal } = covered;
  const parts = [
    change ? t("lead.covers.change") : "robots.txt",
    staging !== undefined && t("lead.covers.staging", { site: siteName(staging) }),
    keyUrls > 0 && t("lead.count.keyUrls", { count: keyUrls }),
    listedUrls > 0 && t("lead.count.listed", { count: listedUrls }),
    sitemapUrls > 0 && t("lead.count.sitemapUrls", { count: sitemapUrls }),
    pages > 0 && t("lead.count.pages", { count: pages }),
    requests > 0 && t("lead.count.requests", { count: requests }),
    goal !== undefined && t("lead.covers.goal"),
  ];
  const covers = t("lead.covers", { parts: inWords(t, parts) });
  if (pages === 0) return `${covers} ${t("lead.covers.noPages")}`;
  return unreadUrls > 0 ? `${covers} ${t("lead.covers.unread", { count: unreadUrls })}` : covers;
}
