/** The indexing answer in words, for the strip and the section alike. */

import type { JSX } from "preact";
import { useT } from "../../../../../www/i18n/context";
import type { Translator } from "../../../../../www/i18n/translator";
import { failureText } from "../../../../../www/i18n/verdict-text";
import type { Check, CheckProps } from "../../../check";
import { ActionButton } from "../ui/action-button";
import { UrlButton } from "../ui/url-button";
import type { Signals } from "./use-signals";

interface IndexingText {
  headline: string;
  detail: string;
}

export function indexingText(t: Translator, check: Check, { indexing, facts }: Signals): IndexingText {
  const { answer, isUnread } = indexing;
  const params = { crawler: check.crawler, status: facts.status ?? "" };
  return {
    headline: t(`indexing.${answer}`, params),
    detail: t(isUnread ? "indexing.not-crawled.detail" : `indexing.${answer}.detail`, params),
  };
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
