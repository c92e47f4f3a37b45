import type { JSX } from "preact";
import { latestValue } from "../../../../www/async/job";
import { useJob } from "../../../../www/async/use-job";
import { useT } from "../../../../www/i18n/context";
import { siteName } from "../../../../www/net/address";
import { alertCount, MAX_SITES } from "../../../../www/record/watches";
import { Failed } from "../../../../www/ui/failed";
import { Notice } from "../../../../www/ui/notice";
import { ConditionLabel, LastCheck } from "../../../watch/condition";
import { WATCH_PAGE } from "../../../watch/names";
import { startWatching, stopWatching, useWatch, type Watch } from "../../../watch/use-watch";
import { ActionButton } from "../../blocks/action-button";
import { Block } from "../../blocks/block";
import type { CheckProps } from "../../check";
import { originOf } from "../../requests/other-sites";
import { useKnownSite } from "../site-record";
import { ownSite } from "./rows";

export function WatchPanel({ check }: CheckProps): JSX.Element {
  const t = useT();
  const reading = useWatch();
  const watch = latestValue(reading);
  const origins = useKnownSite(check)?.origins;
  const all = (
    <a href={WATCH_PAGE} target="_blank" rel="noreferrer" data-testid="open-watch">
      {t("watch.all")}
    </a>
  );
  return (
    <Block check={check} job={reading} id="watch" title={siteName(originOf(check.url))} action={all}>
      {watch === "newer" && <Notice tone="warning">{t("watch.newer")}</Notice>}
      {watch === "private" && <p class="muted">{t("watch.private")}</p>}
      {typeof watch === "object" && origins && <OwnSite {...{ check, watch, origins }} />}
    </Block>
  );
}

function OwnSite({ check, watch, origins }: CheckProps & { watch: Watch; origins: string[] }): JSX.Element {
  const t = useT();
  /** Resolves to `false` if there is no room for the site. */
  const job = useJob<boolean>();
  const [site, origin, count] = [
    ownSite(watch, check, origins),
    originOf(check.url),
    alertCount(watch.sites),
  ];
  const toggle = (): void =>
    void job.run(() => (site ? stopWatching(site.origin).then(() => true) : startWatching([{ origin }])));
  // A timeline is deleted where it can be seen.
  const mayToggle = !check.incognito && !site?.changes.length;
  return (
    <>
      {count > 0 && (
        <Notice tone="error">
          <a href={WATCH_PAGE} target="_blank" rel="noreferrer">
            {t("watch.alerts", { count })}
          </a>
        </Notice>
      )}
      {site ? (
        <>
          <ConditionLabel state={site.state} now={Date.now()} />
          {site.origin !== origin && (
            <p class="muted">{t("watch.watchedAs", { site: siteName(site.origin) })}</p>
          )}
          <p class="muted">
            {t("watch.column.check")}: <LastCheck state={site.state} now={Date.now()} />
          </p>
        </>
      ) : (
        <p class="muted">{t(check.incognito ? "history.private" : "watch.start.hint")}</p>
      )}
      {mayToggle && (
        <ActionButton
          id="toggle-watch"
          label={t(site ? "watch.stop" : "watch.start")}
          busy={job.state.status === "loading"}
          onClick={toggle}
        />
      )}
      {job.state.status === "failed" && <Failed action retry={toggle} />}
      {latestValue(job.state) === false && (
        <Notice tone="warning">{t("watch.tooMany", { limit: MAX_SITES })}</Notice>
      )}
    </>
  );
}
