import { Download } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useJob } from "../../../www/async/use-job";
import { useT } from "../../../www/i18n/context";
import type { WatchedSite } from "../../../www/record/watches";
import { download } from "../../../www/ui/download";
import { FileButton } from "../../../www/ui/drop-zone";
import { Failed } from "../../../www/ui/failed";
import { Message } from "../../../www/ui/message";
import { exportEverything, type ImportResult, importEverything } from "./handover";

/** Any reader of lists passes over it as a comment. */
const LIST_HEADER = "# robotscope-sites 1";

/** `children` stand at the start of the row. */
export function FilesRow({
  sites,
  children,
}: {
  sites: WatchedSite[];
  children: ComponentChildren;
}): JSX.Element {
  const t = useT();
  const job = useJob<ImportResult | undefined>();
  const { state } = job;
  const exportList = (): void =>
    download(
      "watched-sites.txt",
      `${[LIST_HEADER, ...sites.map(({ origin }) => origin)].join("\n")}\n`,
      "text/plain",
    );
  return (
    <>
      <div class="tool-row">
        {children}
        <button
          type="button"
          class="button push"
          data-testid="export-everything"
          onClick={() => void job.run(() => exportEverything().then(() => undefined))}
        >
          <Download size={15} aria-hidden="true" />
          {t("watch.exportAll")}
        </button>
        <FileButton
          label={t("watch.importAll")}
          testId="import-everything"
          onFiles={([file]) => void job.run(() => importEverything(t, file))}
        />
        <button
          type="button"
          class="button"
          data-testid="export-sites"
          disabled={sites.length === 0}
          onClick={exportList}
        >
          <Download size={15} aria-hidden="true" />
          {t("watch.export")}
        </button>
      </div>
      {state.status === "failed" && <Failed action />}
      {state.status === "ready" && state.value && (
        <Message tone={state.value.isRefused ? "warning" : undefined}>{state.value.text}</Message>
      )}
    </>
  );
}
