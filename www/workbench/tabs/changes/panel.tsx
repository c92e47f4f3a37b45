import { GitCompareArrows, RefreshCw } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DiffView } from "../../../changes/diff-view";
import type { Diff } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { caveatText } from "../../../i18n/verdict-text";
import { DropZone, FileButton } from "../../../ui/drop-zone";
import { IconButton } from "../../../ui/icon-button";
import { Message } from "../../../ui/message";
import { MAX_FILE_MEGABYTES, toText } from "../../state/file-text";
import { comparedWith, liveFileFault } from "../../state/live-file-text";
import { readRobotsFile } from "../../state/read-file";
import type { WorkspaceState } from "../../state/use-workspace";
import { EditedLines } from "./edited-lines";
import { PasteBase } from "./paste-base";
import "./changes.css";

interface ChangesProps {
  workspace: WorkspaceState;
  /** With the version of the files that it is about. */
  diff: (Diff & { version: number }) | undefined;
  crawler: string;
  revealLine(line: number): void;
}

export function ChangesPanel({ workspace, diff, crawler, revealLine }: ChangesProps): JSX.Element {
  const t = useT();
  const [fault, setFault] = useState<string>();
  const { host, project, liveFile, before, draft } = workspace;
  const isLive = !project.base && before !== undefined;
  const compare = async ([file]: [File, ...File[]]): Promise<void> => {
    const bytes = await readRobotsFile(t, file);
    setFault(typeof bytes === "string" ? bytes : undefined);
    if (typeof bytes !== "string") workspace.compareWith({ name: file.name, text: toText(bytes) });
  };
  return (
    <DropZone class="stack fill" onFiles={compare}>
      <div class="tool-row">
        <p class="muted grow" data-testid="compared-with">
          {comparedWith(t, workspace)}
        </p>
        <div class="tool-row">
          {isLive && (
            <IconButton
              icon={RefreshCw}
              label={t("compare.fetch")}
              testId="fetch-live"
              disabled={workspace.fetching}
              onClick={workspace.fetchLive}
            />
          )}
          {project.origin && !isLive && (
            <button
              type="button"
              class="button"
              data-testid="fetch-live"
              disabled={workspace.fetching}
              onClick={workspace.fetchLive}
            >
              <RefreshCw size={15} aria-hidden="true" />
              {t("compare.fetch")}
            </button>
          )}
          <FileButton label={t("compare.file")} testId="compare-file" onFiles={compare} />
          <PasteBase onPaste={(text) => workspace.compareWith({ name: "", text })} />
        </div>
      </div>
      {fault && (
        <Message tone="error" onClose={() => setFault(undefined)}>
          {fault}
        </Message>
      )}
      {liveFile && liveFile.text === undefined && (
        <Message tone="warning">{liveFileFault(t, host, liveFile)}</Message>
      )}
      {!project.base && liveFile?.botFilter && (
        <Message tone="warning">{caveatText(t, "bot-filter", crawler)}</Message>
      )}
      {liveFile?.cut && <Message tone="warning">{t("compare.cut", { limit: MAX_FILE_MEGABYTES })}</Message>}
      {before === undefined || before === draft ? (
        <div class="blank">
          <GitCompareArrows size={28} aria-hidden="true" />
          <h2>{t(before === undefined ? "compare.nothing" : "compare.same")}</h2>
          <p>{t(before === undefined ? "compare.nothing.hint" : "compare.same.hint")}</p>
        </div>
      ) : (
        diff && (
          <div class="stack pending" aria-busy={diff.version !== workspace.version}>
            <DiffView diff={diff} crawler={crawler} onReveal={revealLine} />
            <EditedLines
              engine={workspace.engine}
              before={before}
              after={draft}
              revision={workspace.revision}
            />
          </div>
        )
      )}
    </DropZone>
  );
}
