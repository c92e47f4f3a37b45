import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useT } from "../../i18n/context";
import { sizeText } from "../../i18n/verdict-text";
import { type FileLayout, LINE_END_NAMES, STRAY_BYTE, toBytes } from "../state/file-text";
import type { SaveState } from "../state/use-autosave";
import type { WorkspaceState } from "../state/use-workspace";

interface StatusBarProps {
  workspace: WorkspaceState;
  layout: FileLayout | undefined;
  crawler: string;
  saveState: SaveState | undefined;
}

export function StatusBar({
  workspace: { draft, revision },
  layout,
  crawler,
  saveState,
}: StatusBarProps): JSX.Element {
  const t = useT();
  const [size, strayBytes] = useMemo(() => [toBytes(draft).length, STRAY_BYTE.test(draft)], [revision]);
  const lineEnd = LINE_END_NAMES[layout?.lineEnd ?? "\n"];
  return (
    <div class="status-bar" data-testid="status-bar">
      <span class="group-legend">{t("editor.legend", { crawler })}</span>
      <span class="push" data-save={saveState}>
        {saveState && t(`drafts.${saveState}`)}
      </span>
      <span>{sizeText(t, size)}</span>
      {layout?.mixedLineEnds ? (
        <strong>{t("editor.mixedLineEnds", { lineEnd })}</strong>
      ) : (
        <span>{lineEnd}</span>
      )}
      {layout?.byteOrderMark && <span>BOM</span>}
      {strayBytes && <strong>{t("editor.strayBytes")}</strong>}
    </div>
  );
}
