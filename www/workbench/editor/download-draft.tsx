import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useT } from "../../i18n/context";
import { download } from "../../ui/download";
import { toBytes } from "../state/file-text";

interface Props {
  draft: string;
  /** What is downloaded in place of the whole draft. */
  part?(): Promise<Uint8Array<ArrayBuffer>>;
  quiet?: boolean;
}

export function DownloadDraft({ draft, part, quiet }: Props): JSX.Element {
  const t = useT();
  return (
    <button
      type="button"
      class={quiet ? "button quiet" : "button"}
      data-testid="download-draft"
      onClick={async () => download("robots.txt", await (part?.() ?? toBytes(draft)), "text/plain")}
    >
      <Download size={15} aria-hidden="true" />
      {t("editor.download")}
    </button>
  );
}
