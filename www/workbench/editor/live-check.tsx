import { RefreshCw } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useAsync } from "../../async/use-async";
import type { Conclusion, Liveness, LiveState } from "../../engine/core";
import { useT } from "../../i18n/context";
import type { Translator } from "../../i18n/translator";
import { siteName } from "../../net/address";
import { visible } from "../../problems/text";
import { Banner } from "../../review/banner";
import { someNames } from "../../review/text";
import { Failed } from "../../ui/failed";
import type { LiveFile } from "../state/live-file";
import { liveFileRemarks } from "../state/live-file-text";
import type { WorkspaceState } from "../state/use-workspace";

const LOOKS = {
  live: "go",
  "verdicts-differ": "check",
  "lines-differ": "check",
  "not-seen": "unknown",
  "too-complex": "unknown",
} as const satisfies Record<LiveState, Conclusion>;

/** Fetches the site whose file the draft is to replace. Nothing if there is no such site. */
export function LiveCheck({ workspace }: { workspace: WorkspaceState }): JSX.Element | undefined {
  const t = useT();
  const { host, files, liveFetch, actions } = workspace;
  const { base } = files.sides;
  const file = base?.kind === "fetched" ? base.file : workspace.liveFile;
  // What the site had answered before the click, which must not pass for its answer now.
  const [earlier, setEarlier] = useState<LiveFile>();
  const fresh = earlier && file !== earlier ? file : undefined;
  const judging = useAsync(() => fresh && files.ask.liveness(fresh.fetched), [files, fresh]);
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (fresh) result.current?.scrollIntoView({ block: "nearest" });
    // What has changed on the site is this very draft.
    if (judging.status === "ready" && judging.value?.state === "live") actions.catchUp();
  }, [judging]);
  if (!file) return undefined;
  const check = (): void => {
    setEarlier(file);
    actions.fetchAgain();
  };
  const liveness = fresh && judging.status === "ready" ? judging.value : undefined;
  const hasFailed = earlier && (liveFetch.status === "failed" || judging.status === "failed");
  return (
    <div class="publish live-check">
      <div class="publish-actions">
        <button type="button" class="button primary" data-testid="is-it-live" onClick={check}>
          <RefreshCw size={14} aria-hidden="true" />
          {t("publish.isLive")}
        </button>
        <p class="muted">
          {earlier && !liveness && !hasFailed
            ? t("state.loading")
            : t("publish.isLive.hint", { site: siteName(new URL(file.fetched.url).origin) })}
        </p>
      </div>
      {hasFailed && <Failed retry={check} />}
      <div ref={result} role="status" data-testid="liveness" data-state={liveness?.state}>
        {liveness && (
          <Banner conclusion={LOOKS[liveness.state]} title={t(`publish.live.${liveness.state}`)}>
            {liveness.state === "not-seen" && <p>{liveFileRemarks(t, host, file)}</p>}
            <Differences liveness={liveness} />
          </Banner>
        )}
      </div>
    </div>
  );
}

function differencesText(t: Translator, { differences, missingLines, leftoverLines }: Liveness): string[] {
  return [
    ...differences.map(({ crawlers, path, verdict }) =>
      t(verdict === "allowed" ? "publish.differs.allowed" : "publish.differs.blocked", {
        path,
        names: someNames(t, crawlers),
      }),
    ),
    ...missingLines.map((text) => t("publish.differs.missing", { text })),
    ...leftoverLines.map((text) => t("publish.differs.leftover", { text })),
  ].map(visible);
}

function Differences({ liveness }: { liveness: Liveness }): JSX.Element | null {
  const t = useT();
  const sentences = differencesText(t, liveness);
  if (sentences.length === 0) return null;
  return (
    <>
      <ul class="live-differences">
        {sentences.map((text) => (
          <li key={text}>{text}</li>
        ))}
        {liveness.unlisted > 0 && <li>{t("audit.unlisted", { count: liveness.unlisted })}</li>}
      </ul>
      <p>{t("publish.differs.cache")}</p>
    </>
  );
}
