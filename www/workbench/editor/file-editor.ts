import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { openSearchPanel } from "@codemirror/search";
import { Compartment, EditorState, type StateEffect, type Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Translator } from "../../i18n/translator";
import { type FileLayout, layoutOf, MAX_FILE_BYTES, STRAY_BYTE } from "../state/file-text";
import { fileIn, keepLayout, layoutIn, replaceFile } from "./file-state";
import { altersManagedLines, managedLines } from "./managed-lines";
import { editing, wording } from "./setup";

/** Lines are outlined in blocks, one ahead and one behind, so that scrolling finds them ready. */
const BLOCK_LINES = 100;

export interface EditorStatus {
  firstLine: number;
  lastLine: number;
  layout: FileLayout;
  canUndo: boolean;
  canRedo: boolean;
}

export interface EditorEvents {
  edited(file: string): void;
  status(status: EditorStatus): void;
  /** An edit was left out, since the file would be too large. */
  refused(): void;
  /** An edit was left out, since it would change managed lines. */
  lockedOut(): void;
  /** The selection was copied or cut, and holds bytes that a clipboard alters. */
  copiedInexactly(): void;
}

/** The gutter watches mouse moves on the window. From there a tooltip in a shadow root is hidden, so it would close under the pointer. */
function keepTooltipOpen(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest(".cm-tooltip")) event.stopPropagation();
}

/** A CodeMirror editor that keeps line ends, a byte order mark and invalid bytes as they are. */
export class FileEditor {
  /** The exact file, of which the editor shows the plain text. */
  #file: string;
  #loading = false;
  #status: EditorStatus | undefined;
  readonly #view: EditorView;
  readonly #wording = new Compartment();

  constructor(
    parent: HTMLElement,
    file: string,
    private readonly events: EditorEvents,
  ) {
    const layout = layoutOf(file);
    this.#file = file;
    this.#view = new EditorView({
      doc: layout.plain,
      // In a shadow root, CodeMirror adopts style sheets and needs no inline styles from the CSP.
      parent: parent.attachShadow({ mode: "open" }),
      extensions: [
        editing,
        keepLayout(layout),
        managedLines,
        this.#wording.of([]),
        EditorState.changeFilter.of((transaction) => this.#fits(transaction) && this.#isOwn(transaction)),
        EditorView.clipboardOutputFilter.of((text) => {
          if (STRAY_BYTE.test(text) || text.includes("\0")) events.copiedInexactly();
          return text;
        }),
        EditorView.updateListener.of((update) => this.#updated(update)),
      ],
    });
    this.#view.dom.addEventListener("mousemove", keepTooltipOpen);
    this.#reportStatus();
  }

  #fits({ changes }: Transaction): boolean {
    const fits = this.#loading || changes.newLength <= Math.max(changes.length, MAX_FILE_BYTES);
    if (!fits) this.events.refused();
    return fits;
  }

  #isOwn(transaction: Transaction): boolean {
    const isOwn = this.#loading || !altersManagedLines(transaction);
    if (!isOwn) this.events.lockedOut();
    return isOwn;
  }

  #updated({ docChanged, state, startState }: ViewUpdate): void {
    if (!this.#loading && (docChanged || layoutIn(state) !== layoutIn(startState))) {
      this.#file = fileIn(state);
      this.events.edited(this.#file);
    }
    this.#reportStatus();
  }

  #reportStatus(): void {
    const { state, viewport } = this.#view;
    const block = (at: number): number => Math.floor(state.doc.lineAt(at).number / BLOCK_LINES);
    const status: EditorStatus = {
      firstLine: Math.max(1, (block(viewport.from) - 1) * BLOCK_LINES),
      lastLine: (block(viewport.to) + 2) * BLOCK_LINES,
      layout: layoutIn(state),
      canUndo: undoDepth(state) > 0,
      canRedo: redoDepth(state) > 0,
    };
    const fields = Object.keys(status) as (keyof EditorStatus)[];
    if (fields.every((field) => status[field] === this.#status?.[field])) return;
    this.#status = status;
    this.events.status(status);
  }

  /** Shows a file that came from elsewhere. Undo brings back the one before. */
  load(file: string): void {
    if (file === this.#file) return;
    this.#file = file;
    this.#loading = true;
    this.#view.dispatch(replaceFile(this.#view.state, file));
    this.#loading = false;
  }

  /** Draws what the core said about `file`, unless the text has been edited since. */
  draw(file: string, effect: (state: EditorState) => StateEffect<unknown>): void {
    if (file === this.#file) this.#view.dispatch({ effects: effect(this.#view.state) });
  }

  diagnose(file: string, diagnostics: (state: EditorState) => Diagnostic[]): void {
    const { state } = this.#view;
    if (file === this.#file) this.#view.dispatch(setDiagnostics(state, diagnostics(state)));
  }

  clearDiagnostics(): void {
    this.#view.dispatch(setDiagnostics(this.#view.state, []));
  }

  setLanguage(t: Translator): void {
    this.#view.dispatch({ effects: this.#wording.reconfigure(wording(t)) });
  }

  #line(number: number): { from: number; to: number } {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }

  scrollTo(line: number): void {
    const { top, height } = this.#view.lineBlockAt(this.#line(line).from);
    const { scrollDOM } = this.#view;
    const inSight =
      top >= scrollDOM.scrollTop && top + 2 * height <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!inSight)
      this.#view.dispatch({ effects: EditorView.scrollIntoView(this.#line(line).from, { y: "center" }) });
  }

  select(line: number): void {
    const { from, to } = this.#line(line);
    this.#view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.#view.focus();
  }

  run(command: "undo" | "redo" | "find"): void {
    ({ undo, redo, find: openSearchPanel })[command](this.#view);
  }

  destroy(): void {
    this.#view.destroy();
  }
}
