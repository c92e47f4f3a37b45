import { Redo2, RotateCcw, Search, Send, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useT } from "../../i18n/context";
import { copyableFile } from "../../ui/clipboard";
import { CopyButton } from "../../ui/copy-button";
import { DropZone, FileButton } from "../../ui/drop-zone";
import { IconButton } from "../../ui/icon-button";
import type { MessageProps } from "../../ui/message";
import type { SaveState } from "../state/autosaver";
import { MAX_FILE_MEGABYTES, toText } from "../state/file-text";
import { readRobotsFile } from "../state/read-file";
import { openedFile, type WorkspaceState } from "../state/use-workspace";
import type { TabProps } from "../tabs/tab";
import { DownloadDraft } from "./download-draft";
import { type EditorStatus, FileEditor } from "./file-editor";
import { ManagedBar } from "./managed-bar";
import { PublishDialog } from "./publish-dialog";
import { StatusBar } from "./status-bar";
import { useHosting } from "./use-hosting";
import { useOutline } from "./use-outline";
import "./editor.css";

interface EditorPaneProps {
  workspace: WorkspaceState;
  /** What a review of the draft goes by. */
  known: Pick<TabProps, "reviewContext" | "pages">;
  crawler: string;
  saveState: SaveState | undefined;
  editor: FileEditor | undefined;
  onEditor(editor: FileEditor): void;
  /** Says that the draft has become this text, and offers to undo that. */
  onReplaced(text: string, options?: { message: string }): void;
  showToast(message: MessageProps): void;
}

export function EditorPane(props: EditorPaneProps): JSX.Element {
  const t = useT();
  const { workspace, crawler, editor, onReplaced, showToast } = props;
  const { engine, files, session } = workspace;
  const { draft } = files;
  const { uneditedText } = session;
  const mount = useRef<HTMLDivElement>(null);
  const [status, setStatus] = useState<EditorStatus>();
  const latestT = useRef(t);
  latestT.current = t;

  useLayoutEffect(() => {
    if (!mount.current) return;
    const made = new FileEditor(mount.current, draft, {
      edited: (file) => workspace.actions.setDraft(file),
      status: setStatus,
      refused: () =>
        showToast({
          tone: "error",
          children: latestT.current("workbench.file.tooLarge", { limit: MAX_FILE_MEGABYTES }),
        }),
      lockedOut: () => showToast({ tone: "warning", children: latestT.current("platform.locked") }),
      copiedInexactly: () =>
        showToast({ tone: "warning", children: latestT.current("copy.selectionAltered") }),
    });
    props.onEditor(made);
    return () => made.destroy();
  }, []);
  useLayoutEffect(() => editor?.setLanguage(t), [editor, t]);
  useLayoutEffect(() => editor?.load(draft), [editor, draft]);
  const outline = useOutline(editor, files, crawler, status);

  const hosting = useHosting(workspace, editor, (text) =>
    onReplaced(text, { message: t("platform.restored") }),
  );
  const [isPublishing, setPublishing] = useState(false);
  const copyDraft = (label: string, testId: string, quiet?: boolean): JSX.Element => (
    <CopyButton
      {...{ label, testId, quiet }}
      subject={draft}
      text={hosting.isPending ? "pending" : () => copyableFile(t, hosting.ownPart())}
    />
  );

  const openFile = async ([file]: [File, ...File[]]): Promise<void> => {
    const bytes = await readRobotsFile(t, file);
    if (typeof bytes === "string") return showToast({ tone: "error", children: bytes });
    const text = toText(bytes);
    session.openAsDraft(openedFile(file.name, text));
    if (text !== draft) onReplaced(text);
  };
  const discard = (): void => {
    session.discardEdits();
    onReplaced(uneditedText ?? "");
  };
  return (
    <DropZone class="editor-pane" onFiles={openFile}>
      <div class="editor-tools">
        <h2>{t("editor.title")}</h2>
        <IconButton
          icon={Undo2}
          label={t("editor.undo")}
          disabled={!status?.canUndo}
          onClick={() => editor?.run("undo")}
        />
        <IconButton
          icon={Redo2}
          label={t("editor.redo")}
          disabled={!status?.canRedo}
          onClick={() => editor?.run("redo")}
        />
        <IconButton icon={Search} label={t("editor.find")} onClick={() => editor?.run("find")} />
        <IconButton
          icon={RotateCcw}
          label={t("editor.discard")}
          testId="discard"
          disabled={uneditedText === undefined || uneditedText === draft}
          onClick={discard}
        />
        <div class="editor-files push">
          <FileButton class="quiet" label={t("editor.open")} testId="open-draft" onFiles={openFile} />
          {copyDraft(t("editor.copy"), "copy-draft", true)}
          <DownloadDraft quiet draft={draft} part={hosting.awaitOwnPart} />
          <button
            type="button"
            class="button quiet"
            data-testid="open-publish"
            onClick={() => setPublishing(true)}
          >
            <Send size={15} aria-hidden="true" />
            {t("publish.open")}
          </button>
        </div>
      </div>
      <ManagedBar {...hosting} />
      {isPublishing && (
        <PublishDialog workspace={workspace} {...props.known} onClose={() => setPublishing(false)}>
          {copyDraft(t("goal.copy"), "copy-own-part")}
        </PublishDialog>
      )}
      <div ref={mount} class="editor" data-testid="editor" />
      <StatusBar
        draft={workspace.settledFiles.draft}
        outlineFailure={
          outline.status === "failed" ? { retry: engine.crashed ? undefined : outline.retry } : undefined
        }
        layout={status?.layout}
        crawler={crawler}
        saveState={props.saveState}
      />
    </DropZone>
  );
}
