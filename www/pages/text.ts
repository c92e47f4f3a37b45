/** Pages in words. */

import type { Cause, CauseTotal, GroupTotal, Inspection, PageFault, Tally } from "../engine/core";
import type { Translator } from "../i18n/translator";
import { failureText } from "../i18n/verdict-text";

/** Such as "12 URLs that had 18,400 clicks". */
export function urlsText(t: Translator, { urls: count, clicks }: Tally): string {
  if (clicks === 0) return t("bulk.urlCount", { count });
  return t("bulk.urlsWithClicks", { count, clicks: t("bulk.clickCount", { count: clicks }) });
}

function causeText(t: Translator, cause: Cause, count: number, subject: string): string {
  return t(`pageCause.${cause.code}`, { ...cause, count, subject });
}

/** Such as "This URL answers 404." */
export function causeSentence(t: Translator, cause: Cause): string {
  return `${causeText(t, cause, 1, t("pages.thisUrl"))}.`;
}

/** Such as "4 URLs that had 900 clicks answer 404." */
export function faultText(t: Translator, { cause, count, clicks, isShared }: PageFault): string {
  const sentence = `${causeText(t, cause, count, urlsText(t, { urls: count, clicks }))}.`;
  return isShared ? `${sentence} ${t("pages.shared")}` : sentence;
}

export function totalText(t: Translator, { cause, tally, isShared, isExpected }: CauseTotal): string {
  const fault = faultText(t, {
    cause,
    count: tally.urls,
    clicks: tally.clicks,
    isShared: isShared && tally.urls > 1,
  });
  return isExpected ? t("finding.pages-expected", { fault }) : fault;
}

/** Such as "12 URLs that had 18,400 clicks cannot be indexed". */
export function groupLead(t: Translator, { group, tally }: GroupTotal): string {
  return t(`pageGroup.${group}`, { count: tally.urls, subject: urlsText(t, tally) });
}

/** Such as "4 answer 404". */
export function partText(t: Translator, { cause, tally }: CauseTotal): string {
  return causeText(t, cause, tally.urls, t("bulk.number", { number: tally.urls }));
}

export function groupText(t: Translator, total: GroupTotal): string {
  const parts = total.parts.map((part) => partText(t, part)).join(", ");
  return `${groupLead(t, total)}${parts && `: ${parts}`}.`;
}

/** A sentence for each of the causes, which are all of the page's unless given. */
export function inspectionText(t: Translator, { causes, failure }: Inspection, shown = causes.all): string {
  const failed = failure ? [`${failureText(t, failure)}.`] : [];
  return [...shown.map((cause) => causeSentence(t, cause)), ...failed].join(" ");
}
