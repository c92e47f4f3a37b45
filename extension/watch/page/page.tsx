import { Eye } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { latestValue } from "../../../www/async/job";
import { useAsync } from "../../../www/async/use-async";
import { loadCore } from "../../../www/engine/core";
import { useT } from "../../../www/i18n/context";
import { Failed } from "../../../www/ui/failed";
import { Message } from "../../../www/ui/message";
import { requestWatchPass } from "../../messaging/requests";
import { useWatch, type Watch } from "../use-watch";
import { AddSites } from "./add-sites";
import { FilesRow } from "./files-row";
import { SiteTable } from "./site-table";
import { Toolbar } from "./toolbar";
import { useUnseenChanges } from "./use-unseen-changes";
import "../../../www/workbench/shell/controls.css";
import "./page.css";

/** So that a page left open comes to say that a site is overdue. */
const TICK_MS = 60_000;

export function WatchPage({ crawler }: { crawler: string }): JSX.Element {
  const t = useT();
  // A pass does nothing unless a site is due, and sets an alarm that was lost.
  const starting = useAsync(() => Promise.all([loadCore(), requestWatchPass()]), []);
  const reading = useWatch();
  const watch = latestValue(reading);
  useLayoutEffect(() => {
    document.title = `${t("watch.title")} · Robotscope`;
  }, [t]);
  return (
    <main class="stack">
      <h1>
        <img src="icons/48.png" width={28} height={28} alt="" />
        {t("watch.title")}
      </h1>
      {starting.status === "failed" && <Failed retry={starting.retry} />}
      {reading.status === "failed" && <Failed retry={reading.retry} />}
      {watch === "private" && <Message>{t("watch.private")}</Message>}
      {watch === "newer" && <Message tone="error">{t("watch.newer")}</Message>}
      {starting.status === "ready" && typeof watch === "object" && (
        <Watched watch={watch} crawler={crawler} />
      )}
    </main>
  );
}

function Watched({ watch, crawler }: { watch: Watch; crawler: string }): JSX.Element {
  const t = useT();
  const { sites } = watch;
  const [isAdding, setAdding] = useState(false);
  const [filter, setFilter] = useState("");
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const isNew = useUnseenChanges(sites);
  return (
    <>
      <Toolbar watch={watch} onAdd={() => setAdding(true)} />
      <FilesRow sites={sites}>
        {sites.length > 0 && (
          <input
            type="search"
            class="field watch-filter"
            aria-label={t("watch.filter")}
            placeholder={t("watch.filter")}
            data-testid="watch-filter"
            value={filter}
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
        )}
      </FilesRow>
      {sites.length > 0 ? (
        <SiteTable sites={sites} now={Date.now()} crawler={crawler} filter={filter} isNew={isNew} />
      ) : (
        <div class="blank">
          <Eye size={28} aria-hidden="true" />
          <h2>{t("watch.empty")}</h2>
          <p>{t("watch.empty.hint")}</p>
        </div>
      )}
      <p class="muted">{t("watch.how")}</p>
      {isAdding && <AddSites onClose={() => setAdding(false)} />}
    </>
  );
}
