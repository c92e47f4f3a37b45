import { Download, EyeOff, Wrench } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../../../www/async/use-job";
import { watchLimits } from "../../../www/engine/core";
import { useT } from "../../../www/i18n/context";
import { dateAndTime } from "../../../www/i18n/date";
import { readWatchedFile, type WatchedSite } from "../../../www/record/watches";
import { Findings } from "../../../www/review/findings";
import { download } from "../../../www/ui/download";
import { Failed } from "../../../www/ui/failed";
import { Message } from "../../../www/ui/message";
import { records } from "../../storage/records";
import { workbenchAddress } from "../../workbench/address";
import { changeChoices, stopWatching } from "../use-watch";
import { Choices } from "./choices";
import { OpenHarms } from "./open-harms";

export function Timeline({ site, crawler }: { site: WatchedSite; crawler: string }): JSX.Element {
  const t = useT();
  const { origin, state, changes } = site;
  const { unreadKeyUrls = 0, pages = [] } = state;
  const limit = watchLimits().changes;
  const job = useJob<void>();
  const [isConfirming, setConfirming] = useState(false);
  const remove = (): void => void job.run(() => stopWatching(origin));
  const downloadEarlier = (at: number): void =>
    void job.run(async () => {
      const file = await records.read((transaction) => readWatchedFile(transaction, origin, at));
      if (!file) throw new Error("The file is no longer kept");
      download("robots.txt", file.body, "text/plain");
    });
  return (
    <div class="stack" data-testid="timeline">
      <Choices start={site} onChange={(edit) => void job.run(() => changeChoices(origin, edit))} />
      <div class="tool-row">
        <p class="muted grow">
          {t("watch.since", { time: dateAndTime(t, state.firstTriedAt) })}{" "}
          {changes.length >= limit && t("watch.kept", { limit })}{" "}
          {unreadKeyUrls > 0 && t("finding.key-urls-unread", { count: unreadKeyUrls })}
        </p>
        <a class="button" href={workbenchAddress(`${origin}/`, crawler)} target="_blank" rel="noreferrer">
          <Wrench size={14} aria-hidden="true" />
          {t("popup.workbench")}
        </a>
        <button
          type="button"
          class="button"
          data-testid="stop-watching"
          onClick={changes.length > 0 ? () => setConfirming(true) : remove}
        >
          <EyeOff size={14} aria-hidden="true" />
          {t("watch.stop")}
        </button>
      </div>
      {isConfirming && (
        <Message
          tone="warning"
          action={{ label: t("watch.stop"), run: remove }}
          onClose={() => setConfirming(false)}
        >
          {t("watch.stop.confirm")}
        </Message>
      )}
      {job.state.status === "failed" && <Failed action />}
      {pages.length > 0 && (
        <details data-testid="watched-pages">
          <summary>{t("watch.pages", { count: pages.length })}</summary>
          <div class="watch-urls">
            {pages.map(([url]) => (
              <code key={url}>{url}</code>
            ))}
          </div>
        </details>
      )}
      <OpenHarms state={state} />
      {changes.map(({ at, findings, unlisted, hasEarlierFile }) => (
        <section key={at} class="watch-event">
          <div class="tool-row">
            <h2 class="grow">{dateAndTime(t, at)}</h2>
            {hasEarlierFile && (
              <button
                type="button"
                class="button quiet"
                data-testid="earlier-file"
                onClick={() => downloadEarlier(at)}
              >
                <Download size={14} aria-hidden="true" />
                {t("watch.earlierFile")}
              </button>
            )}
          </div>
          <Findings findings={findings} />
          {unlisted > 0 && <p class="muted">{t("audit.unlisted", { count: unlisted })}</p>}
        </section>
      ))}
    </div>
  );
}
