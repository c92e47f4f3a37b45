/** A page's columns in a table or an export. */

import type { Inspection, PageResult, PageRow } from "../engine/core";
import type { Translator } from "../i18n/translator";
import { causeSentence, inspectionText } from "./text";

/** Such as "301 → 200". */
export function statusText({ status, finalStatus, redirects }: Inspection): string {
  return redirects > 0 ? `${status} → ${finalStatus ?? "?"}` : String(status ?? "");
}

export function pageHeader(t: Translator, { staging }: PageResult): string[] {
  const facts = ["status", "redirects", "finalUrl", "finalStatus", "canonical"] as const;
  return [
    ...facts.map((name) => t(`pages.${name}`)),
    t("indexing.title"),
    t("report.level"),
    t("pages.answer"),
    ...(staging ? [t("pages.onLive")] : []),
  ];
}

export function pageCells(t: Translator, { inspection, live }: PageRow): string[] {
  const { status, redirects, finalUrl, finalStatus, canonical, indexing, level } = inspection;
  return [
    ...[status, redirects, finalUrl, finalStatus, canonical].map((it) => String(it ?? "")),
    t(`indexingState.${indexing}`),
    t(`level.${level}`),
    inspectionText(t, inspection),
    live ? causeSentence(t, live) : "",
  ];
}
