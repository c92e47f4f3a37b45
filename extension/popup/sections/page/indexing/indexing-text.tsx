/** The indexing answer in words, for the strip and the section alike. */

import type { JSX } from "preact";
import type { IndexingAnswer } from "../../../../../www/engine/core";
import { useT } from "../../../../../www/i18n/context";
import type { Translator } from "../../../../../www/i18n/translator";
import { failureText } from "../../../../../www/i18n/verdict-text";
import type { Check, CheckProps } from "../../../check";
import { ActionButton } from "../ui/action-button";
import { UrlButton } from "../ui/url-button";
import type { Signals } from "./use-signals";

const WARNINGS: IndexingAnswer[] = ["noindex", "expired", "error-status", "doubtful"];

interface IndexingText {
  headline: string;
  detail: string;
  tone: "warning" | "note";
}

export function indexingText(t: Translator, check: Check, { indexing, facts }: Signals): IndexingText {
  const { answer } = indexing;
  const params = { crawler: check.crawler, status: facts.status ?? "" };
  const tone = WARNINGS.includes(answer) ? "warning" : "note";
  if (answer === "headers-not-seen" && !check.isTabUrl) {
    return { headline: t("indexing.not-open"), detail: t("indexing.not-open.detail"), tone };
  }
  if (check.report.verdict === "blocked" && !answer.endsWith("not-seen")) {
    if (!indexing.forSearch) {
      return {
        headline: t("indexing.not-search", params),
        detail: t("indexing.not-search.detail", params),
        tone: "note",
      };
    }
    // A warning still stands, but "nothing forbids indexing" would mislead under "Blocked".
    const headline = t(tone === "warning" ? `indexing.${answer}` : "indexing.unread", params);
    return { headline, detail: t("indexing.unread.detail", params), tone };
  }
  return { headline: t(`indexing.${answer}`, params), detail: t(`indexing.${answer}.detail`, params), tone };
}

export function IndexingDetail({ check, signals }: CheckProps & { signals: Signals }): JSX.Element {
  const t = useT();
  const { indexing, request } = signals;
  return (
    <>
      <p>{indexingText(t, check, signals).detail}</p>
      {request && (
        <p class="muted" role="status">
          {request.failure ? failureText(t, request.failure) : t("indexing.requested")}
        </p>
      )}
      {request?.redirectsTo && <UrlButton check={check} url={request.redirectsTo} />}
      {(request || !indexing.sawHeaders || !indexing.sawTags) && (
        <ActionButton
          id="request-page"
          label={t(check.isTabUrl || request ? "indexing.requestAgain" : "indexing.request")}
          busy={signals.requesting}
          onClick={signals.requestAgain}
        />
      )}
    </>
  );
}
