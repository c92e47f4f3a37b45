import { FileText, Link } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import {
  type Dispatch,
  type StateUpdater,
  useEffect,
  useLayoutEffect,
  useMemo,
  useState,
} from "preact/hooks";
import { useSettled } from "../../async/use-settled";
import type { ReviewContext } from "../../engine/reviews";
import type { LeadEvidence } from "../../engine/worker/lead";
import { useT } from "../../i18n/context";
import { CrawlerSelect } from "../../ui/crawler-select";
import { Message } from "../../ui/message";
import type { FileEditor } from "../editor/file-editor";
import { EditorPane } from "../editor/pane";
import { UrlTest } from "../editor/url-test";
import { ReportDialog } from "../report/dialog";
import { LeadContext, useLead } from "../report/use-lead";
import type { SaveStatus } from "../state/autosaver";
import { crawlerFaultText } from "../state/linked-crawler";
import type { OpenedProject } from "../state/opening";
import type { Route } from "../state/route";
import { memoryKeyOf, recall, remember } from "../state/site-memory";
import type { Files } from "../state/use-files";
import { useReadPages } from "../state/use-read-pages";
import type { WorkspaceState } from "../state/use-workspace";
import { SuggestDialog, type SuggestRequest } from "../suggest/dialog";
import { TABS, tabOf } from "../tabs";
import type { Handover, ReplaceOptions, Toast } from "../tabs/tab";
import { ShareDialog } from "./share-dialog";
import type { SharedTabProps } from "./tab-host";
import { TabPane } from "./tab-pane";
import { useTabOutputs } from "./use-tab-outputs";

const TYPING_PAUSE_MS = 250;

interface WorkspaceViewProps {
  workspace: WorkspaceState;
  opened: OpenedProject;
  saved: SaveStatus;
  route: Route;
  setRoute: Dispatch<StateUpdater<Route>>;
  header(actions: ComponentChildren): JSX.Element;
  crashMessage: ComponentChildren;
  openDraft(id: string): void;
  restartEngine(): void;
}

export function WorkspaceView(props: WorkspaceViewProps): JSX.Element {
  const t = useT();
  const { workspace, opened, saved, route, restartEngine } = props;
  const { host, engine, project, site, files, settledFiles, liveFile, liveFetch, actions } = workspace;
  const { expectations } = project;
  const { crawler } = route;
  const typedUrl = useSettled(route.testUrl, TYPING_PAUSE_MS);
  const outputs = useTabOutputs();
  const [editor, setEditor] = useState<FileEditor>();
  const [dialog, setDialog] = useState<"share" | "report">();
  const [request, setRequest] = useState<SuggestRequest | undefined>(
    opened.route.wanted && { wanted: opened.route.wanted },
  );
  const [handed, setHanded] = useState<Handover>();
  const [wide, setWide] = useState(false);
  const [revealed, setRevealed] = useState<{ line: number }>();
  const [toast, setToast] = useState<Toast | undefined>(
    opened.crawlerFault
      ? { tone: "warning", children: crawlerFaultText(t, opened) }
      : opened.notice && {
          children: t(opened.notice),
          draft: host.records.isPrivate ? undefined : files.draft,
        },
  );

  useEffect(() => {
    if (saved.slot.id !== opened.draftId) setToast({ tone: "warning", children: t("drafts.forked") });
  }, [saved.slot.id]);
  useLayoutEffect(() => {
    if (toast?.draft !== undefined && toast.draft !== files.draft) setToast(undefined);
  }, [files.draft]);
  useLayoutEffect(() => revealed && editor?.select(revealed.line), [revealed]);

  const changeRoute = (change: Partial<Route>): void => props.setRoute((last) => ({ ...last, ...change }));
  const revealLine = (line: number): void => {
    setWide(false);
    setRevealed({ line });
  };
  const offerUndo = (draft: string, options: ReplaceOptions = {}): void => {
    const run = (): void => {
      editor?.run("undo");
      options.onUndo?.();
    };
    setToast({
      children: options.message ?? t("editor.replaced"),
      draft,
      action: { label: t("editor.undo"), run },
    });
  };
  const replaceDraft = (draft: string, madeFrom: Files, options?: ReplaceOptions): boolean => {
    const isReplaced = actions.setDraft(draft, madeFrom);
    if (isReplaced) offerUndo(draft, options);
    return isReplaced;
  };
  // Until typing has paused, the tabs' parts would be about an earlier draft.
  const reporting = dialog === "report" && files === settledFiles;
  const [list, shareList] = useState<ReviewContext["list"]>();
  const [evidence, setEvidence] = useState<LeadEvidence>({});
  const isListLost = evidence.missingList === "lost" || (project.shared?.needsList === true && !list);
  const reviewContext = useMemo(
    () => ({ keyUrls: expectations, list, isListLost }),
    [expectations, list, isListLost],
  );
  const [memoryKey] = useState(() => memoryKeyOf(opened));
  const [remembered] = useState(() => recall(memoryKey));
  const pages = useReadPages(workspace, remembered.checkedPages);
  useEffect(
    () => remember(memoryKey, { ai: evidence.goal, checkedPages: pages.checked }),
    [evidence.goal, pages.checked],
  );
  const lead = useLead(
    { files: settledFiles, reviewContext, pages, reporting },
    evidence,
    outputs.failed,
    tabOf(route.tab) === TABS[0],
  );
  // The functions in here use only setters, `editor` and `t`, so the ones of an earlier render still work.
  const tabProps = useMemo(
    (): SharedTabProps => ({
      ...{ host, engine, project, site, liveFile, liveFetch, actions, crawler, typedUrl, editor, reporting },
      ...{ reviewContext, shareList, pages, revealLine, replaceDraft, offerUndo, handed },
      files: settledFiles,
      remembered,
      remember: (part) => remember(memoryKey, part),
      shareEvidence: (part) => setEvidence((last) => ({ ...last, ...part })),
      testUrl: (testUrl, name) => changeRoute({ testUrl, crawler: name }),
      suggest: (wanted, onUsed) => setRequest({ wanted, onUsed }),
      openDraft: props.openDraft,
      openTab: (tab) => changeRoute({ tab }),
      handOver(handover) {
        setHanded(handover);
        changeRoute({ tab: handover.tab });
      },
      showToast: setToast,
    }),
    [
      engine,
      project,
      site,
      settledFiles,
      liveFile,
      liveFetch,
      crawler,
      typedUrl,
      editor,
      reporting,
      reviewContext,
      pages,
      handed,
      t,
    ],
  );
  const closeDialog = (): void => setDialog(undefined);
  return (
    <div class="app">
      {props.header(
        <>
          <button type="button" class="button" data-testid="open-report" onClick={() => setDialog("report")}>
            <FileText size={15} aria-hidden="true" />
            {t("report.open")}
          </button>
          <button type="button" class="button" data-testid="open-share" onClick={() => setDialog("share")}>
            <Link size={15} aria-hidden="true" />
            {t("share.open")}
          </button>
        </>,
      )}
      <main class="workspace" data-testid="workspace" data-wide={wide}>
        <h1 class="visually-hidden">{t("workbench.title")}</h1>
        <div class="draft-column">
          <UrlTest
            {...{ workspace, editor, crawler, revealLine }}
            typed={route.testUrl}
            onType={(testUrl) => changeRoute({ testUrl })}
          >
            <CrawlerSelect
              crawlers={engine.catalogue}
              value={crawler}
              readName={engine.readCrawlerName}
              onChange={(name) => changeRoute({ crawler: name })}
            />
          </UrlTest>
          <EditorPane
            {...{ workspace, editor, crawler }}
            known={{ reviewContext, pages }}
            saveState={saved.state}
            onEditor={setEditor}
            onReplaced={offerUndo}
            showToast={setToast}
          />
        </div>
        <LeadContext.Provider value={lead}>
          <TabPane
            {...{ outputs, wide, restartEngine }}
            shared={tabProps}
            selectedId={route.tab}
            outdated={files !== settledFiles}
            onSelect={(tab) => changeRoute({ tab })}
            onWide={setWide}
          />
        </LeadContext.Provider>
        <div class="toasts">
          {props.crashMessage}
          {saved.state === "failed" && <Message tone="error">{t("drafts.failed.advice")}</Message>}
          {toast && <Message {...toast} onClose={() => setToast(undefined)} />}
        </div>
      </main>
      {request && <SuggestDialog {...request} tab={tabProps} onClose={() => setRequest(undefined)} />}
      {dialog === "share" && (
        <ShareDialog {...{ workspace, reviewContext, route, pages }} onClose={closeDialog} />
      )}
      {dialog === "report" && (
        <ReportDialog
          {...{ workspace, lead, restartEngine }}
          site={project.origin ?? opened.draftId}
          parts={outputs.reportParts}
          onClose={closeDialog}
        />
      )}
    </div>
  );
}
