import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../../../www/async/use-job";
import { type ListError, readSiteList } from "../../../www/engine/core";
import { useT } from "../../../www/i18n/context";
import type { Translator } from "../../../www/i18n/translator";
import { siteName } from "../../../www/net/address";
import { typedUrl } from "../../../www/net/web-url";
import type { WatchChoices } from "../../../www/record/site";
import { MAX_SITES, type NewSite } from "../../../www/record/watches";
import { Dialog } from "../../../www/ui/dialog";
import { DropZone, FileButton } from "../../../www/ui/drop-zone";
import { Failed } from "../../../www/ui/failed";
import { Message } from "../../../www/ui/message";
import { startWatching } from "../use-watch";
import { Choices } from "./choices";

/** It is read on the page's own thread. A list of 500 sites is far smaller. */
const MAX_MEGABYTES = 2;

interface SiteList {
  /** Each without its scheme, if the list gave none and https is only a guess. */
  sites: string[];
  /** The lines that name no site. */
  rejected: string[];
}

/** The sites, or why the list was refused. */
async function readSites(t: Translator, list: Blob): Promise<SiteList | string> {
  if (list.size > MAX_MEGABYTES << 20) return t("list.error.too-large", { megabytes: MAX_MEGABYTES });
  const bytes = new Uint8Array(await list.arrayBuffer());
  try {
    const { sites, skipped } = readSiteList(bytes);
    const urls = sites.map((site) => (/^\/(?!\/)/.test(site) ? undefined : typedUrl(site)));
    const named = urls.flatMap((url, at) => {
      const origin = url && new URL(url).origin;
      return origin ? [/^https?:/i.test(sites[at] ?? "") ? origin : siteName(origin)] : [];
    });
    return {
      sites: [...new Set(named)],
      rejected: [...sites.filter((_, at) => !urls[at]), ...skipped.map(({ text }) => text)],
    };
  } catch (error) {
    if (error instanceof Error) throw error;
    const refusal = error as ListError;
    return t(`list.error.${refusal.code}`, { ...refusal });
  }
}

function newSite(site: string, choices: WatchChoices): NewSite {
  const isSchemeGuessed = !site.includes("://");
  return isSchemeGuessed
    ? { ...choices, origin: `https://${site}`, isSchemeGuessed }
    : { ...choices, origin: site };
}

export function AddSites({ onClose }: { onClose(): void }): JSX.Element {
  const t = useT();
  const [text, setText] = useState("");
  const [choices, setChoices] = useState<WatchChoices>({});
  /** Its result is what to tell the user. */
  const job = useJob<string | undefined>();
  const add = (): void =>
    void job.run(async () => {
      const list = await readSites(t, new Blob([text]));
      if (typeof list === "string") return list;
      const sites = list.sites.map((site) => newSite(site, choices));
      if (!(await startWatching(sites))) return t("watch.tooMany", { limit: MAX_SITES });
      if (list.rejected.length === 0) return void onClose();
      setText(list.rejected.join("\n"));
      return t("watch.rejected", { added: sites.length });
    });
  const open = ([file]: [File, ...File[]]): void =>
    void job.run(async () => {
      const list = await readSites(t, file);
      if (typeof list === "string") return t("bulk.refused", { name: file.name, reason: list });
      setText((typed) => [typed.trim(), ...list.sites, ...list.rejected].filter(Boolean).join("\n"));
      return undefined;
    });
  const { state } = job;
  return (
    <Dialog title={t("watch.add")} onClose={onClose}>
      <DropZone class="stack" onFiles={open}>
        <label class="stack">
          {t("watch.add.hint", { limit: MAX_SITES })}
          <textarea
            class="field code-field"
            rows={10}
            autofocus
            spellcheck={false}
            data-testid="site-list"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Choices start={choices} onChange={(edit) => setChoices((earlier) => ({ ...earlier, ...edit }))} />
        {state.status === "failed" && <Failed action />}
        {state.status === "ready" && state.value && <Message tone="warning">{state.value}</Message>}
        <div class="tool-row">
          <FileButton label={t("watch.import")} testId="import-sites" onFiles={open} />
          <button
            type="button"
            class="button primary push"
            data-testid="watch-these"
            disabled={!text.trim()}
            onClick={add}
          >
            {t("watch.add.done")}
          </button>
        </div>
      </DropZone>
    </Dialog>
  );
}
