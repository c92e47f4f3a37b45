import {
  type EditorState,
  type Extension,
  StateEffect,
  StateField,
  type Transaction,
} from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const setEnd = StateEffect.define<number>();
const shade = Decoration.line({ class: "managed" });

/** Where the last managed line ends, or 0. They start at the top, and last until a change reaches them. */
const end = StateField.define<number>({
  create: () => 0,
  update(last, transaction) {
    const set = transaction.effects.findLast((effect) => effect.is(setEnd));
    return set?.value ?? (reaches(transaction, last) ? 0 : last);
  },
});

const shading = EditorView.decorations.compute([end], (state) => {
  const count = state.field(end) && state.doc.lineAt(state.field(end)).number;
  return Decoration.set(Array.from({ length: count }, (_, at) => shade.range(state.doc.line(at + 1).from)));
});

export const managedLines: Extension = [end, shading];

export function showManagedLines({ doc }: EditorState, count: number): StateEffect<unknown> {
  return setEnd.of(count && doc.line(Math.min(count, doc.lines)).to);
}

/** A new line may start at the very end of them. */
function reaches({ changes, newDoc }: Transaction, last: number): boolean {
  let first = Infinity;
  changes.iterChangedRanges((from) => {
    first = Math.min(first, from);
  });
  return last > 0 && (first < last || (first === last && newDoc.lineAt(last).to !== last));
}

/** Whether it changes some of the managed lines. Replacing them all, as pasting a whole file does, is no such edit. */
export function altersManagedLines(transaction: Transaction): boolean {
  const last = transaction.startState.field(end);
  let replacesAll = false;
  transaction.changes.iterChangedRanges((from, to) => {
    replacesAll ||= from === 0 && to >= last;
  });
  return reaches(transaction, last) && !replacesAll;
}
