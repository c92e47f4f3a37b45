import type { JSX } from "preact";
import { latestValue } from "../../../../async/job";
import type { PageResult } from "../../../../engine/core";
import { useT } from "../../../../i18n/context";
import type { Translator } from "../../../../i18n/translator";
import { siteName } from "../../../../net/address";
import { Failed } from "../../../../ui/failed";
import { Message } from "../../../../ui/message";
import { Progress } from "../progress";
import type { PageCheck, PageRun } from "./use-page-check";

/** What a result covers, and what it does not. */
export function coverageOfPages(t: Translator, result: PageResult, run: PageRun): string {
  const { summary, staging, crawler } = result;
  const count = summary.read.urls;
  return [
    staging
      ? t("pages.checkedOn", { count, crawler, host: siteName(staging) })
      : t("pages.checked", { count, crawler }),
    run.pastLimit > 0 && t("pages.pastLimit", { count: run.pastLimit }),
    run.unplaced > 0 && t("pages.unplaced", { count: run.unplaced }),
    t("pages.asServed"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The progress of a check, or what it covers. */
export function PageStatus({ check }: { check: PageCheck }): JSX.Element | null {
  const t = useT();
  const { run, state } = check;
  const result = latestValue(check.result);
  if (state.status === "failed") return <Failed action retry={run && check.resume} />;
  if (check.isDropped) return <Message tone="warning">{t("pages.dropped")}</Message>;
  if (!run || !result) return null;
  const { total } = run;
  const done = Math.max(total - result.waiting, 0);
  if (state.status === "loading") {
    const label = t("pages.progress", { done, total });
    return (
      <Progress
        {...{ label }}
        share={done / (total || 1)}
        cancelLabel={t("pages.pause")}
        onCancel={check.pause}
      />
    );
  }
  return (
    <>
      {result.waiting > 0 && (
        <Message tone="warning" action={{ label: t("pages.resume"), run: check.resume }}>
          {t("pages.paused")} {t("finding.pages-waiting", { count: result.waiting })}
        </Message>
      )}
      <p class="muted" role="status" data-testid="pages-read" aria-busy={check.result.status === "loading"}>
        {coverageOfPages(t, result, run)}{" "}
        <button type="button" class="link-button" data-testid="check-again" onClick={check.again}>
          {t("pages.again")}
        </button>
      </p>
    </>
  );
}
