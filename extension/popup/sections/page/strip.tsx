import { ChevronDown, History, Info, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import { Failed } from "../../../../www/ui/failed";
import type { CheckProps } from "../../check";
import { FailedStrip } from "../../failed-strip";
import { isRecentChange, useHistory } from "./history/use-history";
import { IndexingDetail, indexingText } from "./indexing/indexing-text";
import { useSignals } from "./indexing/use-signals";
import { BlockingRule } from "./ui/blocking-rule";
import { UrlButton } from "./ui/url-button";
import "./strip.css";

/** One line, whatever it has to say, so that nothing moves when the page's facts arrive. */
export function PageStrip({ check }: CheckProps): JSX.Element {
  const t = useT();
  const { crawler } = check;
  const { status, value: signals, retry } = useSignals(check);
  const history = useHistory(check);
  if (status === "failed") return <FailedStrip subject={t("section.page")} retry={retry} />;
  if (!signals) return <div class="page-strip" />;

  const changed = isRecentChange(history.value);
  const answer = indexingText(t, check, signals);
  const headlines = signals.conflicts.map(({ kind }) => t(`conflict.${kind}`, { crawler }));
  // The conflict about an unread noindex already says that there is one.
  const answerWarns = signals.indexing.isWarning && signals.conflicts[0]?.kind !== "noindex-unread";
  if (answerWarns) headlines.push(answer.headline);
  // Saying nothing would read as "robots.txt has not changed".
  if (history.status === "failed") headlines.push(`${t("history.title")} · ${t("view.failed.short")}`);
  const warns = headlines.length > 0;
  if (changed) headlines.push(t("history.changed"));
  const Icon = warns ? TriangleAlert : changed ? History : Info;
  return (
    <details class="page-strip" data-testid="page-notices" data-tone={warns ? "warning" : "note"}>
      <summary>
        <Icon size={14} aria-hidden="true" />
        <span aria-live="polite">{headlines[0] ?? answer.headline}</span>
        {headlines.length > 1 && <span class="tab-count">+{headlines.length - 1}</span>}
        <ChevronDown size={14} aria-hidden="true" />
      </summary>
      <div class="page-stack">
        {signals.conflicts.map(({ kind, url, rule }, at) => (
          <div key={kind + url} data-conflict={kind}>
            {at > 0 && <strong>{headlines[at]}</strong>}
            <p>{t(`conflict.${kind}.next`, { crawler })}</p>
            {kind !== "noindex-unread" && <UrlButton check={check} url={url} />}
            <BlockingRule check={check} url={url} rule={rule} />
          </div>
        ))}
        {answerWarns && signals.conflicts.length > 0 && <strong>{answer.headline}</strong>}
        {(answerWarns || headlines.length === 0) && <IndexingDetail check={check} signals={signals} />}
        {history.status === "failed" && headlines.length > 1 && <strong>{t("history.title")}</strong>}
        {history.status === "failed" && <Failed retry={history.retry} />}
        {changed && (
          <div>
            {warns && <strong>{t("history.changed")}</strong>}
            <p>{t("history.seeSection")}</p>
          </div>
        )}
      </div>
    </details>
  );
}
