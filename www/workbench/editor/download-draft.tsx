import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useT } from "../../i18n/context";
import { download } from "../../ui/download";
import { toBytes } from "../state/file-text";

export function DownloadDraft({ draft, quiet }: { draft: string; quiet?: boolean }): JSX.Element {
  const t = useT();
  return (
    <button
      type="button"
      class={quiet ? "button quiet" : "button"}
      data-testid="download-draft"
      onClick={() => download("robots.txt", toBytes(draft), "text/plain")}
    >
      <Download size={15} aria-hidden="true" />
      {t("editor.download")}
    </button>
  );
}
