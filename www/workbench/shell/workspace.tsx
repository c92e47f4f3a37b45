import { FileText, Link } from "lucide-preact";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../../async/use-answer";
import { useSettled } from "../../async/use-settled";
import type { Engine } from "../../engine/use-engine";
import { useT } from "../../i18n/context";
import { CrawlerSelect } from "../../ui/crawler-select";
import { Message, type MessageProps } from "../../ui/message";
import type { FileEditor } from "../editor/file-editor";
import { EditorPane } from "../editor/pane";
import { UrlTest } from "../editor/url-test";
import { type Contribution, ReportDialog } from "../report/dialog";
import type { Host } from "../state/host";
import type { OpenedProject } from "../state/opening";
import { plainAddress, type Route } from "../state/route";
import { useAutosave } from "../state/use-autosave";
import { useWorkspace } from "../state/use-workspace";
import { useAudit } from "../tabs/problems/use-audit";
import { ShareDialog } from "./share-dialog";
import { TabPane } from "./tab-pane";

interface WorkspaceProps {
  host: Host;
  engine: Engine;
  generation: number;
  opened: OpenedProject;
  /** Set while leaving would lose the work. */
  atRisk: RefObject<boolean>;
  header(actions: ComponentChildren): JSX.Element;
  /** Says so, if the engine has stopped. */
  crash: JSX.Element | false;
}

export function Workspace({
  host,
  engine,
  generation,
  opened,
  atRisk,
  header,
  crash,
}: WorkspaceProps): JSX.Element {
  const t = useT();
  const workspace = useWorkspace(host, engine, opened);
  const audit = useAudit(workspace);
  const catalogue = useAnswer(() => engine.crawlers(), [engine]) ?? [];
  const saved = useAutosave(host.storage, opened.slot, opened.stored, workspace.project);
  const [route, setRoute] = useState(opened.route);
  const [editor, setEditor] = useState<FileEditor>();
  const [dialog, setDialog] = useState<"share" | "report">();
  const [wide, setWide] = useState(false);
  const [revealed, reveal] = useState<{ line: number }>();
  const [contributions] = useState(() => new Map<string, Contribution | undefined>());
  // A message about one draft, such as an offer to undo, goes when that draft does.
  const [message, showToast] = useState<(MessageProps & { draft?: string }) | undefined>(
    opened.notice && { children: t(opened.notice), draft: workspace.draft },
  );
  const view = (change: Partial<Route>): void => setRoute((last) => ({ ...last, ...change }));
  const { crawler } = route;

  const { id, savedAt } = saved.slot;
  atRisk.current = saved.state === "failed";
  // Browsers limit how often a page may write its history.
  const remembered = useSettled(route, 100);
  useLayoutEffect(() => {
    // Until a shared draft is saved, the link is all there is to reload it from.
    history.replaceState({ ...remembered, id }, "", savedAt && location.hash ? plainAddress() : undefined);
  }, [remembered, id, savedAt === undefined]);
  useEffect(() => {
    if (id !== opened.slot.id) showToast({ tone: "warning", children: t("drafts.forked") });
  }, [id]);
  useLayoutEffect(() => {
    if (message?.draft !== undefined && message.draft !== workspace.draft) showToast(undefined);
  }, [workspace.draft]);
  useLayoutEffect(() => revealed && editor?.select(revealed.line), [revealed]);

  const revealLine = useCallback((line: number): void => {
    setWide(false);
    reveal({ line });
  }, []);
  const onReplace = (draft: string): void => {
    if (draft === workspace.draft) return;
    workspace.setDraft(draft);
    showToast({
      children: t("editor.replaced"),
      draft,
      action: { label: t("editor.undo"), run: () => editor?.run("undo") },
    });
  };
  const closeDialog = (): void => setDialog(undefined);
  return (
    <div class="app">
      {header(
        <>
          <button
            type="button"
            class="button"
            data-testid="open-report"
            disabled={!!crash}
            onClick={() => setDialog("report")}
          >
            <FileText size={15} aria-hidden="true" />
            {t("report.open")}
          </button>
          <button type="button" class="button" data-testid="open-share" onClick={() => setDialog("share")}>
            <Link size={15} aria-hidden="true" />
            {t("share.open")}
          </button>
        </>,
      )}
      <main class="workspace" data-testid="workspace" data-wide={wide} data-crashed={!!crash}>
        <h1 class="visually-hidden">{t("workbench.title")}</h1>
        <div class="draft-column">
          <UrlTest
            {...{ workspace, editor, crawler, revealLine }}
            crashed={!!crash}
            typed={route.testUrl}
            onType={(testUrl) => view({ testUrl })}
          >
            <CrawlerSelect
              crawlers={catalogue}
              value={crawler}
              onChange={(name) => view({ crawler: name })}
            />
          </UrlTest>
          <EditorPane
            {...{ workspace, editor, crawler, audit, onReplace, showToast }}
            saveState={saved.state}
            onEditor={setEditor}
          />
        </div>
        <TabPane
          {...{
            workspace,
            generation,
            audit,
            catalogue,
            crawler,
            wide,
            contributions,
            onReplace,
            revealLine,
          }}
          tab={route.tab}
          onTab={(tab) => view({ tab })}
          onTest={(testUrl, name) => view({ testUrl, crawler: name })}
          onWide={setWide}
        />
        <div class="toasts">
          {crash}
          {saved.state === "failed" && <Message tone="error">{t("drafts.failed.advice")}</Message>}
          {message && <Message {...message} onClose={() => showToast(undefined)} />}
        </div>
      </main>
      {dialog === "share" && <ShareDialog workspace={workspace} route={route} onClose={closeDialog} />}
      {dialog === "report" && (
        <ReportDialog
          {...{ workspace, crawler }}
          contributions={[...contributions.values()].filter((section) => section !== undefined)}
          onClose={closeDialog}
        />
      )}
    </div>
  );
}
