import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import type { CheckProps } from "../../check";
import { useAsCrawler } from "../file/use-as-crawler";
import type { Signals } from "./use-signals";

interface Props extends CheckProps {
  signals: Signals;
  /** The page was loaded before the user agreed to have its response noted. */
  lacksConsent: boolean;
}

/** The requests that would add to the answer. */
export function CardActions({ check, signals, lacksConsent }: Props): JSX.Element {
  const t = useT();
  const asCrawler = useAsCrawler(check);
  const { indexing, requesting, requestAgain, request } = signals;
  const action = (id: string, label: string, isBusy: boolean, onClick: () => void): JSX.Element => (
    <button type="button" class="link-button" data-testid={id} aria-disabled={isBusy} onClick={onClick}>
      {isBusy ? t("state.loading") : label}
    </button>
  );
  // A private window must leave no trace of the site in the settings.
  const mayOfferAlways = !lacksConsent && !check.requestsAlways && !check.incognito;
  const offersAlways = mayOfferAlways && (indexing.needsRequest || request);
  const offersFetchAs = asCrawler.isPossible && !indexing.needsRequest && indexing.state !== "not-crawled";
  const fetchAsLabel =
    asCrawler.status === "failed"
      ? `${t("view.failed.short")} · ${t("state.retry")}`
      : t("asCrawler.title", { crawler: check.crawler });
  return (
    <p class="card-actions">
      {indexing.requestMayHelp && action("request-page", t("indexing.request"), requesting, requestAgain)}
      {offersFetchAs &&
        action("card-fetch-as", fetchAsLabel, asCrawler.status === "loading", asCrawler.fetch)}
      {/* Last, so that it never slides under a pointer that has just clicked another. */}
      {lacksConsent &&
        !check.recordsPages &&
        action("agree", t("consent.agree"), false, check.agreeToRecording)}
      {offersAlways &&
        action("request-always", t("indexing.always"), false, () => check.setRequestsAlways(true))}
    </p>
  );
}
