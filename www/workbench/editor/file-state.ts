import { invertedEffects, isolateHistory } from "@codemirror/commands";
import {
  type EditorState,
  type Extension,
  StateEffect,
  StateField,
  type TransactionSpec,
} from "@codemirror/state";
import { type FileLayout, inLayout, layoutOf } from "../state/file-text";

const setLayout = StateEffect.define<FileLayout>();

const layoutField = StateField.define<FileLayout>({
  create: () => layoutOf(""),
  update: (layout, { effects }) => effects.findLast((effect) => effect.is(setLayout))?.value ?? layout,
});

/** Remembers the line ends and byte order mark of the file, through undo as well. */
export function keepLayout(layout: FileLayout): Extension {
  return [
    layoutField.init(() => layout),
    invertedEffects.of(({ effects, startState }) =>
      effects.some((effect) => effect.is(setLayout)) ? [setLayout.of(startState.field(layoutField))] : [],
    ),
  ];
}

export function layoutIn(state: EditorState): FileLayout {
  return state.field(layoutField);
}

export function fileIn(state: EditorState): string {
  return inLayout(state.doc.toString(), layoutIn(state));
}

/** One step of undo, touching only the part that differs, so that the view stays where it is. */
export function replaceFile(state: EditorState, exact: string): TransactionSpec {
  const layout = layoutOf(exact);
  const [before, after] = [state.doc.toString(), layout.plain];
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (from + kept < shorter && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return {
    changes: { from, to: before.length - kept, insert: after.slice(from, after.length - kept) },
    effects: setLayout.of(layout),
    annotations: isolateHistory.of("full"),
  };
}
