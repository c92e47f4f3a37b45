import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../../async/use-answer";
import { useT } from "../../../i18n/context";
import { typedUrl } from "../../../net/web-url";
import { DropZone, FileButton } from "../../../ui/drop-zone";
import { Message } from "../../../ui/message";
import { NO_OPTIONS } from "../bulk/options";
import { Progress } from "../bulk/progress";
import type { PanelProps } from "../tab";
import { useWalk } from "./use-walk";
import { WalkResults } from "./walk-results";

const DECLARED_SHOWN = 5;

export function SitemapsPanel(panel: PanelProps): JSX.Element {
  const { engine, origin, revision, active } = panel;
  const t = useT();
  const { walked, progress, problem, setProblem, start, cancel } = useWalk(panel);
  const declared = useAnswer(
    () => (active ? engine.lists.declaredSitemaps() : undefined),
    [revision, active],
  );
  const [options, setOptions] = useState(NO_OPTIONS);
  const [asking, setAsking] = useState(true);
  const [address, setAddress] = useState("");

  const load = async (urls: string[], files: File[] = []): Promise<void> => {
    if (await start(urls, files)) setAsking(false);
  };
  const loadAddress = (event: Event): void => {
    event.preventDefault();
    const typed = address.trim() || "/sitemap.xml";
    // `sitemap.xml` has the form of a host name.
    const url = typedUrl(/^[^/]*\.(xml|gz|txt)$/i.test(typed) ? `/${typed}` : typed, origin);
    if (url) load([url]);
    else setProblem(t("sitemaps.bad-address"));
  };
  const more = (declared?.length ?? 0) - DECLARED_SHOWN;

  return (
    <DropZone class="bulk-panel" onFiles={(files) => load([], files)}>
      {asking && (
        <div class="drop-box stack">
          <h2>{t("sitemaps.title")}</h2>
          <p>{t("sitemaps.intro")}</p>
          {declared?.length === 0 && <p class="muted">{t("sitemaps.noneDeclared")}</p>}
          {declared && declared.length > 0 && (
            <ul class="sitemaps-declared">
              {declared.slice(0, DECLARED_SHOWN).map((url) => (
                <li key={url}>
                  <code>{url}</code>
                </li>
              ))}
              {more > 0 && <li class="muted">{t("changes.more", { count: more })}</li>}
            </ul>
          )}
          <div class="tool-row">
            {declared && declared.length > 0 && (
              <button
                type="button"
                class="button primary"
                data-testid="load-declared"
                onClick={() => load(declared)}
              >
                {t("sitemaps.loadDeclared", { count: declared.length })}
              </button>
            )}
            <FileButton
              label={t("bulk.choose")}
              testId="sitemap-file"
              multiple
              onFiles={(files) => load([], files)}
            />
          </div>
          <form class="tool-row" onSubmit={loadAddress}>
            <input
              class="field grow"
              data-testid="sitemap-address"
              inputMode="url"
              spellcheck={false}
              required={!origin}
              aria-label={t("sitemaps.address")}
              placeholder={`${origin ?? "https://example.com"}/sitemap.xml`}
              value={address}
              onInput={({ currentTarget }) => setAddress(currentTarget.value)}
            />
            <button type="submit" class="button">
              {t("sitemaps.loadAddress")}
            </button>
          </form>
          {!walked && <p class="muted">{t("sitemaps.hint")}</p>}
        </div>
      )}
      {problem && (
        <Message tone="error" onClose={() => setProblem(undefined)}>
          {problem}
        </Message>
      )}
      {progress && (
        <Progress
          label={t("sitemaps.progress", {
            done: progress.read,
            total: progress.known,
            urls: t("bulk.urlCount", { count: progress.urls }),
          })}
          share={progress.read > 0 ? progress.read / progress.known : undefined}
          onCancel={cancel}
        />
      )}
      {walked && (
        <>
          <div class="tool-row">
            <h2>{t("sitemaps.count", { count: walked.list.view.sitemaps.length })}</h2>
            <button
              type="button"
              class="button push"
              data-testid="other-sitemaps"
              aria-expanded={asking}
              onClick={() => setAsking(!asking)}
            >
              {t("sitemaps.another")}
            </button>
          </div>
          <WalkResults key={walked.list.id} {...{ panel, walked, options }} onOptions={setOptions} />
        </>
      )}
    </DropZone>
  );
}
