import type { ComponentChildren } from "preact";
import type { Async } from "../../async/use-async";
import type { Source } from "../../engine/core";
import type { ReviewContext } from "../../engine/reviews";
import type { LeadEvidence } from "../../engine/worker/lead";
import type { WantedVerdicts } from "../../engine/worker/suggestions";
import type { MessageKey } from "../../i18n/keys";
import type { Translator } from "../../i18n/translator";
import type { MessageProps } from "../../ui/message";
import type { Badge } from "../../ui/tabs";
import type { FileEditor } from "../editor/file-editor";
import type { ReportSection } from "../report/section";
import type { SiteMemory } from "../state/site-memory";
import type { Files } from "../state/use-files";
import type { PagesState } from "../state/use-read-pages";
import type { WorkspaceState } from "../state/use-workspace";

export interface Toast extends MessageProps {
  /** A toast about one draft, such as an offer to undo, closes when the draft is another. */
  draft?: string;
}

export interface ReplaceOptions {
  message?: string;
  /** Takes back whatever came with the edit. */
  onUndo?(): void;
}

/** Files that one tab gives to another. */
export interface Handover {
  tab: string;
  files: [File, ...File[]];
  /** The column of a list that weighs its URLs. */
  weight?: number;
  /** The column that is shown, where that is not the weight. */
  column?: number;
}

/** What every tab is given. None of it changes on a keystroke, so typing draws no tab again. */
export interface TabProps
  extends Pick<
    WorkspaceState,
    "host" | "engine" | "project" | "site" | "liveFile" | "liveFetch" | "actions"
  > {
  /** As of the last pause in typing. */
  files: Files;
  crawler: string;
  /** What stands in the test above the editor, as of the last pause in typing. */
  typedUrl: string;
  editor: FileEditor | undefined;
  /** Whether this tab is the one shown. Heavy work can wait for it. */
  active: boolean;
  /** Whether the report is open. It waits for the tab's answer, so work that was put off is due. */
  reporting: boolean;
  reviewContext: ReviewContext;
  /** Gives every review the bulk test's list. */
  shareList(list: ReviewContext["list"]): void;
  /** Lets what a tab holds count in the conclusion and the lead findings. */
  shareEvidence(part: LeadEvidence): void;
  /** From when this browser tab last showed the site. */
  remembered: SiteMemory;
  remember(part: SiteMemory): void;
  pages: PagesState;
  /** Shows a line of the draft in the editor. */
  revealLine(line: number): void;
  /** Puts a URL into the test above the editor. */
  testUrl(url: string, crawler: string): void;
  openTab(id: string): void;
  /** Leaves this draft for another of the same site. */
  openDraft(id: string): void;
  /** Opens the tab, which finds the files in `handed`. */
  handOver(handover: Handover): void;
  handed: Handover | undefined;
  /** Like `actions.setDraft`, and offers to undo. */
  replaceDraft(text: string, madeFrom: Files, options?: ReplaceOptions): boolean;
  /** For a draft that an action has already made this text. */
  offerUndo(text: string, options?: ReplaceOptions): void;
  /** Offers the rules that would give these URLs their verdicts. `onUsed` is called if they go into the draft. */
  suggest(wanted: WantedVerdicts, onUsed?: () => void): void;
  showToast(toast: Toast): void;
}

/** A tab's state. When `answer` fails, the shell says so in the badge and in the report. */
export interface TabModel<Answer> {
  answer: Async<Answer, unknown>;
}

export interface PanelProps<Model> extends TabProps {
  model: Model;
}

export interface Tab<Answer = unknown, Model extends TabModel<Answer> = TabModel<Answer>> {
  /** Kept in the browser's history, so it must not change. */
  id: Source;
  label: MessageKey;
  /** A hook that runs for as long as the project is open, whichever tab is shown. */
  useModel(props: TabProps): Model;
  /** Stays mounted while another tab is shown. */
  Panel(props: PanelProps<Model>): ComponentChildren;
  badge?(answer: Answer, t: Translator): Badge | undefined;
  report?: {
    /** The report's order differs from the tabs'. Lower comes first. */
    position: number;
    section(answer: Answer, t: Translator, props: TabProps): ReportSection | undefined;
  };
}
